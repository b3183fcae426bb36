"""Reading data/ into a Rulebook. Any fault names its file and its entry."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from bot.content.rulebook.data_files import DATA, DataReader
from bot.content.rulebook.plugins import installed_systems
from bot.content.rulebook.references import broken_references
from bot.content.rulebook.shipped_games import with_games
from bot.rules.engine.data.deck_kinds import DeckKind
from bot.rules.engine.data.shapes import Scenario, Structure
from bot.rules.engine.data.tables import Table
from bot.rules.engine.data.wording import Clash, Phrases, Sentences, Telling
from bot.rules.engine.rulebook import CommandHelp, Rulebook, Suggestions, Term, Topic
from bot.rules.engine.system import GameSystem

__all__ = ["DATA", "ContentError", "load_rulebook", "rulebook_with"]


class ContentError(Exception):
    """The game data is faulty. The text has one line for each fault."""


@cache
def load_rulebook(folder: Path = DATA, systems: tuple[GameSystem, ...] = ()) -> Rulebook:
    """Load and check a data folder. `systems` are games to add to those that are installed."""
    everything = (*installed_systems(), *systems)
    reader = DataReader(folder, everything)
    files = {model: name for each in everything for model, name in each.content.files.items()}
    rulebook = Rulebook(
        tables=reader.read(Table, "tables/*.yaml", "tables.yaml"),
        scenarios=reader.read(Scenario, "scenarios/*.yaml", "scenario.yaml"),
        structures=reader.read(Structure, "structures/*.yaml", "structure.yaml"),
        suggestions=reader.read(Suggestions, "suggestions.yaml"),
        topics=reader.read(Topic, "topics.yaml"),
        systems={system.id: system for system in everything},
        content={model: {} for each in everything for model in each.content.in_packs.values()}
        | {model: reader.read(model, name) for model, name in files.items()},
        phrases=reader.read(Phrases, "phrases/*.yaml", "phrases.yaml"),
        sentences=reader.read(Sentences, "sentences.yaml"),
        clashes=reader.read(Clash, "clashes.yaml"),
        terms=reader.read(Term, "glossary.yaml"),
        command_help=reader.read(CommandHelp, "commands.yaml"),
        decks=reader.read(DeckKind, "decks.yaml"),
        tellings=reader.read(Telling, "tellings.yaml"),
    )
    if len(rulebook.systems) < len(everything):
        raise ContentError(f"Two games have one id: {', '.join(each.id for each in everything)}.")
    faults = reader.faults or [
        f"{reader.files[id(entry)]}: {entry.id}: {fault}"
        for entry, fault in broken_references(rulebook)
        if id(entry) in reader.files
    ]
    if not faults:
        rulebook, faults = with_games(rulebook, sorted(folder.glob("games/*.yaml")))
    if faults:
        raise ContentError("\n".join(faults))
    return rulebook


def rulebook_with(systems: Iterable[GameSystem]) -> Rulebook:
    """Load the shipped data, with the installed games and any of these that are not."""
    installed = {type(system) for system in installed_systems()}
    added = tuple(system for system in systems if type(system) not in installed)
    return load_rulebook(systems=added) if added else load_rulebook()
