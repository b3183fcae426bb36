"""Laying a story's revisions over its whole journal: the one step between record and book."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.journal.book.details import KEY, BookDetails
from bot.journal.entries import Card, Prose
from bot.journal.revising.model import Revision
from bot.journal.revising.order import Order, Point
from bot.journal.revising.wording import blank, revised
from bot.rules.engine.reports.facts import SceneFacts
from bot.rules.state.values import NAME_LIMIT, clipped

Recorded = tuple[str, int, Card | Prose]  # an entry's key, position and body


def laid_over(
    journal: Sequence[Recorded], revisions: Sequence[Revision], *, ended: bool
) -> dict[str, Card | Prose]:
    """Return the book's entries in order, by their keys. Both lists are given oldest first."""
    bodies = {key: body for key, _, body in journal}
    if not revisions:
        return bodies
    own = defaultdict(list)
    for each in revisions:
        own[each.key].append(each)
    details = bodies.get(KEY)
    names = {}
    if isinstance(details, Card):  # its names go onto their scenes, beneath any revisions
        names = BookDetails.of(details).chapters
        bodies[KEY] = replace(BookDetails.of(details), chapters={}).card
    book: dict[str, Card | Prose] = {}
    for key, added in _in_order(journal, revisions, ended=ended):
        body = blank(added) if added else bodies[key]
        shown = revised(body, (*earlier_name(key, body, names), *own.get(key, ()))).in_the_book
        if shown and not (added and isinstance(shown, Prose) and shown.is_empty):
            book[key] = shown
    return book


def earlier_name(key: str, body: Card | Prose, names: dict[str, str]) -> list[Revision]:
    """Return as a revision any name that an earlier release kept in the book's details."""
    scene = body.facts if isinstance(body, Card) else None
    if isinstance(scene, SceneFacts) and (name := names.get(str(scene.number))) is not None:
        return [Revision(kind="name", key=key, text=clipped(name, NAME_LIMIT))]
    return []


def _in_order(
    journal: Sequence[Recorded], revisions: Sequence[Revision], *, ended: bool
) -> Iterator[tuple[str, Revision | None]]:
    """Yield each key in the book's order, with the revision that added it if one did."""
    points = [(position, number) for number, (_, position, _) in enumerate(journal, 1)]
    keys, kinds = [key for key, _, _ in journal], [body.kind for _, _, body in journal]
    endings = [at for at, kind in enumerate(kinds) if kind == "ending" and ended]
    starts = [at for at, kind in enumerate(kinds) if kind in ("scene", "chapter")] + endings[-1:]
    marks = sorted((points[at], keys[at]) for at in starts)

    def headings(start: Point, end: Point) -> list[tuple[Point, str]]:
        return marks[bisect_left(marks, (start, "")) : bisect_left(marks, (end, ""))]

    order = Order(revisions, dict(zip(keys, points, strict=True)), headings)
    for piece in order.pieces:
        if not isinstance(piece, str):
            stretch = keys[bisect_left(points, piece) : bisect_left(points, order.end_of(piece))]
            yield from ((key, None) for key in stretch)
        elif order.added[piece].live:
            yield piece, order.added[piece]
