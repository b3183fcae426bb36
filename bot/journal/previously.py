"""The "previously" card: where a story stands, and what is waiting."""

from bot.journal import sheets
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Game
from bot.rules.state.tasks import Build, StriveRoll
from bot.rules.state.values import Line, clipped, lines
from bot.rules.story import flow
from bot.rules.systems.calypso import ledger

_QUOTE = 200


def place_in_story(rulebook: Rulebook, game: Game) -> str:
    story, structure = game.running_story, ledger.structure_of(rulebook, game)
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


def waiting(rulebook: Rulebook, game: Game) -> str:
    if game.running_story.ended:
        return ""
    if game.first(Build):
        return "making your hero"
    if roll := game.open_roll:
        goal = roll.plan.goal if isinstance(roll, StriveRoll) else roll.wager.goal
        return f"your roll of {roll.total}" + f" ({goal})" * bool(goal)
    return (
        flow.ask_pending(rulebook, game, game.pending_choices[0]).title
        if game.pending_choices
        else ""
    )


def story_lines(rulebook: Rulebook, game: Game, last_words: str) -> tuple[Line, ...]:
    story, structure = game.running_story, ledger.structure_of(rulebook, game)
    words = " ".join(last_words.split())
    quoted = "…" + words[-_QUOTE:].partition(" ")[2] if len(words) > _QUOTE else words
    return lines(
        f"{rulebook.scenarios[story.scenario].name} · {structure.name}",
        (
            "You last wrote",
            f"“{quoted if len(quoted) > 1 else clipped(words, _QUOTE)}”" if words else "",
        ),
        ("Waiting on you", waiting(rulebook, game)),
        None if game.first(Build) else (game.hero.name, sheets.at_a_glance(rulebook, game.hero)),
        ledger.standing(structure, story) * bool(story.scene),
    )
