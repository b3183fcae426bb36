"""Suggestions as the player types. Every option also accepts what was never suggested."""

import sqlite3
from collections.abc import Callable, Coroutine, Iterable
from typing import Any

import discord
from discord import app_commands

from bot.play import finding, tables
from bot.play.finding import Caller
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Game
from bot.rules.state.names import among, split_names, suggest
from bot.rules.state.values import RuleError, clipped
from bot.store.database import Db
from bot.ui import limits
from bot.ui.controller import Controller
from bot.ui.responder import caller_of

Choices = list[app_commands.Choice[str]]
Completer = Callable[[discord.Interaction, str], Coroutine[Any, Any, Choices]]
Pairs = Iterable[tuple[str, str]]  # (what is shown, what is sent)


def controller_of(interaction: discord.Interaction) -> Controller:
    controller: Controller = interaction.client.controller  # type: ignore[attr-defined]
    return controller


def choices(pairs: Pairs, typed: str) -> Choices:
    """A value too long to send is cut, and then matched as a unique part of its name."""
    found = suggest(typed, dict(pairs).items(), lambda pair: pair[0])[: limits.OPTIONS]
    return [
        app_commands.Choice(
            name=clipped(name, limits.OPTION_TEXT), value=value[: limits.OPTION_TEXT]
        )
        for name, value in found
    ]


def from_store(look: Callable[[Db, Caller, Rulebook], Pairs]) -> Completer:
    async def complete(interaction: discord.Interaction, typed: str) -> Choices:
        return choices(await _read(interaction, look), typed)

    return complete


def from_game(names: Callable[[Rulebook, Game], Iterable[str]]) -> Completer:
    return from_store(
        lambda db, caller, rulebook: [
            (n, n) for n in names(rulebook, finding.here(db, caller).game)
        ]
    )


def list_from_game(names: Callable[[Rulebook, Game, list[str]], Iterable[str]]) -> Completer:
    """For a comma list: each suggestion carries the earlier items."""

    async def complete(interaction: discord.Interaction, typed: str) -> Choices:
        head, _, last = typed.rpartition(",")
        earlier = split_names(head, ())

        def look(db: Db, caller: Caller, rulebook: Rulebook) -> Pairs:
            offered = list(names(rulebook, finding.here(db, caller).game, earlier))
            if among(last, offered):  # a finished name: offer it, and what may follow it
                more = names(rulebook, finding.here(db, caller).game, [*earlier, last.strip()])
                offered = [
                    last.strip(),
                    *(f"{last.strip()}, {n}" for n in more if not among(n, [last])),
                ]
            return [(name, name) for name in offered if not among(name, earlier)]

        joined = (
            ", ".join([*earlier, each.value])
            for each in choices(await _read(interaction, look), last)
        )
        return [
            app_commands.Choice(name=text, value=text)
            for text in joined
            if len(text) <= limits.OPTION_TEXT
        ]

    return complete


async def _read(
    interaction: discord.Interaction, look: Callable[[Db, Caller, Rulebook], Pairs]
) -> Pairs:
    controller, caller = controller_of(interaction), caller_of(interaction)
    try:
        return await controller.database.read(
            lambda db: list(look(db, caller, controller.rulebook))
        )
    except (RuleError, sqlite3.Error):  # the command itself will explain
        return []


heroes = from_store(
    lambda db, caller, rulebook: [(n, r.id) for n, r in finding.heroes(db, caller.user_id)]
)
campaigns = from_store(
    lambda db, caller, rulebook: [(n, r.id) for n, r in finding.campaigns(db, caller.user_id)]
)


async def table_entries(interaction: discord.Interaction, typed: str) -> Choices:
    name = interaction.namespace.table or ""
    return choices(
        await _read(
            interaction,
            lambda db, caller, rulebook: (
                (e, e) for e in tables.entries_of(db, caller, rulebook, name)
            ),
        ),
        typed,
    )
