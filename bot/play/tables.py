"""Finding, rolling and saving tables, the rulebooks' and the player's own."""

from functools import cache

from bot.content import dice_expressions
from bot.content.tables import rolling
from bot.content.tables.model import MOST_TABLES, OwnTable, Reading
from bot.play import actions
from bot.play.finding import Caller
from bot.rules.engine.choices import bound
from bot.rules.engine.entry_filter import filter_for
from bot.rules.engine.events import Drawn
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.engine.tables import Table
from bot.rules.engine.turn import Action, Turn
from bot.rules.state.names import among, find, same
from bot.rules.state.values import RuleError, clipped, lines, tidy
from bot.rules.story import creation, lookups
from bot.store import games, own_tables
from bot.store.database import Db

_PRINTED = "book/"  # in front of an id, it means the rulebook's even if the player has a namesake


def choices(db: Db, caller: Caller, rulebook: Rulebook) -> list[tuple[str, str]]:
    """Each table's name and handle: this story's first, then the player's, then the rest."""
    mine, near = own_tables.names(db, caller.user_id), _prefixes(db, caller, rulebook)
    first: list[tuple[str, str]] = []
    rest: list[tuple[str, str]] = []
    for table in lookups.tables_for(rulebook, *near):
        shadowed = among(table.id, mine) or among(table.name, mine)
        pair = (
            (f"{table.name} (rulebook)", _PRINTED + table.id)
            if shadowed
            else (table.name, table.id)
        )
        (first if table.id.partition("/")[0] in near else rest).append(pair)
    return [*first, *((name, name) for name in mine), *rest]


def exactly(db: Db, caller: Caller, rulebook: Rulebook, text: str) -> OwnTable | Table | None:
    found = own_tables.get(db, caller.user_id, text) or rulebook.tables.get(
        text.strip().lower().removeprefix(_PRINTED)
    )
    return found or called(text, rulebook.tables.values())


def named(db: Db, caller: Caller, rulebook: Rulebook, text: str) -> OwnTable | Table:
    """By id, by name, by the short name of one of this story's tables, or by a unique part."""
    if table := exactly(db, caller, rulebook, text):
        return table
    near = _prefixes(db, caller, rulebook)
    for each in lookups.tables_for(rulebook, *near):
        local = each.id.partition("/")[0] in near and same(each.name.rpartition(": ")[2], text)
        if local or same(each.id, text):
            return each
    handle = find(
        text,
        choices(db, caller, rulebook),
        "table",
        "Pick from the suggestions, or add it with /table import.",
    )
    return named(db, caller, rulebook, handle)


def entries_of(db: Db, caller: Caller, rulebook: Rulebook, text: str) -> list[str]:
    table = named(db, caller, rulebook, text)
    if isinstance(table, OwnTable):
        return [clipped(row.text, rolling.PICK_LENGTH) for row in table.rows[:500]]
    record = games.in_channel(db, caller.channel_id)
    game = record.game if record else creation.blank_game(rulebook, rulebook.default_scenario)
    allowed = filter_for(rulebook, actions.on_server(db, caller.guild_id, game))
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


def roll_dice(turn: Turn, text: str) -> None:
    rolled = dice_expressions.roll(tidy(text))
    title = f"{rolled.total} · {rolled.label or rolled.expression}"
    shown = lines(rolled.expression * bool(rolled.label), ("Dice", rolled.dice))
    turn.emit(Drawn(turn.new_card(), title, shown, "dice"))


def own_named(db: Db, caller: Caller, text: str) -> str:
    mine = own_tables.names(db, caller.user_id)
    return find(text, [(name, name) for name in mine], "table of yours", "/table list shows them.")


def waiting(db: Db, caller: Caller, preview_id: str) -> Reading:
    if reading := own_tables.held(db, caller.user_id, preview_id):
        return reading
    raise RuleError(
        "That preview has been saved, cancelled or replaced. /table list shows what is kept."
    )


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


def _prefixes(db: Db, caller: Caller, rulebook: Rulebook) -> tuple[str, ...]:
    record = games.in_channel(db, caller.channel_id)
    if record is None or record.owner_id != caller.user_id:
        return ()
    story = record.game.running_story
    scene = rulebook.structures[story.structure].scene.slots.values()
    return (
        story.scenario,
        story.structure,
        *(s.table.partition("/")[0] for s in scene if "/" in s.table),
    )
