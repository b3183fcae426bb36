"""The checks that a pack must pass before a server or a backup may bring it in.

Loading a stored pack checks only its shape, so a stricter release never breaks a running story.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import Any

from bot.content.files.bounded_yaml import Place
from bot.content.packs import model
from bot.content.packs.errors import did_you_mean
from bot.content.packs.game_checks import stages
from bot.content.packs.game_checks.parts import Fault
from bot.content.packs.model import Pack
from bot.content.packs.source import PackError
from bot.content.rulebook.references import broken_references
from bot.content.youth import YOUTH
from bot.rules.engine.data.shapes import Scenario, Script
from bot.rules.engine.data.tables import Table
from bot.rules.engine.data.wording import has_only_blanks
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.names import fold
from bot.rules.state.values import NAME_LIMIT, SENTENCE_LIMIT, capitalised

LONGEST_TEXT = 600
LONGEST_ENTRY = 200
LONGEST_LIST = 400  # of a table's entries
LARGEST_NUMBER = 20
_MOST_MARKS = 12
_LONGEST_NAME_PART = 36
# How many a list may hold, by its field. Systems add to these. The rest hold `_USUAL_MOST`.
_MOST = {
    "scenarios": 10, "openings": 10, "passages": 8, "slots": 16, "prompts": 5, "agenda": 6,
    "principles": 8, "rows": 4,
}  # fmt: skip
_USUAL_MOST = 100
_ID = re.compile(r"[a-z][a-z0-9-]{0,29}")
_TABLE_ID = re.compile(r"[a-z][a-z0-9/-]{0,49}")
_BLANK = re.compile(r"\{[\w -]{0,30}\}")
_UNKNOWN = re.compile(r"there is no (.+) ['\"](.+)['\"]")
_QUOTED = re.compile(r"'([^']+)'")


def check(rulebook: Rulebook, pack: Pack) -> None:
    """Raise PackError if the pack has faults.

    Each stage relies on those before it having passed.
    """
    base = rulebook.without_packs or rulebook
    limits = dict(_MOST)
    for system in base.systems.values():
        limits |= system.content.pack_limits
    too_large = _size_faults(pack.source.values, (), limits)
    in_its_game = stages.alone(base, pack)
    refuse(pack, [*too_large, *_text_faults(pack), *_name_faults(base, pack), *in_its_game])
    merged = model.added(base, pack)
    if faults := list(_reference_faults(merged, pack)):
        raise PackError(faults)
    refuse(pack, [*_play_faults(merged, pack), *stages.with_its_pack(merged, pack)])


def refuse(pack: Pack, faults: list[Fault]) -> None:
    if faults:
        raise PackError([(pack.source.line_of(place), text) for place, text in faults])


def _size_faults(value: object, place: Place, limits: dict[str, int]) -> Iterator[Fault]:
    if not isinstance(value, dict | list) or place == ("game",):  # a game has limits of its own
        return
    is_entries = place[:1] in (("tables",), ("phrases",)) and len(place) > 2 and place[-1] != "rows"
    field = str(place[-1]) if place else ""
    most = LONGEST_LIST if is_entries else limits.get(field, _USUAL_MOST)
    if len(value) > most:
        yield place, f"This holds {len(value)}, and {most} fit. Remove some."
    if isinstance(value, list):
        yield from _repeat_faults(value, place, may_repeat=is_entries)
    for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield from _size_faults(inner, (*place, step), limits)


def _repeat_faults(items: list[Any], place: Place, *, may_repeat: bool) -> Iterator[Fault]:
    """Find items that a list holds twice.

    A table may repeat an entry to make it likelier, but must spell it the same way.
    """
    seen: dict[str, str] = {}
    for number, item in enumerate(items):
        text = item.get("id") if isinstance(item, dict) else item
        if not isinstance(text, str):
            continue
        if fold(text) in seen and not (may_repeat and seen[fold(text)] == text):
            yield (*place, number), f"“{text}” is here twice. Remove or rename one."
        seen[fold(text)] = text


def _text_faults(pack: Pack) -> Iterator[Fault]:
    for place, text in pack.source.texts.items():
        if place[0] == "game":  # it has checks of its own
            continue
        field, rest = place[-1], _BLANK.sub("", text)
        longest = (
            LONGEST_ENTRY if place[0] in ("tables", "phrases") or field == "reads" else LONGEST_TEXT
        )
        if place[-2:-1] in (("given_names",), ("family_names",)):
            longest = _LONGEST_NAME_PART
        if len(text) > longest:
            yield place, f"That is {len(text)} characters, and {longest} fit. Shorten it."
        elif "{" in rest or "}" in rest or len(_BLANK.findall(text)) > _MOST_MARKS:
            yield (
                place,
                f"Braces hold only a plain name, up to {_MOST_MARKS} times. Remove the rest.",
            )
        elif pack.heading.mature and (child := YOUTH.search(text)):
            yield place, f"“{child[0]}” is a child or youth, which a mature pack cannot have."
        elif place[0] == "tables" and "[[" in text:
            yield place, "A pack's table cannot call on others. Remove the [[brackets]]."
        elif not text and isinstance(field, int):
            yield place, "This is blank. Fill it in, or remove it."
        elif not text.isprintable() and any(unicodedata.category(c) in ("Cc", "Cs") for c in text):
            yield place, "This holds a character that cannot be shown. Type it again."
    for place, entry in pack.entries():
        for where, number in _numbers(entry.model_dump(exclude_defaults=True), place):
            if abs(number) > LARGEST_NUMBER:
                yield where, f"Numbers go up to {LARGEST_NUMBER}. Use a smaller one."


def _numbers(value: object, place: Place) -> Iterator[tuple[Place, int]]:
    if isinstance(value, int):
        yield place, value
    elif isinstance(value, dict | tuple):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _numbers(inner, (*place, step))


def _name_faults(base: Rulebook, pack: Pack) -> Iterator[Fault]:
    """Find ids and names that are malformed or taken. A pack never replaces what Strive has."""
    if not (any(pack.sections.values()) or pack.heading.game):
        yield (), f"It adds nothing. Give it some of these: {', '.join(pack.sections)}."
    for section, kind in model.models_of(base).items():
        ours, entries = model.known(base, kind), pack.sections[section]
        names = Counter(fold(getattr(each, "name", each.id)) for each in (*ours.values(), *entries))
        for number, entry in enumerate(entries):
            place, name = (section, number), getattr(entry, "name", entry.id)
            if not (_TABLE_ID if section in ("tables", "phrases") else _ID).fullmatch(entry.id):
                yield (*place, "id"), "Make this id a few lower-case words, joined by hyphens."
            elif entry.id in ours or (section == "phrases" and entry.id in base.tables):
                yield (*place, "id"), f"Strive has a `{entry.id}` of its own. Choose another id."
            elif names[fold(name)] > 1:
                yield (*place, "name"), f"Another is called “{name}”. Choose a new name."


def _reference_faults(merged: Rulebook, pack: Pack) -> Iterator[tuple[int, str]]:
    places = {id(entry): place for place, entry in pack.entries()}
    ids = [each for kind in model.models_of(merged).values() for each in model.known(merged, kind)]
    for entry, fault in broken_references(merged):
        if (place := places.get(id(entry))) is None:
            continue
        if unknown := _UNKNOWN.fullmatch(fault):
            kind, name = unknown.groups()
            marks = [str(each[-1]) for each in pack.source.lines if each[-2:-1] == ("slots",)]
            advice = did_you_mean(
                name, marks if kind == "slot" else ids, "Add it, or correct this."
            )
            yield pack.source.line_with(name, place), f"There is no {kind} `{name}`. {advice}"
        else:
            named = _QUOTED.search(fault)
            about = named[1] if named else fault.partition(":")[0]
            yield pack.source.line_with(about, place), f"{capitalised(fault)}."


def _play_faults(merged: Rulebook, pack: Pack) -> Iterator[Fault]:
    on_a_sheet = {
        t for system in merged.systems.values() for t in system.content.hero_tables(merged)
    }
    for number, scenario in enumerate(pack.scenarios):
        yield from _scenario_faults(merged, scenario, ("scenarios", number))
        on_a_sheet |= {prompt.table for prompt in scenario.prompts}
        scripts = (scenario.beginning, scenario.ending, *scenario.openings)
        on_a_sheet |= {s.table for script in scripts for s in script.slots.values() if s.condition}
    own = {table.id: ("tables", number) for number, table in enumerate(pack.tables)}
    for table_id in sorted(on_a_sheet - {""}):
        table = merged.tables[table_id]
        if table.rows:
            uses = (p for p, text in pack.source.texts.items() if text == table_id)
            if line := next((p for p in uses if p[-1] != "id"), ()):
                yield line, f"`{table_id}` has rows, and this needs a table of plain `entries`."
        elif table_id in own:
            yield from _sheet_faults(table, own[table_id])
    for table in pack.tables:
        yield from _table_faults(pack, table, own[table.id])
    if pack.heading.mature and model.minor_words(pack):
        yield ("mature",), "A mature pack cannot make a hero a minor. Remove one or the other."
    for word in filter(merged.is_mature, model.minor_words(pack)):
        yield ("mature_words",), f"“{word}” cannot be both mature and a minor. Remove it."


def _scenario_faults(merged: Rulebook, scenario: Scenario, place: Place) -> Iterator[Fault]:
    for field in ("default", "asks_for_game"):
        if getattr(scenario, field):
            yield (*place, field), f"`{field}` is only for Strive's own scenarios. Remove it."
    for field in ("given_names", "family_names"):
        if not getattr(scenario, field):
            yield (*place, field), f"Give `{field}` at least one name."
    labels = [each.label for each in scenario.openings]
    if len(labels) > 1 and not (all(labels) and scenario.which_opening):
        yield (
            (*place, "openings"),
            "Give each opening a `label`, and add a `which_opening` question.",
        )
    for number, prompt in enumerate(scenario.prompts):
        answers = (merged.answer_to(prompt, entry) for entry in merged.tables[prompt.table].entries)
        if any(len(answer) > SENTENCE_LIMIT for answer in answers):
            yield (*place, "prompts", number), f"Keep each answer to {SENTENCE_LIMIT} characters."
    yield from _script_faults(scenario.beginning, (*place, "beginning"))
    yield from _script_faults(scenario.ending, (*place, "ending"))
    for number, opening in enumerate(scenario.openings):
        yield from _script_faults(opening, (*place, "openings", number))


def _script_faults(script: Script, place: Place) -> Iterator[Fault]:
    for number, passage in enumerate(script.passages):
        if not all(has_only_blanks(text, passage.slots) for text in passage.texts):
            yield (*place, "passages", number), "Write each {mark} as its slot's lower-case name."
    for name, slot in script.slots.items():
        where = (*place, "slots", name)
        if not _ID.fullmatch(name):
            yield where, "Make this slot's name a few lower-case words, joined by hyphens."
        if not 1 <= slot.count <= 3:
            yield (*where, "count"), "Give it a `count` from 1 to 3."
        if slot.known_as:
            yield (*where, "known_as"), "Only a story's shape uses `known_as`. Remove it."
        if not has_only_blanks(slot.figure, ("name", "who")):
            yield (*where, "figure"), "`figure` can use only {name} and {who}. Remove the rest."


def _table_faults(pack: Pack, table: Table, place: Place) -> Iterator[Fault]:
    if table.expands:
        yield (*place, "expands"), "A pack's table cannot call on others. Remove `expands`."
    if not all(table.choices(row, mature=False) for row in table.all_rows):
        yield (
            place,
            "Give it an entry that is not mature and not “twice”, for servers that need one.",
        )
    for entry in set(table.mature) & set(table.minor):
        yield (*place, "mature"), f"“{entry}” cannot be both mature and a minor. Remove it."
    if pack.heading.mature and table.minor:
        yield (
            place,
            f"“{table.minor[0]}” is a child or youth, which a mature pack cannot have. Remove it.",
        )


def _sheet_faults(table: Table, place: Place) -> Iterator[Fault]:
    for number, entry in enumerate(table.entries):
        where = (*place, "entries", number)
        if entry in table.minor:
            yield (
                where,
                f"“{entry}” could make the hero a minor, which only a Tag may do. Reword it.",
            )
        elif len(entry) > NAME_LIMIT:
            yield where, f"This goes on a hero's sheet, so shorten it to {NAME_LIMIT} characters."
