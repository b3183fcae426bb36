import re
import shutil
from pathlib import Path

import pytest

from bot.content.rulebook.loader import DATA, ContentError, load_rulebook
from bot.rules.engine.data.tables import draw
from bot.rules.state.names import fold
from bot.rules.story.tools import table_rolls
from bot.rules.systems.calypso.catalogue import KeyRules, TraitRules
from bot.rules.systems.calypso.secrets.schema import SecretRules
from tests.support.dice import FixedDice
from tests.support.games import RULEBOOK, Solo


def test_the_whole_catalogue_is_there():
    counts = [
        len(each)
        for each in (
            RULEBOOK.all_of(TraitRules),
            RULEBOOK.all_of(KeyRules),
            RULEBOOK.all_of(SecretRules),
            RULEBOOK.tables,
            RULEBOOK.scenarios,
        )
    ]
    assert counts == [83, 46, 41, 41 + 88 + 1, 14]
    assert len({fold(table.name) for table in RULEBOOK.tables.values()}) == len(RULEBOOK.tables)


def test_every_blank_has_suggestions():
    tags = " ".join(tag for trait in RULEBOOK.all_of(TraitRules).values() for tag in trait.tags)
    assert [
        blank for blank in re.findall(r"\[(.+?)\]", tags) if not RULEBOOK.suggested(blank)
    ] == []


def test_no_secret_or_scenario_is_named_in_the_code():
    named = set(RULEBOOK.all_of(SecretRules)) | set(RULEBOOK.scenarios) - {"storyworld", "journal"}
    named.remove("dedication")  # a book has one too
    root = Path(__file__).parents[2]
    files = (path for folder in ("bot", "cogs") for path in (root / folder).rglob("*.py"))
    # Datasworn has a field of its own with a Secret's name.
    source = "\n".join(path.read_text() for path in files if "datasworn" not in path.parts)
    assert [name for name in named if f'"{name}"' in source] == []


@pytest.mark.parametrize(
    ("file", "old", "new", "says"),
    [
        (
            "calypso/secrets.yaml",
            "type: cap, n: none",
            "type: cape",
            "calypso/secrets.yaml: alien: rules.0.do.0",
        ),
        (
            "calypso/secrets.yaml",
            "when: limit",
            "when: take",
            "alien: rules.0: Value error, a take rule cannot use cap",
        ),
        (
            "calypso/keys.yaml",
            "  hit:",
            "  hits:",
            "calypso/keys.yaml: adventurous: hits: Extra inputs",
        ),
        (
            "calypso/keys.yaml",
            "id: anagape",
            "id: answer",
            "keys.yaml: answer: this id is used twice",
        ),
        (
            "calypso/scenarios/starfarer.yaml",
            "[alien,",
            "[aliens,",
            "starfarer.yaml: starfarer: there is no Trait 'aliens'",
        ),
        (
            "calypso/scenarios/general.yaml",
            "{being}",
            "{doing}",
            "general.yaml: general: there is no slot 'doing'",
        ),
        (
            "calypso/tables/general.yaml",
            "[adrift,",
            "[no,",
            "general.yaml: ingrained-conditions: entries.0",
        ),
        ("topics.yaml", "- id: strive", "- id: [strive", "topics.yaml: while parsing"),
    ],
)
def test_a_fault_names_its_file_and_entry(tmp_path, file, old, new, says):
    folder = shutil.copytree(DATA, tmp_path / "data")
    (folder / file).write_text((folder / file).read_text().replace(old, new, 1))
    with pytest.raises(ContentError) as fault:
        load_rulebook(folder)
    assert says in str(fault.value)


def test_entries_printed_twice_keep_their_odds():
    assert RULEBOOK.tables["darkness-falls/oddities"].entries.count("blood") == 2
    assert RULEBOOK.tables["three-act/scene-purpose"].entries.count("Roll twice") == 4


def test_roll_twice_gives_two_different_entries():
    assert draw(RULEBOOK.tables["three-act/scene-purpose"], FixedDice(18, 1, 1)) == (
        "Atmosphere",
        "Introduce",
    )


def test_named_rows_are_rolled_separately():
    card = Solo().do(table_rolls.roll_table, RULEBOOK.tables["starfarer/ship"], dice=(1, 2, 3)).card
    assert list(map(str, card.lines)) == ["Look: beat up", "Plus: tough", "Perk: turbo"]


def test_a_random_event_is_a_move_and_two_keywords():
    card = (
        Solo().do(table_rolls.roll_table, RULEBOOK.tables["complications"], dice=(36, 6, 1, 1)).card
    )
    assert card.lines[1].text == f"{RULEBOOK.tables['dramatic-moves'].entries[5]} attack, resist"
