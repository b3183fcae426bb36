"""Storyworld's segments: Show, Continue, and the XP that they pay."""

from collections.abc import Iterator

from bot.rules.engine.choices import bound
from bot.rules.engine.data.shapes import Part
from bot.rules.engine.open_items import OpenItem, Reach
from bot.rules.engine.questions import Goto, Option, go
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.system import IfLeft, Lines, SceneChange, SceneHooks
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game, Story
from bot.rules.state.tasks import Frame, PendingChoice
from bot.rules.state.values import SENTENCE_LIMIT, clipped, lines
from bot.rules.story.scenes import frames, leaving, transitions
from bot.rules.story.scenes.scene_text import checkbox
from bot.rules.systems.storyworld.advancement import earn_xp
from bot.rules.systems.storyworld.hero import storyworld_hero

_SHOWN = Option("event", "Shown", transitions.mark_event, tone="main")
_FACTS = Option("mend", "Facts", Goto("conditions"))


class StoryworldScenes(SceneHooks):
    def after_change(self, turn: Turn, change: SceneChange) -> None:
        could_continue = change.moves_on and change.leaving and change.leaving.go_on
        reasons = [] if _scene_is_paid(change.before) else ["1 for the scene"]
        if could_continue and change.before.event_done:
            reasons.append("1 for continuing")
        elif could_continue:
            turn.tell("That segment was never shown, so continuing earned no XP.")
        if reasons:
            turn.for_each_hero(bound(earn_xp, len(reasons), ", ".join(reasons)))

    def ended(self, turn: Turn) -> None:
        if transitions.can_go_on(turn.game) and not _scene_is_paid(turn.story):
            turn.for_each_hero(bound(earn_xp, 1, "the last scene"))

    def if_left(self, pending: PendingChoice) -> IfLeft:
        return "price" if pending.need == "mark-fact" else "lapses"

    def checklist(self, rulebook: Rulebook, game: Game, frame: Frame, part: Part) -> Lines:
        return lines(f"{checkbox(game.running_story.event_done)} Write it, then press Shown")

    def open_items(self, rulebook: Rulebook, game: Game, frame: Frame) -> Iterator[OpenItem]:
        story = game.running_story
        part = frames.structure_of(rulebook, game).part(story.part)
        if frame.interlude:
            yield OpenItem(
                "rest", "You are resting, so marked Facts can mend", _FACTS, is_a_task=False
            )
        if part and frame.subject == "scene" and not story.event_done:
            cost = "continuing earns no XP" if part.go_on else ""
            option = leaving.BACK_TO_THE_PART if frame.interlude else _SHOWN
            yield OpenItem("show", f"Show: {part.show}", option, Reach.PART, cost)
        elif part and frame.subject == "scene" and not frame.interlude:
            text = (
                f"Continue: {part.go_on}"
                if part.go_on
                else "All is shown, and the epilogue is next"
            )
            yield OpenItem("continue", text, _continue_option(story, part))
        if marked := [fact.text for fact in storyworld_hero(game).facts if fact.mark == "marked"]:
            mend = go("Marked Facts", "conditions")
            text = clipped(f"To deal with: {'; '.join(marked)}", SENTENCE_LIMIT)
            yield OpenItem("facts", text, mend, aside=True, personal=True)

    def options(self, rulebook: Rulebook, game: Game, frame: Frame) -> Iterator[Option]:
        story = game.running_story
        part = frames.structure_of(rulebook, game).part(story.part)
        if frame.interlude:
            yield _FACTS
        elif part:
            yield _continue_option(story, part) if story.event_done else _SHOWN


def _continue_option(story: Story, part: Part) -> Option:
    xp = 1 if _scene_is_paid(story) else 2
    label = f"Continue: +{xp} XP" if part.go_on else "To the epilogue"
    return Option("continue", label, leaving.leave, tone="good")


def _scene_is_paid(story: Story) -> bool:
    """Return whether this scene's XP was paid already, when the story ended and was reopened."""
    return story.reopened_in == story.scene
