"""Players' own tables, and the import that is waiting for Save."""

from bot.content.tables.model import OwnTable, Reading
from bot.rules.state.names import fold
from bot.store.database import Db

_PREVIEW_LIFE = 24 * 3600 * 1000 << 22  # a day, in Discord ids


def names(db: Db, owner_id: int) -> dict[str, int]:
    """Each table's name, with its number of rows."""
    return dict(
        db.execute(
            "SELECT name, size FROM own_tables WHERE owner_id = ? ORDER BY folded", (owner_id,)
        )
    )


def get(db: Db, owner_id: int, name: str) -> OwnTable | None:
    row = db.execute(
        "SELECT body FROM own_tables WHERE owner_id = ? AND folded = ?", (owner_id, fold(name))
    ).fetchone()
    return OwnTable.model_validate_json(row[0]) if row else None


def put(db: Db, owner_id: int, table: OwnTable) -> None:
    values = (owner_id, fold(table.name), table.name, len(table.rows), table.model_dump_json())
    db.execute("INSERT OR REPLACE INTO own_tables VALUES (?, ?, ?, ?, ?)", values)


def delete(db: Db, owner_id: int, name: str) -> None:
    db.execute("DELETE FROM own_tables WHERE owner_id = ? AND folded = ?", (owner_id, fold(name)))


def hold(db: Db, owner_id: int, preview_id: str, reading: Reading, moment: int) -> None:
    expire_previews(db, moment)
    values = (owner_id, preview_id, moment, reading.model_dump_json())
    db.execute("INSERT OR REPLACE INTO previews VALUES (?, ?, ?, ?)", values)


def held(db: Db, owner_id: int, preview_id: str) -> Reading | None:
    row = db.execute(
        "SELECT body FROM previews WHERE owner_id = ? AND id = ?", (owner_id, preview_id)
    ).fetchone()
    return Reading.model_validate_json(row[0]) if row else None


def release(db: Db, owner_id: int) -> None:
    db.execute("DELETE FROM previews WHERE owner_id = ?", (owner_id,))


def expire_previews(db: Db, moment: int) -> None:
    db.execute("DELETE FROM previews WHERE made < ?", (moment - _PREVIEW_LIFE,))
