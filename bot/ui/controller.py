"""What cogs and controls call: do one thing, and show the result."""

import asyncio
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

import discord

from bot.journal.entries import Card
from bot.play import actions, finding, game_packs, journals
from bot.play.delivered import Receipts, record_delivery
from bot.play.finding import Caller, Locator, NoCampaignHere
from bot.play.played import Kit, Played
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Action
from bot.rules.state.tasks import Build
from bot.rules.state.values import RuleError
from bot.store.database import Database, Db
from bot.store.errors import StoreError
from bot.store.records import Record
from bot.ui import errors, presenting, screens
from bot.ui.components import messages
from bot.ui.responder import Responder
from bot.ui.sync.background_edits import BackgroundEdits
from bot.ui.sync.proxies import Recent
from bot.ui.sync.thread_sync import ThreadSync

T = TypeVar("T")
Work = Callable[[Db, Caller], T]
Change = Callable[[Db, Record, Caller], Played]


class Controller:
    def __init__(
        self, client: discord.Client, database: Database, kit: Kit, picture_quota: int | None = None
    ) -> None:
        self.client, self.database, self.kit, self.rulebook = client, database, kit, kit.rulebook
        self.background_edits = BackgroundEdits(client, database, kit.rulebook, self.lock_of)
        self.exporting: set[int] = set()  # players whose file is being made
        self.file_makers = asyncio.Semaphore(2)  # how many files are made at once
        self.picture_quota = picture_quota
        self.decoders = asyncio.Semaphore(2)  # how many pictures are in memory at once
        self.recent: dict[int, Recent] = {}  # by thread
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def lock_of(self, game_id: str) -> asyncio.Lock:
        """A campaign's actions are saved and shown one at a time, so that edits never cross."""
        return self._locks.setdefault(game_id, asyncio.Lock())

    async def read(self, responder: Responder, work: Work[T]) -> T:
        return await self.database.read(lambda db: work(db, responder.caller))

    async def write(self, responder: Responder, work: Work[T]) -> T:
        return await self.database.write(lambda db: work(db, responder.caller))

    async def change(self, responder: Responder, locate: Locator, change: Change) -> None:
        """Find a game, wait for its earlier actions, then change it and show the result."""
        game_id = (await self.read(responder, locate)).id

        def work(db: Db, caller: Caller) -> Played:
            record = locate(db, caller)
            if record.id != game_id:
                raise RuleError("Another story took this one's place just now. Try again.")
            return change(db, record, caller)

        async with self.lock_of(game_id):
            await self.present(responder, await self.write(responder, work))

    async def create(self, responder: Responder, work: Work[Played]) -> None:
        """Save and show a new hero, which no other action can be waiting on."""
        await self.present(responder, await self.write(responder, work))

    async def act(
        self,
        responder: Responder,
        action: Action,
        locate: Locator = finding.here,
        *,
        unready: bool = False,
    ) -> None:
        """Apply a rule to a saved game. `unready` allows one whose hero is not finished."""

        def change(db: Db, record: Record, caller: Caller) -> Played:
            return actions.act(
                db, self.kit, record if unready else finding.ready(record), caller, action
            )

        await self.change(responder, locate, change)

    async def act_on(
        self,
        responder: Responder,
        find_rule: Callable[[Db, Record, Caller], Action],
        locate: Locator = finding.here,
    ) -> None:
        """Apply a rule that needs something from the database."""

        def change(db: Db, record: Record, caller: Caller) -> Played:
            action = find_rule(db, finding.ready(record), caller)
            return actions.act(db, self.kit, record, caller, action)

        await self.change(responder, locate, change)

    async def act_anywhere(
        self, responder: Responder, action: Action, elsewhere: Action | None = None
    ) -> None:
        await self.act_with(responder, lambda db, caller: action, elsewhere)

    async def act_with(
        self, responder: Responder, find_rule: Work[Action], elsewhere: Action | None = None
    ) -> None:
        """Outside the player's campaign, the rule runs on a blank game and nothing is kept."""

        def loose(db: Db, caller: Caller) -> tuple[list[Card], bool]:
            cards = actions.act_loose(db, self.kit, caller, elsewhere or find_rule(db, caller))
            return cards, journals.is_a_journal(db, caller.channel_id)

        try:
            await self.act_on(responder, lambda db, record, caller: find_rule(db, caller))
        except NoCampaignHere:
            cards, in_a_journal = await self.read(responder, loose)
            await presenting.show_loose(responder, cards, privately=in_a_journal)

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
        private = presenting.private_answer(self.rulebook, responder, played, sync, stay, page)
        # A private step belongs under the new cards; with none, it need not wait for the thread.
        before, after = (None, private) if sync.posts_new_cards else (private, None)
        await presenting.answer_for_now(responder, before)
        await self.deliver(sync, played)
        await presenting.finish(responder, sync, after)

    async def deliver(self, sync: ThreadSync, played: Played) -> None:
        await sync.deliver()
        if sync.receipts != Receipts():
            try:
                await self.database.write(
                    lambda db: record_delivery(db, played.record, sync.receipts)
                )
            except StoreError as error:  # the action stands; its card may be posted twice
                errors.log_fault(error)
        record = played.record
        if (
            played.pending
            or played.retitled
            or played.unshown
            or record.players
            or record.game.first(Build)
        ):
            self.background_edits.schedule(
                record.id, rename=played.retitled, retag=played.ended_or_reopened
            )

    async def catch_up(
        self, responder: Responder, locate: Locator, *, quietly: bool = False
    ) -> None:
        """Post whatever an earlier fault left unposted."""
        trouble = await self.update_thread((await self.read(responder, locate)).id)
        if trouble and not quietly:
            await responder.send_private(messages.words([trouble]))

    async def update_thread(self, game_id: str) -> str:
        """Returns what went wrong, if anything did."""
        async with self.lock_of(game_id):
            played = await self.database.read(lambda db: journals.unshown(db, game_id))
            if played is None:
                return ""
            sync = ThreadSync(self.client, self.rulebook, played)
            await self.deliver(sync, played)
        return sync.trouble

    def rulebook_of(self, record: Record) -> Rulebook:
        return game_packs.rulebook_of(self.rulebook, record)
