"""The games that a player can begin: their own, the library's, and those that ship."""

from dataclasses import dataclass
from typing import Literal

from bot.play.admin import mature
from bot.play.locators import Caller
from bot.rules.engine.data.wording import number_for
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.names import among, find, same
from bot.rules.state.values import NAME_LIMIT, RuleError, clipped
from bot.store.database import Db
from bot.store.queries.library import own_games, packs
from bot.store.records import PackCopy

Where = Literal["yours", "library", "built in"]


@dataclass(frozen=True)
class Shelved:
    name: str
    about: str
    scenario: str
    where: Where
    pack: PackCopy | None = None  # one that ships has none

    @property
    def code(self) -> str:
        return f"{number_for(self.where, self.scenario):x}"

    @property
    def copies(self) -> tuple[PackCopy, ...]:
        return (self.pack,) if self.pack else ()


def own(db: Db, caller: Caller) -> list[Shelved]:
    return [shelved(each, "yours") for each in own_games.of(db, caller.user_id)]


def in_the_library(db: Db, caller: Caller) -> list[Shelved]:
    listings = (each.listing for each in packs.listed(db, caller.guild_id) if each.listing.game)
    return [shelved(packs.copy_of(db, caller.guild_id, each), "library") for each in listings]


def every(db: Db, caller: Caller, rulebook: Rulebook) -> list[Shelved]:
    """List the games on offer here. Of two with one name, the earlier is the one that it means."""
    allowed = mature.here(db, caller).may_turn_on
    shared = (g for g in in_the_library(db, caller) if allowed or not g.copies[0].contents.mature)
    scenarios = (rulebook.scenarios[each] for each in rulebook.games)
    shipped = (Shelved(each.name, each.pitch, each.id, "built in") for each in scenarios)
    return [*own(db, caller), *shared, *shipped]


def labelled(found: list[Shelved]) -> list[tuple[str, Shelved]]:
    """Give each game a name that means only it."""
    named: list[tuple[str, Shelved]] = []
    for each in found:
        is_taken = among(each.name, (name for name, _ in named))
        longer = f"{clipped(each.name, NAME_LIMIT - 12)} ({each.where})"
        named.append((longer if is_taken else each.name, each))
    return named


def with_code(found: list[Shelved], code: str) -> Shelved:
    if game := next((each for each in found if each.code == code), None):
        return game
    raise RuleError("That game is gone. /game list shows the rest.")


def named(found: list[Shelved], text: str) -> Shelved:
    exact = next((each for each in found if each.code == text), None) or called(found, text)
    return exact or find(text, labelled(found), "game", "/game list shows them.")


def called(found: list[Shelved], name: str) -> Shelved | None:
    """Return the game with this whole name or, as for “Salt: Oaths”, this subtitle.

    Any other part of a name may be a game of its own, for which a plain journal is wanted.
    """
    whole = (each for label, each in labelled(found) if same(label, name))
    subtitled = (each for each in found if same(each.name.rpartition(":")[2], name))
    return next(whole, None) or next(subtitled, None)


def shelved(pack: PackCopy, where: Where) -> Shelved:
    listing = pack.contents
    assert listing.game is not None
    return Shelved(listing.name, listing.about, listing.game.scenario, where, pack)
