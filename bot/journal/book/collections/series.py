"""Binding the books of a series as one."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from bot.journal.book.model import Aside, Chapter, Manuscript
from bot.journal.entries import Prose
from bot.rules.story.tools import notes


def bound_together(
    books: Sequence[Manuscript], hero_ids: Sequence[Mapping[int, str]]
) -> Manuscript:
    """Bind a series as one book, with the first title and the latest of each back entry.

    `hero_ids` has each book's heroes by their seats, so that one who was renamed is still known.
    """
    chapters = [Chapter("")]
    for number, book in enumerate(books, 1):
        title = book.title.removesuffix(f", book {number}")
        above = book.language.word("Book {n}", n=number)
        chapters.append(Chapter(title, above=above, starts_a_book=True))
        chapters += [_without_recap(each) for each in book.story if not each.is_a_recap]
        if book is not books[-1] and (afterword := book.afterword_chapter):
            chapters.append(afterword)

    def latest(groups: Iterable[list[Aside]]) -> list[Aside]:
        return list({entry.title: entry for group in groups for entry in group}.values())

    noted = {h: latest(book.notes.get(h, []) for book in books) for h in notes.HEADINGS.values()}
    first, last, heroes = books[0], books[-1], _heroes_of(books, hero_ids)
    return replace(
        first,
        chapters=chapters,
        cast=latest(book.cast for book in books),
        notes=noted,
        sheet=heroes[0] if len(heroes) == 1 else None,
        party=heroes if len(heroes) > 1 else [],
        tracks=last.tracks,
        lists=latest(book.lists for book in books),
        sources=tuple(dict.fromkeys(each for book in books for each in book.sources)),
        ended=last.ended,
        afterword=last.afterword,
        pictures={name: data for book in books for name, data in book.pictures.items()},
    )


def _without_recap(chapter: Chapter) -> Chapter:
    def is_one(passage: Prose | Aside) -> bool:
        return isinstance(passage, Aside) and bool(passage.card and passage.card.kind == "recap")

    return replace(chapter, passages=[each for each in chapter.passages if not is_one(each)])


def _heroes_of(books: Sequence[Manuscript], hero_ids: Sequence[Mapping[int, str]]) -> list[Aside]:
    """List every hero of a series, as the last book that they were in left them."""
    found: list[Aside] = []
    known: set[str] = set()
    for number, (book, ids) in reversed(list(enumerate(zip(books, hero_ids, strict=True), 1))):
        in_later_books = set(known)
        for each in [book.sheet] if book.sheet else book.party:
            assert each.hero is not None
            # A copy from a backup has new ids, so there only the name is the same.
            marks = {each.hero.name, ids.get(each.hero.seat, each.hero.name)}
            known |= marks
            if not marks & in_later_books:
                gist = book.language.word("Last in book {n}", n=number)
                found.append(replace(each, gist=gist) if number < len(books) else each)
    return found
