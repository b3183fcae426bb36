"""A Word document's parts and properties, and its pages in their order."""

import io
from datetime import UTC, datetime
from typing import Any

from bot.journal.book.formats.html import templates
from bot.journal.book.formats.word.paragraphs import (
    Element,
    Paragraphs,
    begin_field,
    end_field,
    plain,
)
from bot.journal.book.formats.word.text import Text
from bot.journal.book.layout import spoilers
from bot.journal.book.layout.items import Items, as_printed
from bot.journal.book.model import Manuscript

_PARTS_KEPT = ("officeDocument", "core-properties", "styles", "numbering", "settings")
_LONGEST_PROPERTY = 255
_TALLEST_COVER = 170  # in points


def render(book: Manuscript) -> bytes:
    document = _empty_document()
    body, language = document.element.body, book.language
    paragraphs = Paragraphs(document.part, language.is_right_to_left)
    items, text = Items(book, spoilers.InPlace(language)), Text(book, paragraphs, body)

    _title_page(book, items, paragraphs, body)
    front = len(body)
    for item in items.all():
        text.set(item)
        if item.get("role") == "dedication":
            front = len(body)
    if book.has_contents:
        contents = _contents(book, text.headings, paragraphs, body)
        body[front:front] = contents
        front += len(contents)
    # The break has a paragraph of its own, or updating the contents would delete it.
    last_of_the_front = paragraphs.add(body, "Normal")
    last_of_the_front.pPr.append(_parsed(_template("section", language=language)))
    body.insert(front, last_of_the_front)

    body.append(_parsed(_template("section", language=language)))
    _running_heads(book, paragraphs, document.sections[-1])
    document.styles.element[:] = _parsed(paragraphs.styles.as_xml(language))
    document.part.numbering_part.element[:] = _parsed(_template("numbering", lists=text.lists))
    document.settings.element[:] = _parsed(_template("settings"))
    _describe(book, document.core_properties)
    buffer = io.BytesIO()
    document.save(buffer)
    return buffer.getvalue()


def _empty_document() -> Any:
    """Return the library's blank document, without the thumbnail and the like that it has."""
    import docx  # only the helper process needs it

    document = docx.Document()
    for relations in (document.part.package.rels, document.part.rels):
        for key, each in list(relations.items()):
            if each.reltype.rpartition("/")[2] not in _PARTS_KEPT:
                del relations[key]
    document.element.body.clear()
    return document


def _template(name: str, **values: object) -> str:
    return templates().get_template(f"word/{name}.xml").render(values)


def _parsed(xml: str) -> Element:
    from docx.oxml import parse_xml

    return parse_xml(xml)


def _title_page(book: Manuscript, items: Items, paragraphs: Paragraphs, body: Element) -> None:
    for style, words in (
        ("Title", book.title),
        ("Subtitle", book.subtitle),
        ("Author", book.byline),
    ):
        if words:
            paragraphs.add(body, style, plain(as_printed(words, book.language.quotes)))
    if book.cover and (data := book.pictures.get(book.cover.file)):
        alt = as_printed(book.cover.alt)
        paragraphs.picture(paragraphs.add(body, "CoverPicture"), data, alt, _TALLEST_COVER)
    for runs in items.blurb():
        paragraphs.add(body, "Blurb", runs)
    if book.whole_credit:
        paragraphs.add(body, "Credit", plain(as_printed(book.whole_credit)))


def _contents(
    book: Manuscript, headings: list[tuple[str, str]], paragraphs: Paragraphs, body: Element
) -> list[Element]:
    """Make a contents field, filled in with links. Only a word processor knows their pages."""
    made = [paragraphs.add(body, "TOCHeading", plain(book.language.word("Contents")))]
    for place, (bookmark, words) in enumerate(headings):
        entry = paragraphs.add(body, "TOC1")
        if place == 0:
            begin_field(entry, r'TOC \o "1-1" \h \z \u')
        runs = plain(f"{words}\t", address=f"#{bookmark}")
        paragraphs.write(entry, runs, book.language.is_right_to_left)
        begin_field(entry, rf"PAGEREF {bookmark} \h")
        end_field(entry)
        made.append(entry)
    if headings:
        end_field(made[-1])
    return made


def _running_heads(book: Manuscript, paragraphs: Paragraphs, section: Any) -> None:
    section.header.is_linked_to_previous = section.footer.is_linked_to_previous = False
    header, footer = section.header._element, section.footer._element
    header[:], footer[:] = [], []
    paragraphs.add(header, "Header", plain(as_printed(book.title, book.language.quotes)))
    number = paragraphs.add(footer, "Footer")
    begin_field(number, "PAGE")
    end_field(number)


def _describe(book: Manuscript, properties: Any) -> None:
    said = {
        "title": book.title,
        "subject": book.subtitle,
        "author": book.byline,
        "last_modified_by": book.byline,
        "comments": " ".join(book.blurb),
        "language": book.language.tag,
    }
    for name, words in said.items():
        setattr(properties, name, as_printed(words)[:_LONGEST_PROPERTY])
    properties.created = properties.modified = datetime.now(UTC)
