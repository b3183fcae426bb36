"""Making the files that leave the bot. It reads a snapshot of its own, so play never waits."""

import asyncio
import json
import re
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Literal

from bot.content.loader import rulebook_with
from bot.journal import as_html, as_markdown
from bot.journal.manuscript import Rolls, arrange
from bot.play.processes import in_a_process
from bot.rules.engine.system import GameSystem
from bot.rules.state.values import RuleError
from bot.store import archives, backup_file, entries, games, pictures, schema
from bot.store.archives import File
from bot.store.errors import as_store_errors
from bot.store.records import Record

Format = Literal["markdown", "html", "backup"]
_ANYONE_CAN_SEND = 10 * 2**20  # a larger backup could not be uploaded again everywhere
LONG_JOURNAL = 2000  # past this many entries, a thread would slow everyone else by holding the GIL


def export(
    database: Path,
    game_id: str,
    kind: Format,
    rolls: Rolls,
    limit: int,
    systems: tuple[GameSystem, ...] = (),
) -> list[File]:
    """`systems` are the bot's games, some of which a new process might not find by itself."""
    with as_store_errors(), closing(schema.open_reader(database)) as db:
        db.execute("BEGIN")
        record = games.by_id(db, game_id)
        if record is None:
            raise RuleError("That campaign has been deleted. /campaign list shows the rest.")
        journal = entries.in_order(db, game_id)
        kept = [] if kind == "markdown" else pictures.of_game(db, game_id)
        if kind == "backup":
            name, text = f"{_stem(record)}.strive.json", "".join(backup_file.write(record, journal))
        else:
            bodies = (entry.body for entry in journal)
            manuscript = arrange(rulebook_with(systems), record.game, record.title, bodies, rolls)
            manuscript = replace(manuscript, pictures={each.name: each.data for each in kept})
            render, ending = (
                (as_html.render, "html") if kind == "html" else (as_markdown.render, "md")
            )
            name, text = f"{_stem(record)}.{ending}", render(manuscript)
    data = text.encode()
    if kind == "backup" and kept:
        return archives.with_pictures(
            f"{_stem(record)}.strive", [(name, data)], kept, min(limit, _ANYONE_CAN_SEND)
        )
    return (
        [(name, data)]
        if len(data) <= limit
        else archives.zipped(f"{name}.zip", [(name, data)], limit)
    )


def everything_of(database: Path, user_id: int, limit: int) -> list[File]:
    """A backup of each campaign, and every other row that is kept about the user."""
    with as_store_errors(), closing(schema.open_reader(database)) as db:
        db.execute("BEGIN")
        files = [
            (
                f"campaigns/{_stem(r)}-{r.id}.strive.json",
                "".join(backup_file.write(r, entries.in_order(db, r.id))).encode(),
            )
            for r in games.campaigns_of(db, user_id)
        ]
        rest = json.dumps(games.rows_of_owner(db, user_id), ensure_ascii=False, indent=1)
        kept = {
            each.name: each
            for r in games.all_of(db, user_id)
            for each in pictures.of_game(db, r.id)
        }
    files.insert(0, (archives.ACCOUNT, rest.encode()))
    return archives.with_pictures("strive-data", files, kept.values(), min(limit, _ANYONE_CAN_SEND))


async def off_the_loop(work: Callable[[], list[File]], entry_count: int) -> list[File]:
    return await asyncio.to_thread(
        work if entry_count < LONG_JOURNAL else lambda: in_a_process(work)
    )


def _stem(record: Record) -> str:
    return "-".join(re.findall(r"\w+", record.title.lower().replace("'", "")))[:60] or "story"
