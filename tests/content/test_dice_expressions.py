import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.content.dice_expressions import roll, split
from bot.rules.state.values import RuleError


def totals(text, times=700):
    random.seed(1)  # the d20 library rolls with the global generator
    return {roll(text).total for _ in range(times)}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2D6", range(2, 13)),
        ("2D4 − 1", range(1, 8)),
        ("２ｄ４＋１", range(3, 10)),
        ("d4*2*3", (6, 12, 18, 24)),
        ("d4 x 10", (10, 20, 30, 40)),
        ("(d2+1)×2", (4, 6)),
        ("d66", [tens * 10 + units for tens in range(1, 7) for units in range(1, 7)]),
        ("d%", range(1, 101)),
        ("4dF", range(-4, 5)),
        ("3d4kh1", range(1, 5)),
        ("3d4k1", range(1, 5)),
        ("3d3dl", range(2, 7)),
    ],
)
def test_totals(text, expected):
    assert totals(text) == set(expected)


def test_the_dice_shown_add_up():
    for _ in range(50):
        plain, kept, digits, fate = map(roll, ("3d6+2", "4d6kh3", "d66", "4dF"))
        assert sum(map(int, plain.dice.split(", "))) + 2 == plain.total
        assert sum(int(die) for die in kept.dice.split(", ") if "dropped" not in die) == kept.total
        assert (int(digits.dice), fate.dice.count("+") - fate.dice.count("−")) == (
            digits.total,
            fate.total,
        )


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("2d6 khaki disguise", ("2d6", "khaki disguise")),
        ("1d20+5 rolled 3 times", ("1d20+5", "rolled 3 times")),
        ("2d6 3 goblins", ("2d6", "3 goblins")),
        ("d8 - the chase", ("d8", "the chase")),
        ("2d6 xylophones", ("2d6", "xylophones")),
        ("3D6 − 1 # damage", ("3D6 − 1", "damage")),
    ],
)
def test_words_after_the_dice_are_a_label(text, parts):
    assert split(text) == parts


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("101d6", "100 dice"),
        ("60d6+60d6", "100 dice"),
        ("1d1e1", "never stops"),
        ("1d6rr<7", "never stops"),
        ("d9999999", "1,000,000 sides"),
        ("d0", "sides"),
        ("(" * 11 + "d6" + ")" * 11, "10 deep"),
        ("d6" + "+1" * 60, "100 characters"),
        ("d6/0", "divides by zero"),
        ("d6/(1-1)", "divides by zero"),
        ("2d6+", "cannot read"),
        ("2d6 + luck", "cannot read"),
        ("2d6 1d8", "cannot read"),
        ("20", "cannot read"),
        ("fireball", "cannot read"),
    ],
)
def test_refusals_name_the_limit(text, says):
    with pytest.raises(RuleError, match=says):
        roll(text)


@settings(max_examples=1000)
@given(
    st.lists(
        st.sampled_from(
            [*"()+-*/x !%f.,0169", "d6", "2d", "d66", "kh", "e", "rr", "mi", "<", "dl"]
        ),
        max_size=12,
    ).map("".join)
)
def test_any_text_is_rolled_or_refused(text):
    try:
        assert isinstance(roll(text).total, int)
    except RuleError as refusal:
        assert str(refusal).endswith(".")
