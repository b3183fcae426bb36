"""Writing paragraphs, runs, links, fields and pictures into a Word document."""

import io
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import count, groupby
from typing import Any

from bot.journal.book.formats.word.styles import TEXT_WIDTH, Styles
from bot.journal.book.layout.item_kinds import Span
from bot.journal.markup.blocks import printable

Element = Any  # lxml's, which has no types
Runs = Sequence[Span]  # an address such as "#name" leads to a bookmark
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_LONGEST_ADDRESS = 2000  # Word calls a file damaged if a link is much longer


def add(parent: Element, tag: str, **attributes: object) -> Element:
    child = parent.makeelement(_W + tag, {_W + key: str(v) for key, v in attributes.items()})
    parent.append(child)
    return child


def plain(text: str, *styles: str, address: str = "") -> Runs:
    return [Span(text, styles, address)] if text else []


class Paragraphs:
    """Adds to a document's XML. The library's own methods search it for each new paragraph."""

    def __init__(self, part: Any, is_right_to_left: bool) -> None:
        self.styles = Styles()
        self._part, self._is_right_to_left = part, is_right_to_left
        self._ids = count(1)

    def add(
        self, parent: Element, style_id: str, runs: Runs = (), numbered: tuple[int, int] = (0, 0)
    ) -> Element:
        """Add a paragraph. `numbered` is its list and its depth, if it is in a numbered one."""
        paragraph = add(parent, "p")
        settings = add(paragraph, "pPr")
        add(settings, "pStyle", val=style_id)
        if numbered[0]:
            numbering = add(settings, "numPr")
            add(numbering, "ilvl", val=numbered[1])
            add(numbering, "numId", val=numbered[0])
        own_words = (run.text for run in runs if "number" not in run.styles)
        ways = (_way(char) for text in own_words for char in text)
        is_rtl = next((way for way in ways if way is not None), self._is_right_to_left)
        is_rtl &= not style_id.startswith("Code")
        if is_rtl or self._is_right_to_left:
            add(settings, "bidi", val=int(is_rtl))
        self.write(paragraph, runs, is_rtl)
        return paragraph

    def write(self, paragraph: Element, runs: Runs, is_rtl: bool = False) -> None:
        for address, together in groupby(runs, lambda run: run.address):
            parent, link = paragraph, []
            if address.startswith("#"):
                parent = add(paragraph, "hyperlink", anchor=address[1:])
            elif 0 < len(address) <= _LONGEST_ADDRESS:
                parent, link = add(paragraph, "hyperlink"), ["link"]
                target = self._part.relate_to(address, f"{_RELATIONS}/hyperlink", is_external=True)
                parent.set(f"{{{_RELATIONS}}}id", target)
            for text, styles, _ in together:
                for is_backwards, piece in _by_direction(printable(text), is_rtl):
                    self._run(parent, piece, [*styles, *link], is_backwards)

    def _run(self, parent: Element, text: str, styles: Collection[str], is_rtl: bool) -> None:
        run, style_id = add(parent, "r"), self.styles.of_a_run(styles)
        settings = add(run, "rPr") if style_id or is_rtl else None
        if style_id:
            add(settings, "rStyle", val=style_id)
        if is_rtl:
            add(settings, "rtl")
        for place, line in enumerate(text.split("\n")):
            if place:
                add(run, "br")
            for column, words in enumerate(line.split("\t")):
                if column:
                    add(run, "tab")
                if words:
                    run.add_t(words)

    def bookmark(self, paragraph: Element, name: str) -> None:
        number = next(self._ids)
        paragraph.insert(1, add(paragraph, "bookmarkStart", id=number, name=name))
        add(paragraph, "bookmarkEnd", id=number)

    def picture(self, paragraph: Element, data: bytes, alt: str, tallest: int) -> None:
        """Add a picture as wide as the text, unless it would be over `tallest` points high."""
        from docx.oxml.shape import CT_Inline
        from docx.shared import Pt

        link, image = self._part.get_or_add_image(io.BytesIO(data))
        scale = min(TEXT_WIDTH / image.px_width, tallest / image.px_height)
        width, height = Pt(image.px_width * scale), Pt(image.px_height * scale)
        inline = CT_Inline.new_pic_inline(next(self._ids), link, image.filename, width, height)
        if alt:
            inline.docPr.set("descr", printable(alt))
        add(add(paragraph, "r"), "drawing").append(inline)


def begin_field(paragraph: Element, instruction: str) -> None:
    """Begin a field. What is added before `end_field` shows until the field is updated."""
    add(add(paragraph, "r"), "fldChar", fldCharType="begin")
    add(add(paragraph, "r"), "instrText").text = instruction
    add(add(paragraph, "r"), "fldChar", fldCharType="separate")


def end_field(paragraph: Element) -> None:
    add(add(paragraph, "r"), "fldChar", fldCharType="end")


def joined(lines: Iterable[Runs], between: str) -> Runs:
    return [run for line in lines if line for run in (*plain(between), *line)][1:]


def _way(char: str) -> bool | None:
    """Say whether a letter is written from right to left. Other characters have no direction."""
    return {"L": False, "R": True, "AL": True}.get(unicodedata.bidirectional(char))


def _by_direction(text: str, is_rtl: bool) -> Iterator[tuple[bool, str]]:
    """Divide text where its direction changes, which Word does not work out for itself."""
    if not is_rtl and text.isascii():
        yield False, text
        return
    start = 0
    letters = ((way, place) for place, char in enumerate(text) if (way := _way(char)) is not None)
    for way, together in groupby(letters, lambda letter: letter[0]):
        if way != is_rtl:
            places = [place for _, place in together]
            end = places[-1] + 1
            while end < len(text) and unicodedata.combining(text[end]):
                end += 1
            if start < places[0]:
                yield is_rtl, text[start : places[0]]
            yield way, text[places[0] : end]
            start = end
    if start < len(text):
        yield is_rtl, text[start:]
