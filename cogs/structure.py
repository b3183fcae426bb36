"""/scene and /story."""

from typing import Literal

from discord import Interaction, app_commands

from bot.play import finding
from bot.rules.offers import bound
from bot.rules.structures import scenes
from bot.ui import autocomplete, panels
from bot.ui.visit import Visit
from cogs.base import DeskCog, Lookup, Name


class Structure(DeskCog):
    @app_commands.command(description="End this scene and frame the next.")
    @app_commands.describe(
        then="Move on (the default), stay in this part of the story, or take an Interlude",
        title="A title for the new scene",
    )
    async def scene(
        self,
        interaction: Interaction,
        then: Literal["advance", "stay", "interlude"] = "advance",
        title: Name = "",
    ) -> None:
        await self.desk.act(Visit.of(interaction), bound(scenes.next_scene, then, title))

    @app_commands.command(description="Where your story stands, and what is next.")
    @app_commands.describe(campaign="Which campaign, if not this thread's")
    @app_commands.autocomplete(campaign=autocomplete.campaigns)
    async def story(self, interaction: Interaction, campaign: Lookup = "") -> None:
        visit, locate = Visit.of(interaction), finding.campaign(campaign, latest=True)
        await panels.show_for(self.desk, visit, "story", locate)
        await self.desk.catch_up(visit, locate)
