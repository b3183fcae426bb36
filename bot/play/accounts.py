"""Everything that is kept about one player."""

from bot.play import departing, erasing, finding
from bot.play.finding import Caller
from bot.play.played import Kit
from bot.store import entries, games
from bot.store.database import Database, Db


def campaign_ids(db: Db, caller: Caller) -> list[str]:
    return sorted(record.id for _, record in finding.every_story(db, caller.user_id))


def entry_count(db: Db, caller: Caller) -> int:
    return sum(entries.count(db, game_id) for game_id in campaign_ids(db, caller))


async def erase(database: Database, kit: Kit, caller: Caller) -> list[str]:
    """Returns the campaigns that go on without them."""
    going_on = await database.write(lambda db: _erase(db, kit, caller))
    await database.scrub()
    return going_on


def _erase(db: Db, kit: Kit, caller: Caller) -> list[str]:
    user_id = caller.user_id
    shared = games.with_player_query(user_id).run(db)
    going_on = [each for each in shared if each.owner_id != user_id or each.is_shared]
    for record in going_on:
        departing.unseat(db, kit, caller, record, user_id)
        erasing.erase_from(db, record.id, user_id)
    games.erase_owner(db, user_id)
    return [record.id for record in going_on]
