"""Every cog. No other shared code names a game's own."""

from cogs.calypso import CalypsoCommands
from cogs.campaign import Campaign
from cogs.cast import Cast
from cogs.decks import Decks
from cogs.help import Help
from cogs.heroes import Heroes
from cogs.library import Library
from cogs.moves import Moves
from cogs.records import Records
from cogs.server import Server
from cogs.sheet import SheetCommands
from cogs.storyworld import StoryworldCommands
from cogs.structure import Structure
from cogs.tables import Tables

COGS = (
    Moves,
    SheetCommands,
    CalypsoCommands,
    StoryworldCommands,
    Heroes,
    Cast,
    Tables,
    Library,
    Decks,
    Records,
    Structure,
    Campaign,
    Server,
    Help,
)
