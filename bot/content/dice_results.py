"""Rolling what was asked: a total, a count of successes, a test, a contest or a coin."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass

from bot.content import dice_grammar
from bot.content.dice_pool import Supply
from bot.content.dice_reading import Asked
from bot.rules.engine.events import Mood
from bot.rules.state.values import RuleError, counted

_COMPARISONS: dict[str, tuple[Callable[[int, int], bool], str]] = {
    "vs": (operator.ge, "{} or more"),
    "t": (operator.ge, "{} or more"),
    ">=": (operator.ge, "{} or more"),
    "<=": (operator.le, "{} or less"),
    ">": (operator.gt, "over {}"),
    "<": (operator.lt, "under {}"),
}
_POOL = re.compile(r"(\d*)d(\d+)((?:!|(?:e|r[roa]|m[ia])[<>]?\d+)*)")
_BEATEN: dict[int, tuple[str, Mood]] = {
    0: ("Beats neither", "miss"),
    1: ("Beats one", "mixed"),
    2: ("Beats both", "win"),
}


@dataclass(frozen=True)
class Result:
    total: int
    shown: str  # what a title starts with
    dice: str
    verdict: str = ""
    against: tuple[str, str] | None = None  # a line that says what it was held against
    mood: Mood = "plain"


def roll(asked: Asked, supply: Supply) -> Result:
    if asked.coins:
        sides = [("Heads", "Tails")[supply.roll(2) - 1] for _ in range(asked.coins)]
        return Result(sides.count("Heads"), ", ".join(sides), "")
    counts = _counts_successes(asked)
    rolled = dice_grammar.roll(" ".join(asked.dice), supply)
    if not asked.test:
        return Result(rolled.total, str(rolled.total), rolled.text)
    target = dice_grammar.roll(" ".join(asked.target), supply)
    if asked.test == "vs" and target.faces:
        return _contest(asked, rolled, target)
    passes, words = _COMPARISONS[asked.test]
    needed = words.format(f"{target.total} ({target.text})" if target.faces else target.total)
    if counts:
        hits = sum(passes(face, target.total) for face in rolled.faces)
        shown = counted(hits, "success", "successes")
        return Result(hits, shown, rolled.text, "", ("Counting", needed), "win" if hits else "miss")
    won = passes(rolled.total, target.total)
    verdict = "Success" if won else "Failure"
    return Result(
        rolled.total,
        str(rolled.total),
        rolled.text,
        verdict,
        ("Needed", needed),
        "win" if won else "miss",
    )


def _counts_successes(asked: Asked) -> bool:
    """A plain handful of dice, held against a number that one of them could show, is counted."""
    pool = _POOL.fullmatch(asked.dice[0]) if len(asked.dice) == 1 else None
    first = asked.target[0].strip("()") if asked.target else ""
    is_a_face = bool(pool and first.isdecimal() and int(first) <= int(pool[2]))
    if (
        asked.test == "vs"
        and asked.dice in (["d100"], ["1d100"], ["d%"], ["1d%"])
        and first.isdecimal()
    ):
        raise RuleError(f"Games differ on that. Type d100 <= {first}, or d100 >= {first}.")
    counts = asked.test == "t" or bool(
        pool and asked.test not in ("", "vs") and int(pool[1] or 1) > 1 and is_a_face
    )
    if counts and not (is_a_face and len(asked.target) == 1):
        raise RuleError(
            "I count successes on one kind of die, against a number that it can show. Try "
            "6d6>=5, or test a total with 2d6+1 vs 7."
        )
    return counts


def _contest(asked: Asked, rolled: dice_grammar.Total, target: dice_grammar.Total) -> Result:
    """Two bare dice are beaten one by one, unless a like pair is rolled against them."""
    total = rolled.total
    is_a_pair = len(asked.target) == 1 and re.fullmatch(r"2d\d+", asked.target[0])
    if is_a_pair and asked.target[0] not in asked.dice:
        verdict, mood = _BEATEN[sum(total > face for face in target.faces)]
        if target.faces[0] == target.faces[1]:
            verdict += ", with a match"
        return Result(total, str(total), rolled.text, verdict, ("Against", target.text), mood)
    if total == target.total:
        verdict, mood = "Tie", "mixed"
    else:
        verdict, mood = ("Wins", "win") if total > target.total else ("Loses", "miss")
    against = ("Against", f"{target.total} ({target.text})")
    return Result(total, str(total), rolled.text, verdict, against, mood)
