"""Rolling again when a result repeats or contradicts one that is already on show."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from bot.rules.engine.data.entry_filter import EntryFilter
from bot.rules.engine.data.tables import Table
from bot.rules.engine.dice.source import Dice
from bot.rules.engine.rulebook import Rulebook

T = TypeVar("T")
_MOST_TRIES = 60  # a table may have nothing that fits, and then the last result stands


def until(draw: Callable[[], T], fits: Callable[[T], bool]) -> T:
    for _ in range(_MOST_TRIES):
        if fits(drawn := draw()):
            break
    return drawn


def fit(rulebook: Rulebook, values: Sequence[str], shown: Collection[str] = ()) -> bool:
    """Say whether each value is new, and agrees with the others and with those shown."""
    others = list(shown)
    for value in values:
        if value in others or rulebook.clash(value, others):
            return False
        others.append(value)
    return True


def draw_fitting(
    allowed: EntryFilter, table: Table, dice: Dice, shown: Collection[str] = (), count: int = 1
) -> tuple[str, ...]:
    def draw() -> tuple[str, ...]:
        return (
            allowed.draw_different(table, dice, count) if count > 1 else allowed.draw(table, dice)
        )

    return until(draw, lambda values: fit(allowed.rulebook, values, shown))
