"""The book as EPUB 3."""

import io
import uuid
import zipfile
from datetime import UTC, datetime

from bot.journal.book.arranging import endnotes
from bot.journal.book.formats.html import media_type, templates, typeset_line
from bot.journal.book.formats.pdf import cover_picture
from bot.journal.book.layout import spoilers
from bot.journal.book.model import Aside, Manuscript
from bot.journal.markup.blocks import line_by_line, printable

_CONTAINER = """<?xml version="1.0" encoding="UTF-8"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles>
<rootfile full-path="book/content.opf" media-type="application/oebps-package+xml"/>
</rootfiles>
</container>"""


def render(book: Manuscript) -> bytes:
    pages = _pages(book)
    about = {
        "book": book,
        "pages": [(file, title) for file, (title, _) in pages.items()],
        "pictures": {name: media_type(name) for name in book.pictures},
        "identifier": uuid.uuid5(uuid.NAMESPACE_OID, book.title + book.subtitle + book.byline),
        "modified": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
    }
    texts = {file: text for file, (_, text) in pages.items()}
    for name in ("content.opf", "contents.xhtml", "cover.xhtml", "style.css"):
        texts[name] = templates().get_template(f"epub/{name}").render(about)

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)
        archive.writestr("META-INF/container.xml", _CONTAINER)
        for name, text in texts.items():
            archive.writestr(f"book/{name}", printable(text))
        for name, data in {"cover.jpg": cover_picture(book), **book.pictures}.items():
            archive.writestr(f"book/pictures/{name}", data, zipfile.ZIP_STORED)
    return buffer.getvalue()


def _pages(book: Manuscript) -> dict[str, tuple[str, str]]:
    """Return, by its file, each page's title for the contents, if it has one, and its text."""
    hidden = spoilers.Spoilers(book.language)

    template = templates().get_template("epub/page.xhtml")

    def page(title: str, book: Manuscript = book, **what: object) -> tuple[str, str]:
        return title, template.render(
            book=book,
            title=title,
            blocks_of=lambda prose: line_by_line(endnotes.finished(hidden.blocks_of(prose), prose)),
            styled=lambda runs: typeset_line(hidden.runs_of(runs), book.language),
            address_of=lambda file_name: f"pictures/{file_name}",
            set_aside=hidden.set_aside,
            shown=hidden.text_of,
            **what,
        )

    pages = [page(book.title, is_the_title=True)]
    page_of: dict[int, str] = {}
    for chapter in book.story:
        notes = (each.number for each in chapter.passages if isinstance(each, Aside))
        page_of |= dict.fromkeys(notes, f"page-{len(pages) + 1}.xhtml")
        is_last = book.ended and chapter is book.story[-1]
        title, text = page(
            book.heading_of(chapter), book.as_in(chapter), chapter=chapter, is_the_end=is_last
        )
        pages.append((title if book.is_in_the_contents(chapter) else "", text))
    if afterword := book.afterword_chapter:
        pages.append(page(afterword.title, chapter=afterword, is_the_end=False))
    pages += [page(heading, entries=entries) for heading, entries in book.appendices.items()]
    files = {f"page-{number}.xhtml": each for number, each in enumerate(pages, 1)}
    if book.endnotes:
        files["notes.xhtml"] = page(book.language.word(endnotes.HEADING), page_of=page_of)
    if hidden.found:
        files[f"page-{len(pages) + 1}.xhtml"] = page(hidden.heading, entries=hidden.found)
    return files
