"""Working a thing out once, where one action or the next few ask for it many times."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar, TypeVarTuple

Values = TypeVarTuple("Values")
T = TypeVar("T")
_MOST_REMEMBERED = 64  # the actions of a whole commit are applied before any of them is drawn


def remembered(derive: Callable[[*Values], T]) -> Callable[[*Values], T]:
    """Reuse a recent result when the very same rulebook and saved values are passed again.

    Saved values never change, but hold dictionaries, so `lru_cache` cannot hash them. Callers share
    the result, and must not change it.
    """

    @lru_cache(_MOST_REMEMBERED)
    def place_for(*ids: int) -> list[tuple[T, object]]:
        return []

    @wraps(derive)
    def remembering(*values: *Values) -> T:
        place = place_for(*map(id, values))
        if not place:
            place.append((derive(*values), values))  # kept alive, so that no other gets their ids
        return place[0][0]

    return remembering
