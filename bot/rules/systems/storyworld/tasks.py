"""A Basic Roll that is being put together, and one whose dice have fallen."""

from typing import Literal

from pydantic import Field

from bot.rules.state.tasks import BaseDraft, Modifier, OpenRoll
from bot.rules.state.values import Face, Frozen, Sentence

ConflictOutcome = Literal["strong", "mixed", "missed"]


class Wager(Frozen):
    """What a Storyworld hero brings to a conflict."""

    goal: Sentence = ""
    risk: Sentence = ""
    stakes: Face | None = None
    approaches: tuple[str, ...] = Field((), max_length=2)
    facts: tuple[str, ...] = ()
    modifier: Modifier = 0
    faces: tuple[Face, Face, Face] | None = None
    consequence: Face | None = None  # rolled beforehand, to set the stakes


class WagerDraft(BaseDraft):
    kind: Literal["wager"] = "wager"
    wager: Wager = Wager()

    @property
    def goal(self) -> str:
        return self.wager.goal


class Conflict(OpenRoll):
    """A Storyworld roll whose dice have fallen."""

    kind: Literal["conflict"] = "conflict"
    wager: Wager
    stakes: Face
    faces: tuple[Face, Face, Face]

    @property
    def goal(self) -> str:
        return self.wager.goal
