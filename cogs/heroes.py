"""/hero: the heroes that a player keeps."""

from discord import app_commands

from bot.play import finding, heroes
from bot.ui import autocomplete, panels
from bot.ui.visit import Visit
from cogs.base import SCENARIOS, DeskCog, Lookup, Name, visited


class Heroes(DeskCog):
    hero = app_commands.Group(name="hero", description="Make and keep heroes.")

    @hero.command(description="Make a hero. Each step can be picked, typed or rolled.")
    @app_commands.describe(scenario="Whose options come first", name="The hero's name")
    @app_commands.choices(scenario=SCENARIOS)
    @visited
    async def new(self, visit: Visit, scenario: str = "general", name: Name = "") -> None:
        await self.desk.play(
            visit,
            lambda db, seat: heroes.create(db, self.desk.kit, seat, scenario, name),
        )

    @hero.command(name="list", description="Your heroes, and where each is.")
    @visited
    async def list_heroes(self, visit: Visit) -> None:
        await panels.show(self.desk, visit, "heroes")

    @hero.command(description="Correct anything on a sheet, at no price.")
    @app_commands.describe(hero="Which hero, if not this thread's")
    @app_commands.autocomplete(hero=autocomplete.heroes)
    @visited
    async def edit(self, visit: Visit, hero: Lookup = "") -> None:
        await self.desk.open_menu(visit, "edit", finding.hero(hero))

    @hero.command(description="Make a double of a hero, free for another story.")
    @app_commands.describe(hero="Which hero, if not this thread's")
    @app_commands.autocomplete(hero=autocomplete.heroes)
    @visited
    async def copy(self, visit: Visit, hero: Lookup = "") -> None:
        await self.desk.play(
            visit,
            lambda db, seat: heroes.copy(db, seat, finding.hero(hero)(db, seat)),
        )

    @hero.command(description="Delete a hero who is not in a story. It asks first.")
    @app_commands.describe(hero="Which hero")
    @app_commands.autocomplete(hero=autocomplete.heroes)
    @visited
    async def delete(self, visit: Visit, hero: Lookup = "") -> None:
        await panels.show_for(self.desk, visit, "unmake", finding.hero(hero))
