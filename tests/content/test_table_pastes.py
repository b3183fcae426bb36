"""Tables as people paste them, keyed by card, and in whole published sets."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.content.tables import table_file
from bot.content.tables.model import Hints
from bot.content.tables.reading import read_tables
from bot.rules.state.values import RuleError
from tests.support.oracles import STAR_SET


def read(text, **options):
    return read_tables(text.encode(), **options)


def shown(found):
    return " // ".join(
        f"{t.name}, {t.die}: " + " | ".join(f"{row.span} {row.text}" for row in t.rows)
        for t in found.tables
    ).removeprefix("My table, ")


MOOD = "2d6: 2-6 Hostile | 7-9 Wary | 10-12 Friendly"
SIX = "d6: 1 Ash | 2 Bo | 3 Cy | 4 Dov | 5 Eli | 6 Fay"
TWO = "Sky, d2: 1 Rain | 2 Fog // Mood, d2: 1 Glum | 2 Glad"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2d6\n6- Hostile\n7-9 Wary\n10+ Friendly", MOOD),
        ("6-: Hostile\n7-9: Wary\n10+: Friendly", MOOD),
        ("2d6\n6 or less Hostile\n7–9 Wary\n10 or more Friendly", MOOD),
        ("2d6,Mood\n<7,Hostile\n7-9,Wary\n≥10,Friendly", f"Mood, {MOOD}"),
        ("2d6\n10+ Friendly\n7-9 Wary\n6- Hostile", "2d6: 10-12 Friendly | 7-9 Wary | 2-6 Hostile"),
        ("d6\n2 or less Rat\n3-6 Cat", "d6: 1-2 Rat | 3-6 Cat"),
        ("d20\n1-15 Rat\n16+ Dragon", "d20: 1-15 Rat | 16-20 Dragon"),
        ("1- Ash\n2- Bo\n3- Cy", "d3: 1 Ash | 2 Bo | 3 Cy"),
        ("1d4 wolves\nRain\nFog\nSun\nHail", "d5: 1 1d4 wolves | 2 Rain | 3 Fog | 4 Sun | 5 Hail"),
        ("Rooms:\n- Room #3 is locked\n- #4", "Rooms, d2: 1 Room #3 is locked | 2 #4"),
        ("|  | Sky |\n|--|--|\n| 1 | Rain |\n| 2 | Fog |", "Sky, d2: 1 Rain | 2 Fog"),
        ("No\nNo, but\nYes", "d3: 1 No | 2 No, but | 3 Yes"),
        (
            "Tavern names\nThe Elk\nThe Oar\nRed Hen\nLast Rest",
            "Tavern names, d4: 1 The Elk | 2 The Oar | 3 Red Hen | 4 Last Rest",
        ),
        ("3 Weird Trinkets\n1 Key\n2 Eye\n3 Egg", "3 Weird Trinkets, d3: 1 Key | 2 Eye | 3 Egg"),
        (
            "1 A purse of\n20 coins\n2 A pole,\n10-foot\n3 A map of\n40 isles",
            "d3: 1 A purse of 20 coins | 2 A pole, 10-foot | 3 A map of 40 isles",
        ),
        (
            "1 A purse of\n2 gold coins\n2 A key\n3 A map",
            "d3: 1 A purse of 2 gold coins | 2 A key | 3 A map",
        ),
        ("1 Ash 4 Dov\n2 Bo 5 Eli\n3 Cy 6 Fay", SIX),
        ("1 Ash 3 Cy 5 Eli\n2 Bo 4 Dov 6 Fay", SIX),
        ("1 Ash 2 Bo\n3 Cy 4 Dov\n5 Eli 6 Fay", SIX),
        ("1 Ash 2 Bo 3 Cy 4 Dov 5 Eli 6 Fay", SIX),
        ("Names: 1. Ash, 2. Bo, 3. Cy, 4. Dov, 5. Eli, 6. Fay", f"Names, {SIX}"),
        ("Ash, Bo, Cy, Dov, Eli, and Fay", SIX),
        ("Ash, Bo, Cy,\nDov, Eli, Fay", SIX),
        ("Rain x3\nFog\nSun (x2)", "d6: 1-3 Rain | 4 Fog | 5-6 Sun"),
        ("Rain 70%\nFog 30%", "d100: 1-70 Rain | 71-100 Fog"),
        ("Rain,3\nFog,1\nSun,2", "d6: 1-3 Rain | 4 Fog | 5-6 Sun"),
        ("Sky,Count\nRain,3\nFog,1", "Sky, d4: 1-3 Rain | 4 Fog"),
        ("1,1 Ash\n1,2 Bo\n6,6 Cy", "d66: 11 Ash | 12 Bo | 66 Cy"),
        ("1d6;1d6\n11-36 Ash\n41-66 Bo", "d66: 11-36 Ash | 41-66 Bo"),
        ("d44\n11-24 Ash\n31-44 Bo", "d44: 11-24 Ash | 31-44 Bo"),
        ("Sky,\n1,Rain\n2,Fog\n,\nMood,\n1,Glum\n2,Glad", TWO),
        ("Sky\n1,Rain\n2,Fog\nMood\n1,Glum\n2,Glad", TWO),
        ("Sky\nRain\nFog\n\nMood\nGlum\nGlad", TWO),
        ("1. **Rain**, *soft*\n2. [Fog](https://example.com/fog)", "d2: 1 Rain, soft | 2 Fog"),
        ("base: &b [Rain, Fog]\ncopy: *b", "base, d2: 1 Rain | 2 Fog // copy, d2: 1 Rain | 2 Fog"),
        (
            "1 Club of oak\n2 Sword of fire\n3 Death",
            "d3: 1 Club of oak | 2 Sword of fire | 3 Death",
        ),
        ("A wolf\nTwo bears\nKing crab", "d3: 1 A wolf | 2 Two bears | 3 King crab"),
    ],
)
def test_tables_as_people_paste_them(text, expected):
    assert shown(read(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "A Dawn\n2 Noon\nJ Dusk\nK Night",
            {"Ace": "Dawn", "2": "Noon", "Jack": "Dusk", "King": "Night"},
        ),
        (
            "2 of Hearts: Rain\nQ♠ A knock\n10H - Fog",
            {"2 of Hearts": "Rain", "Queen of Spades": "A knock", "10 of Hearts": "Fog"},
        ),
        (
            "## Hearts: Love\nA: A letter\nK: A ring,\nlost\n## ♠\nA: A grave",
            {
                "Hearts": "Love",
                "Ace of Hearts": "A letter",
                "King of Hearts": "A ring, lost",
                "Ace of Spades": "A grave",
            },
        ),
        (
            "| | ♥ | Clubs |\n|-|--|--|\n| A | Rain | Fog |\n| Q | Sun | Hail |",
            {
                "Ace of Hearts": "Rain",
                "Ace of Clubs": "Fog",
                "Queen of Hearts": "Sun",
                "Queen of Clubs": "Hail",
            },
        ),
        (
            "Suit,Rank,Prompt\nHearts,A,Rain\nSpades,10,Fog",
            {"Ace of Hearts": "Rain", "10 of Spades": "Fog"},
        ),
        (
            "Card\tPrompt\nA\tRain\n2-3\tFog\nJoker\tSun",
            {"Ace": "Rain", "2": "Fog", "3": "Fog", "Joker": "Sun"},
        ),
        (
            "0. The Fool: Leap\nXVI The Tower: Fall\nAce of Cups: Drink",
            {"The Fool": "Leap", "The Tower": "Fall", "Ace of Cups": "Drink"},
        ),
    ],
)
def test_a_table_keyed_by_card(text, expected):
    found = read(text)
    assert ({row.card: row.text for row in found.tables[0].rows}, found.notes) == (expected, ())


@pytest.mark.parametrize(
    ("text", "label", "expected"),
    [
        ("Inns\nElk\nOar", "The first line is a title", "Inns, d2: 1 Elk | 2 Oar"),
        ("Arrows x20\nRope", "The numbers are part of the rows", "d2: 1 Arrows x20 | 2 Rope"),
        ("1 wolf\n2 bears", "The numbers are part of the rows", "d2: 1 1 wolf | 2 2 bears"),
        ("Salt, rope, a lamp", "Keep each line whole", "d1: 1 Salt, rope, a lamp"),
        ("A: Yes\nJ: No\nK: So", "These are not cards", "d3: 1 A: Yes | 2 J: No | 3 K: So"),
    ],
)
def test_an_unsure_guess_offers_the_other_reading(text, label, expected):
    (other,) = (each for each in read(text).others if each.label == label)
    assert shown(read(text, hints=Hints(**other.hints))) == expected


def test_obsidians_dice_link_to_the_table_with_that_block_id():
    note = "| Day |\n|---|\n| `dice: [[Trip^sky]]` |\n\n"
    note += "## Weather\n| d1 | Result |\n|--|--|\n| 1 | Fog |\n^sky"
    assert read(note).tables[0].rows[0].text == "[[Weather]]"


@pytest.mark.parametrize(
    "text",
    [
        "{}",
        "[]",
        "null",
        '{"a": 1}',
        '{"name": "app", "version": "1", "main": "a.js", "keywords": ["x", "y"]}',
    ],
)
def test_json_with_no_table_is_refused(text):
    with pytest.raises(RuleError, match="holds no table"):
        read(text)


def test_a_list_that_only_looks_like_front_matter_is_read():
    found = read("---\nLoot:\n" + "".join(f"-Item{n}: rusty\n" for n in range(60)))
    assert len(found.tables[0].rows) == 60


SHAPES = [
    "{a} {b}", "{n} {a}", "{n}. {a} {b}", "- {a} #{b}", "- {a} # {b}", "{a}:", "# {a}", "## {a}",
    "", "{n},{a},{b}", "{a},{b}", "| {n} | {a} |", "| {a} | {b} |", "|--|--|", "---", "{a}: {b}",
    "d6 {a}", "{n}+ {a}", "{a} x{n}", "Q♠ {a}", "K: {a}", "Hearts", "**{a}** {b}", "{a}\t{b}",
    "{n} {a} 4 {b}",
]  # fmt: skip


@settings(max_examples=600)
@given(st.lists(st.sampled_from(SHAPES), min_size=1, max_size=9))
def test_every_word_is_in_a_row_a_title_or_a_warning(shapes):
    text = "\n".join(
        shape.format(n=n, a=f"zap{chr(96 + n)}", b=f"zip{chr(96 + n)}")
        for n, shape in enumerate(shapes, 1)
    )
    try:
        found = read(text)
    except RuleError:
        return
    held = shown(found) + " ".join(found.notes)
    assert [word for word in re.findall(r"z[ai]p\w", text) if word not in held] == []


def test_a_published_set_is_one_collection_with_paths_and_links():
    found = read(json.dumps(STAR_SET))
    texts = {table.name: [row.text for row in table.rows] for table in found.tables}
    assert (found.collection, found.notes) == ("Far Lanterns", ())
    assert texts == {
        "Core / Verb": ["Mend", "Chase"],
        "Core / Subject": ["Debt", "Signal"],
        "Planets / Desert / Feature": [
            "Glass dunes · See Make Camp",
            "[[Core / Verb]] + [[Core / Subject]]",
        ],
    }


def test_a_sets_yaml_may_use_aliases_and_merges():
    text = (
        "datasworn_version: 0.0.10\ntitle: Set\noracles:\n  core:\n    contents:\n"
        "      one: &base\n        dice: 1d2\n        rows: [{min: 1, max: 2, text: Rain}]\n"
        "      two:\n        <<: *base\n        name: Two\n"
    )
    assert shown(read(text)) == "Core / One, d2: 1-2 Rain // Core / Two, d2: 1-2 Rain"


def test_an_exported_file_reads_back_exactly():
    tables = (*read(json.dumps(STAR_SET)).tables, *read("A: x\nJ: y\nK: z").tables)
    (whole,) = table_file.write(tables)
    assert read_tables(whole).tables == tables
    parts = table_file.write(tables, limit=len(whole) - 1)
    assert [len(read_tables(part).tables) for part in parts] == [3, 1]
