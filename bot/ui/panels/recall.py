"""/recall."""

from bot.journal import markup
from bot.journal.entries import Prose
from bot.play import browsing
from bot.play.finding import Locator
from bot.rules.state.names import searchable
from bot.rules.state.values import RuleError, clipped
from bot.store.records import Entry
from bot.ui import embeds
from bot.ui.components.messages import Message
from bot.ui.controller import Controller
from bot.ui.pinned import link_to
from bot.ui.responder import Responder

_MOST_FOUND = 8
_AROUND = 70


async def recall(controller: Controller, responder: Responder, text: str, locate: Locator) -> None:
    words = searchable(text).strip('"').split()[:12]
    if not words:
        raise RuleError("Give a word or two to look for, like /recall text: icehouse.")
    record = await controller.read(responder, locate)
    found = await browsing.search(controller.database, record.id, words, _MOST_FOUND + 1)
    if not found:
        raise RuleError(f"Nothing in this story holds “{text}”. Try fewer words, or part of one.")
    shown = [_found(entry, words[0]) for entry in found[:_MOST_FOUND]]
    if len(found) > _MOST_FOUND:
        shown.append("These are the latest. Add a word to find earlier ones.")
    await responder.send_private(Message([embeds.embed(f"Recalled: {text}", "\n\n".join(shown))]))


def _found(entry: Entry, word: str) -> str:
    body = entry.body
    text = markup.to_plain(body) if isinstance(body, Prose) else " · ".join(body.text.splitlines())
    folded = searchable(text)
    start = max(folded.find(word) * len(text) // max(len(folded), 1) - _AROUND, 0)
    if start and (space := text.find(" ", start, start + 20)) >= 0:
        start = space + 1
    around = clipped(text[start:], 2 * _AROUND + 30)
    snippet = embeds.escape(f"…{around}" if start else around)
    if entry.message_id is None:
        return snippet
    return f"{snippet} [Jump]({link_to(entry.guild_id, entry.channel_id, entry.message_id)})"
