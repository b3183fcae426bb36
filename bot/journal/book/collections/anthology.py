"""Binding different authors' stories as one book, where each stands as a book of a series does."""

import textwrap
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.journal.book import languages
from bot.journal.book.arranging import endnotes
from bot.journal.book.languages import Language
from bot.journal.book.model import Aside, Chapter, Manuscript, Signpost, is_the_players
from bot.journal.entries import Prose
from bot.journal.markup.plain import opening_words, without_emphasis
from bot.rules.state import roles, spoilers
from bot.rules.state.values import Line, clipped, lines, listed

_MOST_NAMES_ON_A_COVER = 4
_LONGEST_TITLE_FROM_FIRST_WORDS = 45


@dataclass(frozen=True)
class Story:
    """One story of an anthology."""

    opening: Chapter  # its title, byline, blurb and cover
    chapters: list[Chapter]
    back_matter: list[Chapter]
    language: str
    has_endnotes: bool  # its play is still to be gathered into them
    authors: tuple[str, ...]
    sources: tuple[str, ...] = ()


def story_of(book: Manuscript, authors: Sequence[str]) -> Story:
    """Make a story of a book whose endnotes are not yet gathered."""
    about = lines(book.subtitle, *(Line(text=each, role=roles.PARAGRAPH) for each in book.blurb))
    opening = Chapter(book.title, about, above=book.byline, starts_a_book=True)
    if book.cover:
        opening.passages.append(Signpost(text="", pictures=(book.cover,)))
    afterword = [book.afterword_chapter] if book.afterword_chapter else []
    appendices = (Chapter(heading, entries=each) for heading, each in book.appendices.items())
    return Story(
        opening,
        book.story,
        [*afterword, *appendices],
        book.language.tag,
        book.edition == "notes",
        tuple(authors) or (book.byline,),
        book.sources,
    )


def told_apart(stories: Sequence[Story]) -> list[Story]:
    """Name by its first words each story whose title another has, as those of one game do."""
    uses = Counter(each.opening.title for each in stories)
    return [_by_first_words(each) if uses[each.opening.title] > 1 else each for each in stories]


def _by_first_words(story: Story) -> Story:
    passages = (each for chapter in story.chapters for each in chapter.passages)
    written = (p for p in passages if isinstance(p, Prose) and is_the_players(p) and p.text)
    opening = next(filter(None, map(opening_words, written)), "")
    sentence = spoilers.covered(opening).partition(". ")[0].removesuffix(".")
    title = textwrap.shorten(sentence, _LONGEST_TITLE_FROM_FIRST_WORDS, placeholder="…")
    if title in ("", "…"):  # it has no words, or its script has no spaces
        title = clipped(sentence, _LONGEST_TITLE_FROM_FIRST_WORDS) or story.opening.title
    return replace(story, opening=replace(story.opening, title=title))


def authors_of(stories: Sequence[Story]) -> list[str]:
    return list(dict.fromkeys(name for each in stories for name in each.authors))


def bound(title: str, stories: Sequence[Story], pictures: Mapping[str, bytes]) -> Manuscript:
    """Bind stories under a title, in the language that most of them have."""
    ((tag, _),) = Counter(each.language for each in stories).most_common(1)
    language = _language(tag)
    chapters, noted = [Chapter("")], 0
    introductions: set[tuple[Line, ...]] = set()
    for story in stories:
        told, introduction = story.chapters, _introduction_of(story)
        if introduction in introductions:
            told = [_without(introduction, each) for each in told]
        elif introduction:
            introductions.add(introduction)
        if story.has_endnotes:
            told = endnotes.gathered_in(told, first=noted + 1)
            noted += sum(isinstance(p, Aside) for each in told for p in each.passages)
        own = _language(story.language) if story.language != tag else None
        # With no role, a dedication or a foreword stays with its story.
        whole = (story.opening, *told, *story.back_matter)
        chapters += [replace(each, role="", language=own) for each in whole]
    names = authors_of(stories)
    return Manuscript(
        without_emphasis(title),
        language.word("An anthology"),
        chapters,
        cast=[],
        sheet=None,
        ended=False,
        credit=language.word("Played with Strive."),
        pictures=pictures,
        byline=listed(names, language.word("and")) if len(names) <= _MOST_NAMES_ON_A_COVER else "",
        language=language,
        sources=tuple(dict.fromkeys(source for each in stories for source in each.sources)),
        is_an_anthology=True,
    )


def _introduction_of(story: Story) -> tuple[Line, ...]:
    """Return the game's words that open a story, which all the stories of one game may share."""
    for chapter in story.chapters:
        untitled = (p.lines for p in chapter.passages if isinstance(p, Aside) and not p.title)
        if found := chapter.opening or next(filter(None, untitled), ()):
            return found
    return ()


def _without(text: tuple[Line, ...], chapter: Chapter) -> Chapter:
    kept = [p for p in chapter.passages if not (isinstance(p, Aside) and p.lines == text)]
    return replace(
        chapter, opening=() if chapter.opening == text else chapter.opening, passages=kept
    )


def _language(tag: str) -> Language:
    return languages.every().get(tag) or replace(languages.english(), tag=tag)
