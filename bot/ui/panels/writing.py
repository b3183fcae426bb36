"""/write and the two message commands."""

import discord

from bot.journal import markup
from bot.journal.entries import PROSE_LIMIT, Prose
from bot.play import finding, prose
from bot.play.finding import Caller, Locator
from bot.rules.engine.choices import bound
from bot.rules.engine.questions import Field, Form, Question, buttons, rows
from bot.rules.state.values import SENTENCE_LIMIT, clipped
from bot.rules.story import callbacks
from bot.store.database import Db
from bot.ui.components.addresses import Address
from bot.ui.controller import Controller
from bot.ui.panels.panel import Panel
from bot.ui.responder import Responder
from bot.ui.sync import capture

_SUBMIT = "submit"


def _form(text: str = "") -> Form:
    label = "Leave it blank to remove the passage" if text else "What happens?"
    return Form(
        "Write", (Field("text", label, text, limit=PROSE_LIMIT, required=not text, long=True),)
    )


def _prose(responder: Responder, text: str) -> Prose:
    return capture.prose_of(text, responder.interaction.guild, [responder.interaction.user])


async def write(
    controller: Controller, responder: Responder, text: str, locate: Locator = finding.campaign_here
) -> None:
    await controller.change(
        responder,
        locate,
        lambda db, record, caller: prose.write(db, record, caller, _prose(responder, text)),
    )


async def open_form(controller: Controller, responder: Responder) -> None:
    record = await controller.read(responder, finding.campaign_here)
    await responder.open_form(_form(), Address("write", record.id).id_for(_SUBMIT))


async def open_passage(
    controller: Controller, responder: Responder, game_id: str, key: str
) -> None:
    old = await controller.read(
        responder, lambda db, caller: prose.written(db, finding.with_id(game_id)(db, caller), key)
    )
    await responder.open_form(_form(old.text), Address(f"write/{key}", game_id).id_for(_SUBMIT))


async def write_panel(panel: Panel) -> Question:
    """Never shown: it only receives the form."""
    controller, responder, locate = panel.controller, panel.responder, finding.with_id(panel.token)

    async def submit() -> None:
        text = panel.answers.get("text", "")
        if panel.args:
            await controller.change(
                responder,
                locate,
                lambda db, record, caller: prose.rewrite(
                    db, record, panel.args[0], _prose(responder, text)
                ),
            )
        else:
            await write(controller, responder, text, locate)

    return Question(rows=rows(buttons(panel.option(_SUBMIT, "Write", submit))))


async def add_to_journal(
    controller: Controller, responder: Responder, message: discord.Message
) -> None:
    def keep(db: Db, caller: Caller) -> str:
        record = finding.campaign_here(db, caller)
        prose.choose(db, record, capture.thread_message(message))
        return record.id

    controller.background_edits.schedule(await controller.write(responder, keep))
    await responder.tell("That is in your journal now.")


async def open_callback(
    controller: Controller, responder: Responder, message: discord.Message
) -> None:
    record = await controller.read(responder, finding.here)
    said = message.content or "\n".join(embed.description or "" for embed in message.embeds)
    text = clipped(markup.to_plain(Prose(text=said[:PROSE_LIMIT])), SENTENCE_LIMIT)
    field = Field("text", "What might come back?", text, limit=SENTENCE_LIMIT, long=True)
    await responder.open_form(
        Form("Add a callback", (field,)), Address("remember", record.id).id_for(_SUBMIT)
    )


async def callback_panel(panel: Panel) -> Question:
    """Never shown: it only receives the form."""

    async def submit() -> None:
        add = bound(callbacks.add, panel.answers.get("text", ""))
        await panel.controller.act(panel.responder, add, finding.with_id(panel.token))

    return Question(rows=rows(buttons(panel.option(_SUBMIT, "Add", submit))))
