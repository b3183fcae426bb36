"""What the cogs share."""

from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from discord import Interaction, app_commands
from discord.ext import commands

from bot.content.loader import load_rulebook
from bot.rules.values import NAME_LIMIT, SENTENCE_LIMIT
from bot.ui import errors
from bot.ui.desk import Desk
from bot.ui.visit import Visit

C = TypeVar("C", bound="DeskCog")
P = ParamSpec("P")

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


def visited(
    command: Callable[Concatenate[C, Visit, P], Coroutine[Any, Any, None]],
) -> Callable[Concatenate[C, Interaction, P], Coroutine[Any, Any, None]]:
    """Hand a command its Visit. A refusal is an ordinary answer, so it never counts as an error."""

    @wraps(command)
    async def run(cog: C, interaction: Interaction, /, *args: P.args, **options: P.kwargs) -> None:
        visit = Visit.of(interaction)
        try:
            await command(cog, visit, *args, **options)
        except Exception as error:
            await errors.report(visit, error)

    return run


class DeskCog(commands.Cog):
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
