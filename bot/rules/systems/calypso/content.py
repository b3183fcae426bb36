"""Calypso's own data files: checking them, and their pages of /rules."""

from collections.abc import Iterator
from typing import Any

from bot.rules.engine.data.shapes import Scenario, Structure
from bot.rules.engine.data.wording import has_only_blanks, wrapped_in
from bot.rules.engine.reports.pages import Page, chances_text
from bot.rules.engine.rulebook import Rulebook, unknown_ids
from bot.rules.engine.system import Content, Lines
from bot.rules.state.names import among
from bot.rules.state.values import NAME_LIMIT, lines, listed
from bot.rules.systems.calypso.catalogue import KeyRules, TraitRules
from bot.rules.systems.calypso.pack_moves.shapes import PackMove, move_called
from bot.rules.systems.calypso.roll.odds import strive_odds
from bot.rules.systems.calypso.secrets.schema import (
    AFTER_DICE,
    BEFORE_DICE,
    Change,
    Rule,
    SecretRules,
    Test,
)
from bot.rules.systems.calypso.shapes import CalypsoScenario, CalypsoStructure
from bot.rules.systems.calypso.sheet.creation import STARTING_TRAITS

_MOST_EFFECTS = 8


class CalypsoContent(Content):
    files = {TraitRules: "traits.yaml", KeyRules: "keys.yaml", SecretRules: "secrets.yaml"}
    in_packs = {"traits": TraitRules, "keys": KeyRules, "secrets": SecretRules, "moves": PackMove}
    pack_limits = {"bonus_secrets": 3, "rules": 8, "choices": 3}
    scenario_type = CalypsoScenario
    structure_type = CalypsoStructure

    def faults(self, rulebook: Rulebook) -> Iterator[tuple[Any, str]]:
        for scenario in _own_scenarios(rulebook):
            yield from ((scenario, fault) for fault in _scenario_faults(rulebook, scenario))
        for secret in rulebook.all_of(SecretRules).values():
            yield from ((secret, fault) for fault in _secret_faults(rulebook, secret))
        for move in rulebook.all_of(PackMove).values():
            yield from ((move, fault) for fault in _move_faults(rulebook, move))
        marked = (*rulebook.suggested("mature-words"), *rulebook.suggested("minor-words"))
        for trait in rulebook.all_of(TraitRules).values():
            if among(trait.name, marked):
                fault = f"a Trait cannot be mature or make a minor, so make {trait.name!r} a Tag"
                yield trait, fault

    def hero_tables(self, rulebook: Rulebook) -> Iterator[str]:
        yield from (each.ingrained_table for each in _own_scenarios(rulebook))
        yield from (each.conditions_table for each in rulebook.all_of(SecretRules).values())

    def mature_names(self, rulebook: Rulebook) -> Iterator[str]:
        yield from (key.name for key in rulebook.all_of(KeyRules).values() if key.mature)
        yield from (each.name for each in rulebook.all_of(SecretRules).values() if each.mature)
        yield from (move.name for move in rulebook.all_of(PackMove).values() if move.mature)

    def suits_a_surprise(self, scenario: Scenario) -> bool:
        return isinstance(scenario, CalypsoScenario) and bool(scenario.traits)

    def pages(self, rulebook: Rulebook) -> Iterator[Page]:
        yield from map(_trait_page, rulebook.all_of(TraitRules).values())
        yield from map(_key_page, rulebook.all_of(KeyRules).values())
        yield from map(_secret_page, rulebook.all_of(SecretRules).values())
        yield from map(_move_page, rulebook.all_of(PackMove).values())

    def scenario_lines(self, rulebook: Rulebook, scenario: Scenario) -> Lines:
        if not isinstance(scenario, CalypsoScenario):
            return ()
        traits, keys = rulebook.all_of(TraitRules), rulebook.all_of(KeyRules)
        secrets = rulebook.all_of(SecretRules)
        return lines(
            ("Traits", ", ".join(traits[each].name for each in scenario.traits)),
            ("Keys", ", ".join(keys[each].name for each in scenario.keys)),
            ("Secrets", ", ".join(secrets[each].name for each in scenario.secrets)),
        )

    def proofs(self, structure: Structure) -> Iterator[str]:
        for outcome in structure.outcomes if isinstance(structure, CalypsoStructure) else ():
            one = wrapped_in(outcome.reads, "Mara")
            several = wrapped_in(outcome.for_anyone, "the twins")
            yield f"{one}. {several}."

    def odds(self, name: str) -> Lines:
        if name != "strive":
            return ()
        bands = {"win": "10+", "mixed": "7-9", "miss": "miss"}
        return lines(*((f"At {n:+}", chances_text(strive_odds(n), bands)) for n in range(-2, 8)))


def _own_scenarios(rulebook: Rulebook) -> list[CalypsoScenario]:
    return [each for each in rulebook.scenarios.values() if isinstance(each, CalypsoScenario)]


def _trait_page(trait: TraitRules) -> Page:
    text = lines(
        "A Trait: +1 when it fits, and +1 for each fitting Tag.", ("Tags", ", ".join(trait.tags))
    )
    return Page(f"trait-{trait.id}", "Trait", trait.name, (), text, mentions=trait.tags)


def _key_page(key: KeyRules) -> Page:
    text = lines(
        f"{key.title}. {key.about}".strip(),
        ("Earn 1 XP", key.hit),
        ("Buy it off, for 10 XP", key.buyoff),
    )
    return Page(f"key-{key.id}", "Key", key.name, (key.title, f"Key of {key.name}"), text)


def _secret_page(secret: SecretRules) -> Page:
    text = lines(
        f"{secret.title}.", secret.text, ("Conditions it may cost", ", ".join(secret.conditions))
    )
    also = (secret.title, f"Secret of {secret.name}")
    return Page(f"secret-{secret.id}", "Secret", secret.name, also, text)


def _move_page(move: PackMove) -> Page:
    outcomes = ((each.on, f"{each.name}. {each.text}".strip()) for each in move.outcomes)
    how = "Roll 2d6 and your modifier." if move.roll else ""
    text = lines(*move.text.splitlines(), how, *outcomes, ("From", move.credit))
    return Page(f"pack-{move.id}", "move", move.name, (), text, games=("calypso",))


def _move_faults(rulebook: Rulebook, move: PackMove) -> Iterator[str]:
    for offer in move.all_offers:
        if offer.table and not rulebook.table_called(offer.table):
            yield f"there is no table {offer.table!r}"
        if offer.move and not move_called(rulebook, offer.move):
            yield f"there is no move {offer.move!r}"
        if offer.track and not offer.by:
            yield f"give {offer.track!r} a `by` above or below 0"


def _scenario_faults(rulebook: Rulebook, scenario: CalypsoScenario) -> Iterator[str]:
    required = (trait for group in scenario.required_traits for trait in group)
    secrets = (*scenario.secrets, *scenario.bonus_secrets)
    yield from unknown_ids("Trait", (*scenario.traits, *required), rulebook.all_of(TraitRules))
    yield from unknown_ids("Key", scenario.keys, rulebook.all_of(KeyRules))
    yield from unknown_ids("Secret", secrets, rulebook.all_of(SecretRules))
    yield from unknown_ids("table", [scenario.ingrained_table], rulebook.tables)
    if len(scenario.required_traits) > STARTING_TRAITS or not all(scenario.required_traits):
        yield f"`required_traits` takes up to {STARTING_TRAITS} lists, each with a Trait in it"
    for secret_id in () if scenario.mature else scenario.bonus_secrets:
        secret = rulebook.all_of(SecretRules).get(secret_id)
        if secret and secret.mature:
            yield f"{secret_id!r} is mature, so only a mature scenario can give it to every hero"


def _secret_faults(rulebook: Rulebook, secret: SecretRules) -> Iterator[str]:
    names = {trait.name for trait in rulebook.all_of(TraitRules).values()}
    yield from unknown_ids("Trait", secret.suits, names)
    yield from unknown_ids("Secret", secret.clashes, rulebook.all_of(SecretRules))
    yield from unknown_ids("table", [secret.conditions_table], rulebook.tables)
    for choice in secret.choices:
        if choice.count < 1 or choice.tags < 0:
            yield f"{choice.id!r} needs a `count` of 1 or more, and no negative `tags`"
    for rule in secret.rules:
        yield from (f"{rule.id}: {fault}" for fault in _effect_faults(rule))
        blanks = _blanks_of(rule)
        if not has_only_blanks(rule.offer, blanks):
            allowed = listed(f"{{{name}}}" for name in blanks)
            what = f"only {allowed}" if allowed else "nothing"
            yield f"{rule.id}: {what} can be filled in, so remove any other braces"


def _effect_faults(rule: Rule) -> Iterator[str]:
    effects = list(rule.effects())
    if len(effects) > _MOST_EFFECTS or rule.most < 1:
        yield f"give it up to {_MOST_EFFECTS} effects, and a `most` of 1 or more"
    for effect in effects:
        if isinstance(effect, Test) and any(isinstance(each, Test) for each in effect.do):
            yield "a test cannot hold another, so put them one after the other"
        if not isinstance(effect, Change):
            continue
        if effect.thing in ("trait", "companion", "note") and not effect.name:
            yield f"a change of {effect.thing!r} needs a `name`"
        if max(len(effect.name), len(effect.replaces)) > NAME_LIMIT:
            yield f"shorten {effect.name!r} to {NAME_LIMIT} characters"
        takes_away = effect.thing == "charge" and not effect.exactly
        if isinstance(effect.n, int) and effect.n < 0 and not takes_away:
            yield f"a change of {effect.thing!r} needs an `n` of 0 or more"


def _blanks_of(rule: Rule) -> tuple[str, ...]:
    if rule.when in AFTER_DICE:
        return ("N", "M", "dice", "low")
    return ("N",) if rule.when in BEFORE_DICE else ()
