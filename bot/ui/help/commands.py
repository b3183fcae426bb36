"""A page of help for each command, made from the command itself."""

from typing import Any

from discord import app_commands

from bot.rules.engine.reports.pages import Page
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.values import lines


def command_pages(tree: app_commands.CommandTree[Any], rulebook: Rulebook) -> dict[str, Page]:
    commands = (each for each in tree.walk_commands() if isinstance(each, app_commands.Command))
    pages = (_page(command, rulebook) for command in commands)
    return {page.id: page for page in sorted(pages, key=lambda page: page.name)}


def _page(command: app_commands.Command[Any, ..., Any], rulebook: Rulebook) -> Page:
    name = command.qualified_name
    more = rulebook.command_help.get(name)
    options = ((each.display_name, _about(each)) for each in command.parameters)
    text = lines(command.description, more.text if more else "", *options)
    return Page(
        f"command-{name.replace(' ', '-')}", "command", f"/{name}", tuple(name.split()), text
    )


def _about(option: app_commands.Parameter) -> str:
    values = ", ".join(choice.name for choice in option.choices)
    return f"{option.description} ({values})" if values else option.description
