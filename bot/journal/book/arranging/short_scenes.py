"""Running short scenes on, so that none wastes a page under a bare number."""

from dataclasses import replace

from bot.journal.book.model import Chapter, Signpost
from bot.journal.entries import Prose
from bot.journal.word_count import count_words

ORNAMENT = Signpost(text="* * *")
_A_CHAPTER = 300  # words, or about a page


def run_on(chapters: list[Chapter]) -> list[Chapter]:
    """Join each untitled scene to the chapter before, if either is too short to stand alone.

    A chapter that the player named or began by hand always stands.
    """
    joined: list[Chapter] = []
    so_far = 0
    for chapter in chapters:
        words = _words_in(chapter)
        last = joined[-1] if joined else None
        is_short = words < _A_CHAPTER or (last and _is_untitled(last) and so_far < _A_CHAPTER)
        if last and not last.above and _is_untitled(chapter) and is_short and not chapter.opening:
            last.passages += [ORNAMENT, *chapter.passages]
            so_far += words
        else:
            joined.append(replace(chapter, passages=list(chapter.passages)))
            so_far = words
    return joined


def share_pages(chapters: list[Chapter]) -> None:
    """Let a game's days follow one another down the page, unless they average a page each."""
    days = [each for each in chapters if each.numbers_itself]
    if sum(map(_words_in, days)) < _A_CHAPTER * len(days):
        for day in days[1:]:
            day.shares_a_page = True


def _words_in(chapter: Chapter) -> int:
    return sum(count_words(p.text) for p in chapter.passages if isinstance(p, Prose))


def _is_untitled(chapter: Chapter) -> bool:
    return bool(chapter.scene) and not (chapter.title or chapter.above)
