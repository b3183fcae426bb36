"""Finding and rolling a table: the game's, the player's, the server's or a rulebook's."""

from functools import cache

from bot.content.tables import together
from bot.content.tables.model import OwnTable
from bot.content.tables.of_a_game import TablesOfAGame, as_allowed
from bot.content.tables.picks import PICK_LENGTH, printed_entry
from bot.content.tables.roll import AnyTable, Finder, Roller, check_modifier, roll_table
from bot.content.tables.together import MOST_TOGETHER
from bot.play import access
from bot.play.admin import mature
from bot.play.library import campaign_packs
from bot.play.locators import Caller
from bot.play.tables import several
from bot.play.tables.index import (
    FOLDER,
    Folder,
    Found,
    InGame,
    InLibrary,
    InStory,
    TableIndex,
    handle_of,
    index_of,
    printed_exactly,
    tables_of_its_game,
)
from bot.rules.engine.data.entry_filter import EntryFilter, filter_for
from bot.rules.engine.data.tables import Table
from bot.rules.engine.reports.facts import TableFacts
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Action, Turn
from bot.rules.state.tools import ToolUse
from bot.rules.state.values import SENTENCE_LIMIT, RuleError, as_many_as_fit, clipped
from bot.rules.story.hero import creation
from bot.rules.story.lists import rolling
from bot.rules.story.tools import pins, table_rolls
from bot.store.database import Db
from bot.store.queries import games
from bot.store.queries.library import packs, table_rows
from bot.store.records import Record


def exactly(db: Db, caller: Caller, rulebook: Rulebook, text: str) -> OwnTable | Table | None:
    own = table_rows.get(db, caller.user_id, text)
    return own or printed_exactly(rulebook, text) or table_rows.get(db, caller.guild_id or 0, text)


def index(db: Db, caller: Caller, rulebook: Rulebook) -> TableIndex:
    return index_of(
        rulebook,
        access.if_theirs(games.in_channel(db, caller.channel_id), caller.user_id),
        table_rows.in_file_order(db, caller.user_id),
        table_rows.in_file_order(db, caller.guild_id or 0),
        packs.listed(db, caller.guild_id),
        mature.here(db, caller),
    )


def named(db: Db, caller: Caller, rulebook: Rulebook, text: str) -> OwnTable | Table:
    return loaded(db, caller, rulebook, index(db, caller, rulebook).find(text))


def roll(
    db: Db, caller: Caller, rulebook: Rulebook, text: str, times: int, pick: str, modifier: int = 0
) -> Action:
    found = several.meant(index(db, caller, rulebook), text)
    return _roll(db, caller, rulebook, found, times, pick.strip(), modifier)


def _roll(
    db: Db,
    caller: Caller,
    rulebook: Rulebook,
    found: list[Found | Folder],
    times: int,
    pick: str,
    modifier: int,
) -> Action:
    if pick and modifier:
        raise RuleError("A pick is not rolled, so it takes no modifier. Pick the total instead.")
    only = found[0]
    if len(found) > 1 or isinstance(only, Folder):
        if pick:
            raise RuleError("A pick is from one table, and that is several. Name just the one.")
        return _roll_together(db, caller, rulebook, found, times, modifier)

    def action(turn: Turn) -> None:
        table = to_roll(db, caller, rulebook, turn, only)
        check_modifier(table, modifier)
        if isinstance(table, rolling.Rollable):
            rolling.roll(turn, table, times, pick)
            return
        if isinstance(table, Table):
            table_rolls.roll_table(turn, table, times, pick and printed_entry(turn, table, pick))
            note_a_mature_pack(turn, only)
        else:
            find = finder_for(db, caller, turn.rulebook, only)
            roll_table(turn, table, find, times, pick, modifier)
        use = ToolUse(kind="table", name=handle_of(only), amount=times, modifier=modifier)
        pins.used(turn, use, turn.card)

    return _keeping_its_dice(action, handle_of(only), pick)


def _keeping_its_dice(action: Action, *what: str) -> Action:
    def kept(turn: Turn) -> None:
        with turn.rolling("table", *what):
            action(turn)

    return kept


def _roll_together(
    db: Db,
    caller: Caller,
    rulebook: Rulebook,
    found: list[Found | Folder],
    times: int,
    modifier: int,
) -> Action:
    folder = found[0] if len(found) == 1 and isinstance(found[0], Folder) else None
    tables = [t for each in found for t in (_to_roll(each) if isinstance(each, Folder) else [each])]
    if len(tables) * times > MOST_TOGETHER:
        raise RuleError(
            f"One card holds {MOST_TOGETHER} rolls, and that is {len(tables) * times}. Roll fewer."
        )
    labels = [folder.label_of(each) for each in tables] if folder else several.labels(tables)
    name = folder.name if folder else clipped(" + ".join(labels), SENTENCE_LIMIT // 2)
    facts = TableFacts(short_name=name, modifier=modifier, is_several=True)

    def action(turn: Turn) -> None:
        roller, rolled = Roller(turn, finder(db, caller, turn.rulebook)), []
        for each, label in [*zip(tables, labels, strict=True)] * times:
            roller.find = finder_for(db, caller, turn.rulebook, each)
            table = to_roll(db, caller, rulebook, turn, each)  # one by one, so the roller can stop
            rolled.append(together.roll_line(roller, table, handle_of(each), label, modifier))
            note_a_mature_pack(turn, each)
        shown = facts.but(folder=name, rolled=tuple(rolled)) if folder and times == 1 else facts
        shown = shown.but(quotes=roller.quotes)
        together.show(turn, turn.new_card(), shown, rolled, roller.suggested())
        for large in (f for f in found if isinstance(f, Folder) and _to_roll(f) != f.main_tables):
            turn.tell(
                f"{large.name} is too large for one card. Roll these by name: {_inner(large)}."
            )
        use = ToolUse(kind="table", name=name, amount=times, modifier=modifier)
        pins.used(turn, use.but(tables=tuple(map(handle_of, found))), turn.card)

    return _keeping_its_dice(action, *map(handle_of, found))


def _to_roll(folder: Folder) -> list[Found]:
    """Return all the tables under a folder or, if those are too many, the ones directly in it."""
    if len(folder.main_tables) <= MOST_TOGETHER:
        return folder.main_tables
    direct = [each for each in folder.tables if " / " not in folder.label_of(each)]
    if not 0 < len(direct) <= MOST_TOGETHER:
        raise RuleError(
            f"One card holds {MOST_TOGETHER} rolls, and {folder.name} has {len(folder.tables)} "
            f"tables. Name a part of it: {_inner(folder) or 'join the ones you want with +'}."
        )
    return direct


def _inner(folder: Folder) -> str:
    paths = (folder.label_of(each).partition(" / ") for each in folder.tables)
    return as_many_as_fit([*dict.fromkeys(first for first, _, rest in paths if rest)], 300, ", ")


def note_a_mature_pack(turn: Turn, found: Found) -> None:
    if isinstance(found, InLibrary) and found.pack and found.pack.mature:
        table_rolls.note_mature(turn, [found.pack.name], [found.pack.name])


def roll_again(db: Db, caller: Caller, rulebook: Rulebook, use: ToolUse) -> Action:
    """Return the action that rolls a button's own table, and never one with a name like it."""
    known = index(db, caller, rulebook)
    handle = InStory(use.name).handle if use.kind == "list" else use.name
    found = [
        known.folder_by_handle(each)
        if use.tables and each.startswith(FOLDER)
        else known.by_handle(each)
        for each in use.tables or (handle,)
    ]
    return _roll(db, caller, rulebook, found, use.amount, "", use.modifier)


def finder_for(db: Db, caller: Caller, rulebook: Rulebook, found: Found) -> Finder:
    if isinstance(found, InGame):  # a game plays alike for all, whatever tables each has
        return found.tables.finder(rulebook)
    return finder(db, caller, rulebook, library_first=isinstance(found, InLibrary))


def finder(db: Db, caller: Caller, rulebook: Rulebook, *, library_first: bool = False) -> Finder:
    """Return a lookup for [[links]]. For a shared table, `library_first` prefers the library's."""

    @cache
    def of_the_game() -> TablesOfAGame:
        record = access.if_theirs(games.in_channel(db, caller.channel_id), caller.user_id)
        return tables_of_its_game(campaign_packs.rulebook_of(rulebook, record), record)

    def find(name: str) -> OwnTable | Table | None:
        if table := of_the_game().get(name):
            return table
        shared = table_rows.get(db, caller.guild_id or 0, name) if library_first else None
        return shared or exactly(db, caller, rulebook, name)

    return cache(find)


def to_roll(db: Db, caller: Caller, rulebook: Rulebook, turn: Turn, found: Found) -> AnyTable:
    source = rolling.meant(turn, found.name) if isinstance(found, InStory) else None
    return source or loaded(db, caller, rulebook, found)


def loaded(db: Db, caller: Caller, rulebook: Rulebook, found: Found) -> OwnTable | Table:
    table: OwnTable | Table | None
    if isinstance(found, InStory):
        raise RuleError(f"{found.name} is a list, and that needs a table. /list show opens it.")
    if isinstance(found, InGame):
        table = found.tables.get(found.name)
    elif not isinstance(found, InLibrary):
        table = table_rows.get(db, caller.user_id, found) if isinstance(found, str) else found
    elif found.pack:
        copy = packs.copy_of(db, caller.guild_id, found.pack)
        table = campaign_packs.with_copies(rulebook, [copy]).tables.get(found.id)
    else:
        table = table_rows.get(db, caller.guild_id or 0, found.name)
    if table is None:
        raise RuleError("That table is gone. /table list shows the rest.")
    return table


def filter_here(db: Db, caller: Caller, rulebook: Rulebook) -> EntryFilter:
    """Return the filter for what may be shown in this channel, whoever's story it holds."""
    return filter_in(mature.here(db, caller), games.in_channel(db, caller.channel_id), rulebook)


def filter_in(place: mature.Place, record: Record | None, rulebook: Rulebook) -> EntryFilter:
    blank = creation.blank_game(rulebook, rulebook.default_scenario)
    game = place.saved_game(record.game) if record else place.new_game(blank)
    return filter_for(campaign_packs.rulebook_of(rulebook, record), game)


def picks(db: Db, caller: Caller, rulebook: Rulebook, text: str) -> list[str]:
    known, allowed = index(db, caller, rulebook), filter_here(db, caller, rulebook)
    if known.campaign and isinstance(found := known.named(text), InStory):
        game = known.campaign.game
        every = (*rolling.named_lists(game), *rolling.built_in(game.story))
        items = next(each.items for each in every if each.name == found.name)
        return list(allowed.keep(each.text for each in items))
    table = loaded(db, caller, rulebook, known.find(text))
    if isinstance(table, OwnTable):
        rows = as_allowed(table, allowed).rows[:500]
        return [*(r.card for r in rows if r.card), *(clipped(r.text, PICK_LENGTH) for r in rows)]
    return [entry for row in table.all_rows for entry in allowed.choices(table, row)]
