"""The wording that the cards of all rolls share."""

from bot.rules.engine.events import Mood, RollSummary
from bot.rules.engine.roll_forms import sources
from bot.rules.state.tasks import OpenRoll
from bot.rules.state.values import Line, lines


def dice_text(faces: tuple[int, ...], modifier: int) -> str:
    shown = ", ".join(map(str, faces))
    return f"{shown} {modifier:+}" if modifier else shown


def settled_lines(roll: OpenRoll, dice: str) -> tuple[Line, ...]:
    return lines(f"{roll.goal} ({dice})" if roll.goal else ("Dice", dice), sources(roll.points))


def unsettled_lines(roll: OpenRoll, risk: str, dice: str) -> tuple[Line, ...]:
    return lines(roll.goal, ("Risk", risk), ("Dice", dice), sources(roll.points))


def summarise(
    roll: OpenRoll, words: str, mood: Mood, text: tuple[Line, ...], meaning: str = ""
) -> RollSummary:
    return RollSummary(roll.card, f"{roll.total} · {words}", text, mood, roll.goal, meaning)
