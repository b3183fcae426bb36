"""The card of a Strive."""

from dataclasses import dataclass

from bot.rules.engine.game_file.move_text import ON_A_CARD, mood_of, paragraphs
from bot.rules.engine.reports.events import Mood, RollEvent, RollSummary
from bot.rules.engine.reports.roll_text import (
    dice_text,
    risk_line,
    settled_lines,
    summarise,
    unsettled_lines,
)
from bot.rules.engine.turn import Turn
from bot.rules.state import roles
from bot.rules.state.values import Line, lines, listed
from bot.rules.systems.calypso.pack_moves.shapes import PackMove, with_id
from bot.rules.systems.calypso.tasks import StriveOutcome, StriveRoll, counted_total, result_of

_OPEN: dict[str, tuple[str, Mood, str]] = {
    "win": (
        "A clean win",
        "win",
        "You get the goal and dodge the risk. Pick a reward; Currency buys Oracle answers.",
    ),
    "mixed": ("You can't have both", "mixed", "Get the goal or dodge the risk: choose one."),
    "miss": ("A miss", "miss", "The goal slips away and the risk lands."),
}
_SETTLED: dict[str, tuple[str, Mood]] = {
    "won": ("Won", "win"),
    "won-at-a-price": ("Won, at a price", "mixed"),
    "safe": ("Safe, but short", "mixed"),
    "missed": ("Missed", "miss"),
}


def show(turn: Turn, roll: StriveRoll, outcome: StriveOutcome | None = None) -> None:
    turn.emit(Strove(roll, outcome, with_id(turn.rulebook, roll.plan.move)))


@dataclass(frozen=True)
class Strove(RollEvent):
    roll: StriveRoll
    outcome: StriveOutcome | None = None
    move: PackMove | None = None

    def summary(self) -> RollSummary:
        roll, plan = self.roll, self.roll.plan
        dice = dice_text(roll.faces, roll.modifier)
        if plan.core:
            dice += " · Core roll"
        lifted = lines(("Past the cap", listed(roll.cap_lifted_by)))
        if self.move:
            return self._of_a_move(self.move, dice, lifted)
        if self.outcome:
            words, mood = _SETTLED[self.outcome]
            return summarise(roll, words, mood, settled_lines(roll, dice) + lifted)
        words, mood, meaning = _OPEN[result_of(roll)]
        return summarise(
            roll, words, mood, unsettled_lines(roll, plan.risk, dice) + lifted, meaning
        )

    def _of_a_move(self, move: PackMove, dice: str, lifted: tuple[Line, ...]) -> RollSummary:
        roll, place = self.roll, move.outcome_at(counted_total(self.roll))
        text = lines(
            Line(text=move.name, role=roles.MOVE),
            *settled_lines(roll, dice),
            risk_line(roll.plan.risk),
            *lifted,
            *paragraphs(move.outcomes[place].text, ON_A_CARD),
        )
        meaning = "" if self.outcome else "Keep this result, or change it first."
        return summarise(roll, move.outcomes[place].name, mood_of(move, place), text, meaning)
