"""What a part of the story calls for as it begins, and at its Midpoint."""

from dataclasses import replace

from bot.rules.engine.choices import Choice, bound, options_for
from bot.rules.engine.questions import Option
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.shapes import Part
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.names import fold
from bot.rules.state.tasks import PendingChoice
from bot.rules.state.values import lines
from bot.rules.systems.calypso import losses
from bot.rules.systems.calypso.condition_choices import condition_choice
from bot.rules.systems.calypso.hero import calypso_hero
from bot.rules.systems.calypso.losses import held, lose


def take(turn: Turn, part: Part) -> None:
    """Gains are offered at once. Losses fall later, and are only noted here."""
    for step in part.steps:
        if step.do in ("lose", "lose-all"):
            losses.set_due(turn, (*losses.kinds_due(turn.game), step.what))
        elif step.what == "trait":
            turn.add_choice("trait", why=step.why)
        elif step.do == "gain" or not held(calypso_hero(turn.game), step.what):
            turn.add_choice("condition", subject=step.what, detail=step.suggest, why=step.why)
        else:
            turn.add_choice("step", subject=step.what, detail=step.do, why=step.why)


def step_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    losses = tuple(
        Option(f"lose:{fold(name)}", f"Lose {name}", bound(lose, name, pending.subject))
        for name in held(calypso_hero(game), pending.subject)
    )
    noun = pending.subject.capitalize()
    if pending.detail == "lose":
        return Choice(f"Which {noun} is lost?", (("Pick one", losses),), lines(pending.why))
    gain = condition_choice(rulebook, game, pending)
    return replace(
        gain, title=f"Gain or lose a {noun}", groups=(*gain.groups, ("Lose one", losses))
    )


def midpoint_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    def take(turn: Turn, how: str) -> None:
        turn.note(how.lower(), "Midpoint", shared=True)

    high, low = options_for(("Everything is going well", "Everything is going wrong"), take)
    suggested, other = (high, low) if pending.detail == "good" else (low, high)
    text = lines(f"This Sequence suggests that {suggested.label.lower()}.")
    options = (replace(suggested, tone="main"), other)
    return Choice("How do things stand at the Midpoint?", (("Pick one", options),), text, rolls=())
