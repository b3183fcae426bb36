"""A Storyworld hero's Facts, Approaches, AP and XP."""

from functools import partial
from typing import Literal

from bot.rules.engine.choices import Choice, bound, options_for
from bot.rules.engine.entry_filter import filter_for
from bot.rules.engine.questions import Option, typed
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.heroes import BEST_APPROACH, FULL_AP, LUCKY, MOST_FACTS, Fact, StoryworldHero
from bot.rules.state.names import among, find
from bot.rules.state.tasks import Conflict, PendingChoice
from bot.rules.state.values import RuleError, check_room, counted, lines, tidy_name

REFILL_PRICE = FACT_PRICE = 3
APPROACH_PRICE = 5
Mark = Literal["", "marked", "lost"]


def blank_approaches(rulebook: Rulebook) -> dict[str, int]:
    return dict.fromkeys((*rulebook.tables["storyworld/approach"].entries, LUCKY), 0)


def reversal(rulebook: Rulebook, approach: str) -> str:
    approaches, reversals = (
        rulebook.tables[f"storyworld/{t}"].entries for t in ("approach", "reversal")
    )
    return dict(zip(approaches, reversals, strict=True)).get(approach, f"un{approach}")


def find_fact(hero: StoryworldHero, text: str) -> Fact:
    return find(text, [(fact.text, fact) for fact in hero.facts], "Fact", "/sheet lists them.")


def add_fact(turn: Turn, text: str) -> None:
    hero, text = turn.game.storyworld_hero, tidy_name(text)
    if among(text, (fact.text for fact in hero.facts)):
        raise RuleError("That Fact is on the sheet already. Write another.")
    check_room(len(hero.facts), MOST_FACTS, "Facts")
    turn.change_hero(facts=(*hero.facts, Fact(text=text)))
    turn.note(text, "New Fact")


def mark_fact(turn: Turn, text: str, mark: Mark = "marked") -> None:
    hero = turn.game.storyworld_hero
    fact = find_fact(hero, text)
    if bool(fact.mark) == bool(mark):
        other = "unmark" if mark else "mark"
        raise RuleError(
            f"“{fact.text}” is {'' if mark else 'un'}marked already. Try /fact {other}."
        )
    turn.change_hero(facts=tuple(f.but(mark=mark) if f == fact else f for f in hero.facts))
    label = {"": "Fact restored", "marked": "Fact marked", "lost": "Fact likely lost"}[mark]
    turn.note(fact.text, label)


def remove_fact(turn: Turn, text: str) -> None:
    hero = turn.game.storyworld_hero
    gone = find_fact(hero, text)
    turn.change_hero(facts=tuple(fact for fact in hero.facts if fact != gone))
    turn.note(gone.text, "Fact removed")


def earn_xp(turn: Turn, amount: int, why: str) -> None:
    turn.change_hero(xp=turn.game.hero.xp + amount)
    turn.note(f"{why} (now {turn.game.hero.xp})", f"XP +{amount}")


def purchases(hero: StoryworldHero) -> list[Option]:
    """All that XP could buy this hero, affordable or not."""
    refill = Option("ap", f"Refill AP ({REFILL_PRICE} XP)", _refill)
    fact = Option(
        "fact", f"New Fact ({FACT_PRICE} XP)", typed("A new Fact", "It is true that…", _buy_fact)
    )
    raises = (
        Option(name, f"{name} to {value + 1:+} ({APPROACH_PRICE} XP)", bound(_raise, name))
        for name, value in hero.approaches.items()
        if value < BEST_APPROACH
    )
    return [*[refill] * (hero.ap < FULL_AP), fact, *raises]


def buy(turn: Turn, text: str) -> None:
    hero = turn.game.storyworld_hero
    named = [(name, name) for name in ("ap", "fact", *hero.approaches)]
    named += [(option.label, option.id) for option in purchases(hero)]
    what = find(text, named, "thing to buy", "Give ap, fact, or an Approach.")
    if what == "ap":
        _refill(turn)
    elif what == "fact":
        _check_funds(turn, FACT_PRICE)
        turn.add_choice("fact", price=FACT_PRICE)
    else:
        _raise(turn, what)


def _check_funds(turn: Turn, price: int) -> None:
    hero = turn.game.hero
    if turn.game.first(Conflict):
        raise RuleError("XP is spent between conflicts. Settle your roll first; /strive shows it.")
    if hero.xp < price:
        raise RuleError(
            f"That costs {price} XP, and {hero.name} has {hero.xp}. Each scene earns 1."
        )


def _pay(turn: Turn, price: int) -> None:
    _check_funds(turn, price)
    turn.change_hero(xp=turn.game.hero.xp - price)
    turn.note(f"now {turn.game.hero.xp}", f"XP -{price}")


def _refill(turn: Turn) -> None:
    if turn.game.storyworld_hero.ap == FULL_AP:
        raise RuleError("Your AP is full. Keep the XP for later.")
    turn.change_hero(ap=FULL_AP)
    turn.note(f"back to {FULL_AP}", "AP")
    _pay(turn, REFILL_PRICE)


def _buy_fact(turn: Turn, text: str) -> None:
    add_fact(turn, text)
    _pay(turn, FACT_PRICE)


def _raise(turn: Turn, approach: str) -> None:
    value = turn.game.storyworld_hero.approaches[approach] + 1
    if value > BEST_APPROACH:
        raise RuleError(f"{approach} is at its best, +{BEST_APPROACH}. Raise another Approach.")
    _set_approach(turn, approach, value)
    _pay(turn, APPROACH_PRICE)


def _set_approach(turn: Turn, approach: str, value: int) -> None:
    turn.change_hero(approaches=turn.game.storyworld_hero.approaches | {approach: value})
    turn.note(f"{approach} {value:+}", "Approach")


def fact_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    held = [fact.text for fact in game.storyworld_hero.facts]
    take = _buy_fact if pending.price else add_fact
    suggested = filter_for(rulebook, game).keep(rulebook.suggested("fact"))
    return Choice(
        f"Choose {counted(pending.count, 'Fact')}",
        (
            (
                "Pick Facts",
                options_for((f for f in suggested if not among(f, held)), take),
            ),
        ),
        lines(
            "A Fact is something true of you. It adds +1 when it helps.",
            ("So far", "; ".join(held)),
        ),
        own=typed("A Fact", "It is true that…", take),
        skip="Cancel" if pending.price else "",
    )


def approach_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    value, word = (1, "best") if pending.need == "strong" else (-1, "worst")
    free = [name for name, now in game.storyworld_hero.approaches.items() if now == 0]
    return Choice(
        f"Choose your {word} {counted(pending.count, 'Approach', 'Approaches')}",
        ((f"Each is {value:+}", options_for(free, partial(_set_approach, value=value))),),
        lines("An Approach is a way of going about things. A roll uses two of them, and lucky."),
        skip="",
    )


def mark_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    mark: Mark = "lost" if pending.detail == "lost" else "marked"
    options = options_for(game.storyworld_hero.usable_facts, partial(mark_fact, mark=mark))
    return Choice("Which Fact is marked?", (("Pick a Fact", options),), lines(pending.why))
