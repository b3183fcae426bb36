"""Reads that stand alone: lists, suggestions and searches. None of them waits behind an action."""

from bot.journal.searching import Term
from bot.play import access, actions, finding, tables
from bot.play.finding import Caller
from bot.play.table_index import TableIndex
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Game
from bot.rules.story import creation
from bot.store import games, own_tables, search, settings
from bot.store.database import Database
from bot.store.records import Activity, Entry, Record


async def heroes(database: Database, user_id: int) -> list[tuple[str, Record]]:
    return finding.by_hero_name(await database.look_up(games.heroes_query(user_id)))


async def campaigns(database: Database, user_id: int) -> list[tuple[str, Record]]:
    return finding.by_title(await database.look_up(games.campaigns_query(user_id)))


async def idlest_on_server(database: Database, guild_id: int) -> list[Activity]:
    return await database.look_up(games.activity_query(guild_id))


async def game_here(database: Database, caller: Caller) -> Game | None:
    """The caller's running game in this channel, under the server's settings."""
    record = access.if_theirs(await _in_channel(database, caller), caller.user_id)
    if record is None or record.status != "running":
        return None
    return await _on_server(database, caller, record.game)


async def own_table_sizes(database: Database, user_id: int) -> dict[str, int]:
    return await database.look_up(own_tables.names_query(user_id))


async def collections(database: Database, user_id: int) -> dict[str, dict[str, int]]:
    return await database.look_up(own_tables.collections_query(user_id))


async def table_index(database: Database, caller: Caller, rulebook: Rulebook) -> TableIndex:
    record = access.if_theirs(await _in_channel(database, caller), caller.user_id)
    return TableIndex(rulebook, tuple(await own_table_sizes(database, caller.user_id)), record)


async def table_entries(
    database: Database, caller: Caller, rulebook: Rulebook, text: str
) -> list[str]:
    found = (await table_index(database, caller, rulebook)).find(text)
    if isinstance(found, str):
        own = await database.look_up(own_tables.table_query(caller.user_id, found))
        return tables.picks_of_own(own) if own else []
    record = await _in_channel(database, caller)
    game = record.game if record else creation.blank_game(rulebook, rulebook.default_scenario)
    return tables.picks_of_printed(rulebook, await _on_server(database, caller, game), found)


async def count_hits(database: Database, game_id: str, terms: list[Term]) -> tuple[int, Term]:
    """How many entries hold every term, and the term that the fewest hold."""
    count, *each = await database.look_up(search.counts_query(game_id, terms))
    return count, terms[each.index(min(each))]


async def hits(
    database: Database, game_id: str, terms: list[Term], start: int, limit: int
) -> list[Entry]:
    return await database.look_up(search.hits_query(game_id, terms, start, limit))


async def _in_channel(database: Database, caller: Caller) -> Record | None:
    return await database.look_up(games.channel_query(caller.channel_id))


async def _on_server(database: Database, caller: Caller, game: Game) -> Game:
    return actions.under_settings(
        game, await database.look_up(settings.server_query(caller.guild_id))
    )
