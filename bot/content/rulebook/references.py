"""Checks that one entry of the data names another that exists."""

from collections.abc import Iterable, Iterator
from typing import Any

from bot.rules.engine.data.shapes import MARK_ENDINGS, SLOT_MARK, Scenario, Script, Structure
from bot.rules.engine.data.wording import Phrases, has_only_blanks
from bot.rules.engine.rulebook import Rulebook, unknown_ids
from bot.rules.story.odds import odds_lines


def broken_references(rulebook: Rulebook) -> Iterator[tuple[Any, str]]:
    for scenario in rulebook.scenarios.values():
        yield from ((scenario, fault) for fault in _scenario_faults(rulebook, scenario))
    for structure in rulebook.structures.values():
        yield from ((structure, fault) for fault in _structure_faults(rulebook, structure))
    for table in rulebook.tables.values():
        called = [each for ids in table.expands.values() for each in ids]
        yield from ((table, fault) for fault in unknown_ids("table", called, rulebook.tables))
    for phrases in rulebook.phrases.values():
        yield from ((phrases, fault) for fault in _phrase_faults(rulebook, phrases))
    for term in rulebook.terms.values():
        yield from ((term, fault) for fault in unknown_ids("topic", [term.see], rulebook.topics))
    for topic in rulebook.topics.values():
        if topic.odds and not odds_lines(rulebook, topic.odds):
            yield topic, f"there are no odds called {topic.odds!r}"
    for system in rulebook.systems.values():
        yield from system.content.faults(rulebook)


def _scenario_faults(rulebook: Rulebook, scenario: Scenario) -> Iterator[str]:
    tables = (scenario.people_table, *(prompt.table for prompt in scenario.prompts))
    shapes = [each.id for each in rulebook.structures.values() if each.game == scenario.game]
    yield from unknown_ids("game", [scenario.game], rulebook.systems)
    yield from unknown_ids("table", tables, rulebook.tables)
    yield from unknown_ids("structure", [scenario.structure], shapes)
    for prompt in scenario.prompts:
        if not has_only_blanks(prompt.reads, [""]):
            yield f"{prompt.id}: `reads` must use {{}}, and no other braces"
    if not shapes:
        yield "its game needs a structure"
    if not scenario.openings:
        yield "it needs `openings`, with at least one that has `passages`"
    for opening in scenario.openings:
        yield from _script_faults(rulebook, (), scenario.beginning, opening, scenario.ending)


def _structure_faults(rulebook: Rulebook, structure: Structure) -> Iterator[str]:
    moves = (structure.favoured_moves, *(part.moves for part in structure.parts))
    yield from unknown_ids("table", moves, rulebook.tables)
    yield from _script_faults(rulebook, structure.unknown, structure.enemy)
    yield from _script_faults(rulebook, structure.unknown, structure.scene)
    for part in structure.parts:
        yield from _script_faults(rulebook, structure.unknown, part)
        if part.type_dice and len(structure.scene_types) != 6:
            yield f"{part.id} rolls a Scene Type, so there must be six"


def _script_faults(rulebook: Rulebook, known: Iterable[str], *scripts: Script) -> Iterator[str]:
    slots = {name: slot for script in scripts for name, slot in script.slots.items()}
    used = [name for script in scripts for passage in script.passages for name in passage.slots]
    for slot in slots.values():
        phrases = rulebook.phrases_of(slot.table).say if slot.phrased else {}
        used += SLOT_MARK.findall(" ".join(phrases.values()))
    marks = {name + ending for name in slots for ending in MARK_ENDINGS}
    yield from unknown_ids("slot", used, marks.union(known))
    for name, slot in slots.items():
        yield from unknown_ids("table", [slot.table], rulebook.tables)
        yield from unknown_ids("slot", slot.after, slots)
        if table := rulebook.tables.get(slot.table):
            entries = {entry for row in table.all_rows.values() for entry in row}
            yield from unknown_ids(
                f"entry of {table.id} called", (*slot.say, *slot.rerolls, *slot.figure_for), entries
            )
            blanks = list(table.rows) if table.rows and not slot.phrased else [""]
            if not has_only_blanks(slot.reads, blanks):
                yield f"{name}: `reads` must use {{}}, or the names of the table's rows"


def _phrase_faults(rulebook: Rulebook, phrases: Phrases) -> Iterator[str]:
    yield from unknown_ids("table", [phrases.id], rulebook.tables)
    if table := rulebook.tables.get(phrases.id):
        yield from unknown_ids("row", phrases.rows, table.rows)
        for row, entries in table.all_rows.items():
            yield from unknown_ids("entry", phrases.rows.get(row, phrases.say), entries)
        templates = {"reads": phrases.reads, "role": phrases.role, "hook": phrases.hook}
        for field, template in templates.items():
            if not has_only_blanks(template, table.rows):
                yield f"`{field}` must use the names of the table's rows"
        if bool(phrases.role) != bool(phrases.hook) or (phrases.role and not table.rows):
            yield "`role` and `hook` go together, and need a table with rows"
