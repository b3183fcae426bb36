"""Storyworld's segments: Show, Continue, and the XP that they pay."""

from collections.abc import Iterator

from bot.rules.engine.questions import Goto, Option
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.shapes import Part
from bot.rules.engine.system import Lines, SceneChange, SceneHooks
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.tasks import Frame
from bot.rules.state.values import lines
from bot.rules.story import frames, scenes
from bot.rules.story.scene_text import checkbox
from bot.rules.systems.storyworld.advancement import earn_xp


class StoryworldScenes(SceneHooks):
    def after_change(self, turn: Turn, change: SceneChange) -> None:
        if change.moves_on and change.leaving and change.leaving.go_on:
            earn_xp(turn, 2, "1 for the scene, 1 for continuing")
        else:
            earn_xp(turn, 1, "a scene played")

    def ended(self, turn: Turn) -> None:
        if scenes.can_go_on(turn.game):
            earn_xp(turn, 1, "the last scene")

    def checklist(self, rulebook: Rulebook, game: Game, frame: Frame, part: Part) -> Lines:
        return lines(f"{checkbox(game.running_story.event_done)} Write it, then press Shown")

    def undone(self, game: Game, part: Part) -> list[str]:
        return [] if game.running_story.event_done else ["what this part shows"]

    def options(self, rulebook: Rulebook, game: Game, frame: Frame) -> Iterator[Option]:
        story = game.running_story
        part = frames.structure_of(rulebook, game).part(story.part)
        if frame.interlude:
            yield Option("mend", "Facts", Goto("conditions"))
        elif not story.event_done:
            yield Option("event", "Shown", scenes.mark_event)
        else:
            label = "Continue: +1 XP" if part and part.go_on else "To the epilogue"
            yield Option("continue", label, scenes.next_scene, tone="good")
