"""Release 1's ways of ordering actions by player, and of reading suggestions inside a job."""

import asyncio
from collections.abc import Callable

from bot.play.finding import Caller
from bot.play.played import Played
from bot.rules.engine.rulebook import Rulebook
from bot.store import games
from bot.store.database import Database, Db
from bot.ui import autocomplete
from bot.ui.autocomplete import Completer, Pairs
from bot.ui.controller import Controller, Work
from bot.ui.responder import Responder


def turn_of(self: Controller, user_id: int) -> asyncio.Lock:
    return self.lock_of(f"player/{user_id}")


async def play(self: Controller, visit: Responder, work: Work[Played], stay: str = "") -> None:
    """The work names no campaign, so it waits for the one in whose thread it was asked for."""
    here = await self.read(visit, lambda db, caller: games.in_channel(db, caller.channel_id))
    async with self.lock_of(here.id) if here else turn_of(self, visit.caller.user_id):
        await self.present(visit, await self.write(visit, work), stay)


def from_store(look: Callable[[Db, Caller, Rulebook], Pairs]) -> Completer:
    async def read(database: Database, caller: Caller, rulebook: Rulebook) -> Pairs:
        return await database.read(lambda db: list(look(db, caller, rulebook)))

    return autocomplete.from_source(read)
