"""Rolling a person, and giving what was rolled as notes."""

from collections.abc import Mapping, Sequence

from bot.rules.engine.data.entry_filter import EntryFilter
from bot.rules.engine.data.shapes import Scenario
from bot.rules.engine.data.wording import with_words
from bot.rules.engine.dice.source import Dice, choose
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state import roles
from bot.rules.state.tasks import Actor
from bot.rules.state.values import Line, capitalised, lines
from bot.rules.story.prompts import redraw

# Each mark of the notes, with the table and the row that fill it, in the order rolled.
CELLS = {
    "visible": ("visible-quirks", ""),
    "hidden": ("hidden-quirks", ""),
    "faint-emotion": ("emotion", ""),
    "faint-target": ("target", ""),
    "faint-degree": ("degree", "Low"),
    "strong-emotion": ("emotion", ""),
    "strong-target": ("target", ""),
    "strong-degree": ("degree", "High"),
    "motive": ("motives", ""),
    "other-motive": ("motives", ""),
}


def roll_name(scenario: Scenario, dice: Dice) -> str:
    return f"{choose(dice, scenario.given_names)} {choose(dice, scenario.family_names)}"


def unused_name(turn: Turn, table_id: str = "", entry: str = "") -> str:
    """Roll a name that shares no part with another in the story, if one is left."""
    scenario, story = turn.rulebook.scenarios[turn.game.scenario], turn.game.story
    taken = [hero.name for hero in turn.game.heroes]
    if story:
        taken += [actor.name for actor in story.cast]

    def is_free(part: str) -> bool:
        return not any(f" {part} " in f" {name} " for name in taken)

    def one(parts: Sequence[str]) -> str:
        return choose(turn.dice, list(filter(is_free, parts)) or parts)

    firsts = {name.partition(" ")[0] for name in taken}
    own = turn.rulebook.phrases_of(table_id).names.get(entry, ())
    if free := [name for name in own if name.partition(" ")[0] not in firsts]:
        return choose(turn.dice, free)
    return redraw.until(
        lambda: f"{one(scenario.given_names)} {one(scenario.family_names)}",
        lambda name: name not in taken,
    )


def short_name(scenario: Scenario, name: str) -> str:
    """Return the given name of a rolled name. A typed one may be a title, so it stays whole."""
    first = name.partition(" ")[0]
    return first if first in scenario.given_names else name


def roll_actor(turn: Turn, name: str = "") -> Actor:
    """Roll a person. A child or youth gets no sexual or romantic entry."""
    rulebook, allowed = turn.rulebook, turn.filter
    scenario = rulebook.scenarios[turn.game.scenario]
    people = rulebook.tables.get(scenario.people_table)
    who = redraw.draw_fitting(allowed, people, turn.dice) if people else ()
    minor = bool(people and people.is_minor(who))
    if minor:
        allowed = allowed.for_a_minor()
    cells: dict[str, str] = {}
    for mark in CELLS:
        cells[mark] = _draw_cell(allowed, turn.dice, mark, who, cells)
    name = name or unused_name(turn, scenario.people_table, who[0] if who else "")
    summary = who_they_are(rulebook, scenario, who)
    hook = hook_of(rulebook, scenario.people_table, who)
    return Actor(
        name=name,
        facts=lines(summary, hook, *quirks(rulebook, cells)),
        minor=minor,
        entries=(*who, *cells.values()),
        summary=summary,
    )


def _draw_cell(
    allowed: EntryFilter, dice: Dice, mark: str, who: Sequence[str], cells: Mapping[str, str]
) -> str:
    """Draw an entry that agrees with the earlier ones. The two feelings may clash."""
    rulebook, (table_id, row) = allowed.rulebook, CELLS[mark]
    phrases = rulebook.phrases_of(table_id)
    said = [phrases.of(entry, row) for entry in cells.values()]
    bearing = [
        entry
        for other, entry in cells.items()
        if not (mark.startswith("strong") and other.startswith("faint"))
    ]

    def fits(entry: str) -> bool:
        is_new = phrases.of(entry, row) not in said and entry not in cells.values()
        return is_new and not rulebook.clash(entry, (*who, *bearing), in_a_person=True)

    return redraw.until(lambda: allowed.draw_one(rulebook.tables[table_id], dice, row=row), fits)


def who_they_are(rulebook: Rulebook, scenario: Scenario, who: Sequence[str]) -> str:
    """Return the note for a roll on the scenario's table of people, if it has one."""
    if not who:
        return ""
    people = rulebook.tables[scenario.people_table]
    phrases = rulebook.phrases_of(people.id)
    said = phrases.of_roll(people, who, phrases.role)
    note = "{who}." if people.id in rulebook.phrases else "a/an {who}."
    return capitalised(with_words(note, {"who": said}))


def hook_of(rulebook: Rulebook, table_id: str, who: Sequence[str]) -> Line | None:
    """Return the note for whatever a table of people gives besides a role."""
    phrases = rulebook.phrases_of(table_id)
    if not phrases.hook:
        return None
    said = phrases.of_roll(rulebook.tables[table_id], who, phrases.hook)
    return Line(text=capitalised(with_words("{hook}.", {"hook": said})), role=roles.QUIRK)


def quirks(rulebook: Rulebook, cells: Mapping[str, str]) -> list[Line]:
    """Return the notes for a person's quirks, feelings and motives."""
    words = {
        mark: rulebook.phrases_of(table_id).of(cells[mark], row)
        for mark, (table_id, row) in CELLS.items()
    }
    return [
        Line(text=capitalised(with_words(note, words)), role=roles.QUIRK)
        for note in rulebook.sentences["person"].texts
    ]
