"""/strive, /oracle and /move."""

from typing import Literal

from discord import app_commands
from discord.app_commands import Range

from bot.rules import moves, oracle, rolling
from bot.rules.calypso import conditions
from bot.rules.offers import bound
from bot.rules.roll_forms import Request
from bot.rules.tasks import MOST_MODIFIER
from bot.ui import autocomplete
from bot.ui.visit import Visit
from cogs.base import DeskCog, Lookup, Sentence, visited

Names = Range[str, 1, 1000]
Faces = Range[str, 1, 20]
ODDS = [app_commands.Choice(name=words, value=odds) for odds, words in oracle.ODDS.items()]


class Moves(DeskCog):
    @app_commands.command(
        description="Try something that could go wrong. Bare, it opens a builder."
    )
    @app_commands.describe(
        goal="What you want",
        risk="What could go wrong",
        using="Traits, Tags, helpful Conditions and Secrets; or Approaches and Facts. Use commas",
        against="Conditions that hinder you. Use commas",
        modifier="Any other bonus or penalty",
        faces="Dice that you rolled by hand, like 4 2",
        why="A reason for each die, like Luck, Skill",
        stakes="Storyworld's Conflict Risk",
        core="This is the scene's Core Challenge",
    )
    @app_commands.autocomplete(
        using=autocomplete.list_from_game(rolling.usable),
        against=autocomplete.list_from_game(
            lambda book, game, _: conditions.countable(book, game.calypso_hero)
        ),
        why=autocomplete.list_from_game(lambda book, game, _: book.tables["why"].entries),
    )
    @visited
    async def strive(
        self,
        visit: Visit,
        goal: Sentence = "",
        risk: Sentence = "",
        using: Names = "",
        against: Names = "",
        modifier: Range[int, -MOST_MODIFIER, MOST_MODIFIER] | None = None,
        faces: Faces = "",
        why: Lookup = "",
        stakes: Range[int, 1, 6] | None = None,
        core: bool = False,
    ) -> None:
        asked = Request(goal, risk, using, against, modifier, faces, why, stakes, core)
        await self.desk.act_anywhere(
            visit, bound(rolling.strive, asked), bound(rolling.strive_alone, asked)
        )

    @app_commands.command(description="Ask a yes or no question about the world.")
    @app_commands.describe(
        question="Your question",
        odds="How likely a yes is",
        faces="Dice that you rolled by hand, in order, like 4 2",
        answer="Spend 1 Success Currency to choose the answer",
    )
    @app_commands.choices(odds=ODDS)
    @visited
    async def oracle(
        self,
        visit: Visit,
        question: Sentence = "",
        odds: int = 0,
        faces: Faces = "",
        answer: Literal["yes", "no"] | None = None,
    ) -> None:
        ask = (
            bound(oracle.buy, question, answer == "yes")
            if answer
            else bound(oracle.consult, question, odds, faces)
        )
        await self.desk.act_anywhere(visit, ask)

    @app_commands.command(description="Let the world act on your hero.")
    @app_commands.rename(which="list")
    @app_commands.describe(
        kind="A soft Move gives warning; a hard one lands at once",
        which="Draw from just one list",
        pick="Choose a Move, or write your own",
    )
    @app_commands.autocomplete(
        which=autocomplete.from_game(
            lambda book, game: (t.name for t in moves.lists_in_force(book, game))
        ),
        pick=autocomplete.from_game(moves.in_force),
    )
    @visited
    async def move(
        self,
        visit: Visit,
        kind: Literal["soft", "hard"] = "soft",
        which: Lookup = "",
        pick: Sentence = "",
    ) -> None:
        await self.desk.act_anywhere(visit, bound(moves.play, kind, which, pick))
