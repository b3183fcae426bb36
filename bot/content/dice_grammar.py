"""Reading a dice expression, and rolling it with the dice that the rules are given."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import Any

from lark import Lark, LarkError, Tree

from bot.content.dice_pool import Pool, Supply
from bot.rules.engine.dice import Dice
from bot.rules.state.values import RuleError

EXAMPLE = "Try something like 2d6+1, 4d6kh3, d66, d% or 4dF."
_GRAMMAR = r"""
    ?sum: product | sum SIGN product -> arithmetic
    ?product: signed | product FACTOR signed -> arithmetic
    ?signed: atom | SIGN signed
    ?atom: dice | number | "(" sum ")"
    dice: DIE MODIFIER*
    number: NUMBER

    SIGN: "+" | "-"
    FACTOR: "//" | "/" | "*" | "x"
    DIE.2: /(\d+ ?)?d(\d+|%|f)/
    MODIFIER: /(k[hl]?|p[hl]?|d[hl]|r[roa]|e|m[ia])[<>]?\d+|k[hl]|d[hl]|!/
    NUMBER: /\d+(\.\d+)?/
    %ignore " "
"""
_ARITHMETIC: dict[str, Callable[[Fraction, Fraction], Fraction | int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "x": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
}


def evaluate(expression: str, dice: Dice) -> tuple[int, list[str]]:
    """The total, without any fraction, and the faces of each group of dice in turn."""
    try:
        tree = _parser().parse(expression)
    except LarkError:
        raise RuleError(f"Those dice cannot be rolled. {EXAMPLE}") from None
    roller = _Roller(Supply(dice))
    try:
        return int(roller.value(tree)), roller.shown
    except ZeroDivisionError:
        raise RuleError(f"That divides by zero. {EXAMPLE}") from None


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, start="sum", parser="lalr")


@dataclass
class _Roller:
    supply: Supply
    shown: list[str] = field(default_factory=list)

    def value(self, tree: Any) -> Fraction:
        match tree:
            case Tree("number", [digits]):
                return Fraction(str(digits))
            case Tree("signed", [sign, operand]):
                return -self.value(operand) if sign == "-" else self.value(operand)
            case Tree("arithmetic", [left, sign, right]):
                return Fraction(_ARITHMETIC[str(sign)](self.value(left), self.value(right)))
        die, *modifiers = tree.children
        return Fraction(self._roll(die, modifiers))

    def _roll(self, die: str, modifiers: list[str]) -> int:
        typed_count, _, sides = die.partition("d")
        count = int(typed_count or 1)
        if sides in ("66", "f") and modifiers:
            raise RuleError(f"d{sides.upper()} cannot keep, drop or reroll dice. Roll it plain.")
        if sides == "66":
            values = [10 * self.supply.roll(6) + self.supply.roll(6) for _ in range(count)]
            faces = [str(value) for value in values]
        elif sides == "f":
            values = [self.supply.roll(3) - 2 for _ in range(count)]
            faces = [{-1: "−", 0: "0", 1: "+"}[value] for value in values]
        else:
            pool = Pool(self.supply, count, 100 if sides in ("%", "00") else int(sides))
            pool.modify(modifiers)
            values = [each.face for each in pool.kept]
            faces = [str(each) for each in pool.dice]
        self.shown.append(", ".join(faces))
        return sum(values)
