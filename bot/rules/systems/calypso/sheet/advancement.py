"""Buying things with XP, and losing them to the story."""

from dataclasses import dataclass
from typing import Literal

from bot.rules.engine.data.entry_filter import minor_entries
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.engine.turn import Turn
from bot.rules.state.names import find, fold
from bot.rules.state.values import RuleError
from bot.rules.systems.calypso.catalogue import KeyRules, TraitRules
from bot.rules.systems.calypso.hero import CalypsoHero, calypso_hero
from bot.rules.systems.calypso.secrets import effects, use
from bot.rules.systems.calypso.secrets.guards import Held
from bot.rules.systems.calypso.secrets.schema import Change, SecretRules
from bot.rules.systems.calypso.sheet import conditions, keys, traits

PRICE = 5
LOSS_XP = 3


@dataclass(frozen=True)
class Item:
    """A Trait, Tag, Key or Secret, on the sheet or for sale."""

    kind: Literal["Trait", "Tag", "Key", "Secret"]
    name: str
    trait: str = ""

    @property
    def label(self) -> str:
        return f"{self.name} ({self.trait + ' ' if self.trait else ''}{self.kind})"


def possessions(hero: CalypsoHero) -> list[Item]:
    return [
        *(Item("Trait", trait.name) for trait in hero.traits),
        *(Item("Key", key.name) for key in hero.keys),
        *(Item("Secret", secret.name) for secret in hero.secrets),
        *(Item("Tag", tag, trait.name) for trait in hero.traits for tag in trait.tags),
    ]


def for_sale(rulebook: Rulebook, hero: CalypsoHero) -> list[Item]:
    everything = [
        *(
            Item("Tag", t, own.name)
            for own in hero.traits
            for t in traits.unowned_tags(rulebook, hero, own)
        ),
        *(Item("Trait", trait.name) for trait in rulebook.all_of(TraitRules).values()),
        *(Item("Key", key.name) for key in rulebook.all_of(KeyRules).values()),
        *(Item("Secret", secret.name) for secret in rulebook.all_of(SecretRules).values()),
    ]
    held = {
        *possessions(hero),
        *(Item("Key", key.usual_name) for key in hero.keys),
        *(Item("Secret", secret.usual_name) for secret in hero.secrets),
    }
    return [item for item in everything if item not in held]


def find_item(rulebook: Rulebook, text: str, items: list[Item], what: str, next_step: str) -> Item:
    titles = {fold(key.title): f"{key.name} (Key)" for key in rulebook.all_of(KeyRules).values()}
    titles |= {
        fold(each.title): f"{each.name} (Secret)" for each in rulebook.all_of(SecretRules).values()
    }
    text = titles.get(fold(text), text)
    exact = [item for item in items if called(text, [item])]
    return find(text, [(item.label, item) for item in exact or items], what, next_step)


def pay(turn: Turn, price: int, *, tag: bool = False) -> None:
    """Spend XP. A starting Tag pick that was never used is spent first."""
    hero = calypso_hero(turn.game)
    if not price:
        return
    if tag and hero.spare_tags:
        turn.change_hero(spare_tags=hero.spare_tags - 1)
        return
    if hero.xp < price:
        raise RuleError(
            f"That costs {price} XP, and {hero.name} has {hero.xp}. Earn more with /key hit."
        )
    turn.change_hero(xp=hero.xp - price)
    turn.note(f"now {calypso_hero(turn.game).xp}", f"XP -{price}")


def buy(turn: Turn, text: str) -> None:
    homemade = "For something homemade, use /xp spend with nothing after it."
    items = for_sale(turn.rulebook, calypso_hero(turn.game))
    item = find_item(turn.rulebook, text, items, "thing to buy", homemade)
    pay(turn, PRICE, tag=item.kind == "Tag")
    match item.kind:
        case "Trait":
            traits.add_trait(turn, item.name)
        case "Tag":
            traits.add_tag(turn, item.trait, item.name)
        case "Key":
            keys.take(turn, item.name)
        case "Secret":
            use.take(turn, item.name)


def lose_named(turn: Turn, text: str) -> None:
    items = possessions(calypso_hero(turn.game))
    lose(turn, find_item(turn.rulebook, text, items, "thing on this sheet", "/sheet lists them."))


def lose(turn: Turn, item: Item) -> None:
    """Remove what the story took, and pay XP for it and for each Tag under a lost Trait."""
    if item.kind == "Secret" and (held := _rule_for_losing(turn, item.name)):
        use.use(turn, held.name, held.rule.id)
        return
    youth = minor_entries(turn.rulebook, turn.game)
    xp = LOSS_XP * _remove(turn, item)
    turn.change_hero(xp=calypso_hero(turn.game).xp + xp)
    turn.note(f"{item.label}, +{xp} XP (now {calypso_hero(turn.game).xp})", "Lost")
    if youth and not minor_entries(turn.rulebook, turn.game):  # losing the Tag makes nobody older
        conditions.gain(turn, youth[0], "ingrained")


def _rule_for_losing(turn: Turn, name: str) -> Held | None:
    """Return the rule by which a Secret gives itself up, which sets the XP for the loss."""
    for held in use.uses(turn.rulebook, calypso_hero(turn.game)):
        changes = (each for each in held.rule.do if isinstance(each, Change))
        if held.name == name and any(each.thing == "secret" and not each.name for each in changes):
            return held
    return None


def erase(turn: Turn, item: Item) -> None:
    """Remove an item as a correction, which pays no XP."""
    if _remove(turn, item):
        turn.note(item.label, "Removed")


def _remove(turn: Turn, item: Item) -> int:
    hero = calypso_hero(turn.game)
    if item not in possessions(hero):
        return 0
    if item.kind == "Tag":
        traits.remove_tag(turn, item.trait, item.name)
    elif item.kind == "Trait" and (trait := traits.owned(hero, item.name)):
        traits.replace_trait(turn, trait, None)
        return 1 + len(trait.tags)
    elif item.kind == "Key" and (key := called(item.name, hero.keys)):
        keys.remove(turn, key)
    elif secret := called(item.name, hero.secrets):
        effects.remove_secret(turn, secret)
    return 1
