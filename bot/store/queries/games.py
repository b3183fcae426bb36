"""Campaigns and heroes."""

from collections.abc import Callable, Iterable
from dataclasses import fields, replace
from typing import Any, TypeVar

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from bot.rules.engine.dice.fallen import Fallen
from bot.store.database import Db
from bot.store.queries.library import pack_texts
from bot.store.queries.query import Query
from bot.store.records import Activity, PackCopy, Player, Record, SeatedHero

T = TypeVar("T")


def _rows_of(table: str, columns: tuple[str, ...], joined: str = "") -> str:
    """Return SQL that selects a game's rows in another table as one JSON value.

    Each begins with its rowid. Having SQLite sort them would cost more than the rest of the query.
    """
    return (
        f"(SELECT json_group_array(json_array({table}.rowid, {', '.join(columns)}))"
        f" FROM {table} {joined} WHERE game_id = games.id)"
    )


def _in_order(kind: Callable[..., T], rows: str) -> tuple[T, ...]:
    """Read what `_rows_of` selected, oldest first."""
    return () if rows == "[]" else tuple(kind(*row[1:]) for row in sorted(from_json(rows)))


NOBODY = 0  # the owner of a campaign that is being imported or deleted
_ELSEWHERE = ("players", "seats", "packs", "viewer")
_COLUMNS = [each.name for each in fields(Record) if each.name not in _ELSEWHERE]
_PACKS = _rows_of("game_packs", (pack_texts.COPY,), "JOIN pack_texts USING (digest)")
_SELECT = (
    f"SELECT {', '.join(_COLUMNS)}, {_rows_of('players', Player._fields)},"
    f" {_rows_of('seats', SeatedHero._fields)}, {_PACKS} FROM games"
)
_FALLEN = TypeAdapter(Fallen)
_PLAYED = ("hero_name", "tail", "joinable", "played", "revision", "stamps", "state", "fallen")
PLAYED_BY = (
    "(owner_id = ?1 OR id IN (SELECT game_id FROM players WHERE user_id = ?1 AND state = 'seated'))"
)


def _record(row: tuple[Any, ...]) -> Record:
    *plain, stamps, state, fallen, players, seats, packs = row
    record = Record(*plain)
    record.stamps, record.state = dict(from_json(stamps)), state
    record.fallen = _FALLEN.validate_json(fallen)
    record.players = _in_order(Player, players)
    record.seats = _in_order(SeatedHero, seats)
    record.packs = _in_order(PackCopy, packs)
    return record


def _values(record: Record, columns: tuple[str, ...] | list[str]) -> list[Any]:
    as_json = {"stamps": list(record.stamps.items()), "fallen": record.fallen}
    return [
        to_json(as_json[name]).decode() if name in as_json else getattr(record, name)
        for name in columns
    ]


def _one(where: str, *values: object) -> Query[Record | None]:
    return Query(f"{_SELECT} WHERE {where}", values, lambda rows: next(map(_record, rows), None))


def _all(where: str, *values: object) -> Query[list[Record]]:
    sql = f"{_SELECT} WHERE {where} ORDER BY played DESC"
    return Query(sql, values, lambda rows: [_record(row) for row in rows], scans=True)


def channel_query(channel_id: int) -> Query[Record | None]:
    return _one("channel_id = ?", channel_id)


def campaigns_query(owner_id: int) -> Query[list[Record]]:
    """Find the campaigns that a user owns or has a seat in."""
    found = _all(f"{PLAYED_BY} AND status != 'hero'", owner_id)
    return replace(found, read=lambda rows: [each.seen_by(owner_id) for each in found.read(rows)])


def heroes_query(owner_id: int) -> Query[list[Record]]:
    """Find a user's heroes outside ended stories, as one record for each."""
    found = _all(f"{PLAYED_BY} AND status != 'ended'", owner_id)

    def read(rows: Iterable[Any]) -> list[Record]:
        seats = (seat for each in found.read(rows) for seat in each.from_each_seat(owner_id))
        return [seat for seat in seats if seat.hero_name]

    return replace(found, read=read)


def guild_query(guild_id: int) -> Query[list[Record]]:
    return _all("guild_id = ? AND channel_id IS NOT NULL", guild_id)


def activity_query(guild_id: int) -> Query[list[Activity]]:
    """Find when each of a server's campaigns was last played or written in, idlest first."""
    sql = (
        "SELECT id, channel_id, owner_id, status, max(played, since, coalesce((SELECT max(position)"
        " FROM entries WHERE game_id = games.id AND kind = 'prose'), 0)) AS last_played FROM games"
        " WHERE guild_id = ? AND channel_id IS NOT NULL ORDER BY last_played, id"
    )
    return Query(sql, (guild_id,), lambda rows: [Activity(*row) for row in rows])


def by_id(db: Db, game_id: str) -> Record | None:
    return _one("id = ?", game_id).run(db)


def in_channel(db: Db, channel_id: int) -> Record | None:
    return channel_query(channel_id).run(db)


def holding(db: Db, hero_id: str) -> Record | None:
    """Return the game that holds a hero's living sheet, seen from their seat."""
    if record := _one("hero_id = ? AND status != 'ended'", hero_id).run(db):
        return record
    where = "id IN (SELECT game_id FROM seats WHERE hero_id = ?) AND status != 'ended'"
    record = _one(where, hero_id).run(db)
    seats = record.from_each_seat() if record else []
    return next((each for each in seats if each.hero_id == hero_id), None)


def campaigns_of(db: Db, owner_id: int) -> list[Record]:
    return campaigns_query(owner_id).run(db)


def in_series(db: Db, user_id: int, key: str) -> list[Record]:
    """Return a user's campaigns that are of one series, without parsing their others."""
    series = "coalesce(nullif(json_extract(state, '$.game.story.series'), ''), id)"
    found = _all(f"{PLAYED_BY} AND status != 'hero' AND {series} = ?2", user_id, key).run(db)
    return [each.seen_by(user_id) for each in found]


def heroes_of(db: Db, owner_id: int) -> list[Record]:
    return heroes_query(owner_id).run(db)


def all_of(db: Db, owner_id: int) -> list[Record]:
    return _all("owner_id = ?", owner_id).run(db)


def in_guild(db: Db, guild_id: int) -> list[Record]:
    return guild_query(guild_id).run(db)


def last_played_free_hero(db: Db, owner_id: int) -> Record | None:
    return _one("owner_id = ? AND status = 'hero' ORDER BY played DESC LIMIT 1", owner_id).run(db)


def insert(db: Db, record: Record) -> None:
    marks = ", ".join("?" * len(_COLUMNS))
    db.execute(
        f"INSERT INTO games ({', '.join(_COLUMNS)}) VALUES ({marks})", _values(record, _COLUMNS)
    )
    add_packs(db, record, record.packs)


def add_packs(db: Db, record: Record, packs: tuple[PackCopy, ...]) -> None:
    for each in packs:
        pack_texts.store(db, each)
        values = (record.id, each.digest, each.guild_id, record.owner_id)
        db.execute("INSERT OR IGNORE INTO game_packs VALUES (?, ?, ?, ?)", values)
    held = {each.digest for each in record.packs}
    record.packs += tuple(each for each in packs if each.digest not in held)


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


def with_player_query(user_id: int) -> Query[list[Record]]:
    """Find the campaigns that a user has a seat in, is invited to, or has left."""
    return _all("id IN (SELECT game_id FROM players WHERE user_id = ?)", user_id)


def quoting_query(user_id: int) -> Query[list[Record]]:
    """Find the sequels that hold words which a user wrote in an earlier book."""
    return _all("id IN (SELECT game_id FROM quoted_authors WHERE user_id = ?)", user_id)


def revision_of(db: Db, game_id: str) -> int | None:
    rows = db.execute("SELECT revision FROM games WHERE id = ?", (game_id,))
    return next((revision for (revision,) in rows), None)


def disown(db: Db, game_id: str) -> None:
    """Take a campaign out of everyone's sight at once. Its bulk is deleted later, in batches."""
    db.execute(
        "UPDATE games SET owner_id = ?, status = 'ended', title = '', hero_name = '',"
        " guild_id = NULL, channel_id = NULL, pin_id = NULL WHERE id = ?",
        (NOBODY, game_id),
    )
    for table in (
        "players",
        "seats",
        "past_spans",
        "offers",
        "reminders",
        "wait_notices",
        "claims",
        "published",
        "publish_requests",
        "publish_askings",
        "anthology_stories",
        "picture_owners",
        "quoted_authors",
        "bin",
        "phrases",
        "consents",
        "jam_stories",
        "jam_answers",
        "erasures",
    ):
        db.execute(f"DELETE FROM {table} WHERE game_id = ?", (game_id,))


def nobodys(db: Db) -> list[str]:
    return [each for (each,) in db.execute("SELECT id FROM games WHERE owner_id = ?", (NOBODY,))]


def claim(db: Db, record: Record) -> None:
    """Insert a campaign, or give its owner to one that was imported with none."""
    if revision_of(db, record.id) is None:
        insert(db, record)
    else:
        _write(db, record, tuple(_COLUMNS[1:]))
        add_packs(db, record, record.packs)
