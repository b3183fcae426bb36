"""Keys: how a Calypso hero earns XP."""

from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.engine.turn import Turn
from bot.rules.state.heroes import MOST_KEYS, CalypsoHero, Key
from bot.rules.state.names import find
from bot.rules.state.values import RuleError, check_room, tidy, tidy_name
from bot.rules.systems.calypso import secrets
from bot.rules.systems.calypso.guards import Scope

HIT_XP = 1
BUYOFF_XP = 10


def in_words(rulebook: Rulebook, key: Key) -> tuple[str, str]:
    """When a Key is hit, and how it is bought off."""
    rules = rulebook.keys.get(key.id)
    return (rules.hit, rules.buyoff) if rules else (key.hit, key.buyoff)


def find_key(rulebook: Rulebook, hero: CalypsoHero, text: str) -> Key:
    named = [(key.name, key) for key in hero.keys]
    named += [(rulebook.keys[key.id].title, key) for key in hero.keys if key.id in rulebook.keys]
    return find(text, named, "Key on this sheet", "/sheet lists them.")


def take(turn: Turn, name: str, hit: str = "", buyoff: str = "") -> None:
    rules = called(name, turn.rulebook.keys.values())
    key = (
        Key(id=rules.id, name=rules.name)
        if rules
        else Key(name=tidy_name(name), hit=tidy(hit), buyoff=tidy(buyoff))
    )
    if called(key.name, turn.hero.keys):
        raise RuleError(f"“{key.name}” is on the sheet already. Choose another Key.")
    check_room(len(turn.hero.keys), MOST_KEYS, "Keys")
    turn.change_hero(keys=(*turn.hero.keys, key))
    turn.note(key.name, "New Key")
    if rules and rules.blank:
        turn.add_choice("key-note", subject=key.name)


def annotate(turn: Turn, note: str, name: str) -> None:
    note = tidy(note)
    keys = tuple(key.but(note=note) if key.name == name else key for key in turn.hero.keys)
    turn.change_hero(keys=keys)
    turn.note(note or "no note", f"Key of {name}")


def hit(turn: Turn, text: str) -> None:
    key = find_key(turn.rulebook, turn.hero, text)
    turn.change_hero(xp=turn.hero.xp + HIT_XP)
    turn.note(f"{key.name}, +{HIT_XP} XP (now {turn.hero.xp})", "Key hit")
    secrets.fire(turn, "key", Scope(key=key.name))


def buy_off(turn: Turn, text: str) -> None:
    key = find_key(turn.rulebook, turn.hero, text)
    turn.change_hero(xp=turn.hero.xp + BUYOFF_XP)
    turn.note(f"{key.name}, +{BUYOFF_XP} XP (now {turn.hero.xp})", "Key bought off")
    remove(turn, key)


def remove(turn: Turn, key: Key) -> None:
    turn.change_hero(keys=tuple(each for each in turn.hero.keys if each.name != key.name))
    turn.drop(
        *(o for o in turn.game.pending_choices if o.need == "key-note" and o.subject == key.name)
    )
    secrets.fire(turn, "buyoff", Scope(key=key.name))
