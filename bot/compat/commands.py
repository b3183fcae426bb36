"""Release 1's cog for the sheets of both games, and its fixed lists of choices."""

from bot.content.loader import load_rulebook
from cogs.base import scenario_choices, structure_choices
from cogs.calypso import CalypsoCommands
from cogs.sheet import SheetCommands
from cogs.storyworld import StoryworldCommands


class Character(SheetCommands, CalypsoCommands, StoryworldCommands):
    pass


SCENARIOS = scenario_choices(load_rulebook())
STRUCTURES = structure_choices(load_rulebook())
