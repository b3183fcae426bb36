"""The gains and losses that a part of the story calls for."""

from dataclasses import replace
from typing import cast

from bot.rules.engine.choices import Choice, bound, options_for
from bot.rules.engine.questions import Option
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.shapes import Part
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.names import fold
from bot.rules.state.tasks import PendingChoice
from bot.rules.state.values import lines
from bot.rules.systems.calypso import advancement, conditions
from bot.rules.systems.calypso.condition_choices import condition_choice
from bot.rules.systems.calypso.hero import CalypsoHero, ConditionKind, calypso_hero


def take(turn: Turn, part: Part) -> None:
    """With nothing to lose, a loss is skipped; with one thing, nothing is asked."""
    for step in part.steps:
        held = _held(calypso_hero(turn.game), step.what)
        if step.do == "lose-all" or (step.do == "lose" and not held):
            # A gain that is still waiting to be named is lost as well.
            turn.drop(
                *(
                    o
                    for o in turn.game.pending_choices
                    if (o.need, o.subject) == ("condition", step.what)
                )
            )
        if step.do == "gain" and step.what == "trait":
            turn.add_choice("trait", why=step.why)
        elif step.do == "gain" or (step.do == "gain-or-lose" and not held):
            turn.add_choice("condition", subject=step.what, why=step.why)
        elif step.do == "lose-all" or (step.do == "lose" and len(held) < 2):
            for name in held:
                _lose(turn, name, step.what)
        else:
            turn.add_choice("step", subject=step.what, detail=step.do, why=step.why)


def step_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    losses = tuple(
        Option(f"lose:{fold(name)}", f"Lose {name}", bound(_lose, name, pending.subject))
        for name in _held(calypso_hero(game), pending.subject)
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
        turn.note(how.lower(), "Midpoint")

    high, low = options_for(("Everything is going well", "Everything is going wrong"), take)
    suggested, other = (high, low) if pending.detail == "good" else (low, high)
    text = lines(f"This Sequence suggests that {suggested.label.lower()}.")
    options = (replace(suggested, tone="main"), other)
    return Choice("How do things stand at the Midpoint?", (("Pick one", options),), text, rolls=())


def _held(hero: CalypsoHero, what: str) -> tuple[str, ...]:
    if what == "trait":
        return tuple(trait.name for trait in hero.traits)
    return hero.conditions_of(cast(ConditionKind, what))


def _lose(turn: Turn, name: str, what: str) -> None:
    if what == "trait":
        advancement.lose(turn, advancement.Item("Trait", name))
    else:
        conditions.remove(turn, name)
