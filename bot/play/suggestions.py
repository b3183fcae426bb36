"""Reads that stand alone: lists, suggestions and searches. None of them waits behind an action."""

import asyncio

from bot.journal.cards import rules_pages
from bot.journal.search_terms import Term
from bot.play import access, locators
from bot.play.admin import mature
from bot.play.library import loaded_packs
from bot.play.locators import Caller
from bot.play.tables import roll
from bot.play.tables.index import TableIndex, index_of
from bot.rules.engine.data.entry_filter import EntryFilter
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Game
from bot.store.database import Database
from bot.store.queries import games, listings, settings
from bot.store.queries.journal import search
from bot.store.queries.library import packs, table_rows
from bot.store.queries.query import Query
from bot.store.records import Activity, Entry, Listed, Record


async def heroes(database: Database, user_id: int) -> list[tuple[str, Record]]:
    return locators.by_hero_name(await database.look_up(games.heroes_query(user_id)))


async def campaigns(database: Database, user_id: int) -> list[tuple[str, Record]]:
    return locators.by_title(await database.look_up(games.campaigns_query(user_id)))


async def hero_names(database: Database, user_id: int) -> list[tuple[str, Listed]]:
    return await _labelled(database, listings.heroes_query(user_id))


async def titles(database: Database, user_id: int) -> list[tuple[str, Listed]]:
    return await _labelled(database, listings.campaigns_query(user_id))


async def titles_of_every_story(database: Database, user_id: int) -> list[tuple[str, Listed]]:
    return await _labelled(database, listings.stories_query(user_id))


async def _labelled(database: Database, query: Query[list[Listed]]) -> list[tuple[str, Listed]]:
    return locators.labelled(await database.look_up(query), lambda each: each.name)


async def idlest_on_server(database: Database, guild_id: int) -> list[Activity]:
    return await database.look_up(games.activity_query(guild_id))


async def game_here(
    database: Database, caller: Caller, rulebook: Rulebook
) -> tuple[Rulebook, Game] | None:
    """Return the caller's running game here, under the server's settings, and its rulebook."""
    record = access.if_theirs(await _in_channel(database, caller), caller.user_id)
    if record is None or record.status != "running":
        return None
    server = await database.look_up(settings.server_query(caller.guild_id))
    game = mature.place_of(server, caller).saved_game(record.game)
    return await loaded_packs.load(rulebook, record.packs), game


async def own_table_sizes(database: Database, user_id: int) -> dict[str, int]:
    return await database.look_up(table_rows.names_query(user_id))


async def collections(database: Database, user_id: int) -> dict[str, dict[str, int]]:
    return await database.look_up(table_rows.collections_query(user_id))


async def table_index(database: Database, caller: Caller, rulebook: Rulebook) -> TableIndex:
    return index_of(
        rulebook,
        access.if_theirs(await story_here(database, caller, rulebook), caller.user_id),
        await own_table_sizes(database, caller.user_id),
        await own_table_sizes(database, caller.guild_id or 0),
        await database.look_up(packs.listed_query(caller.guild_id)),
        mature.place_of(await database.look_up(settings.server_query(caller.guild_id)), caller),
    )


async def count_hits(database: Database, game_id: str, terms: list[Term]) -> tuple[int, Term]:
    """Count the entries that hold every term, and find the term that the fewest hold."""
    count, *each = await database.look_up(search.counts_query(game_id, terms))
    return count, terms[each.index(min(each))]


async def is_revised(database: Database, game_id: str) -> bool:
    return await database.look_up(search.is_revised_query(game_id))


async def may_say(database: Database, game_id: str, term: Term) -> bool:
    return await database.look_up(search.mentions_query(game_id, term))


async def hits(
    database: Database, game_id: str, terms: list[Term], start: int, limit: int
) -> list[Entry]:
    await database.save_carried()  # or the newest card would have no link
    return await database.look_up(search.hits_query(game_id, terms, start, limit))


async def _in_channel(database: Database, caller: Caller) -> Record | None:
    return await database.look_up(games.channel_query(caller.channel_id))


async def story_here(database: Database, caller: Caller, rulebook: Rulebook) -> Record | None:
    """Return this channel's story, with its packs loaded."""
    record = await _in_channel(database, caller)
    await loaded_packs.load(rulebook, record.packs if record else ())
    return record


async def rulebook_here(database: Database, caller: Caller, rulebook: Rulebook) -> Rulebook:
    """Return the rulebook with the packs of this channel's story, which anyone here can read."""
    record = await _in_channel(database, caller)
    return await loaded_packs.load(rulebook, record.packs if record else ())


async def pages_here(database: Database, caller: Caller, rulebook: Rulebook) -> rules_pages.Pages:
    record = await _in_channel(database, caller)
    rulebook = await loaded_packs.load(rulebook, record.packs if record else ())
    scenario = record.game.scenario if record else ""
    return await asyncio.to_thread(rules_pages.for_story, rulebook, scenario)


async def filter_here(database: Database, caller: Caller, rulebook: Rulebook) -> EntryFilter:
    place = mature.place_of(await database.look_up(settings.server_query(caller.guild_id)), caller)
    return roll.filter_in(place, await story_here(database, caller, rulebook), rulebook)
