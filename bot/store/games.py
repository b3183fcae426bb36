"""Campaigns and heroes."""

import json
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Literal

from bot.rules.state.game import Game
from bot.store.database import Db
from bot.store.formats import dump_game, load_game

Status = Literal["hero", "running", "ended"]
# Games are immutable, so one that was just saved need not be parsed again while its text matches.
_RECENT: dict[str, tuple[str, Game]] = {}
_MOST_RECENT = 256


@dataclass
class Record:
    """One row of `games`. The schema explains its columns."""

    id: str
    owner_id: int
    status: Status
    hero_id: str
    hero_name: str = ""
    title: str = ""
    guild_id: int | None = None
    channel_id: int | None = None
    pin_id: int | None = None
    private: bool = False
    capture: bool = True
    since: int = 0
    cursor: int = 0
    tail: str = ""
    joinable: bool = False
    played: int = 0
    revision: int = 0
    stamps: dict[int, int] = field(default_factory=dict)
    state: str = ""

    @cached_property
    def game(self) -> Game:
        state, game = _RECENT.get(self.id, ("", None))
        return game if game and state == self.state else load_game(self.state)

    def hold(self, game: Game) -> None:
        self.state, self.hero_name = dump_game(game), game.hero.name
        self.__dict__["game"] = game
        _RECENT[self.id] = (self.state, game)
        if len(_RECENT) > _MOST_RECENT:
            _RECENT.clear()


_COLUMNS = [column.name for column in fields(Record)]
_SELECT = f"SELECT {', '.join(_COLUMNS)} FROM games"
_PLAYED = ("hero_name", "tail", "joinable", "played", "revision", "stamps", "state")


def _record(row: tuple[Any, ...]) -> Record:
    *plain, stamps, state = row
    record = Record(*plain)
    record.stamps, record.state = dict(json.loads(stamps)), state
    return record


def _values(record: Record, columns: tuple[str, ...] | list[str]) -> list[Any]:
    stamps = json.dumps(list(record.stamps.items()))
    return [stamps if column == "stamps" else getattr(record, column) for column in columns]


def _one(db: Db, where: str, *values: object) -> Record | None:
    row = db.execute(f"{_SELECT} WHERE {where}", values).fetchone()
    return _record(row) if row else None


def _all(db: Db, where: str, *values: object) -> list[Record]:
    rows = db.execute(f"{_SELECT} WHERE {where} ORDER BY played DESC", values)
    return [_record(row) for row in rows]


def by_id(db: Db, game_id: str) -> Record | None:
    return _one(db, "id = ?", game_id)


def in_channel(db: Db, channel_id: int) -> Record | None:
    return _one(db, "channel_id = ?", channel_id)


def holding(db: Db, hero_id: str) -> Record | None:
    """The game that holds a hero's living sheet."""
    return _one(db, "hero_id = ? AND status != 'ended'", hero_id)


def campaigns_of(db: Db, owner_id: int) -> list[Record]:
    return _all(db, "owner_id = ? AND status != 'hero'", owner_id)


def heroes_of(db: Db, owner_id: int) -> list[Record]:
    return _all(db, "owner_id = ? AND status != 'ended'", owner_id)


def in_guild(db: Db, guild_id: int) -> list[Record]:
    return _all(db, "guild_id = ? AND channel_id IS NOT NULL", guild_id)


def attached_ids(db: Db) -> list[str]:
    rows = db.execute("SELECT id FROM games WHERE channel_id IS NOT NULL ORDER BY played DESC")
    return [game_id for (game_id,) in rows]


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
    _RECENT.clear()
    for table in ("games", "own_tables", "previews"):
        db.execute(f"DELETE FROM {table} WHERE owner_id = ?", (owner_id,))


def rows_of_owner(db: Db, owner_id: int) -> dict[str, list[dict[str, Any]]]:
    """Every row about a user, except the journals' text, which backups hold."""
    mine = "game_id IN (SELECT id FROM games WHERE owner_id = ?)"
    queries = {
        **{
            name: f"SELECT * FROM {name} WHERE owner_id = ?"
            for name in ("games", "own_tables", "previews")
        },
        "undo_history": f"SELECT * FROM snapshots WHERE {mine}",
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
