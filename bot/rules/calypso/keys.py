"""Keys: how a Calypso hero earns XP."""

from bot.rules.book import Rulebook, called
from bot.rules.calypso import secrets
from bot.rules.calypso.guards import Scope
from bot.rules.heroes import MOST_KEYS, Hero, Key
from bot.rules.names import find
from bot.rules.turn import Turn
from bot.rules.values import RuleError, check_room, tidy, tidy_name

HIT_XP = 1
BUYOFF_XP = 10


def in_words(book: Rulebook, key: Key) -> tuple[str, str]:
    """When a Key is hit, and how it is bought off."""
    rules = book.keys.get(key.id)
    return (rules.hit, rules.buyoff) if rules else (key.hit, key.buyoff)


def find_key(book: Rulebook, hero: Hero, text: str) -> Key:
    named = [(key.name, key) for key in hero.keys]
    named += [(book.keys[key.id].title, key) for key in hero.keys if key.id in book.keys]
    return find(text, named, "Key on this sheet", "/sheet lists them.")


def take(turn: Turn, name: str, hit: str = "", buyoff: str = "") -> None:
    rules = called(name, turn.book.keys.values())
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
        turn.owe("key-note", subject=key.name)


def annotate(turn: Turn, note: str, name: str) -> None:
    note = tidy(note)
    keys = tuple(key.but(note=note) if key.name == name else key for key in turn.hero.keys)
    turn.change_hero(keys=keys)
    turn.note(note or "no note", f"Key of {name}")


def hit(turn: Turn, text: str) -> None:
    key = find_key(turn.book, turn.hero, text)
    turn.change_hero(xp=turn.hero.xp + HIT_XP)
    turn.note(f"{key.name}, +{HIT_XP} XP (now {turn.hero.xp})", "Key hit")
    secrets.fire(turn, "key", Scope(key=key.name))


def buy_off(turn: Turn, text: str) -> None:
    key = find_key(turn.book, turn.hero, text)
    turn.change_hero(xp=turn.hero.xp + BUYOFF_XP)
    turn.note(f"{key.name}, +{BUYOFF_XP} XP (now {turn.hero.xp})", "Key bought off")
    remove(turn, key)


def remove(turn: Turn, key: Key) -> None:
    turn.change_hero(keys=tuple(each for each in turn.hero.keys if each.name != key.name))
    turn.drop(*(o for o in turn.game.owed if o.need == "key-note" and o.subject == key.name))
    secrets.fire(turn, "buyoff", Scope(key=key.name))
