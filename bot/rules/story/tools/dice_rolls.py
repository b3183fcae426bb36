"""Dice as players type them, rolled and put on a card."""

from collections.abc import Callable, Iterator

from bot.rules.engine.dice import parser, results
from bot.rules.engine.dice.asked import Asked
from bot.rules.engine.dice.pool import Supply
from bot.rules.engine.dice.results import Result
from bot.rules.engine.dice.unclear import Reading, Unclear
from bot.rules.engine.reports.events import Drawn
from bot.rules.engine.reports.facts import DiceFacts
from bot.rules.engine.rulebook import called
from bot.rules.engine.turn import Turn
from bot.rules.state import roles
from bot.rules.state.names import fold
from bot.rules.state.tools import Named, ToolUse
from bot.rules.state.values import Line, RuleError, clipped, lines, tidy
from bot.rules.story.tools import named_numbers, named_rolls, pins, tracks
from bot.rules.story.tools.named_numbers import Numbers

_LONGEST_TITLE = 250
CHALLENGE_DICE = "2d10"


def roll_dice(turn: Turn, text: str) -> None:
    """Roll what a player typed, or keep it if they gave it a name.

    If it has two readings, raise `Unclear` before any die falls.
    """
    _roll_or_keep(turn, tidy(text))


def roll_named(turn: Turn, name: str) -> None:
    roll = named_rolls.named(turn.story, name)
    _roll(turn, named_rolls.spelled_out(turn, roll.name), named_numbers.present(turn))
    pins.used(turn, ToolUse(kind="roll", name=roll.name), turn.card)


def _roll_or_keep(turn: Turn, text: str) -> None:
    match named_rolls.definition_in(turn, text):
        case name, "":
            named_rolls.forget(turn, name)
        case name, dice:
            named_rolls.keep(turn, name, dice)
        case None if turn.game.story and called(text, turn.story.rolls):
            roll_named(turn, text)
        case None:
            _roll(turn, named_rolls.spelled_out(turn, text), named_numbers.present(turn))


def roll_reading(turn: Turn, text: str, is_chosen: Callable[[Reading], bool]) -> None:
    """Roll the chosen reading of an unclear text, or ask afresh if it is no longer one."""
    try:
        if definition := named_rolls.definition_in(turn, text):
            named_rolls.check_dice(turn, *definition)
        else:
            _read(text, named_numbers.present(turn))
    except Unclear as question:
        chosen = next(filter(is_chosen, question.readings), None)
        if chosen is None:
            raise
        _roll_or_keep(turn, chosen.text)
    else:
        raise RuleError(
            "Your tracks or your sheet have changed since I asked, so I rolled nothing. Press Edit "
            "the roll, and send it again."
        )


def roll_again(
    turn: Turn, text: str, named: tuple[Named, ...] | None, about: tuple[str, ...] = ()
) -> None:
    """Repeat a roll with the same tracks, whatever they are now called.

    Of a roll that an earlier release stored, only the tracks that it was `about` are known.
    """
    if named is None:
        _roll(turn, text, named_numbers.of_an_old_roll(turn, about))
    else:
        _roll(turn, text, named_numbers.same_as(turn, named))


def pin_dice(turn: Turn, text: str) -> None:
    """Pin dice without rolling them."""
    text, numbers = tidy(text), named_numbers.present(turn)
    if roll := called(text, turn.story.rolls):
        pins.pin(turn, ToolUse(kind="roll", name=roll.name))
        return
    try:
        in_it = _numbers_in(_read(text, numbers), numbers)
    except Unclear:
        raise RuleError(
            "That can be read in two ways. Give it to /roll, pick one, and press Pin on its card."
        ) from None
    named = tuple(Named(name, number.track) for name, number in in_it.items())
    pins.pin(turn, ToolUse(kind="dice", name=text, named=named))


def roll_progress(turn: Turn, name: str) -> None:
    """Roll a track against the challenge dice, even if it is called “Find 2d6 rats”."""
    track = tracks.named(turn.story, name)
    roll_again(turn, f"progress vs {CHALLENGE_DICE}", (Named("progress", track.identity),))


def _read(text: str, numbers: Numbers) -> list[Asked]:
    return parser.read_or_ask(text, {name: each.values for name, each in numbers.items()})


def _numbers_in(asked: list[Asked], numbers: Numbers) -> Numbers:
    by_name = {fold(name): number for name, number in numbers.items()}
    return {name: by_name[fold(name)] for each in asked for name in each.names}


def _roll(turn: Turn, text: str, numbers: Numbers) -> None:
    asked = _read(text, numbers)
    label = ", ".join(each.label for each in asked if each.label)
    with turn.rolling("dice", label):
        supply = Supply(turn.dice)
        rolls = [(each, results.roll(each, supply)) for each in asked for _ in range(each.times)]
    in_it = _numbers_in(asked, numbers)
    named = tuple(Named(name, number.track) for name, number in in_it.items())
    for each in asked:
        each.typed = named_numbers.as_called_now(each.typed, named, turn.game.story)
    typed = ", ".join(each.typed for each in asked)
    (_, result), *others = rolls
    verdict = "" if others else result.verdict
    about = label or ("" if verdict else typed)
    totals = ", ".join(each.shown for _, each in rolls)
    title = " · ".join(filter(None, (totals, verdict, about)))
    used = list({each.name: str(each.values[0]) for each in in_it.values()}.items())
    expression = Line(text=typed if about != typed else "", role=roles.LABEL)
    if others:
        shown = lines(expression, *_line_per_roll(rolls, named=len(asked) > 1), *used)
    else:
        shown = lines(expression, ("Dice", result.dice), *used, result.against)
    mood = "plain" if others else result.mood
    facts = DiceFacts(
        result=totals,
        expression=typed,
        dice=tuple(supply.thrown),
        totals=tuple(each.total for _, each in rolls),
        verdict=verdict,
        label=label,
        tracks=_tracks_it_is_about([name for name, _ in used], typed, label, verdict),
        is_only_a_number=not (label or verdict),
        named=named,
    )
    title = clipped(title, _LONGEST_TITLE)
    turn.emit(Drawn(turn.new_card(), title, shown, "dice", mood, typed=text, facts=facts))


def _line_per_roll(rolls: list[tuple[Asked, Result]], *, named: bool) -> Iterator[Line]:
    for asked, result in rolls:
        name = " ".join(filter(None, (asked.typed, asked.label))) if named else ""
        against = " ".join(result.against).lower() if result.against else ""
        parts = (name, result.dice, against, result.verdict)
        yield Line(label=result.shown, text=" · ".join(filter(None, parts)))


def _tracks_it_is_about(used: list[str], typed: str, label: str, verdict: str) -> tuple[str, ...]:
    """Pick the tracks for the book to name beside a roll's title.

    `Vow vs 2d10` is about its track, and so is `d6+Wits vs 2d10` if it has no label.
    """
    if not (label or verdict):  # the title is the expression, which names them
        return ()
    if label and verdict:
        used = [name for name in used if fold(typed).startswith(fold(name))]
    return tuple(name for name in used if fold(name) not in fold(label))
