"""What release 1 offered for undo and for keeping prose, and Strive no longer calls."""

import asyncio
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from bot.content.loader import load_rulebook
from bot.content.random_dice import RandomDice
from bot.journal.manuscript import Rolls
from bot.journal.searching import search_text
from bot.play import history, prose, undoing
from bot.play.exporting import Format, Order, fill
from bot.play.finding import Caller
from bot.play.played import Kit, Played
from bot.play.processes import T, in_a_process
from bot.play.prose import ThreadMessage
from bot.rules.engine.system import GameSystem
from bot.store import entries
from bot.store.archives import File
from bot.store.database import Db
from bot.store.records import Entry, Record, Span


def undo(db: Db, record: Record, seat: Caller) -> Played:
    return undoing.undo(db, Kit(load_rulebook(), RandomDice()), record, seat)


def is_aside(text: str) -> bool:
    """Out-of-character messages start with two brackets."""
    return text.lstrip().startswith(("((", "（（"))


def search(db: Db, game_id: str, words: list[str], limit: int) -> list[Entry]:
    wanted = [search_text(word).strip() for word in words]
    newest_first = reversed(list(entries.in_order(db, game_id)))
    found = (e for e in newest_first if all(word in search_text(e.body.text) for word in wanted))
    return list(islice(found, limit))


def prose_between(db: Db, game_id: str, channel_id: int, after: int, through: int) -> list[Entry]:
    return [
        entry
        for entry in entries.in_order(db, game_id)
        if (entry.kind, entry.channel_id) == ("prose", channel_id)
        and after < entry.position <= through
    ]


def first_prose(db: Db, game_id: str, channel_id: int) -> int | None:
    found = prose_between(db, game_id, channel_id, 0, history.NO_END)
    return found[0].position if found else None


def reconcile(
    db: Db, record: Record, page: list[ThreadMessage], stretch: range, read_to: int
) -> None:
    span = Span(record.guild_id, record.channel_id or 0, stretch.start - 1, stretch.stop - 1)
    lost = history.expected(db, record.id, span) - {message.id for message in page}
    for message in page:
        prose.receive(db, span.channel_id, message)
    history.finish_reading(db, record.id, span, lost, read_to)


def export(
    database: Path,
    game_id: str,
    kind: Format,
    rolls: Rolls,
    limit: int,
    systems: tuple[GameSystem, ...] = (),
) -> list[File]:
    return fill(Order(database, game_id, kind, rolls, systems), limit).files


def attached_ids(db: Db) -> list[str]:
    """The campaigns that have a thread, or had one that has not been read to its end."""
    rows = db.execute(
        "SELECT id FROM games WHERE channel_id IS NOT NULL"
        " OR id IN (SELECT game_id FROM past_spans WHERE NOT is_read) ORDER BY played DESC"
    )
    return [game_id for (game_id,) in rows]


async def off_the_loop(work: Callable[[], T], entry_count: int) -> T:
    return await asyncio.to_thread(
        work if entry_count < LONG_JOURNAL else lambda: in_a_process(work)
    )


LONG_JOURNAL = 2000
