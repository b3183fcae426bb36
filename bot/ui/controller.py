"""What cogs and controls call: do one thing, and show the result."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar
from weakref import WeakValueDictionary

import discord

from bot.journal.entries import Card
from bot.play import actions, finding
from bot.play.actions import Kit, Played
from bot.play.delivered import Receipts, record_delivery
from bot.play.finding import Caller, Locator, NoCampaignHere
from bot.rules.engine.turn import Action
from bot.rules.state.values import RuleError
from bot.store import games
from bot.store.database import Database, Db
from bot.ui import embeds, errors, screens
from bot.ui.components import messages
from bot.ui.components.addresses import Screen
from bot.ui.components.messages import Message
from bot.ui.pinned import link_to
from bot.ui.responder import Responder
from bot.ui.sync.background_edits import BackgroundEdits
from bot.ui.sync.thread_sync import ThreadSync

T = TypeVar("T")
Work = Callable[[Db, Caller], T]


class Controller:
    def __init__(self, client: discord.Client, database: Database, kit: Kit) -> None:
        self.client, self.database, self.kit, self.rulebook = client, database, kit, kit.rulebook
        self.background_edits = BackgroundEdits(client, database, kit.rulebook, self.turn_of)
        self.exporting: set[int] = set()  # players whose file is being made
        self.file_makers = asyncio.Semaphore(2)  # how many files are made at once
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def turn_of(self, user_id: int) -> asyncio.Lock:
        """A player's actions are shown one after another, so that edits never cross."""
        return self._turns.setdefault(user_id, asyncio.Lock())

    async def read(self, responder: Responder, work: Work[T]) -> T:
        return await self.database.read(lambda db: work(db, responder.caller))

    async def write(self, responder: Responder, work: Work[T]) -> T:
        return await self.database.write(lambda db: work(db, responder.caller))

    async def play(self, responder: Responder, work: Work[Played], stay: str = "") -> None:
        async with self.turn_of(responder.caller.user_id):
            await self.present(responder, await self.write(responder, work), stay)

    async def act(
        self,
        responder: Responder,
        action: Action,
        locate: Locator = finding.here,
        *,
        unready: bool = False,
    ) -> None:
        """Apply a rule to a saved game. `unready` allows one whose hero is not finished."""

        def work(db: Db, caller: Caller) -> Played:
            record = locate(db, caller)
            return actions.act(
                db, self.kit, record if unready else finding.ready(record), caller, action
            )

        await self.play(responder, work)

    async def act_anywhere(
        self, responder: Responder, action: Action, elsewhere: Action | None = None
    ) -> None:
        await self.act_with(responder, lambda db, caller: action, elsewhere)

    async def act_with(
        self, responder: Responder, find_rule: Work[Action], elsewhere: Action | None = None
    ) -> None:
        """Outside the player's campaign, the rule runs on a blank game and nothing is kept."""

        def in_campaign(db: Db, caller: Caller) -> Played:
            return actions.act(
                db, self.kit, finding.ready(finding.here(db, caller)), caller, find_rule(db, caller)
            )

        def loose(db: Db, caller: Caller) -> tuple[list[Card], bool]:
            cards = actions.act_loose(db, self.kit, caller, elsewhere or find_rule(db, caller))
            return cards, games.in_channel(db, caller.channel_id) is not None

        try:
            await self.play(responder, in_campaign)
        except NoCampaignHere:
            cards, in_a_journal = await self.read(responder, loose)
            for card in cards:
                message = Message(embeds.entry_embeds(card))
                # In someone's journal, a loose roll is kept private so that it is not clutter.
                await (responder.send_private if in_a_journal else responder.announce)(message)

    async def open_menu(
        self, responder: Responder, place: str, locate: Locator = finding.here
    ) -> None:
        record = await self.read(responder, locate)
        await responder.show(messages.message_of(screens.of_menu(self.rulebook, record, place)))

    async def present(
        self, responder: Responder, played: Played, stay: str = "", page: str = ""
    ) -> None:
        """Show what has been saved: cards in the thread, and any next step in private."""
        sync = ThreadSync(self.client, self.rulebook, played)
        await sync.answer(responder)
        screen = self._next_screen(played, "" if sync.posts_new_cards else stay, page)
        told = list(played.told)
        if played.record.status != "hero" and played.record.channel_id is None and played.pending:
            told.append("That is saved, but this story has no thread. Use /campaign relocate.")
        elsewhere = played.record.channel_id not in (None, responder.caller.channel_id)
        if elsewhere and sync.posts_new_cards:
            told.append(
                "That is in your story: "
                f"{link_to(played.record.guild_id, played.record.channel_id)}"
            )
        if not (responder.source or responder.answered or screen or told or sync.posts_new_cards):
            told = [str(note) for note in played.notes] or ["Done."]
        private = (
            messages.message_of(screen, told) if screen else messages.words(told) if told else None
        )

        # A private step belongs under the new cards; with none, it need not wait for the thread.
        if private and not sync.posts_new_cards:
            await responder.show(private)
            private = None
        elif responder.on_panel:
            await responder.dismiss()
        else:
            await responder.acknowledge()
        await self.deliver(sync, played)
        if sync.trouble:
            unseen = [embeds.entry_embeds(entry.body)[0] for entry in sync.unposted[:1]]
            await responder.send_private(
                Message(unseen, content=messages.words([sync.trouble]).content)
            )
        if not responder.answered:
            await responder.dismiss()
        if private:
            await responder.send_private(private)

    async def deliver(self, sync: ThreadSync, played: Played) -> None:
        await sync.deliver()
        if sync.receipts != Receipts():
            try:
                await self.database.write(
                    lambda db: record_delivery(db, played.record, sync.receipts)
                )
            except sqlite3.Error as error:  # the action stands; its card may be posted twice
                errors.log_fault(error)
        if played.pending:
            self.background_edits.schedule(played.record.id)

    async def catch_up(
        self, responder: Responder, locate: Locator, *, quietly: bool = False
    ) -> None:
        """Post whatever an earlier fault left unposted."""
        async with self.turn_of(responder.caller.user_id):
            played = await self.read(
                responder, lambda db, caller: actions.look(db, locate(db, caller))
            )
            sync = ThreadSync(self.client, self.rulebook, played)
            await self.deliver(sync, played)
        if sync.trouble and not quietly:
            await responder.send_private(messages.words([sync.trouble]))

    def _next_screen(self, played: Played, stay: str, page: str) -> Screen | None:
        record, screen = played.record, None
        if task := record.game.task(played.focus):
            screen = screens.of_task(self.rulebook, record, task)
        elif stay or record.status == "hero":
            with suppress(RuleError):  # what the menu was about may be gone
                screen = screens.of_menu(self.rulebook, record, stay or "sheet")
        return screen and Screen(screen.question, screen.address, page)
