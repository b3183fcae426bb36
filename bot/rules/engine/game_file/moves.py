"""A move: what it is rolled with, its outcomes, and what each outcome offers."""

import re
from functools import lru_cache
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from bot.rules.engine.game_file.sheet import Number, Text, or_just
from bot.rules.state.names import fold
from bot.rules.state.values import Frozen, Name, Sentence, plain_digits

ACTION = "action"  # a d6 and adds, against two d10
PROGRESS = "progress"  # a track's full boxes, against two d10
DICE_BEATEN = {"miss": 0, "weak": 1, "strong": 2}
_SUMMED_DICE = re.compile(r"([1-6]?)d(100|[1-9]\d|[2-9])")
_SPAN = re.compile(r"(-?\d{1,3})(?:(\+)|(-)|-(-?\d{1,3}))?")
_ANY_TOTAL = 10**4


@lru_cache(maxsize=256)
def span_of(on: str) -> range:
    """Return the totals that an `on` covers or, for a challenge, the number of dice beaten."""
    on = plain_digits(on).replace(" ", "").lower()
    if on in DICE_BEATEN:
        return range(DICE_BEATEN[on], DICE_BEATEN[on] + 1)
    found = _SPAN.fullmatch(on)
    if found is None:
        raise ValueError("write `on` as 10+, 7-9 or 6-, or as strong, weak or miss")
    first, or_more, or_less, last = found.groups()
    low = -_ANY_TOTAL if or_less else int(first)
    return range(low, _ANY_TOTAL if or_more else int(last or first) + 1)


def _checked_span(on: Any) -> str:
    span_of(str(on))
    return str(on)


On = Annotated[str, BeforeValidator(_checked_span)]


class Use(Frozen):
    """One way to make a move. It gives `of`, `asset_meter` or `value`."""

    of: tuple[Name, ...] = Field((), max_length=10)  # stats, meters or legacy tracks
    lowest: bool = False  # of several, the highest is used unless this is set
    asset_meter: Name | None = None  # of any of the hero's assets that has it
    kinds: tuple[Name, ...] = ()  # only assets of these kinds, or with these names
    value: Number | None = None
    name: Name | None = None  # of that value
    when: Sentence = ""

    @model_validator(mode="after")
    def _names_one_number(self) -> Self:
        if [bool(self.of), bool(self.asset_meter), self.value is not None].count(True) != 1:
            raise ValueError("give one of `of`, `asset_meter` and `value`")
        return self


AnyUse = Annotated[Use, or_just("of", is_a_list=True)]
_OFFER_KINDS = (
    "track", "asset_meter", "progress", "new_track", "flag", "move", "table", "next_roll",
    "recommit", "spend", "end_track",
)  # fmt: skip


class Offer(Frozen):
    """A button under an outcome. It gives one of the fields in `_OFFER_KINDS`."""

    track: Name | None = None  # a meter, experience, a story's track, or a legacy track in ticks
    asset_meter: Name | None = None
    by: Number = 1
    by_rank: tuple[Number, ...] = ()  # in place of `by`: for each rank of the track that was rolled
    progress: Number = 0  # marks on a progress track
    kind: Name | None = None  # only progress tracks of this kind, or assets of this kind or name
    then: Sentence = ""  # the move that a meter's change leads to
    new_track: Name | None = None  # the kind of progress track to add
    size: Annotated[int, Field(ge=0, le=12)] = 0  # makes `new_track` the name of a clock this size
    end_track: Name | None = None  # the kind of progress track to end
    flag: Name | None = None
    clear: bool = False  # the flag is cleared, and not marked
    move: Sentence = ""  # its name or id
    table: Sentence = ""
    next_roll: Number = 0  # added to the hero's next roll
    recommit: bool = False  # the rolled track loses the lower of 2d10 in boxes, and gains a rank
    keeps: Annotated[int, Field(ge=0, le=10)] = 0  # in place of those dice: the boxes that stay
    spend: bool = False  # it opens the spending of experience
    choose: Annotated[int, Field(ge=0, le=10)] = 0  # it is one of several, of which so many are due
    match: bool = False  # it is offered only on a match
    on: tuple[On, ...] = ()  # of an asset's offer: only on these outcomes

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(bool(getattr(self, kind)) for kind in _OFFER_KINDS) != 1:
            raise ValueError(f"give each offer one of {', '.join(_OFFER_KINDS)}")
        if len(self.by_rank) not in (0, 5):
            raise ValueError("give `by_rank` five numbers, from troublesome to epic")
        return self


Offers = Annotated[tuple[Offer, ...], Field(max_length=25)]


class Outcome(Frozen):
    on: On
    name: Name
    text: Text = ""
    offers: Offers = ()


class Move(Frozen):
    id: Sentence = ""  # by default, made from its name
    name: Name
    group: Name | None = None
    text: Text = ""  # when to make it. Of a move with no roll, all of it
    roll: str = ""  # dice to add up, such as 2d6, or `action` or `progress`
    using: tuple[AnyUse, ...] = Field((), max_length=15)
    kind: Name | None = None  # of the tracks that a progress roll is for
    burns: bool = True  # momentum may be burned on its action roll
    outcomes: tuple[Outcome, ...] = Field((), max_length=10)
    before: Offers = ()  # what may change ahead of the roll, such as the harm that it resists
    offers: Offers = ()  # whatever the outcome
    aids: bool = False  # an ally may take the gains of the moves that it offers, and not the hero
    shares_reward: bool = False  # each ally may mark the legacy tracks that it offers, too
    credit: Sentence = ""

    @model_validator(mode="before")
    @classmethod
    def _with_an_id(cls, values: Any) -> Any:
        if isinstance(values, dict) and not values.get("id"):
            return values | {"id": fold(str(values.get("name", "")))}
        return values

    @model_validator(mode="after")
    def _has_an_outcome_for_every_roll(self) -> Self:
        if self.roll and not (self.is_a_challenge or _SUMMED_DICE.fullmatch(self.roll)):
            raise ValueError("make `roll` dice such as 2d6, or `action` or `progress`")
        if not self.roll:
            if self.outcomes or self.using:
                raise ValueError("add a `roll`, or remove `outcomes` and `using`")
            return self
        if any((each.on.lower() in DICE_BEATEN) != self.is_a_challenge for each in self.outcomes):
            wanted = "strong, weak or miss" if self.is_a_challenge else "totals, such as 7-9"
            raise ValueError(f"write each `on` of this roll as {wanted}")
        spans = sorted((span_of(each.on) for each in self.outcomes), key=lambda span: span.start)
        low, stop = (0, 3) if self.is_a_challenge else (-_ANY_TOTAL, _ANY_TOTAL)
        if [low, *(span.stop for span in spans)] != [*(span.start for span in spans), stop]:
            example = "strong, weak and miss" if self.is_a_challenge else "10+, 7-9 and 6-"
            raise ValueError(f"give every result exactly one outcome, as with {example}")
        return self

    @property
    def is_a_challenge(self) -> bool:
        return self.roll in (ACTION, PROGRESS)

    @property
    def dice(self) -> tuple[int, ...]:
        """Return the sides of each die that it throws, in order."""
        if summed := _SUMMED_DICE.fullmatch(self.roll):
            return (int(summed[2]),) * int(summed[1] or 1)
        return {ACTION: (6, 10, 10), PROGRESS: (10, 10)}.get(self.roll, ())

    def outcome_at(self, result: int) -> int:
        """Return the place of the outcome for a total, or for a number of dice beaten."""
        return next(n for n, each in enumerate(self.outcomes) if result in span_of(each.on))
