"""Rolling what was asked: a total, a count of successes, a test, a contest or a coin."""

from dataclasses import dataclass

from bot.rules.engine.dice import grammar
from bot.rules.engine.dice.asked import Asked
from bot.rules.engine.dice.modifiers import COMPARISONS, in_words
from bot.rules.engine.dice.pool import Supply
from bot.rules.engine.reports.events import Mood
from bot.rules.state.values import counted

_HIGHEST_ACTION_SCORE = 10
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
    rolled, *targets = (grammar.roll(tree, supply) for tree in asked.trees)
    total = rolled.total
    shown = counted(total, "success", "successes") if rolled.counting else str(total)
    if not targets and rolled.counting:
        counting = ("Counting", rolled.counting)
        return Result(total, shown, rolled.text, "", counting, "win" if total > 0 else "miss")
    if not targets:
        return Result(total, shown, rolled.text)
    (target,) = targets
    if asked.is_against_challenge_dice:
        return _challenge(asked, rolled, target)
    if asked.test == "vs" and target.faces:
        return _contest(rolled, target)
    comparison = asked.test.replace("vs", ">=")
    number = f"{target.total} ({target.text})" if target.faces else target.total
    needed = ("Needed", in_words(comparison, number))
    passes, _ = COMPARISONS[comparison]
    if passes(total, target.total):
        return Result(total, shown, rolled.text, "Success", needed, "win")
    return Result(total, shown, rolled.text, "Failure", needed, "miss")


def _challenge(asked: Asked, rolled: grammar.Total, target: grammar.Total) -> Result:
    """Hold a score against each of two dice. An action score is capped, so a 10 is never beaten."""
    total, dice = rolled.total, rolled.text
    if asked.has_an_action_die and total > _HIGHEST_ACTION_SCORE:
        total, dice = _HIGHEST_ACTION_SCORE, f"{dice} ({total}, capped at {_HIGHEST_ACTION_SCORE})"
    verdict, mood = _BEATEN[sum(total > face for face in target.faces)]
    if target.faces[0] == target.faces[1]:
        verdict += ", with a match"
    return Result(total, str(total), dice, verdict, ("Against", target.text), mood)


def _contest(rolled: grammar.Total, target: grammar.Total) -> Result:
    total = rolled.total
    mood: Mood
    if total == target.total:
        verdict, mood = "Tie", "mixed"
    else:
        verdict, mood = ("Wins", "win") if total > target.total else ("Loses", "miss")
    against = ("Against", f"{target.total} ({target.text})")
    return Result(total, str(total), rolled.text, verdict, against, mood)
