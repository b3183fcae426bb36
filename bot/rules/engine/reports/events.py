"""What happened in an action. The journal turns these into cards."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Literal

from bot.rules.engine.reports.facts import Facts, OracleAnswer, RollFacts, SceneFacts
from bot.rules.state.pictures import Picture
from bot.rules.state.tasks import Frame
from bot.rules.state.tools import ToolUse
from bot.rules.state.values import Line

Mood = Literal["plain", "win", "mixed", "miss", "twist"]


@dataclass(frozen=True)
class Noted:
    """A small change. It joins the named card, or else the latest one that takes changes."""

    line: Line
    card: str = ""
    later: bool = False  # it comes after the action that made the card
    apart: bool = False  # it follows from no card, so it is only confirmed, and kept for the log
    replaces: bool = False  # it takes the place of any change on its card with its role and label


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
    kind: Literal["move", "table", "dice", "actor", "note", "draw", "track", "recap"] = "table"
    mood: Mood = "plain"
    aids: tuple[Line, ...] = ()  # help with play, which is left out of the book
    typed: str = ""  # the dice, for rolling them again
    facts: Facts | None = None


@dataclass(frozen=True)
class Used:
    """A tool was made or used, and can be used again or pinned."""

    use: ToolUse
    card: str = ""  # the card that it made, if any


@dataclass(frozen=True)
class Filed:
    """Text that is too long to keep in the game: a note's, or a deck's table. It is not posted."""

    card: str
    kind: Literal["jotting", "deck"]
    title: str
    lines: tuple[Line, ...]
    picture: Picture | None = None


@dataclass(frozen=True)
class Consulted:
    card: str
    question: str
    odds: int
    faces: tuple[int, ...]  # empty when the answer was bought
    answer: OracleAnswer
    price: str = ""  # what a bought answer cost
    sides: int = 6
    odds_name: str = ""  # in a game that has its own odds
    words: str = ""  # what that game calls this answer, if more than yes or no
    chart: str = ""  # where on its chart the answer was read
    event: str = ""  # what it calls the event that came with the answer


@dataclass(frozen=True)
class RollSummary:
    """What the card of a game's main roll says."""

    card: str
    title: str  # it starts with the result
    lines: tuple[Line, ...]
    mood: Mood = "plain"
    goal: str = ""
    meaning: str = ""  # help with play, which is left out of the book
    facts: RollFacts | None = None  # without them, a book gives the title as it stands


class RollEvent(ABC):
    """A main roll was made, changed or settled."""

    @abstractmethod
    def summary(self) -> RollSummary: ...


@dataclass(frozen=True)
class Framed:
    frame: Frame
    title: str
    lines: tuple[Line, ...]
    checklist: tuple[Line, ...] = ()  # help with play, which is left out of the book
    same_text: bool = False  # only its checklist has changed, so its card keeps the words it has
    facts: SceneFacts | None = None


@dataclass(frozen=True)
class Recalled:
    """An unsettled roll comes back to the bottom of the thread."""

    card: str


@dataclass(frozen=True)
class Coined:
    """A name or phrase that the player typed, which cards that are nobody's may repeat.

    `rows` is the name of a deck that holds a table of theirs. `words` only ever stand whole, as a
    scene's title does. An `entry` is one of a list, which has been called into another text. A
    `quote` is a callback that repeats a table's roll or a draw, and so may hold anyone's phrases.
    """

    kind: Literal[
        "hero", "person", "note", "track", "deck", "rows", "title", "piece", "outcome", "words",
        "game", "roll", "list", "entry", "quote",
    ]  # fmt: skip
    text: str
    author: int = field(default=0, compare=False)  # if it is not the player who acted


@dataclass(frozen=True)
class StoryBegan:
    pass


@dataclass(frozen=True)
class HeroShown:
    card: str
    quiet: bool = False  # the pinned card shows them instead


@dataclass(frozen=True)
class StoryEnded:
    card: str


Event = (
    Noted | Told | Drawn | Consulted | RollEvent | Framed | Recalled | StoryBegan
    | HeroShown | StoryEnded | Filed | Coined | Used
)  # fmt: skip
