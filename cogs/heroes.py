"""/hero: the heroes that a player keeps."""

from discord import Interaction, app_commands

from bot.play import finding, heroes
from bot.ui import autocomplete, panels
from bot.ui.visit import Visit
from cogs.base import SCENARIOS, DeskCog, Lookup, Name


class Heroes(DeskCog):
    hero = app_commands.Group(name="hero", description="Make and keep heroes.")

    @hero.command(description="Make a hero. Each step can be picked, typed or rolled.")
    @app_commands.describe(scenario="Whose options come first", name="The hero's name")
    @app_commands.choices(scenario=SCENARIOS)
    async def new(
        self, interaction: Interaction, scenario: str = "general", name: Name = ""
    ) -> None:
        await self.desk.play(
            Visit.of(interaction),
            lambda db, seat: heroes.create(db, self.desk.kit, seat, scenario, name),
        )

    @hero.command(name="list", description="Your heroes, and where each is.")
    async def list_heroes(self, interaction: Interaction) -> None:
        await panels.show(self.desk, Visit.of(interaction), "heroes")

    @hero.command(description="Correct anything on a sheet, at no price.")
    @app_commands.describe(hero="Which hero, if not this thread's")
    @app_commands.autocomplete(hero=autocomplete.heroes)
    async def edit(self, interaction: Interaction, hero: Lookup = "") -> None:
        await self.desk.open_menu(Visit.of(interaction), "edit", finding.hero(hero))

    @hero.command(description="Make a double of a hero, free for another story.")
    @app_commands.describe(hero="Which hero, if not this thread's")
    @app_commands.autocomplete(hero=autocomplete.heroes)
    async def copy(self, interaction: Interaction, hero: Lookup = "") -> None:
        await self.desk.play(
            Visit.of(interaction),
            lambda db, seat: heroes.copy(db, seat, finding.hero(hero)(db, seat)),
        )

    @hero.command(description="Delete a hero who is not in a story. It asks first.")
    @app_commands.describe(hero="Which hero")
    @app_commands.autocomplete(hero=autocomplete.heroes)
    async def delete(self, interaction: Interaction, hero: Lookup = "") -> None:
        await panels.show_for(self.desk, Visit.of(interaction), "unmake", finding.hero(hero))
