"""Each paged format sets every kind of item, and refuses one that it does not know."""

from typing import get_args, get_type_hints

import pytest
import typst

from bot.journal.book.formats import pdf, printed
from bot.journal.book.formats.word import document
from bot.journal.book.layout.item_kinds import Item, Labelled, Span
from bot.journal.book.layout.items import Items
from bot.journal.book.model import Chapter, Manuscript
from tests.support.book_files import words_in
from tests.support.messages import picture

BOOK = Manuscript("T", "S", [Chapter("")], [], None, False, pictures={"a.png": picture()})
SHAPES = {
    kind: shape for shape in get_args(Item) for kind in get_args(get_type_hints(shape)["kind"])
}


def printed_interior(book):
    return printed.render(book, printed.measure(book)).interior


WRITERS = [
    pytest.param("a.pdf", pdf.render, id="pdf"),
    pytest.param("a.pdf", printed_interior, id="print"),
    pytest.param("a.docx", document.render, id="docx"),
]


def an_item(kind):
    """An item whose every piece of text is its kind's name, marked so as to be found again."""
    words = f"x{kind}x"
    by_type = {str: words, list[Span]: [Span(words)], list[Labelled]: [Labelled("", [Span(words)])]}
    by_type |= {bool: False, int: 1, float: 1.0}
    item = {name: by_type.get(hint) for name, hint in get_type_hints(SHAPES[kind]).items()}
    del item["role"], item["lang"]
    return item | {"kind": kind} | ({"file": "a.png"} if "file" in item else {})


@pytest.mark.parametrize(("name", "write"), WRITERS)
def test_every_kind_is_set(monkeypatch, name, write):
    monkeypatch.setattr(Items, "all", lambda self: map(an_item, SHAPES))
    text = "".join(words_in(name, write(BOOK)).lower().split())
    assert [
        kind for kind in SHAPES if ("theend" if kind == "end" else f"x{kind}x") not in text
    ] == []


@pytest.mark.parametrize(("name", "write"), WRITERS)
def test_an_unknown_kind_is_not_passed_over(monkeypatch, name, write):
    monkeypatch.setattr(Items, "all", lambda self: [an_item("remark") | {"kind": "riddle"}])
    with pytest.raises((AssertionError, RuntimeError, typst.TypstError), match="riddle"):
        write(BOOK)
