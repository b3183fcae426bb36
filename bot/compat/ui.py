"""Release 1's ways of ordering actions by player, and of reading suggestions inside a job."""

import asyncio
from collections.abc import Callable
from functools import partial

from bot.compat.play import off_the_loop
from bot.play.finding import Caller
from bot.play.played import Played
from bot.rules.engine.rulebook import Rulebook
from bot.store import games
from bot.store.archives import File
from bot.store.database import Database, Db
from bot.ui import autocomplete
from bot.ui.autocomplete import Completer, Pairs
from bot.ui.controller import Controller, Work
from bot.ui.panels import files
from bot.ui.panels.help_pages import PAGES
from bot.ui.responder import Responder
from bot.ui.sync.thread_sync import ThreadSync

HELP = {name: (page.title, page.text) for name, page in PAGES.items()}


def turn_of(self: Controller, user_id: int) -> asyncio.Lock:
    return self.lock_of(f"player/{user_id}")


async def play(self: Controller, visit: Responder, work: Work[Played], stay: str = "") -> None:
    """The work names no campaign, so it waits for the one in whose thread it was asked for."""
    here = await self.read(visit, lambda db, caller: games.in_channel(db, caller.channel_id))
    async with self.lock_of(here.id) if here else turn_of(self, visit.caller.user_id):
        rest = await self.answer(visit, await self.write(visit, work), stay)
    await rest()


async def deliver(self: Controller, courier: ThreadSync, played: Played) -> None:
    await courier.deliver()
    await self.deliveries.record(courier, played.record)
    self.background_edits.schedule(played.record.id, rename=played.retitled)


def from_store(look: Callable[[Db, Caller, Rulebook], Pairs]) -> Completer:
    async def read(database: Database, caller: Caller, rulebook: Rulebook) -> Pairs:
        return await database.read(lambda db: list(look(db, caller, rulebook)))

    return autocomplete.from_source(read)


async def hand_over(
    desk: Controller,
    visit: Responder,
    work: Callable[[int], list[File]],
    entry_count: int,
    *about: str,
) -> None:
    made = await off_the_loop(partial(work, files.upload_limit(visit)), entry_count)
    await files.deliver(visit, made, *about)
