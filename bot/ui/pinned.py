"""The story card, and the pinned copy that is kept current behind the scenes."""

import asyncio
import logging
import sqlite3
from contextlib import suppress

import discord

from bot.journal import markup, previously
from bot.journal.entries import Prose
from bot.rules.book import Rulebook
from bot.rules.questions import Goto, Link, Option, Question, buttons, rows
from bot.rules.structures import scenes
from bot.rules.tasks import Build, Conflict, Strive
from bot.store import entries, games
from bot.store.database import Database, Db
from bot.store.entries import Entry
from bot.store.games import Record
from bot.ui import controls, errors
from bot.ui.controls import Address, Message, Screen
from bot.ui.menus.at import go
from bot.ui.visit import NETWORK_FAULTS

log = logging.getLogger(__name__)
_REMEMBERED = 2000
_PAUSE_SECONDS = 0.2  # a tenth of the requests that Discord allows a bot
_FINISH_SECONDS = 2


def link_to(guild_id: int | None, channel_id: int | None, message_id: int | None = None) -> str:
    parts = filter(None, (guild_id or "@me", channel_id, message_id))
    return "https://discord.com/channels/" + "/".join(map(str, parts))


def story_card(
    book: Rulebook, record: Record, prose: Entry | None, *, away: bool = False
) -> Question:
    game = record.game
    onward = "Make my hero" if game.first(Build) else "Answer that" if game.owed else "Strive"
    if game.first(Strive) or game.first(Conflict):
        onward = "Settle that roll"
    running, built = record.status == "running", not game.first(Build)
    first = [Option("carry-on", onward, Goto("carry-on"), tone="main")] * (running and not away)
    if away and record.channel_id:
        first = [
            Option("thread", "Go to the story", Link(link_to(record.guild_id, record.channel_id)))
        ]
    if prose and prose.message_id:
        first.append(
            Option(
                "words",
                "My last words",
                Link(link_to(prose.guild_id, prose.channel_id, prose.message_id)),
            )
        )
    more = buttons(
        go("Sheet", "sheet") if built else None,
        go("Cast", "cast") if running and built else None,
        go("Callbacks", "callbacks") if running and built else None,
        go("End scene", "scene") if running and not away and scenes.can_go_on(game) else None,
        go("Export", "export"),
    )
    return Question(
        f"{record.title} · {previously.place_in_story(book, game)}",
        previously.story_lines(
            book,
            game,
            markup.to_plain(prose.body) if prose and isinstance(prose.body, Prose) else "",
        ),
        rows(buttons(*first), more),
    )


def pinned_copy(book: Rulebook, record: Record, prose: Entry | None = None) -> Message:
    return controls.message_of(
        Screen(story_card(book, record, prose), Address(controls.GO, record.id))
    )


class Pins:
    """One worker edits the pinned cards in turn. In a crowd it paces itself, and skips ahead."""

    def __init__(self, client: discord.Client, database: Database, book: Rulebook) -> None:
        self._client, self._database, self._book = client, database, book
        self._stale: dict[str, None] = {}
        self._shown: dict[str, int] = {}
        self._pause = _PAUSE_SECONDS
        self._worker: asyncio.Task[None] | None = None

    def touch(self, game_id: str) -> None:
        self._stale[game_id] = None
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())

    async def finish(self) -> None:
        """Catch up briefly. A card that is left behind is mended after the next connection."""
        self._pause = 0
        if self._worker and not self._worker.done():
            await asyncio.wait([self._worker], timeout=_FINISH_SECONDS)
            self._worker.cancel()

    async def pin(self, record: Record, message_id: int) -> None:
        """Without the right to pin, the card simply stays at the top of the thread."""
        await self._database.write(lambda db: games.update(db, record, pin_id=message_id))
        channel = self._client.get_partial_messageable(record.channel_id or 0)
        with suppress(*NETWORK_FAULTS):
            await channel.get_partial_message(message_id).pin()

    async def _work(self) -> None:
        while self._stale:
            game_id = next(iter(self._stale))
            del self._stale[game_id]
            try:
                await self._refresh(game_id)
            except (*NETWORK_FAULTS, sqlite3.Error) as error:
                log.debug("A pinned card is out of date: %s", type(error).__name__)
            except Exception as error:
                errors.log_fault(error)
            if self._stale:
                await asyncio.sleep(self._pause)

    async def _refresh(self, game_id: str) -> None:
        def read(db: Db) -> tuple[Record | None, Entry | None]:
            return games.by_id(db, game_id), entries.newest(db, game_id, "prose")

        record, prose = await self._database.read(read)
        if not (record and record.channel_id and record.pin_id):
            return
        look = hash(
            (record.pin_id, story_card(self._book, record, prose), prose and prose.message_id)
        )
        if self._shown.get(game_id) != look:
            if len(self._shown) > _REMEMBERED:
                self._shown.clear()
            channel = self._client.get_partial_messageable(record.channel_id)
            await channel.get_partial_message(record.pin_id).edit(
                **pinned_copy(self._book, record, prose).parts
            )
            self._shown[game_id] = look
