"""Reading the thread: messages as they come, and history for whatever was missed."""

import asyncio
import logging
import re
from functools import partial

import discord

from bot.journal.entries import Prose
from bot.play import campaigns, journals, prose
from bot.play.prose import ThreadMessage
from bot.store.errors import StoreError
from bot.store.records import Record
from bot.ui import errors, limits
from bot.ui.controller import Controller
from bot.ui.responder import NETWORK_FAULTS

log = logging.getLogger(__name__)
_SPOKEN = (discord.MessageType.default, discord.MessageType.reply)
_MENTION = re.compile(r"<(@!?|@&|#)(\d{1,20})>")
_REREAD_SECONDS = 300  # an interaction can be answered for 15 minutes


def prose_of(
    text: str, guild: discord.Guild | None, users: list[discord.User | discord.Member]
) -> Prose:
    """Text with the names that its mentions show, since ids mean nothing in a book."""
    names = {}
    for kind, digits in _MENTION.findall(text):
        name = next((user.display_name for user in users if user.id == int(digits)), None)
        if guild and kind in ("#", "@&"):
            found = (guild.get_channel_or_thread if kind == "#" else guild.get_role)(int(digits))
            name = found.name if found else None
        if name:
            names[digits] = name
    return Prose(text=text, names=names)


def thread_message(message: discord.Message) -> ThreadMessage:
    said = prose_of(message.content, message.guild, message.mentions).but(
        attachments=tuple(file.filename for file in message.attachments),
        edited=message.edited_at.timestamp() if message.edited_at else 0,
    )
    by_a_person = message.type in _SPOKEN and not message.author.bot
    return ThreadMessage(message.id, message.author.id if by_a_person else 0, said)


async def receive(controller: Controller, message: discord.Message) -> None:
    """Nothing is awaited before the write is queued, so a message's edits stay in order."""
    in_channel = isinstance(message.channel, discord.abc.GuildChannel)
    if in_channel or not (seen := thread_message(message)).author_id:
        return
    try:
        record = await controller.database.write(
            lambda db: prose.receive(db, message.channel.id, seen)
        )
    except StoreError as error:  # the next catch-up or export reads it from the thread
        errors.log_fault(error)
        return
    if record:
        controller.background_edits.schedule(record.id)


async def forget(controller: Controller, message_ids: set[int]) -> None:
    for game_id in await controller.database.write(lambda db: prose.forget(db, message_ids)):
        controller.background_edits.schedule(game_id)


async def catch_up(controller: Controller, shard_id: int) -> None:
    """After a fresh connection, read what was written in this shard's threads meanwhile."""
    shards = controller.client.shard_count or 1
    for game_id in await controller.database.read(journals.ids_with_a_thread):
        record = await controller.database.read(partial(journals.campaign, game_id=game_id))
        if record and ((record.guild_id or 0) >> 22) % shards == shard_id:
            await _read_history(controller, record, record.cursor)


async def reread(controller: Controller, record: Record, now: int) -> bool:
    """Pick up every edit and deletion, however old. Returns whether the thread could be read."""
    if not record.channel_id:
        return True
    first = await controller.database.read(lambda db: journals.first_prose_in_thread(db, record))
    try:
        async with asyncio.timeout(_REREAD_SECONDS):
            return await _read_history(
                controller, record, min(record.since, (first or now) - 1), now
            )
    except TimeoutError:
        return False


async def _read_history(controller: Controller, record: Record, after: int, now: int = 0) -> bool:
    """Read back from the newest message. The cursor moves only once nothing is left between."""
    channel = controller.client.get_partial_messageable(
        record.channel_id or 0, guild_id=record.guild_id
    )
    before, newest = now, 0
    try:
        while True:
            history = channel.history(
                limit=limits.HISTORY_PAGE, before=discord.Object(before) if before else None
            )
            page = [thread_message(message) async for message in history]
            # Discord returns an empty page without Read Message History, so never treat one as
            # deletions.
            if not page:
                return bool(newest)
            newest, oldest = newest or page[0].id, page[-1].id
            last = len(page) < limits.HISTORY_PAGE or oldest <= after
            stretch = range(after + 1 if last else oldest, before or newest + 1)
            await controller.database.write(
                partial(
                    prose.reconcile,
                    record=record,
                    page=page,
                    stretch=stretch,
                    read_to=newest if last else 0,
                )
            )
            if last:
                controller.background_edits.schedule(record.id)
                return True
            before = oldest
    except NETWORK_FAULTS as error:
        if getattr(error, "code", 0) == limits.UNKNOWN_CHANNEL:
            await controller.database.write(lambda db: campaigns.detach(db, record.channel_id))
        log.info("Could not read the thread of campaign %s: %s", record.id, type(error).__name__)
        return False
