"""The tables of chances that /rules shows."""

from fractions import Fraction

from bot.rules.engine.reports.pages import chances_text
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.system import Lines
from bot.rules.state.values import lines
from bot.rules.story.prompts.oracle import ODDS, oracle_odds

_ORACLE_BANDS = {"Yes": "yes", "No": "no", "Interrupt": "interrupt"}


def odds_lines(rulebook: Rulebook, name: str) -> Lines:
    if name == "oracle":
        return lines(*((words, _oracle_chances(odds)) for odds, words in ODDS.items()))
    return tuple(line for system in rulebook.systems.values() for line in system.content.odds(name))


def _oracle_chances(odds: int) -> str:
    sums = dict.fromkeys(_ORACLE_BANDS, Fraction(0))
    for answer, chance in oracle_odds(odds).items():
        sums[answer.partition(",")[0]] += chance
    return chances_text(sums, _ORACLE_BANDS)
