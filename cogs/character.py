"""The hero's sheet, and the commands that change it in play."""

from typing import Literal

from discord import app_commands
from discord.app_commands import Group, Range

from bot.play import finding
from bot.rules.engine.choices import bound
from bot.rules.engine.entry_filter import filter_for
from bot.rules.state.heroes import DYING
from bot.rules.story import spending
from bot.rules.systems.calypso import advancement, conditions, keys, secrets
from bot.rules.systems.storyworld import sheet
from bot.ui import autocomplete
from bot.ui.autocomplete import from_game
from bot.ui.responder import Responder
from cogs.base import BaseCog, Lookup, Name, with_responder

Kind = Literal["ordinary", "ingrained", "relationship", "ally", "resource"]
Steps = Range[int, 1, DYING + 1]
_conditions = from_game(lambda rulebook, game: (each.name for each in game.calypso_hero.conditions))
_keys = from_game(lambda rulebook, game: (key.name for key in game.calypso_hero.keys))
_facts = from_game(lambda rulebook, game: (fact.text for fact in game.storyworld_hero.facts))


class Character(BaseCog):
    condition = Group(name="condition", description="States that help or hinder your hero.")
    key = Group(name="key", description="Earn XP from your hero's Keys.")
    xp = Group(name="xp", description="Spend experience, or earn it by a loss.")
    fact = Group(name="fact", description="A Storyworld hero's Facts.")

    @app_commands.command(description="Show a hero's sheet, with buttons for everyday changes.")
    @app_commands.describe(hero="Which hero, if not this thread's")
    @app_commands.autocomplete(hero=autocomplete.heroes)
    @with_responder
    async def sheet(self, responder: Responder, hero: Lookup = "") -> None:
        await self.controller.open_menu(responder, "sheet", finding.hero(hero, latest=True))

    @condition.command(name="add", description="Give your hero a Condition.")
    @app_commands.describe(name="Like terrified, or Rival Nell", kind="Ordinary, unless you say")
    @app_commands.autocomplete(
        name=from_game(
            lambda rulebook, game: filter_for(rulebook, game).keep(rulebook.suggested("ordinary"))
        )
    )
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
        await self.controller.act(responder, bound(secrets.take_harm, steps))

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

    @xp.command(
        name="spend", description="Buy something with XP. Bare, it shows what you can afford."
    )
    @app_commands.describe(what="What to buy")
    @app_commands.autocomplete(what=from_game(spending.for_sale))
    @with_responder
    async def spend_xp(self, responder: Responder, what: Lookup = "") -> None:
        await (
            self.controller.act(responder, bound(spending.buy, what))
            if what
            else self.controller.open_menu(responder, "xp")
        )

    @xp.command(name="lose", description="The story takes a Trait, Tag, Key or Secret: earn 3 XP.")
    @app_commands.describe(what="What is lost")
    @app_commands.autocomplete(
        what=from_game(
            lambda rulebook, game: (i.label for i in advancement.possessions(game.calypso_hero))
        )
    )
    @with_responder
    async def lose(self, responder: Responder, what: Lookup = "") -> None:
        await (
            self.controller.act(responder, bound(advancement.lose_named, what))
            if what
            else self.controller.open_menu(responder, "lose")
        )

    @app_commands.command(description="Use a Secret outside a roll.")
    @app_commands.describe(secret="Which Secret", action="What it does, if it has several uses")
    @app_commands.autocomplete(
        secret=from_game(lambda rulebook, game: (each.name for each in game.calypso_hero.secrets)),
        action=from_game(
            lambda rulebook, game: (
                held.rule.ask for held in secrets.uses(rulebook, game.calypso_hero)
            )
        ),
    )
    @with_responder
    async def secret(self, responder: Responder, secret: Lookup, action: Lookup = "") -> None:
        await self.controller.act(responder, bound(secrets.use, secret, action))

    @app_commands.command(description="See, add and expire your rerolls and Oracle answers.")
    @with_responder
    async def currency(self, responder: Responder) -> None:
        await self.controller.open_menu(responder, "currency")

    @fact.command(name="add", description="Add a Fact at no price. To buy one, use /xp spend.")
    @app_commands.describe(fact="Something true of your hero")
    @with_responder
    async def add_fact(self, responder: Responder, fact: Name) -> None:
        await self.controller.act(responder, bound(sheet.add_fact, fact))

    @fact.command(name="mark", description="Mark a Fact, so that it cannot be used.")
    @app_commands.describe(fact="Which Fact")
    @app_commands.autocomplete(fact=_facts)
    @with_responder
    async def mark_fact(self, responder: Responder, fact: Lookup) -> None:
        await self.controller.act(responder, bound(sheet.mark_fact, fact))

    @fact.command(name="unmark", description="You have dealt with a marked Fact: use it again.")
    @app_commands.describe(fact="Which Fact")
    @app_commands.autocomplete(fact=_facts)
    @with_responder
    async def unmark_fact(self, responder: Responder, fact: Lookup) -> None:
        await self.controller.act(responder, bound(sheet.mark_fact, fact, ""))

    @fact.command(name="remove", description="Strike a Fact from the sheet.")
    @app_commands.describe(fact="Which Fact")
    @app_commands.autocomplete(fact=_facts)
    @with_responder
    async def remove_fact(self, responder: Responder, fact: Lookup) -> None:
        await self.controller.act(responder, bound(sheet.remove_fact, fact))
