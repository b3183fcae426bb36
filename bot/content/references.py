"""Checks that one entry of the data names another that exists."""

from collections.abc import Container, Iterable, Iterator

from bot.rules.engine.rulebook import Chain, Rulebook
from bot.rules.engine.shapes import Scenario, Script, Structure
from bot.rules.engine.tables import Table
from bot.rules.systems.calypso.secret_rules import SecretRules

Entry = Scenario | Structure | SecretRules | Table | Chain


def broken_references(rulebook: Rulebook) -> Iterator[tuple[Entry, str]]:
    for scenario in rulebook.scenarios.values():
        yield from ((scenario, fault) for fault in _scenario_faults(rulebook, scenario))
    for structure in rulebook.structures.values():
        yield from ((structure, fault) for fault in _structure_faults(rulebook, structure))
    for secret in rulebook.secrets.values():
        yield from ((secret, fault) for fault in _secret_faults(rulebook, secret))
    for table in rulebook.tables.values():
        called = [each for ids in table.expands.values() for each in ids]
        yield from ((table, fault) for fault in _unknown("table", called, rulebook.tables))
    for chain in rulebook.chains.values():
        called = [chain.id, *(effect.roll for effect in chain.faces)]
        yield from ((chain, fault) for fault in _unknown("table", called, rulebook.tables))


def _unknown(kind: str, ids: Iterable[str], known: Container[str]) -> Iterator[str]:
    return (f"there is no {kind} {each!r}" for each in ids if each and each not in known)


def _scenario_faults(rulebook: Rulebook, scenario: Scenario) -> Iterator[str]:
    required = (trait for group in scenario.required_traits for trait in group)
    tables = (scenario.ingrained_table, scenario.people_table, *(p.table for p in scenario.prompts))
    yield from _unknown("Trait", (*scenario.traits, *required), rulebook.traits)
    yield from _unknown("Key", scenario.keys, rulebook.keys)
    yield from _unknown("Secret", (*scenario.secrets, *scenario.bonus_secrets), rulebook.secrets)
    yield from _unknown("table", tables, rulebook.tables)
    yield from _unknown("structure", [scenario.structure], rulebook.structures)
    if not scenario.openings:
        yield "it needs an opening"
    for opening in scenario.openings:
        yield from _script_faults(rulebook, scenario.beginning, opening)


def _structure_faults(rulebook: Rulebook, structure: Structure) -> Iterator[str]:
    moves = (structure.favoured_moves, *(part.moves for part in structure.parts))
    yield from _unknown("table", moves, rulebook.tables)
    yield from _script_faults(rulebook, structure.enemy)
    yield from _script_faults(rulebook, structure.scene)
    for part in structure.parts:
        yield from _script_faults(rulebook, part)
        if part.type_dice and len(structure.scene_types) != 6:
            yield f"{part.id} rolls a Scene Type, so there must be six"


def _secret_faults(rulebook: Rulebook, secret: SecretRules) -> Iterator[str]:
    names = {trait.name for trait in rulebook.traits.values()}
    yield from _unknown("Trait", secret.suits, names)
    yield from _unknown("Secret", secret.clashes, rulebook.secrets)
    yield from _unknown("table", [secret.conditions_table], rulebook.tables)
    for rule in secret.rules:
        try:
            (rule.ask + rule.price).format(N=1, M=1, dice="", low=1)
        except (KeyError, IndexError, ValueError):
            yield f"{rule.id}: only {{N}}, {{M}}, {{dice}} and {{low}} can be filled in"


def _script_faults(rulebook: Rulebook, *scripts: Script) -> Iterator[str]:
    slots = {name: slot for script in scripts for name, slot in script.slots.items()}
    used = (name for script in scripts for passage in script.passages for name in passage.slots)
    yield from _unknown("slot", used, slots)
    for name, slot in slots.items():
        yield from _unknown("table", [slot.table], rulebook.tables)
        yield from _unknown("slot", slot.after, slots)
        if table := rulebook.tables.get(slot.table):
            entries = {entry for row in table.all_rows.values() for entry in row}
            yield from _unknown(f"entry of {table.id} called", slot.say, entries)
            try:
                slot.reads.format(*[""] * (not table.rows), **dict.fromkeys(table.rows, ""))
            except (KeyError, IndexError, ValueError):
                yield f"{name}: `reads` must use {{}}, or the names of the table's rows"
