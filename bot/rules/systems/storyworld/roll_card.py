"""The card of a Basic Roll."""

from dataclasses import dataclass

from bot.rules.engine.reports.events import Mood, RollEvent, RollSummary
from bot.rules.engine.reports.roll_text import (
    dice_text,
    risk_line,
    settled_lines,
    summarise,
    unsettled_lines,
)
from bot.rules.state import roles
from bot.rules.state.values import Line, lines
from bot.rules.systems.storyworld.hero import FULL_AP
from bot.rules.systems.storyworld.odds import escalation_price, read
from bot.rules.systems.storyworld.tasks import Conflict, ConflictOutcome

# The title while it is open, the title once settled, the mood, and what it means.
_WORDS: dict[str, tuple[str, str, Mood, str]] = {
    "strong": ("Won", "Won", "win", ""),
    "mixed": ("In the balance", "A mixed outcome", "mixed", "Settle for less, or push on."),
    "missed": ("A miss", "Missed", "miss", "You do not get what you want, unless you push on."),
}


@dataclass(frozen=True)
class Contested(RollEvent):
    roll: Conflict
    outcome: ConflictOutcome | None = None
    ap: int = FULL_AP  # what the hero has left to escalate with
    staked: str = ""  # the Consequence that was agreed before the roll

    def summary(self) -> RollSummary:
        roll, risk = self.roll, self.roll.wager.risk
        open_words, settled_words, mood, meaning = _WORDS[read(roll.total)]
        dice = f"{dice_text(roll.faces, roll.modifier)} · Conflict Risk {roll.stakes}"
        if not self.outcome:
            if (price := escalation_price(roll)) > self.ap:
                meaning = f"Rolling again would cost {price} AP, and you have {self.ap}."
            text = unsettled_lines(roll, risk, dice)
            if mood == "miss":
                text += lines(("If you miss", self.staked))
                meaning += "" if self.staked else " A Consequence on top of that is up to you."
            return summarise(roll, open_words, mood, text, meaning)
        text = settled_lines(roll, dice)
        if self.outcome == "missed":
            text += lines(Line(text=risk, label="Lands now", role=roles.PRICE))
        elif self.outcome != "strong":
            text += lines(risk_line(risk))
        return summarise(roll, settled_words, mood, text)
