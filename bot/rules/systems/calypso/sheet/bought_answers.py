"""Spending Success Currency to choose the Oracle's answer."""

from bot.rules.engine.choices import Choice, bound
from bot.rules.engine.questions import Option
from bot.rules.engine.reports.events import Consulted
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.tasks import Interrupted
from bot.rules.state.values import RuleError, lines, tidy
from bot.rules.systems.calypso.hero import calypso_hero
from bot.rules.systems.calypso.sheet import currency
from bot.rules.systems.calypso.tasks import CalypsoChoice

PRICE = "1 Currency"


def buy(turn: Turn, question: str, yes: bool, pool: str = "") -> None:
    """Spend one Success Currency on the answer that the player wants, in place of a roll."""
    question = tidy(question)
    pools = currency.spendable(calypso_hero(turn.game), "success")
    if not pools:
        raise RuleError(
            "Choosing the answer costs Success Currency, which a Calypso hero earns on a 10+. "
            "There is none to spend, so ask without “answer”."
        )
    if len(pools) > 1 and not pool:
        turn.add_choice("oracle-pool", why=question, detail="yes" if yes else "no")
        return
    currency.spend(turn, pool or currency.pool_id(pools[0]))
    turn.drop(turn.game.first(Interrupted))
    turn.emit(Consulted(turn.new_card(), question, 0, (), "Yes" if yes else "No", PRICE))


def pool_choice(rulebook: Rulebook, game: Game, pending: CalypsoChoice) -> Choice:
    options = tuple(
        Option(
            which, currency.describe(pool), bound(buy, pending.why, pending.detail == "yes", which)
        )
        for pool in currency.spendable(calypso_hero(game), "success")
        if (which := currency.pool_id(pool))
    )
    text = lines(pending.why, f"The answer will be {pending.detail}.")
    return Choice(
        "Which Currency pays?", (("Pick a pool", options),), text, rolls=(), skip="Cancel"
    )
