"""/write, /recall and the two message commands."""

import discord

from bot.journal import markup
from bot.journal.entries import PROSE_LIMIT, Prose
from bot.play import finding, prose
from bot.play.finding import Locator, Seat
from bot.rules import callbacks
from bot.rules.names import searchable
from bot.rules.offers import bound
from bot.rules.questions import Field, Form, Question, buttons, rows
from bot.rules.values import SENTENCE_LIMIT, RuleError, clipped
from bot.store import entries
from bot.store.database import Db
from bot.store.entries import Entry
from bot.ui import embeds, listening
from bot.ui.controls import Address, Message
from bot.ui.desk import Desk
from bot.ui.panels.panel import Panel
from bot.ui.pinned import link_to
from bot.ui.visit import Visit

_SUBMIT = "submit"
_MOST_FOUND = 8
_AROUND = 70


def _form(text: str = "") -> Form:
    label = "Leave it blank to remove the passage" if text else "What happens?"
    return Form(
        "Write", (Field("text", label, text, limit=PROSE_LIMIT, required=not text, long=True),)
    )


def _prose(visit: Visit, text: str) -> Prose:
    return listening.prose_of(text, visit.interaction.guild, [visit.interaction.user])


async def write(
    desk: Desk, visit: Visit, text: str, locate: Locator = finding.campaign_here
) -> None:
    await desk.play(
        visit, lambda db, seat: prose.write(db, locate(db, seat), seat, _prose(visit, text))
    )


async def open_form(desk: Desk, visit: Visit) -> None:
    record = await desk.read(visit, finding.campaign_here)
    await visit.open_form(_form(), Address("write", record.id).id_for(_SUBMIT))


async def open_passage(desk: Desk, visit: Visit, game_id: str, key: str) -> None:
    old = await desk.read(
        visit, lambda db, seat: prose.written(db, finding.with_id(game_id)(db, seat), key)
    )
    await visit.open_form(_form(old.text), Address(f"write/{key}", game_id).id_for(_SUBMIT))


async def write_panel(panel: Panel) -> Question:
    """Never shown: it only receives the form."""
    desk, visit, locate = panel.desk, panel.visit, finding.with_id(panel.token)

    async def submit() -> None:
        text = panel.answers.get("text", "")
        if panel.args:
            await desk.play(
                visit,
                lambda db, seat: prose.rewrite(
                    db, locate(db, seat), panel.args[0], _prose(visit, text)
                ),
            )
        else:
            await write(desk, visit, text, locate)

    return Question(rows=rows(buttons(panel.option(_SUBMIT, "Write", submit))))


async def add_to_journal(desk: Desk, visit: Visit, message: discord.Message) -> None:
    def keep(db: Db, seat: Seat) -> str:
        record = finding.campaign_here(db, seat)
        prose.choose(db, record, listening.heard_of(message))
        return record.id

    desk.tidier.touch(await desk.write(visit, keep))
    await visit.tell("That is in your journal now.")


async def open_callback(desk: Desk, visit: Visit, message: discord.Message) -> None:
    record = await desk.read(visit, finding.here)
    said = message.content or "\n".join(embed.description or "" for embed in message.embeds)
    text = clipped(markup.to_plain(Prose(text=said[:PROSE_LIMIT])), SENTENCE_LIMIT)
    field = Field("text", "What might come back?", text, limit=SENTENCE_LIMIT, long=True)
    await visit.open_form(
        Form("Add a callback", (field,)), Address("remember", record.id).id_for(_SUBMIT)
    )


async def callback_panel(panel: Panel) -> Question:
    """Never shown: it only receives the form."""

    async def submit() -> None:
        add = bound(callbacks.add, panel.answers.get("text", ""))
        await panel.desk.act(panel.visit, add, finding.with_id(panel.token))

    return Question(rows=rows(buttons(panel.option(_SUBMIT, "Add", submit))))


async def recall(desk: Desk, visit: Visit, text: str, locate: Locator) -> None:
    words = searchable(text).strip('"').split()[:12]
    if not words:
        raise RuleError("Give a word or two to look for, like /recall text: icehouse.")
    found = await desk.read(
        visit, lambda db, seat: entries.search(db, locate(db, seat).id, words, _MOST_FOUND + 1)
    )
    if not found:
        raise RuleError(f"Nothing in this story holds “{text}”. Try fewer words, or part of one.")
    shown = [_found(entry, words[0]) for entry in found[:_MOST_FOUND]]
    shown += ["These are the latest. Add a word to find earlier ones."] * (len(found) > _MOST_FOUND)
    await visit.whisper(Message([embeds.embed(f"Recalled: {text}", "\n\n".join(shown))]))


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
