"""The steps that make a Storyworld hero."""

from collections.abc import Iterator
from functools import partial

from bot.rules.engine.choices import Choice, bound, options_for
from bot.rules.engine.data.entry_filter import filter_for
from bot.rules.engine.questions import typed
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.system import CreationStep
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.names import among
from bot.rules.state.tasks import Build, PendingChoice
from bot.rules.state.values import counted, lines
from bot.rules.systems.storyworld.advancement import buy_fact, set_approach
from bot.rules.systems.storyworld.facts import add_fact
from bot.rules.systems.storyworld.hero import LUCKY, storyworld_hero

STARTING_FACTS = 3


def steps(build: Build) -> Iterator[CreationStep]:
    if not build.ready_made:
        yield "facts", bound(Turn.add_choice, "fact", STARTING_FACTS)
        yield "strong", bound(Turn.add_choice, "strong", 2)
        yield "weak", bound(Turn.add_choice, "weak", 2)


def blank_approaches(rulebook: Rulebook) -> dict[str, int]:
    return dict.fromkeys((*rulebook.tables["storyworld/approach"].entries, LUCKY), 0)


def fact_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    held = [fact.text for fact in storyworld_hero(game).facts]
    take = buy_fact if pending.price else add_fact
    suggested = filter_for(rulebook, game).keep(rulebook.suggested("fact"))
    return Choice(
        f"Choose {counted(pending.count, 'Fact')}",
        (("Pick Facts", options_for((f for f in suggested if not among(f, held)), take)),),
        lines(
            "A Fact is something true of you. It adds +1 when it helps.",
            ("So far", "; ".join(held)),
        ),
        own=typed("A Fact", "It is true that…", take),
        skip="Cancel" if pending.price else "",
    )


def approach_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    value, word = (1, "best") if pending.need == "strong" else (-1, "worst")
    effect = "adds 1 to" if value > 0 else "takes 1 from"
    free = [name for name, now in storyworld_hero(game).approaches.items() if now == 0]
    options = options_for(free, partial(set_approach, value=value))
    return Choice(
        f"Choose your {word} {counted(pending.count, 'Approach', 'Approaches')}",
        ((f"Your {word} Approaches, each {value:+}", options),),
        lines(
            "An Approach is a way of going about things. A roll uses two of them, and lucky.",
            f"Each {word} one {effect} any roll that uses it.",
        ),
        skip="",
    )
