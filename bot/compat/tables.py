"""Release 1's suggestions for tables, which were read inside a job."""

from bot.play import tables
from bot.play.finding import Caller
from bot.rules.engine.rulebook import Rulebook
from bot.store.database import Db


def choices(db: Db, seat: Caller, book: Rulebook) -> list[tuple[str, str]]:
    return tables.index(db, seat, book).choices()


def entries_of(db: Db, seat: Caller, book: Rulebook, text: str) -> list[str]:
    return tables.picks(db, seat, book, text)
