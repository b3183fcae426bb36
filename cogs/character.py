"""The hero's sheet, and the commands that change it in play."""

from typing import Literal

from discord import app_commands
from discord.app_commands import Group, Range

from bot.play import finding
from bot.rules import spending
from bot.rules.calypso import advancement, conditions, keys, secrets
from bot.rules.entry_filter import filter_for
from bot.rules.heroes import DYING
from bot.rules.offers import bound
from bot.rules.storyworld import sheet
from bot.ui import autocomplete
from bot.ui.autocomplete import from_game
from bot.ui.visit import Visit
from cogs.base import DeskCog, Lookup, Name, visited

Kind = Literal["ordinary", "ingrained", "relationship", "ally", "resource"]
Steps = Range[int, 1, DYING + 1]
_conditions = from_game(lambda book, game: (each.name for each in game.calypso_hero.conditions))
_keys = from_game(lambda book, game: (key.name for key in game.calypso_hero.keys))
_facts = from_game(lambda book, game: (fact.text for fact in game.storyworld_hero.facts))


class Character(DeskCog):
    condition = Group(name="condition", description="States that help or hinder your hero.")
    key = Group(name="key", description="Earn XP from your hero's Keys.")
    xp = Group(name="xp", description="Spend experience, or earn it by a loss.")
    fact = Group(name="fact", description="A Storyworld hero's Facts.")

    @app_commands.command(description="Show a hero's sheet, with buttons for everyday changes.")
    @app_commands.describe(hero="Which hero, if not this thread's")
    @app_commands.autocomplete(hero=autocomplete.heroes)
    @visited
    async def sheet(self, visit: Visit, hero: Lookup = "") -> None:
        await self.desk.open_menu(visit, "sheet", finding.hero(hero, latest=True))

    @condition.command(name="add", description="Give your hero a Condition.")
    @app_commands.describe(name="Like terrified, or Rival Nell", kind="Ordinary, unless you say")
    @app_commands.autocomplete(
        name=from_game(lambda book, game: filter_for(book, game).keep(book.suggested("ordinary")))
    )
    @visited
    async def add_condition(self, visit: Visit, name: Name, kind: Kind = "ordinary") -> None:
        await self.desk.act(visit, bound(conditions.add, name, kind))

    @condition.command(name="remove", description="Clear a Condition.")
    @app_commands.describe(name="Which one")
    @app_commands.autocomplete(name=_conditions)
    @visited
    async def remove_condition(self, visit: Visit, name: Lookup) -> None:
        await self.desk.act(visit, bound(conditions.remove, name))

    @condition.command(name="rename", description="Turn one Condition into another.")
    @app_commands.describe(name="Which one", to="Its new name")
    @app_commands.autocomplete(name=_conditions)
    @visited
    async def rename_condition(self, visit: Visit, name: Lookup, to: Name) -> None:
        await self.desk.act(visit, bound(conditions.rename, name, to))

    @app_commands.command(description="Take Harm.")
    @app_commands.describe(steps="How many steps down the track; 1 unless you say")
    @visited
    async def harm(self, visit: Visit, steps: Steps = 1) -> None:
        await self.desk.act(visit, bound(secrets.take_harm, steps))

    @app_commands.command(description="Recover from Harm.")
    @app_commands.describe(steps="How many steps back; 1 unless you say")
    @visited
    async def heal(self, visit: Visit, steps: Steps = 1) -> None:
        await self.desk.act(visit, bound(conditions.heal, steps))

    @key.command(name="hit", description="You acted on a Key: earn 1 XP.")
    @app_commands.describe(key="Which Key")
    @app_commands.autocomplete(key=_keys)
    @visited
    async def hit_key(self, visit: Visit, key: Lookup) -> None:
        await self.desk.act(visit, bound(keys.hit, key))

    @key.command(name="buyoff", description="Give up a Key for good: earn 10 XP.")
    @app_commands.describe(key="Which Key")
    @app_commands.autocomplete(key=_keys)
    @visited
    async def buy_off_key(self, visit: Visit, key: Lookup) -> None:
        await self.desk.act(visit, bound(keys.buy_off, key))

    @xp.command(
        name="spend", description="Buy something with XP. Bare, it shows what you can afford."
    )
    @app_commands.describe(what="What to buy")
    @app_commands.autocomplete(what=from_game(spending.for_sale))
    @visited
    async def spend_xp(self, visit: Visit, what: Lookup = "") -> None:
        await (
            self.desk.act(visit, bound(spending.buy, what))
            if what
            else self.desk.open_menu(visit, "xp")
        )

    @xp.command(name="lose", description="The story takes a Trait, Tag, Key or Secret: earn 3 XP.")
    @app_commands.describe(what="What is lost")
    @app_commands.autocomplete(
        what=from_game(
            lambda book, game: (i.label for i in advancement.possessions(game.calypso_hero))
        )
    )
    @visited
    async def lose(self, visit: Visit, what: Lookup = "") -> None:
        await (
            self.desk.act(visit, bound(advancement.lose_named, what))
            if what
            else self.desk.open_menu(visit, "lose")
        )

    @app_commands.command(description="Use a Secret outside a roll.")
    @app_commands.describe(secret="Which Secret", action="What it does, if it has several uses")
    @app_commands.autocomplete(
        secret=from_game(lambda book, game: (each.name for each in game.calypso_hero.secrets)),
        action=from_game(
            lambda book, game: (held.rule.ask for held in secrets.uses(book, game.calypso_hero))
        ),
    )
    @visited
    async def secret(self, visit: Visit, secret: Lookup, action: Lookup = "") -> None:
        await self.desk.act(visit, bound(secrets.use, secret, action))

    @app_commands.command(description="See, add and expire your rerolls and Oracle answers.")
    @visited
    async def currency(self, visit: Visit) -> None:
        await self.desk.open_menu(visit, "currency")

    @fact.command(name="add", description="Add a Fact at no price. To buy one, use /xp spend.")
    @app_commands.describe(fact="Something true of your hero")
    @visited
    async def add_fact(self, visit: Visit, fact: Name) -> None:
        await self.desk.act(visit, bound(sheet.add_fact, fact))

    @fact.command(name="mark", description="Mark a Fact, so that it cannot be used.")
    @app_commands.describe(fact="Which Fact")
    @app_commands.autocomplete(fact=_facts)
    @visited
    async def mark_fact(self, visit: Visit, fact: Lookup) -> None:
        await self.desk.act(visit, bound(sheet.mark_fact, fact))

    @fact.command(name="unmark", description="You have dealt with a marked Fact: use it again.")
    @app_commands.describe(fact="Which Fact")
    @app_commands.autocomplete(fact=_facts)
    @visited
    async def unmark_fact(self, visit: Visit, fact: Lookup) -> None:
        await self.desk.act(visit, bound(sheet.mark_fact, fact, ""))

    @fact.command(name="remove", description="Strike a Fact from the sheet.")
    @app_commands.describe(fact="Which Fact")
    @app_commands.autocomplete(fact=_facts)
    @visited
    async def remove_fact(self, visit: Visit, fact: Lookup) -> None:
        await self.desk.act(visit, bound(sheet.remove_fact, fact))
