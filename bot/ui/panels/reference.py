"""/help and /rules."""

from dataclasses import replace

from bot.journal import reference
from bot.play.played import new_id
from bot.rules.engine import pages
from bot.rules.engine.questions import Goto, Option, Question, buttons, go, menu, rows, wrapped
from bot.rules.state.names import same
from bot.rules.state.values import lines
from bot.ui.components import addresses, messages
from bot.ui.components.addresses import Address, Screen
from bot.ui.controller import Controller
from bot.ui.panels.panel import Panel
from bot.ui.panels.starting import start_place
from bot.ui.responder import Responder

HELP = {
    "start": (
        "Strive: play alone, and end with a book",
        lines(
            (
                "1",
                "/campaign start, then Surprise me. You get a thread, a hero and an opening. "
                "For a game of your own, press Another game.",
            ),
            (
                "2",
                "Write what happens, as ordinary messages, with pictures if you like. An "
                "((aside)) or a line marked OOC: stays out, and the words beside it stay in.",
            ),
            (
                "3",
                "When success is in doubt, press Strive, or Roll. For a fact about the world, "
                "press Oracle.",
            ),
            ("4", "/undo takes anything back, and /story shows where you were."),
            ("5", "/campaign export turns the thread into a book."),
            "Calypso and Storyworld are by katamoiran. This bot is unofficial, and its game data "
            "is shared under CC BY-NC-SA 4.0.",
        ),
    ),
    "rolling": (
        "Rolling",
        lines(
            ("/strive", "the main roll. Bare, it opens a builder that shows your odds."),
            ("In one line", "/strive using: Perceptive, Deduction against: terrified"),
            ("Your own dice", "add faces: 4 2"),
            ("/oracle", "a yes or no question"),
            ("/move", "something happens to your hero"),
            ("/roll", "any dice, like 3d6+1"),
            ("/stuck", "a prompt made from your own story"),
        ),
    ),
    "hero": (
        "Your hero",
        lines(
            ("/sheet", "the sheet, with buttons for its everyday changes"),
            ("/harm, /heal, /condition", "how your hero is faring"),
            ("/key, /xp", "earn and spend experience"),
            ("/secret, /currency", "use a power, or see your rerolls"),
            ("/fact", "a Storyworld hero's Facts"),
            ("/hero", "make, list, edit, copy or delete heroes"),
        ),
    ),
    "story": (
        "Your story",
        lines(
            ("/scene", "end this scene and frame the next"),
            ("/actor, /callback", "the cast, and things that may come back"),
            ("/table", "roll on any table, or import your own"),
            ("/write, /recall", "add a passage, or find one"),
            ("/campaign", "list, export, move, end or delete stories"),
            ("/privacy", "see or erase what I keep"),
        ),
    ),
}


async def help_panel(panel: Panel) -> Question:
    shown = panel.args[0] if panel.args and panel.args[0] in HELP else "start"
    others = (
        go(HELP[key][0] if key != "start" else "First steps", f"help/{key}")
        for key in HELP
        if key != shown
    )
    begin = Option(
        "begin", "Begin a story", Goto(f"{start_place(private=False)}@{new_id()}"), tone="main"
    )
    return Question(
        *HELP[shown],
        rows(buttons(begin if shown == "start" else None, *others, go("Rules", "rules"))),
    )


async def rules_panel(panel: Panel) -> Question:
    known = reference.pages(panel.controller.rulebook)
    if page := known.get(panel.token):
        return Question(page.name, page.lines, rows(buttons(go("All topics", "rules@-"))))
    topics = [page for page in known.values() if page.kind == "rule"]
    text = lines("Pick a topic, or give /rules the name of any Trait, Tag, Key or Secret.")
    return Question("The rules", text, rows(menu("A topic", map(_page_option, topics))))


async def show_topic(controller: Controller, responder: Responder, text: str) -> None:
    """One page; or, where pages share the name, all of them; or else the candidates."""
    first, *others = found = reference.look_up(controller.rulebook, text)
    if not others:
        question = Question(first.name, first.lines)
    elif all(same(page.name, first.name) for page in others):
        question = Question(first.name, tuple(line for page in found for line in page.lines))
    else:
        options = [replace(_page_option(page), label=page.label) for page in found[:20]]
        question = Question("Which do you mean?", rows=wrapped(options))
    await responder.show(messages.message_of(Screen(question, Address(addresses.GO, "-"))))


def _page_option(page: pages.Page) -> Option:
    return go(page.name if page.kind == "rule" else page.label, f"rules@{page.id}")
