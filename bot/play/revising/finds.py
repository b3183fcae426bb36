"""Going through a whole book for a find and replace. It runs in the helper process."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from bot.content.rulebook.loader import rulebook_with
from bot.journal.book.arranging.manuscript import arrange
from bot.journal.book.details import KEY, BookDetails
from bot.journal.entries import Card, Prose
from bot.journal.markup.plain import to_plain
from bot.journal.markup.replacing import Edit, applied
from bot.journal.markup.spoilers import excerpt
from bot.journal.revising import back_matter, swaps
from bot.journal.revising.model import ADDING, Revision
from bot.journal.revising.overlay import earlier_name
from bot.journal.revising.swaps import MOST_SPARED, Swap
from bot.journal.revising.wording import blank, revised
from bot.play import access
from bot.play.library import campaign_packs
from bot.rules.engine.reports.facts import EditionChoices
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.system import GameSystem
from bot.rules.state import spoilers
from bot.rules.state.values import RuleError
from bot.rules.story import renames
from bot.rules.story.renames import Rename
from bot.store import schema
from bot.store.database import Db
from bot.store.queries import entries, games
from bot.store.queries.journal import revisions
from bot.store.queries.together import phrases
from bot.store.records import Record

PER_PAGE = 6
MOST_PLACES = 20_000
_AROUND = 35  # characters on each side of a sample
# A name is the story's, whoever gave it. These phrases stay their author's words on any card.
_SENTENCES = ("words", "piece", "outcome", "entry", "quote")


@dataclass(frozen=True)
class Search:
    database: Path
    systems: tuple[GameSystem, ...]
    game_id: str
    user_id: int
    swap: Swap
    is_a_person: bool = False  # who has just been renamed
    first_names: bool = True
    page: int = 0


class Place(NamedTuple):
    """An entry or a part of the back matter, which the swap would change."""

    key: str
    kind: str  # as the preview calls it
    times: int
    spared: tuple[str, ...]


@dataclass
class Finds:
    swap: Swap
    places: list[Place] = field(default_factory=list)
    samples: dict[str, tuple[str, str]] = field(default_factory=dict)  # of one page: now, and after
    of_others: int = 0  # the finds in other players' words
    is_also_a_word: bool = False  # as “Will” is
    has_first_names: bool = False  # it could include them, whether or not it does


class _Words(NamedTuple):
    key: str
    kind: str
    text: str
    is_others: bool
    phrases: list[str]  # other players', which it may repeat
    body: Card | Prose | None = None
    typed: Card | Prose | None = None


def search(order: Search) -> Finds:
    rulebook = rulebook_with(order.systems)
    with schema.snapshot(order.database) as db:
        record = games.by_id(db, order.game_id)
        if record is None:
            raise RuleError("That campaign has been deleted. /campaign list shows the rest.")
        record = record.seen_by(order.user_id)
        made = revisions.of_game(db, record.id)
        coined = phrases.authors_in(db, record.id).items() if record.players else ()
        others = [each for each, author in coined if author not in (order.user_id, games.NOBODY)]
        book = [
            *_entries(db, record, made, [each.text for each in others if each.kind in _SENTENCES]),
            *_back_matter(rulebook, record, made, order.swap, [each.text for each in others]),
        ]
    finds = _for_a_person(order, record, book) if order.is_a_person else Finds(order.swap)
    for each in book:
        _look_in(each, finds, order.page)
    if len(finds.places) > MOST_PLACES:
        raise RuleError(f"That is in over {MOST_PLACES:,} places. Look for a longer phrase.")
    return finds


def _for_a_person(order: Search, record: Record, book: list[_Words]) -> Finds:
    """Spare other people's names, and add the first name unless it is an ordinary word too."""
    swap, rename = order.swap, Rename(order.swap.find, order.swap.replace)
    first = renames.first_names(record.game, rename)
    if first and _is_a_word(first[0], book):
        first = None
    alike = (each for each in renames.other_names(record.game, rename) if swap.find in each)
    swap = swap.but(
        spared=tuple(alike)[:MOST_SPARED], first_names=first if order.first_names else None
    )
    return Finds(swap, is_also_a_word=_is_a_word(swap.find, book), has_first_names=bool(first))


def _is_a_word(name: str, book: list[_Words]) -> bool:
    word = name.lower()
    probe, texts = Swap(find=word, replace=""), (e.text for e in book if word in e.text)
    return word != name and any(
        word in text[each.start : each.end] for text in texts for each in probe.edits(text)
    )


def _look_in(words: _Words, finds: Finds, page: int) -> None:
    swap, is_markup = finds.swap, isinstance(words.body, Prose)
    edits = swap.edits(words.text, is_markup=is_markup)
    if not edits:
        return
    if words.is_others or any(each in words.text and swap.edits(each) for each in words.phrases):
        finds.of_others += len(edits)
        return
    can_grow = words.body and words.typed and len(swap.replace) > len(swap.find)
    if can_grow and _would_be_too_long(words, swap):
        raise RuleError("That would make a passage several times as long. Use fewer words.")
    if len(finds.places) // PER_PAGE == page:
        names = words.body.names if isinstance(words.body, Prose) else None
        finds.samples[words.key] = _sample(words.text, edits, names)
    spared = tuple(each for each in swap.spared if each in words.text)
    finds.places.append(Place(words.key, words.kind, len(edits), spared))


def _would_be_too_long(words: _Words, swap: Swap) -> bool:
    assert words.body is not None
    assert words.typed is not None
    return swaps.is_too_long(swaps.swapped(words.body, swap), words.typed)


def _sample(text: str, edits: list[Edit], names: dict[str, str] | None) -> tuple[str, str]:
    """Quote the first find, as it is and as it will be. `names` are a passage's mentions."""
    first = edits[0]
    start = text.rfind(" ", 0, max(first.start - _AROUND, 0)) + 1
    start = max(start, first.start - 2 * _AROUND)

    def quote(whole: str, end: int) -> str:
        end += _AROUND
        if (gap := whole.find(" ", end, end + _AROUND)) > 0:
            end = gap
        if names is None:
            words = " · ".join(spoilers.cut(whole, start, end).splitlines())
        else:
            words = to_plain(Prose(text=excerpt(whole, start, end), names=names))
        return f"{'…' if start else ''}{words}{'…' if end < len(whole) else ''}"

    return quote(text, first.end), quote(applied(text, edits), first.start + len(first.new))


def _entries(db: Db, record: Record, made: list[Revision], others: list[str]) -> Iterator[_Words]:
    own = defaultdict(list)
    for each in made:
        own[each.key].append(each)
    names = BookDetails.of(entries.card(db, record.id, KEY)).chapters
    journal = [
        (e.key, e.body, access.author_of(record, e)) for e in entries.in_order(db, record.id)
    ]
    journal += [(r.key, blank(r), r.author) for r in made if r.kind in ADDING and r.live]
    for key, original, author in journal:
        now = revised(original, (*earlier_name(key, original, names), *own.get(key, ())))
        typists = {r.author for r in own.get(key, ()) if r.kind in ("words", "name") and r.text}
        if isinstance(original, Prose) or original.kind == "hero":
            typists.add(author)
        if isinstance(original, Card):
            typists |= {line.author for line in original.typed_lines}
        is_others = bool(record.players and typists - {record.player_id, games.NOBODY})
        repeated = others if isinstance(original, Card) else []
        text, kind = swaps.text_of(now.body), _kind_of(original)
        yield _Words(key, kind, text, is_others, repeated, now.body, now.typed or original)


def _kind_of(body: Card | Prose) -> str:
    kinds = {"prose": "passage", "scene": "chapter", "chapter": "chapter", "jotting": "note"}
    return kinds.get(body.kind, "blurb" if body.kind == "book" else "card")


def _back_matter(
    rulebook: Rulebook, record: Record, made: list[Revision], swap: Swap, others: list[str]
) -> Iterator[_Words]:
    rulebook, game = campaign_packs.rulebook_of(rulebook, record), record.game.as_first_hero
    earlier = back_matter.swaps_by_key(made)
    brief, full = (
        back_matter.parts_of(arrange(rulebook, game, "", {}, EditionChoices(rolls=rolls)))
        for rolls in ("brief", "full")
    )
    for (key, told), (_, logged) in zip(brief, full, strict=True):
        texts = [back_matter.text_of(back_matter.swapped(e, earlier[key])) for e in (told, logged)]
        typists = {line.author for line in logged.lines}
        if told.hero:
            typists.add(record.authors.get(told.hero.seat, record.owner_id))
        is_others = bool(record.players and typists - {record.player_id, games.NOBODY})
        text = max(texts, key=lambda each: len(swap.edits(each)))
        yield _Words(key, "back matter", text, is_others, others)
