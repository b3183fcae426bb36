"""What each part of a Lonelog file becomes."""

import random
import re

import pytest

from bot.journal.book.arranging import summaries
from bot.journal.lonelog.reader import looks_like_lonelog, read
from tests.support.games import RULEBOOK
from tests.support.lonelogs import ANALOG, DIGITAL


def prose_of(text):
    return [each.text for each in read(text).entries if each.kind == "prose"]


def cards_of(text):
    return [each for each in read(text).entries if each.kind not in ("prose", "chapter", "note")]


def chapters_of(text):
    return [each.title for each in read(text).entries if each.kind == "chapter"]


def test_a_notebook_reads_as_the_same_log_in_markdown_does():
    assert read(ANALOG) == read(DIGITAL)
    assert read(DIGITAL.replace(" ", "\xa0").replace("\n", "\r\n")) == read(DIGITAL)
    assert chapters_of(ANALOG) == ["The weir, at dusk", "Years before"]


@pytest.mark.parametrize(
    "text",
    [
        DIGITAL,
        ANALOG,
        "S1 @Swim d:2≥5 F => soaked",
        "> Swim\nd: 2d6=9 => Success",
        "- `? Is it deep?`\n- `-> Yes`\n- `=> I wade in.`",
        "```lonelog\n@ Swim\n```",
    ],
)
def test_lonelog_is_known(text):
    assert looks_like_lonelog(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# May\n\nLeeds -> York, then home.\n\n? ask Jo\n-> next week\n\n=> so tired",
        "@ home all day\n-> bed early\n\nS1 of that show was better.\n[note: buy eggs]",
        "D: did you get it -> no\n\n```python\n@cache\ndef f() -> int: ...\n```",
    ],
)
def test_a_diary_is_not(text):
    assert not looks_like_lonelog(text)


@pytest.mark.parametrize(
    ("line", "total", "dice", "outcome"),
    [
        ("d: Swim d20+3=17 vs DC 12 -> Success", 17, ((20, 14),), "Success"),
        ("d: 2d6+1 [calm, cold-2] = 8 -> Weak Hit", 8, (), "Weak Hit"),
        ("d: Action=3+Edge=2=5 vs Challenge=7,9 -> Miss", 5, (), "Miss"),
        ("d: 6>=4 S", 6, (), "Success"),
        ("d: d6=2 → Fail", 2, ((6, 2),), "Fail"),
        ("d: d6=2\n\n-> Fail", 2, ((6, 2),), "Fail"),
    ],
)
def test_a_roll_has_its_facts(line, total, dice, outcome):
    (card,) = cards_of(f"@(Ivo) Swim across\n{line}")
    assert (card.facts.total, card.facts.dice, card.outcome) == (total, dice, outcome)
    assert (card.hero, card.gist) == ("Ivo", "Swim across")


@pytest.mark.parametrize(
    ("text", "title", "told"),
    [
        ("? Is it deep?\n-> No, but... (d6=3)", "", "Is it deep? No, but…"),
        ("? Is it deep?\nd: d100=4 -> Exceptional yes", "", "Is it deep? Exceptional yes."),
        ("?Deep? ->Nb3", "", "Deep? No, but…"),
        ("? Is it deep?", "", "Is it deep?"),
        ("@ Swim -> Success", "Success", "Swim"),
        ("tbl: Sky d6=4 -> Hail", "Sky", "Hail"),
        ("gen: Inn\n  Sign: d6=1 -> Eel\n  Ale: Flat", "Inn", "Sign (d6=1): Eel · Ale: Flat"),
        ("d: draw=KnCur -> A liar", "Knight of Cups, reversed", "A liar"),
    ],
)
def test_the_readers_edition_tells_a_card(text, title, told):
    (card,) = cards_of(text)
    aside = summaries.aside_for(RULEBOOK, card)
    assert (aside.title, aside.gist) == (title, told)


def test_a_spread_names_its_cards():
    (card,) = cards_of("d: Past=10d, Future=M16")
    assert card.title == "Past: 10 of Diamonds · Future: The Tower"


@pytest.mark.parametrize(
    ("text", "prose"),
    [
        ("=> She nods. [N:Nell|wary] [Clock:Thaw 1/4]", "She nods."),
        ("=> [#N:Nell] rows me to [L:The weir|dry]", "Nell rows me to The weir"),
        ("=> Nell runs off [N:Nell|gone]", "Nell runs off"),
        ("=> I go north -> east, pourquoi ? Non.", "I go north -> east, pourquoi ? Non."),
        ("=> 1. is the door I pick", "1\\. is the door I pick"),
        ('N (Nell): "Go."', 'Nell: "Go."'),
        ("@(Ivo) Waits outside", "Ivo: Waits outside"),
        ("\\---\n? is all that the letter says\n---\\", "? is all that the letter says"),
        ("@Ivo, [see: the map] is wrong.", "@Ivo, [see: the map] is wrong."),
        ("```\n#..#\n#.>#\n```", "```\n#..#\n#.>#\n```"),
    ],
)
def test_what_was_narrated_is_prose(text, prose):
    assert prose_of(text) == [prose]


def test_tags_end_in_their_latest_state():
    draft = read(
        "[N:Nell|wary|hurt|HP 8] [N:nell|wary→loyal|-hurt|+armed|HP-3]\n"
        "[PC:Mara\n  | mood: calm\n  | Supply 4/5\n]\n[PC:Mara|mood:grim|Supply-1]\n"
        "[Thread:The bell|Open] [Thread:The bell|Closed] [Inv:Oil|3] [Inv:Oil-1] [F:Eel|dead]\n"
        "[Clock:Thaw 1/6] [Clock:Thaw 1/6->4/6] [Timer:Dawn 5] [Timer:Dawn 2] [Track:Vow 2¼/10]"
    )
    assert [(each.name, each.summary) for each in draft.cast] == [("Nell", "HP 5 · loyal · armed")]
    assert [(each.name, each.kind, each.text, each.closed) for each in draft.notes] == [
        ("Mara", "other", "mood:grim · Supply 3/5", False),
        ("The bell", "thread", "", True),
        ("Oil", "item", "2", False),
    ]
    counts = [(each.name, each.marked, each.size) for each in draft.tracks]
    assert counts == [("Thaw", 4, 6), ("Dawn", 2, 5), ("Vow", 2.25, 10)]


def test_a_session_without_scenes_is_a_chapter():
    assert chapters_of("## Session 1\n=> Rain.\n## Session 2: Home\n=> Sun.") == [
        "Session 1",
        "Session 2: Home",
    ]


SCRAPS = [
    "@ {}", "@({}) {}", "? {}", "d: {} 2d6=7", "d: draw={}", "d: draw=Qs // {}", "-> {}", "=> {}",
    "tbl: {}", "gen: {}", "{}: {}", "1: {}", "[N:{}|{}]", "[Clock:{} 9/4]", "[E:{}", "| {}]",
    "[Inv:{}-1]", "[Odd:{}]", "(note: {})", "N ({}): {}", "S1 *{}*", "### S2 {}", "## Session 1 {}",
    "=== Campaign Log: {} ===", "[Date] {}", "[Recap] {}", "# {}", "\\---", "---\\", "```\n", "",
    "",
    "```@ {}", "~~~\n", "[COMBAT]", "Rd1", "> {}", "{}", "---", "title: {}",
]  # fmt: skip


@pytest.mark.parametrize("seed", range(10))
def test_no_word_is_dropped_silently(seed):
    chance = random.Random(seed)
    for _ in range(60):
        scraps = (chance.choice(SCRAPS) + chance.choice("\n\n\n ") for _ in range(25))
        text = "".join(scraps)
        words = [f"zq{number}x" for number in range(text.count("{}"))]
        text = text.format(*words)
        kept = set(re.findall(r"zq\d+x", repr(read(text)).lower()))
        assert set(words) - kept == set(), text
