"""Which parts of which threads to read back, and what to do about messages that are gone."""

from collections.abc import Iterable

from bot.journal.entries import Prose
from bot.play.campaigns import manage
from bot.play.journal import deletions, passages
from bot.play.revising import previously
from bot.rules.state.values import NAME_LIMIT, clipped, tidy
from bot.store.database import Db
from bot.store.queries import entries, games
from bot.store.queries.journal import removals
from bot.store.queries.sync import claims, postings, spans
from bot.store.queries.sync.claims import Claim
from bot.store.queries.together import players
from bot.store.records import NO_END, UNNAMED_PLAYER, Entry, Record, Span

MANY_MISSING = 3  # this many at once looks like a purge, and not like a player's own deleting


def unread(db: Db, record: Record) -> list[Span]:
    """List the stretches that may have been written in while the bot was not listening."""
    found = spans.unread(db, record.id)
    if record.channel_id:
        found.append(Span(record.guild_id, record.channel_id, record.cursor, NO_END))
    return found


def everything(db: Db, record: Record) -> list[Span]:
    """Return one stretch for each thread that the campaign has, or had."""
    found = {span.channel_id: span for span in spans.with_prose(db, record.id)}
    if record.channel_id:
        present = found.get(record.channel_id)
        after = min(present.after, record.since) if present else record.since
        found[record.channel_id] = Span(record.guild_id, record.channel_id, after, NO_END)
    return list(found.values())


def adopted_places(db: Db, record: Record) -> list[Span]:
    return spans.only_adopted(db, record.id)


def around(db: Db, record: Record, span: Span) -> Span:
    """Widen a stretch to cover all of the campaign's prose in its thread."""
    return next(
        (each for each in everything(db, record) if each.channel_id == span.channel_id), span
    )


def expected(db: Db, game_id: str, span: Span) -> set[int]:
    """Return the messages that the journal's prose in this stretch came from."""
    return postings.prose_message_ids(db, game_id, span.channel_id, span.after, span.through)


def passages_of(db: Db, message_ids: Iterable[int]) -> list[Entry]:
    return [entry for each in message_ids for _, entry in entries.prose_of_message(db, each)]


def finish_reading(
    db: Db, game_id: str, span: Span, lost: set[int], read_to: int, moment: int
) -> None:
    spoken = [entry for entry in passages_of(db, lost) if not passages.has_a_card(entry)]
    if len(spoken) >= MANY_MISSING:
        deletions.together(db, lost)
    else:
        deletions.one_by_one(db, lost, moment)
    if unfinished := spans.first_unfinished(db, game_id, span):
        read_to = min(read_to, unfinished - 1)
    else:
        spans.mark_read(db, game_id, span)
    record = games.by_id(db, game_id)
    if record and record.channel_id == span.channel_id and span.after <= record.cursor < read_to:
        games.update(db, record, cursor=read_to)


def thread_is_gone(db: Db, channel_id: int, game_id: str) -> None:
    manage.detach(db, channel_id)
    spans.forget_channel(db, channel_id)
    for entry in passages_of(db, postings.prose_message_ids(db, game_id, channel_id, 0, NO_END)):
        postings.unlink(db, game_id, entry.key)


def claimed(db: Db, game_id: str) -> dict[str, Claim]:
    return claims.of_game(db, game_id)


def settle_claims(db: Db, game_id: str, keys: Iterable[str]) -> None:
    for key in keys:
        claims.drop(db, game_id, key)


def name_players(db: Db, record: Record, names: dict[int, str]) -> None:
    """Give names to the players that a restore seated, since the ledger holds none."""
    for player in record.players:
        if player.name == UNNAMED_PLAYER and (name := tidy(names.get(player.user_id, ""))):
            players.put(db, record, player._replace(name=clipped(name, NAME_LIMIT)))


def recover_card(
    db: Db,
    record: Record,
    key: str,
    where: tuple[int | None, int, int],
    shown: Prose,
    author_id: int,
) -> None:
    """Take a /write passage from its card, which is newer than the database after a restore.

    One whose author is not known is left in the thread.
    """
    entry = entries.get(db, record.id, key)
    if entry is None:
        if author_id and removals.removed_from(db, record.id, key) is None:
            position, viewer = int(key[1:]), record.seen_by(author_id).viewer
            entries.put(db, record.id, key, shown, position, pending=False, author_id=viewer)
            postings.placed(db, record.id, key, where)
    elif isinstance(old := entry.body, Prose) and entry.message_id == where[2]:
        is_due = any(each.key == key for each in postings.pending(db, record.id))
        if shown.edited > old.edited and shown.text != old.text.strip() and not is_due:
            newer = old.but(text=shown.text, edited=shown.edited)
            with previously.kept_in_step(db, record.id, key):
                entries.put(db, record.id, key, newer, 0, pending=False)
