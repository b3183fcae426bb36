"""Dice as players write them, with a label after them, and within bounds that keep a roll quick."""

import re
from dataclasses import dataclass

from bot.content import dice_grammar
from bot.content.dice_grammar import EXAMPLE
from bot.content.dice_pool import MOST_DICE
from bot.rules.engine.dice import Dice
from bot.rules.engine.events import Drawn
from bot.rules.engine.turn import Turn
from bot.rules.state.values import RuleError, clipped, lines, plain_digits, tidy

LONGEST = 100
MOST_SIDES = 1_000_000
DEEPEST = 10

_MODIFIER = r"(?:\ ?(?:k[hl]?|p[hl]?|d[hl]|r[roa]|e|m[ia])[<>]?\d+|k[hl]|d[hl]|!)"
_DIE = re.compile(rf"(?:(\d+)\ ?)?d(\d+|%|f)({_MODIFIER}*)(?![a-wyz])")
_OPERAND = re.compile(rf"\s*([-+(\s]*?)\s*(?:({_DIE.pattern})|(\d+(?:\.\d+)?))((?:\s*\))*)")
_OPERATOR = re.compile(r"\s*(//|[-+*/x])")


@dataclass(frozen=True)
class Rolled:
    total: int
    expression: str  # as typed
    dice: str
    label: str


def roll_expression(text: str, dice: Dice) -> Rolled:
    """Roll the expression that the text starts with. The words after it are its label."""
    expression, label = split(text)
    if not expression:
        raise RuleError(f"I cannot read “{clipped(text, 80)}” as dice. {EXAMPLE}")
    plain = _plain(expression)
    _check_bounds(plain)
    total, faces = dice_grammar.evaluate(plain, dice)
    return Rolled(total, expression, " · ".join(filter(None, faces)), label)


def roll_dice(turn: Turn, text: str) -> None:
    rolled = roll_expression(tidy(text), turn.dice)
    title = f"{rolled.total} · {rolled.label or rolled.expression}"
    shown = lines(rolled.expression if rolled.label else "", ("Dice", rolled.dice))
    turn.emit(Drawn(turn.new_card(), title, shown, "dice"))


def split(text: str) -> tuple[str, str]:
    """The dice that the text starts with, and the rest. With no dice, the first is empty."""
    text = " ".join(text.split())
    plain, place, end = _plain(text), 0, 0
    while operand := _OPERAND.match(plain, place):
        if plain[operand.end() : operand.end() + 1] in ("", " ", ":", "#", ","):
            end = operand.end()
        if not (operator := _OPERATOR.match(plain, operand.end())):
            break
        place = operator.end()
    rest = plain[end:].lstrip(" ,")
    unfinished = (
        rest.startswith(("+", "*", "/", ")"))
        or rest == "-"
        or _DIE.match(rest)
        or re.match(r"-\S", rest)
    )
    if unfinished or not _DIE.search(plain[:end]):
        return "", text
    return text[:end], text[end:].lstrip(" :#,-–—")


def _plain(text: str) -> str:
    """One plain character for each typed one, so that places in the two agree."""
    signs = {"×": "*", "÷": "/"}
    return "".join((signs.get(char) or plain_digits(char).lower() or " ")[0] for char in text)


def _check_bounds(plain: str) -> None:
    depth = max(
        plain.count("(", 0, end) - plain.count(")", 0, end) for end in range(len(plain) + 1)
    )
    if depth > DEEPEST:
        raise RuleError(f"Brackets can go {DEEPEST} deep. Use fewer.")
    if len(plain) > LONGEST:
        raise RuleError(f"Dice can be {LONGEST} characters long. Split that into two rolls.")
    for count, sides, _ in _DIE.findall(plain):
        if int(count or 1) * (2 if sides == "66" else 1) > MOST_DICE:
            raise RuleError(f"I can roll {MOST_DICE} dice at once. Roll fewer.")
        if sides.isdigit() and sides != "00" and not 1 <= int(sides) <= MOST_SIDES:
            raise RuleError(f"A die has from 1 to {MOST_SIDES:,} sides. {EXAMPLE}")
