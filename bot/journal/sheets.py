"""A hero's sheet as lines of text."""

from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.heroes import DYING, FULL_AP, CalypsoHero, Secret, StoryworldHero, Trait
from bot.rules.state.values import Line, lines
from bot.rules.systems.calypso import currency, keys

AnyHero = CalypsoHero | StoryworldHero


def sheet_title(hero: AnyHero) -> str:
    return f"{hero.name} · {hero.xp} XP"


def sheet_lines(rulebook: Rulebook, hero: AnyHero) -> tuple[Line, ...]:
    if isinstance(hero, StoryworldHero):
        return lines(("AP", f"{_meter(hero.ap, FULL_AP)} {hero.ap}"), *introduction(rulebook, hero))
    harm = f"{_meter(hero.harm, DYING)} {'dead' if hero.dead else rulebook.harm_step(hero.harm)}"
    return lines(
        " ".join(hero.about),
        ("Harm", harm),
        ("Next roll", f"+{hero.banked}" if hero.banked else ""),
        ("Now", ", ".join((*hero.conditions_of("ordinary"), *hero.conditions_of("relationship")))),
        ("Always", ", ".join(hero.conditions_of("ingrained"))),
        ("Allies", ", ".join(hero.conditions_of("ally"))),
        ("Resources at hand", ", ".join(hero.conditions_of("resource"))),
        *map(_trait, hero.traits),
        ("Free Tag picks", str(hero.spare_tags or "")),
        *(
            (
                f"Key · {key.name}" + f" ({key.note})" * bool(key.note),
                keys.in_words(rulebook, key)[0] or "homemade",
            )
            for key in hero.keys
        ),
        ("Secrets", ", ".join(secret_state(rulebook, secret) for secret in hero.secrets)),
        *_companion(hero),
        ("Currency", ", ".join(map(currency.describe, hero.pools))),
        ("Still to come", "; ".join(hero.notes)),
    )


def introduction(rulebook: Rulebook, hero: AnyHero) -> tuple[Line, ...]:
    """Who the hero is, without the numbers that change from scene to scene."""
    if isinstance(hero, StoryworldHero):
        ranked = sorted(hero.approaches.items(), key=lambda pair: (-pair[1], pair[0]))
        return lines(
            *(("Fact", fact.text + f" ({fact.mark})" * bool(fact.mark)) for fact in hero.facts),
            ("Approaches", ", ".join(f"{name} {value:+}" for name, value in ranked)),
        )
    return lines(
        " ".join(hero.about),
        *map(_trait, hero.traits),
        ("Keys", ", ".join(key.name for key in hero.keys)),
        ("Secrets", ", ".join(secret.name for secret in hero.secrets)),
        ("Always", ", ".join(hero.conditions_of("ingrained"))),
        *_companion(hero),
    )


def at_a_glance(rulebook: Rulebook, hero: AnyHero) -> str:
    if isinstance(hero, StoryworldHero):
        return f"{hero.ap} AP · {hero.xp} XP"
    harm = "dead" if hero.dead else rulebook.harm_step(hero.harm)
    return f"{', '.join((harm, *hero.conditions_of('ordinary')[:5]))} · {hero.xp} XP"


def secret_state(rulebook: Rulebook, secret: Secret) -> str:
    rules = rulebook.secrets.get(secret.id)
    charge = (
        rules.charge + f" ×{secret.charge}" * (secret.charge > 1) if rules and secret.charge else ""
    )
    details = ", ".join(filter(None, (*secret.choices, charge)))
    return f"{secret.name} ({details})" if details else secret.name


def _trait(trait: Trait) -> Line:
    return Line(label=trait.name, text=", ".join(trait.tags) or "no Tags yet")


def _companion(hero: CalypsoHero) -> tuple[Line, ...]:
    pet = hero.companion
    if pet is None:
        return ()
    traits = (_trait(trait.but(name=f"{pet.name} · {trait.name}")) for trait in pet.traits)
    return lines(*traits, (f"{pet.name} · Always", ", ".join(pet.conditions)))


def _meter(filled: int, size: int) -> str:
    return "●" * filled + "○" * (size - filled)
