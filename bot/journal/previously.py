"""The "previously" card: where a story stands, and what is waiting."""

from bot.journal import sheets
from bot.rules import flow
from bot.rules.book import Rulebook
from bot.rules.game import Game
from bot.rules.structures import ledger
from bot.rules.tasks import Build, Strive
from bot.rules.values import Line, clipped, lines

_QUOTE = 200


def place_in_story(book: Rulebook, game: Game) -> str:
    story, structure = game.running_story, ledger.structure_of(book, game)
    part, frame = structure.part(story.part), ledger.current_scene(game)
    if story.ended:
        return "ended"
    if frame is None:
        return "not begun"
    if frame.subject == "epilogue":
        return "the epilogue"
    if part is None:
        return f"scene {story.scene}"
    return f"{part.name}, part {structure.parts.index(part) + 1} of {len(structure.parts)}"


def waiting(book: Rulebook, game: Game) -> str:
    if game.running_story.ended:
        return ""
    if game.first(Build):
        return "making your hero"
    if roll := game.open_roll:
        goal = roll.plan.goal if isinstance(roll, Strive) else roll.wager.goal
        return f"your roll of {roll.total}" + f" ({goal})" * bool(goal)
    return flow.ask_owed(book, game, game.owed[0]).title if game.owed else ""


def story_lines(book: Rulebook, game: Game, last_words: str) -> tuple[Line, ...]:
    story, structure = game.running_story, ledger.structure_of(book, game)
    words = " ".join(last_words.split())
    quoted = "…" + words[-_QUOTE:].partition(" ")[2] if len(words) > _QUOTE else words
    return lines(
        f"{book.scenarios[story.scenario].name} · {structure.name}",
        (
            "You last wrote",
            f"“{quoted if len(quoted) > 1 else clipped(words, _QUOTE)}”" if words else "",
        ),
        ("Waiting on you", waiting(book, game)),
        None if game.first(Build) else (game.hero.name, sheets.at_a_glance(book, game.hero)),
        ledger.standing(structure, story) * bool(story.scene),
    )
