"""The one guard that keeps sexual and romantic entries from minors, and from those who opt out.

Every draw from a table and every list of suggestions goes through an `EntryFilter`.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from bot.rules.engine import tables
from bot.rules.engine.dice import Dice
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.tables import Table
from bot.rules.state.game import Game
from bot.rules.state.tasks import Frame
from bot.rules.state.values import RuleError


@dataclass(frozen=True)
class EntryFilter:
    rulebook: Rulebook
    mature: bool  # whether sexual and romantic entries may come up
    minor: bool  # whether an entry that makes the hero a minor may

    def for_a_minor(self) -> Self:
        """For a rolled person, or a scene with one, who is a child or youth."""
        return replace(self, mature=False)

    def allows(self, entry: str) -> bool:
        if self.rulebook.is_mature(entry):
            return self.mature
        return self.minor or not self.rulebook.makes_a_minor(entry)

    def keep(self, entries: Iterable[str]) -> tuple[str, ...]:
        return tuple(entry for entry in entries if self.allows(entry))

    def choices(self, table: Table, row: str = "") -> tuple[str, ...]:
        return table.choices(row, mature=self.mature)

    def draw(self, table: Table, dice: Dice) -> tuple[str, ...]:
        return tables.draw(table, dice, mature=self.mature)

    def draw_one(self, table: Table, dice: Dice, avoid: Collection[str] = (), row: str = "") -> str:
        return tables.draw_one(table, dice, mature=self.mature, avoid=avoid, row=row)

    def draw_different(self, table: Table, dice: Dice, count: int) -> tuple[str, ...]:
        return tables.draw_different(table, dice, count, mature=self.mature)


def filter_for(rulebook: Rulebook, game: Game) -> EntryFilter:
    return EntryFilter(
        rulebook,
        mature=game.mature and not minor_entries(rulebook, game),
        minor=not _mature_entries(rulebook, game),
    )


def minor_entries(rulebook: Rulebook, game: Game) -> list[str]:
    """Whatever makes any of the game's heroes a minor."""
    return [
        entry for hero in game.heroes for entry in hero.entries if rulebook.makes_a_minor(entry)
    ]


def check_kept_apart(rulebook: Rulebook, before: Game, after: Game) -> None:
    """Refuse an action that brings the two together, as typing or ticking both at once could.

    A game that was saved with both can still be played, and gains no more.
    """
    minor = minor_entries(rulebook, after)
    if not minor:
        return
    already = _mature_entries(rulebook, before) if minor_entries(rulebook, before) else []
    added = [entry for entry in _mature_entries(rulebook, after) if entry not in already]
    if added:
        raise RuleError(
            f"“{minor[0]}” makes this hero a minor, and “{added[0]}” is marked as sexual or "
            "romantic. The two never go together, so choose something else, or change one first."
        )


def _mature_entries(rulebook: Rulebook, game: Game) -> list[str]:
    return [entry for entry in _entries_in_play(rulebook, game) if rulebook.is_mature(entry)]


def _entries_in_play(rulebook: Rulebook, game: Game) -> Iterator[str]:
    yield rulebook.scenarios[game.scenario].name
    for hero in game.heroes:
        yield from hero.entries
    for pending in game.pending_choices:
        yield pending.detail  # a Tag that is waiting for its blank to be filled
    for task in game.tasks:
        if isinstance(task, Frame):
            for piece in task.pieces.values():
                yield from () if piece.typed else piece.values
