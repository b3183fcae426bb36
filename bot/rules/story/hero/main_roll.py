"""/strive, in whichever game the hero plays."""

from dataclasses import replace

from bot.rules.engine.choices import bound
from bot.rules.engine.questions import Goto, Option
from bot.rules.engine.reports.events import Recalled
from bot.rules.engine.roll_forms import Request
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.values import RuleError


def usable(rulebook: Rulebook, game: Game, earlier: list[str], option: str = "using") -> list[str]:
    return list(rulebook.system(game).rolls.suggestions(rulebook, game, option, earlier))


def named_moves(rulebook: Rulebook, game: Game) -> list[str]:
    return rulebook.system(game).rolls.named_moves(rulebook, game)


def strive_alone(turn: Turn, asked: Request) -> None:
    """Make the main roll without a hero."""
    if asked.using or asked.against or asked.move or not asked.is_complete:
        raise RuleError(
            "That needs a hero. Begin a story with /campaign start, or roll without one by "
            "giving just a “modifier”."
        )
    faces = asked.faces or f"{turn.d6()} {turn.d6()}"
    turn.system.rolls.request(turn, replace(asked, faces=faces))


def strive(turn: Turn, asked: Request) -> None:
    if asked.move and not named_moves(turn.rulebook, turn.game):
        raise RuleError(
            "This story has no moves to name, so leave “move” out. A pack can add some."
        )
    waiting = turn.game.open_roll
    if waiting is None:
        turn.system.rolls.request(turn, asked)
        return
    turn.emit(Recalled(waiting.card))
    reminder = "Settle this roll first, then roll again."
    typed = " / ".join(filter(None, (asked.goal, asked.risk)))
    turn.tell(f"{reminder} You typed: {typed}" if typed else reminder)


def bring_back(turn: Turn) -> None:
    """Move the unsettled roll's card to the end of the thread."""
    if waiting := turn.game.open_roll:
        turn.emit(Recalled(waiting.card))
        turn.tell(f"Your roll of {waiting.total} is the newest card again. Settle it there.")


STRIVE = Option("strive", "Strive", bound(strive, Request()), tone="main", timeless=True)
PLAIN_DICE = Option("dice", "Roll", Goto("dice"), tone="main")


def roll_button(rulebook: Rulebook, game: Game) -> Option:
    """Return the button for the game's main roll, or for plain dice if it has none."""
    rolls = rulebook.system(game).rolls
    if own := rolls.button(rulebook, game):
        return own
    if rolls.has_main_roll:
        form = None if game.open_roll else rolls.form(rulebook, game)
        return replace(STRIVE, do=form) if form else STRIVE
    return PLAIN_DICE
