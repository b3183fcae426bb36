"""The helper's part in an anthology: copying each story, and making the files from the copies."""

from dataclasses import replace
from pathlib import Path

from bot.content.files.names import file_stem
from bot.content.rulebook.loader import rulebook_with
from bot.journal.book.collections import anthology, story_copies
from bot.play.books import export
from bot.play.books.export import Edition, Order
from bot.play.players import authors
from bot.play.worker import batches
from bot.store import schema
from bot.store.queries.journal import pictures
from bot.store.queries.showcase import anthologies


def copy_of(order: Order) -> Path:
    """Save a story as it stands, and return its file."""
    assert order.folder is not None
    with export.reading(order) as (db, record):
        book, _ = export.arranged(db, record, order)
        story = anthology.story_of(book, authors.names(db, record))
    return batches.put(order.folder, story_copies.dumped(story).encode())


def edition_of(
    order: Order, anthology_id: str, title: str, limit: int
) -> tuple[list[str], Edition | None]:
    """Bind the copies, and return their campaigns with the book, unless none is left."""
    rulebook_with(order.systems)  # a game must be loaded before its cards can be read
    with schema.snapshot(order.database) as db:
        copies = anthologies.copies(db, anthology_id)
        if not copies:
            return [], None
        stories = anthology.told_apart([story_copies.loaded(each) for each in copies.values()])
        book = anthology.bound(title, stories, {})
        shown = {each.file for each in book.pictures_named()}
        kept = {
            each.name: each.data
            for game_id in copies
            for name in pictures.names_in(db, game_id) & shown
            for each in pictures.named(db, game_id, name)
        }
    edition = export.as_an_edition(order, replace(book, pictures=kept), file_stem(title), limit)
    contents = tuple((each.opening.title, each.opening.above) for each in stories)
    return list(copies), replace(edition, ended=True, contents=contents)
