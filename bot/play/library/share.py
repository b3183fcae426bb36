"""A server's library: the tables and packs that its members share."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from bot.content.tables.model import MOST_KEPT
from bot.play.admin import mature
from bot.play.games import listing as game_listing
from bot.play.games import shelf
from bot.play.locators import Caller
from bot.play.tables import own_tables
from bot.rules.engine.data.wording import number_for
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.names import find, fold, same, without_number_marks
from bot.rules.state.values import RuleError, clipped, counted, listed
from bot.store.database import Db
from bot.store.queries import settings
from bot.store.queries.library import packs, table_rows
from bot.store.records import LibraryPack, Listing, PackCopy

MOST_PACKS = 50


@dataclass(frozen=True)
class Item:
    kind: Literal["pack", "collection", "table"]
    name: str
    added_by: int
    about: str
    tables: tuple[str, ...] = ()
    listing: Listing | None = None

    @property
    def code(self) -> str:
        return f"{number_for(self.kind, fold(self.name)):x}"

    @property
    def noun(self) -> str:
        return "game" if self.listing and self.listing.game else self.kind

    @property
    def earlier_code(self) -> str:
        """Return the code that the buttons of earlier releases carry."""
        return f"{number_for(self.kind, without_number_marks(fold(self.name))):x}"


@dataclass(frozen=True)
class Beginning:
    """A way to start a story with a pack: one of its scenarios or, if it has none, any."""

    name: str
    listing: Listing
    scenario: str = ""

    @property
    def code(self) -> str:
        return f"{number_for(without_number_marks(fold(self.listing.name)), self.scenario):x}"


def server_of(caller: Caller) -> int:
    if caller.guild_id is None:
        raise RuleError("A library belongs to a server. Use this in one.")
    return caller.guild_id


def check_may_add(db: Db, caller: Caller, *, is_a_moderator: bool) -> None:
    if settings.of_server(db, server_of(caller)).library == "moderators" and not is_a_moderator:
        raise RuleError("Only moderators can add to this server's library. Ask one of them.")


def check_may_change(caller: Caller, name: str, added_by: int, *, is_a_moderator: bool) -> None:
    if added_by != caller.user_id and not is_a_moderator:
        raise RuleError(
            f"“{name}” is in the library from another member, so only they or a moderator can "
            "replace or remove it. Ask them, or give yours another name."
        )


def items(db: Db, caller: Caller) -> list[Item]:
    guild_id = server_of(caller)
    found = [
        Item("pack", each.listing.name, each.owner_id, summary(each.listing), (), each.listing)
        for each in packs.listed(db, guild_id)
    ]
    groups, sharers = table_rows.collections(db, guild_id), table_rows.sharers(db, guild_id)
    for name, size in groups.pop("").items():
        found.append(Item("table", name, sharers[name], counted(size, "row"), (name,)))
    for name, group in groups.items():
        about, first = counted(len(group), "table"), next(iter(group))
        found.append(Item("collection", name, sharers[first], about, tuple(group)))
    return sorted(found, key=lambda item: (item.kind != "pack", fold(item.name)))


def labelled(found: list[Item]) -> list[tuple[str, Item]]:
    uses = Counter(fold(each.name) for each in found)
    return [(f"{i.name} ({i.kind})" if uses[fold(i.name)] > 1 else i.name, i) for i in found]


def item_named(db: Db, caller: Caller, text: str) -> Item:
    found = items(db, caller)
    exact = next((each for each in found if each.code == text), None)
    exact = exact or next((each for each in found if each.earlier_code == text), None)
    return exact or find(text, labelled(found), "pack or table here", "/library list shows them.")


def summary(listing: Listing) -> str:
    if listing.game:
        return game_listing.summary(listing.game)
    return ", ".join(
        counted(len(named), section.removesuffix("s"), section)
        for section, named in listing.names.items()
    )


def remove(db: Db, caller: Caller, code: str, *, is_a_moderator: bool) -> None:
    item, guild_id = item_named(db, caller, code), server_of(caller)
    check_may_change(caller, item.name, item.added_by, is_a_moderator=is_a_moderator)
    if item.kind == "pack":
        packs.delete(db, guild_id, item.name)
    for name in item.tables:
        table_rows.delete(db, guild_id, name)


def share(
    db: Db, caller: Caller, rulebook: Rulebook, text: str, *, is_a_moderator: bool
) -> list[str]:
    """Copy a member's table or collection into the library, and return what to tell them."""
    check_may_add(db, caller, is_a_moderator=is_a_moderator)
    guild_id, (name, chosen) = server_of(caller), own_tables.meant(db, caller, text)
    arriving, collections = set(map(fold, chosen)), {fold(name)} if len(chosen) > 1 else set()
    replaced = [
        item
        for item in items(db, caller)
        if arriving.intersection(map(fold, item.tables))
        or (item.kind == "collection" and fold(item.name) in collections)
    ]
    for item in replaced:
        check_may_change(caller, item.name, item.added_by, is_a_moderator=is_a_moderator)
        if item.kind == "collection" and fold(item.name) not in collections:
            raise RuleError(
                f"The library's collection “{item.name}” has a table of that name. Share that "
                "collection again, or remove it first."
            )
        for old in item.tables:
            table_rows.delete(db, guild_id, old)
    alone = table_rows.get(db, caller.user_id, chosen[0]) if len(chosen) == 1 else None
    if alone:  # even if it is from a collection
        table_rows.put(db, guild_id, alone.but(collection=""), caller.user_id)
    else:
        for each in chosen:
            table_rows.share(db, caller.user_id, each, guild_id)
    _check_room(db, guild_id)
    told = [f"“{name}” is in this server's library, where everyone can roll it with /table roll."]
    if replaced:
        told.append(f"It replaces the library's {listed(f'“{each.name}”' for each in replaced)}.")
    if alone and (
        unshared := own_tables.links_outside(rulebook, [alone], table_rows.names(db, guild_id))
    ):
        names = clipped(listed(f"“{each}”" for each in unshared), 600)
        told.append(f"It calls on {names}, which the library lacks. Share those too.")
    return told


def share_game(db: Db, caller: Caller, text: str, *, is_a_moderator: bool) -> list[str]:
    """Put a member's game in the library, and return what to tell them."""
    pack = shelf.named(shelf.own(db, caller), text).copies[0]._replace(guild_id=server_of(caller))
    old = replaced_by(db, caller, pack.contents, is_a_moderator=is_a_moderator)
    packs.put(db, caller.user_id, pack)
    name = pack.contents.name
    told = [f"“{name}” is in this server's library, where anyone can begin it from /game list."]
    return [*told, "It replaces the one of that name. Stories keep their version."] if old else told


def _check_room(db: Db, guild_id: int) -> None:
    groups = table_rows.collections(db, guild_id)
    is_too_heavy = sum(table_rows.weights(db, guild_id).values()) > MOST_KEPT
    if is_too_heavy or not own_tables.within_limits(
        [g for g, names in groups.items() for _ in names]
    ):
        raise RuleError("This server's library is full. Make room with /library remove.")


def hold_pack(
    db: Db, caller: Caller, pack: PackCopy, notes: Iterable[str], *, is_a_moderator: bool
) -> None:
    """Keep a checked pack until its member presses Add."""
    replaced_by(db, caller, pack.contents, is_a_moderator=is_a_moderator)
    packs.hold(db, caller.user_id, pack, caller.moment, notes)


def waiting_pack(db: Db, caller: Caller, version: str) -> PackCopy:
    pack = packs.held(db, caller.user_id)
    if pack is None or (pack.version, pack.guild_id) != (version, server_of(caller)):
        raise RuleError(
            "That preview has been added, cancelled or replaced. /library list shows what is here."
        )
    return pack


def replaced_by(
    db: Db, caller: Caller, listing: Listing, *, is_a_moderator: bool
) -> LibraryPack | None:
    """Return the pack that this one would replace, or refuse it if it cannot be added."""
    check_may_add(db, caller, is_a_moderator=is_a_moderator)
    if listing.mature and settings.of_server(db, caller.guild_id).mature is False:
        raise RuleError("That pack is mature, and this server has mature entries off.")
    here = packs.listed(db, caller.guild_id)
    old = next((each for each in here if same(each.listing.name, listing.name)), None)
    if old:
        check_may_change(caller, listing.name, old.owner_id, is_a_moderator=is_a_moderator)
    elif len(here) >= MOST_PACKS:
        raise RuleError(f"A library holds {MOST_PACKS} packs. Make room with /library remove.")
    return old


def add_pack(db: Db, caller: Caller, version: str, *, is_a_moderator: bool) -> None:
    pack = waiting_pack(db, caller, version)
    replaced_by(db, caller, pack.contents, is_a_moderator=is_a_moderator)
    packs.put(db, caller.user_id, pack)
    packs.release(db, caller.user_id)


def cancel_pack(db: Db, caller: Caller) -> None:
    packs.release(db, caller.user_id)


def pack_of(db: Db, caller: Caller, code: str) -> PackCopy:
    listing = item_named(db, caller, code).listing
    assert listing is not None
    return packs.copy_of(db, caller.guild_id, listing)


def beginnings(db: Db, caller: Caller) -> list[Beginning]:
    allowed, found = mature.here(db, caller).may_turn_on, []
    for _, listing in packs.listed(db, caller.guild_id):
        scenarios = listing.names.get("scenarios") or {"": listing.name}
        for scenario, name in scenarios.items():
            if allowed or not (listing.mature or scenario in listing.mature_scenarios):
                whole = name if same(name, listing.name) else f"{name} ({listing.name})"
                found.append(Beginning(whole, listing, scenario))
    return found


def beginning_named(db: Db, caller: Caller, text: str) -> Beginning:
    found = beginnings(db, caller)
    exact = next((each for each in found if each.code == text), None)
    named = [(each.name, each) for each in found]
    return exact or find(text, named, "scenario on offer here", "/library list shows the packs.")
