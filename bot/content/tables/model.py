"""A player's table, and the die that it is rolled with."""

import re
from dataclasses import dataclass
from itertools import product
from typing import Literal

from bot.rules.engine.dice import Dice
from bot.rules.state.values import Frozen, Name

FILE_LIMIT = 2**20
MOST_ROWS = 10_000
LONGEST_ROW = 4000
MOST_TABLES = 200
DEEPEST = 10
DIE = re.compile(r"(?<![\w\[])(\d{0,2})[dD](\d{1,6}|%)(?: ?([+-]) ?(\d{1,4})(?!\s*\w))?(?![\w\]])")


class Row(Frozen):
    low: int
    high: int
    text: str

    @property
    def span(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


class Die(Frozen):
    count: int = 1
    sides: int
    plus: int = 0
    digits: bool = False  # each die is one digit, as in d66

    def __str__(self) -> str:
        if self.digits:
            return "d" + "6" * self.count
        flat_66 = (self.count, self.sides) in ((1, 66), (1, 666))
        count = str(self.count) if self.count > 1 or flat_66 else ""
        plus = f"{self.plus:+}" if self.plus else ""
        return f"{count}d{self.sides}{plus}"

    @property
    def results(self) -> range | list[int]:
        if self.digits:
            return [int("".join(faces)) for faces in product("123456", repeat=self.count)]
        return range(self.count + self.plus, self.count * self.sides + self.plus + 1)

    def roll(self, dice: Dice) -> int:
        faces = [dice.roll(self.sides) for _ in range(self.count)]
        return int("".join(map(str, faces))) if self.digits else sum(faces) + self.plus


class OwnTable(Frozen):
    version: Literal[1] = 1
    name: Name
    die: Die
    rows: tuple[Row, ...]


class Reading(Frozen):
    """What a file was taken to hold, with everything that was assumed or looks wrong."""

    tables: tuple[OwnTable, ...]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Hints:
    """What the player has said about an ambiguous file."""

    header: bool | None = None
    join: bool | None = None


def die_in(text: str) -> Die | None:
    found = DIE.search(text)
    if found is None:
        return None
    count, sides, sign, plus = found.groups()
    if sides in ("66", "666") and count in ("", "1"):
        return Die(count=len(sides), sides=6, digits=True)
    size = 100 if sides in ("%", "00") else int(sides)
    number = int(count or 1)
    return (
        Die(count=number, sides=size, plus=int(f"{sign}{plus}") if sign else 0)
        if size and number
        else None
    )
