"""Creating and showing a Calypso hero's sheet."""

from collections.abc import Iterable

from bot.rules.engine.data.entry_filter import EntryFilter, filter_for
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.system import CreationStep, Lines, Sheet
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.tasks import Build
from bot.rules.state.values import Line, lines, meter
from bot.rules.systems.calypso.catalogue import KeyRules, harm_step
from bot.rules.systems.calypso.hero import DYING, CalypsoHero, Key, Secret, Trait, calypso_hero
from bot.rules.systems.calypso.secrets.schema import SecretRules
from bot.rules.systems.calypso.sheet import advancement, conditions, creation, currency, keys


class CalypsoSheet(Sheet):
    hero_type = CalypsoHero

    def creation_steps(self, turn: Turn, build: Build) -> Iterable[CreationStep]:
        return creation.steps(turn, build)

    def finish_creation(self, turn: Turn, build: Build) -> None:
        hero = calypso_hero(turn.game)
        turn.change_hero(xp=hero.xp + advancement.PRICE * hero.cashed_picks, cashed_picks=0)

    def counts_as_a_step(self, name: str) -> bool:
        return not name.startswith("bonus/")

    def title(self, hero: CalypsoHero) -> str:
        return f"{hero.name} · {hero.xp} XP"

    def introduction(self, rulebook: Rulebook, hero: CalypsoHero) -> Lines:
        return lines(
            " ".join(hero.about),
            *map(_trait_line, hero.traits),
            ("Keys", ", ".join(key.name for key in hero.keys)),
            ("Secrets", ", ".join(secret.name for secret in hero.secrets)),
            *(_key_line(rulebook, key) for key in hero.keys if key.id and key.hit),
            *_reworded_secrets(hero),
            ("Always", ", ".join(hero.conditions_of("ingrained"))),
            *_companion_lines(hero),
        )

    def lines(self, rulebook: Rulebook, hero: CalypsoHero) -> Lines:
        now = (*hero.conditions_of("ordinary"), *hero.conditions_of("relationship"))
        return lines(
            " ".join(hero.about),
            ("Harm", f"{meter(hero.harm, DYING)} {_health_text(rulebook, hero)}"),
            ("Next roll", f"+{hero.banked}" if hero.banked else ""),
            ("Now", ", ".join(now)),
            ("Always", ", ".join(hero.conditions_of("ingrained"))),
            ("Allies", ", ".join(hero.conditions_of("ally"))),
            ("Resources at hand", ", ".join(hero.conditions_of("resource"))),
            *map(_trait_line, hero.traits),
            ("Free Tag picks", str(hero.spare_tags or "")),
            *(_key_line(rulebook, key) for key in hero.keys),
            ("Secrets", ", ".join(secret_state(rulebook, hero, secret) for secret in hero.secrets)),
            *_reworded_secrets(hero),
            *_companion_lines(hero),
            ("Currency", currency.in_total(hero)),
            ("Still to come", "; ".join(hero.notes)),
        )

    def in_brief(self, rulebook: Rulebook, hero: CalypsoHero) -> Lines:
        return lines(
            " ".join(hero.about),
            ("Traits", ", ".join(trait.name for trait in hero.traits)),
            ("Keys (act on one for XP to grow)", ", ".join(key.name for key in hero.keys)),
        )

    def at_a_glance(self, rulebook: Rulebook, hero: CalypsoHero) -> str:
        states = (_health_text(rulebook, hero), *hero.conditions_of("ordinary")[:5])
        return f"{', '.join(states)} · {hero.xp} XP"

    def ties(self, rulebook: Rulebook, hero: CalypsoHero) -> list[Lines]:
        tests = []
        for key in hero.keys:
            hit, _ = keys.in_words(rulebook, key)
            tests.append((f"It tests your Key, {key.name}", f"will you {hit}?" if hit else "how?"))
        return [lines(*tests), lines(*(("It plays on", each.name) for each in hero.conditions))]

    def relationships(self, rulebook: Rulebook, allowed: EntryFilter) -> tuple[str, ...]:
        return allowed.choices(rulebook.tables["relationships"])

    def add_relationship(self, turn: Turn, name: str) -> None:
        conditions.add(turn, name, "relationship")

    def for_sale(self, rulebook: Rulebook, game: Game) -> list[str]:
        allowed = filter_for(rulebook, game)
        items = advancement.for_sale(rulebook, calypso_hero(game))
        return [item.label for item in items if allowed.allows(item.name)]

    def buy(self, turn: Turn, text: str) -> None:
        advancement.buy(turn, text)

    def losable(self, game: Game) -> list[str]:
        return [item.label for item in advancement.possessions(calypso_hero(game))]

    def lose(self, turn: Turn, text: str) -> None:
        advancement.lose_named(turn, text)

    def faults(self, rulebook: Rulebook, hero: CalypsoHero) -> Iterable[str]:
        unknown = {secret.id for secret in hero.secrets} - {"", *rulebook.all_of(SecretRules)}
        unknown |= {key.id for key in hero.keys} - {"", *rulebook.all_of(KeyRules)}
        return (f"“{name}” is unknown here" for name in sorted(unknown))


def secret_state(rulebook: Rulebook, hero: CalypsoHero, secret: Secret) -> str:
    details, rules = list(hero.choices_of(secret)), rulebook.all_of(SecretRules).get(secret.id)
    if rules and rules.choices and rules.acts_on_a_trait and not details:
        details.append("no Trait yet")
    if rules and secret.charge:
        details.append(f"{rules.charge} ×{secret.charge}" if secret.charge > 1 else rules.charge)
    told = ", ".join(filter(None, details))
    return f"{secret.name} ({told})" if told else secret.name


def _reworded_secrets(hero: CalypsoHero) -> Lines:
    return lines(*((f"Secret · {each.name}", each.text) for each in hero.secrets if each.id))


def _health_text(rulebook: Rulebook, hero: CalypsoHero) -> str:
    return "dead" if hero.dead else harm_step(rulebook, hero.harm)


def _key_line(rulebook: Rulebook, key: Key) -> Line:
    label = f"Key · {key.name} ({key.note})" if key.note else f"Key · {key.name}"
    return Line(label=label, text=keys.in_words(rulebook, key)[0] or "homemade")


def _trait_line(trait: Trait) -> Line:
    return Line(label=trait.name, text=", ".join(trait.tags) or "no Tags yet")


def _companion_lines(hero: CalypsoHero) -> tuple[Line, ...]:
    pet = hero.companion
    if pet is None:
        return ()
    traits = (_trait_line(trait).but(label=f"{pet.name} · {trait.name}") for trait in pet.traits)
    return lines(*traits, (f"{pet.name} · Always", ", ".join(pet.conditions)))
