"""The journal: cards and prose, in the order of the thread."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any, NamedTuple

from bot.journal.entries import Card, Prose
from bot.journal.searching import search_text, with_names
from bot.store.database import Db
from bot.store.records import DUE, OLD_ROW, Entry

_SELECT = (
    "SELECT key, kind, position, guild_id, channel_id, message_id, body, author_id FROM entries"
)
_LANDMARK = " OR ".join(
    f"""body GLOB '{{"kind":"{kind}"*'""" for kind in ("scene", "hero", "ending")
)
ROW_COST = 1000  # writing any row takes about as long as this many bytes of text
_LARGEST = 2**63 - 1


def _select(db: Db, where: str, *values: object) -> Iterator[Entry]:
    return (Entry(*row) for row in db.execute(f"{_SELECT} {where}", values))


class Row(NamedTuple):
    key: str
    kind: str
    position: int
    body: str
    folded: str


class Page(NamedTuple):
    entries: list[Entry]
    before: tuple[int, int] | None  # None on the last


def row_of(key: str, body: Card | Prose, position: int) -> Row:
    if isinstance(body, Card):
        words = "" if body.kind in ("deck", "book") else body.text  # neither is part of the story
        return Row(key, "card", position, body.model_dump_json(), search_text(words))
    words = " ".join((body.speaker, with_names(body.text, body.names), *body.extras))
    return Row(key, "prose", position, body.model_dump_json(), search_text(words))


def get(db: Db, game_id: str, key: str) -> Entry | None:
    return next(_select(db, "WHERE game_id = ? AND key = ?", game_id, key), None)


def card(db: Db, game_id: str, key: str) -> Card | None:
    entry = get(db, game_id, key)
    return entry.body if entry and isinstance(entry.body, Card) else None


def put(
    db: Db,
    game_id: str,
    key: str,
    body: Card | Prose,
    position: int,
    *,
    pending: bool = True,
    author_id: int = 0,
) -> None:
    """Add an entry, or change one where it stands. Its first author stays its author."""
    if isinstance(body, Card) and body.quiet:
        pending = False
    db.execute(
        "INSERT INTO entries (game_id, pending, author_id, key, kind, position, body, folded)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (game_id, key) DO UPDATE"
        " SET body = excluded.body, folded = excluded.folded,"
        # An imported card that this thread never showed stays unposted when it is changed.
        " pending = iif(message_id IS NULL AND NOT pending, 0, excluded.pending)",
        (game_id, pending, author_id, *row_of(key, body, position)),
    )


def put_many(db: Db, game_id: str, rows: Iterable[Row], author_id: int = 0) -> None:
    """Entries from elsewhere, which this thread has never shown."""
    db.executemany(
        "INSERT INTO entries (game_id, author_id, pending, anchored, key, kind, position, body,"
        " folded) VALUES (?, ?, 0, 1, ?, ?, ?, ?, ?)",
        ((game_id, author_id, *row) for row in rows),
    )


def placed(db: Db, game_id: str, key: str, where: tuple[int | None, int, int]) -> None:
    """Record the guild, channel and message that show an entry. Its place in the book stays."""
    db.execute(
        "UPDATE entries SET guild_id = ?, channel_id = ?, message_id = ?, pending = 0, missing = 0"
        " WHERE game_id = ? AND key = ?",
        (*where, game_id, key),
    )


def mark(db: Db, game_id: str, keys: Iterable[str], state: int) -> None:
    """Say how urgently posted entries need showing again. DUE is never lowered to OLD_ROW."""
    if wanted := [(state, game_id, key) for key in keys]:
        db.executemany(
            "UPDATE entries SET pending = ?1 WHERE game_id = ?2 AND key = ?3"
            f" AND message_id IS NOT NULL AND NOT (pending = {DUE} AND ?1 = {OLD_ROW})",
            wanted,
        )


def unpost(db: Db, game_id: str, key: str, *, position: int | None = None) -> None:
    """Queue an entry's message for deletion. With a position it is posted again; else it goes."""
    db.execute(
        "INSERT OR IGNORE INTO entries SELECT game_id, 'x' || message_id, 'gone', position,"
        " guild_id, channel_id, message_id, 1, 0, '', '', 0, 0 FROM entries"
        " WHERE game_id = ? AND key = ? AND message_id IS NOT NULL",
        (game_id, key),
    )
    if position is None:
        remove(db, game_id, key)
    else:
        db.execute(
            "UPDATE entries SET message_id = NULL, position = ?, pending = 1, anchored = 0"
            " WHERE game_id = ? AND key = ?",
            (position, game_id, key),
        )


def post_again(db: Db, game_id: str, key: str) -> None:
    """Move a card to the foot of the thread. It keeps its place in the book."""
    if entry := get(db, game_id, key):
        unpost(db, game_id, key, position=entry.position)


def remove(db: Db, game_id: str, key: str) -> None:
    db.execute("DELETE FROM entries WHERE game_id = ? AND key = ?", (game_id, key))


def pending(db: Db, game_id: str, state: int = DUE, limit: int = -1) -> list[Entry]:
    where = "WHERE game_id = ? AND pending AND pending = ? ORDER BY position, rowid LIMIT ?"
    return list(_select(db, f"INDEXED BY entries_to_deliver {where}", game_id, state, limit))


def newest(db: Db, game_id: str, *kinds: str) -> Entry | None:
    among = " OR ".join(f"kind = '{kind}'" for kind in kinds)
    where = f"WHERE game_id = ? AND ({among}) ORDER BY position DESC, rowid DESC LIMIT 1"
    return next(_select(db, where, game_id), None)


def newest_shown(db: Db, game_id: str) -> Entry | None:
    """The newest card that the thread shows, or is about to."""
    where = (
        "WHERE game_id = ? AND kind = 'card' AND json_extract(body, '$.quiet') IS NOT 1"
        " ORDER BY position DESC, rowid DESC LIMIT 1"
    )
    return next(_select(db, where, game_id), None)


def newest_cards(db: Db, game_id: str, limit: int) -> list[Entry]:
    where = "WHERE game_id = ? AND kind = 'card' ORDER BY position DESC, rowid DESC LIMIT ?"
    return list(_select(db, where, game_id, limit))


def hero_cards(db: Db, game_id: str) -> list[Entry]:
    return list(_landmarks(db, game_id, "hero"))


def in_order(db: Db, game_id: str) -> Iterator[Entry]:
    return _select(db, "WHERE game_id = ? AND kind != 'gone' ORDER BY position, rowid", game_id)


def scene_cards(db: Db, game_id: str) -> Iterator[Entry]:
    return _landmarks(db, game_id, "scene")


def count(db: Db, game_id: str) -> int:
    found: int = db.execute(
        "SELECT count(*) FROM entries WHERE game_id = ?", (game_id,)
    ).fetchone()[0]
    return found


def prose_of_message(db: Db, message_id: int) -> list[tuple[str, Entry]]:
    """The prose that a message shows, with its game."""
    rows: list[Any] = db.execute(
        f"{_SELECT.replace('SELECT', 'SELECT game_id,')} WHERE kind = 'prose' AND message_id = ?",
        (message_id,),
    ).fetchall()
    return [(game_id, Entry(*row)) for game_id, *row in rows]


def show_again(db: Db, game_id: str, key: str) -> None:
    """Post a card afresh. It keeps its place in the journal."""
    db.execute(
        "UPDATE entries SET message_id = NULL, pending = 1, anchored = 1"
        " WHERE game_id = ? AND key = ?",
        (game_id, key),
    )


def prose_message_ids(db: Db, game_id: str, channel_id: int, after: int, through: int) -> set[int]:
    rows = db.execute(
        "SELECT message_id FROM entries WHERE game_id = ? AND kind = 'prose' AND NOT missing"
        " AND message_id IS NOT NULL AND channel_id = ? AND message_id > ? AND message_id <= ?",
        (game_id, channel_id, after, through),
    )
    return {message_id for (message_id,) in rows}


def unlink(db: Db, game_id: str, key: str) -> None:
    """The entry stays, though no message shows it any more."""
    db.execute(
        "UPDATE entries SET message_id = NULL, missing = 0 WHERE game_id = ? AND key = ?",
        (game_id, key),
    )


def set_missing(db: Db, game_id: str, key: str, *, missing: bool) -> None:
    db.execute(
        "UPDATE entries SET missing = ?1 WHERE game_id = ?2 AND key = ?3 AND missing != ?1",
        (missing, game_id, key),
    )


def missing(db: Db, game_id: str) -> list[Entry]:
    where = "INDEXED BY missing_prose WHERE game_id = ? AND missing ORDER BY position"
    return list(_select(db, where, game_id))


def note_removal(db: Db, game_id: str, key: str) -> None:
    db.execute(
        "INSERT OR REPLACE INTO removed"
        " SELECT game_id, key, position FROM entries WHERE game_id = ? AND key = ?",
        (game_id, key),
    )


def note_exclusion(db: Db, game_id: str, key: str, position: int) -> None:
    """Something that was never an entry, and must not become one."""
    db.execute("INSERT OR IGNORE INTO removed VALUES (?, ?, ?)", (game_id, key, position))


def removed_from(db: Db, game_id: str, key: str) -> int | None:
    """The position that an entry had when it was taken out."""
    rows = db.execute("SELECT position FROM removed WHERE game_id = ? AND key = ?", (game_id, key))
    return next((position for (position,) in rows), None)


def last_position(db: Db, game_id: str) -> int:
    rows = db.execute("SELECT max(position) FROM entries WHERE game_id = ?", (game_id,))
    return rows.fetchone()[0] or 0


def _landmarks(db: Db, game_id: str, kind: str) -> Iterator[Entry]:
    where = f"WHERE game_id = ? AND ({_LANDMARK}) AND json_extract(body, '$.kind') = ?"
    return _select(db, f"INDEXED BY landmarks {where} ORDER BY position, rowid", game_id, kind)


def before_the_ending(db: Db, game_id: str, limit: int) -> Iterator[Entry]:
    """The last passages of an ended story, newest first."""
    endings = [each.position for each in _landmarks(db, game_id, "ending")]
    where = "WHERE game_id = ? AND kind = 'prose' AND position < ? ORDER BY position DESC LIMIT ?"
    return _select(db, where, game_id, max(endings, default=0), limit)


def games_with_unposted(db: Db) -> set[str]:
    rows = db.execute(
        "SELECT DISTINCT game_id FROM entries INDEXED BY entries_to_deliver"
        " WHERE pending AND message_id IS NULL"
    )
    return {game_id for (game_id,) in rows}


def messages_from(db: Db, game_id: str, limit: int) -> set[int]:
    """Those that show the newest entries, or are waiting to be deleted."""
    rows = db.execute(
        "SELECT message_id FROM (SELECT message_id FROM entries WHERE game_id = ?1"
        " ORDER BY position DESC LIMIT ?2)"
        " UNION SELECT message_id FROM entries WHERE game_id = ?1 AND pending",
        (game_id, limit),
    )
    return {message_id for (message_id,) in rows if message_id}


def add_gone(db: Db, game_id: str, where: tuple[int | None, int, int]) -> None:
    """Queue a message that no entry has for deletion."""
    db.execute(
        "INSERT OR IGNORE INTO entries (game_id, key, kind, position, guild_id, channel_id,"
        " message_id, pending, body, folded)"
        " VALUES (?1, 'x' || ?4, 'gone', ?4, ?2, ?3, ?4, 1, '', '')",
        (game_id, *where),
    )


def delete_some(db: Db, game_id: str, most_bytes: int) -> bool:
    """Returns whether there were any."""
    rows, doomed = (
        db.execute("SELECT rowid, length(body) FROM entries WHERE game_id = ?", (game_id,)),
        [],
    )
    for rowid, size in rows:
        doomed.append((rowid,))
        if (most_bytes := most_bytes - size - ROW_COST) < 0:
            break
    rows.close()
    db.executemany("DELETE FROM entries WHERE rowid = ?", doomed)
    return bool(doomed)


def newest_first(db: Db, game_id: str, before: tuple[int, int] | None, most_bytes: int) -> Page:
    """One batch of a journal. The next is asked for with the page's own `before`."""
    rows = db.execute(
        f"{_SELECT.replace('SELECT', 'SELECT rowid,')} WHERE game_id = ?"
        " AND (position, rowid) < (?, ?) ORDER BY position DESC, rowid DESC",
        (game_id, *(before or (_LARGEST, _LARGEST))),
    )
    found = []
    with closing(rows):
        for rowid, *row in rows:
            found.append(entry := Entry(*row))
            if (most_bytes := most_bytes - len(entry.json) - ROW_COST) < 0:
                return Page(found, (entry.position, rowid))
    return Page(found, None)
