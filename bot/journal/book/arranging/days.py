"""The days on which a book was written, as date lines or as its chapters."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, tzinfo

from bot.journal.book.arranging.short_scenes import ORNAMENT
from bot.journal.book.model import Aside, Chapter, DateLine, Manuscript, Signpost
from bot.journal.entries import Prose
from bot.rules.engine.reports.facts import Days

NIGHT_ENDS = timedelta(hours=4)
_A_PAUSE = 3600  # seconds; after a longer one, writing is a new sitting
_A_DAY, _NOON = 86_400, 43_200


class _Calendar:
    """Follows passages in the book's order, and says which of them begin a day."""

    def __init__(self, zone: tzinfo) -> None:
        self._zone, self._last = zone, 0
        self._today: date | None = None

    def day_begun_by(self, passage: Prose | Aside) -> date | None:
        if not (isinstance(passage, Prose) and passage.written):
            return None
        is_one_sitting = 0 <= passage.written - self._last <= _A_PAUSE
        day, self._last = self._day_of(passage.written), passage.written
        if is_one_sitting or day == self._today:
            return None
        self._today = day
        return day

    def _day_of(self, written: int) -> date:
        return day_at(written, UTC if is_only_a_date(written) else self._zone)


def is_only_a_date(written: int) -> bool:
    """Say whether a file gave only a date, which is kept as noon and which no zone may move."""
    return written % _A_DAY == _NOON


def day_at(second: int, zone: tzinfo) -> date:
    return (datetime.fromtimestamp(second, zone) - NIGHT_ENDS).date()


def shown(book: Manuscript, days: Days, zone: tzinfo) -> Manuscript:
    """Show the day of each passage. The small hours belong to the evening before."""
    is_dated = any(isinstance(p, Prose) and p.written for c in book.chapters for p in c.passages)
    if not (days and is_dated):
        return book
    divide = _a_chapter_a_day if days == "chapters" else _with_date_lines
    return replace(book, chapters=list(divide(book, _Calendar(zone))))


def _with_date_lines(book: Manuscript, calendar: _Calendar) -> Iterator[Chapter]:
    for chapter in book.chapters:
        passages: list[Prose | Aside] = []
        for passage in chapter.passages:
            day = None if chapter.role else calendar.day_begun_by(passage)
            if day and (words := book.language.day(day)) != chapter.title:
                if passages and passages[-1] is ORNAMENT:  # the date parts them well enough
                    passages.pop()
                passages.append(DateLine(text=f"**{words}**"))
            passages.append(passage)
        yield replace(chapter, passages=passages)


def _a_chapter_a_day(book: Manuscript, calendar: _Calendar) -> Iterator[Chapter]:
    """Divide by days. A scene's name stays, as a heading within its day."""
    yield Chapter("")
    yield from (each for each in book.story if each.role or each.is_a_recap)
    days: list[Chapter] = []
    waiting: list[Prose | Aside] = []  # play and headings go with the writing that they lead to
    for passage in _in_one_run(book):
        if day := calendar.day_begun_by(passage):
            days.append(Chapter(book.language.day(day), day=day))
            said = (ORNAMENT.text, _heading(days[-1].title).text)
            waiting = [p for p in waiting if not (isinstance(p, Signpost) and p.text in said)]
        waiting.append(passage)
        if days and isinstance(passage, Prose) and not isinstance(passage, Signpost):
            days[-1].passages += waiting
            waiting = []
    days[-1].passages += [each for each in waiting if each is not ORNAMENT]
    yield from days


def _in_one_run(book: Manuscript) -> Iterator[Prose | Aside]:
    for chapter in (each for each in book.story if not (each.role or each.is_a_recap)):
        yield ORNAMENT if chapter.is_only_a_number or not chapter.title else _heading(chapter.title)
        if chapter.opening:
            yield Aside("", lines=chapter.opening)
        yield from chapter.passages


def _heading(title: str) -> Signpost:
    return Signpost(text="### " + re.sub(r"[*_~`\\\[<]", r"\\\g<0>", title))
