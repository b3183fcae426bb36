"""Rolling several tables on one card, such as Action + Theme or a whole folder."""

from collections.abc import Iterable, Sequence

from bot.content.tables.roll import AnyTable, Roller
from bot.rules.engine.reports.events import Drawn
from bot.rules.engine.reports.facts import RolledTable, TableFacts
from bot.rules.engine.turn import Turn
from bot.rules.state.values import Line

MOST_TOGETHER = 24  # their lines fit one menu


def roll_line(
    roller: Roller, table: AnyTable, handle: str, label: str, modifier: int
) -> RolledTable:
    return RolledTable(handle, label, roller.result(table, modifier))


def lines_of(rolled: Iterable[RolledTable], author: int = 0) -> tuple[Line, ...]:
    return tuple(Line(label=each.label, text=each.text, author=author) for each in rolled)


def show(
    turn: Turn, key: str, facts: TableFacts, rolled: Sequence[RolledTable], aids: tuple[Line, ...]
) -> None:
    title = f"{facts.short_name}, at {facts.modifier:+}" if facts.modifier else facts.short_name
    turn.emit(Drawn(key, title, lines_of(rolled, turn.author), aids=aids, facts=facts))
