"""What a card knows besides its text. Books and recaps read these, and never parse the text."""

from operator import not_
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from bot.rules.state.tools import Named, NoteKind
from bot.rules.state.values import NAME_LIMIT, Frozen

OracleAnswer = Literal["Yes", "Yes, and", "Yes, but", "No", "No, and", "No, but", "Interrupt"]
Edition = Literal["notes", "brief", "full", "none"]
Days = Literal["", "dates", "chapters"]  # what a book makes of the days on which it was written


class Die(NamedTuple):
    sides: int
    face: int


class RollFacts(Frozen):
    """A game's main roll. Its goal is the card's gist, and its price is the line with that role."""

    of: Literal["roll"] = "roll"
    total: int
    outcome: str  # as in "Won, at a price"
    dice: tuple[Die, ...] = ()
    modifier: int = 0
    is_open: bool = False  # its outcome is still to be chosen


class OracleFacts(Frozen):
    of: Literal["oracle"] = "oracle"
    answer: OracleAnswer
    dice: tuple[Die, ...] = ()  # none if the answer was bought
    odds: int = 0
    words: str = Field("", max_length=NAME_LIMIT, exclude_if=not_)  # a game's own, for the answer


class DiceFacts(Frozen):
    """One or more rolls that a player typed."""

    of: Literal["dice"] = "dice"
    result: str  # each total, or count of successes, as it is shown
    expression: str = ""
    dice: tuple[Die, ...] = ()
    totals: tuple[int, ...] = ()
    verdict: str = ""
    label: str = ""
    tracks: tuple[str, ...] = ()  # those that it is about, and that its title does not name
    is_only_a_number: bool = False
    named: tuple[Named, ...] | None = None  # for Again. Earlier releases did not keep them


class DrawnCard(NamedTuple):
    name: str
    is_reversed: bool = False


class DrawFacts(Frozen):
    of: Literal["draw"] = "draw"
    deck: str
    cards: tuple[DrawnCard, ...]
    lines_name_them: bool = False  # each card is named again beside its prompt


class RolledTable(NamedTuple):
    handle: str  # finds the table again
    label: str
    text: str


class TableFacts(Frozen):
    of: Literal["table"] = "table"
    short_name: str  # without the folders of its collection
    modifier: int = Field(0, exclude_if=not_)
    is_several: bool = Field(False, exclude_if=not_)  # each line's label is its table
    folder: str = Field("", exclude_if=not_)
    # A folder's lines, for as long as they can be rolled again or kept.
    rolled: tuple[RolledTable, ...] = Field((), max_length=25, exclude_if=not_)
    rerolls: int = Field(0, exclude_if=not_)
    quotes: bool = Field(False, exclude_if=not_)  # a list was called into its lines


class PersonFacts(Frozen):
    of: Literal["person"] = "person"
    summary: str


class NoteFacts(Frozen):
    """Of a note that has left its story, which otherwise knows its kind."""

    of: Literal["note"] = "note"
    kind: NoteKind


class HeroFacts(Frozen):
    of: Literal["hero"] = "hero"
    seat: int


class SceneFacts(Frozen):
    of: Literal["scene"] = "scene"
    number: int
    stage: str = ""  # what the rules call it: its part, an Interlude or the epilogue
    name: str = ""  # what the player calls it
    is_the_epilogue: bool = False
    is_a_turn: bool = Field(False, exclude_if=not_)  # its name, such as Day 3, is its number

    @property
    def numbered_stage(self) -> str:
        return " · ".join(filter(None, (f"Scene {self.number}", self.stage)))

    @property
    def title(self) -> str:
        if self.is_a_turn:
            return self.name or self.stage
        if not self.name:
            return self.numbered_stage
        return f"{self.numbered_stage}{': ' if self.stage else ' · '}{self.name}"


class EditionChoices(Frozen):
    """How much of the game a book shows, and how it is divided."""

    rolls: Edition = "notes"
    has_sheet: bool | None = None  # and tracks. Until it is chosen, every edition but `notes` has
    days: Days = ""
    time_zone: str = Field("", max_length=NAME_LIMIT)

    @property
    def shows_the_sheet(self) -> bool:
        usually = self.rolls != "notes"
        return self.rolls != "none" and (usually if self.has_sheet is None else self.has_sheet)


class BookFacts(Frozen):
    of: Literal["book"] = "book"
    byline: str = ""
    design: str = ""
    language: str = ""
    locale: str = ""
    marks_authors: bool = False
    chapters: dict[str, str] = {}  # names, by their scene's number
    edition: EditionChoices = Field(EditionChoices(), exclude_if=EditionChoices().__eq__)


Facts = Annotated[
    RollFacts | OracleFacts | DiceFacts | DrawFacts | TableFacts | PersonFacts | HeroFacts
    | NoteFacts | SceneFacts | BookFacts,
    Field(discriminator="of"),
]  # fmt: skip


def dice_of(faces: tuple[int, ...], sides: int = 6) -> tuple[Die, ...]:
    return tuple(Die(sides, face) for face in faces)
