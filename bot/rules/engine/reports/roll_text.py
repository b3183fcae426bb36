"""The wording that the cards of all rolls share."""

from bot.rules.engine.reports.events import Mood, RollSummary
from bot.rules.engine.reports.facts import RollFacts, dice_of
from bot.rules.engine.roll_forms import sources
from bot.rules.state import roles
from bot.rules.state.tasks import OpenRoll
from bot.rules.state.values import Line, lines


def dice_text(faces: tuple[int, ...], modifier: int) -> str:
    shown = ", ".join(map(str, faces))
    return f"{shown} {modifier:+}" if modifier else shown


def settled_lines(roll: OpenRoll, dice: str) -> tuple[Line, ...]:
    goal = Line(text=f"{roll.goal} ({dice})", role=roles.GOAL)
    return lines(goal if roll.goal else ("Dice", dice), _sources_line(roll))


def unsettled_lines(roll: OpenRoll, risk: str, dice: str) -> tuple[Line, ...]:
    goal = Line(text=roll.goal, role=roles.GOAL)
    return lines(goal, risk_line(risk), ("Dice", dice), _sources_line(roll))


def risk_line(risk: str) -> Line:
    return Line(text=risk, label="Risk", role=roles.RISK)


def _sources_line(roll: OpenRoll) -> Line:
    return Line(text=sources(roll.points), role=roles.SOURCES)


def summarise(
    roll: OpenRoll, words: str, mood: Mood, text: tuple[Line, ...], meaning: str = ""
) -> RollSummary:
    """Describe a roll of six-sided dice. It has a `meaning` for as long as it is open."""
    facts = RollFacts(
        total=roll.total,
        outcome=words,
        dice=dice_of(roll.faces),
        modifier=roll.modifier,
        is_open=bool(meaning),
    )
    return RollSummary(roll.card, f"{roll.total} · {words}", text, mood, roll.goal, meaning, facts)
