"""Making a pack's move, and leaving its offers on its card."""

from bot.rules.engine.game_file.move_text import ON_A_CARD, paragraphs
from bot.rules.engine.reports.events import Drawn
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state import roles
from bot.rules.state.game import Game
from bot.rules.state.names import find
from bot.rules.state.values import Line, lines
from bot.rules.story.tools import credits
from bot.rules.systems.calypso.pack_moves.shapes import PackMove, on_offer, with_id
from bot.rules.systems.calypso.tasks import MoveOffers, StriveRoll, counted_total

_MOST_WITH_OFFERS = 3


def named(rulebook: Rulebook, game: Game, text: str) -> PackMove:
    moves = [(move.name, move) for move in on_offer(rulebook, game)]
    return find(text, moves, "move", "The last menu of /strive lists them.")


def with_offers(game: Game) -> list[MoveOffers]:
    return [task for task in game.own_tasks if isinstance(task, MoveOffers)]


def follow_roll(turn: Turn, roll: StriveRoll) -> None:
    """Put a move's offers on the card of its settled roll."""
    move = with_id(turn.rulebook, roll.plan.move)
    if move is None:
        return
    credits.add(turn, move.credit)
    offers = MoveOffers(
        id=roll.id,
        seat=roll.seat,
        move=move.id,
        aim=roll.goal,
        outcome=move.outcome_at(counted_total(roll)),
        is_a_match=roll.faces[0] == roll.faces[1],
    )
    turn.game = turn.game.but(tasks=(*turn.game.tasks, offers))


def make_without_a_roll(turn: Turn, move: PackMove, goal: str = "") -> None:
    """Show a move's text. The roll that may have led to it keeps its offers."""
    turn.drop(*with_offers(turn.game)[: 1 - _MOST_WITH_OFFERS])
    turn.card = turn.add(MoveOffers(move=move.id)).card
    credits.add(turn, move.credit)
    text = lines(Line(text=goal, role=roles.GOAL), *paragraphs(move.text, ON_A_CARD))
    turn.emit(Drawn(turn.card, move.name, text, "move"))
