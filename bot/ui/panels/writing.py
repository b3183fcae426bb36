"""/write, /recall and the two message commands."""

import discord

from bot.journal import markup
from bot.journal.entries import PROSE_LIMIT, Prose
from bot.play import finding, prose
from bot.play.finding import Caller, Locator
from bot.rules.engine.choices import bound
from bot.rules.engine.questions import Field, Form, Question, buttons, rows
from bot.rules.state.names import searchable
from bot.rules.state.values import SENTENCE_LIMIT, RuleError, clipped
from bot.rules.story import callbacks
from bot.store import entries
from bot.store.database import Db
from bot.store.entries import Entry
from bot.ui import embeds
from bot.ui.components.addresses import Address
from bot.ui.components.messages import Message
from bot.ui.controller import Controller
from bot.ui.panels.panel import Panel
from bot.ui.pinned import link_to
from bot.ui.responder import Responder
from bot.ui.sync import capture

_SUBMIT = "submit"
_MOST_FOUND = 8
_AROUND = 70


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
    await controller.play(
        responder,
        lambda db, caller: prose.write(db, locate(db, caller), caller, _prose(responder, text)),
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
            await controller.play(
                responder,
                lambda db, caller: prose.rewrite(
                    db, locate(db, caller), panel.args[0], _prose(responder, text)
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


async def recall(controller: Controller, responder: Responder, text: str, locate: Locator) -> None:
    words = searchable(text).strip('"').split()[:12]
    if not words:
        raise RuleError("Give a word or two to look for, like /recall text: icehouse.")
    found = await controller.read(
        responder,
        lambda db, caller: entries.search(db, locate(db, caller).id, words, _MOST_FOUND + 1),
    )
    if not found:
        raise RuleError(f"Nothing in this story holds “{text}”. Try fewer words, or part of one.")
    shown = [_found(entry, words[0]) for entry in found[:_MOST_FOUND]]
    shown += ["These are the latest. Add a word to find earlier ones."] * (len(found) > _MOST_FOUND)
    await responder.send_private(Message([embeds.embed(f"Recalled: {text}", "\n\n".join(shown))]))


def _found(entry: Entry, word: str) -> str:
    body = entry.body
    text = markup.to_plain(body) if isinstance(body, Prose) else " · ".join(body.text.splitlines())
    folded = searchable(text)
    start = max(folded.find(word) * len(text) // max(len(folded), 1) - _AROUND, 0)
    start = text.find(" ", start, start + 20) + 1 or start if start else 0
    snippet = embeds.escape("…" * bool(start) + clipped(text[start:], 2 * _AROUND + 30))
    if entry.message_id is None:
        return snippet
    return f"{snippet} [Jump]({link_to(entry.guild_id, entry.channel_id, entry.message_id)})"
