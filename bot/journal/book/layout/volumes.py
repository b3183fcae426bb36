"""Dividing a book that is too long or too large for one file."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain

from bot.journal.book.languages import Language
from bot.journal.book.model import Aside, Chapter, Manuscript, Noted, Signpost
from bot.journal.entries import Prose

Weigh = Callable[[Prose | Aside], int]
_MOST_LINES = 400  # in one passage, so that even a single long paste can be divided


def text_of(passage: Prose | Aside) -> str:
    if isinstance(passage, Prose):
        return passage.text
    own = (passage.title + passage.gist, *map(str, passage.lines))
    return "\n".join((*own, *map(text_of, passage.parts)))


def weight_of(book: Manuscript, weigh: Weigh) -> int:
    return sum(weigh(passage) for chapter in book.chapters for passage in chapter.passages)


def divided(book: Manuscript, most: int, weigh: Weigh) -> list[Manuscript]:
    """Split a book into volumes, between chapters if possible. The last has the back matter."""
    groups: list[list[Chapter]] = [[]]
    used = 0
    parts = (_split_chapter(whole, most, weigh, book.language) for whole in book.story)
    for chapter in chain.from_iterable(parts):
        weight = sum(map(weigh, chapter.passages))
        if used and used + weight > most:
            is_a_title = groups[-1][-1].starts_a_book
            groups.append([groups[-1].pop()] if is_a_title else [])
            used = 0
        groups[-1].append(chapter)
        used += weight
    if len(groups) == 1:
        return [book]
    bare = replace(
        book,
        cast=[],
        sheet=None,
        party=[],
        notes={},
        tracks=(),
        lists=[],
        afterword=[],
        ended=False,
    )
    return [
        replace(
            book if number == len(groups) else bare,
            chapters=chapters,
            subtitle=f"{book.subtitle} · "
            + book.language.word("Volume {n} of {total}", n=number, total=len(groups)),
        )
        for number, chapters in enumerate(groups, 1)
    ]


def _split_chapter(
    chapter: Chapter, most: int, weigh: Weigh, language: Language
) -> Iterator[Chapter]:
    part, used = replace(chapter, passages=[]), 0
    for together in _runs_of(chapter, most, weigh):
        weight = sum(map(weigh, together))
        if used and used + weight > most:
            yield part
            title = chapter.title and language.word("{title}, continued", title=chapter.title)
            part, used = replace(chapter, title=title, opening=(), passages=[]), 0
        part.passages += together
        used += weight
    yield part


def _runs_of(chapter: Chapter, most: int, weigh: Weigh) -> list[list[Prose | Aside]]:
    """Return the smallest runs of a chapter between which a volume may end."""
    runs: list[list[Prose | Aside]] = []
    for whole in chapter.passages:
        for piece in _marked_again(whole, list(_split_passage(whole, most, weigh))):
            if runs and _must_follow(runs[-1], piece):
                runs[-1].append(piece)
            else:
                runs.append([piece])
    return runs


def _must_follow(so_far: list[Prose | Aside], passage: Prose | Aside) -> bool:
    """Say whether two may not be parted: a note and its mark, or a date and its day."""
    if isinstance(passage, Aside):
        return bool(passage.number)
    *earlier, last = so_far[-2:]
    if isinstance(last, Aside) and last.number:  # unless a passage has its mark, the next will
        return not any(isinstance(each, Noted) for each in earlier)
    return isinstance(last, Signpost)


def _marked_again(whole: Prose | Aside, pieces: list[Prose | Aside]) -> list[Prose | Aside]:
    """Move the number of a divided passage's last note to its last piece, beside that note."""
    if not isinstance(whole, Noted) or len(pieces) == 1:
        return pieces
    first, *between, last = pieces
    assert isinstance(first, Noted)
    assert isinstance(last, Prose)
    noted = Noted.model_construct(**dict(last), followed_by=whole.followed_by)
    return [first.but(followed_by=0), *between, noted]


def _split_passage(passage: Prose | Aside, most: int, weigh: Weigh) -> Iterator[Prose | Aside]:
    if isinstance(passage, Aside) or weigh(passage) <= most:
        yield passage
        return
    lines = passage.text.split("\n")
    first = passage.but(pictures=())
    for start in range(0, len(lines), _MOST_LINES):
        text = "\n".join(lines[start : start + _MOST_LINES])
        yield Prose(text=text, names=passage.names) if start else first.but(text=text)
    yield from (Prose(text="", pictures=(picture,)) for picture in passage.pictures)
