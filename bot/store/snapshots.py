"""The games that came before, for undo."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from bot.journal.entries import Card
from bot.store.database import Db

UNDO_DEPTH = 50
_CARDS: TypeAdapter[dict[str, Card | None]] = TypeAdapter(dict[str, Card | None])


@dataclass(frozen=True)
class Snapshot:
    label: str
    cards: dict[str, Card | None]  # None for a card that the action made
    state: str


def push(db: Db, game_id: str, revision: int, snapshot: Snapshot) -> None:
    cards = _CARDS.dump_json(snapshot.cards, exclude_defaults=True).decode()
    db.execute(
        "INSERT INTO snapshots VALUES (?, ?, ?, ?, ?)",
        (game_id, revision, snapshot.label, cards, snapshot.state),
    )
    db.execute(
        "DELETE FROM snapshots WHERE game_id = ?1 AND revision <= (SELECT revision FROM snapshots"
        " WHERE game_id = ?1 ORDER BY revision DESC LIMIT 1 OFFSET ?2)",
        (game_id, UNDO_DEPTH),
    )


def pop(db: Db, game_id: str) -> Snapshot | None:
    row = db.execute(
        "SELECT revision, label, cards, state FROM snapshots WHERE game_id = ?"
        " ORDER BY revision DESC LIMIT 1",
        (game_id,),
    ).fetchone()
    if row is None:
        return None
    revision, label, cards, state = row
    db.execute("DELETE FROM snapshots WHERE game_id = ? AND revision = ?", (game_id, revision))
    return Snapshot(label, _CARDS.validate_json(cards), state)


def clear(db: Db, game_id: str) -> None:
    db.execute("DELETE FROM snapshots WHERE game_id = ?", (game_id,))
