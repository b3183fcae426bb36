"""Finding, rolling and saving tables, the rulebooks' and the player's own."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from bot.content.packs import model
from bot.content.tables import links, rolling
from bot.content.tables.model import LONGEST_NAME, MOST_IN_ALL, MOST_TABLES, OwnTable, Reading
from bot.play import access, actions, game_packs
from bot.play.finding import Caller
from bot.play.table_index import (
    PRINTED,
    SHARED,
    InLibrary,
    TableIndex,
    handle_of,
    index_of,
    printed_exactly,
)
from bot.rules.engine.entry_filter import EntryFilter, filter_for
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.tables import Table
from bot.rules.engine.turn import Action, Turn
from bot.rules.state.names import find, fold, same
from bot.rules.state.tools import ToolUse
from bot.rules.state.values import RuleError, clipped
from bot.rules.story import creation, lookups, recent_tools
from bot.store import games, own_tables, packs, settings
from bot.store.database import Db

_MOST_LINKS_CHECKED = 2000


class Clashes(NamedTuple):
    """Kept apart, since a table and a collection may have the same name."""

    collections: dict[str, list[str]]  # each with its tables
    tables: list[str]

    @property
    def every_table(self) -> list[str]:
        return [*chain(*self.collections.values()), *self.tables]


def exactly(db: Db, caller: Caller, rulebook: Rulebook, text: str) -> OwnTable | Table | None:
    own = own_tables.get(db, caller.user_id, text)
    return own or printed_exactly(rulebook, text) or own_tables.get(db, caller.guild_id or 0, text)


def index(db: Db, caller: Caller, rulebook: Rulebook) -> TableIndex:
    return index_of(
        rulebook,
        access.if_theirs(games.in_channel(db, caller.channel_id), caller.user_id),
        own_tables.names(db, caller.user_id),
        own_tables.names(db, caller.guild_id or 0),
        packs.listed(db, caller.guild_id),
        settings.of_server(db, caller.guild_id),
    )


def named(db: Db, caller: Caller, rulebook: Rulebook, text: str) -> OwnTable | Table:
    return loaded(db, caller, rulebook, index(db, caller, rulebook).find(text))


def roll(db: Db, caller: Caller, rulebook: Rulebook, text: str, times: int, pick: str) -> Action:
    found = index(db, caller, rulebook).find(text)
    table = loaded(db, caller, rulebook, found)

    def action(turn: Turn) -> None:
        if isinstance(table, Table):
            lookups.roll_table(turn, table, times, pick)
            note_a_mature_pack(turn, found)
        else:
            find = finder(db, caller, turn.rulebook, library_first=isinstance(found, InLibrary))
            rolling.roll_table(turn, table, find, times, pick)
        recent_tools.remember(turn, ToolUse(kind="table", name=handle_of(found), amount=times))

    return action


def note_a_mature_pack(turn: Turn, found: str | Table | InLibrary) -> None:
    if isinstance(found, InLibrary) and found.pack and found.pack.mature:
        lookups.note_mature(turn, [found.pack.name], [found.pack.name])


def roll_again(db: Db, caller: Caller, rulebook: Rulebook, use: ToolUse) -> Action:
    """A button means the one table that it was made for, and never one with a name like it."""
    if use.name.startswith(SHARED):
        if use.name not in (each.handle for each in index(db, caller, rulebook).library):
            raise RuleError("That table has left the library. /library list shows the rest.")
    elif not use.name.startswith(PRINTED) and own_tables.get(db, caller.user_id, use.name) is None:
        raise RuleError(f"You have no table called “{use.name}” now. /table import adds one.")
    return roll(db, caller, rulebook, use.name, use.amount, "")


def own_named(db: Db, caller: Caller, text: str) -> str:
    """The name of one of the player's tables, or of one of their collections."""
    mine = (
        *filter(None, own_tables.collections(db, caller.user_id)),
        *own_tables.names(db, caller.user_id),
    )
    pairs = {fold(name): (name, name) for name in mine}.values()
    return find(text, pairs, "table of yours", "/table list shows them.")


def waiting(db: Db, caller: Caller, preview_id: str) -> Reading:
    if reading := own_tables.held(db, caller.user_id, preview_id):
        return reading
    raise RuleError(
        "That preview has been saved, cancelled or replaced. /table list shows what is kept."
    )


def whole(db: Db, caller: Caller, preview_id: str) -> Reading:
    """A preview with all of its rows."""
    reading = waiting(db, caller, preview_id)
    return reading.but(tables=tuple(own_tables.held_whole(db, caller.user_id)) or reading.tables)


def cancel(db: Db, caller: Caller) -> None:
    own_tables.release(db, caller.user_id)


def delete(db: Db, caller: Caller, names: Iterable[str]) -> None:
    for name in names:
        own_tables.delete(db, caller.user_id, name)


def clashes(db: Db, caller: Caller, reading: Reading) -> Clashes:
    """What saving would replace. It refuses too many tables."""
    groups = own_tables.collections(db, caller.user_id)
    arriving = Counter(fold(table.collection) for table in reading.tables)
    # One table that was exported from a collection goes back into it, and replaces only itself.
    whole = [group for group in groups if group and arriving[fold(group)] > 1]
    kept = {
        fold(name): (name, group)
        for group, names in groups.items()
        if group not in whole
        for name in names
    }
    single = [kept.pop(fold(table.name))[0] for table in reading.tables if fold(table.name) in kept]
    check_limits([*(group for _, group in kept.values()), *(t.collection for t in reading.tables)])
    return Clashes({group: list(groups[group]) for group in whole}, single)


def save(db: Db, caller: Caller, preview_id: str, *, replacing: bool) -> Reading | None:
    """Returns None, and keeps nothing, if it would replace a table without having asked."""
    reading = waiting(db, caller, preview_id)
    replaced = clashes(db, caller, reading)
    if replaced.every_table and not replacing:
        return None
    delete(db, caller, replaced.every_table)
    if not own_tables.keep_held(db, caller.user_id):  # an older preview holds its tables itself
        for table in reading.tables:
            own_tables.put(db, caller.user_id, table)
    own_tables.release(db, caller.user_id)
    return reading


def finder(
    db: Db, caller: Caller, rulebook: Rulebook, *, library_first: bool = False
) -> rolling.Finder:
    """A shared table's links mean the tables that were shared with it."""

    def find(name: str) -> OwnTable | Table | None:
        shared = own_tables.get(db, caller.guild_id or 0, name) if library_first else None
        return shared or exactly(db, caller, rulebook, name)

    return cache(find)


def meant_by(db: Db, caller: Caller, name: str) -> tuple[list[str], list[str]]:
    """The tables of the collection of this name, and any table outside it of the same name."""
    inside: list[str] = []
    apart: list[str] = []
    for group, names in own_tables.collections(db, caller.user_id).items():
        if group and same(group, name):
            inside += names
        else:
            apart += (each for each in names if same(each, name))
    return inside, apart


def meant(db: Db, caller: Caller, text: str) -> tuple[str, list[str]]:
    """A table's or a collection's name, and its tables. With no name given, it is all of them."""
    name = own_named(db, caller, text) if text else ""
    names = (
        [*chain(*meant_by(db, caller, name))] if name else [*own_tables.names(db, caller.user_id)]
    )
    if not names:
        raise RuleError("You have no tables of your own yet. Add one with /table import.")
    return name or "tables", names


def prepared(db: Db, caller: Caller, reading: Reading) -> Reading:
    """A reading as it stands beside the player's other tables."""
    groups = own_tables.collections(db, caller.user_id)
    new = {fold(table.name) for table in reading.tables}
    outside = {
        fold(name)
        for group, names in groups.items()
        if not same(group, reading.collection)
        for name in names
    }
    if reading.collection and len(reading.tables) > 1 and new & outside:
        names = {
            fold(t.name): clipped(f"{t.collection} / {t.name}", LONGEST_NAME)
            for t in reading.tables
        }
        tables = (links.redirected(t, names).but(name=names[fold(t.name)]) for t in reading.tables)
        note = (
            "You have other tables with some of these names, so each starts with its collection's."
        )
        return reading.but(tables=tuple(tables), notes=(note, *reading.notes))
    return reading


def broken_links(db: Db, caller: Caller, rulebook: Rulebook, reading: Reading) -> list[str]:
    others = (*own_tables.names(db, caller.user_id), *own_tables.names(db, caller.guild_id or 0))
    return links_outside(rulebook, reading.tables, others)


def check_limits(collections: list[str]) -> None:
    """Takes the collection of each table that the player would have."""
    if not within_limits(collections):
        raise RuleError(
            f"You can keep {MOST_TABLES} tables and collections, with {MOST_IN_ALL:,} tables in "
            "all, and that would make more. Make room with /table delete."
        )


def loaded(
    db: Db, caller: Caller, rulebook: Rulebook, found: str | Table | InLibrary
) -> OwnTable | Table:
    table: OwnTable | Table | None
    if not isinstance(found, InLibrary):
        table = own_tables.get(db, caller.user_id, found) if isinstance(found, str) else found
    elif found.pack:
        pack = model.parse(rulebook, packs.copy_of(db, caller.guild_id, found.pack).text)
        table = next((each for each in pack.tables if each.id == found.id), None)
    else:
        table = own_tables.get(db, caller.guild_id or 0, found.name)
    if table is None:
        raise RuleError("That table is gone. /table list shows the rest.")
    return table


def filter_here(db: Db, caller: Caller, rulebook: Rulebook) -> EntryFilter:
    """What may be shown in this channel, whoever's story it holds."""
    record = games.in_channel(db, caller.channel_id)
    game = record.game if record else creation.blank_game(rulebook, rulebook.default_scenario)
    return filter_for(
        game_packs.rulebook_of(rulebook, record), actions.on_server(db, caller.guild_id, game)
    )


def picks(db: Db, caller: Caller, rulebook: Rulebook, text: str) -> list[str]:
    table = named(db, caller, rulebook, text)
    if isinstance(table, OwnTable):
        return [clipped(row.text, rolling.PICK_LENGTH) for row in table.rows[:500]]
    allowed = filter_here(db, caller, rulebook)
    return [entry for row in table.all_rows for entry in allowed.choices(table, row)]


def links_outside(
    rulebook: Rulebook, found: Sequence[OwnTable], others: Iterable[str]
) -> list[str]:
    """The links that lead to none of these tables, the named others, or the rulebooks'."""
    known = {*map(fold, others), *(fold(table.name) for table in found)}
    known |= {fold(name) for table in rulebook.tables.values() for name in (table.id, table.name)}
    return [
        link
        for link in islice(links.in_tables(found), _MOST_LINKS_CHECKED)
        if known.isdisjoint(map(fold, links.names_for(link)))
    ]


def within_limits(collections: list[str]) -> bool:
    """Takes the collection of each table."""
    listed_apart = collections.count("") + len(set(collections) - {""})
    return listed_apart <= MOST_TABLES and len(collections) <= MOST_IN_ALL
