"""What an author has set for their book. It is a quiet card, so a backup carries it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.journal.book.guess_language import guessed
from bot.journal.book.languages import Language, every
from bot.journal.entries import Card
from bot.rules.engine.reports.facts import BookFacts, EditionChoices
from bot.rules.state.pictures import Picture
from bot.rules.state.values import Line

KEY = "book"
BLURB_LIMIT = 1000


@dataclass(frozen=True)
class BookDetails:
    # Only earlier releases set this. Nobody else could see it, so it waits for the player to
    # make it the story's title.
    title: str = ""
    byline: str = ""
    blurb: tuple[Line, ...] = ()  # its paragraphs
    cover: Picture | None = None
    design: str = ""  # of the cover, if the author has picked one
    language: str = ""  # if the author has picked one
    locale: str = ""  # of its author's Discord, from which the language starts
    # Names from before they were revisions, by scene number. A blank one takes a scene's away.
    chapters: dict[str, str] = field(default_factory=dict)
    marks_authors: bool = False
    edition: EditionChoices = field(default_factory=EditionChoices)

    @classmethod
    def of(cls, card: Card | None) -> "BookDetails":
        if card is None or not isinstance(facts := card.facts, BookFacts):
            return cls()
        return cls(
            card.title,
            facts.byline,
            card.lines,
            card.picture,
            design=facts.design,
            language=facts.language,
            locale=facts.locale,
            chapters=facts.chapters,
            marks_authors=facts.marks_authors,
            edition=facts.edition,
        )

    def language_of(self, passages: Iterable[str], locale: str = "") -> Language:
        """Return the book's language. `locale` is for a book that has kept none."""
        return every().get(self.language) or guessed(self.locale or locale, passages)

    @property
    def card(self) -> Card:
        facts = BookFacts(
            byline=self.byline,
            design=self.design,
            language=self.language,
            locale=self.locale,
            marks_authors=self.marks_authors,
            chapters=self.chapters,
            edition=self.edition,
        )
        card = Card(kind="book", title=self.title, lines=self.blurb, quiet=True)
        return card.but(picture=self.cover, facts=facts)
