"""The names of a book's chapters, whether scenes, headings or splits began them."""

from collections.abc import Mapping
from itertools import count
from typing import NamedTuple

from bot.journal.entries import Card
from bot.journal.revising.model import Revision
from bot.journal.revising.wording import name_of
from bot.play.locators import Caller
from bot.play.revising import changes
from bot.play.revising.book import Book
from bot.rules.engine.reports.facts import SceneFacts
from bot.store.database import Db
from bot.store.records import Record


class Named(NamedTuple):
    key: str
    name: str


def by_label(db: Db, record: Record) -> dict[str, Named]:
    """List every chapter in order. A scene goes by its own number, and the rest are counted."""
    found, numbers = {}, count(1)
    for item in Book(db, record).walk(headings=True):
        if isinstance(card := item.body, Card) and item.revised.is_a_heading:
            scene = card.facts if isinstance(card.facts, SceneFacts) else None
            label = f"Scene {scene.number}" if scene else f"Chapter {next(numbers)}"
            found[label] = Named(item.key, name_of(card))
    return found


def rename(db: Db, record: Record, caller: Caller, names: Mapping[str, str]) -> None:
    """Name some chapters, by their keys, as one change."""
    made = (Revision(kind="name", key=key, text=name) for key, name in names.items())
    changes.save(db, record, caller, made)
