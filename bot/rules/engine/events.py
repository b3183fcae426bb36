"""What happened in an action. The journal turns these into cards."""

from dataclasses import dataclass
from typing import Literal

from bot.rules.state.tasks import Conflict, Frame, StriveRoll
from bot.rules.state.values import Line

OracleAnswer = Literal["Yes", "Yes, and", "Yes, but", "No", "No, and", "No, but", "Interrupt"]
StriveOutcome = Literal["won", "won-at-a-price", "safe", "missed"]
ConflictOutcome = Literal["strong", "mixed", "missed"]


@dataclass(frozen=True)
class Noted:
    """A small change. It joins the named card, or else the latest one."""

    line: Line
    card: str = ""


@dataclass(frozen=True)
class Told:
    """A word for the player alone."""

    text: str


@dataclass(frozen=True)
class Drawn:
    """A Move, table roll, person or other prompt."""

    card: str
    title: str
    lines: tuple[Line, ...]
    kind: Literal["move", "table", "dice", "actor", "note"] = "table"


@dataclass(frozen=True)
class Consulted:
    card: str
    question: str
    odds: int
    faces: tuple[int, ...]  # empty when Currency bought the answer
    answer: OracleAnswer


@dataclass(frozen=True)
class Strove:
    roll: StriveRoll
    outcome: StriveOutcome | None = None


@dataclass(frozen=True)
class Contested:
    roll: Conflict
    outcome: ConflictOutcome | None = None


@dataclass(frozen=True)
class Framed:
    frame: Frame
    title: str
    lines: tuple[Line, ...]
    checklist: tuple[Line, ...] = ()  # help with play, which is left out of the book


@dataclass(frozen=True)
class Recalled:
    """An unsettled roll comes back to the bottom of the thread."""

    card: str


@dataclass(frozen=True)
class StoryBegan:
    pass


@dataclass(frozen=True)
class HeroShown:
    card: str


@dataclass(frozen=True)
class StoryEnded:
    card: str


Event = (
    Noted | Told | Drawn | Consulted | Strove | Contested | Framed | Recalled | StoryBegan
    | HeroShown | StoryEnded
)  # fmt: skip
