"""Taking typed marks of emphasis off a book's titles and names, which have a type of their own."""

from dataclasses import replace

from bot.journal.book.model import Aside, Chapter, Manuscript
from bot.journal.markup.plain import without_emphasis


def unmarked(book: Manuscript) -> Manuscript:
    return replace(
        book,
        title=without_emphasis(book.title),
        subtitle=without_emphasis(book.subtitle),
        chapters=[_chapter(each) for each in book.chapters],
        cast=_entries(book.cast),
        notes={heading: _entries(entries) for heading, entries in book.notes.items()},
        lists=_entries(book.lists),
        party=_entries(book.party),
        sheet=book.sheet and _entry(book.sheet),
    )


def _chapter(chapter: Chapter) -> Chapter:
    passages = [_entry(each) if isinstance(each, Aside) else each for each in chapter.passages]
    return replace(chapter, title=without_emphasis(chapter.title), passages=passages)


def _entries(entries: list[Aside]) -> list[Aside]:
    return [_entry(each) for each in entries]


def _entry(entry: Aside) -> Aside:
    return replace(entry, title=without_emphasis(entry.title)) if "*" in entry.title else entry
