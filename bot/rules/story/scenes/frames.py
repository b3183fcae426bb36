"""Where a story stands: its structure, and its current scene."""

from bot.rules.engine.data.shapes import SceneType, Structure
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Game, Story
from bot.rules.state.tasks import Frame


def structure_of(rulebook: Rulebook, game: Game) -> Structure:
    return rulebook.structures[game.running_story.structure]


def current_scene(game: Game) -> Frame | None:
    frames = (task for task in game.tasks if isinstance(task, Frame))
    return next((frame for frame in frames if frame.subject != "enemy"), None)


def scene_type(structure: Structure, frame: Frame) -> SceneType | None:
    return next((each for each in structure.scene_types if each.name == frame.scene_type), None)


def is_interlude(structure: Structure, frame: Frame) -> bool:
    rolled = scene_type(structure, frame)
    return frame.interlude or bool(rolled and rolled.interlude)


def game_name(rulebook: Rulebook, game: Game) -> str:
    """Return the name of the game that the player gave, or else the scenario's."""
    named = game.story.game_name if game.story else ""
    return named or rulebook.scenarios[game.scenario].name


def only_interludes_so_far(rulebook: Rulebook, game: Game) -> bool:
    frame = current_scene(game)
    if game.running_story.part_begun or frame is None:
        return False
    return is_interlude(structure_of(rulebook, game), frame)


def current_opening(game: Game) -> Frame | None:
    """Return the current scene if it is the story's first."""
    frame = current_scene(game)
    return frame if frame and frame.opening else None


def enemy_frame(game: Game) -> Frame | None:
    frames = (task for task in game.tasks if isinstance(task, Frame))
    return next((frame for frame in frames if frame.subject == "enemy"), None)


def enemy_name(structure: Structure, story: Story) -> str:
    return story.known.get("enemy") or structure.enemy_name
