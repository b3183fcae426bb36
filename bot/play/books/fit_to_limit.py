"""Turning a manuscript into files that each fit Discord's limit.

It runs in the helper process, because Typst never gives its memory back. Each volume of a PDF is
kept small enough to set in under 500 MB.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from bot.content.files import pictures
from bot.journal.book.formats import epub, html, lonelog, markdown, obsidian, pdf
from bot.journal.book.formats.word import document
from bot.journal.book.layout import volumes
from bot.journal.book.model import Aside, Manuscript
from bot.journal.entries import Prose
from bot.play.worker.process import in_a_process
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.values import clipped, counted
from bot.store.backups import zips
from bot.store.backups.zips import Part

BookFormat = Literal["html", "epub", "pdf", "markdown", "obsidian", "lonelog", "docx"]
Report = Callable[[str], None]
_ENDINGS: dict[BookFormat, str] = {
    "html": "html",
    "epub": "epub",
    "docx": "docx",
    "pdf": "pdf",
    "markdown": "md",
    "obsidian": "vault.zip",
    "lonelog": "lonelog.md",
}
_SMALLER_SIDES = (1100, 720)
# Typst's memory grows with the text, so a volume is kept to what stays well under 500 MB.
_MOST_TO_TYPESET = 750_000
_WEIGHT_OF_A_LINE, _WEIGHT_OF_A_PICTURE = 100, 5000
_WEIGHT_OF_AN_ENDNOTE = 400  # its links and its tags cost more than its words
_MOST_DIVISIONS = 4
_SHARE_TO_FILL = 0.85  # of the limit, since a volume's size is only estimated
_SAMPLE = 200_000  # characters


@dataclass(frozen=True)
class Bound:
    files: list[Part]
    remarks: tuple[str, ...] = ()  # what the player should know about them


def bind(
    rulebook: Rulebook, book: Manuscript, kind: BookFormat, stem: str, limit: int, report: Report
) -> Bound:
    """Write a book's files. If it is too large, scale its pictures down, then make volumes."""
    write = partial(_written, rulebook, kind, report)
    weigh, most = to_typeset, _MOST_TO_TYPESET
    remarks = about_fonts(book) if kind == "pdf" else []
    book = _with_opaque_pictures(book)
    fitted = _with_smaller_pictures(book, limit, kind, report)
    if fitted.pictures != book.pictures:
        remarks.append(
            "I scaled the pictures down to fit Discord's limit. A backup keeps them whole."
        )
    if kind == "pdf":
        parts = volumes.divided(fitted, most, weigh)
    else:
        parts = _divided_by_a_sample(rulebook, fitted, kind, limit)
    made = write(parts)
    for _ in range(_MOST_DIVISIONS):
        if max(map(len, made)) <= limit:
            break
        if kind != "pdf" or fitted.pictures:
            weigh = partial(_in_bytes, fitted)
        largest = max(volumes.weight_of(part, weigh) for part in parts)
        most = min(int(largest * limit / max(map(len, made)) * _SHARE_TO_FILL), largest - 1)
        smaller = _divided(fitted, kind, most, weigh)
        if len(smaller) == len(parts):  # each volume also has a cover, which no passage weighs
            smaller = _divided(fitted, kind, most // 2, weigh)
        if len(smaller) == len(parts):
            break
        parts, made = smaller, write(smaller)

    files = []
    for number, data in enumerate(made, 1):
        if len(made) > 1:
            file = Part(f"{stem}-volume-{number}.{_ENDINGS[kind]}", data, "volume")
        else:
            file = Part(f"{stem}.{_ENDINGS[kind]}", data)
        files += zips.zipped_if_too_large(file, limit)
    return Bound(files, tuple(remarks))


def _divided_by_a_sample(
    rulebook: Rulebook, book: Manuscript, kind: BookFormat, limit: int
) -> list[Manuscript]:
    """Divide a book whose first pages show it to be far too long, so that it is written once."""
    words = volumes.weight_of(book, _in_characters)
    if words < 10 * _SAMPLE:
        return [book]
    sample = volumes.divided(replace(book, pictures={}), _SAMPLE, _in_characters)[0]
    sampled = volumes.weight_of(sample, _in_characters)
    growth = len(_write(rulebook, kind, sample)) / max(sampled, 1)
    if sampled < _SAMPLE / 2 or words * growth < 2 * limit:
        return [book]
    return volumes.divided(book, int(limit * _SHARE_TO_FILL / growth), partial(_in_bytes, book))


def _divided(
    book: Manuscript, kind: BookFormat, most: int, weigh: volumes.Weigh
) -> list[Manuscript]:
    if kind != "pdf":
        return volumes.divided(book, most, weigh)
    # A PDF's volume has two limits, so each passage counts for the larger of its two shares.
    return volumes.divided(
        book, most, lambda each: max(weigh(each), to_typeset(each) * most // _MOST_TO_TYPESET)
    )


def _written(
    rulebook: Rulebook, kind: BookFormat, report: Report, parts: list[Manuscript]
) -> list[bytes]:
    made = []
    for number, part in enumerate(parts, 1):
        report(f"Setting volume {number} of {len(parts)}" if parts[1:] else "Setting the pages")
        named = {picture.file for picture in part.pictures_named()}
        part = replace(part, pictures={k: v for k, v in part.pictures.items() if k in named})
        if kind == "pdf" and parts[1:]:  # Typst keeps its memory until its process ends
            made.append(in_a_process(partial(pdf.render, replace(part, game=None))))
        else:
            made.append(_write(rulebook, kind, part))
    return made


def _write(rulebook: Rulebook, kind: BookFormat, book: Manuscript) -> bytes:
    match kind:
        case "html":
            return html.render(book).encode()
        case "docx":
            return document.render(book)
        case "epub":
            return epub.render(book)
        case "pdf":
            return pdf.render(book)
        case "markdown":
            return markdown.render(book).encode()
        case "obsidian":
            return zips.zip_of(obsidian.files(book))
        case "lonelog":
            return lonelog.render(rulebook, book).encode()


def _with_opaque_pictures(book: Manuscript) -> Manuscript:
    """Put each transparent picture on paper, except the cover's, which has its design behind it."""
    cover = book.cover.file if book.cover else ""
    drawings = (name for name in book.pictures if name.endswith(".png") and name != cover)
    opaque = {name: pictures.on_paper(book.pictures[name]) for name in drawings}
    return replace(book, pictures={**book.pictures, **opaque})


def _with_smaller_pictures(
    book: Manuscript, limit: int, kind: BookFormat, report: Report
) -> Manuscript:
    """Scale the pictures down until the book fits. In a text format they take a third more room."""
    growth = 1.02 if kind in ("epub", "pdf", "obsidian", "docx") else 4 / 3
    named = [picture.file for picture in book.pictures_named() if picture.file in book.pictures]
    words = volumes.weight_of(book, _in_characters)
    room, kept = limit * 0.95 - min(words * 1.5, limit / 2), book.pictures
    for side in _SMALLER_SIDES:
        if sum(len(kept[name]) for name in named) * growth <= room:
            break
        report(f"Scaling down {counted(len(kept), 'picture')}")
        kept = {name: pictures.scaled_down(data, side) for name, data in book.pictures.items()}
    return replace(book, pictures=kept)


def to_typeset(passage: Prose | Aside) -> int:
    text = volumes.text_of(passage)
    lines = sum(bool(line) for line in text.split("\n")) + text.count("*")
    shown = len(passage.pictures) if isinstance(passage, Prose) else 0
    noted = _WEIGHT_OF_AN_ENDNOTE if isinstance(passage, Aside) and passage.number else 0
    return len(text) + lines * _WEIGHT_OF_A_LINE + shown * _WEIGHT_OF_A_PICTURE + noted


def _in_characters(passage: Prose | Aside) -> int:
    return len(volumes.text_of(passage))


def _in_bytes(book: Manuscript, passage: Prose | Aside) -> int:
    shown = passage.pictures if isinstance(passage, Prose) else ()
    return _in_characters(passage) + sum(len(book.pictures.get(p.file, b"")) for p in shown)


def about_fonts(book: Manuscript) -> list[str]:
    passages = (*(p for each in book.chapters for p in each.passages), *book.afterword)
    groups = (*book.appendices.values(), *(each.entries for each in book.chapters))
    entries = (entry for each in groups for entry in each)
    speakers = (p.speaker + "".join(p.extras) for p in passages if isinstance(p, Prose))
    headings = (each.title + "".join(map(str, each.opening)) for each in book.chapters)
    front = (book.title, book.subtitle, book.byline, *book.blurb, *book.appendices)
    text = "".join((*map(volumes.text_of, (*passages, *entries)), *speakers, *headings, *front))
    if missing := pdf.without_a_font(text):
        return [
            f"No font here has {clipped(' '.join(missing), 60)}, so those could not be set, and "
            "show as boxes. HTML and EPUB keep them, or my host can install more fonts."
        ]
    return []
