"""A backup becomes a new campaign, owned by whoever imports it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from bot.journal import previously, sheets
from bot.journal.entries import Card
from bot.play import actions, campaigns
from bot.play.actions import Played
from bot.play.finding import Seat
from bot.rules import flow
from bot.rules.book import Rulebook
from bot.rules.game import Game
from bot.rules.heroes import Hero
from bot.rules.storyworld.sheet import blank_approaches
from bot.rules.structures import ledger, scene_text
from bot.rules.tasks import Build, Frame
from bot.rules.values import tidy
from bot.store import backup_file, entries, games
from bot.store.database import Db
from bot.store.games import Record


@dataclass(frozen=True)
class Checked:
    record: Record
    rows: list[entries.Row]


def check(book: Rulebook, data: bytes, owner_id: int) -> Checked:
    """All the slow work, and every refusal, comes before anything is made."""
    backup = backup_file.read(data)
    game = backup.game.but(changeable="")
    cards = Counter(each.key for each in backup.entries if isinstance(each.body, Card))
    try:
        fault = next(_faults(book, game, cards), None)
    except Exception:  # whatever stops it being shown here would stop it being played
        fault = "it holds a choice that cannot be played"
    if fault:
        raise backup_file.damaged(fault)
    in_use = {actions.card_of(task) for task in game.tasks}
    rows = [
        entries.row_of(
            each.key if each.key in in_use and isinstance(each.body, Card) else f"i{number}",
            each.body,
            number,
        )
        for number, each in enumerate(backup.entries, 1)
    ]
    record = Record(
        actions.new_id(),
        owner_id,
        "ended" if game.running_story.ended else "running",
        actions.new_id(),
        title=tidy(backup.title) or "Untitled",
        capture=backup.capture,
        tail=next((row.key for row in reversed(rows) if row.kind == "card"), ""),
    )
    record.hold(game)
    return Checked(record, rows)


def begin(db: Db, seat: Seat, checked: Checked) -> Played:
    record = checked.record
    record.played = seat.moment
    games.insert(db, record)
    entries.put_many(db, record.id, checked.rows)
    if record.status == "ended":
        actions.release_hero(db, record, seat)
    return campaigns.relocate(db, seat, record)


def _faults(book: Rulebook, game: Game, cards: Counter[str]) -> Iterator[str]:
    story, hero = game.story, game.hero
    if story is None or len(game.heroes) != 1:
        yield "it must hold one story and one hero"
        return
    unknown = {story.scenario, hero.scenario} - set(book.scenarios)
    unknown |= {story.structure} - set(book.structures)
    if isinstance(hero, Hero):
        unknown |= {secret.id for secret in hero.secrets} - {"", *book.secrets}
        unknown |= {key.id for key in hero.keys} - {"", *book.keys}
    yield from (f"“{name}” is unknown here" for name in sorted(unknown))
    structure = book.structures[story.structure]
    if not hero.game == structure.game == book.scenarios[story.scenario].game:
        yield "its hero and its story are of different games"
    if not isinstance(hero, Hero) and set(hero.approaches) != set(blank_approaches(book)):
        yield "its hero's Approaches are not the seven"
    building, ids = game.first(Build), [task.id for task in game.tasks]
    if not building and (
        ledger.current_scene(game) is None
        or bool(structure.parts) != bool(structure.part(story.part))
    ):
        yield "it has no current scene"
    if len(set(ids)) != len(ids) or not all(0 < each < game.next_id < 10**9 for each in ids):
        yield "its open choices are misnumbered"
    if any(
        count > 1
        for kind, count in Counter(t.kind for t in game.tasks).items()
        if kind not in ("owed", "frame")
    ):
        yield "it holds the same open choice twice"
    for task in game.tasks:
        if (key := actions.card_of(task)) and cards[key] != 1:
            yield "an open choice has lost its card"
        flow.ask(book, game, task)
        if isinstance(task, Frame):
            scene_text.describe(book, game, task)
    sheets.sheet_lines(book, hero)
    previously.story_lines(book, game, "")
