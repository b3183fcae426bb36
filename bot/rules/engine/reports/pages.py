"""The content of a page of /rules, and the text of a line of odds."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from bot.rules.engine.dice.source import percent
from bot.rules.state.values import Line


@dataclass(frozen=True)
class Page:
    id: str
    kind: str
    name: str
    also: tuple[str, ...]
    lines: tuple[Line, ...]
    mentions: tuple[str, ...] = ()  # words that find it when no page has them as a name
    see: str = ""  # the id of a page that says more
    games: tuple[str, ...] = ()  # the systems that it is about, if not all
    scenario: str = ""  # the game file that it is from, if any

    @property
    def label(self) -> str:
        return f"{self.name} ({self.kind})"


def chances_text(chances: Mapping[Any, Fraction], bands: Mapping[Any, str]) -> str:
    return " · ".join(f"{word} {percent(chances[band])}" for band, word in bands.items())
