"""What a game file does between scenes. It all shows on the card of the scene that opens."""

from bot.rules.engine.rulebook import called
from bot.rules.engine.system import SceneChange
from bot.rules.engine.turn import Turn
from bot.rules.story.scenes import frames, transitions
from bot.rules.systems.from_file.hero import file_of
from bot.rules.systems.from_file.turns import consequences


def opened(turn: Turn) -> None:
    """Keep the opening of a game that counts days, or the like, from counting as a scene."""
    shape, opening = file_of(turn.rulebook, turn.game.hero).turn, frames.current_opening(turn.game)
    if opening and shape and shape.chapters and shape.name:
        transitions.show(turn, turn.put(opening.but(is_a_turn=True)))


def after_change(turn: Turn, change: SceneChange) -> None:
    """Follow the answer about the last scene, then test the new one unless it is the epilogue."""
    rules = file_of(turn.rulebook, turn.game.hero)
    if rules.scene_end and (answer := called(change.answer, rules.scene_end.answers)):
        turn.note(f"{rules.scene_end.ask} {answer.name}", shared=True)
        consequences.follow(turn, answer.then)
    if not change.ends:
        consequences.follow(turn, rules.each_scene)
