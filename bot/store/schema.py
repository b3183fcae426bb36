"""Opening the database file, and bringing its schema up to date."""

import hashlib
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from bot.content.rulebook.loader import rulebook_with
from bot.journal.search_terms import search_text
from bot.rules.engine.system import GameSystem
from bot.rules.state.names import fold
from bot.store.errors import StoreError, as_store_errors
from bot.store.tally import tally
from bot.store.upgrades import stored_cards

APPLICATION_ID = 0x53545256  # "STRV": tells our files from other SQLite databases
MIGRATIONS = Path(__file__).parent / "migrations"
BUSY_SECONDS = 1.5
# 3.35 brought DROP COLUMN, RETURNING and MATERIALIZED. Before 3.35.5, the first could corrupt.
LEAST_SQLITE = (3, 35, 5)
# What a migration does to stored rows that SQL cannot, after its script and in its transaction.
_STEPS = {13: stored_cards.add_facts}


def migrations() -> list[Path]:
    return sorted(MIGRATIONS.glob("*.sql"))


def check_sqlite() -> str:
    """Return the version of SQLite, or raise StoreError if it cannot run our SQL."""
    version = sqlite3.sqlite_version
    advice = "Upgrade the system's SQLite, or use a Python that brings its own, such as uv's."
    if sqlite3.sqlite_version_info < LEAST_SQLITE:
        least = ".".join(map(str, LEAST_SQLITE))
        raise StoreError(
            f"Strive needs SQLite {least} or later, and this Python has {version}. {advice}"
        )
    try:
        with closing(sqlite3.connect(":memory:")) as db:
            db.execute("SELECT json(1)")
    except sqlite3.OperationalError:
        raise StoreError(
            f"Strive needs SQLite's JSON functions, which this build of {version} lacks. {advice}"
        ) from None
    return version


def digest_of(data: bytes) -> str:
    """Return the key under which a shared text, such as a pack's, is stored."""
    return hashlib.sha256(data).hexdigest()


def read_only_uri(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"


def open_reader(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(
        read_only_uri(path), uri=True, timeout=BUSY_SECONDS, isolation_level=None
    )


def open_writer(path: Path, systems: Sequence[GameSystem] = ()) -> sqlite3.Connection:
    """Open or make the database, and migrate it. `systems` are games besides those installed."""
    check_sqlite()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
        db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(
            f"Cannot open the database {path}: {error}. Give `database` a path that you can write."
        ) from error
    try:
        version = version_of(db, path)
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "foreign_keys=ON",
            "recursive_triggers=ON",  # or a row that INSERT OR REPLACE deletes stays in `usage`
            "secure_delete=ON",
            "temp_store=MEMORY",
            "cache_size=-8000",  # KB; the usual 2,000 hold the pages of only a few dozen stories
            "wal_autocheckpoint=2000",  # pages; fewer cost a roll more, and more make a long wait
        ):
            db.execute(f"PRAGMA {pragma}")
        add_functions(db)
        _migrate(db, path, version, systems)
    except BaseException as error:
        db.close()
        if isinstance(error, sqlite3.Error):
            raise StoreError(unusable(path, error)) from error
        raise
    return db


def add_functions(db: sqlite3.Connection) -> None:
    """Give a connection the functions that migrations and triggers call."""
    db.create_function("search_text", 1, search_text, deterministic=True)
    db.create_function("fold", 1, fold, deterministic=True)
    db.create_function("sha256", 1, digest_of, deterministic=True)
    db.create_function("tally", 4, tally, deterministic=True)


def unusable(path: Path, cause: object) -> str:
    if isinstance(cause, sqlite3.OperationalError):
        return f"Cannot use {path}: {cause}. Check free space, permissions and other programs."
    return f"{path} is damaged ({cause}). Put a backup in its place with `strive restore`."


def version_of(db: sqlite3.Connection, path: Path) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    empty = db.execute("SELECT 1 FROM sqlite_master").fetchone() is None
    if not empty and db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise StoreError(f"{path} is not a Strive database. Give the path of another file.")
    if version > len(migrations()):
        raise StoreError(f"{path} was written by a newer Strive. Upgrade Strive to open it.")
    return version


def copy_to(db: sqlite3.Connection, target: Path) -> None:
    """Write a consistent, self-contained copy of the database, safely while others write."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with closing(sqlite3.connect(partial)) as copy:
            db.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
            (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(" ".join(verdict.split())[:100])
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _migrate(
    db: sqlite3.Connection, path: Path, version: int, systems: Sequence[GameSystem]
) -> None:
    waiting = migrations()[version:]
    if version and waiting:
        copy_to(db, path.with_name(f"{path.name}.before-v{version + len(waiting)}"))
    for number, script in enumerate(waiting, version + 1):
        db.executescript(f"BEGIN; {script.read_text(encoding='utf-8')}")
        if version and number in _STEPS:
            _STEPS[number](db, rulebook_with(systems))
        db.execute(f"PRAGMA application_id={APPLICATION_ID}")
        db.execute(f"PRAGMA user_version={number}")
        db.execute("COMMIT")


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """Open one consistent view for the helper process, which never makes the bot wait."""
    with as_store_errors(), closing(open_reader(path)) as db:
        db.execute("BEGIN")
        yield db
