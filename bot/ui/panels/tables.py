"""Importing, showing, listing and deleting tables."""

import asyncio
from collections.abc import Iterator
from functools import partial

import discord

from bot.content.tables import reading
from bot.content.tables.model import Die, Hints, OwnTable, Reading
from bot.play import browsing, importing_accounts, tables
from bot.play.played import new_id
from bot.play.table_index import PRINTED
from bot.rules.engine.questions import Field, Form, Question, buttons, go, menu, rows
from bot.rules.engine.tables import Table
from bot.rules.state.names import fold
from bot.rules.state.values import (
    NAME_LIMIT,
    Line,
    RuleError,
    clipped,
    counted,
    lines,
    listed,
    tidy,
    tidy_name,
)
from bot.store import backup_file
from bot.ui import limits
from bot.ui.components import addresses
from bot.ui.components.addresses import Address
from bot.ui.controller import Controller
from bot.ui.panels.panel import Panel
from bot.ui.responder import Responder

_ANSWERS = {"y": True, "n": False, "-": None}


def token_of(name: str) -> str:
    return addresses.code(f"own:{fold(name)}").lstrip("#")


def check_size(file: discord.Attachment) -> None:
    (backup_file if _is_a_zip(file.filename) else reading).check_size(file.size)


def _is_a_zip(file_name: str) -> bool:
    """Of zips, only the one that /privacy sends is read."""
    return file_name.lower().endswith(".zip")


async def open_form(responder: Responder, name: str, hints: Hints) -> None:
    fields = (
        Field(
            "table",
            "Paste the table",
            limit=limits.TEXT_INPUT,
            long=True,
            hint="One entry on each line, numbered or not",
        ),
        Field("name", "Its name", name, required=False),
    )
    said = "".join(
        next(k for k, v in _ANSWERS.items() if v is hint) for hint in (hints.header, hints.join)
    )
    await responder.open_form(
        Form("Import a table", fields), Address("paste", said).id_for("submit")
    )


async def paste_panel(panel: Panel) -> Question:
    """Never shown: it only receives the form."""
    text, name = panel.answers.get("table", ""), panel.answers.get("name", "")
    hints = Hints(*(_ANSWERS[letter] for letter in panel.token))
    submit = partial(
        preview, panel.controller, panel.responder, text.encode(errors="replace"), name, "", hints
    )
    return Question(rows=rows(buttons(panel.option("submit", "Import", submit))))


async def preview(
    controller: Controller,
    responder: Responder,
    data: bytes,
    name: str,
    file_name: str,
    hints: Hints,
) -> None:
    if _is_a_zip(file_name):
        found = await asyncio.to_thread(importing_accounts.tables_of, data)
    else:
        found = await asyncio.to_thread(
            reading.read_tables, data, tidy(name, NAME_LIMIT), file_name, hints
        )
    preview_id = new_id()

    await controller.write(responder, lambda db, caller: tables.hold(db, caller, preview_id, found))
    await Panel(controller, responder, Address("preview", preview_id)).redraw(preview_panel)


async def preview_panel(panel: Panel) -> Question:
    controller, responder = panel.controller, panel.responder
    found = await controller.read(
        responder, lambda db, caller: tables.waiting(db, caller, panel.token)
    )
    first, *others = found.tables

    async def save(*, replacing: bool) -> None:
        if await controller.write(
            responder, lambda db, caller: tables.save(db, caller, panel.token, replacing=replacing)
        ):
            what = counted(len(found.tables), "table") if others else f"“{first.name}”"
            await responder.tell(f"Saved {what}. Use /table roll in any campaign.")
        else:
            await Panel(controller, responder, Address("preview/replace", panel.token)).redraw(
                preview_panel
            )

    async def rename() -> None:
        renamed = found.but(tables=(first.but(name=tidy_name(panel.answers.get("name", ""))),))
        await controller.write(
            responder,
            lambda db, caller: tables.hold(db, caller, panel.token, renamed),
        )
        await Panel(controller, responder, Address("preview", panel.token)).redraw(preview_panel)

    async def cancel() -> None:
        await controller.write(responder, tables.cancel)
        await responder.tell("Nothing was kept.")

    form = Form("Name this table", (Field("name", "Name", first.name),))
    rest = (
        None if others else panel.option("rename", "Rename", rename, form=form),
        panel.option("cancel", "Cancel", cancel),
    )
    if panel.args:
        names = await controller.read(
            responder, lambda db, caller: tables.clashes(db, caller, found)
        )
        replace = panel.option("replace", "Replace", partial(save, replacing=True), tone="danger")
        text = lines(f"You already have {clipped(listed(names), 1000)}. The old rows will be gone.")
        return Question("Replace what you have?", text, rows(buttons(replace, *rest)))
    keep = panel.option("save", "Save", partial(save, replacing=False), tone="good")
    title = counted(len(found.tables), "table") if others else first.name
    return Question(title, lines(*_previewed(found)), rows(buttons(keep, *rest)))


def _previewed(found: Reading) -> Iterator[Line | str | tuple[str, str]]:
    several = len(found.tables) > 1
    yield from (f"⚠ {note}" for note in found.notes)
    for table in found.tables:
        yield (table.name, _summary(table)) if several else _summary(table)
        shown = table.rows[: 3 if several else 6]
        yield from (f"{row.span} · {clipped(row.text, 120)}" for row in shown)
        if len(table.rows) > len(shown):
            yield f"…and {len(table.rows) - len(shown)} more"


def _summary(table: OwnTable) -> str:
    return f"{table.die} · {counted(len(table.rows), 'row')}"


async def show(controller: Controller, responder: Responder, text: str) -> None:
    table = await controller.read(
        responder, lambda db, caller: tables.named(db, caller, controller.rulebook, text)
    )
    token = table.id if isinstance(table, Table) else token_of(table.name)
    await Panel(controller, responder, Address("table", token)).redraw(table_panel)


async def _own_name(panel: Panel) -> str:
    mine = await browsing.own_table_sizes(panel.controller.database, panel.responder.caller.user_id)
    if name := next((name for name in mine if token_of(name) == panel.token), None):
        return name
    raise RuleError("That table is gone. /table list shows the rest.")


async def table_panel(panel: Panel) -> Question:
    controller, responder = panel.controller, panel.responder
    handle = (
        PRINTED + panel.token
        if panel.token in controller.rulebook.tables
        else await _own_name(panel)
    )
    table = await controller.read(
        responder, lambda db, caller: tables.named(db, caller, controller.rulebook, handle)
    )
    if isinstance(table, Table):
        text = lines(*_printed(table))
    else:
        text = lines(_summary(table), *((row.span, row.text) for row in table.rows))
    return Question(
        table.name,
        text,
        rows(
            buttons(
                panel.option(
                    "roll", "Roll", partial(roll, controller, responder, handle), tone="main"
                )
            )
        ),
    )


def _printed(table: Table) -> Iterator[str | tuple[str, str]]:
    for name, entries in table.all_rows.items():
        digits = {36: 2, 216: 3}.get(len(entries))
        die = Die(count=digits, sides=6, digits=True) if digits else Die(sides=len(entries))
        yield " · ".join(filter(None, (name, str(die))))
        yield from zip(map(str, die.results), map(table.glossed, entries), strict=True)


async def roll(
    controller: Controller, responder: Responder, text: str, times: int = 1, pick: str = ""
) -> None:
    await controller.act_with(
        responder,
        lambda db, caller: tables.roll(db, caller, controller.rulebook, text, times, pick),
    )


async def list_panel(panel: Panel) -> Question:
    mine = await browsing.own_table_sizes(panel.controller.database, panel.responder.caller.user_id)
    text = lines(*((name, counted(size, "row")) for name, size in mine.items()))
    hint = lines(
        "None yet. Add one with /table import. The rulebooks' tables are under /table show."
    )
    return Question(
        "Your tables",
        text or hint,
        rows(menu("Show one", (go(name, f"table@{token_of(name)}") for name in mine))),
    )


async def delete_panel(panel: Panel) -> Question:
    name = await _own_name(panel)

    async def delete() -> None:
        await panel.controller.write(
            panel.responder, lambda db, caller: tables.delete(db, caller, name)
        )
        await panel.controller.database.scrub()
        await panel.responder.tell(f"“{name}” is deleted.")

    options = buttons(panel.option("delete", "Delete", delete, tone="danger"), go("Keep", "tables"))
    return Question(
        f"Delete {name}?", lines("Rolls that are in your journals stay."), rows(options)
    )
