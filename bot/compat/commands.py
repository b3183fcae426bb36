"""Release 1's cog for the sheets of both games."""

from cogs.calypso import CalypsoCommands
from cogs.sheet import SheetCommands
from cogs.storyworld import StoryworldCommands


class Character(SheetCommands, CalypsoCommands, StoryworldCommands):
    pass
