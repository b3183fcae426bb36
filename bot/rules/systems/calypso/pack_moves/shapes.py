"""A pack's move: a game file's move, less whatever has no meaning in Calypso."""

from typing import Any

from pydantic import Field, ValidationInfo, field_validator, model_validator

from bot.rules.engine.data.entry_filter import filter_for
from bot.rules.engine.data.wording import number_for
from bot.rules.engine.game_file.moves import Move, Offer, Outcome
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.state.game import Game
from bot.rules.state.names import fold

_NOT_IN_CALYPSO = (
    "asset_meter", "by_rank", "progress", "kind", "new_track", "flag", "clear", "recommit",
    "spend", "on",
)  # fmt: skip


class PackOffer(Offer):
    @field_validator(*_NOT_IN_CALYPSO, mode="before")
    @classmethod
    def _is_refused(cls, value: Any, info: ValidationInfo) -> Any:
        raise ValueError(
            f"`{info.field_name}` has no meaning in Calypso. Offer a `table`, `move`, `track` or "
            "`next_roll`, or say it in the `text`"
        )

    @field_validator("next_roll")
    @classmethod
    def _is_a_bonus(cls, adds: int) -> int:
        if adds < 0:
            raise ValueError("Calypso carries only a bonus forward. Say a penalty in the `text`")
        return adds


class PackOutcome(Outcome):
    offers: tuple[PackOffer, ...] = Field((), max_length=5)


class PackMove(Move):
    outcomes: tuple[PackOutcome, ...] = Field((), max_length=5)
    offers: tuple[PackOffer, ...] = Field((), max_length=5)
    mature: bool = False

    @model_validator(mode="before")
    @classmethod
    def _with_an_id(cls, values: Any) -> Any:
        if isinstance(values, dict) and not values.get("id"):
            return values | {"id": f"move-{number_for(fold(str(values.get('name', '')))):x}"}
        return values

    @field_validator("roll")
    @classmethod
    def _is_two_dice(cls, roll: str) -> str:
        if roll not in ("", "2d6"):
            raise ValueError("Calypso rolls only 2d6. Write `roll: 2d6`, or put it in a `game`")
        return roll

    @field_validator("using", "kind", mode="before")
    @classmethod
    def _is_refused(cls, value: Any, info: ValidationInfo) -> Any:
        raise ValueError(
            f"in Calypso the player builds the modifier from a Trait. Remove `{info.field_name}`"
        )

    @property
    def all_offers(self) -> list[PackOffer]:
        return [*self.offers, *(offer for each in self.outcomes for offer in each.offers)]


def with_id(rulebook: Rulebook, move_id: str) -> PackMove | None:
    return rulebook.all_of(PackMove).get(move_id)


def on_offer(rulebook: Rulebook, game: Game) -> list[PackMove]:
    """Return the moves that can be made, which leaves out any that are too mature."""
    moves = rulebook.all_of(PackMove).values()
    return [move for move in moves if filter_for(rulebook, game).allows(move.name)]


def move_called(rulebook: Rulebook, name: str) -> PackMove | None:
    return with_id(rulebook, name) or called(name, rulebook.all_of(PackMove).values())
