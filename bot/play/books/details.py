"""A campaign's book: what its author has set."""

from collections.abc import Iterable
from dataclasses import replace

from bot.journal.book import languages
from bot.journal.book.details import KEY, BookDetails
from bot.journal.cards.compose import with_authors
from bot.journal.entries import Card
from bot.play.journal import lost_text
from bot.play.locators import Caller
from bot.rules.engine.reports.facts import Edition
from bot.rules.state import roles
from bot.rules.state.values import Line, lines
from bot.store.database import Db
from bot.store.queries import entries
from bot.store.queries.journal import pictures
from bot.store.records import Record


def details_of(db: Db, record: Record) -> BookDetails:
    return BookDetails.of(entries.card(db, record.id, KEY))


def title_of(db: Db, record: Record) -> str:
    """Return the book's title. That is the story's, unless an earlier release set it apart."""
    return details_of(db, record).title or record.title


def change(db: Db, caller: Caller, record: Record, **changes: object) -> None:
    """Save some of the details. They are no part of play, so /undo leaves them alone."""
    old = details_of(db, record)
    details = replace(old, **changes)  # type: ignore[arg-type]
    was, now = (Card(kind="jotting", title="Blurb", lines=each.blurb) for each in (old, details))
    lost_text.follow_note(db, record, KEY, was, now, caller.moment, undone=False)
    entries.put(db, record.id, KEY, details.card, caller.moment)
    pictures.drop_unused(db, record.id)


def edition_of(db: Db, record: Record) -> Edition:
    """Return the edition that the book would come in now."""
    rolls = details_of(db, record).edition.rolls
    is_written = entries.newest(db, record.id, "prose") is not None
    return "brief" if rolls == "notes" and not is_written else rolls


def choose_edition(db: Db, caller: Caller, record: Record, **changes: object) -> None:
    old = details_of(db, record).edition
    if (new := old.but(**changes)) != old:
        change(db, caller, record, edition=new)


def keep_locale(db: Db, caller: Caller, record: Record) -> None:
    """Start a new book from its author's locale. English is the default, so it is not kept."""
    if languages.for_locale(caller.locale) != languages.english():
        change(db, caller, record, locale=caller.locale)


def blurb_of(old: BookDetails, paragraphs: Iterable[str], author: int) -> tuple[Line, ...]:
    """Make a typed blurb's lines. A paragraph that is unchanged stays its first author's."""
    typed = lines(*(Line(text=each, role=roles.PARAGRAPH, author=author) for each in paragraphs))
    return with_authors(typed, old.card, author)
