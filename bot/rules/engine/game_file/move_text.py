"""How a move reads on a card or a page, whichever game makes it."""

from bot.rules.engine.game_file.moves import Move, span_of
from bot.rules.engine.reports.events import Mood
from bot.rules.state.values import Line, clipped, lines

ON_A_CARD = 1300  # characters, which leaves room for the changes that follow


def paragraphs(text: str, limit: int, role: str = "") -> tuple[Line, ...]:
    shown = clipped(text, limit)
    rest = "/rules has the rest." if shown != text else ""
    return lines(*(Line(text=each.strip(), role=role) for each in (*shown.splitlines(), rest)))


def mood_of(move: Move, place: int) -> Mood:
    """Return the mood of an outcome. The highest is a win, and the lowest is a miss."""
    starts = [span_of(each.on).start for each in move.outcomes]
    if starts[place] == max(starts):
        return "win"
    return "miss" if starts[place] == min(starts) else "mixed"
