"""The tables in data/, and drawing from them."""

import itertools
from collections.abc import Collection
from typing import Self

from pydantic import model_validator

from bot.rules.engine.dice.source import Dice, choose
from bot.rules.state.values import Frozen, Name


class Table(Frozen):
    """A list of entries to roll on, or several named rows of them.

    Entries are equally likely, so one that is printed twice is listed twice.
    """

    id: str
    name: Name
    entries: tuple[str, ...] = ()
    rows: dict[str, tuple[str, ...]] = {}  # named rows, each rolled separately
    mature: tuple[str, ...] = ()  # sexual or romantic entries
    minor: tuple[str, ...] = ()  # entries that make a person a child or youth
    twice: tuple[str, ...] = ()  # entries that mean "roll twice"
    expands: dict[str, tuple[str, ...]] = {}  # entries that call for draws from other tables
    gloss: dict[str, str] = {}  # what an entry means in play
    shown_as: dict[str, str] = {}  # a plain word for an entry that is printed as a slur

    @model_validator(mode="after")
    def _marks_are_entries(self) -> Self:
        if bool(self.entries) == bool(self.rows):
            raise ValueError("give either entries or rows")
        everything = {entry for row in self.all_rows.values() for entry in row}
        marks = (self.mature, self.minor, self.twice, self.expands, self.gloss, self.shown_as)
        for marked in itertools.chain(*marks):
            if marked not in everything:
                raise ValueError(f"{marked!r} is marked but is not an entry")
        return self

    @property
    def all_rows(self) -> dict[str, tuple[str, ...]]:
        return self.rows or {"": self.entries}

    def choices(self, row: str = "", *, mature: bool = True) -> tuple[str, ...]:
        """Return the distinct entries that a player may pick from one row."""
        barred = {*self.twice, *(() if mature else self.mature)}
        return tuple(entry for entry in dict.fromkeys(self.all_rows[row]) if entry not in barred)

    def is_minor(self, values: Collection[str]) -> bool:
        return any(value in self.minor for value in values)

    def glossed(self, entry: str) -> str:
        return f"{entry} ({self.gloss[entry]})" if entry in self.gloss else entry


def draw_one(
    table: Table, dice: Dice, *, mature: bool = True, avoid: Collection[str] = (), row: str = ""
) -> str:
    """Draw one entry that is not "roll twice", and not in `avoid` if any other is left.

    Leaving entries out gives the same odds as rerolling them.
    """
    allowed = table.choices(row, mature=mature)
    entries = [entry for entry in table.all_rows[row] if entry in allowed]
    return choose(dice, [entry for entry in entries if entry not in avoid] or entries)


def draw_different(table: Table, dice: Dice, count: int, *, mature: bool = True) -> tuple[str, ...]:
    drawn: list[str] = []
    for _ in range(count):
        drawn.append(draw_one(table, dice, mature=mature, avoid=drawn))
    return tuple(drawn)


def draw(table: Table, dice: Dice, *, mature: bool = True) -> tuple[str, ...]:
    """Roll once on a table: an entry, two for "roll twice", or one for each named row."""
    if table.rows:
        drawn = [draw_one(table, dice, mature=mature, row=row) for row in table.rows]
        if table.is_minor(drawn):
            for index, row in enumerate(table.rows):
                if drawn[index] in table.mature:
                    drawn[index] = draw_one(table, dice, mature=False, row=row)
        return tuple(drawn)
    entry = choose(dice, [each for each in table.entries if mature or each not in table.mature])
    return draw_different(table, dice, 2, mature=mature) if entry in table.twice else (entry,)
