"""Calypso's own commands."""

from typing import Literal

from discord import app_commands
from discord.app_commands import Group, Range

from bot.rules.engine.choices import bound
from bot.rules.engine.data.entry_filter import filter_for
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Game
from bot.rules.systems.calypso.hero import DYING, calypso_hero
from bot.rules.systems.calypso.secrets import use
from bot.rules.systems.calypso.sheet import conditions, keys
from bot.ui import routes
from bot.ui.autocomplete import from_game
from bot.ui.responder import Responder
from cogs.base import BaseCog, Lookup, Name, with_responder

Kind = Literal["ordinary", "ingrained", "relationship", "ally", "resource"]
Steps = Range[int, 1, DYING + 1]
_conditions = from_game(
    lambda rulebook, game: (each.name for each in calypso_hero(game).conditions)
)
_keys = from_game(lambda rulebook, game: (key.name for key in calypso_hero(game).keys))


def _suggested_conditions(rulebook: Rulebook, game: Game) -> list[str]:
    hero = calypso_hero(game)
    suggested = filter_for(rulebook, game).keep(rulebook.suggested("ordinary"))
    return [name for name in suggested if not conditions.holds(hero, name)]


class CalypsoCommands(BaseCog):
    condition = Group(name="condition", description="States that help or hinder your hero.")
    key = Group(name="key", description="Earn XP from your hero's Keys.")

    @condition.command(name="add", description="Give your hero a Condition.")
    @app_commands.describe(name="Like terrified, or Rival Nell", kind="Ordinary, unless you say")
    @app_commands.autocomplete(name=from_game(_suggested_conditions))
    @with_responder
    async def add_condition(
        self, responder: Responder, name: Name, kind: Kind = "ordinary"
    ) -> None:
        await self.controller.act(responder, bound(conditions.add, name, kind))

    @condition.command(name="remove", description="Clear a Condition.")
    @app_commands.describe(name="Which one")
    @app_commands.autocomplete(name=_conditions)
    @with_responder
    async def remove_condition(self, responder: Responder, name: Lookup) -> None:
        await self.controller.act(responder, bound(conditions.remove, name))

    @condition.command(name="rename", description="Turn one Condition into another.")
    @app_commands.describe(name="Which one", to="Its new name")
    @app_commands.autocomplete(name=_conditions)
    @with_responder
    async def rename_condition(self, responder: Responder, name: Lookup, to: Name) -> None:
        await self.controller.act(responder, bound(conditions.rename, name, to))

    @app_commands.command(description="Take Harm.")
    @app_commands.describe(steps="How many steps down the track; 1 unless you say")
    @with_responder
    async def harm(self, responder: Responder, steps: Steps = 1) -> None:
        await self.controller.act(responder, bound(use.take_harm, steps))

    @app_commands.command(description="Recover from Harm.")
    @app_commands.describe(steps="How many steps back; 1 unless you say")
    @with_responder
    async def heal(self, responder: Responder, steps: Steps = 1) -> None:
        await self.controller.act(responder, bound(conditions.heal, steps))

    @key.command(name="hit", description="You acted on a Key: earn 1 XP.")
    @app_commands.describe(key="Which Key")
    @app_commands.autocomplete(key=_keys)
    @with_responder
    async def hit_key(self, responder: Responder, key: Lookup) -> None:
        await self.controller.act(responder, bound(keys.hit, key))

    @key.command(name="buyoff", description="Give up a Key for good: earn 10 XP.")
    @app_commands.describe(key="Which Key")
    @app_commands.autocomplete(key=_keys)
    @with_responder
    async def buy_off_key(self, responder: Responder, key: Lookup) -> None:
        await self.controller.act(responder, bound(keys.buy_off, key))

    @app_commands.command(description="Use a Secret outside a roll.")
    @app_commands.describe(secret="Which Secret", action="What it does, if it has several uses")
    @app_commands.autocomplete(
        secret=from_game(lambda rulebook, game: (each.name for each in calypso_hero(game).secrets)),
        action=from_game(
            lambda rulebook, game: (
                held.rule.ask for held in use.uses(rulebook, calypso_hero(game))
            )
        ),
    )
    @with_responder
    async def secret(self, responder: Responder, secret: Lookup, action: Lookup = "") -> None:
        await self.controller.act(responder, bound(use.use, secret, action))

    @app_commands.command(description="See, add and expire your rerolls and Oracle answers.")
    @with_responder
    async def currency(self, responder: Responder) -> None:
        await routes.show_for(self.controller, responder, "currency")
