"""The card of a move that has been made."""

from dataclasses import dataclass

from bot.rules.engine.game_file.move_text import ON_A_CARD, mood_of, paragraphs
from bot.rules.engine.game_file.moves import ACTION, Move
from bot.rules.engine.reports.events import Drawn, RollEvent, RollSummary
from bot.rules.engine.reports.facts import Die, RollFacts
from bot.rules.state import roles
from bot.rules.state.values import Line, lines
from bot.rules.systems.from_file.moves import scoring
from bot.rules.systems.from_file.tasks import MadeMove


def without_a_roll(move: Move, made: MadeMove) -> Drawn:
    goal = Line(text=made.goal, role=roles.GOAL)
    text = lines(goal, *paragraphs(move.text, ON_A_CARD, roles.MEANING))
    return Drawn(made.card, move.name, text, "move")


@dataclass(frozen=True)
class Rolled(RollEvent):
    move: Move
    made: MadeMove

    def summary(self) -> RollSummary:
        move, made = self.move, self.made
        score, place = scoring.score_of(move, made), scoring.outcome_of(move, made)
        words = move.outcomes[place].name
        words += " with a match" if scoring.is_a_match(move, made) else ""
        text = lines(
            Line(text=move.name, role=roles.MOVE),
            Line(text=made.goal, role=roles.GOAL),
            Line(text=self._working(score), role=roles.SOURCES),
            *paragraphs(move.outcomes[place].text, ON_A_CARD),
        )
        dice = tuple(Die(*each) for each in zip(move.dice, made.faces, strict=True))
        adds = sum(point.value for point in made.points)
        facts = RollFacts(total=score, outcome=words, dice=dice, modifier=adds)
        title = f"{score} · {words}"
        return RollSummary(made.card, title, text, mood_of(move, place), made.goal, facts=facts)

    def _working(self, score: int) -> str:
        move, made = self.move, self.made
        added = made.faces[:-2] if move.is_a_challenge else made.faces
        parts = ["0" if made.is_cancelled else str(face) for face in added]
        parts += (f"{point.label} {point.value}".strip() for point in made.points)
        text = " + ".join(parts).replace("+ -", "- ")
        uncapped = sum(() if made.is_cancelled else added) + sum(p.value for p in made.points)
        if made.burned:
            text = f"Momentum {made.burned} in place of {text}"
        elif move.roll == ACTION and uncapped > score:
            text += f", capped at {score}"
        if move.is_a_challenge:
            text += f", against {made.faces[-2]} and {made.faces[-1]}"
        if made.is_cancelled:
            text += f". Negative momentum cancels the {made.faces[0]}"
        return text if made.ruled is None else f"{text}. Overruled"
