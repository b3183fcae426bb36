"""The stretches of threads in which a campaign used to capture prose.

Leaving a thread or turning capture off records one, so a failed read can be made up later.
"""

from bot.store.database import Db
from bot.store.records import Record, Span

# Whether the channel is, or was, the thread of the campaign ?1.
_IS_ITS_THREAD = (
    "channel_id IN (SELECT channel_id FROM games WHERE id = ?1 AND channel_id IS NOT NULL"
    " UNION SELECT channel_id FROM past_spans WHERE game_id = ?1)"
)


def close(db: Db, record: Record, moment: int) -> None:
    """End the present stretch. Whatever was written in it can still be read later."""
    if record.channel_id and record.capture:
        add(db, record.id, Span(record.guild_id, record.channel_id, record.since, moment))


def add(db: Db, game_id: str, span: Span) -> None:
    db.execute(
        "INSERT INTO past_spans SELECT ?1, ?2, ?3, ?4, ?5, 0 WHERE NOT EXISTS (SELECT 1"
        " FROM past_spans WHERE game_id = ?1 AND channel_id = ?3 AND after = ?4 AND through = ?5)",
        (game_id, *span),
    )


def first_unfinished(db: Db, game_id: str, span: Span) -> int | None:
    """Return the first message in a stretch that has a file still to be fetched."""
    rows = db.execute(
        "SELECT min(message_id) FROM entries WHERE game_id = ? AND kind = 'prose' AND NOT missing"
        " AND message_id IS NOT NULL AND channel_id = ? AND message_id > ? AND message_id <= ?"
        """ AND instr(body, '"fingerprint":""') AND instr(body, '"attachments":["')""",
        (game_id, *span[1:]),
    )
    first: int | None = rows.fetchone()[0]
    return first


def game_at(db: Db, channel_id: int, message_id: int) -> str | None:
    rows = db.execute(
        "SELECT game_id FROM past_spans WHERE channel_id = ?1 AND after < ?2 AND ?2 <= through",
        (channel_id, message_id),
    )
    return next((game_id for (game_id,) in rows), None)


def unread(db: Db, game_id: str) -> list[Span]:
    rows = db.execute(
        "SELECT guild_id, channel_id, after, through FROM past_spans"
        " WHERE game_id = ? AND NOT is_read",
        (game_id,),
    )
    return [Span(*row) for row in rows]


def with_prose(db: Db, game_id: str) -> list[Span]:
    """Return, for each thread, one stretch that covers all of the campaign's prose there.

    A place that was only adopted is left to `only_adopted`.
    """
    rows = db.execute(
        "SELECT max(guild_id), channel_id, min(after), max(through) FROM ("
        " SELECT guild_id, channel_id, after, through FROM past_spans WHERE game_id = ?1"
        " UNION ALL SELECT guild_id, channel_id, message_id - 1, message_id FROM entries"
        " WHERE game_id = ?1 AND kind = 'prose' AND message_id IS NOT NULL"
        f" AND (key NOT IN (SELECT key FROM adopted WHERE game_id = ?1) OR {_IS_ITS_THREAD})"
        ") GROUP BY channel_id",
        (game_id,),
    )
    return [Span(*row) for row in rows]


def only_adopted(db: Db, game_id: str) -> list[Span]:
    """Return the stretch that covers the adopted prose of each place that was never the story's."""
    rows = db.execute(
        "SELECT max(guild_id), channel_id, min(message_id) - 1, max(message_id)"
        " FROM adopted JOIN entries USING (game_id, key)"
        " WHERE game_id = ?1 AND kind = 'prose' AND message_id IS NOT NULL"
        f" AND NOT {_IS_ITS_THREAD} GROUP BY channel_id",
        (game_id,),
    )
    return [Span(*row) for row in rows]


def mark_read(db: Db, game_id: str, read: Span) -> None:
    db.execute(
        "UPDATE past_spans SET is_read = 1"
        " WHERE game_id = ? AND channel_id = ? AND after >= ? AND through <= ?",
        (game_id, read.channel_id, read.after, read.through),
    )


def forget_channel(db: Db, channel_id: int) -> None:
    db.execute("DELETE FROM past_spans WHERE channel_id = ?", (channel_id,))
    db.execute("DELETE FROM offers WHERE channel_id = ?", (channel_id,))


def guild_of(db: Db, channel_id: int) -> int | None:
    rows = db.execute("SELECT guild_id FROM past_spans WHERE channel_id = ?", (channel_id,))
    return next((guild_id for (guild_id,) in rows), None)
