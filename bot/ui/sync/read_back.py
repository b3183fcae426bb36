"""Reading threads back, for whatever was written, edited or deleted unseen.

A thread is read back to a cursor, and an export rereads all that the campaign ever had. An empty or
unreadable history erases nothing, and a purge only marks passages as missing. One lock for each
thread keeps a page of history from undoing a live edit or deletion.
"""

import asyncio
import logging
from bisect import bisect_left
from collections.abc import AsyncIterator
from dataclasses import replace
from functools import partial

import discord

from bot.play import access
from bot.play.journal import lookups, messages, read_back
from bot.store.database import Db
from bot.store.records import NO_END, Record, Span
from bot.ui import clock
from bot.ui.components import limits
from bot.ui.controller import Controller
from bot.ui.responder import NETWORK_FAULTS
from bot.ui.sync import attachments, capture, notices, proxies, written_cards

log = logging.getLogger(__name__)
_REREAD_SECONDS = 300  # an interaction can be answered for 15 minutes


async def read_what_is_new(controller: Controller, game_id: str) -> bool:
    """Read whatever a campaign may have missed, and return whether that worked."""
    record = await controller.database.read(partial(lookups.campaign, game_id=game_id))
    if record is None:
        return True
    spans = await controller.database.read(partial(read_back.unread, record=record))
    return all([await _read(controller, record, span, is_whole=False) for span in spans])


async def reread(controller: Controller, record: Record) -> bool:
    """Read all of a campaign's threads, and then what it adopted, for edits and deletions.

    Return whether nothing may be missing.
    """
    spans = await controller.database.read(lambda db: read_back.everything(db, record))
    adopted = await controller.database.read(lambda db: read_back.adopted_places(db, record))
    failed = {span.channel_id for span in spans}
    try:
        async with asyncio.timeout(_REREAD_SECONDS):
            for span in reversed(spans):
                if await _read(controller, record, span):
                    failed.remove(span.channel_id)
            for span in adopted:
                await _read(controller, record, span, only_kept=True)
    except TimeoutError:
        log.info("Reading the threads of campaign %s took too long", record.id)
    unread = await controller.database.read(lambda db: read_back.unread(db, record))
    return not any(span.channel_id in failed for span in unread)


async def _read(
    controller: Controller,
    record: Record,
    span: Span,
    *,
    is_whole: bool = True,
    only_kept: bool = False,
) -> bool:
    """Read a stretch of a thread into the journal, and return whether that worked.

    Nothing counts as deleted, and the cursor stays, until the whole stretch has been read.
    `only_kept` is for a place that was never the story's, and may be a busy channel: only the
    messages that the journal has are looked at.
    """
    await controller.retries.save_held(span.channel_id)
    expected = await controller.database.read(lambda db: read_back.expected(db, record.id, span))
    present: set[int] = set()
    recent = proxies.Recent()
    try:
        async for page in _pages(controller, record, span, expected if only_kept else None):
            present.update(message.id for message in page)
            if not only_kept:
                recent.copies |= {each.id: each for each in page if proxies.is_a_copy(each)}
    except NETWORK_FAULTS as error:
        if getattr(error, "code", 0) == limits.UNKNOWN_CHANNEL:
            await controller.database.write(
                lambda db: read_back.thread_is_gone(db, span.channel_id, record.id)
            )
        log.info("Could not read a thread of campaign %s: %s", record.id, type(error).__name__)
        return False
    if not present:  # as Discord answers without Read Message History
        return False
    lost = expected - present
    if lost and not is_whole:  # only the whole thread can tell a deletion from the edge of a purge
        whole = await controller.database.read(lambda db: read_back.around(db, record, span))
        return await _read(controller, record, whole)
    async with controller.locks.thread(span.channel_id):
        excluded = await controller.database.read(
            lambda db: messages.excluded(db, record.id, recent.copies)
        )
        kept = await controller.database.read(lambda db: read_back.expected(db, record.id, span))
        for message_id in expected | excluded | kept:
            recent.copies.pop(message_id, None)
        for entry in await controller.database.read(lambda db: read_back.passages_of(db, lost)):
            original = proxies.original_of_passage(entry, access.author_of(record, entry))
            recent.originals[original.id] = original
        await capture.keep_copies(controller, recent)
        now = clock.now()
        await controller.database.write(
            lambda db: read_back.finish_reading(db, record.id, span, lost, max(present), now)
        )
    if lost:
        await controller.database.scrub()
    controller.background_edits.schedule(record.id)
    return True


async def _pages(
    controller: Controller, record: Record, span: Span, only: set[int] | None
) -> AsyncIterator[list[discord.Message]]:
    """Save each page of history to the journal and yield it, newest first.

    Given `only`, save just those messages, and skip any page that could hold none of them.
    """
    channel = controller.client.get_partial_messageable(span.channel_id, guild_id=span.guild_id)
    before = None if span.through == NO_END else discord.Object(span.through + 1)
    unread = sorted(only or ())
    while True:
        # Edits and deletions wait for the page, so that its older text cannot undo them.
        async with controller.locks.thread(span.channel_id):
            page = [
                each async for each in channel.history(limit=limits.HISTORY_PAGE, before=before)
            ]
            wanted = [m for m in page if m.id > span.after and (only is None or m.id in only)]
            await _keep_page(controller, record, wanted)
        yield page
        if len(page) < limits.HISTORY_PAGE or page[-1].id <= span.after:
            return
        before = discord.Object(page[-1].id)
        if only is not None:
            del unread[bisect_left(unread, before.id) :]
            if not unread:
                return
            before = discord.Object(unread[-1] + 1)


async def _keep_page(controller: Controller, record: Record, page: list[discord.Message]) -> None:
    writers = {record.owner_id, *(each.user_id for each in record.players)}
    spoken = [m for m in page if m.author.id in writers or proxies.is_a_copy(m)]
    plain = []
    claims = await controller.database.read(partial(read_back.claimed, game_id=record.id))
    for message in spoken:
        if claim := claims.get(f"m{message.id}"):
            seen = capture.seen_by(controller, message)
            said = seen.prose.but(source=claim.source)
            seen = replace(seen, author_id=claim.user_id, position=claim.position, prose=said)
            told = await capture.keep_for(controller, record, message, seen)
            await notices.post(controller.client, record.channel_id, told)
        if attachments.files_of(message):
            await capture.keep(controller, message, capture.seen_by(controller, message))
        else:
            plain.append((message.channel.id, capture.seen_by(controller, message)))
    mine = (message for message in page if message.author == controller.client.user)
    shown = ((written_cards.passage_of(message), message) for message in mine)
    cards = {each.key: card for each, card in shown if each and each.game_id == record.id}
    people = (m.interaction_metadata.user if m.interaction_metadata else m.author for m in page)
    names = {each.id: each.display_name for each in people}

    def work(db: Db) -> bool:
        revised = any(messages.would_revise(db, seen) for _, seen in plain)
        for channel_id, seen in plain:
            messages.receive(db, channel_id, seen)
        now = lookups.campaign(db, record.id)
        if now is None:
            return revised
        read_back.name_players(db, now, names)
        for key, card in cards.items():
            where = (card.guild.id if card.guild else None, card.channel.id, card.id)
            author_id = claims[key].user_id if key in claims else written_cards.author_of(now, card)
            read_back.recover_card(db, now, key, where, written_cards.shown_on(card), author_id)
        read_back.settle_claims(db, now.id, claims.keys() & {*cards, *(f"m{m.id}" for m in page)})
        return revised

    if await controller.database.write(work):
        await controller.database.scrub()
