"""The gains and losses that a part of the story calls for."""

from dataclasses import replace
from typing import cast

from bot.rules.book import Rulebook
from bot.rules.calypso import advancement, conditions
from bot.rules.calypso.condition_needs import need_condition
from bot.rules.game import Game
from bot.rules.heroes import ConditionKind, Hero
from bot.rules.names import fold
from bot.rules.offers import Offer, bound, options_for
from bot.rules.questions import Option
from bot.rules.structures.shapes import Part
from bot.rules.tasks import Owed
from bot.rules.turn import Turn
from bot.rules.values import lines


def take(turn: Turn, part: Part) -> None:
    """With nothing to lose, a loss is skipped; with one thing, nothing is asked."""
    for step in part.steps:
        held = _held(turn.hero, step.what)
        if step.do == "lose-all" or (
            step.do == "lose" and not held
        ):  # a gain not yet named goes too
            turn.drop(
                *(o for o in turn.game.owed if (o.need, o.subject) == ("condition", step.what))
            )
        if step.do == "gain" and step.what == "trait":
            turn.owe("trait", why=step.why)
        elif step.do == "gain" or (step.do == "gain-or-lose" and not held):
            turn.owe("condition", subject=step.what, why=step.why)
        elif step.do == "lose-all" or (step.do == "lose" and len(held) < 2):
            for name in held:
                _lose(turn, name, step.what)
        else:
            turn.owe("step", subject=step.what, detail=step.do, why=step.why)


def need_step(book: Rulebook, game: Game, owed: Owed) -> Offer:
    losses = tuple(
        Option(f"lose:{fold(name)}", f"Lose {name}", bound(_lose, name, owed.subject))
        for name in _held(game.calypso_hero, owed.subject)
    )
    noun = owed.subject.capitalize()
    if owed.detail == "lose":
        return Offer(f"Which {noun} is lost?", (("Pick one", losses),), lines(owed.why))
    gain = need_condition(book, game, owed)
    return replace(
        gain, title=f"Gain or lose a {noun}", groups=(*gain.groups, ("Lose one", losses))
    )


def need_midpoint(book: Rulebook, game: Game, owed: Owed) -> Offer:
    def take(turn: Turn, how: str) -> None:
        turn.note(how.lower(), "Midpoint")

    high, low = options_for(("Everything is going well", "Everything is going wrong"), take)
    suggested, other = (high, low) if owed.detail == "good" else (low, high)
    text = lines(f"This Sequence suggests that {suggested.label.lower()}.")
    options = (replace(suggested, tone="main"), other)
    return Offer("How do things stand at the Midpoint?", (("Pick one", options),), text, rolls=())


def _held(hero: Hero, what: str) -> tuple[str, ...]:
    if what == "trait":
        return tuple(trait.name for trait in hero.traits)
    return hero.conditions_of(cast(ConditionKind, what))


def _lose(turn: Turn, name: str, what: str) -> None:
    if what == "trait":
        advancement.lose(turn, advancement.Item("Trait", name))
    else:
        conditions.remove(turn, name)
