"""/campaign and /undo."""

from discord import app_commands

from bot.play import actions, campaigns, finding
from bot.play.campaigns import TITLE_LIMIT, Wish
from bot.ui import autocomplete, panels, venues
from bot.ui.panels import starting
from bot.ui.visit import Visit
from cogs.base import SCENARIOS, STRUCTURES, DeskCog, Lookup, visited

Title = app_commands.Range[str, 1, TITLE_LIMIT]
WHICH = "Which campaign, if not this thread's"


class Campaign(DeskCog):
    campaign = app_commands.Group(name="campaign", description="Begin, keep and end your stories.")

    @campaign.command(description="Open a thread and begin a story.")
    @app_commands.describe(
        title="What it is called",
        scenario="Its world",
        structure="Its shape; free play unless you say",
        hero="One of your heroes, instead of a new one",
        private="Use a private thread",
        surprise="Roll the hero and the opening, and ask nothing",
    )
    @app_commands.choices(scenario=SCENARIOS, structure=STRUCTURES)
    @app_commands.autocomplete(hero=autocomplete.heroes)
    @visited
    async def start(
        self,
        visit: Visit,
        title: Title = "",
        scenario: str = "",
        structure: str = "",
        hero: Lookup = "",
        private: bool = False,
        surprise: bool = False,
    ) -> None:
        wish = Wish(actions.new_id(), title, scenario, structure, hero, private, surprise)
        if title or scenario or structure or hero or surprise:
            await starting.start(self.desk, visit, wish)
        else:
            await venues.choose(self.desk, visit, private=private)  # refuse before offering
            await panels.show(self.desk, visit, starting.start_place(private=private), wish.game_id)

    @campaign.command(name="list", description="Your campaigns, and where each stands.")
    @visited
    async def list_campaigns(self, visit: Visit) -> None:
        await panels.show(self.desk, visit, "campaigns")

    @campaign.command(description="Bring a story to a close. It offers an epilogue first.")
    @app_commands.describe(campaign=WHICH)
    @app_commands.autocomplete(campaign=autocomplete.campaigns)
    @visited
    async def end(self, visit: Visit, campaign: Lookup = "") -> None:
        await panels.show_for(self.desk, visit, "end", finding.campaign(campaign))

    @campaign.command(description="Carry on with a story that had ended.")
    @app_commands.describe(campaign=WHICH)
    @app_commands.autocomplete(campaign=autocomplete.campaigns)
    @visited
    async def reopen(self, visit: Visit, campaign: Lookup = "") -> None:
        locate = finding.campaign(campaign)
        await self.desk.play(
            visit,
            lambda db, seat: campaigns.reopen(db, self.desk.kit, seat, locate(db, seat)),
        )

    @app_commands.command(description="Take back your last action. Your writing is never touched.")
    @visited
    async def undo(self, visit: Visit) -> None:
        await self.desk.play(visit, lambda db, seat: actions.undo(db, finding.here(db, seat), seat))
