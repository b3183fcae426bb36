"""/campaign export: choosing a format, making the book in the helper process, and sending it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar, cast

import discord

from bot.play import access, locators
from bot.play.admin import servers
from bot.play.books.details import choose_edition, details_of, title_of
from bot.play.books.export import PROGRESS, Format, Order, for_the_player
from bot.play.books.series import every_book, next_fork, series_of
from bot.play.locators import Locator
from bot.play.players.sight import OutOfSight
from bot.play.worker import batches
from bot.rules.engine.questions import Question, buttons, go, menu, rows
from bot.rules.engine.reports.facts import Edition as Rolls
from bot.rules.state.values import RuleError, counted, lines
from bot.store.records import Record
from bot.ui import expiring
from bot.ui.books.edition import EDITIONS
from bot.ui.components.addresses import GO, Address, Screen
from bot.ui.controller import Controller
from bot.ui.files.send import (
    SAVE_IT,
    deliver,
    hand_over_held,
    in_the_helper,
    one_at_a_time,
    upload_limit,
)
from bot.ui.journal.hidden import remark_for
from bot.ui.journal.passages import ask_about_missing
from bot.ui.panel import Panel
from bot.ui.players import own_words
from bot.ui.responder import Responder
from bot.ui.sync import read_back

_WHAT_IT_IS: dict[Format, str] = {
    "html": "Your book. Open it in any browser, to read, share or print.",
    "markdown": "Your story as Markdown, for Obsidian, GitHub or any editor.",
    "epub": "Your book, for an e-reader or a phone's reading app.",
    "pdf": "Your book, typeset. It prints at 132 by 204 mm.",
    "print": "Your book, ready for a printer: an interior and a cover.",
    "docx": (
        "Your book, for any word processor. Update its contents to add their page numbers. To "
        "read any spoilers, change the Spoiler style."
    ),
    "obsidian": "Your story as a vault. Unzip it, and open the folder in Obsidian.",
    "lonelog": "Your story in Lonelog notation, as Markdown.",
    "backup": "Your backup. /campaign import turns it back into a campaign, on any Strive.",
}
_FORMATS = "Book is one web page, PDF is typeset, EPUB is for an e-reader, and Word is for editing."
_PROSE_ONLY = "One web page of your words and pictures alone"
_IN_THE_MENU: dict[Format, tuple[str, str]] = {
    "print": ("Print", "An interior and a cover, to order a paperback"),
    "markdown": ("Markdown", "One file, for any editor"),
    "obsidian": ("Obsidian", "A vault of linked notes"),
    "lonelog": ("Lonelog", "The whole log, in Lonelog notation"),
    "backup": ("Backup", "The whole campaign, which can be played again"),
}
_MARKING = {None: "-", True: "1", False: "0"}
T = TypeVar("T")
_PROGRESS_SECONDS = 3
_LONG_SECONDS = 5 * 60
_MAY_BE_LATE = " If this takes over 15 minutes, look for a direct message from me."
_UNREAD = "I could not read the thread's history, so changes made while I was away may be missing."


async def export_panel(panel: Panel) -> Question:
    locate = locators.with_id(panel.token)
    record = await panel.controller.read(panel.responder, locate)
    of_series = panel.args == ["series"]
    send = partial(export, panel.controller, panel.responder, locate, series=of_series)
    options = buttons(
        panel.option("html", "Book", partial(send, "html"), tone="main"),
        panel.option("pdf", "PDF", partial(send, "pdf")),
        panel.option("epub", "EPUB", partial(send, "epub")),
        panel.option("docx", "Word", partial(send, "docx")),
    )
    more = [
        panel.option(kind, label, partial(send, kind), hint=hint)
        for kind, (label, hint) in _IN_THE_MENU.items()
        if not (of_series and kind == "backup")
    ]
    prose_only = partial(send, "html", "none", only_once=True)
    more.insert(0, panel.option("prose", "Book, prose only", prose_only, hint=_PROSE_ONLY))
    others = menu("More formats" if of_series else "A backup, or more formats", more)
    if of_series:
        back = buttons(go("Only this book", "export"))
        return Question("Export the whole series", lines(_FORMATS), rows(options, others, back))
    whole = go("The whole series", "export/series") if record.game.running_story.series else None
    server = await panel.controller.read(panel.responder, servers.settings_of)
    publish = go("Publish", "publish") if server.showcase_id and access.is_owner(record) else None
    chosen = (await panel.controller.database.read(partial(details_of, record=record))).edition
    text = lines(
        ("Edition", f"{EDITIONS[chosen.rolls]}."),
        _FORMATS,
        "Title and cover can also mark who wrote what." if record.is_shared else "",
    )
    title = await panel.controller.database.read(partial(title_of, record=record))
    return Question(
        f"Export {title}",
        text,
        rows(
            options,
            others,
            buttons(go("Title and cover", "book"), go("Edition", "edition"), whole, publish),
        ),
    )


async def branch_panel(panel: Panel) -> Question:
    """Ask which of a story's sequels the series follows. The place holds the export's options."""
    controller, responder = panel.controller, panel.responder
    kind, edition, marking = cast(tuple[Format, Rolls, str], panel.args)
    rolls = edition if edition in EDITIONS else None
    marks_authors = next(said for said, flag in _MARKING.items() if flag == marking)
    record = await controller.read(responder, locators.with_id(panel.token))
    books = await controller.database.read(partial(every_book, record=record))
    hidden = await controller.sight.hidden(responder, books)
    fork, sequels = await controller.database.read(lambda db: next_fork(db, record, hidden))

    async def follow(book: Record) -> None:
        locate = locators.with_id(book.id)
        await export(
            controller, responder, locate, kind, rolls, True, marks_authors, only_once=True
        )

    options = [
        panel.option(each.id, label, partial(follow, each), hint=_how_far(each))
        for label, each in locators.by_title(sequels)
    ]
    return Question(
        f"{fork.title} has {counted(len(sequels), 'sequel')}",
        lines("A series follows one of them. The one that you played last is first."),
        rows(menu("Which branch?", options)),
    )


def _how_far(book: Record) -> str:
    day, story = discord.utils.snowflake_time(book.played), book.game.running_story
    state = "Ended" if story.ended else f"In scene {story.scene}"
    return f"{state} · last played {day.day} {day:%B %Y}"


async def export(
    controller: Controller,
    responder: Responder,
    locate: Locator,
    kind: Format,
    rolls: Rolls | None = None,
    series: bool = False,
    marks_authors: bool | None = None,
    *,
    only_once: bool = False,
) -> None:
    """Make a book and send it. An edition that its owner names is kept, unless `only_once`."""
    if series and kind == "backup":
        raise RuleError("A backup holds one campaign. Leave “series” out, and back up each book.")
    with suppress(RuleError):  # files that will not go here must not hold up a new book
        await hand_over_held(controller, responder)
    try:
        record = await controller.read(responder, locate)
    except OutOfSight as refusal:
        await own_words.send(controller, responder, refusal.record.id)
        return
    books = await controller.database.read(
        lambda db: every_book(db, record) if series else [record]
    )
    hidden = await controller.sight.hidden(responder, books)
    is_a_book = kind not in ("backup", "lonelog")
    may_remember = is_a_book and not only_once and access.is_owner(record)
    noted = await _remember(controller, responder, record, rolls) if rolls and may_remember else []
    if series and (await controller.database.read(lambda db: next_fork(db, record, hidden)))[1]:
        place = f"branch/{kind}/{rolls or '-'}/{_MARKING[marks_authors]}"
        await Panel(controller, responder, Address(place, record.id)).redraw(branch_panel)
        return
    with one_at_a_time(controller, responder):
        await responder.think()
        await controller.catch_up(responder, locators.with_id(record.id), quietly=True)
        records = await controller.database.read(
            lambda db: series_of(db, record, hidden) if series else [record]
        )
        records = [each for each in records if each.id not in hidden]
        about = [_WHAT_IT_IS[kind], SAVE_IT, *noted]
        if hidden:
            about.append("I left out each shared book whose thread I could not find you in.")
        if not all([await read_back.reread(controller, each) for each in records]):
            about.append(_UNREAD)
        if series and len(records) == 1 and not hidden:
            about.append("This story has no sequel, so it is here alone.")
        if others := len({each.id for each in books} - hidden) - len(records):
            about.append(
                f"The series branches. This follows “{records[-1].title}”, and leaves out "
                f"{counted(others, 'book')}."
            )
        order = order_for(controller, responder, record, kind)
        order = replace(
            order, rolls=rolls, series=series, hidden=hidden, marks_authors=marks_authors
        )
        sources = controller.held_files.sources(each.id for each in records)
        with batches.folder() as folder:
            make = partial(for_the_player, replace(order, folder=folder), upload_limit(responder))
            made, remarks = await with_progress(controller, responder, make, folder)
            hid, button = await remark_for(controller, record) if kind != "backup" else ([], None)
            controls = Screen(Question(rows=rows(buttons(button))), Address(GO, record.id))
            await deliver(
                responder, made, *about, *remarks, *hid, controls=controls, sources=sources
            )
    await ask_about_missing(controller, responder, record)


async def _remember(
    controller: Controller, responder: Responder, record: Record, rolls: Rolls
) -> list[str]:
    """Keep a book's edition, and return what to tell the player if that changes it."""
    details = await controller.database.read(partial(details_of, record=record))
    if details.edition.rolls == rolls:
        return []
    locate = locators.with_id(record.id)
    await controller.write(
        responder, lambda db, caller: choose_edition(db, caller, locate(db, caller), rolls=rolls)
    )
    return [f"This book will stay in the “{rolls}” edition until you choose another."]


def order_for(controller: Controller, responder: Responder, record: Record, kind: Format) -> Order:
    path, systems, caller = controller.database.path, controller.systems, responder.caller
    order = Order(path, record.id, kind, None, systems, caller.name, user_id=caller.user_id)
    return replace(order, locale=caller.locale)


async def with_progress(
    controller: Controller, responder: Responder, make: Callable[[], T], folder: Path
) -> T:
    """Run `make` in the helper process, showing the progress that it writes to a file."""
    progress = folder / PROGRESS
    progress.write_text("Waiting for another book to finish", encoding="utf-8")
    making, shown = asyncio.ensure_future(in_the_helper(controller, make)), ""
    await responder.show_progress("Making your book…")
    began = expiring.now()
    while not (await asyncio.wait([making], timeout=_PROGRESS_SECONDS))[0]:
        step = progress.read_text(encoding="utf-8")
        text = f"{step}…{_MAY_BE_LATE if expiring.now() - began > _LONG_SECONDS else ''}"
        if step and text != shown:
            shown = text
            await responder.show_progress(text)
    return making.result()
