"""The parts of a book, as every format is given them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from bot.journal.book.languages import Language, english
from bot.journal.entries import Card, Prose, Role
from bot.rules.engine.reports.facts import Edition as Rolls
from bot.rules.state.game import Game
from bot.rules.state.heroes import BaseHero
from bot.rules.state.pictures import Picture
from bot.rules.state.values import Line

PLAYED_WITH = "Played with Strive."


@dataclass(frozen=True)
class Aside:
    """Something that the game said, or an entry at the back of the book."""

    title: str
    gist: str = ""
    lines: tuple[Line, ...] = ()
    mood: str = "plain"
    picture: Picture | None = None
    card: Card | None = None  # the one that it tells of
    hero: BaseHero | None = None  # the one that it describes
    # An endnote stands among the passages where it belongs, but the text shows only its number.
    number: int = 0
    parts: tuple["Aside", ...] = ()  # what an endnote says


class Signpost(Prose):
    """An ornament or a heading that the book adds. Every format sets it as if it were typed."""


class DateLine(Signpost):
    """The real date of the writing that follows."""


class Noted(Prose):
    """A passage with the numbers of the endnotes on either side of it."""

    led_by: tuple[int, ...] = ()
    followed_by: int = 0

    @property
    def numbers(self) -> tuple[int, ...]:
        return (*self.led_by, *filter(None, [self.followed_by]))


def is_the_players(passage: Prose | Aside) -> bool:
    return isinstance(passage, Prose) and not isinstance(passage, Signpost)


@dataclass
class Chapter:
    title: str  # its name, or else its number
    opening: tuple[Line, ...] = ()
    passages: list[Prose | Aside] = field(default_factory=list)
    above: str = ""  # "Chapter 4", if it has a name too
    scene: int = 0
    starts_a_book: bool = False  # in a series, it is only the title of the next book
    day: date | None = None
    is_a_recap: bool = False
    role: Role = ""  # if it is front matter
    without_its_number: str | None = None  # its heading, where that begins with the scene's number
    numbers_itself: bool = False  # its title is "Day 4"
    shares_a_page: bool = False  # with the chapter before it
    is_only_a_number: bool = False  # its title is "Chapter 4"
    # In an anthology, a story's back matter follows it, and it keeps its own language.
    entries: list[Aside] = field(default_factory=list)
    language: Language | None = None

    @property
    def heading(self) -> str:
        return f"{self.above}: {self.title}" if self.above else self.title

    @property
    def is_the_epilogue(self) -> bool:
        return bool(self.scene) and self.without_its_number is None

    @property
    def is_written(self) -> bool:
        return any(map(is_the_players, self.passages))


@dataclass(frozen=True)
class Manuscript:
    title: str
    subtitle: str
    chapters: list[Chapter]  # the first has no title: it is whatever came before scene 1
    cast: list[Aside]
    sheet: Aside | None
    ended: bool
    credit: str = PLAYED_WITH
    afterword: list[Prose] = field(default_factory=list)  # what was written after the ending
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    notes: dict[str, list[Aside]] = field(default_factory=dict)  # by their kind's heading
    tracks: tuple[Line, ...] = ()
    byline: str = ""
    blurb: tuple[str, ...] = ()
    cover: Picture | None = None
    design: str = ""  # of the cover, if the author has picked one
    mood: str = ""  # of its game, which suggests a design
    language: Language = field(default_factory=english)  # `language.word` translates our words
    game: Game | None = None
    game_name: str = ""
    party: list[Aside] = field(default_factory=list)  # in place of `sheet`, for several heroes
    sources: tuple[str, ...] = ()  # the published sets whose words it holds
    lists: list[Aside] = field(default_factory=list)
    edition: Rolls = "brief"
    is_an_anthology: bool = False  # its contents list its stories, and not their chapters

    def as_in(self, chapter: Chapter) -> "Manuscript":
        """Return the book in the language of one of its chapters."""
        return replace(self, language=chapter.language) if chapter.language else self

    def heading_of(self, chapter: Chapter) -> str:
        """Return how a chapter is listed. A story of an anthology has its byline `above` it."""
        if self.is_an_anthology and chapter.starts_a_book:
            return f"{chapter.title} · {chapter.above}"
        return chapter.heading

    def is_in_the_contents(self, chapter: Chapter) -> bool:
        return chapter.starts_a_book or not self.is_an_anthology

    @property
    def is_written(self) -> bool:
        """Say whether its story, and not only its front matter, has any of the player's words."""
        return any(each.is_written and not each.role for each in self.chapters)

    @property
    def has_contents(self) -> bool:
        """Say whether a list of its chapters would tell a reader more than their numbers."""
        if self.is_an_anthology:
            return any(each.starts_a_book for each in self.chapters)
        return len(self.story) > 1 and any(
            each.title
            and not (each.is_only_a_number or each.role or each.is_a_recap or each.is_the_epilogue)
            for each in self.story
        )

    @property
    def endnotes(self) -> list[tuple[str, list[Aside]]]:
        """Return each chapter's heading with its endnotes, if it has any."""
        found, book = [], ""
        for chapter in self.story:
            if chapter.starts_a_book:
                book = self.heading_of(chapter) if self.is_an_anthology else chapter.above
            if notes := [p for p in chapter.passages if isinstance(p, Aside) and p.number]:
                found.append((" · ".join(filter(None, (book, chapter.heading))), notes))
        return found

    @property
    def whole_credit(self) -> str:
        sources = "; ".join(self.sources)
        drawn_on = self.language.word("It draws on {sources}.", sources=sources) if sources else ""
        return f"{self.credit} {drawn_on}".strip()

    @property
    def story(self) -> list[Chapter]:
        return [each for each in self.chapters if each.title or each.passages]

    @property
    def afterword_chapter(self) -> Chapter | None:
        title = self.language.word("Afterword")
        return Chapter(title, passages=list(self.afterword)) if self.afterword else None

    @property
    def appendices(self) -> dict[str, list[Aside]]:
        """Return the back matter by heading. An entry with no title is its whole section."""
        found = {"The cast": self.cast, **self.notes, "Lists": self.lists}
        if self.tracks:
            found["Tracks"] = [Aside("", lines=self.tracks)]
        found["The heroes"] = self.party
        found = {self.language.word(heading): entries for heading, entries in found.items()}
        if self.sheet:
            hero = Aside("", lines=self.sheet.lines, picture=self.sheet.picture)
            name = self.sheet.title
            found[self.language.word("The hero") if name in found else name] = [hero]
        return {heading: entries for heading, entries in found.items() if entries}

    def pictures_named(self) -> Iterator[Picture]:
        passages = (*(p for chapter in self.chapters for p in chapter.passages), *self.afterword)
        groups = (*self.appendices.values(), *(chapter.entries for chapter in self.chapters))
        asides = (entry for entries in groups for entry in entries)
        yield from filter(None, (self.cover, *(aside.picture for aside in asides)))
        yield from (each for p in passages if isinstance(p, Prose) for each in p.pictures)
