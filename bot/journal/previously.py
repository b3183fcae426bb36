"""The "previously" card: where a story stands, and what is waiting."""

from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Game
from bot.rules.state.tasks import Build
from bot.rules.state.values import Line, clipped, lines
from bot.rules.story import flow, frames

_QUOTE = 200


def place_in_story(rulebook: Rulebook, game: Game) -> str:
    story, structure = game.running_story, frames.structure_of(rulebook, game)
    part, frame = structure.part(story.part), frames.current_scene(game)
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
        yours = f"your roll of {roll.total}"
        return f"{yours} ({roll.goal})" if roll.goal else yours
    return (
        flow.ask_pending(rulebook, game, game.pending_choices[0]).title
        if game.pending_choices
        else ""
    )


def story_lines(rulebook: Rulebook, game: Game, last_words: str) -> tuple[Line, ...]:
    system, hero = rulebook.system(game), game.hero
    played = frames.game_name(rulebook, game)
    if not rulebook.scenarios[game.scenario].asks_for_game:
        played += f" · {frames.structure_of(rulebook, game).name}"
    glance = "" if game.first(Build) else system.sheet.at_a_glance(rulebook, hero)
    return lines(
        played,
        ("You last wrote", _quoted(last_words)),
        ("Waiting on you", waiting(rulebook, game)),
        (hero.name, glance) if glance or game.first(Build) else hero.name,
        system.scenes.standing(rulebook, game) if game.running_story.scene else "",
    )


def _quoted(text: str) -> str:
    """The end of a passage, from the start of a word."""
    words = " ".join(text.split())
    if len(words) > _QUOTE:
        tail = words[-_QUOTE:].partition(" ")[2]
        words = f"…{tail}" if tail else clipped(words, _QUOTE)
    return f"“{words}”" if words else ""
