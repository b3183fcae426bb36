"""Campaigns and heroes."""

import json
from dataclasses import fields
from typing import Any

from bot.store.database import Db
from bot.store.queries import Query
from bot.store.records import Record, forget_recent_games

_COLUMNS = [column.name for column in fields(Record)]
_SELECT = f"SELECT {', '.join(_COLUMNS)} FROM games"
_BY_OWNER = ("games", "own_tables", "previews", "start_titles")
_PLAYED = ("hero_name", "tail", "joinable", "played", "revision", "stamps", "state", "fallen")


def _record(row: tuple[Any, ...]) -> Record:
    *plain, stamps, state, fallen = row
    record = Record(*plain)
    record.stamps, record.state = dict(json.loads(stamps)), state
    record.fallen = {key: [tuple(die) for die in dice] for key, dice in json.loads(fallen).items()}
    return record


def _values(record: Record, columns: tuple[str, ...] | list[str]) -> list[Any]:
    as_json = {"stamps": list(record.stamps.items()), "fallen": record.fallen}
    return [
        json.dumps(as_json[name]) if name in as_json else getattr(record, name) for name in columns
    ]


def _one(where: str, *values: object) -> Query[Record | None]:
    return Query(f"{_SELECT} WHERE {where}", values, lambda rows: next(map(_record, rows), None))


def _all(where: str, *values: object) -> Query[list[Record]]:
    sql = f"{_SELECT} WHERE {where} ORDER BY played DESC"
    return Query(sql, values, lambda rows: [_record(row) for row in rows])


def channel_query(channel_id: int) -> Query[Record | None]:
    return _one("channel_id = ?", channel_id)


def campaigns_query(owner_id: int) -> Query[list[Record]]:
    return _all("owner_id = ? AND status != 'hero'", owner_id)


def heroes_query(owner_id: int) -> Query[list[Record]]:
    """A campaign with no hero has an empty `hero_name`."""
    return _all("owner_id = ? AND status != 'ended' AND hero_name != ''", owner_id)


def guild_query(guild_id: int) -> Query[list[Record]]:
    return _all("guild_id = ? AND channel_id IS NOT NULL", guild_id)


def by_id(db: Db, game_id: str) -> Record | None:
    return _one("id = ?", game_id).run(db)


def in_channel(db: Db, channel_id: int) -> Record | None:
    return channel_query(channel_id).run(db)


def holding(db: Db, hero_id: str) -> Record | None:
    """The game that holds a hero's living sheet."""
    return _one("hero_id = ? AND status != 'ended'", hero_id).run(db)


def campaigns_of(db: Db, owner_id: int) -> list[Record]:
    return campaigns_query(owner_id).run(db)


def heroes_of(db: Db, owner_id: int) -> list[Record]:
    return heroes_query(owner_id).run(db)


def all_of(db: Db, owner_id: int) -> list[Record]:
    return _all("owner_id = ?", owner_id).run(db)


def in_guild(db: Db, guild_id: int) -> list[Record]:
    return guild_query(guild_id).run(db)


def attached_ids(db: Db) -> list[str]:
    """The campaigns that have a thread, or had one that has not been read to its end."""
    rows = db.execute(
        "SELECT id FROM games WHERE channel_id IS NOT NULL"
        " OR id IN (SELECT game_id FROM past_spans WHERE NOT is_read) ORDER BY played DESC"
    )
    return [game_id for (game_id,) in rows]


def last_played_free_hero(db: Db, owner_id: int) -> Record | None:
    return _one("owner_id = ? AND status = 'hero' ORDER BY played DESC LIMIT 1", owner_id).run(db)


def insert(db: Db, record: Record) -> None:
    marks = ", ".join("?" * len(_COLUMNS))
    db.execute(
        f"INSERT INTO games ({', '.join(_COLUMNS)}) VALUES ({marks})", _values(record, _COLUMNS)
    )


def update(db: Db, record: Record, **changes: Any) -> None:
    """Change some columns, in the record and in the database."""
    for column, value in changes.items():
        setattr(record, column, value)
    _write(db, record, tuple(changes))


def save_play(db: Db, record: Record) -> None:
    _write(db, record, _PLAYED)


def _write(db: Db, record: Record, columns: tuple[str, ...]) -> None:
    settings = ", ".join(f"{column} = ?" for column in columns)
    db.execute(f"UPDATE games SET {settings} WHERE id = ?", (*_values(record, columns), record.id))


def forget_pin(db: Db, record: Record) -> None:
    db.execute(
        "UPDATE games SET pin_id = NULL WHERE id = ? AND pin_id = ?", (record.id, record.pin_id)
    )


def delete(db: Db, game_id: str) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))


def erase_owner(db: Db, owner_id: int) -> None:
    forget_recent_games()
    for table in _BY_OWNER:
        db.execute(f"DELETE FROM {table} WHERE owner_id = ?", (owner_id,))


def rows_of_owner(db: Db, owner_id: int) -> dict[str, list[dict[str, Any]]]:
    """Every row about a user, except the journals' text, which backups hold."""
    mine = "game_id IN (SELECT id FROM games WHERE owner_id = ?)"
    queries = {
        **{name: f"SELECT * FROM {name} WHERE owner_id = ?" for name in _BY_OWNER},
        "undo_history": f"SELECT * FROM snapshots WHERE {mine}",
        "redo_history": f"SELECT * FROM undone WHERE {mine}",
        "past_threads": f"SELECT * FROM past_spans WHERE {mine}",
        "removed_entries": f"SELECT * FROM removed WHERE {mine}",
        "messages": (
            f"SELECT game_id, key, guild_id, channel_id, message_id FROM entries WHERE {mine}"
        ),
    }
    found = {}
    for name, query in queries.items():
        rows = db.execute(query, (owner_id,))
        columns = [column[0] for column in rows.description]
        found[name] = [dict(zip(columns, row, strict=True)) for row in rows]
    return found
