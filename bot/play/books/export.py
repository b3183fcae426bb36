"""Making books, backups and table files, from a snapshot so that play never waits."""

import json
from collections import Counter
from collections.abc import Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import chain
from pathlib import Path
from typing import Literal

from bot.content.files.names import file_stem
from bot.content.rulebook.loader import rulebook_with
from bot.content.tables import export
from bot.journal.book.arranging import days, endnotes
from bot.journal.book.arranging.manuscript import arrange, with_authors_marked
from bot.journal.book.collections.series import bound_together
from bot.journal.book.details import KEY
from bot.journal.book.formats.pdf import cover_picture
from bot.journal.book.languages import Language
from bot.journal.book.model import Manuscript, is_the_players
from bot.journal.entries import Card, Prose
from bot.journal.revising import back_matter
from bot.journal.revising.overlay import laid_over
from bot.journal.word_count import count_words
from bot.journal.zones import time_zones
from bot.play import locators
from bot.play.books import for_print, front, own_words
from bot.play.books.details import details_of
from bot.play.books.fit_to_limit import BookFormat, Bound, bind
from bot.play.books.series import series_of
from bot.play.library import campaign_packs
from bot.play.players import authors
from bot.play.revising import previously
from bot.play.worker import batches
from bot.play.worker.batches import SavedFile
from bot.rules.engine.reports.facts import Edition as Rolls
from bot.rules.engine.reports.facts import EditionChoices
from bot.rules.engine.system import GameSystem
from bot.rules.state.values import RuleError
from bot.store import schema
from bot.store.backups import campaign_file, zips
from bot.store.backups.zips import Part
from bot.store.database import Db
from bot.store.queries import entries, games
from bot.store.queries.accounts import user_data
from bot.store.queries.journal import pictures
from bot.store.queries.library import pack_texts, table_rows
from bot.store.records import ONE_DAY, Entry, PackCopy, Record

Format = Literal[
    "markdown", "html", "backup", "epub", "pdf", "lonelog", "obsidian", "docx", "print"
]
PROGRESS, COVER = "progress", "cover.jpg"
_FIRST_DISCORD_DAY = date(2015, 1, 1)
_ANYONE_CAN_SEND = 10 * 2**20  # a larger backup could not be uploaded again everywhere
_MOST_REPEATED = 2 * 2**20  # bytes that further copies of one pack may add to a download
_NOTHING_WRITTEN = (
    "Nothing is written in this story yet, so it comes as “brief”, with its rolls and prompts in "
    "the text."
)
_SHOWN_AS: tuple[BookFormat, ...] = ("html", "pdf", "epub")


@dataclass(frozen=True)
class Order:
    """What to export. `systems` are the bot's games, which a new process might not find itself."""

    database: Path
    game_id: str
    kind: Format
    rolls: Rolls | None  # if not the edition that the book remembers
    systems: tuple[GameSystem, ...] = ()
    author: str = ""  # the byline, if none is set
    series: bool = False
    user_id: int = 0  # who asked; a series holds only the books that they play in
    hidden: frozenset[str] = frozenset()  # the books of the series that they cannot see
    marks_authors: bool | None = None  # if not as the book is set up
    locale: str = ""  # of whoever asked
    folder: Path | None = None  # for the files that are made, and one that says how far they are

    def report(self, step: str) -> None:
        if self.folder:
            (self.folder / PROGRESS).write_text(step, encoding="utf-8")

    def saved(self, files: list[Part]) -> list[SavedFile]:
        assert self.folder is not None
        return batches.saved(self.folder, files)


@dataclass(frozen=True)
class Edition:
    """A book as a showcase has it."""

    title: str
    subtitle: str
    byline: str
    blurb: tuple[str, ...]
    words: int
    chapters: int
    ended: bool
    files: list[SavedFile]  # the cover is first
    contents: tuple[tuple[str, str], ...] = ()  # of an anthology: each story's title and byline


def fill(order: Order, limit: int) -> Bound:
    with reading(order) as (db, record):
        if order.kind == "backup":
            return Bound(_backup(db, record, order, limit))
        book, stem = _book(db, record, order)
        asked_for = _edition(db, record, order)
    if order.kind == "print":
        made = for_print.bind(book, stem, limit, order.report)
    else:
        made = bind(rulebook_with(order.systems), book, order.kind, stem, limit, order.report)
    if book.edition == asked_for:
        return made
    return replace(made, remarks=(_NOTHING_WRITTEN, *made.remarks))


def _edition(db: Db, record: Record, order: Order) -> Rolls:
    if order.kind == "lonelog":  # a notation for play needs the whole log
        return "none" if order.rolls == "none" else "full"
    return order.rolls or details_of(db, record).edition.rolls


def _journal(db: Db, record: Record) -> Iterator[Entry]:
    return map(previously.without_withheld, entries.in_order(db, record.id))


def _dated(entry: Entry) -> Card | Prose:
    body = entry.body
    return body.model_copy(update={"written": entry.written}) if isinstance(body, Prose) else body


def _manuscript(
    db: Db,
    record: Record,
    order: Order,
    chosen: EditionChoices,
    language: Language,
    *,
    is_shared: bool,
) -> Manuscript:
    saved, rulebook = _journal(db, record), rulebook_with(order.systems)
    journal = list(authors.signed(db, record, saved, order.author, always=is_shared))
    game, rulebook = record.game.as_first_hero, campaign_packs.rulebook_of(rulebook, record)
    made = authors.signed_revisions(db, record, order.author, always=is_shared)
    recorded = [(each.key, each.position, _dated(each)) for each in journal]
    revised = laid_over(recorded, made, ended=record.status == "ended")
    is_a_log = order.kind == "lonelog"
    book = arrange(
        rulebook, game, record.title, revised, chosen, is_a_log=is_a_log, language=language
    )
    book = back_matter.revised(book, made)
    usually = details_of(db, record).marks_authors
    if usually if order.marks_authors is None else order.marks_authors:
        book = with_authors_marked(book)
    # A position is a Discord id, and so a time, unless the entry was imported.
    scenes = [entry.position // ONE_DAY for entry in journal if entry.body.kind == "scene"]
    for chapter in book.chapters:
        if 0 < chapter.scene <= len(scenes) and scenes[chapter.scene - 1]:
            chapter.day = _FIRST_DISCORD_DAY + timedelta(scenes[chapter.scene - 1])
    shown = {each.file for each in book.pictures_named()}  # a hidden passage's must stay behind
    kept = (each for each in pictures.of_game(db, record.id) if each.name in shown)
    return replace(book, pictures={each.name: each.data for each in kept})


def _backup(db: Db, record: Record, order: Order, limit: int) -> list[Part]:
    stem = f"{file_stem(record.title)}.strive"
    file = (f"{stem}.json", _backup_text(db, record, order.author, order.locale))
    if kept := pictures.of_game(db, record.id):
        return zips.with_pictures(stem, [file], kept, min(limit, _ANYONE_CAN_SEND))
    return zips.zipped_if_too_large(Part(*file), limit)


def _backup_text(
    db: Db, record: Record, exporter: str, locale: str = "", beside: Container[str] = ()
) -> bytes:
    journal = authors.signed(db, record, _journal(db, record), exporter)
    made = authors.signed_revisions(db, record, exporter)
    details, byline = details_of(db, record), authors.byline(db, record, exporter)
    # Whoever imports it must not become its author, or lend it their language.
    locale = details.locale or front.own_locale(record, locale)
    if (byline, locale) != (details.byline, details.locale):
        card = replace(details, byline=byline, locale=locale).card.model_dump_json()
        signed = Entry(KEY, "card", 0, None, None, None, card)
        journal = chain([signed], (each for each in journal if each.key != KEY))
    return "".join(campaign_file.write(record, journal, made, beside)).encode()


def everything_of(
    database: Path, systems: tuple[GameSystem, ...], user_id: int, readable: set[str], limit: int
) -> list[Part]:
    """Zip a backup of each readable campaign, the user's words in the rest, and their rows."""
    rulebook_with(systems)  # a game must be loaded before its heroes can be read
    with schema.snapshot(database) as db:
        stories = [record for _, record in locators.every_story(db, user_id)]
        whole = [r for r in stories if r.id in readable]
        closed = {r.id: r for r in stories if r.id not in readable}
        shared = _much_repeated_packs(whole)
        files = [
            (
                f"campaigns/{file_stem(r.title)}-{r.id}.strive.json",
                _backup_text(db, r, "", beside=shared),
            )
            for r in whole
        ]
        files += [
            (f"packs/{campaign_file.file_name_of(each)}", pack_texts.text_of(each).encode())
            for each in shared.values()
        ]
        files += [
            (f"my-words/{r.id}.md", own_words.text_of(db, systems, r)) for r in closed.values()
        ]
        rest = json.dumps(
            user_data.rows_of_owner(db, user_id, closed), ensure_ascii=False, indent=1
        )
        kept = {
            each.name: each
            for r in (*games.all_of(db, user_id), *whole)
            if r.id not in closed
            for each in pictures.of_game(db, r.id)
        }
        for game_id in closed:
            for name in pictures.names_from(db, game_id, user_id):
                kept |= {each.name: each for each in pictures.named(db, game_id, name)}
    files.insert(0, (zips.ACCOUNT, rest.encode()))
    return zips.with_pictures("strive-data", files, kept.values(), min(limit, _ANYONE_CAN_SEND))


def _much_repeated_packs(records: list[Record]) -> dict[str, PackCopy]:
    """Return, by digest, the packs that would swell a download if each backup held its own copy."""
    packs = [each for record in records for each in record.packs]
    uses = Counter(each.digest for each in packs)
    return {
        each.digest: each for each in packs if (uses[each.digest] - 1) * each.size > _MOST_REPEATED
    }


def for_the_player(order: Order, limit: int) -> tuple[list[SavedFile], tuple[str, ...]]:
    """Make and save the files, and return them with what the player should know about them."""
    made = fill(order, limit)
    return order.saved(made.files), made.remarks


def tables_of(database: Path, user_id: int, names: list[str], stem: str, limit: int) -> list[Part]:
    with schema.snapshot(database) as db:
        chosen = [table for name in names if (table := table_rows.get(db, user_id, name))]
    first, *rest = export.write(chosen, limit)
    more = (Part(f"{stem}-{number}.json", data, "import") for number, data in enumerate(rest, 2))
    return [Part(f"{stem}.json", first, "import"), *more]


def for_a_showcase(order: Order, limit: int) -> Edition:
    with reading(order) as (db, record):
        book, stem = _book(db, record, order)
    return as_an_edition(order, book, stem, limit)


def as_an_edition(order: Order, book: Manuscript, stem: str, limit: int) -> Edition:
    rulebook = rulebook_with(order.systems)
    bound = [bind(rulebook, book, kind, stem, limit, order.report) for kind in _SHOWN_AS]
    prose = (p for chapter in book.chapters for p in chapter.passages if isinstance(p, Prose))
    return Edition(
        book.title,
        book.subtitle,
        book.byline,
        book.blurb,
        sum(count_words(each.text) for each in (*prose, *book.afterword) if is_the_players(each)),
        sum(
            bool(c.title) and not (c.role or c.is_a_recap or c.starts_a_book) for c in book.chapters
        ),
        book.ended,
        order.saved([Part(COVER, cover_picture(book)), *(f for each in bound for f in each.files)]),
    )


@contextmanager
def reading(order: Order) -> Iterator[tuple[Db, Record]]:
    order.report("Reading the journal")
    rulebook_with(order.systems)  # a game must be loaded before its heroes can be read
    with schema.snapshot(order.database) as db:
        record = games.by_id(db, order.game_id)
        if record is None:
            raise RuleError("That campaign has been deleted. /campaign list shows the rest.")
        yield db, record.seen_by(order.user_id or record.owner_id)


def _book(db: Db, record: Record, order: Order) -> tuple[Manuscript, str]:
    book, stem = arranged(db, record, order)
    return (endnotes.gathered(book) if book.edition == "notes" else book), stem


def arranged(db: Db, record: Record, order: Order) -> tuple[Manuscript, str]:
    """Return the book, before any endnotes are gathered, and the stem of its file's name."""
    records = series_of(db, record, order.hidden) if order.series else [record]
    records = [each for each in records if each.id not in order.hidden]
    chosen = details_of(db, record).edition.but(rolls=_edition(db, record, order))
    everyone = dict.fromkeys(name for one in records for name in authors.names(db, one))
    language, is_shared = front.language_of(db, record, order.locale), bool(everyone)
    each = [_manuscript(db, one, order, chosen, language, is_shared=is_shared) for one in records]
    if chosen.rolls == "notes" and not any(one.is_written for one in each):
        chosen = chosen.but(rolls="brief")
        each = [
            _manuscript(db, one, order, chosen, language, is_shared=is_shared) for one in records
        ]
    if order.kind != "lonelog":  # which dates its own sessions
        zone = time_zones.zone_named(chosen.time_zone)
        each = [days.shown(one, chosen.days, zone) for one in each]
    hero_ids = [{seat.game.hero.seat: seat.hero_id for seat in r.from_each_seat()} for r in records]
    book = bound_together(each, hero_ids) if len(each) > 1 else each[0]
    book = replace(book, byline=front.byline_of(list(everyone), book, order.author))
    return book, file_stem(book.title) + ("-series" if len(each) > 1 else "")
