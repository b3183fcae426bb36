"""Everything that is kept about one player."""

from bot.play.finding import Caller
from bot.store import entries, games
from bot.store.database import Database, Db


def campaign_ids(db: Db, caller: Caller) -> list[str]:
    return sorted(record.id for record in games.campaigns_of(db, caller.user_id))


def entry_count(db: Db, caller: Caller) -> int:
    return sum(entries.count(db, game_id) for game_id in campaign_ids(db, caller))


async def erase(database: Database, user_id: int) -> None:
    await database.write(lambda db: games.erase_owner(db, user_id))
    await database.scrub()
