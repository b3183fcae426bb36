"""Keeping sexual and romantic entries from minors, and from players who opt out.

Every draw from a table and every list of suggestions goes through an `EntryFilter`.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from bot.rules.engine.data import tables
from bot.rules.engine.data.tables import Table
from bot.rules.engine.derived import remembered
from bot.rules.engine.dice.source import Dice
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Game
from bot.rules.state.heroes import BaseHero
from bot.rules.state.names import among
from bot.rules.state.tasks import Actor, Frame, Meeting, PendingChoice
from bot.rules.state.values import RuleError

_BETWEEN_CELLS = re.compile(r"; |, about | \(")  # older facts hold several entries each


@dataclass(frozen=True)
class EntryFilter:
    rulebook: Rulebook
    mature: bool  # whether sexual and romantic entries may come up
    game: Game | None = None  # whose hero must not become a minor if it has had such an entry

    def for_a_minor(self) -> Self:
        """Return a filter with no mature entries, for a rolled child or youth and their scene."""
        return replace(self, mature=False)

    def allows(self, entry: str) -> bool:
        if self.rulebook.is_mature(entry):
            return self.mature
        if self.game and self.rulebook.makes_a_minor(entry):
            return not _mature_entries(self.rulebook, self.game)
        return True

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
    return EntryFilter(rulebook, game.mature and not minor_entries(rulebook, game), game)


def minor_entries(rulebook: Rulebook, game: Game) -> list[str]:
    """Return the entries that make any of the game's heroes a minor."""
    return [entry for hero in game.heroes for entry in _making_a_minor(rulebook, hero)]


@remembered
def _making_a_minor(rulebook: Rulebook, hero: BaseHero) -> list[str]:
    entries = list(hero.entries)
    if not rulebook.any_makes_a_minor(entries):
        return []
    return [entry for entry in entries if rulebook.makes_a_minor(entry)]


def check_kept_apart(rulebook: Rulebook, before: Game, after: Game) -> None:
    """Refuse an action that leaves a minor hero and a new mature entry in one game.

    Typing or ticking both at once could do that. A game that was saved with both can still be
    played, and gains no more.
    """
    minor = minor_entries(rulebook, after)
    if not minor:
        return
    already = _mature_entries(rulebook, before) if minor_entries(rulebook, before) else []
    added = [entry for entry in _mature_entries(rulebook, after) if entry not in already]
    if added:
        raise _minor_and_mature_refusal(minor[0], added[0])


def has_mature_entries(rulebook: Rulebook, game: Game) -> bool:
    return bool(_mature_entries(rulebook, game))


def check_suits_the_hero(
    rulebook: Rulebook, game: Game, entry: str, marked: Iterable[str] = ()
) -> None:
    """Refuse a mature entry that the player picked or typed, if a hero is a minor.

    No draw or list has had the chance to filter such an entry.
    """
    is_mature = rulebook.is_mature(entry) or among(entry, marked)
    if is_mature and (minor := minor_entries(rulebook, game)):
        raise _minor_and_mature_refusal(minor[0], entry)


def mature_pieces(rulebook: Rulebook, frame: Frame) -> list[str]:
    rolled = (piece for piece in frame.pieces.values() if not piece.typed)
    return [value for piece in rolled for value in piece.values if rulebook.is_mature(value)]


def _minor_and_mature_refusal(minor: str, mature: str) -> RuleError:
    return RuleError(
        f"“{minor}” makes this hero a minor, and “{mature}” is marked as sexual or romantic. The "
        "two never go together in one story, so choose another entry, or another hero."
    )


def _mature_entries(rulebook: Rulebook, game: Game) -> list[str]:
    found = [entry for entry in _entries_in_play(rulebook, game) if rulebook.is_mature(entry)]
    return [*found, game.story.mature_entry] if game.story and game.story.mature_entry else found


def _entries_in_play(rulebook: Rulebook, game: Game) -> Iterator[str]:
    yield rulebook.scenarios[game.scenario].name
    for hero in game.heroes:
        yield from hero.entries
    for task in game.tasks:
        if isinstance(task, PendingChoice):
            yield task.detail  # it can be an entry that is waiting for a blank to be filled
        elif isinstance(task, Frame):
            yield from mature_pieces(rulebook, task)
        elif isinstance(task, Meeting):
            yield from _entries_of_person(task.actor)
    if game.story:
        for actor in game.story.cast:
            yield from _entries_of_person(actor)


def _entries_of_person(actor: Actor) -> Iterator[str]:
    yield from actor.entries
    for fact in actor.facts:
        yield from _BETWEEN_CELLS.split(fact.text)
