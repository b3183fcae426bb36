"""`strive proof`: everything that Strive can write, laid out for an editor to read."""

from collections.abc import Iterator, Mapping, Sequence

from bot.content.random_dice import RandomDice
from bot.journal.cards.compose import compose
from bot.rules.engine.data.shapes import Scenario, Script, Slot
from bot.rules.engine.data.tables import Table
from bot.rules.engine.data.wording import with_words
from bot.rules.engine.dice.source import choose
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Action, Turn
from bot.rules.state.game import Game
from bot.rules.state.tasks import Piece
from bot.rules.state.values import lines
from bot.rules.story import flow
from bot.rules.story.cast import actors, people
from bot.rules.story.hero import creation
from bot.rules.story.prompts import moves
from bot.rules.story.scenes import frames, piece_text, transitions


def every_cell(rulebook: Rulebook) -> Iterator[str]:
    """Yield each wording of each passage, once for every table entry that it can hold."""
    usual = rulebook.scenarios[rulebook.default_scenario]
    for scenario in rulebook.scenarios.values():
        for prompt in scenario.prompts:
            yield f"\n## {scenario.name}: {prompt.ask}"
            for entry in rulebook.tables[prompt.table].choices():
                yield rulebook.answer_to(prompt, entry)
        for opening in scenario.openings:
            yield f"\n## {scenario.name}: {opening.id}"
            yield from _passages(
                rulebook, scenario, {}, scenario.beginning, opening, scenario.ending
            )
    for structure in rulebook.structures.values():
        yield f"\n## {structure.name}"
        for script in (structure.enemy, structure.scene, *structure.parts):
            yield from _passages(rulebook, usual, structure.unknown, script)
        yield from rulebook.systems[structure.game].content.proofs(structure)
    yield from _prompts(rulebook)
    yield from _people(rulebook)


def samples(rulebook: Rulebook, seed: int, count: int) -> Iterator[str]:
    """Yield heroes, openings, later scenes and people, as they come up in play."""
    dice = RandomDice(seed)
    scenarios = [each for each in rulebook.offered_scenarios if _rolls_an_opening(each)]
    for number in range(count):
        scenario = scenarios[number % len(scenarios)]
        shapes = [each.id for each in rulebook.offered_structures if each.game == scenario.game]
        shape = scenario.structure or choose(dice, shapes)

        def begin(turn: Turn, scenario_id: str = scenario.id, shape: str = shape) -> None:
            creation.begin_campaign(turn, creation.new_story(rulebook, scenario_id, shape))
            flow.roll_the_rest(turn)

        yield f"\n# Story {number + 1}: {scenario.name} · {rulebook.structures[shape].name}"
        game, text = _play(rulebook, creation.blank_game(rulebook, scenario.id), begin, dice)
        yield f"\n## Hero {number + 1}\n{text['hero']}"
        yield f"\n## Opening {number + 1}\n{text['scene']}"
        game, text = _play(rulebook, game, actors.meet, dice)
        yield f"\n## Person {number + 1}\n{text['actor']}"
        for _ in range(dice.roll(max(len(frames.structure_of(rulebook, game).parts) - 1, 1))):
            game, text = _play(rulebook, game, transitions.next_scene, dice)
        yield f"\n## Scene {number + 1}\n{text['scene']}"


def _rolls_an_opening(scenario: Scenario) -> bool:
    scripts = (scenario.beginning, *scenario.openings)
    return any(not slot.optional for script in scripts for slot in script.slots.values())


def _play(
    rulebook: Rulebook, game: Game, action: Action, dice: RandomDice
) -> tuple[Game, dict[str, str]]:
    """Apply an action, and return the new game with the text of its newest card of each kind."""
    applied = flow.apply(rulebook, game, action, dice)
    cards = compose(rulebook, applied.game, applied.events).cards.values()
    return applied.game, {c.kind: "\n".join((c.title, *map(str, c.lines))) for c in cards}


def _passages(
    rulebook: Rulebook, scenario: Scenario, known: Mapping[str, str], *scripts: Script
) -> Iterator[str]:
    slots = {name: slot for script in scripts for name, slot in script.slots.items()}
    for passage in (each for script in scripts for each in script.passages):
        tables = [
            rulebook.tables[slot.table]
            for name, slot in slots.items()
            if slot.table and {name, f"{name}-rolled"} & set(passage.slots)
        ]
        for text in passage.texts:
            yield ""
            for turn in range(max(map(_longest_row, tables), default=1)):
                pieces = {
                    name: _piece(rulebook, scenario, slot, turn + place)
                    for place, (name, slot) in enumerate(slots.items())
                }
                words = piece_text.words_for(rulebook, scenario, slots, pieces, known)
                yield str(piece_text.line_of(passage, text, words))


def _longest_row(table: Table) -> int:
    return max(len(table.choices(row)) for row in table.all_rows)


def _nth(things: Sequence[str], number: int) -> str:
    return things[number % len(things)]


def _entries(table: Table, number: int) -> tuple[str, ...]:
    return tuple(_nth(table.choices(row), number) for row in table.all_rows)


def _piece(rulebook: Rulebook, scenario: Scenario, slot: Slot, number: int) -> Piece:
    if not slot.table:
        return Piece(values=("whatever the player types",), typed=True)
    name = f"{_nth(scenario.given_names, number)} {_nth(scenario.family_names, number)}"
    return Piece(values=_entries(rulebook.tables[slot.table], number), name=name)


def _prompts(rulebook: Rulebook) -> Iterator[str]:
    """Yield the entries of the tables whose phrases are whole sentences."""
    yield "\n## Moves and Interludes"
    for phrases in rulebook.phrases.values():
        if any(text.endswith(".") for text in phrases.say.values()):
            table = rulebook.tables[phrases.id]
            yield from (moves.as_a_prompt(rulebook, table, entry) for entry in table.choices())
    for system in rulebook.systems.values():
        for table_id in dict.fromkeys(system.content.hero_tables(rulebook)):
            yield from (f"You are {each}." for each in rulebook.phrases_of(table_id).say.values())
    yield from rulebook.sentences["interlude"].texts
    yield from (with_words(each, {"who": "Nell"}) for each in rulebook.sentences["sequel"].texts)


def _people(rulebook: Rulebook) -> Iterator[str]:
    for scenario in rulebook.scenarios.values():
        if table := rulebook.tables.get(scenario.people_table):
            yield f"\n## {table.name}"
            for number in range(_longest_row(table)):
                who = _entries(table, number)
                yield people.who_they_are(rulebook, scenario, who)
                yield from map(str, lines(people.hook_of(rulebook, table.id, who)))
    yield "\n## Quirks, feelings and motives"
    rows = {mark: rulebook.tables[name].choices(row) for mark, (name, row) in people.CELLS.items()}
    for number in range(max(map(len, rows.values()))):
        cells = {mark: _nth(row, number + place) for place, (mark, row) in enumerate(rows.items())}
        yield from map(str, people.quirks(rulebook, cells))
