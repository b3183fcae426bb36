"""/actor, /callback and /stuck: what the story has to draw on."""

from discord import app_commands

from bot.rules import callbacks, cast, stuck
from bot.rules.offers import bound
from bot.ui import autocomplete
from bot.ui.visit import Visit
from cogs.base import DeskCog, Lookup, Name, Sentence, visited


class Cast(DeskCog):
    actor = app_commands.Group(name="actor", description="The people of your story.")
    callback = app_commands.Group(name="callback", description="Things that may come back later.")

    @actor.command(description="Roll a person, with quirks, feelings and motives.")
    @app_commands.describe(name="Their name; rolled unless you say")
    @visited
    async def new(self, visit: Visit, name: Name = "") -> None:
        await self.desk.act_anywhere(visit, bound(cast.meet, name))

    @actor.command(name="list", description="See, edit and remove the cast.")
    @visited
    async def list_cast(self, visit: Visit) -> None:
        await self.desk.open_menu(visit, "cast")

    @callback.command(description="Add something to the Plot Callback List.")
    @app_commands.describe(text="A person, event or twist", replace="An entry to take the place of")
    @app_commands.autocomplete(
        replace=autocomplete.from_game(
            lambda book, game: (c.text for c in game.running_story.callbacks)
        )
    )
    @visited
    async def add(self, visit: Visit, text: Sentence, replace: Lookup = "") -> None:
        await self.desk.act(visit, bound(callbacks.add, text, replace))

    @callback.command(name="list", description="See, roll on and prune the Plot Callback List.")
    @visited
    async def list_callbacks(self, visit: Visit) -> None:
        await self.desk.open_menu(visit, "callbacks")

    @app_commands.command(description="A private prompt, made from your own story.")
    @visited
    async def stuck(self, visit: Visit) -> None:
        await self.desk.act(visit, stuck.prompt)
