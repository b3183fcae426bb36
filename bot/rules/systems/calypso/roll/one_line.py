"""The one-line form of /strive: a plan read from names as the player typed them."""

import re
from collections import Counter
from operator import attrgetter
from typing import Literal, NamedTuple

from bot.rules.engine.dice.source import read_faces
from bot.rules.engine.roll_forms import Request, typed_why
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.names import among, find, fold, matches, same, split_names
from bot.rules.state.tasks import MOST_MODIFIER
from bot.rules.state.values import RuleError, listed, plain_digits, tidy, whole_number
from bot.rules.systems.calypso.catalogue import respelled
from bot.rules.systems.calypso.hero import CalypsoHero, calypso_hero
from bot.rules.systems.calypso.pack_moves import making
from bot.rules.systems.calypso.plan import Plan
from bot.rules.systems.calypso.roll import builder, resolve
from bot.rules.systems.calypso.roll.modifier import (
    BACK_OFF_BELOW,
    homemade_secrets,
    plain_tags,
    tally,
)
from bot.rules.systems.calypso.scenes import ledger
from bot.rules.systems.calypso.secrets.guards import held_rules
from bot.rules.systems.calypso.secrets.schema import AFTER_DICE, BEFORE_DICE
from bot.rules.systems.calypso.sheet import conditions

_SIGNED = re.compile(r"\(?([+-] ?\d+)\)?$")


class Usable(NamedTuple):
    """Something on the sheet that `using` can name."""

    kind: Literal["Trait", "Tag", "Condition", "Secret"]
    name: str
    trait: str = ""
    companion: bool = False

    @property
    def label(self) -> str:
        owner = self.trait if self.kind == "Tag" else self.kind
        if self.companion:
            owner = f"companion {owner}"
        return f"{self.name} ({owner})"


def usables(rulebook: Rulebook, hero: CalypsoHero) -> list[Usable]:
    found = []
    for companion in (False, True):
        for trait in hero.traits_of(companion):
            found.append(Usable("Trait", trait.name, trait.name, companion))
            found += [
                Usable("Tag", t, trait.name, companion) for t in plain_tags(rulebook, hero, trait)
            ]
    found += [Usable("Condition", n) for n in conditions.countable(rulebook, hero, companion=True)]
    in_rolls = {held.name for held in held_rules(rulebook, hero, *BEFORE_DICE, *AFTER_DICE)}
    return found + [
        Usable("Secret", each.name) for each in hero.secrets if each.name in in_rolls or not each.id
    ]


def suggestions(rulebook: Rulebook, hero: CalypsoHero, earlier: list[str]) -> list[str]:
    """Return what `using` could name next. Once a Trait is settled, only its Tags count."""
    everything = usables(rulebook, hero)
    try:
        named = _read_using(rulebook, ", ".join(earlier), everything)
    except RuleError:
        named = []
    owner = next(((each.trait, each.companion) for each in named if each.trait), None)
    left = [
        e
        for e in everything
        if e not in named and (not owner or not e.trait or (e.trait, e.companion) == owner)
    ]
    twice = Counter(fold(each.name) for each in left)
    return [each.label if twice[fold(each.name)] > 1 else each.name for each in left]


def request(turn: Turn, asked: Request) -> None:
    rulebook, game = turn.rulebook, turn.game
    if asked.stakes is not None:
        raise RuleError("“stakes” belongs to Storyworld. In Calypso, name the danger in “risk”.")
    if asked.core and ledger.core_is_taken(rulebook, game):
        raise RuleError(f"{ledger.CORE_IS_TAKEN} Roll without “core”.")
    if asked.core and not ledger.core_is_open(rulebook, game):
        raise RuleError("This scene has no Core roll open. Roll without “core”.")
    move = making.named(rulebook, game, asked.move) if asked.move else None
    if move and not move.roll:
        if asked != Request(move=asked.move, goal=asked.goal):
            raise RuleError(f"{move.name} has no roll. Give only its name, and a goal if you like.")
        making.make_without_a_roll(turn, move, tidy(asked.goal))
        return
    hero = calypso_hero(game)
    everything = usables(rulebook, hero)
    using, bonuses = _split_bonuses(asked.using, hero)
    named = _read_using(rulebook, using, everything)
    hinders = _read_against(asked.against, everything)
    lead = next((each for each in named if each.trait), Usable("Trait", ""))
    helps = _names_of("Condition", named)
    if both := set(helps) & set(hinders):
        raise RuleError(
            f"{listed(sorted(both))} can help or hinder a roll, not both. Name it once."
        )
    faces = read_faces(asked.faces, 2) if asked.faces else None
    secrets = _names_of("Secret", named)
    on_the_sheet = held_rules(rulebook, hero, *BEFORE_DICE) if secrets else ()
    before = [held for held in on_the_sheet if held.name in secrets]
    unpriced = [name for name in secrets if name in homemade_secrets(hero) and name not in bonuses]
    modifier = asked.modifier or 0
    if modifier and len(unpriced) == 1:  # the modifier says what that Secret is worth
        bonuses[unpriced.pop()], modifier = modifier, 0
    plan = Plan(
        move=move.id if move else "",
        goal=tidy(asked.goal),
        risk=tidy(asked.risk),
        trait=lead.trait,
        companion=lead.companion,
        tags=_names_of("Tag", named),
        helps=helps,
        hinders=hinders,
        modifier=modifier,
        homemade=bonuses | dict.fromkeys(unpriced, 1),
        secrets={held.key: 1 for held in before if held.rule.ask},
        why=typed_why(asked.why),
        core=asked.core,
        faces=(faces[0], faces[1]) if faces else None,
    )
    sums = tally(rulebook, game, plan)
    for held in before:
        later = {each.name for each in held_rules(rulebook, hero, *AFTER_DICE)}
        # Lifting a cap that does not bite is simply not needed, nor buying points above one.
        is_about_the_cap = held.rule.when == "limit" or held.rule.sells_capped_points
        needless = is_about_the_cap and held.applies(sums.scope)
        if not (needless or held.name in later | {used.name for used, _ in sums.used}):
            raise RuleError(f"{held.name} does not apply to this roll. {held.text}")
    priced = any(held.rule.price or held.rule.amount for held, _ in sums.used if held.rule.ask)
    if not asked.is_complete or priced or unpriced or (sums.total < BACK_OFF_BELOW and not faces):
        builder.open_draft(turn, plan)
    else:
        resolve.roll(turn, sums)


def _names_of(kind: str, things: list[Usable]) -> tuple[str, ...]:
    return tuple([each.name for each in things if each.kind == kind])


def _read_against(text: str, everything: list[Usable]) -> tuple[str, ...]:
    held = _names_of("Condition", everything)
    next_step = "Add it first with /condition add."
    return tuple(
        find(typed, zip(held, held, strict=True), "Condition", next_step)
        for typed in split_names(text, held)
    )


def _split_bonuses(text: str, hero: CalypsoHero) -> tuple[str, dict[str, int]]:
    """Take the bonus off each homemade Secret that is typed with one, as in "Lantern +2"."""
    homemade = [(name, name) for name in homemade_secrets(hero)]
    if not homemade:
        return text, {}
    items, bonuses = [], {}
    for item in split_names(text, dict(homemade)):
        signed = _SIGNED.search(plain_digits(item))
        found = matches(item[: signed.start()], homemade) if signed else []
        if signed and len(found) == 1 and not among(item, dict(homemade)):
            item = found[0][1]
            bonuses[item] = whole_number(signed[1], "A bonus", -MOST_MODIFIER, MOST_MODIFIER)
        items.append(item)
    return ", ".join(items), bonuses


def _loosely_named(rulebook: Rulebook, typed: str, everything: list[Usable]) -> list[Usable]:
    """Find things by their label or by a part of their name, or refuse."""
    names = [(each.name, each) for each in everything]
    found = [each for each in everything if same(typed, each.label)] if "(" in typed else []
    found = found or [each for _, each in matches(respelled(rulebook, typed), names)]
    return found or [find(typed, names, "thing on this sheet", "/sheet lists them.")]


def _read_using(rulebook: Rulebook, text: str, everything: list[Usable]) -> list[Usable]:
    """Resolve each name. A Tag implies its Trait, which settles Tags that two Traits share."""
    by_name: dict[str, list[Usable]] = {}
    for thing in dict.fromkeys(everything):
        by_name.setdefault(fold(thing.name), []).append(thing)
    texts = split_names(text, map(attrgetter("name"), everything))
    candidates = []
    for typed in texts:
        exact = None if "(" in typed else by_name.get(fold(respelled(rulebook, typed)))
        candidates.append(exact or _loosely_named(rulebook, typed, everything))

    owners = [{(each.trait, each.companion) for each in found} for found in candidates]
    bound_to_a_trait = [each for each in owners if ("", False) not in each]
    shared = set.intersection(*bound_to_a_trait) if bound_to_a_trait else None
    if shared == set():
        clash = sorted({trait for each in bound_to_a_trait for trait, _ in each})
        raise RuleError(f"A roll uses one Trait and its Tags. Keep to {listed(clash, 'or')}.")

    chosen: list[Usable] = []
    for typed, found in zip(texts, candidates, strict=True):
        if shared is not None:
            found = [e for e in found if not e.trait or (e.trait, e.companion) in shared]
        # "Strong, Strong" is the Trait and then its Tag of the same name.
        fresh = [each for each in found if each not in chosen] or found[:1]
        leads = [each for each in fresh if each.kind == "Trait" and same(each.name, typed)]
        settled = leads[:1] or fresh
        if len(settled) > 1:
            labels = listed((each.label for each in settled[:8]), "or")
            raise RuleError(f"“{typed}” could be {labels}. Say which one.")
        chosen += settled
        if settled[0].trait:
            shared = {(settled[0].trait, settled[0].companion)}
    return chosen
