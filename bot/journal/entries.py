"""What a journal holds: the bot's cards and the player's prose."""

from collections.abc import Callable, Iterable
from operator import not_
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from bot.rules.engine.reports.events import Mood
from bot.rules.engine.reports.facts import DiceFacts, Facts, OracleFacts, RollFacts
from bot.rules.state import roles
from bot.rules.state.pictures import Picture
from bot.rules.state.tools import ToolUse
from bot.rules.state.values import NAME_LIMIT, Frozen, Line, with_spoilers_closed

CardKind = Literal[
    "title", "hero", "enemy", "scene", "roll", "oracle", "move", "table", "dice", "actor", "note",
    "ending", "draw", "track", "jotting", "deck", "book", "recap", "chapter", "reworded",
]  # fmt: skip
Role = Literal["", "dedication", "foreword"]  # the book sets these before the story
PROSE_LIMIT = 4000
Stretch = tuple[int, int]  # where a part of a text starts and ends


class Card(Frozen):
    """What the bot wrote, with the facts behind it.

    The text is finished, so that a later fix to the data cannot rewrite a story. It is only ever
    shown: whatever decides anything reads `facts`, `gist` and the roles of the lines.
    """

    kind: CardKind
    title: str = ""
    lines: tuple[Line, ...] = ()
    notes: tuple[Line, ...] = ()  # what came of it
    changes: tuple[Line, ...] = ()  # small changes that joined it afterwards
    aids: tuple[Line, ...] = ()  # help with play, left out of the book
    mood: Mood = "plain"
    gist: str = ""  # what it is about: a roll's goal, the Oracle's question, or a prompt
    quiet: bool = False  # it is kept for the book, and never posted
    typed: str = ""  # the dice that Again rolls
    use: ToolUse | None = Field(None, exclude_if=not_)  # what made it, if its facts do not say
    picture: Picture | None = None
    hero: str = ""  # in a party, whose card it is
    facts: Facts | None = None  # a game from another package may give none

    @property
    def outcome(self) -> str:
        """Return how a roll or a question came out."""
        if isinstance(self.facts, RollFacts):
            return self.facts.outcome
        if isinstance(self.facts, OracleFacts):
            return self.facts.words or self.facts.answer
        return self.title

    @property
    def is_open(self) -> bool:
        """Say whether it is a roll whose outcome is still to be chosen."""
        if isinstance(self.facts, RollFacts):
            return self.facts.is_open
        return self.kind == "roll" and bool(self.aids)

    @property
    def gist_author(self) -> int:
        """Return the player who typed its gist, if one did."""
        return next((line.author for line in self.lines if line.author), 0)

    @property
    def typed_lines(self) -> list[Line]:
        """Return the lines that players typed. Of loose dice, that is their label."""
        if isinstance(self.facts, DiceFacts):
            label = Line(text=self.facts.label, author=self.gist_author)
            typed: tuple[Line, ...] = (label, *self.notes, *self.changes)
        else:
            typed = self.told
        return [line for line in typed if line.author and line.text]

    def with_one_author(self, author: int) -> "Card":
        """Return a copy in which every line that has an author has this one."""
        return self.with_lines(
            lambda text: (line.but(author=author) if line.author else line for line in text)
        )

    def with_lines(self, change: Callable[[tuple[Line, ...]], Iterable[Line]]) -> "Card":
        """Return a copy in which its lines, its notes and its changes have each been changed."""
        return self.but(
            lines=tuple(change(self.lines)),
            notes=tuple(change(self.notes)),
            changes=tuple(change(self.changes)),
        )

    @property
    def told(self) -> tuple[Line, ...]:
        shown = [line for line in self.lines if line.role != roles.WITHHELD]
        return (*with_spoilers_closed(shown), *self.notes, *self.changes)

    @property
    def text(self) -> str:
        return "\n".join(filter(None, (self.title, *map(str, self.told))))


class Prose(Frozen):
    """The player's own words, in Discord's markup.

    `text` is what the book shows. Where asides are hidden from it, `with_asides` has the whole.
    """

    kind: Literal["prose"] = "prose"
    text: str
    source: Literal["message", "chosen", "written"] = "message"  # captured, added by hand, /write
    attachments: tuple[str, ...] = ()  # the files of which only the name is kept
    names: dict[str, str] = {}  # what the ids in its mentions stood for
    edited: Annotated[float, Field(allow_inf_nan=False)] = 0
    speaker: str = ""  # the character that it was proxied as
    author: Annotated[str, Field(max_length=NAME_LIMIT)] = (
        ""  # set as a shared story leaves the bot
    )
    pictures: tuple[Picture, ...] = ()
    stickers: tuple[str, ...] = ()
    fingerprint: str = ""  # of the message, once all of it has been read
    with_asides: str = Field("", exclude_if=not_)
    hidden: tuple[Stretch, ...] = Field((), exclude_if=not_)  # of `with_asides`
    caption: str = Field("", exclude_if=not_)  # the message's own words, if files' text follows
    pasted: tuple[int, ...] = Field((), exclude_if=not_)  # the ids of those files
    # When it was written, in seconds since 1970, if it was brought in from a file that says so.
    written: Annotated[int, Field(ge=0, lt=2**33)] = Field(0, exclude_if=not_)
    # It was adopted from a place with fewer readers than its story has, so no card may quote it.
    unquoted: bool = Field(False, exclude_if=not_)
    role: Role = Field("", exclude_if=not_)

    @property
    def whole(self) -> str:
        """Return all that was typed, asides included."""
        return self.with_asides or self.text

    @property
    def asides(self) -> list[str]:
        return [self.with_asides[start:end] for start, end in self.hidden]

    @property
    def extras(self) -> tuple[str, ...]:
        """Describe its pictures, stickers and attachments in words."""
        return (*(each.in_words for each in self.pictures), *self.named_only)

    @property
    def named_only(self) -> tuple[str, ...]:
        return (
            *(f"Sticker: {name}" for name in self.stickers),
            *(f"Attached: {name}" for name in self.attachments),
        )

    @property
    def is_empty(self) -> bool:
        return not (self.text.strip() or self.extras)


Body = Annotated[Card | Prose, Field(discriminator="kind")]
BODY: TypeAdapter[Card | Prose] = TypeAdapter(Body)


def chapter_card(title: str) -> Card:
    """Return the entry that begins a chapter of writing which was brought in, and has no scenes."""
    return Card(kind="chapter", title=title, quiet=True)
