"""Edits that nobody waits for: the pinned card, and old cards that still show the quick row.

Discord allows a bot 50 such requests a second, and does not count answers to interactions. So one
worker makes them at a gentle pace: at once on a quiet server, and behind play in a crowd.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

import discord

from bot.play import campaigns, journals, servers
from bot.play.delivered import record_delivery
from bot.play.played import Played
from bot.play.titles import UNTITLED
from bot.rules.engine.rulebook import Rulebook
from bot.store.database import Database, Db
from bot.store.errors import StoreError
from bot.store.records import Entry, Record
from bot.ui import errors, limits, pinned
from bot.ui.responder import NETWORK_FAULTS
from bot.ui.sync.thread_sync import ThreadSync

log = logging.getLogger(__name__)
_PAUSE_SECONDS = 0.2
_FINISH_SECONDS = 2
_RENAME_SECONDS = 5
_REMEMBERED = 2000


class BackgroundEdits:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        rulebook: Rulebook,
        lock_of: Callable[[str], asyncio.Lock],
    ) -> None:
        self._client, self._database, self._rulebook, self._lock_of = (
            client,
            database,
            rulebook,
            lock_of,
        )
        self._waiting: dict[str, None] = {}
        self._to_rename: set[str] = set()
        self._to_retag: set[str] = set()
        self._pinned: dict[str, int] = {}  # a hash of what each pinned card shows
        self._worker: asyncio.Task[None] | None = None

    def schedule(self, game_id: str, *, rename: bool = False, retag: bool = False) -> None:
        if retag:
            self._to_retag.add(game_id)
        if rename:
            self._to_rename.add(game_id)
        self._waiting[game_id] = None
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())

    async def finish(self) -> None:
        """Wait briefly. Whatever is left behind is mended after the next connection."""
        if self._worker and not self._worker.done():
            await asyncio.wait([self._worker], timeout=_FINISH_SECONDS)
            self._worker.cancel()

    async def pin(self, record: Record, message_id: int) -> None:
        """Without the right to pin, the card simply stays at the top of the thread."""
        await self._database.write(lambda db: campaigns.set_pin(db, record, message_id))
        channel = self._client.get_partial_messageable(record.channel_id or 0)
        with suppress(*NETWORK_FAULTS):
            await channel.get_partial_message(message_id).pin()

    async def rename_thread(self, channel_id: int | None, title: str) -> None:
        """Only a thread that the bot made. Renames are limited hard, so this never waits long."""
        thread, me = self._client.get_channel(channel_id or 0), self._client.user
        if (
            isinstance(thread, discord.Thread)
            and me
            and thread.owner_id == me.id
            and thread.name != title
        ):
            with suppress(*NETWORK_FAULTS):
                async with asyncio.timeout(_RENAME_SECONDS):
                    await thread.edit(name=title)

    async def _work(self) -> None:
        while self._waiting:
            game_id = next(iter(self._waiting))
            del self._waiting[game_id]
            try:
                await self._edit(game_id)
            except (*NETWORK_FAULTS, StoreError) as error:
                log.debug("A background edit failed: %s", type(error).__name__)
            except Exception as error:
                errors.log_fault(error)
            if self._waiting:
                await asyncio.sleep(_PAUSE_SECONDS)

    async def _edit(self, game_id: str) -> None:
        def read(db: Db) -> tuple[Record | None, Entry | None]:
            return journals.campaign(db, game_id), journals.newest_prose(db, game_id)

        rename = game_id in self._to_rename
        retag = game_id in self._to_retag
        self._to_rename.discard(game_id)
        self._to_retag.discard(game_id)
        record, prose = await self._database.read(read)
        if record and record.channel_id:
            async with self._lock_of(game_id):
                await self._clear_old_row(game_id)
            if retag:
                await self._retag(record)
            await self._refresh_pin(record, prose)
            name = getattr(self._client.get_channel(record.channel_id), "name", "")
            if rename or name.endswith(UNTITLED):
                await self.rename_thread(record.channel_id, record.title)

    async def _retag(self, record: Record) -> None:
        """A forum post has the finished tag for as long as its story is ended."""
        tag_id = await self._database.read(lambda db: servers.finished_tag(db, record))
        if not (tag_id and record.channel_id):
            return
        with suppress(*NETWORK_FAULTS):
            post = await self._client.fetch_channel(record.channel_id)
            if isinstance(post, discord.Thread) and isinstance(post.parent, discord.ForumChannel):
                tag, tags = post.parent.get_tag(tag_id), post.applied_tags
                others = [each for each in tags if each != tag]
                if tag and record.status == "ended" and tag not in tags:
                    await post.edit(
                        applied_tags=[*others[: limits.FORUM_TAGS - 1], tag], archived=False
                    )
                elif tag and record.status != "ended" and tag in tags:
                    await post.edit(applied_tags=others, archived=False)

    async def _clear_old_row(self, game_id: str) -> None:
        def read(db: Db) -> tuple[Record | None, list[Entry]]:
            return journals.campaign(db, game_id), journals.cards_with_an_old_row(
                db, game_id, limit=2
            )

        record, outdated = await self._database.read(read)
        if record and outdated:
            sync = ThreadSync(self._client, self._rulebook, Played(record, outdated[:1]))
            await sync.deliver()
            await self._database.write(lambda db: record_delivery(db, record, sync.receipts))
            if outdated[1:] and sync.receipts.edited:
                self._waiting[game_id] = None

    async def _refresh_pin(self, record: Record, prose: Entry | None) -> None:
        shown = hash(
            (
                record.pin_id,
                pinned.story_card(self._rulebook, record, prose, pinned=True),
                prose and prose.message_id,
            )
        )
        if record.pin_id and self._pinned.get(record.id) != shown:
            if len(self._pinned) > _REMEMBERED:
                self._pinned.clear()
            channel = self._client.get_partial_messageable(record.channel_id or 0)
            copy = pinned.pinned_copy(self._rulebook, record, prose)
            try:
                await channel.get_partial_message(record.pin_id).edit(**copy.parts)
            except discord.NotFound as error:
                if error.code == limits.UNKNOWN_MESSAGE:  # someone deleted it, so leave it deleted
                    await self._database.write(lambda db: campaigns.forget_pin(db, record))
            self._pinned[record.id] = shown
