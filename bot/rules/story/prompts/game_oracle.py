"""The oracle of a game file: its dice against its chart, with all that follows on the same card."""

import re
from fractions import Fraction

from bot.rules.engine.dice.source import read_faces_of
from bot.rules.engine.game_file.moves import span_of
from bot.rules.engine.game_file.oracle import PERCENTILE, Cell, Doubles, Odds, Oracle
from bot.rules.engine.questions import Answers, Field, Form
from bot.rules.engine.reports.events import Consulted
from bot.rules.engine.turn import Turn
from bot.rules.state import roles
from bot.rules.state.values import plain_digits, tidy
from bot.rules.story.tools import credits

_MOST_STEPS = 3  # of /oracle's odds, on each side of even
# Two d10s, as in "4 7" or "40 7". A first die of 10 could be either kind, so it is refused.
_TENS_AND_UNITS = re.compile(r"(?:(\d)|([02-9])0)[\s,+]+(\d)")


def nearest_to(oracle: Oracle, steps: int) -> Odds:
    """Return the game's odds for one of /oracle's, which run from -3 to 3 with 0 as even.

    Odds are ranked by their whole row, so a word of /oracle's means the same all story long.
    """
    chances = {each.name: _mean_chance(oracle, each) for each in oracle.odds}
    ladder = sorted(oracle.odds, key=lambda each: chances[each.name])
    even = ladder.index(min(ladder, key=lambda each: abs(chances[each.name] - Fraction(1, 2))))
    room = len(ladder) - 1 - even if steps > 0 else even
    rungs = max(abs(steps) * room // _MOST_STEPS, min(abs(steps), room, 1))
    return ladder[even + rungs if steps > 0 else even - rungs]


def _mean_chance(oracle: Oracle, odds: Odds) -> Fraction:
    return Fraction(sum(oracle.chance(odds, n) for n in range(len(odds.yes))), len(odds.yes))


def form(oracle: Oracle, question: Field) -> Form:
    by_place = {str(place): odds for place, odds in enumerate(oracle.odds)}
    even = nearest_to(oracle, 0)

    def submit(turn: Turn, answers: Answers) -> None:
        odds = by_place.get(answers.get("odds", ""), even)
        faces = answers.get("faces", "").strip()
        consult(turn, oracle, tidy(answers.get("question", "")), odds, faces)

    choices = tuple((place, odds.name) for place, odds in by_place.items())
    usual = str(oracle.odds.index(even))
    odds = Field("odds", "How likely is a yes?", usual, choices=choices, required=False)
    faces = Field("faces", f"Your own {oracle.dice}, if you rolled it", limit=20, required=False)
    title = oracle.name if "name" in oracle.model_fields_set else "Ask the Oracle"
    return Form(title, (question, odds, faces) if len(choices) > 1 else (question, faces), submit)


def consult(turn: Turn, oracle: Oracle, question: str, odds: Odds, faces: str = "") -> None:
    with turn.rolling("oracle", question, faces):
        _answer(turn, oracle, question, odds, faces)


def _answer(turn: Turn, oracle: Oracle, question: str, odds: Odds, faces: str) -> None:
    turns = turn.system.turns
    fallen = _read(faces, oracle.sides) if faces else tuple(map(turn.dice.roll, oracle.sides))
    total, column = sum(fallen), 0
    if oracle.track:
        value, lowest = turns.reading(turn.rulebook, turn.game, oracle.track)
        column = value - lowest
    cell = oracle.cell(odds, column)
    band = next((each for each in odds.answers if total in span_of(each.on)), None)
    digit = _doubled_digit(fallen, oracle.sides)
    doubles = _doubles_that_count(turn, oracle, digit)
    turn.emit(
        Consulted(
            turn.new_card(),
            question,
            0,
            fallen,
            "Yes" if total in cell.yes else "No",
            sides=oracle.sides[0],
            odds_name=odds.name,
            words=band.name if band else _exceptional_words(oracle, cell, total),
            chart=f"{oracle.track} {value}, {_yes_on(oracle, cell)}" if oracle.track else "",
            event=doubles.name if doubles else "",
        )
    )
    credits.add(turn, oracle.credit)
    if oracle.match and digit:
        turn.note(oracle.match, "A match", role=roles.REMARK)
    steps = (*(band.then if band else ()), *oracle.then, *(doubles.then if doubles else ()))
    turns.follow(turn, steps, total)


def _read(faces: str, sides: tuple[int, ...]) -> tuple[int, ...]:
    if sides == PERCENTILE and (two := _TENS_AND_UNITS.fullmatch(plain_digits(faces).strip())):
        faces = "".join(filter(None, two.groups()))
    return read_faces_of(faces, sides)


def _doubled_digit(faces: tuple[int, ...], sides: tuple[int, ...]) -> int:
    """Return the face that all the dice show, or 0. A d100 is two d10s, and 100 is two tens."""
    if sides == PERCENTILE:
        faces = tuple(digit or 10 for digit in divmod(faces[0] % 100, 10))
    return faces[0] if len(faces) > 1 and len(set(faces)) == 1 else 0


def _doubles_that_count(turn: Turn, oracle: Oracle, digit: int) -> Doubles | None:
    doubles = oracle.doubles if digit else None
    if doubles and doubles.under:
        value, _ = turn.system.turns.reading(turn.rulebook, turn.game, doubles.under)
        return doubles if digit <= value else None
    return doubles


def _exceptional_words(oracle: Oracle, cell: Cell, total: int) -> str:
    very_yes, very_no = oracle.exceptional.names
    if total in cell.yes:
        return very_yes if total in cell.very_yes else ""
    return very_no if total in cell.very_no else ""


def _yes_on(oracle: Oracle, cell: Cell) -> str:
    totals = [total for total in oracle.totals if total in cell.yes]
    if len(totals) < 2:
        return f"yes on {totals[0]}" if totals else "never yes"
    return f"yes on {totals[0]}-{totals[-1]}"
