"""The book as one HTML file that needs nothing else."""

import base64
from functools import cache, partial
from itertools import groupby
from typing import TYPE_CHECKING

from bot.journal.book.arranging import endnotes, typed
from bot.journal.book.formats.pdf import cover_picture
from bot.journal.book.languages import Language
from bot.journal.book.model import Manuscript, Noted
from bot.journal.entries import Prose
from bot.journal.markup import blocks, html, setting
from bot.journal.markup.inline import Run
from bot.journal.markup.quotes import curled, with_curled_quotes
from bot.rules.state.spoilers import MARK, covered

if TYPE_CHECKING:
    from jinja2 import Environment

_COVER_PPI = 120


@cache
def templates() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined  # only the helper needs it

    environment = Environment(
        loader=PackageLoader("bot.journal.book.formats"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["curled"] = curled
    environment.filters["covered"] = covered
    environment.filters["apart_from_caption"] = setting.apart_from_caption
    environment.filters["typeset"] = typeset
    environment.filters["typed"] = typed.runs_of_typed
    environment.filters["line_runs"] = typed.runs_of_line
    environment.filters["gist_runs"] = typed.runs_of_gist
    environment.tests["prose"] = lambda passage: isinstance(passage, Prose)
    return environment


def media_type(file_name: str) -> str:
    return "image/png" if file_name.endswith(".png") else "image/jpeg"


def data_address(book: Manuscript, file_name: str) -> str:
    encoded = base64.b64encode(book.pictures[file_name]).decode()
    return f"data:{media_type(file_name)};base64,{encoded}"


def typeset(text: list[blocks.Block], language: Language) -> str:
    said = [with_curled_quotes(block, language.quotes) for block in text]
    if not language.is_right_to_left:
        return html.write(said)
    parts = groupby(said, lambda each: each.kind != "code" and each.is_right_to_left_in(True))
    written = ((is_rtl, html.write(list(together))) for is_rtl, together in parts)
    return "".join(part if is_rtl else f'<div dir="ltr">{part}</div>' for is_rtl, part in written)


def typeset_line(runs: list[Run], language: Language) -> str:
    from markupsafe import Markup

    block = with_curled_quotes(blocks.Block("paragraph", [runs]), language.quotes)
    return Markup(html.line(block.lines[0]))


def _with_spoilers(text: str) -> str:
    """Write plain text as HTML in which each spoiler shows when it is tapped."""
    from markupsafe import Markup

    return Markup(html.line(typed.runs_of_plain(text))) if MARK in text else text


def _blocks_of(passage: Prose) -> list[blocks.Block]:
    """Parse a passage. Its notes open from the margin, so its text needs no numbers."""
    said = setting.blocks_of(passage)
    return said if isinstance(passage, Noted) else endnotes.finished(said, passage)


def render(manuscript: Manuscript) -> str:
    template = templates().get_template("book.html")
    return template.render(
        book=manuscript,
        blocks_of=_blocks_of,
        notes_title=manuscript.language.word(endnotes.HEADING),
        styled=partial(typeset_line, language=manuscript.language),
        styled_as_in=lambda each: partial(typeset_line, language=manuscript.as_in(each).language),
        cover=base64.b64encode(cover_picture(manuscript, _COVER_PPI)).decode(),
        address_of=lambda file_name: data_address(manuscript, file_name),
        set_aside=None,
        shown=_with_spoilers,
    )
