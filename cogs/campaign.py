"""/campaign and /undo."""

from discord import Attachment, app_commands

from bot.journal.manuscript import Rolls
from bot.play import actions, campaigns, finding
from bot.play.actions import TITLE_LIMIT
from bot.play.campaigns import Wish
from bot.play.exporting import Format
from bot.ui import autocomplete, panels, venues
from bot.ui.panels import keeping, starting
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

    @campaign.command(
        description="Rename a story, or turn prose capture or mature entries on or off."
    )
    @app_commands.describe(campaign=WHICH)
    @app_commands.autocomplete(campaign=autocomplete.campaigns)
    @visited
    async def settings(self, visit: Visit, campaign: Lookup = "") -> None:
        await panels.show_for(self.desk, visit, "settings", finding.campaign(campaign))

    @campaign.command(
        description="Bring a campaign to this thread, or to a new one in this channel."
    )
    @app_commands.describe(
        campaign="Which campaign", private="A private story stays private unless you say"
    )
    @app_commands.autocomplete(campaign=autocomplete.campaigns)
    @visited
    async def relocate(
        self, visit: Visit, campaign: Lookup = "", private: bool | None = None
    ) -> None:
        await keeping.relocate(self.desk, visit, campaign, private=private)

    @campaign.command(description="Delete a campaign. It asks first, and offers a backup.")
    @app_commands.describe(campaign=WHICH)
    @app_commands.autocomplete(campaign=autocomplete.campaigns)
    @visited
    async def delete(self, visit: Visit, campaign: Lookup = "") -> None:
        await panels.show_for(self.desk, visit, "discard", finding.campaign(campaign))

    @campaign.command(description="Get your story as a book, as Markdown, or as a backup.")
    @app_commands.rename(kind="format")
    @app_commands.describe(
        kind="html is the book, and the default",
        rolls="How much of the game to show; brief is one line for each roll",
        campaign=WHICH,
    )
    @app_commands.autocomplete(campaign=autocomplete.campaigns)
    @visited
    async def export(
        self, visit: Visit, kind: Format = "html", rolls: Rolls = "brief", campaign: Lookup = ""
    ) -> None:
        await keeping.export(self.desk, visit, finding.campaign(campaign), kind, rolls)

    @campaign.command(name="import", description="Turn a backup into a new campaign of yours.")
    @app_commands.describe(file="A backup from /campaign export", private="Use a private thread")
    @visited
    async def import_backup(self, visit: Visit, file: Attachment, private: bool = False) -> None:
        await keeping.import_backup(self.desk, visit, file, private=private)

    @app_commands.command(description="Take back your last action. Your writing is never touched.")
    @visited
    async def undo(self, visit: Visit) -> None:
        await self.desk.play(visit, lambda db, seat: actions.undo(db, finding.here(db, seat), seat))
