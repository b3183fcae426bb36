"""The thread as a journal: listening to it, /write, /recall and the message commands."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.journal.entries import PROSE_LIMIT
from bot.play import campaigns, finding
from bot.ui import autocomplete, listening
from bot.ui.panels import writing
from bot.ui.visit import Visit
from cogs.base import DeskCog, Lookup, visited


class Journal(DeskCog):
    def message_commands(self) -> list[app_commands.ContextMenu]:
        return [
            app_commands.ContextMenu(name="Add to journal", callback=self.add_to_journal),
            app_commands.ContextMenu(name="Add to callbacks", callback=self.add_to_callbacks),
        ]

    @visited
    async def add_to_journal(self, visit: Visit, message: discord.Message) -> None:
        await writing.add_to_journal(self.desk, visit, message)

    @visited
    async def add_to_callbacks(self, visit: Visit, message: discord.Message) -> None:
        await writing.open_callback(self.desk, visit, message)

    @app_commands.command(description="Add a passage to your journal. Bare, it opens a form.")
    @app_commands.describe(text="What happens")
    @visited
    async def write(self, visit: Visit, text: app_commands.Range[str, 1, PROSE_LIMIT] = "") -> None:
        await (
            writing.write(self.desk, visit, text) if text else writing.open_form(self.desk, visit)
        )

    @app_commands.command(description="Find passages and rolls in your story.")
    @app_commands.describe(
        text="Words to look for", campaign="Which campaign, if not this thread's"
    )
    @app_commands.autocomplete(campaign=autocomplete.campaigns)
    @visited
    async def recall(self, visit: Visit, text: Lookup = "", campaign: Lookup = "") -> None:
        await writing.recall(self.desk, visit, text, finding.campaign(campaign))

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        await listening.hear(self.desk, message)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        await listening.hear(self.desk, event.message)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await listening.forget(self.desk, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await listening.forget(self.desk, event.message_ids)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.desk.database.write(lambda db: campaigns.detach(db, event.thread_id))

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        await listening.catch_up(self.desk, shard_id)
