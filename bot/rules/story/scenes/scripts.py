"""Which passages and slots a scene has."""

from bot.rules.engine.data.shapes import MARK_ENDINGS, Script, Slot
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Game
from bot.rules.state.tasks import Frame
from bot.rules.story.scenes import frames


def scripts(rulebook: Rulebook, game: Game, frame: Frame) -> list[Script]:
    structure = frames.structure_of(rulebook, game)
    if frame.subject != "scene":
        return [structure.enemy] if frame.subject == "enemy" else []
    if frames.is_interlude(structure, frame):
        return []
    scenario = rulebook.scenarios[game.scenario]
    opening = next((each for each in scenario.openings if each.id == frame.opening), None)
    part = structure.part(game.running_story.part)
    if opening is None:
        return [structure.scene, part] if part else [structure.scene]
    if part is None:
        return [scenario.beginning, opening, scenario.ending]
    return [
        scenario.beginning,
        opening,
        scenario.ending,
        _without_pieces_of(structure.scene, opening),
        part,
    ]


def _without_pieces_of(script: Script, other: Script) -> Script:
    """Return a script without the pieces that another has already."""
    taken = {name + ending for name in other.slots for ending in MARK_ENDINGS}
    return Script(
        passages=tuple(each for each in script.passages if not taken.intersection(each.slots)),
        slots={name: slot for name, slot in script.slots.items() if name not in other.slots},
    )


def slots(rulebook: Rulebook, game: Game, frame: Frame) -> dict[str, Slot]:
    """Return the slots that this frame shows or offers."""
    return {
        name: slot
        for script in scripts(rulebook, game, frame)
        for name, slot in script.slots.items()
        if all(
            other in frame.pieces and entry in frame.pieces[other].values
            for other, entry in slot.after.items()
        )
    }
