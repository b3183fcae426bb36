"""A game's turn as steps of data, and the endings that it can reach."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from bot.rules.engine.data.shapes import ANY_CASE
from bot.rules.engine.dice import expressions
from bot.rules.engine.dice.source import Dice
from bot.rules.engine.game_file.moves import On
from bot.rules.engine.game_file.sheet import Text
from bot.rules.state.values import Frozen, Name, Sentence, plain_digits

MOST_STEPS = 12
MOST_AT_ONCE = 20  # cards, rolls or pulls in one step
PARITIES = {"even": 0, "odd": 1}
LONGEST_ENDING = 1000
_TERM = r"(?:[1-9]?d[1-9]\d{0,2}|\d{1,3})"
_SUM = re.compile(rf"[+-]?{_TERM}(?:[+-]{_TERM}){{0,3}}")


def checked_sum(value: Any) -> str:
    text = plain_digits(str(value)).replace(" ", "").lower()
    if not _SUM.fullmatch(text):
        raise ValueError("write a number, or dice such as d6, 2d6+1 or d10-d6")
    return text


def roll_sum(text: str, dice: Dice) -> int:
    if text.lstrip("+-").isdecimal():
        return int(text)
    return expressions.roll_expression(f"0{text}" if text[0] in "+-" else text, dice).total


def _checked_rolled(value: Any) -> str:
    text = str(value).lower()
    if text not in PARITIES and not re.fullmatch(r"\d{1,3}(?:[+-]|-\d{1,3})?", text):
        raise ValueError("write `rolled` as odd, even, or totals such as 1-3")
    return text


Sum = Annotated[str, BeforeValidator(checked_sum)]
Rolled = Annotated[str, BeforeValidator(_checked_rolled)]
_SUBJECTS = ("track", "drawn", "finished", "turn", "rolled")


class Condition(Frozen):
    """Something about the story that is so or is not. It gives one of `_SUBJECTS`."""

    model_config = ConfigDict(populate_by_name=True, serialize_by_alias=True)

    track: Name | None = None  # a story's track, or a meter on the sheet
    drawn: Name | None = None  # a card, rank or suit, counted among the discards
    is_: On = Field("1+", alias="is")  # the values of either that count
    finished: Name | None = None  # a deck that is empty, or a ladder at its top
    turn: On | None = None  # the turn's number
    rolled: Rolled | None = None  # the total of the test or the question that led here

    @model_validator(mode="after")
    def _has_one_subject(self) -> Self:
        if sum(getattr(self, each) is not None for each in _SUBJECTS) != 1:
            raise ValueError(f"give `when` one of {', '.join(_SUBJECTS)}")
        return self


PROMPTS = ("draw", "roll", "say")
_KINDS = (*PROMPTS, "tick", "pull", "spare", "put_back", "test", "end")


class Step(Frozen):
    """One thing that a game does by itself. It gives one of `_KINDS`.

    In a turn, each of `PROMPTS` has a card and a press to itself. Under `then` or `otherwise`,
    every step is a line on the card that led to it.
    """

    when: Condition | None = None
    draw: Name | None = None  # a deck or a ladder
    roll: Sentence = ""  # a table or a list
    say: Text = ""
    aside: bool = False  # under `then`, its line is help with play, which the book leaves out
    tick: Name | None = None  # a story's track, or a meter on the sheet
    by: Sum = "1"
    pull: Name | None = None  # a tower
    count: Sum = "1"  # of cards, rolls or pulls
    spare: Name | None = None  # the tower whose next pull is skipped
    put_back: Name | None = None  # a card, rank or suit. The last such that was drawn goes back
    test: Sum | None = None  # dice, which pass `on` these totals, or at or `under` this track
    on: On | None = None
    under: Name | None = None
    name: Name | None = None  # what the card calls the test, or the line of a `say` or `roll`
    then: "Steps" = ()
    otherwise: "Steps" = ()
    end: Name | None = None  # the name of an ending

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(bool(getattr(self, kind)) for kind in _KINDS) != 1:
            raise ValueError(f"give each step one of {', '.join(_KINDS)}")
        if self.test and (self.on is None) == (self.under is None):
            raise ValueError("give a `test` either `on`, as in `on: 5+`, or `under` and a track")
        if not self.test and (self.on or self.under or self.then or self.otherwise):
            raise ValueError("only a `test` has `on`, `under`, `then` and `otherwise`")
        if any(each.draw for each in (*self.then, *self.otherwise)):
            raise ValueError("move `draw` up into the turn's own steps, where it can have a `when`")
        return self

    @property
    def is_a_prompt(self) -> bool:
        return any(getattr(self, kind) for kind in PROMPTS)


Steps = Annotated[tuple[Step, ...], Field(max_length=MOST_STEPS)]
Step.model_rebuild()


class TurnShape(Frozen):
    name: Name | None = None  # such as Day, which is then numbered
    chapters: bool = False  # each turn is a scene, and so a chapter of the book
    steps: Steps = Field(min_length=1)


class Ending(Frozen):
    name: Name = "The end"
    result: Annotated[Literal["won", "lost"] | None, ANY_CASE] = None
    when: Condition | None = None  # without one, only an `end` step leads here
    text: Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_ENDING)]
    move: Name | None = None  # to be made before the story is ended
