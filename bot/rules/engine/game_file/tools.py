"""The decks, ladders and tracks that a game file lays out as its story begins."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from bot.rules.engine.data.shapes import ANY_CASE
from bot.rules.engine.data.wording import number_for
from bot.rules.engine.game_file.sheet import Text, or_just
from bot.rules.engine.game_file.steps import Steps, Sum
from bot.rules.state.names import fold
from bot.rules.state.tools import (
    GAME_TRACK_PREFIX,
    LARGEST_DECK,
    LARGEST_TRACK,
    USUAL_SIZES,
    Amount,
    Rank,
    Track,
    TrackKind,
)
from bot.rules.state.values import NAME_LIMIT, Frozen, Name, Sentence, clipped

LONGEST_TITLE = 200


def key_of_a_games_track(name: str) -> str:
    return f"{GAME_TRACK_PREFIX}{number_for(fold(name)):x}"


class TrackShape(Frozen):
    name: Name
    kind: Annotated[TrackKind, ANY_CASE] = "clock"
    size: Annotated[int, Field(ge=0, le=LARGEST_TRACK)] = 0  # with 0, the usual one for its kind
    start: Amount | None = None  # a tower starts whole, and the rest empty
    lowest: Amount = 0
    rank: Annotated[Rank | None, ANY_CASE] = None
    optional: bool = False  # the player may turn it off, and its steps are then skipped

    @model_validator(mode="after")
    def _starts_in_range(self) -> Self:
        if self.lowest and self.kind != "meter":
            raise ValueError("remove `lowest`, or make its `kind` a meter")
        if not self.lowest <= self._first_value <= self._size or self.lowest == self._size:
            raise ValueError("make `size` more than `lowest`, with `start` between them")
        return self

    @property
    def key(self) -> str:
        """Return the identity of its track, which stays if the player renames that."""
        return key_of_a_games_track(self.name)

    def laid_out(self) -> Track:
        return Track(
            name=self.name,
            kind="progress" if self.rank else self.kind,
            size=self._size,
            value=self._first_value,
            lowest=self.lowest,
            rank=self.rank or "",
            key=self.key,
        )

    @property
    def _size(self) -> int:
        return self.size or USUAL_SIZES["progress" if self.rank else self.kind]

    @property
    def _first_value(self) -> int:
        if self.start is not None:
            return self.start
        return self._size if self.kind == "tower" else max(self.lowest, 0)


class Prompt(Frozen):
    card: Name | None = None  # the card, rank or suit that it is for, or its number on a ladder
    title: Annotated[str, Field(min_length=1, max_length=LONGEST_TITLE)] | None = None
    text: Text = ""
    then: Steps = ()
    credit: Sentence = ""

    @model_validator(mode="after")
    def _draws_nothing(self) -> Self:
        if any(each.draw for each in self.then):
            raise ValueError("move `draw` into the turn's steps, where it can have a `when`")
        return self

    @property
    def name(self) -> str:
        """Return what it is known by, in a deck of prompts."""
        return self.card or self.title or clipped(self.text, NAME_LIMIT)


def _from_pairs(cards: Any) -> Any:
    """Let a file write `King: text`, or `12: [first visit, second visit]`, in place of a list."""
    if not isinstance(cards, dict):
        return cards
    found = []
    for card, value in cards.items():
        for each in value if isinstance(value, list) else [value]:
            found.append({"card": str(card)} | (each if isinstance(each, dict) else {"text": each}))
    return found


class DeckShape(Frozen):
    name: Name
    kind: Name | None = None  # of printed cards, such as playing. Otherwise each prompt is a card
    table: Sentence | None = None  # one of the game's. Its rows join `cards` as the file is read
    ordered: bool = False
    ladder: Sum | None = None  # the dice that move along its numbered prompts
    reversals: bool = False
    reshuffle: bool = False  # it starts again when it is finished, and so ends nothing
    cards: Annotated[
        tuple[Annotated[Prompt, or_just("text")], ...],
        Field(max_length=LARGEST_DECK),
        BeforeValidator(_from_pairs),
    ] = ()

    @model_validator(mode="after")
    def _can_be_dealt(self) -> Self:
        if not (self.kind or self.cards or self.table):
            raise ValueError("give it `cards`, a `table`, or a `kind` such as playing")
        if self.kind and not all(each.card for each in self.cards):
            raise ValueError("say which `card` each prompt is for, as in `Queen of Spades: text`")
        if self.ladder and (self.kind or self.ordered):
            raise ValueError("a `ladder` has no `kind` and is not `ordered`, so remove those")
        if self.ladder and not all((each.card or "").isdecimal() for each in self.cards):
            raise ValueError("number a ladder's prompts, as in `1: [first visit, second visit]`")
        return self
