"""/campaign and /undo."""

from discord import Attachment, Interaction, User, app_commands

from bot.play import locators
from bot.play.actions import undo
from bot.play.actions.played import new_id
from bot.play.books.export import Format
from bot.play.campaigns import reopen
from bot.play.campaigns.start import StartOptions
from bot.play.campaigns.titles import TITLE_LIMIT
from bot.play.players.join import invited_to
from bot.rules.engine.reports.facts import Edition
from bot.rules.state.values import RuleError
from bot.ui import autocomplete, routes
from bot.ui.adoptions import previews, sources
from bot.ui.backups import imports
from bot.ui.books import details, export
from bot.ui.campaigns import relocate, sequels
from bot.ui.campaigns.start import start_or_offer
from bot.ui.controller import Controller
from bot.ui.players import join, leave, remove
from bot.ui.responder import Responder
from cogs.base import (
    BaseCog,
    Lookup,
    Name,
    anywhere,
    scenario_choices,
    structure_choices,
    with_responder,
)

Title = app_commands.Range[str, 1, TITLE_LIMIT]
WHICH = "Which campaign, if not this thread's"


async def _places(interaction: Interaction, typed: str) -> autocomplete.Choices:
    return autocomplete.choices(sources.suggestions(interaction), typed)


class Campaign(BaseCog):
    campaign = anywhere(
        app_commands.Group(name="campaign", description="Begin, keep and end your stories.")
    )

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        rulebook = controller.rulebook  # it says which games this bot has
        app_commands.choices(
            scenario=scenario_choices(rulebook), structure=structure_choices(rulebook)
        )(self.start)

    @campaign.command(description="Open a thread and begin a story.")
    @app_commands.describe(
        title="What it is called",
        scenario="Its world",
        structure="Its shape; free play unless you say",
        hero="One of your heroes, instead of a new one",
        private="Use a private thread. A private story's sequel does unless you say",
        surprise="Roll the hero and the opening, and ask nothing",
        game="A game from /game list. Any other gets a journal with dice, tables and an Oracle",
        sequel="An ended campaign to carry on from, with its hero",
        pack="A scenario from this server's library",
    )
    @app_commands.autocomplete(
        hero=autocomplete.heroes,
        sequel=autocomplete.ended_campaigns,
        pack=autocomplete.beginnings,
        game=autocomplete.games,
    )
    @with_responder
    async def start(
        self,
        responder: Responder,
        title: Title = "",
        scenario: str = "",
        structure: str = "",
        hero: Lookup = "",
        private: bool | None = None,
        surprise: bool = False,
        game: Name = "",
        sequel: Lookup = "",
        pack: Lookup = "",
    ) -> None:
        options = StartOptions(
            new_id(), title, scenario, structure, hero, private, surprise, game, pack=pack
        )
        if sequel:
            await sequels.offer(self.controller, responder, locators.campaign(sequel), options)
        else:
            await start_or_offer(self.controller, responder, options)

    @campaign.command(
        name="book", description="Set your book's title, byline, blurb, cover and chapter names."
    )
    @app_commands.describe(cover="A picture for the cover", campaign=WHICH)
    @app_commands.autocomplete(campaign=autocomplete.campaigns)
    @with_responder
    async def set_up_book(
        self, responder: Responder, cover: Attachment | None = None, campaign: Lookup = ""
    ) -> None:
        await details.show(self.controller, responder, locators.campaign(campaign), cover)

    @campaign.command(name="list", description="Your campaigns, and where each stands.")
    @with_responder
    async def list_campaigns(self, responder: Responder) -> None:
        await routes.show(self.controller, responder, "campaigns")

    @campaign.command(description="Bring a story to a close. It offers an epilogue first.")
    @app_commands.describe(campaign=WHICH)
    @app_commands.autocomplete(campaign=autocomplete.campaigns)
    @with_responder
    async def end(self, responder: Responder, campaign: Lookup = "") -> None:
        await routes.show_for(self.controller, responder, "end", locators.campaign(campaign))

    @campaign.command(description="Carry on with a story that had ended.")
    @app_commands.describe(campaign=WHICH)
    @app_commands.autocomplete(campaign=autocomplete.campaigns)
    @with_responder
    async def reopen(self, responder: Responder, campaign: Lookup = "") -> None:
        await self.controller.change(
            responder,
            locators.campaign(campaign),
            lambda db, record, caller: reopen.reopen(db, self.controller.kit, caller, record),
        )

    @campaign.command(
        description="Rename a story, or turn prose capture or mature entries on or off."
    )
    @app_commands.describe(campaign=WHICH)
    @app_commands.autocomplete(campaign=autocomplete.campaigns)
    @with_responder
    async def settings(self, responder: Responder, campaign: Lookup = "") -> None:
        await routes.show_for(self.controller, responder, "settings", locators.campaign(campaign))

    @campaign.command(
        description="Bring a campaign to this thread, or to a new one in this channel."
    )
    @app_commands.describe(
        campaign="Which campaign", private="A private story stays private unless you say"
    )
    @app_commands.autocomplete(campaign=autocomplete.campaigns)
    @with_responder
    async def relocate(
        self, responder: Responder, campaign: Lookup = "", private: bool | None = None
    ) -> None:
        await relocate.relocate(self.controller, responder, campaign, private=private)

    @campaign.command(description="Delete a campaign. It asks first, and offers a backup.")
    @app_commands.describe(campaign=WHICH)
    @app_commands.autocomplete(campaign=autocomplete.campaigns)
    @with_responder
    async def delete(self, responder: Responder, campaign: Lookup = "") -> None:
        await routes.show_for(self.controller, responder, "discard", locators.campaign(campaign))

    @campaign.command(
        description="Get your story as a book, in any of eight formats, or as a backup."
    )
    @app_commands.rename(kind="format")
    @app_commands.describe(
        kind="html is the book, and the default",
        rolls="notes has the game at the back, brief in the text; full is the log. It is kept",
        campaign=WHICH,
        series="Bind this story and its sequels as one",
        authors="In a shared story, mark who wrote what",
    )
    @app_commands.autocomplete(campaign=autocomplete.every_story)
    @with_responder
    async def export(
        self,
        responder: Responder,
        kind: Format = "html",
        rolls: Edition | None = None,
        campaign: Lookup = "",
        series: bool = False,
        authors: bool | None = None,
    ) -> None:
        await export.export(
            self.controller, responder, locators.to_export(campaign), kind, rolls, series, authors
        )

    @campaign.command(
        name="import", description="Bring in a backup, a manuscript, or what you wrote in a thread."
    )
    @app_commands.describe(
        file="A backup from /campaign export, or a manuscript",
        private="A private story stays private unless you say",
        source="A channel, thread or forum post with your messages: its name, or a link",
    )
    @app_commands.autocomplete(source=_places)
    @with_responder
    async def import_backup(
        self,
        responder: Responder,
        file: Attachment | None = None,
        private: bool | None = None,
        source: Lookup = "",
    ) -> None:
        if file and source:
            raise RuleError("Give a file or a source, and then use this again for the other.")
        if file:
            await imports.import_backup(self.controller, responder, file, private=private)
        elif source:
            await previews.from_the_command(self.controller, responder, source, private=private)
        else:
            await previews.list_or_explain(self.controller, responder)

    @campaign.command(description="Post your book to this server's showcase, or take it back.")
    @app_commands.describe(campaign=WHICH)
    @app_commands.autocomplete(campaign=autocomplete.every_story)
    @with_responder
    async def publish(self, responder: Responder, campaign: Lookup = "") -> None:
        await routes.show_for(self.controller, responder, "publish", locators.written_in(campaign))

    @campaign.command(description="Invite a member to play and write this story with you.")
    @app_commands.describe(member="Who")
    @with_responder
    async def invite(self, responder: Responder, member: User) -> None:
        await join.invite(self.controller, responder, member)

    @campaign.command(description="Take a player's seat, or their invitation, away.")
    @app_commands.describe(member="Who")
    @with_responder
    async def remove(self, responder: Responder, member: User) -> None:
        await remove.remove(self.controller, responder, locators.campaign_here, member.id)

    @campaign.command(description="Take your seat in a story that you are invited to.")
    @app_commands.describe(
        hero="One of your heroes, instead of a new one", surprise="Roll the hero, and ask nothing"
    )
    @app_commands.autocomplete(hero=autocomplete.free_heroes)
    @with_responder
    async def join(self, responder: Responder, hero: Lookup = "", surprise: bool = False) -> None:
        await join.take_seat(self.controller, responder, invited_to(), hero, surprise=surprise)

    @campaign.command(description="Leave a shared story with your hero. It asks first.")
    @app_commands.describe(hero="Take out only this hero of your party", campaign=WHICH)
    @app_commands.autocomplete(hero=autocomplete.heroes_here, campaign=autocomplete.every_story)
    @with_responder
    async def leave(self, responder: Responder, hero: Lookup = "", campaign: Lookup = "") -> None:
        await leave.ask_to_leave(self.controller, responder, locators.written_in(campaign), hero)

    @app_commands.command(description="Take back your last action. Your writing is never touched.")
    @with_responder
    async def undo(self, responder: Responder) -> None:
        await self.controller.change(
            responder,
            undo.last_acted_on,
            lambda db, record, caller: undo.undo(db, self.controller.kit, record, caller),
        )
