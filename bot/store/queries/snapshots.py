"""The games that came before, for undo, and those that undo took back, for redo."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter

from bot.journal.entries import Card
from bot.store.database import Db
from bot.store.saved_game import Head

UNDO_DEPTH = 50
_CARDS: TypeAdapter[dict[str, Card | None]] = TypeAdapter(dict[str, Card | None])
_Stack = Literal["snapshots", "undone"]
_WHOLE = {"snapshots": "whole_snapshots", "undone": "undone"}  # where each stack is read from
_COLUMNS = "game_id, revision, label, cards, state, is_tap, user_id, answered"


@dataclass(frozen=True)
class Snapshot:
    label: str
    cards: dict[str, Card | None]  # None for a card that was not there
    state: str
    is_tap: bool = False  # it changed only a private builder
    user_id: int = 0  # whose action it was, in a campaign that has `players`
    answered: int = 0  # the id of the choice that it answered, if any


def push(db: Db, game_id: str, revision: int, snapshot: Snapshot, head: Head | None = None) -> None:
    """Save a snapshot and drop the oldest. Taps are counted apart, so none pushes an action out.

    `head` is the start of its state, which is stored once for all the snapshots that have it.
    """
    if not snapshot.is_tap:
        _drop_taps(db, game_id, snapshot.user_id)
    db.execute(  # first, so that the new one takes its pages, and they are written only once
        "DELETE FROM snapshots WHERE game_id = ?1 AND is_tap = ?3 AND revision <= (SELECT revision"
        " FROM snapshots WHERE game_id = ?1 AND is_tap = ?3 ORDER BY revision DESC LIMIT 1"
        " OFFSET ?2)",
        (game_id, UNDO_DEPTH - 1, snapshot.is_tap),
    )
    shared, digest = head or ("", None)
    if head:
        _share(db, game_id, head, snapshot.user_id)
    db.execute(
        f"INSERT INTO snapshots ({_COLUMNS}, digest) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*_row(game_id, revision, snapshot, shared), digest),
    )


def last(db: Db, game_id: str) -> Snapshot | None:
    return _top(db, "snapshots", game_id)


def newest_first(db: Db, game_id: str) -> Iterator[Snapshot]:
    depth = 0
    while snapshot := _at(db, "snapshots", game_id, depth):
        yield snapshot
        depth += 1


def pop(db: Db, game_id: str) -> Snapshot | None:
    return _pop(db, "snapshots", game_id)


def push_undone(db: Db, game_id: str, revision: int, snapshot: Snapshot) -> None:
    sql = f"INSERT INTO undone ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    db.execute(sql, _row(game_id, revision, snapshot))


def last_undone(db: Db, game_id: str) -> Snapshot | None:
    return _top(db, "undone", game_id)


def pop_undone(db: Db, game_id: str) -> Snapshot | None:
    return _pop(db, "undone", game_id)


def clear_undone(db: Db, game_id: str) -> None:
    db.execute("DELETE FROM undone WHERE game_id = ?", (game_id,))


def clear(db: Db, game_id: str) -> None:
    db.execute("DELETE FROM snapshots WHERE game_id = ?", (game_id,))
    clear_undone(db, game_id)


def _drop_taps(db: Db, game_id: str, user_id: int) -> None:
    """Delete the snapshots of taps since another player's last action.

    Earlier ones stay, so that the other player's undo cannot pass over them.
    """
    after = -1
    if user_id:
        sql = "SELECT coalesce(max(revision), -1) FROM snapshots WHERE game_id = ? AND user_id != ?"
        (after,) = db.execute(sql, (game_id, user_id)).fetchone()
    db.execute(
        "DELETE FROM snapshots WHERE game_id = ? AND is_tap = 1 AND revision > ?", (game_id, after)
    )


def _share(db: Db, game_id: str, head: Head, user_id: int) -> None:
    """Store a head, unless the game has it already."""
    known = "SELECT 1 FROM snapshot_heads WHERE game_id = ? AND digest = ?"
    if not db.execute(known, (game_id, head.digest)).fetchone():
        sql = "INSERT INTO snapshot_heads VALUES (?, ?, ?, ?)"
        db.execute(sql, (game_id, head.digest, user_id, head.text))


def _row(game_id: str, revision: int, snapshot: Snapshot, head: str = "") -> tuple[object, ...]:
    return (
        game_id,
        revision,
        snapshot.label,
        _CARDS.dump_json(snapshot.cards).decode(),
        snapshot.state.removeprefix(head),
        snapshot.is_tap,
        snapshot.user_id,
        snapshot.answered,
    )


def _top(db: Db, stack: _Stack, game_id: str) -> Snapshot | None:
    return _at(db, stack, game_id, 0)


def _at(db: Db, stack: _Stack, game_id: str, depth: int) -> Snapshot | None:
    row = db.execute(
        f"SELECT label, cards, state, is_tap, user_id, answered FROM {_WHOLE[stack]}"
        " WHERE game_id = ? ORDER BY revision DESC LIMIT 1 OFFSET ?",
        (game_id, depth),
    ).fetchone()
    if row is None:
        return None
    label, cards, state, is_tap, user_id, answered = row
    return Snapshot(label, _CARDS.validate_json(cards), state, bool(is_tap), user_id, answered)


def _pop(db: Db, stack: _Stack, game_id: str) -> Snapshot | None:
    snapshot = _top(db, stack, game_id)
    db.execute(
        f"DELETE FROM {stack} WHERE game_id = ?1"
        f" AND revision = (SELECT max(revision) FROM {stack} WHERE game_id = ?1)",
        (game_id,),
    )
    return snapshot


def delete_some(db: Db, game_id: str, count: int) -> bool:
    sql = (
        "DELETE FROM snapshots WHERE rowid IN "
        "(SELECT rowid FROM snapshots WHERE game_id = ? LIMIT ?)"
    )
    return db.execute(sql, (game_id, count)).rowcount > 0
