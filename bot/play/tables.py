"""Finding, rolling and saving tables, the rulebooks' and the player's own."""

from functools import cache

from bot.content import dice_expressions
from bot.content.tables import rolling
from bot.content.tables.model import MOST_TABLES, OwnTable, Reading
from bot.play import actions
from bot.play.finding import Seat
from bot.rules import creation, lookups
from bot.rules.book import Rulebook, called
from bot.rules.entry_filter import filter_for
from bot.rules.events import Drawn
from bot.rules.names import among, find, same
from bot.rules.offers import bound
from bot.rules.tables import Table
from bot.rules.turn import Action, Turn
from bot.rules.values import RuleError, clipped, lines, tidy
from bot.store import games, own_tables
from bot.store.database import Db

_PRINTED = "book/"  # in front of an id, it means the rulebook's even if the player has a namesake


def choices(db: Db, seat: Seat, book: Rulebook) -> list[tuple[str, str]]:
    """Each table's name and handle: this story's first, then the player's, then the rest."""
    mine, near = own_tables.names(db, seat.user_id), _prefixes(db, seat, book)
    first: list[tuple[str, str]] = []
    rest: list[tuple[str, str]] = []
    for table in lookups.tables_for(book, *near):
        shadowed = among(table.id, mine) or among(table.name, mine)
        pair = (
            (f"{table.name} (rulebook)", _PRINTED + table.id)
            if shadowed
            else (table.name, table.id)
        )
        (first if table.id.partition("/")[0] in near else rest).append(pair)
    return [*first, *((name, name) for name in mine), *rest]


def exactly(db: Db, seat: Seat, book: Rulebook, text: str) -> OwnTable | Table | None:
    found = own_tables.get(db, seat.user_id, text) or book.tables.get(
        text.strip().lower().removeprefix(_PRINTED)
    )
    return found or called(text, book.tables.values())


def named(db: Db, seat: Seat, book: Rulebook, text: str) -> OwnTable | Table:
    """By id, by name, by the short name of one of this story's tables, or by a unique part."""
    if table := exactly(db, seat, book, text):
        return table
    near = _prefixes(db, seat, book)
    for each in lookups.tables_for(book, *near):
        local = each.id.partition("/")[0] in near and same(each.name.rpartition(": ")[2], text)
        if local or same(each.id, text):
            return each
    handle = find(
        text,
        choices(db, seat, book),
        "table",
        "Pick from the suggestions, or add it with /table import.",
    )
    return named(db, seat, book, handle)


def entries_of(db: Db, seat: Seat, book: Rulebook, text: str) -> list[str]:
    table = named(db, seat, book, text)
    if isinstance(table, OwnTable):
        return [clipped(row.text, rolling.PICK_LENGTH) for row in table.rows[:500]]
    record = games.in_channel(db, seat.channel_id)
    game = record.game if record else creation.blank_game(book, "general")
    allowed = filter_for(book, actions.on_server(db, seat.guild_id, game))
    return [entry for row in table.all_rows for entry in allowed.choices(table, row)]


def roll(db: Db, seat: Seat, book: Rulebook, text: str, times: int, pick: str) -> Action:
    table = named(db, seat, book, text)
    if isinstance(table, Table):
        return bound(lookups.roll_table, table, times, pick)
    return bound(
        rolling.roll_table, table, cache(lambda name: exactly(db, seat, book, name)), times, pick
    )


def roll_dice(turn: Turn, text: str) -> None:
    rolled = dice_expressions.roll(tidy(text))
    title = f"{rolled.total} · {rolled.label or rolled.expression}"
    shown = lines(rolled.expression * bool(rolled.label), ("Dice", rolled.dice))
    turn.emit(Drawn(turn.new_card(), title, shown, "dice"))


def own_named(db: Db, seat: Seat, text: str) -> str:
    mine = own_tables.names(db, seat.user_id)
    return find(text, [(name, name) for name in mine], "table of yours", "/table list shows them.")


def waiting(db: Db, seat: Seat, preview_id: str) -> Reading:
    if reading := own_tables.held(db, seat.user_id, preview_id):
        return reading
    raise RuleError(
        "That preview has been saved, cancelled or replaced. /table list shows what is kept."
    )


def clashes(db: Db, seat: Seat, reading: Reading) -> list[str]:
    """The tables that saving would replace. It refuses if there would be too many."""
    mine = own_tables.names(db, seat.user_id)
    replaced = [name for name in mine if called(name, reading.tables)]
    if len(mine) - len(replaced) + len(reading.tables) > MOST_TABLES:
        raise RuleError(
            f"You can keep {MOST_TABLES} tables, and you have {len(mine)}. Make room with /table "
            "delete."
        )
    return replaced


def save(db: Db, seat: Seat, preview_id: str, *, replacing: bool) -> Reading | None:
    """Returns None, and keeps nothing, if it would replace a table without having asked."""
    reading = waiting(db, seat, preview_id)
    if clashes(db, seat, reading) and not replacing:
        return None
    for table in reading.tables:
        own_tables.put(db, seat.user_id, table)
    own_tables.release(db, seat.user_id)
    return reading


def _prefixes(db: Db, seat: Seat, book: Rulebook) -> tuple[str, ...]:
    record = games.in_channel(db, seat.channel_id)
    if record is None or record.owner_id != seat.user_id:
        return ()
    story = record.game.running_story
    scene = book.structures[story.structure].scene.slots.values()
    return (
        story.scenario,
        story.structure,
        *(s.table.partition("/")[0] for s in scene if "/" in s.table),
    )
