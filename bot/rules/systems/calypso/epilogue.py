"""Spending True dice or Coin on the ending."""

from bot.rules.engine.questions import Option, Row, typed, wrapped
from bot.rules.engine.shapes import Outcome, Structure
from bot.rules.engine.system import Lines
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game, Story
from bot.rules.state.tasks import Frame
from bot.rules.state.values import counted, lines, tidy_name
from bot.rules.story import scenes
from bot.rules.systems.calypso import ledger


def left_to_spend(structure: Structure, story: Story) -> int:
    return max(ledger.to_spend(structure, story) - len(story.outcomes), 0)


def text(structure: Structure, story: Story) -> tuple[Lines, Lines]:
    unpaid = max(story.debt - story.coin, 0)
    told = lines(
        ledger.standing(structure, story),
        ("Loose end", f"{unpaid} Debt is never paid" if unpaid else ""),
        *(("True", outcome) for outcome in story.outcomes),
    )
    if not structure.outcomes:
        return told, ()
    left = left_to_spend(structure, story)
    if not left:
        return told, lines("Nothing is left to spend. The rest stays unknown.")
    unit = ("Coin", "Coin") if structure.ledger == "coin" else ("True die", "True dice")
    return told, lines(
        f"{counted(left, *unit)} to spend. Each makes one outcome true.",
        ledger.how_earned(structure, story),
    )


def outcome_rows(structure: Structure, game: Game, frame: Frame) -> tuple[Row, ...]:
    def option(outcome: Outcome) -> Option:
        def buy(turn: Turn, whom: str) -> None:
            bought = outcome.reads.format(tidy_name(whom))
            turn.label = f"the outcome “{bought}”"
            turn.change_story(outcomes=(*turn.story.outcomes, bought))
            scenes.show(turn, frame)

        who = {"hero": game.hero.name, "enemy": structure.enemy_name, "anyone": ""}[outcome.about]
        return Option(
            outcome.id, outcome.label, typed(outcome.label, "Who, or what?", buy, value=who)
        )

    if not left_to_spend(structure, game.running_story):
        return ()
    options = [option(outcome) for outcome in structure.outcomes]
    return (*wrapped(options[:3]), *wrapped(options[3:]))
