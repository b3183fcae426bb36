"""The book typeset by Typst. Players' text reaches it as JSON, and never as source."""

import json
import shutil
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from bot.content.files import pictures, scratch
from bot.journal.book import covers
from bot.journal.book.layout import spoilers
from bot.journal.book.layout.item_kinds import Item
from bot.journal.book.layout.items import Items, as_printed
from bot.journal.book.model import Manuscript

_SOURCES = Path(__file__).parent / "templates" / "pdf"


def render(book: Manuscript) -> bytes:
    hidden = spoilers.Spoilers(book.language)
    items = Items(book, hidden)
    blurb = items.blurb()
    with project(book, list(items.all()), blurb) as source:
        return _first_page(_compile(source))


def cover_picture(book: Manuscript, ppi: int = 170) -> bytes:
    """Render the cover alone, as a JPEG."""
    with project(book, None) as source:
        page = _first_page(_compile(source, format="png", ppi=ppi))
    return pictures.as_jpeg(page)


def untagged(source: str) -> bytes:
    return _first_page(_compile(source, pdf_tags=False))


def value_at(source: str, label: str) -> Any:
    """Set the pages without writing them, and return the metadata that has this label."""
    import typst

    return json.loads(typst.query(source, label, field="value", one=True, font_paths=_fonts()))


def without_a_font(text: str) -> list[str]:
    """List the characters that no font here has, by comparing each with the missing glyph."""
    chars = sorted(c for c in set(text) if c > "ɏ" and unicodedata.category(c)[0] in "LNPS")
    if not chars:
        return []
    inputs = {"characters": json.dumps(["\U0010fffd", *chars])}
    source = (_SOURCES / "characters.typ").read_bytes()
    pages = _compile(source, format="svg", sys_inputs=inputs)
    return [char for char, page in zip(chars, pages[1:], strict=True) if page == pages[0]]


def _compile(source: str | bytes, **how: Any) -> Any:
    import typst  # only the helper process needs it

    return typst.compile(source, font_paths=_fonts(), **how)


@cache
def _fonts() -> Any:
    import typst

    return typst.Fonts()


def _first_page(output: Any) -> bytes:
    page: bytes = output[0] if isinstance(output, list) else output
    return page


def _design(book: Manuscript) -> dict[str, Any]:
    """Describe the cover. It is also used as a picture, so it leaves out what no font can draw."""
    cover = covers.cover_of(book)
    said = {
        name: as_printed(getattr(book, name), book.language.quotes)
        for name in ("title", "subtitle", "byline")
    }
    missing = dict.fromkeys(map(ord, without_a_font("".join(said.values()))))
    return {
        "id": cover.design.id,
        "colours": cover.colours,
        "seed": covers.seed_of(book),
        "alt": as_printed(book.cover.alt if book.cover else "") or book.language.word("Cover"),
        **{name: " ".join(text.translate(missing).split()) for name, text in said.items()},
    }


@contextmanager
def project(book: Manuscript, items: list[Item] | None, blurb: Sequence[Any] = ()) -> Iterator[str]:
    """Write the one folder that Typst may read. With no items, it sets only the cover."""
    cover = covers.picture_of(book)
    lang, _, region = book.language.tag.partition("-")
    data = {
        **{
            name: as_printed(getattr(book, name), book.language.quotes)
            for name in ("title", "subtitle", "byline")
        },
        "credit": as_printed(book.whole_credit),
        "blurb": blurb,
        "cover": cover,
        "design": _design(book),
        "language": {
            "lang": lang,
            "region": region if region.isalpha() else None,
            "is_rtl": book.language.is_right_to_left,
            "words": book.language.words,
        },
        "items": items,
        "has_contents": book.has_contents,
        "is_an_anthology": book.is_an_anthology,
    }
    with scratch.folder() as folder:
        (folder / "book.json").write_text(json.dumps(data), encoding="utf-8")
        shutil.copytree(_SOURCES, folder, dirs_exist_ok=True)
        shown = (item["file"] for item in items or () if item["kind"] == "picture")
        for file in filter(None, {cover, *shown}):
            (folder / file).write_bytes(book.pictures[file])
        yield str(folder / "book.typ")
