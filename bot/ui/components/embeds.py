"""Turning cards into embeds. All text but its spoilers is escaped here, and in no other layer."""

import re
from collections.abc import Sequence
from itertools import groupby

import discord

from bot.journal.cards.compose import paginate
from bot.journal.entries import Card, Prose
from bot.journal.markup.spoilers import excerpt
from bot.rules.state import roles, spoilers
from bot.rules.state.values import Line, clipped, with_spoilers_closed
from bot.ui.components import limits

_MAY_NEED_ESCAPING = re.compile(r"[\\*_~|`\]<\n]|^(?:[\s>#]|-#?\s|\d+\.)")
_MARKUP = re.compile(r"[\\*_~|`]|\](?=\()|<(?=[@#:/]|a:|t:|id:|https?:)")
_LINE_START = re.compile(r"^([^\S\n]*)(?:(>|#+\s|-#?\s)|(\d+)(\.\s))", re.MULTILINE)
_COLOURS = {
    "win": 0x3BA55D, "mixed": 0xF0B232, "miss": 0xDA373C, "twist": 0x9B59B6,
    "title": 0x5865F2, "scene": 0x5865F2, "ending": 0x5865F2, "hero": 0x1ABC9C,
    "enemy": 0x992D22, "move": 0x9B59B6,
}  # fmt: skip
_QUIET = 0x80848E
PAGE_SIZE = 3000
_LONGEST_BEAT = 160  # a longer line is a paragraph
_SECOND_EMBED = 1450  # a message's embeds share 6,000 characters


def escape(text: str) -> str:
    """Escape plain text, so that Discord shows it as it is, with its spoilers covered."""
    if not _MAY_NEED_ESCAPING.search(text):
        return text
    inline = "".join(
        [
            spoilers.marked(_escape_inline(part)) if hidden else _escape_inline(part)
            for part, hidden in spoilers.pieces(text)
        ]
    )
    return _LINE_START.sub(lambda m: f"{m[1]}{m[3] or ''}\\{m[2] or m[4]}", inline)


def _escape_inline(text: str) -> str:
    return _MARKUP.sub(lambda mark: f"\\{mark[0]}", text)


def unescape(escaped: str) -> str:
    """Return the text that `escape` was given."""
    return re.sub(r"\\(.)", r"\1", escaped)


def plain(text: str, limit: int) -> str:
    """Fit text to a place that has no markup, such as a button or a thread's name."""
    return clipped(spoilers.covered(text), limit)


def markup(line: Line) -> str:
    text = escape(line.text)
    if line.role == roles.HEADING:
        return f"**{text}**"
    return f"**{escape(line.heading)}:** {text}" if line.heading else text


def within(marked_up: str, limit: int) -> str:
    if len(marked_up) <= limit:
        return marked_up
    return excerpt(marked_up, 0, limit - 1 - len(spoilers.MARK)).rstrip("\\") + "…"


def pages_of(text: Sequence[Line], size: int = PAGE_SIZE) -> list[str]:
    if len(whole := "\n".join(map(markup, with_spoilers_closed(text)))) <= size:
        return [whole]
    pages = paginate(text, size, lambda line: len(markup(line)))
    return ["\n".join(map(markup, page)) for page in pages]


def embed(title: str, description: str, colour: int = _QUIET) -> discord.Embed:
    return discord.Embed(
        title=within(escape(spoilers.covered(title)), limits.EMBED_TITLE) or None,
        description=description or None,
        colour=colour,
    )


def entry_embeds(body: Card | Prose, whose: str = "") -> list[discord.Embed]:
    shown = _embeds_of(body)
    if whose:  # Discord shows an embed's author as plain text
        shown[0].set_author(name=spoilers.covered(whose))
    return shown


def _embeds_of(body: Card | Prose) -> list[discord.Embed]:
    if isinstance(body, Prose):  # shown as the player's own message would be
        return [discord.Embed(description=within(body.text, limits.EMBED_DESCRIPTION))]
    colour = _COLOURS.get(body.mood) or _COLOURS.get(body.kind, _QUIET)
    closed = with_spoilers_closed(body.lines)
    shown = tuple(line for line in closed if line.role != roles.ON_REQUEST)
    if shown != body.lines:
        body = body.model_copy(update={"lines": shown})
    whole = _laid_out(body)
    if len(whole) <= limits.EMBED_DESCRIPTION:
        return [embed(body.title, whole, colour)]
    first, *rest = pages_of(body.told + body.aids, limits.EMBED_DESCRIPTION)
    more = [embed("", within("\n".join(rest), _SECOND_EMBED), colour)] if rest else []
    return [embed(body.title, first, colour), *more]


def _is_a_beat(line: Line) -> bool:
    return bool(line.label) or len(line.text) <= _LONGEST_BEAT


def _laid_out(card: Card) -> str:
    """Lay out a card's text: tight for a roll or a scene's beats, and spaced for paragraphs."""
    aids = "\n".join(f"*{escape(str(line))}*" for line in card.aids)
    if card.kind == "oracle":  # the answer's meaning goes with the answer, before what follows it
        rest = map(markup, card.notes + card.changes)
        return "\n".join(filter(None, (*map(markup, card.lines), aids, *rest)))
    if card.kind not in ("scene", "title"):
        return "\n".join(filter(None, (*map(markup, card.told), aids)))
    runs = (list(run) for _, run in groupby(card.lines, lambda line: bool(line.label)))
    blocks = [
        ("\n" if card.kind == "scene" and all(map(_is_a_beat, run)) else "\n\n").join(
            map(markup, run)
        )
        for run in runs
    ]
    return "\n\n".join(
        filter(None, (*blocks, "\n".join(map(markup, card.notes + card.changes)), aids))
    )
