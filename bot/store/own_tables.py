"""Players' own tables, those shared with a server, and the import that is waiting for Save."""

from collections.abc import Iterable

from bot.content.tables.model import OwnTable, Reading
from bot.rules.state.names import fold
from bot.store.database import Db
from bot.store.queries import Query
from bot.store.records import ONE_DAY


def names(db: Db, owner_id: int) -> dict[str, int]:
    return names_query(owner_id).run(db)


def names_query(owner_id: int) -> Query[dict[str, int]]:
    """Each table's name, with its number of rows."""
    sql = "SELECT name, size FROM own_tables WHERE owner_id = ? ORDER BY folded"
    return Query(sql, (owner_id,), dict)


def collections(db: Db, owner_id: int) -> dict[str, dict[str, int]]:
    return collections_query(owner_id).run(db)


def collections_query(owner_id: int) -> Query[dict[str, dict[str, int]]]:
    """The names and sizes of the tables in each collection. Those in none are under ""."""

    def grouped(rows: Iterable[tuple[str, str, int]]) -> dict[str, dict[str, int]]:
        found: dict[str, dict[str, int]] = {"": {}}
        for collection, name, size in rows:
            found.setdefault(collection, {})[name] = size
        return found

    sql = "SELECT collection, name, size FROM own_tables WHERE owner_id = ? ORDER BY folded"
    return Query(sql, (owner_id,), grouped)


def get(db: Db, owner_id: int, name: str) -> OwnTable | None:
    return table_query(owner_id, name).run(db)


def table_query(owner_id: int, name: str) -> Query[OwnTable | None]:
    sql = "SELECT body FROM own_tables WHERE owner_id = ? AND folded = ?"
    return Query(sql, (owner_id, fold(name)), _first_table)


def _first_table(rows: Iterable[tuple[str]]) -> OwnTable | None:
    return next((OwnTable.model_validate_json(body) for (body,) in rows), None)


def put(db: Db, owner_id: int, table: OwnTable, shared_by: int | None = None) -> None:
    values = (
        owner_id,
        fold(table.name),
        table.name,
        len(table.rows),
        table.model_dump_json(exclude_defaults=True),
        table.collection,
        shared_by,
    )
    db.execute("INSERT OR REPLACE INTO own_tables VALUES (?, ?, ?, ?, ?, ?, ?)", values)


def sharers(db: Db, guild_id: int) -> dict[str, int]:
    """Who shared each of a server's tables, by its name."""
    return dict(
        db.execute("SELECT name, shared_by FROM own_tables WHERE owner_id = ?", (guild_id,))
    )


def delete(db: Db, owner_id: int, name: str) -> None:
    db.execute("DELETE FROM own_tables WHERE owner_id = ? AND folded = ?", (owner_id, fold(name)))


def hold(db: Db, owner_id: int, preview_id: str, reading: Reading, moment: int) -> None:
    expire_previews(db, moment)
    values = (owner_id, preview_id, moment, reading.model_dump_json(exclude_defaults=True))
    db.execute("INSERT OR REPLACE INTO previews VALUES (?, ?, ?, ?)", values)


def held(db: Db, owner_id: int, preview_id: str) -> Reading | None:
    row = db.execute(
        "SELECT body FROM previews WHERE owner_id = ? AND id = ?", (owner_id, preview_id)
    ).fetchone()
    return Reading.model_validate_json(row[0]) if row else None


def release(db: Db, owner_id: int) -> None:
    db.execute("DELETE FROM previews WHERE owner_id = ?", (owner_id,))


def expire_previews(db: Db, moment: int) -> None:
    db.execute("DELETE FROM previews WHERE made < ?", (moment - ONE_DAY,))
