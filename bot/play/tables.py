"""Finding, rolling and saving tables, the rulebooks' and the player's own."""

from functools import cache

from bot.content.tables import rolling
from bot.content.tables.model import MOST_TABLES, OwnTable, Reading
from bot.play import access
from bot.play.finding import Caller
from bot.play.table_index import TableIndex, printed_exactly
from bot.rules.engine.choices import bound
from bot.rules.engine.entry_filter import filter_for
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.engine.tables import Table
from bot.rules.engine.turn import Action
from bot.rules.state.game import Game
from bot.rules.state.names import find
from bot.rules.state.values import RuleError, clipped
from bot.rules.story import lookups
from bot.store import games, own_tables
from bot.store.database import Db


def exactly(db: Db, caller: Caller, rulebook: Rulebook, text: str) -> OwnTable | Table | None:
    return own_tables.get(db, caller.user_id, text) or printed_exactly(rulebook, text)


def index(db: Db, caller: Caller, rulebook: Rulebook) -> TableIndex:
    record = access.if_theirs(games.in_channel(db, caller.channel_id), caller.user_id)
    return TableIndex(rulebook, tuple(own_tables.names(db, caller.user_id)), record)


def named(db: Db, caller: Caller, rulebook: Rulebook, text: str) -> OwnTable | Table:
    found = index(db, caller, rulebook).find(text)
    table = own_tables.get(db, caller.user_id, found) if isinstance(found, str) else found
    if table is None:
        raise RuleError("That table is gone. /table list shows the rest.")
    return table


def picks_of_own(table: OwnTable) -> list[str]:
    return [clipped(row.text, rolling.PICK_LENGTH) for row in table.rows[:500]]


def picks_of_printed(rulebook: Rulebook, game: Game, table: Table) -> list[str]:
    allowed = filter_for(rulebook, game)
    return [entry for row in table.all_rows for entry in allowed.choices(table, row)]


def roll(db: Db, caller: Caller, rulebook: Rulebook, text: str, times: int, pick: str) -> Action:
    table = named(db, caller, rulebook, text)
    if isinstance(table, Table):
        return bound(lookups.roll_table, table, times, pick)
    return bound(
        rolling.roll_table,
        table,
        cache(lambda name: exactly(db, caller, rulebook, name)),
        times,
        pick,
    )


def own_named(db: Db, caller: Caller, text: str) -> str:
    mine = own_tables.names(db, caller.user_id)
    return find(text, [(name, name) for name in mine], "table of yours", "/table list shows them.")


def waiting(db: Db, caller: Caller, preview_id: str) -> Reading:
    if reading := own_tables.held(db, caller.user_id, preview_id):
        return reading
    raise RuleError(
        "That preview has been saved, cancelled or replaced. /table list shows what is kept."
    )


def hold(db: Db, caller: Caller, preview_id: str, reading: Reading) -> None:
    """Keep an import until the player presses Save."""
    clashes(db, caller, reading)
    own_tables.hold(db, caller.user_id, preview_id, reading, caller.moment)


def cancel(db: Db, caller: Caller) -> None:
    own_tables.release(db, caller.user_id)


def delete(db: Db, caller: Caller, name: str) -> None:
    own_tables.delete(db, caller.user_id, name)


def clashes(db: Db, caller: Caller, reading: Reading) -> list[str]:
    """The tables that saving would replace. It refuses if there would be too many."""
    mine = own_tables.names(db, caller.user_id)
    replaced = [name for name in mine if called(name, reading.tables)]
    if len(mine) - len(replaced) + len(reading.tables) > MOST_TABLES:
        raise RuleError(
            f"You can keep {MOST_TABLES} tables, and you have {len(mine)}. Make room with /table "
            "delete."
        )
    return replaced


def save(db: Db, caller: Caller, preview_id: str, *, replacing: bool) -> Reading | None:
    """Returns None, and keeps nothing, if it would replace a table without having asked."""
    reading = waiting(db, caller, preview_id)
    if clashes(db, caller, reading) and not replacing:
        return None
    for table in reading.tables:
        own_tables.put(db, caller.user_id, table)
    own_tables.release(db, caller.user_id)
    return reading
