"""The book for a printer: an interior and a wrap-around cover, from the PDF's Typst sources."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, cast

from bot.content.files import pictures
from bot.journal.book.formats import pdf
from bot.journal.book.layout import paperback, spoilers
from bot.journal.book.layout.item_kinds import Item, Span, TextLine
from bot.journal.book.layout.items import Items
from bot.journal.book.layout.paperback import Paperback
from bot.journal.book.model import Manuscript

_SMALLEST_PICTURE = 2  # inches along its longer side, however few pixels it has


class Printed(NamedTuple):
    interior: bytes
    cover: bytes


def measure(book: Manuscript) -> Paperback:
    """Set the text to count its pages, which decide the gutter, the last leaves and the spine."""
    trial = Paperback(paperback.FEWEST_PAGES - 1)
    with _project(book, trial, "") as folder:
        return Paperback(pdf.value_at(str(folder / "interior.typ"), "<pages>") - trial.blank)


def render(book: Manuscript, size: Paperback, volume: str = "") -> Printed:
    with _project(book, size, volume) as folder:
        return Printed(*(pdf.untagged(str(folder / name)) for name in ("interior.typ", "wrap.typ")))


def is_coarse(picture: bytes) -> bool:
    """Say whether a picture has too few pixels for the printers, even at its smallest."""
    return max(pictures.size_of(picture)) < _SMALLEST_PICTURE * paperback.PIXELS_AN_INCH


@contextmanager
def _project(book: Manuscript, size: Paperback, volume: str) -> Iterator[Path]:
    plan = {
        "width": paperback.WIDTH,
        "height": paperback.HEIGHT,
        "bleed": paperback.BLEED,
        "safe": paperback.SAFE,
        "measure": paperback.MEASURE,
        "barcode": paperback.BARCODE,
        "gutter": size.gutter,
        "ruled": size.ruled,
        "blank": size.blank,
        "spine": size.spine,
        "spine_type": size.spine_type,
        "volume": volume,
        "year": date.today().year,
    }
    items = Items(book, spoilers.Spoilers(book.language))
    blurb = items.blurb()
    with pdf.project(book, [_on_paper(book, each) for each in items.all()], blurb) as source:
        folder = Path(source).parent
        (folder / "plan.json").write_text(json.dumps(plan), encoding="utf-8")
        yield folder


def _on_paper(book: Manuscript, item: Item) -> Item:
    """Spell out an item's links, and keep its picture from being enlarged until it blurs."""
    if item["kind"] == "picture":
        width, height = pictures.size_of(book.pictures[item["file"]])
        density = min(paperback.PIXELS_AN_INCH, max(width, height) / _SMALLEST_PICTURE)
        item["widest"] = width / density
    if "runs" in item:
        line = cast(TextLine, item)
        line["runs"] = list(_with_addresses(line["runs"]))
    return item


def _with_addresses(runs: list[Span]) -> Iterator[Span]:
    for address, group in groupby(runs, lambda run: run.address):
        linked = list(group)
        yield from linked
        if address and "://" not in "".join(run.text for run in linked):
            yield Span(f" ({address})")
