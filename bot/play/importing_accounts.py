"""Taking back what /privacy sent: campaigns, free heroes and tables."""

import json
from dataclasses import dataclass
from itertools import count
from typing import Any

from bot.content.decoding import decode
from bot.content.tables.model import OwnTable, Reading
from bot.content.tables.table_file import can_be_rolled
from bot.play import game_packs, importing
from bot.play.finding import Caller
from bot.play.played import new_id
from bot.play.tables import check_limits
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Game
from bot.rules.state.values import NAME_LIMIT, RuleError, clipped, counted, listed
from bot.store import archives, backup_file, games, own_tables
from bot.store.archives import Archive
from bot.store.database import Db
from bot.store.formats import load_game
from bot.store.records import PackCopy, Record


@dataclass(frozen=True)
class Account:
    campaigns: list[importing.Checked]
    heroes: list[tuple[Game, tuple[PackCopy, ...]]]
    tables: list[OwnTable]


def check(rulebook: Rulebook, archive: Archive, owner_id: int) -> Account:
    """Every refusal comes before anything is made."""
    try:
        rows = json.loads(decode(archive.account or b""))
        heroes = [_hero(rulebook, row, rows) for row in rows["games"] if row["status"] == "hero"]
    except Exception:  # whatever stops it being shown here would stop it being played
        raise backup_file.damaged(f"its {archives.ACCOUNT} cannot be read") from None
    campaigns = [importing.check(rulebook, data, owner_id) for _, data in archive.backups]
    return Account(campaigns, heroes, _tables_in(archive))


def _hero(rulebook: Rulebook, row: Any, rows: Any) -> tuple[Game, tuple[PackCopy, ...]]:
    texts = (each["text"] for each in rows.get("game_packs", ()) if each["game_id"] == row["id"])
    game, copies = load_game(row["state"]), importing.checked_packs(rulebook, texts)
    rulebook = game_packs.with_copies(rulebook, copies)
    rulebook.system_of(game.hero.scenario).sheet.lines(rulebook, game.hero)
    return game, copies


def tables_of(data: bytes) -> Reading:
    archive = archives.read(data)
    if archive.account is None:
        raise RuleError("That is a spreadsheet, document or zip. Save it as CSV or plain text.")
    if not (tables := _tables_in(archive)):
        raise RuleError("That data holds no tables. /campaign import takes its campaigns.")
    return Reading(tables=tuple(tables), notes=())


def save(db: Db, caller: Caller, account: Account) -> list[str]:
    """Nothing is replaced, and no campaign gets a thread yet. Returns what to tell the player."""
    for checked in account.campaigns:
        importing.insert(db, caller, checked)
    mine = [record.game.hero for record in games.heroes_of(db, caller.user_id)]
    for game, copies in account.heroes:
        if game.hero not in mine:
            record = Record(
                new_id(), caller.user_id, "hero", new_id(), played=caller.moment, packs=copies
            )
            record.hold(game)
            games.insert(db, record)
    amounts = (
        counted(len(account.campaigns), "campaign"),
        f"{len(account.heroes)} free {'hero' if len(account.heroes) == 1 else 'heroes'}",
        counted(len(account.tables), "table"),
    )
    told = [f"Imported {listed(amounts)}."]
    if account.campaigns:
        told.append("To play one, use /campaign relocate. You can export any of them from here.")
    for table in account.tables:
        if (name := _save_table(db, caller, table)) != table.name:
            told.append(f"You have another “{table.name}”, so this one is “{name}”.")
    groups = own_tables.collections(db, caller.user_id)
    check_limits([group for group, names in groups.items() for _ in names])
    return told


def _tables_in(archive: Archive) -> list[OwnTable]:
    try:
        rows = json.loads(decode(archive.account or b""))["own_tables"]
        tables = [OwnTable.model_validate_json(row["body"]) for row in rows]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise backup_file.damaged("its tables cannot be read") from None
    for table in tables:
        if not can_be_rolled(table):
            raise backup_file.damaged(f"the table “{table.name}” cannot be rolled")
    return tables


def _save_table(db: Db, caller: Caller, table: OwnTable) -> str:
    numbers, renamed = count(2), table
    while own_tables.get(db, caller.user_id, renamed.name) not in (None, renamed):
        renamed = table.but(name=f"{clipped(table.name, NAME_LIMIT - 4)} {next(numbers)}")
    own_tables.put(db, caller.user_id, renamed)
    return renamed.name
