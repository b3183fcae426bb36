"""Bringing the thread into line with the journal. Whatever fails stays pending for next time."""

import discord

from bot.journal.entries import Card, Prose
from bot.play import authors
from bot.play.cards import card_of
from bot.play.delivered import Receipts
from bot.play.played import Played
from bot.rules.engine.rulebook import Rulebook
from bot.store.records import Entry
from bot.ui import embeds, errors, limits, screens
from bot.ui.components import views
from bot.ui.components.messages import Message
from bot.ui.responder import NETWORK_FAULTS, Responder


class ThreadSync:
    def __init__(self, client: discord.Client, rulebook: Rulebook, played: Played) -> None:
        self._client, self._rulebook, self._record = client, rulebook, played.record
        waiting = played.pending if played.record.channel_id else []
        shown = [entry for entry in waiting if entry.kind != "gone"]
        self._deletions = [entry for entry in waiting if entry.kind == "gone"]
        self._posts = [entry for entry in shown if entry.message_id is None]
        self._edits = [entry for entry in shown if entry.message_id is not None]
        self.posts_new_cards = played.has_a_new_pin or any(
            entry.body.kind != "note" for entry in self._posts
        )
        self.receipts = Receipts()
        self.trouble = ""

    @property
    def unposted(self) -> list[Entry]:
        return self._posts

    async def answer(self, responder: Responder) -> None:
        """Make a card the interaction's own answer where that fits, which saves a request."""
        if responder.source and not responder.on_panel:
            for entry in [each for each in self._edits if each.message_id == responder.source.id]:
                if await responder.edit_source(self._message(entry)):
                    self._edits.remove(entry)
                    self.receipts.edited.append(entry.key)
        elif (
            not responder.source
            and self._posts
            and responder.caller.channel_id == self._record.channel_id
        ):
            message_id = await responder.post(self._message(self._posts[0]))
            if message_id:
                self.receipts.posted[self._posts.pop(0).key] = message_id

    async def deliver(self) -> None:
        """Posts go first, because sending is what wakes an archived thread."""
        try:
            while self._posts:
                await self._post(self._posts[0])
                self._posts.pop(0)
            for entry in (*self._edits, *self._deletions):
                await self._correct(entry)
        except NETWORK_FAULTS as error:
            self.receipts.thread_is_gone = getattr(error, "code", 0) == limits.UNKNOWN_CHANNEL
            self.trouble = (
                f"That is saved, but I could not show it in the thread: {errors.refusal(error)}. "
                "/story will catch the thread up."
            )

    async def _post(self, entry: Entry) -> None:
        channel = self._client.get_partial_messageable(self._record.channel_id or 0)
        self.receipts.posted[entry.key] = (await channel.send(**self._message(entry).parts)).id

    async def _correct(self, entry: Entry) -> None:
        channel = self._client.get_partial_messageable(entry.channel_id or 0)
        message = channel.get_partial_message(entry.message_id or 0)
        try:
            if entry.kind == "gone":
                await message.delete()
            else:
                await message.edit(**self._message(entry).parts)
        except discord.HTTPException as error:
            left_behind = entry.channel_id != self._record.channel_id and error.status < 500
            if error.code != limits.UNKNOWN_MESSAGE and not left_behind:
                raise
            if entry.key in map(card_of, self._record.game.tasks):  # its buttons are still needed
                await self._post(entry)
                self.receipts.reposted.append(entry.key)
                return
        (self.receipts.deleted if entry.kind == "gone" else self.receipts.edited).append(entry.key)

    def _message(self, entry: Entry) -> Message:
        body: Card | Prose = entry.body
        shown = screens.on_card(self._rulebook, self._record, entry.key, body)
        return Message(
            embeds.entry_embeds(body, authors.label(self._record, entry)), views.controls_of(shown)
        )
