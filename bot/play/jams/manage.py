"""Starting, joining and ending a jam."""

from typing import NamedTuple

from bot.play import access, locators
from bot.play.actions.played import new_id
from bot.play.admin import mature
from bot.play.books import anthologies
from bot.play.games import shelf
from bot.play.games.shelf import Shelved
from bot.play.jams import games as jam_games
from bot.play.library import share
from bot.play.locators import Caller
from bot.play.players import authors
from bot.play.progress.counts import words_in
from bot.play.schedule import jobs
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.names import find, same
from bot.rules.state.values import RuleError, listed, tidy_name
from bot.store.database import Db
from bot.store.jam import Jam
from bot.store.queries import games, settings
from bot.store.queries.showcase import jams
from bot.store.records import ONE_DAY, Record, Showing

JOB = "jam"  # its kind in the scheduler
USUAL_DAYS, MOST_DAYS = 7, 90
MOST_RUNNING = 5  # in one server
MOST_STORIES = 100  # in one jam
MOST_LISTED = 25
_GONE = "That jam is gone. /jam list shows this server's jams."


class Tally(NamedTuple):
    """All that is shown of a jam in public."""

    jam: Jam
    writers: int
    words: int
    bound: int  # the stories in its anthology
    posted: Showing | None  # the anthology's first message
    has_a_showcase: bool


class Unshared(NamedTuple):
    """The game of a jam that cannot start until the moderator shares it."""

    game: Shelved
    replaces: bool  # the library has a pack of that name


def tally(db: Db, jam: Jam) -> Tally:
    return Tally(
        jam,
        jams.count_writers(db, jam.id),
        sum(words_in(db, each) for each in jams.stories(db, jam.id)),
        len(anthologies.stories_in(db, jam.id)),
        next(iter(anthologies.messages(db, jam.id)), None),
        bool(settings.of_server(db, jam.guild_id).showcase_id),
    )


def with_id(db: Db, jam_id: str) -> Jam:
    if jam := jams.by_id(db, jam_id):
        return jam
    raise RuleError(_GONE)


def here(db: Db, caller: Caller, jam_id: str) -> Jam:
    jam = with_id(db, jam_id)
    if jam.guild_id != caller.guild_id:
        raise RuleError(_GONE)
    return jam


def newest(db: Db, caller: Caller) -> list[Jam]:
    return jams.of_server(db, caller.guild_id or 0, MOST_LISTED)


def running(db: Db, caller: Caller, now: int) -> list[Jam]:
    return [each for each in newest(db, caller) if each.is_running(now)]


def start(
    db: Db, caller: Caller, rulebook: Rulebook, name: str, days: int, game: str, now: int
) -> Jam | Unshared:
    """Start a jam, unless only the moderator has its game."""
    assert caller.guild_id is not None
    name, others = tidy_name(name), running(db, caller, now)
    if any(same(name, each.name) for each in others):
        raise RuleError(f"“{name}” is running already. See /jam list, or choose another name.")
    if len(others) >= MOST_RUNNING:
        raise RuleError(f"A server can run {MOST_RUNNING} jams at once. End one with /jam end.")
    jam = Jam(new_id(), caller.guild_id, name, now + days * ONE_DAY)
    if game:
        chosen = jam_games.named(db, caller, rulebook, game)
        if isinstance(chosen, Shelved):
            return _unshared(db, caller, chosen)
        jam = jam._replace(game=chosen.name, game_key=chosen.key)
    jams.insert(db, jam)
    look_again(db, jam.id, now)
    return jam


def _unshared(db: Db, caller: Caller, game: Shelved) -> Unshared:
    """Refuse a game that sharing would not put on offer here."""
    listing = game.copies[0].contents
    if listing.mature and not mature.here(db, caller).may_turn_on:
        raise RuleError(
            f"“{game.name}” has mature entries, which are off here. {mature.WHERE_ELSE}"
        )
    return Unshared(game, share.replaced_by(db, caller, listing, is_a_moderator=True) is not None)


def share_and_start(
    db: Db, caller: Caller, rulebook: Rulebook, name: str, days: int, game_code: str, now: int
) -> tuple[Jam, list[str]]:
    """Share a game and start a jam in it, or do neither. Return also what to say of the sharing."""
    game = shelf.with_code(shelf.own(db, caller), game_code)
    told = share.share_game(db, caller, game.code, is_a_moderator=True)
    jam = start(db, caller, rulebook, name, days, game.name, now)
    assert isinstance(jam, Jam)  # its game is now on offer, or `start` has refused it
    return jam, told


def to_end(db: Db, caller: Caller, text: str, now: int) -> Jam:
    """Find the jam that /jam end means: the one named, or else the only one that is running."""
    found = running(db, caller, now)
    if not found:
        raise RuleError("No jam is running here. /jam list shows those that have ended.")
    if text:
        exact = next((each for each in found if each.id == text), None)
        named = [(each.name, each) for each in found]
        return exact or find(text, named, "running jam", "/jam list shows them.")
    if len(found) > 1:
        names = listed((f"“{each.name}”" for each in found), "or")
        raise RuleError(f"Several jams are running. Give the name of one: {names}.")
    return found[0]


def end(db: Db, jam_id: str, now: int) -> None:
    jams.update(db, jam_id, ends=min(now, with_id(db, jam_id).ends))
    look_again(db, jam_id, now)


def story_of(db: Db, jam: Jam, user_id: int) -> Record | None:
    """Return the story that a member plays in a jam: their own, or one that they were asked to."""
    own = games.by_id(db, jams.place_of(db, jam.id, user_id) or "")
    if own and access.may_act(own, user_id):
        return own.seen_by(user_id)
    seated_in = (each for each in written_by(db, jam, user_id) if access.may_act(each, user_id))
    return next(seated_in, None)


def written_by(db: Db, jam: Jam, user_id: int) -> list[Record]:
    """List a jam's stories in which a member has a say, even after leaving them."""
    in_the_jam = set(jams.stories(db, jam.id))
    theirs = (record for _, record in locators.every_story(db, user_id) if record.id in in_the_jam)
    return [
        record.seen_by(user_id)
        for record in theirs
        if record.owner_id == user_id
        or any(each.user_id == user_id for each in authors.with_a_say(db, record))
    ]


def reserve(db: Db, jam: Jam, user_id: int, now: int) -> str:
    """Return the id that a member's story will have, so that no second press can start another."""
    if not jam.is_running(now):
        raise RuleError(f"“{jam.name}” has ended. /campaign start begins a story of your own.")
    if len(jams.stories(db, jam.id)) >= MOST_STORIES:
        raise RuleError(
            f"This jam is full, with {MOST_STORIES} stories. A friend in it can use /campaign "
            "invite, or a moderator can start another."
        )
    game_id = jams.place_of(db, jam.id, user_id)
    begun = games.by_id(db, game_id or "")
    if game_id is None or (begun and not access.may_act(begun, user_id)):
        game_id = new_id()
        jams.add_place(db, game_id, jam.id, user_id)
    return game_id


def note_card(db: Db, jam_id: str, channel_id: int, message_id: int, shown: str) -> None:
    jams.update(db, jam_id, channel_id=channel_id, message_id=message_id, shown=shown)


def look_again(db: Db, jam_id: str, when: int) -> None:
    """Have the scheduler do whatever a jam needs at this time."""
    jobs.put(db, JOB, 0, jam_id, when)
