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
from bot.play.finding import Locator, NoCampaignHere, Seat
from bot.rules.turn import Action
from bot.rules.values import RuleError
from bot.store import games
from bot.store.database import Database, Db
from bot.ui import controls, embeds, errors, screens
from bot.ui.controls import Message, Screen
from bot.ui.delivery import Courier
from bot.ui.pinned import link_to
from bot.ui.tidying import Tidier
from bot.ui.visit import Visit

T = TypeVar("T")
Work = Callable[[Db, Seat], T]


class Desk:
    def __init__(self, client: discord.Client, database: Database, kit: Kit) -> None:
        self.client, self.database, self.kit, self.book = client, database, kit, kit.book
        self.tidier = Tidier(client, database, kit.book, self.turn_of)
        self.exporting: set[int] = set()  # players whose file is being made
        self.file_makers = asyncio.Semaphore(2)  # how many files are made at once
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def turn_of(self, user_id: int) -> asyncio.Lock:
        """A player's actions are shown one after another, so that edits never cross."""
        return self._turns.setdefault(user_id, asyncio.Lock())

    async def read(self, visit: Visit, work: Work[T]) -> T:
        return await self.database.read(lambda db: work(db, visit.seat))

    async def write(self, visit: Visit, work: Work[T]) -> T:
        return await self.database.write(lambda db: work(db, visit.seat))

    async def play(self, visit: Visit, work: Work[Played], stay: str = "") -> None:
        async with self.turn_of(visit.seat.user_id):
            await self.present(visit, await self.write(visit, work), stay)

    async def act(
        self, visit: Visit, action: Action, locate: Locator = finding.here, *, unready: bool = False
    ) -> None:
        """Apply a rule to a saved game. `unready` allows one whose hero is not finished."""

        def work(db: Db, seat: Seat) -> Played:
            record = locate(db, seat)
            return actions.act(
                db, self.kit, record if unready else finding.ready(record), seat, action
            )

        await self.play(visit, work)

    async def act_anywhere(
        self, visit: Visit, action: Action, elsewhere: Action | None = None
    ) -> None:
        await self.act_with(visit, lambda db, seat: action, elsewhere)

    async def act_with(
        self, visit: Visit, find_rule: Work[Action], elsewhere: Action | None = None
    ) -> None:
        """Outside the player's campaign, the rule runs on a blank game and nothing is kept."""

        def in_campaign(db: Db, seat: Seat) -> Played:
            return actions.act(
                db, self.kit, finding.ready(finding.here(db, seat)), seat, find_rule(db, seat)
            )

        def loose(db: Db, seat: Seat) -> tuple[list[Card], bool]:
            cards = actions.act_loose(db, self.kit, seat, elsewhere or find_rule(db, seat))
            return cards, games.in_channel(db, seat.channel_id) is not None

        try:
            await self.play(visit, in_campaign)
        except NoCampaignHere:
            cards, in_a_journal = await self.read(visit, loose)
            for card in cards:
                message = Message(embeds.entry_embeds(card))
                # In someone's journal, a loose roll is kept private so that it is not clutter.
                await (visit.whisper if in_a_journal else visit.announce)(message)

    async def open_menu(self, visit: Visit, place: str, locate: Locator = finding.here) -> None:
        record = await self.read(visit, locate)
        await visit.show(controls.message_of(screens.of_menu(self.book, record, place)))

    async def present(self, visit: Visit, played: Played, stay: str = "", page: str = "") -> None:
        """Show what has been saved: cards in the thread, and any next step in private."""
        courier = Courier(self.client, self.book, played)
        await courier.answer(visit)
        screen = self._next_screen(played, "" if courier.turns_the_page else stay, page)
        told = list(played.told)
        if played.record.status != "hero" and played.record.channel_id is None and played.pending:
            told.append("That is saved, but this story has no thread. Use /campaign relocate.")
        elsewhere = played.record.channel_id not in (None, visit.seat.channel_id)
        if elsewhere and courier.turns_the_page:
            told.append(
                "That is in your story: "
                f"{link_to(played.record.guild_id, played.record.channel_id)}"
            )
        if not (visit.source or visit.answered or screen or told or courier.turns_the_page):
            told = [str(note) for note in played.notes] or ["Done."]
        private = (
            controls.message_of(screen, told) if screen else controls.words(told) if told else None
        )

        # A private step belongs under the new cards; with none, it need not wait for the thread.
        if private and not courier.turns_the_page:
            await visit.show(private)
            private = None
        elif visit.on_panel:
            await visit.dismiss()
        else:
            await visit.acknowledge()
        await self.deliver(courier, played)
        if courier.trouble:
            unseen = [embeds.entry_embeds(entry.body)[0] for entry in courier.unposted[:1]]
            await visit.whisper(Message(unseen, content=controls.words([courier.trouble]).content))
        if not visit.answered:
            await visit.dismiss()
        if private:
            await visit.whisper(private)

    async def deliver(self, courier: Courier, played: Played) -> None:
        await courier.deliver()
        if courier.receipts != Receipts():
            try:
                await self.database.write(
                    lambda db: record_delivery(db, played.record, courier.receipts)
                )
            except sqlite3.Error as error:  # the action stands; its card may be posted twice
                errors.log_fault(error)
        if played.pending:
            self.tidier.touch(played.record.id)

    async def catch_up(self, visit: Visit, locate: Locator, *, quietly: bool = False) -> None:
        """Post whatever an earlier fault left unposted."""
        async with self.turn_of(visit.seat.user_id):
            played = await self.read(visit, lambda db, seat: actions.look(db, locate(db, seat)))
            courier = Courier(self.client, self.book, played)
            await self.deliver(courier, played)
        if courier.trouble and not quietly:
            await visit.whisper(controls.words([courier.trouble]))

    def _next_screen(self, played: Played, stay: str, page: str) -> Screen | None:
        record, screen = played.record, None
        if task := record.game.task(played.focus):
            screen = screens.of_task(self.book, record, task)
        elif stay or record.status == "hero":
            with suppress(RuleError):  # what the menu was about may be gone
                screen = screens.of_menu(self.book, record, stay or "sheet")
        return screen and Screen(screen.question, screen.address, page)
