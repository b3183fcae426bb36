"""The small choices about Conditions, Harm and Currency that play leaves behind."""

from dataclasses import replace
from functools import partial
from typing import cast

from bot.rules.book import Rulebook
from bot.rules.calypso import conditions, currency
from bot.rules.entry_filter import filter_for
from bot.rules.game import Game
from bot.rules.heroes import MOST_CONDITIONS, ConditionKind, Hero
from bot.rules.names import fold
from bot.rules.offers import Offer, bound, options_for
from bot.rules.questions import Option, typed
from bot.rules.tasks import Owed
from bot.rules.turn import Turn
from bot.rules.values import lines

_MEANINGS: dict[ConditionKind, str] = {
    "ordinary": "A Condition is a passing state. It adds or takes 1 when it bears on a roll.",
    "ingrained": "An Ingrained Condition is part of who the hero is. It can help or hinder.",
    "relationship": "A relationship helps or hinders a roll as a Condition does.",
    "ally": "An Ally adds 1 to a roll that they help with.",
    "resource": "A Resource adds 1 to a roll that it helps with.",
}


def need_condition(book: Rulebook, game: Game, owed: Owed) -> Offer:
    hero, kind = game.calypso_hero, cast(ConditionKind, owed.subject or "ordinary")
    take, noun = partial(conditions.add, kind=kind), conditions.KIND_NAMES[kind]
    names = [
        name for name in _suggested(book, game, owed, kind) if not conditions.holds(hero, name)
    ]
    options = options_for(names if len(hero.conditions) < MOST_CONDITIONS else (), take)
    article = "an" if noun[0] in "AI" else "a"
    title = f"Choose {owed.count} {noun}s" if owed.count > 1 else f"Choose {article} {noun}"
    return Offer(
        title,
        ((f"{noun}s", options),),
        lines(f"The price of {owed.why}." if owed.secret else owed.why, _MEANINGS[kind]),
        own=typed(f"Your own {noun}", "Its name", take),
    )


def _suggested(book: Rulebook, game: Game, owed: Owed, kind: ConditionKind) -> tuple[str, ...]:
    secret = book.secrets.get(owed.secret)
    table = secret.conditions_table if secret else ""
    if kind == "ingrained":
        table = book.scenarios[game.scenario].ingrained_table
    if table:
        return filter_for(book, game).choices(book.tables[table])
    words = secret.conditions if secret and secret.conditions else book.suggested(kind)
    return filter_for(book, game).keep(words)


def need_condition_or_harm(book: Rulebook, game: Game, owed: Owed) -> Offer:
    offer = need_condition(book, game, owed)
    harm = Option("harm", "1 Harm instead", bound(conditions.wound, 1), tone="danger")
    (label, options), *_ = offer.groups
    return replace(offer, title=f"{offer.title}, or Harm", groups=((label, (*options, harm)),))


def need_reward(book: Rulebook, game: Game, owed: Owed) -> Offer:
    hero = game.calypso_hero
    boons = filter_for(book, game).keep(book.suggested("boon"))
    new = [name for name in boons if not conditions.holds(hero, name)]
    gains = options_for(new, conditions.add)
    return Offer(
        "Change a Condition",
        (
            ("Shed one, or heal", _reliefs(book, hero, heals=owed.detail == "heals")),
            ("Gain one", gains),
            ("Turn one into another", rename_options(hero.conditions_of("ordinary"))),
        ),
        lines("Your win lets you shed, gain or change one Condition, or heal one Harm."),
        own=typed("Gain a Condition", "Its name", conditions.add),
        rolls=(),
    )


def rename_options(names: tuple[str, ...]) -> tuple[Option, ...]:
    def form(name: str) -> Option:
        def take(turn: Turn, to: str) -> None:
            conditions.rename(turn, name, to)

        return Option(f"rename:{fold(name)}", name, typed("Rename", "New name", take, value=name))

    return tuple(form(name) for name in names)


def need_relief(book: Rulebook, game: Game, owed: Owed) -> Offer:
    options = _reliefs(book, game.calypso_hero, heals=owed.detail == "heals")
    return Offer(f"{owed.why}: shake something off", (("Pick one", options),))


def _reliefs(book: Rulebook, hero: Hero, *, heals: bool) -> tuple[Option, ...]:
    healing = Option("heal", f"Heal: no longer {book.harm_step(hero.harm)}", conditions.heal)
    return (healing,) * bool(heals and hero.harm) + tuple(
        Option(f"shed:{fold(name)}", f"No longer {name}", bound(conditions.remove, name))
        for name in hero.conditions_of("ordinary")
    )


def need_fate(book: Rulebook, game: Game, owed: Owed) -> Offer:
    name = game.hero.name

    def survive(turn: Turn) -> None:
        turn.note(f"{name} survives, and is never the same")
        turn.owe("condition", subject="ingrained", why="What did nearly dying leave behind?")

    def die(turn: Turn) -> None:
        turn.change_hero(dead=True)
        turn.note(f"{name} dies")
        turn.tell("Write the farewell, then close the story with /campaign end. Or /undo.")

    options = (
        Option("survive", "Survives, scarred", survive, tone="good"),
        Option("die", "Dies", die, tone="danger"),
    )
    text = lines("That blow went past dying. A hero dies only if you say so.")
    return Offer(f"Does {name} die?", (("Decide", options),), text, rolls=(), skip="")


def need_expiry(book: Rulebook, game: Game, owed: Owed) -> Offer:
    options = currency.expiring(game.calypso_hero)
    text = lines("Currency lasts only as long as the situation that earned it.")
    groups = (("Pick what has passed", options),)
    return Offer("Has any Currency expired?", groups, text, rolls=(), skip="Keep it")
