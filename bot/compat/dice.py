"""Release 1's dice expressions, which were rolled with the global generator."""

import random

from bot.content.dice_expressions import Rolled, roll_expression


class _GlobalDice:
    def roll(self, sides: int) -> int:
        return random.randint(1, sides)


def roll(text: str) -> Rolled:
    return roll_expression(text, _GlobalDice())
