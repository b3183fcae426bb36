"""One shape for every small choice: it can be picked, typed, rolled or skipped."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from bot.rules.book import Rulebook
from bot.rules.dice import choose
from bot.rules.game import Game
from bot.rules.names import fold
from bot.rules.questions import (
    Answers,
    Form,
    Option,
    Question,
    Row,
    buttons,
    buttons_or_menu,
    menu,
    rows,
)
from bot.rules.tasks import Owed
from bot.rules.turn import Action, Turn
from bot.rules.values import Line, clipped


@dataclass(frozen=True)
class Offer:
    title: str
    groups: tuple[tuple[str, tuple[Option, ...]], ...] = ()
    lines: tuple[Line, ...] = ()
    own: Form | None = None
    rolls: tuple[Option, ...] | None = None  # what a roll draws from, if not the first group
    extra: tuple[Option, ...] = ()  # buttons that do not use up a pick
    skip: str = "Skip"  # empty when the choice must be made
    on_skip: Action | None = None

    @property
    def rollable(self) -> tuple[Option, ...]:
        if self.rolls is not None:
            return self.rolls
        return next((options for _, options in self.groups if options), ())


Need = Callable[[Rulebook, Game, Owed], Offer]


def options_for(names: Iterable[str], take: Callable[[Turn, str], None]) -> tuple[Option, ...]:
    distinct = {fold(name): name for name in names}
    return tuple(Option(f"is:{key}", name, bound(take, name)) for key, name in distinct.items())


def bound(rule: Callable[..., object], *args: object, **named: object) -> Action:
    """A rule with everything but its turn filled in."""

    def action(turn: Turn) -> None:
        rule(turn, *args, **named)

    return action


def ask_offer(need: Need, offer: Offer, owed: Owed, *more: Option | None) -> Question:
    """The question for an offer. An Owed without an id is a menu, and is not used up."""
    groups = [(label, options) for label, options in offer.groups if options]
    group_rows: list[Row] = []
    for label, options in groups:
        picks = tuple(_as_pick(option, owed, offer) for option in options)
        shape = buttons_or_menu if len(groups) == 1 else menu
        group_rows.append(shape(label, picks, owed.count))
    own = _as_pick(Option("own", "Type my own", offer.own), owed, offer) if offer.own else None
    rolled = Option("roll", "Roll", partial(roll_offer, need=need, owed=owed), tone="main")
    skipped = Option("skip", offer.skip, partial(_skip, offer=offer, owed=owed))
    last = (
        rolled if len(offer.rollable) > 1 else None,
        own,
        *offer.extra,
        skipped if offer.skip and owed.id else None,
        *more,
    )
    return Question(offer.title, offer.lines, rows(*group_rows, buttons(*last)))


def roll_offer(turn: Turn, need: Need, owed: Owed) -> None:
    """Roll every pick that is left; where there is nothing to roll, skip."""
    for _ in range(owed.count):
        if owed.id and not turn.game.task(owed.id):
            return
        now = turn.current(owed) if owed.id else owed
        offer = need(turn.book, turn.game, now)
        if not offer.rollable:
            _skip(turn, offer, now)
            return
        do = _as_pick(choose(turn.dice, offer.rollable), now, offer).do
        if callable(do):
            do(turn)


def _as_pick(option: Option, owed: Owed, offer: Offer) -> Option:
    do = option.do

    def pick(turn: Turn, answers: Answers) -> None:
        turn.label = f"your answer to “{clipped(offer.title, 80)}”"
        if owed.id:
            now = turn.current(owed)
            turn.put(now.but(count=now.count - 1)) if now.count > 1 else turn.drop(now)
        if isinstance(do, Form) and do.submit:
            do.submit(turn, answers)
        elif callable(do):
            do(turn)

    wrapped = replace(do, submit=pick) if isinstance(do, Form) else partial(pick, answers={})
    return replace(option, do=wrapped)


def _skip(turn: Turn, offer: Offer, owed: Owed) -> None:
    turn.label = f"skipping “{clipped(offer.title, 80)}”"
    turn.drop(owed)
    if offer.on_skip:
        offer.on_skip(turn)
