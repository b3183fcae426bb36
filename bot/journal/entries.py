"""What a journal holds: the bot's cards and the player's prose."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from bot.rules.engine.events import Mood
from bot.rules.state.pictures import Picture
from bot.rules.state.values import NAME_LIMIT, Frozen, Line

CardKind = Literal[
    "title", "hero", "enemy", "scene", "roll", "oracle", "move", "table", "dice", "actor", "note",
    "ending", "draw", "track", "jotting", "deck", "book", "recap",
]  # fmt: skip
PROSE_LIMIT = 4000


class Card(Frozen):
    """Finished plain text, so that a later fix to the data cannot rewrite a story."""

    kind: CardKind
    title: str = ""
    lines: tuple[Line, ...] = ()
    notes: tuple[Line, ...] = ()  # what came of it
    changes: tuple[Line, ...] = ()  # small changes that joined it afterwards
    aids: tuple[Line, ...] = ()  # help with play, left out of the book
    mood: Mood = "plain"
    gist: str = ""  # what it is about, for a brief export and the Plot Callback List
    quiet: bool = False  # it is kept for the book, and never posted
    typed: str = ""  # the dice that Again rolls
    picture: Picture | None = None
    hero: str = ""  # in a party, whose card it is

    @property
    def result(self) -> str:
        """A title starts with its result: a total, an answer or a playing card."""
        return self.title.partition(" · ")[0]

    @property
    def after_the_result(self) -> str:
        return self.title.partition(" · ")[2]

    @property
    def outcome(self) -> str:
        """Of a roll or the Oracle, in words that can stand inside a sentence."""
        return (self.after_the_result or self.result).lower()

    @property
    def told(self) -> tuple[Line, ...]:
        return (*self.lines, *self.notes, *self.changes)

    @property
    def text(self) -> str:
        return "\n".join(filter(None, (self.title, *map(str, self.told))))


class Prose(Frozen):
    """The player's own words, in Discord's markup."""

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

    @property
    def extras(self) -> tuple[str, ...]:
        """What it holds besides its text, in words."""
        return (
            *(each.in_words for each in self.pictures),
            *self.named_only,
        )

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
