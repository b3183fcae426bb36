"""Which question a place shows, and the token that its controls carry."""

from bot.journal.entries import Card, Prose
from bot.play.actions import MENUS, card_of
from bot.rules import flow
from bot.rules.book import Rulebook
from bot.rules.questions import Goto, Option, Question, buttons, rows
from bot.rules.tasks import Build, Task
from bot.store.games import Record
from bot.ui import menus
from bot.ui.controls import GO, Address, Screen
from bot.ui.menus import At

TASK = "task"
_ROWS_WITH_QUICK_ROW = 3


def token(record: Record, task_id: int) -> str:
    return f"{record.id}.{task_id}.{record.stamps.get(task_id, 0)}"


def of_task(book: Rulebook, record: Record, task: Task) -> Screen:
    return Screen(flow.ask(book, record.game, task), Address(TASK, token(record, task.id)))


def of_menu(book: Rulebook, record: Record, place: str, card: Card | None = None) -> Screen:
    """A hero in the making has no sheet yet, so every menu leads to the next step instead."""
    game = record.game
    if game.owed and (place == "next" or (game.first(Build) and record.status != "ended")):
        return of_task(book, record, game.owed[0])
    name, *args = ("sheet" if place == "next" else place).split("/")
    question = menus.MENUS[name](At(book, record, tuple(args), card))
    return Screen(question, Address("/".join((name, *args)), token(record, MENUS)))


def on_card(book: Rulebook, record: Record, key: str, body: Card | Prose) -> list[Screen]:
    """A card carries its open task's controls, and the newest card the everyday ones too."""
    if isinstance(body, Prose):
        return [_links(record, Option("edit", "Edit", Goto(f"written/{key}")))]
    if record.status == "ended":
        return [_links(record, *_AFTER_THE_END)] if key == record.tail else []
    tasks = [task for task in record.game.tasks if card_of(task) == key]
    shown = [of_task(book, record, task) for task in tasks]
    settled = all(task.kind not in ("strive", "conflict", "build") for task in tasks)
    if (
        key == record.tail
        and settled
        and sum(len(s.question.rows) for s in shown) <= _ROWS_WITH_QUICK_ROW
    ):
        shown.append(of_menu(book, record, "row", body))
    return shown


def _links(record: Record, *options: Option) -> Screen:
    return Screen(Question(rows=rows(buttons(*options))), Address(GO, record.id))


_AFTER_THE_END = (
    Option("export", "Get the book", Goto("export"), tone="main"),
    Option("sequel", "Begin a sequel", Goto("sequel")),
)
