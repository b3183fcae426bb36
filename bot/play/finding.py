"""Which game a command means. Heroes belong to a user; the thread decides who is rolling."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from bot.play import access
from bot.rules.state.names import find, fold
from bot.rules.state.tasks import Build
from bot.rules.state.values import RuleError
from bot.store import games
from bot.store.database import Db
from bot.store.records import Record

ENDED = "This story has ended. Carry on with /campaign reopen, or keep it with /campaign export."


@dataclass(frozen=True)
class Caller:
    """Who is acting, where, and when."""

    user_id: int
    channel_id: int
    guild_id: int | None
    moment: int  # a Discord id, which sorts by time


Locator = Callable[[Db, Caller], Record]


class NoCampaignHere(RuleError):
    """The player has no running campaign in this channel."""


def campaign_here(db: Db, caller: Caller) -> Record:
    record = games.in_channel(db, caller.channel_id)
    if record is None:
        raise NoCampaignHere(
            "There is no campaign here. Begin one with /campaign start, or find yours with "
            "/campaign list."
        )
    if not access.may_act(record, caller.user_id):
        raise NoCampaignHere("This is someone else's story. Begin your own with /campaign start.")
    return record


def here(db: Db, caller: Caller) -> Record:
    record = campaign_here(db, caller)
    if record.status == "ended":
        raise NoCampaignHere(ENDED)
    return record


def ready(record: Record) -> Record:
    if record.game.first(Build):
        raise RuleError("Your hero is not finished yet. /sheet carries on, and can roll the rest.")
    return record


def with_id(game_id: str) -> Locator:
    def locate(db: Db, caller: Caller) -> Record:
        record = games.by_id(db, game_id)
        if record is None:
            raise RuleError("That card is out of date. See /campaign list and /hero list.")
        if not access.may_act(record, caller.user_id):
            raise RuleError("Those controls belong to another player. Try /campaign start.")
        return record

    return locate


def labelled(records: list[Record], name: Callable[[Record], str]) -> list[tuple[str, Record]]:
    """Records by name. Namesakes are numbered, in an order that play does not change."""
    counts = Counter(fold(name(record)) for record in records)
    labels = []
    for record in records:
        twins = (
            sorted(r.id for r in records if fold(name(r)) == fold(name(record)))
            if counts[fold(name(record))] > 1
            else []
        )
        labels.append((name(record) + (f" #{twins.index(record.id) + 1}" if twins else ""), record))
    return labels


def by_hero_name(records: list[Record]) -> list[tuple[str, Record]]:
    return labelled(records, lambda record: record.hero_name)


def by_title(records: list[Record]) -> list[tuple[str, Record]]:
    return labelled(records, lambda record: record.title)


def heroes(db: Db, user_id: int) -> list[tuple[str, Record]]:
    return by_hero_name(games.heroes_of(db, user_id))


def campaigns(db: Db, user_id: int) -> list[tuple[str, Record]]:
    return by_title(games.campaigns_of(db, user_id))


def hero(text: str | None = None, *, latest: bool = False) -> Locator:
    """The named hero; without a name, this thread's, or else the player's only or latest one."""
    return _named(text, heroes, "hero", "/hero new", latest=latest)


def campaign(text: str | None = None, *, latest: bool = False) -> Locator:
    return _named(text, campaigns, "campaign", "/campaign start", latest=latest)


def _named(
    text: str | None,
    mine: Callable[[Db, int], list[tuple[str, Record]]],
    what: str,
    command: str,
    *,
    latest: bool,
) -> Locator:
    def locate(db: Db, caller: Caller) -> Record:
        local = None if text else games.in_channel(db, caller.channel_id)
        if local and access.may_act(local, caller.user_id):
            return (games.holding(db, local.hero_id) if what == "hero" else local) or local
        named = mine(db, caller.user_id)
        if not named:
            raise RuleError(f"You have no {what} yet. Make one with {command}.")
        if text:
            chosen = next((record for _, record in named if record.id == text), None)
            return chosen or find(text, named, f"{what} of yours", f"/{what} list shows them.")
        if len(named) > 1 and not latest:
            raise RuleError(f"You have several. Say which with the “{what}” option.")
        return named[0][1]

    return locate


def to_move(text: str) -> Locator:
    """The named campaign; without a name, the only one that has lost its thread."""

    def locate(db: Db, caller: Caller) -> Record:
        adrift = [
            record for record in games.campaigns_of(db, caller.user_id) if not record.channel_id
        ]
        return adrift[0] if len(adrift) == 1 and not text else campaign(text)(db, caller)

    return locate
