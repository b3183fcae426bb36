"""What the cogs share."""

from discord import app_commands
from discord.ext import commands

from bot.content.loader import load_rulebook
from bot.rules.values import NAME_LIMIT, SENTENCE_LIMIT
from bot.ui.desk import Desk

Name = app_commands.Range[str, 1, NAME_LIMIT]
Sentence = app_commands.Range[str, 1, SENTENCE_LIMIT]
Lookup = app_commands.Range[str, 1, 200]

_book = load_rulebook()
SCENARIOS = [
    app_commands.Choice(
        name=each.name if each.traits or each.structure else "General rules", value=each.id
    )
    for each in sorted(_book.scenarios.values(), key=lambda each: (each.game, bool(each.traits)))
]
STRUCTURES = [
    app_commands.Choice(name=each.name, value=each.id)
    for each in sorted(_book.structures.values(), key=lambda each: len(each.parts))
    if each.game == "calypso"
]


class DeskCog(commands.Cog):
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
