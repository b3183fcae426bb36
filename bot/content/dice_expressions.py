"""Dice as players write them, rolled by the d20 library within bounds that keep it quick."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import d20

from bot.rules.state.values import RuleError, clipped, plain_digits

LONGEST = 100
MOST_DICE = 100
MOST_SIDES = 1_000_000
DEEPEST = 10

_MODIFIER = r"(?:\ ?(?:k[hl]?|p[hl]?|d[hl]|r[roa]|e|m[ia])[<>]?\d+|k[hl]|d[hl]|!)"
_DIE = re.compile(rf"(?:(\d+)\ ?)?d(\d+|%|f)({_MODIFIER}*)(?![a-wyz])")
_OPERAND = re.compile(rf"\s*([-+(\s]*?)\s*(?:({_DIE.pattern})|(\d+(?:\.\d+)?))((?:\s*\))*)")
_OPERATOR = re.compile(r"\s*(//|[-+*/x])")
_EXAMPLE = "Try something like 2d6+1, 4d6kh3, d66, d% or 4dF."


@dataclass(frozen=True)
class Rolled:
    total: int
    expression: str  # as typed
    dice: str
    label: str


def roll(text: str) -> Rolled:
    """Roll the expression that the text starts with. The words after it are its label."""
    expression, label = split(text)
    if not expression:
        raise RuleError(f"I cannot read “{clipped(text, 80)}” as dice. {_EXAMPLE}")
    plain = _plain(expression)
    _check_bounds(plain)
    try:
        result = d20.Roller(d20.RollContext(MOST_DICE)).roll(
            _DIE.sub(_for_d20, plain).replace("x", "*")
        )
        total = result.total
    except d20.TooManyRolls:
        raise RuleError(
            f"That needs more than {MOST_DICE} dice, or never stops. Roll fewer."
        ) from None
    except (d20.RollError, ArithmeticError) as error:
        cause = "That divides by zero" if "zero" in str(error) else "Those dice cannot be rolled"
        raise RuleError(f"{cause}. {_EXAMPLE}") from None
    return Rolled(total, expression, _faces(plain, result.expr), label)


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
            raise RuleError(f"A die has from 1 to {MOST_SIDES:,} sides. {_EXAMPLE}")


def _for_d20(die: re.Match[str]) -> str:
    count, sides, modifiers = int(die[1] or 1), die[2], die[3].replace(" ", "")
    if sides in ("66", "f") and modifiers:
        raise RuleError(f"d{sides.upper()} cannot keep, drop or reroll dice. Roll it plain.")
    if sides == "66":
        return f"({count}d6*10+{count}d6)"
    if sides == "f":
        return f"({count}d3-{2 * count})"
    sides = "100" if sides in ("%", "00") else sides  # the library's own d% counts in tens
    modifiers = re.sub(r"k(?=\d)", "kh", re.sub("d(?=[hl])", "p", modifiers))
    modifiers = re.sub(r"([hl])(?![\d<>])", r"\g<1>1", modifiers).replace("!", f"e{sides}")
    return f"{count}d{sides}{modifiers}"


def _faces(plain: str, tree: Any) -> str:
    rolled, shown = _dice_in(tree), []
    for _, sides, _ in _DIE.findall(plain):
        dice = next(rolled)
        if sides == "66":
            faces = [
                f"{tens.number}{units.number}"
                for tens, units in zip(dice, next(rolled), strict=True)
            ]
        elif sides == "f":
            faces = ["−0+"[die.number - 1] for die in dice]
        else:
            faces = [f"{die.number}" + " (dropped)" * (not die.kept) for die in dice]
        shown.append(", ".join(faces))
    return " · ".join(filter(None, shown))


def _dice_in(node: Any) -> Iterator[list[Any]]:
    if isinstance(node, d20.Dice):
        yield node.values
    else:
        for child in node.children:
            yield from _dice_in(child)
