"""The bytes of the pictures that passages name."""

from collections.abc import Iterable

from bot.content.pictures import PictureFile
from bot.store.database import Db

_NAMED = (
    "SELECT json_extract(each.value, '$.file') FROM entries, json_each(body, '$.pictures') AS each"
    " WHERE game_id = ?1 AND kind = 'prose'"
)


def put(db: Db, game_id: str, files: Iterable[PictureFile]) -> None:
    rows = ((game_id, file.name, len(file.data), file.data) for file in files)
    db.executemany("INSERT OR IGNORE INTO pictures VALUES (?, ?, ?, ?)", rows)


def of_game(db: Db, game_id: str) -> list[PictureFile]:
    rows = db.execute(
        "SELECT name, data FROM pictures WHERE game_id = ? ORDER BY rowid", (game_id,)
    )
    return [PictureFile(*row) for row in rows]


def names_in(db: Db, game_id: str) -> frozenset[str]:
    rows = db.execute("SELECT name FROM pictures WHERE game_id = ?", (game_id,))
    return frozenset(name for (name,) in rows)


def lacking(db: Db, game_id: str) -> set[str]:
    """The pictures that passages name, and that are not here."""
    rows = db.execute(f"{_NAMED} EXCEPT SELECT name FROM pictures WHERE game_id = ?1", (game_id,))
    return {name for (name,) in rows}


def drop_unused(db: Db, game_id: str) -> None:
    db.execute(f"DELETE FROM pictures WHERE game_id = ?1 AND name NOT IN ({_NAMED})", (game_id,))


def bytes_used(db: Db, owner_id: int) -> int:
    used: int = db.execute(
        "SELECT coalesce(sum(size), 0) FROM pictures"
        " WHERE game_id IN (SELECT id FROM games WHERE owner_id = ?)",
        (owner_id,),
    ).fetchone()[0]
    return used
