"""One chapter as the book's edition has it, a screenful at a time."""

from collections.abc import Iterator
from itertools import islice

from bot.journal.book.arranging import endnotes, summaries
from bot.journal.book.arranging.manuscript import told_as
from bot.journal.entries import Card, Prose
from bot.journal.markup.plain import opening_lines
from bot.journal.markup.spoilers import excerpt
from bot.play.books.details import edition_of
from bot.play.revising import pages
from bot.play.revising.book import Book, Item
from bot.rules.engine.questions import Question, buttons, go, rows
from bot.rules.engine.reports.facts import Edition, SceneFacts
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state import roles
from bot.rules.state.values import Line, clipped, lines
from bot.ui.panel import Panel
from bot.ui.revising import labels, places

_SCREENFUL = 2200  # characters
_MOST_ITEMS = 30


async def preview_panel(panel: Panel) -> Question:
    """Its place has any key of the chapter, or else a key and the character to go on from."""
    key, offset = panel.args[0], int(panel.args[1]) if panel.args[1:] else None

    def read(book: Book) -> tuple[str, list[Item], Edition]:
        page = pages.page_at(book, key)
        start = key if offset is not None else page.heading.key if page.heading else pages.START
        items = list(islice(book.walk(start), _MOST_ITEMS + 1))
        return labels.title_of(page), items, edition_of(book.db, book.record)

    title, items, rolls = await places.read(panel, read)
    text: list[Line] = []
    more, start = None, offset or 0
    for number, item in enumerate(items):
        room = _SCREENFUL - sum(len(line.text) for line in text)
        body = item.revised.in_the_book
        size = len(body.text) - start if isinstance(body, Prose) else 0
        if number and item.starts_a_chapter:
            if not (text or items[0].starts_a_chapter):  # nothing comes before this chapter
                return await preview_panel(places.turn_to(panel, f"proof/{item.key}"))
            more = go("Next chapter ▶", f"proof/{item.key}")
            break
        if number == _MOST_ITEMS or (text and size >= room):
            more = go("Read on ▶", f"proof/{item.key}/0")
            break
        if isinstance(body, Card):
            text += _told(panel.controller.rulebook, body, rolls)
        elif body:
            end = _end_of_screenful(body.text, start)
            text += _paragraphs(body, start, end)
            if end < len(body.text):
                more = go("Read on ▶", f"proof/{item.key}/{end}")
                break
        start = 0
    back = go("Back to the desk", f"desk/{items[0].key if items else pages.START}")
    shown = lines(*text) or lines("The book's text has nothing here.")
    return Question(title, shown, rows(buttons(more, back)))


def _end_of_screenful(text: str, start: int) -> int:
    end = start + _SCREENFUL
    if end >= len(text):
        return len(text)
    return text.rfind(" ", start + _SCREENFUL // 2, end) + 1 or end


def _paragraphs(said: Prose, start: int, end: int) -> Iterator[Line]:
    part = said.but(text=excerpt(said.text, start, end))
    label = said.role.capitalize() or said.speaker
    for each in filter(str.strip, opening_lines(part, len(part.text))):
        yield Line(text=clipped(each, 2 * _SCREENFUL), label=clipped(label, 100))
        label = ""
    if end == len(said.text):
        yield from lines(*said.extras)


def _told(rulebook: Rulebook, card: Card, rolls: Edition) -> Iterator[Line]:
    opens = card.kind in ("scene", "recap")
    if rolls == "notes":
        if card.kind == "reworded" or (opens and endnotes.is_reworded(card.lines)):
            yield from card.lines
        return
    if rolls == "none":
        return
    if card.kind == "recap" or (opens and rolls == "full"):
        yield from (line for line in card.lines if line.role != roles.WITHHELD)
        return
    if isinstance(card.facts, SceneFacts) and card.facts.number == 1:
        yield from summaries.opening_of(card)
    for aside in told_as(rulebook, card, rolls):
        said = aside.gist or " · ".join(map(str, aside.lines))
        words = ": ".join(filter(None, (aside.title, said)))
        yield Line(text=f"› {clipped(words, _SCREENFUL)}")
