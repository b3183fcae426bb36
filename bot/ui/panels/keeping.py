"""Owning a story: exporting, importing, moving, setting up and deleting it."""

import asyncio
import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import discord

from bot.journal.manuscript import Rolls
from bot.play import actions, campaigns, exporting, finding, importing
from bot.play.actions import TITLE_LIMIT
from bot.play.exporting import File, Format
from bot.play.finding import Locator, Seat
from bot.rules.entry_filter import minor_entries
from bot.rules.questions import Field, Form, Question, buttons, rows
from bot.rules.turn import Turn
from bot.rules.values import RuleError, lines, tidy
from bot.store import backup_file, entries, games, settings
from bot.store.database import Db
from bot.ui import controls, limits, listening, permissions
from bot.ui.desk import Desk
from bot.ui.menus.at import go
from bot.ui.panels import starting
from bot.ui.panels.panel import Panel
from bot.ui.visit import Visit

_WHAT_IT_IS: dict[Format, str] = {
    "html": "Your book. Open it in any browser, to read, share or print.",
    "markdown": "Your story as Markdown, for Obsidian, GitHub or any editor.",
    "backup": "Your backup. /campaign import turns it back into a campaign, on any Strive.",
}
_UNREAD = "I could not read the thread's history, so changes made while I was away may be missing."


async def export_panel(panel: Panel) -> Question:
    locate = finding.with_id(panel.token)
    record = await panel.desk.read(panel.visit, locate)
    send = partial(export, panel.desk, panel.visit, locate)
    options = buttons(
        panel.option("html", "Book", partial(send, "html"), tone="main"),
        panel.option("prose", "Book, prose only", partial(send, "html", "none")),
        panel.option("markdown", "Markdown", partial(send, "markdown")),
        panel.option("backup", "Backup", partial(send, "backup")),
    )
    text = lines(
        "The book is one web page, with a line for each roll. A backup can be played again."
    )
    return Question(f"Export {record.title}", text, rows(options))


async def export(
    desk: Desk, visit: Visit, locate: Locator, kind: Format, rolls: Rolls = "brief"
) -> None:
    with one_at_a_time(desk, visit):
        record = await desk.read(visit, locate)
        await visit.think()
        await desk.catch_up(visit, finding.with_id(record.id), quietly=True)
        was_read = await listening.reread(desk, record, visit.seat.moment)
        count = await desk.database.read(lambda db: entries.count(db, record.id))
        work = partial(exporting.export, desk.database.path, record.id, kind, rolls)
        await hand_over(desk, visit, work, count, _WHAT_IT_IS[kind], *[_UNREAD] * (not was_read))


async def hand_over(
    desk: Desk, visit: Visit, work: Callable[[int], list[File]], entry_count: int, *about: str
) -> None:
    limit = min(visit.interaction.filesize_limit or limits.UPLOAD, limits.LARGEST_UPLOAD)
    async with desk.file_makers:
        files = await exporting.off_the_loop(partial(work, limit), entry_count)
    for number, (name, data) in enumerate(files, 1):
        part = (
            f"Part {number} of {len(files)}. Save them all in one folder, and open the first with "
            "7-Zip."
        )
        message = controls.words([*about, part] if len(files) > 1 else about)
        if not await visit.whisper(message, [discord.File(io.BytesIO(data), name)]):
            raise RuleError(
                "Discord would not take the file. Check that I have "
                f"{permissions.NAMES['attach_files']} "
                "here, or try again in a direct message with me."
            )


@contextmanager
def one_at_a_time(desk: Desk, visit: Visit) -> Iterator[None]:
    if visit.seat.user_id in desk.exporting:
        raise RuleError("I am still working on your last file. Wait for it, then ask again.")
    desk.exporting.add(visit.seat.user_id)
    try:
        yield
    finally:
        desk.exporting.discard(visit.seat.user_id)


async def import_backup(
    desk: Desk, visit: Visit, file: discord.Attachment, *, private: bool
) -> None:
    backup_file.check_size(file.size)
    with one_at_a_time(desk, visit):
        await visit.think()
        data = await file.read()
        async with desk.file_makers:
            checked = await asyncio.to_thread(importing.check, desk.book, data, visit.seat.user_id)
        await starting.move_in(
            desk,
            visit,
            checked.record,
            lambda db, seat: importing.begin(db, seat, checked),
            private=private,
        )


async def relocate(desk: Desk, visit: Visit, text: str, *, private: bool | None) -> None:
    record = await desk.read(visit, finding.to_move(text))
    if record.channel_id == visit.seat.channel_id:
        raise RuleError("That campaign is here already. To move it, use this in the new place.")
    await visit.think()
    await listening.reread(desk, record, visit.seat.moment)

    def move(db: Db, seat: Seat) -> actions.Played:
        return campaigns.relocate(db, seat, finding.with_id(record.id)(db, seat))

    await starting.move_in(
        desk, visit, record, move, private=record.private if private is None else private
    )


async def settings_panel(panel: Panel) -> Question:
    desk, visit, locate = panel.desk, panel.visit, finding.with_id(panel.token)
    record = await desk.read(visit, locate)
    allowed = (await desk.database.read(lambda db: settings.of_server(db, record.guild_id))).mature
    mature = record.game.wants_mature and allowed

    async def retitle() -> None:
        if not (title := tidy(panel.answers.get("title", ""), TITLE_LIMIT)):
            raise RuleError("That title is blank. Type at least one letter.")
        await desk.write(visit, lambda db, seat: games.update(db, locate(db, seat), title=title))
        desk.tidier.touch(record.id)
        await panel.redraw(settings_panel)
        await desk.tidier.rename_thread(record.channel_id, title)

    async def toggle_capture() -> None:
        await desk.write(
            visit,
            lambda db, seat: campaigns.set_capture(
                db, seat, locate(db, seat), on=not record.capture
            ),
        )
        await panel.redraw(settings_panel)

    def set_mature(turn: Turn) -> None:
        turn.game, turn.label = (
            turn.game.but(wants_mature=not mature),
            "changing the mature setting",
        )

    async def toggle_mature() -> None:
        await desk.write(
            visit, lambda db, seat: actions.act(db, desk.kit, locate(db, seat), seat, set_mature)
        )
        await panel.redraw(settings_panel)
        await desk.catch_up(visit, locate)

    def switch(on: bool) -> str:
        return "off" if on else "on"

    form = Form("Rename this story", (Field("title", "Title", record.title, limit=TITLE_LIMIT),))
    options = buttons(
        panel.option("title", "Rename", retitle, form=form),
        panel.option(
            f"capture-{switch(record.capture)}",
            f"Turn prose capture {switch(record.capture)}",
            toggle_capture,
        ),
        panel.option(
            f"mature-{switch(mature)}", f"Turn mature entries {switch(mature)}", toggle_mature
        )
        if allowed and record.status == "running"
        else None,
    )
    has_a_minor = bool(minor_entries(desk.book, record.game))
    text = lines(
        (
            "Prose capture",
            "on, so your messages here join the journal"
            if record.capture
            else "off, so only /write and Add to journal keep words",
        ),
        (
            "Mature entries",
            "on, so sexual and romantic entries can be rolled"
            if mature
            else "off" + " on this server" * (not allowed),
        ),
        "The hero is a minor, so none comes up whatever this says." if has_a_minor else "",
    )
    return Question(record.title, text, rows(options))


async def delete_panel(panel: Panel) -> Question:
    desk, visit, locate = panel.desk, panel.visit, finding.with_id(panel.token)
    record = await desk.read(visit, locate)

    async def delete() -> None:
        await visit.acknowledge()
        async with desk.turn_of(visit.seat.user_id):
            await desk.write(visit, lambda db, seat: campaigns.delete(db, seat, locate(db, seat)))
        await visit.tell(
            f"“{record.title}” is deleted. The thread's own messages are still on Discord."
        )

    options = buttons(
        panel.option(
            "backup",
            "Send me a backup first",
            partial(export, desk, visit, locate, "backup"),
            tone="main",
        ),
        panel.option("delete", "Delete for good", delete, tone="danger"),
        go("Keep it", "story"),
    )
    text = lines(
        "Its journal, cast and undo history go, and cannot be brought back. Your hero stays."
    )
    return Question(f"Delete {record.title}?", text, rows(options))
