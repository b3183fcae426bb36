"""The Discord client, which opens the database, loads the cogs and shuts down cleanly."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.config import PORTAL, Config
from bot.content.random_dice import RandomDice
from bot.content.rulebook.loader import rulebook_with
from bot.play.actions.played import Kit
from bot.play.admin import cleanup, replay, upkeep
from bot.play.journal import lookups, waste_bin
from bot.rules.engine.dice.source import Dice
from bot.rules.engine.system import GameSystem
from bot.store.database import Database
from bot.ui import clock, errors, router
from bot.ui.campaigns import permissions
from bot.ui.components import messages, presses
from bot.ui.controller import Controller
from bot.ui.responder import Responder, caller_of
from bot.ui.schedule.runner import Runner
from bot.ui.sync import reconnect
from bot.ui.sync.rate_limits import LimitedConnector
from cogs.journal import Journal
from cogs.registry import COGS

log = logging.getLogger(__name__)
_FINISH_SECONDS = 20
_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Tree(app_commands.CommandTree["StriveBot"]):
    async def interaction_check(self, interaction: discord.Interaction["StriveBot"]) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        return await self.client.admit(Responder.of(interaction))

    async def on_error(
        self, interaction: discord.Interaction["StriveBot"], error: app_commands.AppCommandError
    ) -> None:
        if interaction.type is not discord.InteractionType.autocomplete:
            await errors.report(Responder.of(interaction), error)


class StriveBot(commands.AutoShardedBot):
    def __init__(self, config: Config, dice: Dice, systems: Sequence[GameSystem]) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(
                guilds=True, messages=True, message_content=config.message_content
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_count=1,
        )
        self.config = config
        rulebook = rulebook_with(systems)
        self.controller = Controller(
            self, Database(config.database, systems), Kit(rulebook, dice, config.allowance)
        )
        self.schedule = Runner(self.controller)
        self._in_flight: dict[asyncio.Task[Any], Responder] = {}
        self._listening: set[asyncio.Task[Any]] = set()
        self._sweeping: asyncio.Task[None] | None = None
        self._stopping: asyncio.Task[None] | None = None

    async def login(self, token: str) -> None:
        self.http.connector = LimitedConnector()  # which can be made only on a running loop
        await super().login(token)

    async def setup_hook(self) -> None:
        await self.controller.database.open()
        now = discord.utils.time_snowflake(discord.utils.utcnow())
        await replay.after_a_restore(self.controller.database, self.controller.kit, now)
        self.controller.deliveries.in_doubt |= await self.controller.database.read(
            lookups.with_unposted_cards
        )
        if left := await self.controller.database.read(upkeep.left_unfinished):
            self._sweeping = asyncio.create_task(
                cleanup.after_erasing(self.controller.database, left)
            )
        await waste_bin.expire(self.controller.database, clock.now())
        for cog in COGS:
            await self.add_cog(cog(self.controller), override=True)
        journal = Journal(self.controller)
        await self.add_cog(journal, override=True)
        for command in journal.message_commands():
            self.tree.add_command(command, override=True)
        await self._sync_if_changed()
        log.info(
            "Invite Strive to a server: %s",
            discord.utils.oauth_url(self.application_id or 0, permissions=permissions.INVITE),
        )

    async def on_ready(self) -> None:
        self.schedule.start()

    async def admit(self, responder: Responder) -> bool:
        """Return whether to handle an interaction.

        If so, closing will wait for the running task.
        """
        if self._stopping:
            await responder.send_private(
                messages.words(["I am restarting. Try again in a minute."])
            )
        elif task := asyncio.current_task():
            self._in_flight[task] = responder
            task.add_done_callback(self._let_go)
        return not self._stopping

    def _let_go(self, task: asyncio.Task[Any]) -> None:
        self._in_flight.pop(task).detach()

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        """Pass an event on, and notice an interaction. A listener would cost each one a task."""
        super().dispatch(event_name, *args, **kwargs)
        if event_name == "interaction":
            self._notice(*args)

    def _notice(self, interaction: discord.Interaction) -> None:
        if reconnect.may_be_behind(self.controller, interaction.channel_id or 0):
            self.dispatch("unread_thread_used", caller_of(interaction).channel_id)
        if interaction.type in _PRESSES:
            self._schedule_event(self._route, "on_interaction", interaction)

    async def _route(self, interaction: discord.Interaction) -> None:
        if (press := presses.read_press(interaction)) and await self.admit(
            responder := Responder.of(interaction)
        ):
            try:
                await router.route(self.controller, responder, press)
            except Exception as error:
                await errors.report(responder, error)

    async def on_message(self, message: discord.Message) -> None:
        """Skip discord.py's search for prefix commands, since Strive has none."""

    def _schedule_event(self, *args: Any, **kwargs: Any) -> asyncio.Task[Any]:
        """Run a listener, and remember it, since discord.py lets them outlive the client."""
        task = super()._schedule_event(*args, **kwargs)
        self._listening.add(task)
        task.add_done_callback(self._listening.discard)
        return task

    async def close(self) -> None:
        self._stopping = self._stopping or asyncio.create_task(self._stop())
        await asyncio.shield(self._stopping)  # a listener that closes the bot is itself cancelled

    async def _stop(self) -> None:
        self.controller.retries.stop()
        self.schedule.stop()
        if self._sweeping:
            self._sweeping.cancel()
        with suppress(TimeoutError):
            async with asyncio.timeout(_FINISH_SECONDS):
                await self.schedule.finish()
                if self._in_flight:
                    await asyncio.wait(self._in_flight)
                await self.controller.background_edits.finish()
        try:
            await super().close()
        finally:
            # No cursor has passed what a listener leaves undone, so the next start reads it.
            for task in self._listening:
                task.cancel()
            await asyncio.gather(*self._listening, return_exceptions=True)
            self.controller.held_files.drop_all()
            await self.controller.database.close()

    async def _sync_if_changed(self) -> None:
        tree = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        digest = hashlib.sha256(json.dumps(tree, sort_keys=True).encode()).hexdigest()
        application, database = self.application_id, self.controller.database
        unchanged = (
            await database.read(lambda db: upkeep.commands_digest(db, application)) == digest
        )
        if not (unchanged and await self.tree.fetch_commands()):
            if await self._send_commands():
                await database.write(
                    lambda db: upkeep.save_commands_digest(db, application, digest)
                )
            log.info("Sent %d commands to Discord", len(tree))

    async def _send_commands(self) -> bool:
        """Send the commands to Discord, and return whether it allowed user installs.

        If it did not, they are sent again for servers only.
        """
        try:
            await self.tree.sync()
            return True
        except discord.HTTPException as error:
            if error.status not in (400, 403, 404):
                raise
        for command in self.tree.get_commands():
            if command.allowed_installs and command.allowed_installs.user:
                command.allowed_installs = command.allowed_contexts = None
        await self.tree.sync()
        log.warning(
            "Discord would not take commands for people's own accounts. To allow them: %s, your "
            "application, Installation, User Install. Then restart.",
            PORTAL,
        )
        return False


def create_bot(
    config: Config, dice: Dice | None = None, systems: Sequence[GameSystem] = ()
) -> StriveBot:
    """Build a bot that has not yet connected. `systems` are games to add to the installed ones."""
    return StriveBot(config, dice or RandomDice(), systems)
