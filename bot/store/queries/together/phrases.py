"""Who first typed each name or phrase that a story's cards go on to repeat."""

from collections.abc import Iterable

from bot.rules.engine.reports.events import Coined
from bot.store.database import Db


def add(db: Db, game_id: str, user_id: int, typed: Iterable[Coined]) -> None:
    """Record phrases as a player's. One that is recorded already keeps its author."""
    rows = ((game_id, each.kind, each.text, each.author or user_id) for each in typed if each.text)
    db.executemany("INSERT OR IGNORE INTO phrases VALUES (?, ?, ?, ?)", rows)


def inherit(db: Db, game_id: str, authors: dict[Coined, int]) -> None:
    """Record phrases from an earlier book, under the players who typed them there."""
    rows = ((game_id, each.kind, each.text, user_id) for each, user_id in authors.items())
    db.executemany("INSERT OR REPLACE INTO phrases VALUES (?, ?, ?, ?)", rows)


def hand_over(db: Db, game_id: str, user_id: int, texts: Iterable[str]) -> None:
    """Make every phrase with one of these texts a player's, so that it goes with theirs."""
    sql = "UPDATE phrases SET user_id = ? WHERE game_id = ? AND text = ?"
    db.executemany(sql, ((user_id, game_id, text) for text in texts))


def authors_in(db: Db, game_id: str) -> dict[Coined, int]:
    sql = "SELECT kind, text, user_id FROM phrases WHERE game_id = ? ORDER BY rowid"
    return {Coined(kind, text): user_id for kind, text, user_id in db.execute(sql, (game_id,))}


def kinds_by(db: Db, game_id: str, user_id: int) -> set[str]:
    sql = "SELECT DISTINCT kind FROM phrases WHERE user_id = ? AND game_id = ?"
    return {kind for (kind,) in db.execute(sql, (user_id, game_id))}


def forget(db: Db, game_id: str, user_id: int) -> None:
    db.execute("DELETE FROM phrases WHERE user_id = ? AND game_id = ?", (user_id, game_id))
