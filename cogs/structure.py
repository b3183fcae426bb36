"""/scene and /story."""

from typing import Literal

from discord import app_commands

from bot.play import finding
from bot.rules.offers import bound
from bot.rules.structures import scenes
from bot.ui import autocomplete, panels
from bot.ui.visit import Visit
from cogs.base import DeskCog, Lookup, Name, visited


class Structure(DeskCog):
    @app_commands.command(description="End this scene and frame the next.")
    @app_commands.describe(
        then="Move on (the default), stay in this part of the story, or take an Interlude",
        title="A title for the new scene",
    )
    @visited
    async def scene(
        self,
        visit: Visit,
        then: Literal["advance", "stay", "interlude"] = "advance",
        title: Name = "",
    ) -> None:
        await self.desk.act(visit, bound(scenes.next_scene, then, title))

    @app_commands.command(description="Where your story stands, and what is next.")
    @app_commands.describe(campaign="Which campaign, if not this thread's")
    @app_commands.autocomplete(campaign=autocomplete.campaigns)
    @visited
    async def story(self, visit: Visit, campaign: Lookup = "") -> None:
        locate = finding.campaign(campaign, latest=True)
        await panels.show_for(self.desk, visit, "story", locate)
        await self.desk.catch_up(visit, locate)
