"""A game's own tables, which have dice and ranges as a player's do."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, partial
from typing import Self

from bot.content.tables.model import GameTable, OwnTable
from bot.content.tables.roll import Finder, Roller, roll_table, with_calls_rolled
from bot.rules.engine.data.entry_filter import EntryFilter
from bot.rules.engine.data.tables import Table
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.engine.turn import Turn
from bot.rules.state.names import fold
from bot.rules.state.values import RuleError


class TablesOfAGame:
    """Holds each table as JSON until it is rolled, which takes a tenth of the memory."""

    def __init__(self, named_json: Iterable[tuple[str, str]] = ()) -> None:
        pairs = list(named_json)
        self.names = tuple(name for name, _ in pairs)
        self._json = [text.encode() for _, text in pairs]
        ends = [fold(name.rpartition(" / ")[2]) for name in self.names]
        uses = Counter(ends)
        self._places = {end: place for place, end in enumerate(ends) if uses[end] == 1}
        self._places |= {fold(name): place for place, name in enumerate(self.names)}

    @classmethod
    def of(cls, tables: Iterable[OwnTable]) -> Self:
        return cls((each.name, each.model_dump_json(exclude_defaults=True)) for each in tables)

    def __iter__(self) -> Iterator[OwnTable]:
        return map(OwnTable.model_validate_json, self._json)

    def has(self, name: str) -> bool:
        return fold(name) in self._places

    def get(self, name: str) -> GameTable | None:
        """Find a table by its whole name, or by the last step of its path if no other has that."""
        place = self._places.get(fold(name))
        return None if place is None else self.at(place)

    def whole_name(self, name: str) -> str:
        return self.names[self._places[fold(name)]]

    def at(self, place: int) -> GameTable:
        return GameTable.model_validate_json(self._json[place])

    def roll(self, turn: Turn, name: str) -> None:
        roll_table(turn, self.at(self._places[fold(name)]), self.finder(turn.rulebook))

    def result(self, turn: Turn, name: str) -> str:
        return Roller(turn, self.finder(turn.rulebook)).result(self.at(self._places[fold(name)]))

    def worded(self, turn: Turn, text: str) -> str:
        return with_calls_rolled(turn, self.finder(turn.rulebook))(text)

    def linked(self, rulebook: Rulebook, name: str) -> OwnTable | Table | None:
        """Find what a link means: another of these, or else one of the pack's or Strive's."""
        return (
            self.get(name)
            or rulebook.tables.get(name)
            or called(name, reversed(rulebook.tables.values()))
        )

    def finder(self, rulebook: Rulebook) -> Finder:
        return cache(partial(self.linked, rulebook))


def as_allowed(table: OwnTable, allowed: EntryFilter) -> OwnTable:
    """Return a table to list or deal. A game's loses its mature rows where those are off."""
    if allowed.mature or not isinstance(table, GameTable):
        return table
    rows = tuple(row for row in table.rows if not allowed.rulebook.is_plainly_mature(row.text))
    if not rows:
        raise RuleError(f"Every row of “{table.name}” is left out here. Choose another table.")
    return table.but(rows=rows)
