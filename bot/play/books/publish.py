"""Who has agreed to a book going in a showcase, and taking it back out."""

from dataclasses import dataclass

from bot.play import access
from bot.play.books.details import title_of
from bot.play.library import campaign_packs
from bot.play.locators import Caller
from bot.play.players import authors
from bot.play.readers import news
from bot.rules.engine.data.entry_filter import has_mature_entries
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.values import RuleError
from bot.store.database import Db
from bot.store.queries import entries, games, settings
from bot.store.queries.showcase import anthologies, published
from bot.store.records import Player, PublishRequest, Record, Showing

WITHDRAWN = "That request is no longer open. /campaign publish shows where things stand."


@dataclass(frozen=True)
class Standing:
    record: Record
    shown: list[Showing]
    request: PublishRequest | None
    awaited: list[Player]  # the authors who have not said yes, or would be asked
    unreachable: list[str]  # those of an imported story, who are known only by name
    is_an_author: bool
    title: str  # the book's
    anthologies: list[Showing]  # the first message of each that holds it
    is_in_an_anthology: bool  # even one that is not posted yet

    @property
    def awaits_only_a_fresh_yes(self) -> bool:
        """Whether all who are awaited said yes once, and so do not know that they are awaited."""
        outdated = self.request.outdated if self.request else ()
        return all(each.user_id in outdated for each in self.awaited)


def standing(db: Db, record: Record) -> Standing:
    request, here = published.request(db, record.id), authors.with_a_say(db, record)
    agreed = request.agreed if request else (record.owner_id,)
    holding = anthologies.holding(db, record.id)
    return Standing(
        record,
        published.messages(db, record.id),
        request,
        [each for each in here if each.user_id not in agreed],
        [name for name in authors.brought(db, record) if all(name != p.name for p in here)],
        access.is_owner(record)
        or any(each.user_id == record.player_id for each in here)
        or anthologies.has_words_by(db, record.id, record.player_id),
        title_of(db, record),
        [first for each in holding for first in anthologies.messages(db, each)[:1]],
        bool(holding),
    )


def showcase_of(db: Db, guild_id: int | None) -> int:
    if guild_id is None:
        raise RuleError("A showcase belongs to a server. Use this there, and name the campaign.")
    if showcase_id := settings.of_server(db, guild_id).showcase_id:
        return showcase_id
    raise RuleError("This server has no showcase. Ask a moderator to choose one in /server setup.")


def check_can_publish(
    db: Db, rulebook: Rulebook, record: Record, guild_id: int | None, *, is_age_restricted: bool
) -> None:
    """Refuse an empty story, or mature entries in a showcase where they would not start on."""
    if entries.newest(db, record.id, "prose") is None:
        raise RuleError("Nothing is written in that story yet. Write some of it first.")
    is_mature = has_mature_entries(campaign_packs.rulebook_of(rulebook, record), record.game)
    allowed = settings.of_server(db, guild_id).mature
    if is_mature and allowed is None and not is_age_restricted:
        raise RuleError(
            "That story has mature entries, and the showcase is not age-restricted. A moderator "
            "can restrict it, or turn them on with /server setup. /campaign export gives you the "
            "book to share elsewhere."
        )
    if is_mature and allowed is False:
        raise RuleError(
            "That story has mature entries, which this server has turned off. Share its book "
            "elsewhere, with /campaign export."
        )


def ask(db: Db, caller: Caller, record: Record) -> Standing:
    access.check_owner(record, "publish it")
    assert caller.guild_id is not None
    asked = PublishRequest(caller.moment, caller.guild_id, (caller.user_id,))
    # A second press must not cancel the first.
    published.put_request(db, record.id, published.request(db, record.id) or asked)
    return standing(db, record)


def note_askings(db: Db, game_id: str, sent: list[tuple[int, int]]) -> None:
    """Record the messages that ask the authors, by channel and id, in place of earlier ones."""
    if published.request(db, game_id) is None:
        published.add_takedowns(db, (Showing(0, *each, is_a_post=False) for each in sent))
        return
    published.clear_askings(db, game_id)
    for each in sent:
        published.add_asking(db, game_id, *each)


def agree(db: Db, record: Record, made: int) -> Standing:
    request = published.request(db, record.id)
    if request is None or request.made != made:
        raise RuleError(WITHDRAWN)
    published.put_request(
        db, record.id, request._replace(agreed=(*request.agreed, record.player_id))
    )
    return standing(db, record)


def withdraw(db: Db, record: Record) -> None:
    published.delete_request(db, record.id)


def take_back(db: Db, record: Record) -> None:
    published.take_back_its_book(db, record.id)


def is_agreed(db: Db, game_id: str, made: int) -> bool:
    """Return whether every author still agrees. One may withdraw or join while the book is made."""
    record = games.by_id(db, game_id)
    now = standing(db, record) if record else None
    return bool(now and now.request and now.request.made == made and not now.awaited)


def record_posting(db: Db, game_id: str, made: int, shown: list[Showing]) -> bool:
    """Record a posted edition in place of any earlier one, and return whether it may stay."""
    if not is_agreed(db, game_id, made):
        for each in shown:
            published.drop(db, each.message_id)
        published.add_takedowns(db, shown)
        return False
    news.note_publishing(db, game_id, made)
    published.delete_request(db, game_id)
    earlier = published.messages(db, game_id)
    for each in set(earlier) - set(shown):
        published.drop(db, each.message_id)
    published.add(db, game_id, (each for each in shown if each not in earlier))
    return True


def record_message(db: Db, game_id: str, shown: Showing) -> None:
    """Add a message to a book's post, or have it deleted if the book has been taken back."""
    if published.messages(db, game_id):
        published.add(db, game_id, [shown])
    else:
        published.add_takedowns(db, [shown])


def messages(db: Db, game_id: str) -> list[Showing]:
    return published.messages(db, game_id)


def abandon(db: Db, shown: list[Showing]) -> None:
    published.add_takedowns(db, shown)


def to_take_down(db: Db, *, retrying: bool) -> list[Showing]:
    return published.takedowns(db, failed_too=retrying)


def record_takedown(db: Db, message_id: int, *, done: bool) -> None:
    (published.taken_down if done else published.takedown_failed)(db, message_id)
