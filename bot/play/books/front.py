"""A book's language and its cover, found without reading its whole journal."""

from dataclasses import replace
from itertools import islice

from bot.journal.book.arranging.manuscript import arrange
from bot.journal.book.details import KEY
from bot.journal.book.languages import Language
from bot.journal.book.model import Manuscript
from bot.journal.entries import Prose
from bot.journal.revising import back_matter
from bot.play.books.details import details_of
from bot.play.library import campaign_packs
from bot.play.players import authors
from bot.rules.engine.reports.facts import EditionChoices
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.values import listed
from bot.store.database import Db
from bot.store.queries import entries
from bot.store.queries.journal import pictures
from bot.store.records import Record

_MOST_SAMPLED = 400  # entries


def language_of(db: Db, record: Record, locale: str) -> Language:
    """Return a book's language. The asker's `locale` counts if the book is theirs and has none."""
    first = (each.body for each in islice(entries.in_order(db, record.id), _MOST_SAMPLED))
    written = (each.text for each in first if isinstance(each, Prose))
    return details_of(db, record).language_of(written, own_locale(record, locale))


def own_locale(record: Record, locale: str) -> str:
    return locale if record.player_id == record.owner_id else ""


def byline_of(names: list[str], book: Manuscript, exporter: str) -> str:
    return listed(names, book.language.word("and")) or book.byline or exporter


def front_of(db: Db, rulebook: Rulebook, record: Record, name: str, locale: str) -> Manuscript:
    """Return the book with only what its cover shows. `name` and `locale` are the asker's."""
    details = details_of(db, record)
    book = arrange(
        campaign_packs.rulebook_of(rulebook, record),
        record.game.as_first_hero,
        record.title,
        {KEY: details.card},
        EditionChoices(rolls="none"),
        language=language_of(db, record, locale),
    )
    book = back_matter.revised(book, authors.signed_revisions(db, record, name))
    kept = pictures.named(db, record.id, details.cover.file) if details.cover else ()
    return replace(
        book,
        byline=byline_of(authors.names(db, record), book, name),
        pictures={each.name: each.data for each in kept},
        game=None,
    )
