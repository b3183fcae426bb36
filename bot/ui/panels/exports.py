"""/campaign export."""

from functools import partial

from bot.journal.manuscript import Rolls
from bot.play import exporting, finding, journals
from bot.play.exporting import Format
from bot.play.finding import Locator
from bot.rules.engine.questions import Question, buttons, rows
from bot.rules.state.values import lines
from bot.ui.controller import Controller
from bot.ui.panels.files import SAVE_IT, one_at_a_time, send_files
from bot.ui.panels.panel import Panel
from bot.ui.panels.passages import ask_about_missing
from bot.ui.responder import Responder
from bot.ui.sync import history

_WHAT_IT_IS: dict[Format, str] = {
    "html": "Your book. Open it in any browser, to read, share or print.",
    "markdown": "Your story as Markdown, for Obsidian, GitHub or any editor.",
    "backup": "Your backup. /campaign import turns it back into a campaign, on any Strive.",
}
_UNREAD = "I could not read the thread's history, so changes made while I was away may be missing."


async def export_panel(panel: Panel) -> Question:
    locate = finding.with_id(panel.token)
    record = await panel.controller.read(panel.responder, locate)
    send = partial(export, panel.controller, panel.responder, locate)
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
    controller: Controller,
    responder: Responder,
    locate: Locator,
    kind: Format,
    rolls: Rolls = "brief",
) -> None:
    with one_at_a_time(controller, responder):
        record = await controller.read(responder, locate)
        await responder.think()
        await controller.catch_up(responder, finding.with_id(record.id), quietly=True)
        was_read = await history.reread(controller, record)
        count = await controller.database.read(lambda db: journals.entry_count(db, record.id))
        work = partial(
            exporting.export,
            controller.database.path,
            record.id,
            kind,
            rolls,
            systems=tuple(controller.rulebook.systems.values()),
        )
        about = [_WHAT_IT_IS[kind], SAVE_IT] if was_read else [_WHAT_IT_IS[kind], SAVE_IT, _UNREAD]
        await send_files(controller, responder, work, count, *about)
    await ask_about_missing(controller, responder, record)
