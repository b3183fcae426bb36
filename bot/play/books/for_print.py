"""Making a manuscript into the files that a printer asks for, and saying what to order."""

from dataclasses import replace
from functools import partial
from math import ceil

from bot.content.files import pictures
from bot.journal.book.formats import printed
from bot.journal.book.layout import paperback, volumes
from bot.journal.book.layout.paperback import Paperback
from bot.journal.book.model import Manuscript
from bot.play.books.fit_to_limit import Bound, Report, about_fonts, to_typeset
from bot.play.worker.process import in_a_process
from bot.rules.state.values import counted
from bot.store.backups import zips
from bot.store.backups.zips import Part

_LARGEST_ON_A_PAGE = 1250  # pixels: the tallest picture is 105 mm, at 300 to the inch
# Higher than a PDF's, since a second volume costs its buyer money. It takes some 550 MB.
_MOST_TO_TYPESET = 1_100_000
_MOST_DIVISIONS = 4
_CHOOSE = (
    f"At KDP or Lulu, choose a paperback of {paperback.WIDTH} by {paperback.HEIGHT} in, on white "
    "paper, with no bleed inside."
)
_SCALED = (
    "To fit Discord's limit I scaled the largest pictures down, to the "
    f"{paperback.PIXELS_AN_INCH} dots an inch that printers ask for. A backup keeps them whole."
)


def bind(book: Manuscript, stem: str, limit: int, report: Report) -> Bound:
    """Write each volume's interior and cover. Only its length divides a book, never its bytes.

    Typst keeps its memory until its process ends, so each setting has a process of its own.
    """
    flat = {name: pictures.on_paper(data) for name, data in _own_pictures(book).pictures.items()}
    book = replace(book, pictures=flat, game=None)
    report("Counting the pages")
    parts, sizes = _within_the_page_limit(book)

    files, is_scaled = [], False
    for number, (part, size) in enumerate(zip(parts, sizes, strict=True), 1):
        report(f"Setting volume {number} of {len(parts)}" if parts[1:] else "Setting the pages")
        fitted = _with_pictures_that_fit(part, limit)
        is_scaled |= fitted.pictures != part.pictures
        made = in_a_process(partial(printed.render, fitted, size, str(number) if parts[1:] else ""))
        name = f"{stem}-volume-{number}" if parts[1:] else stem
        interior = Part(f"{name}-interior.pdf", made.interior, "interior")
        for file in (interior, Part(f"{name}-cover.pdf", made.cover, "cover")):
            files += zips.zipped_if_too_large(file, limit)

    remarks = [_CHOOSE, *_about_sizes(sizes), *([_SCALED] if is_scaled else [])]
    if coarse := sum(map(printed.is_coarse, flat.values())):
        remarks.append(f"{counted(coarse, 'picture')} may print blurred, for lack of pixels.")
    return Bound(files, (*remarks, *about_fonts(book)))


def _within_the_page_limit(book: Manuscript) -> tuple[list[Manuscript], list[Paperback]]:
    most = _MOST_TO_TYPESET
    for _ in range(_MOST_DIVISIONS):
        parts = list(map(_own_pictures, _divided(book, most)))
        sizes = [in_a_process(partial(printed.measure, part)) for part in parts]
        shares = [
            volumes.weight_of(part, to_typeset) * paperback.MOST_PAGES / size.pages
            for part, size in zip(parts, sizes, strict=True)
            if size.pages > paperback.MOST_PAGES
        ]
        if not shares:
            break
        most = int(min(shares) * 0.9)
    return parts, sizes


def _divided(book: Manuscript, most: int) -> list[Manuscript]:
    """Divide a book evenly if that takes no more volumes, so that the last is not a pamphlet."""
    filled = volumes.divided(book, most, to_typeset)
    share = volumes.weight_of(book, to_typeset) / len(filled)
    even = volumes.divided(book, min(most, ceil(share * 1.1)), to_typeset)
    return even if len(even) == len(filled) else filled


def _own_pictures(book: Manuscript) -> Manuscript:
    named = {each.file for each in book.pictures_named()}
    return replace(book, pictures={k: v for k, v in book.pictures.items() if k in named})


def _with_pictures_that_fit(book: Manuscript, limit: int) -> Manuscript:
    """Drop the pixels that a page cannot show, if the interior would be too large with them.

    Each picture keeps its size on the page. A file that is still too large comes in pieces.
    """
    cover = book.cover.file if book.cover else ""
    inside = {name: data for name, data in book.pictures.items() if name != cover}
    words = volumes.weight_of(book, lambda passage: len(volumes.text_of(passage)))
    if sum(map(len, inside.values())) + 2 * words <= limit * 0.95:
        return book
    smaller = {
        name: pictures.scaled_down(data, _LARGEST_ON_A_PAGE)
        for name, data in inside.items()
        if max(pictures.size_of(data)) > _LARGEST_ON_A_PAGE
    }
    return replace(book, pictures={**book.pictures, **smaller})


def _about_sizes(sizes: list[Paperback]) -> list[str]:
    said = []
    for number, size in enumerate(sizes, 1):
        line = f"Volume {number} has" if sizes[1:] else "It has"
        line += f" {size.pages} pages and a spine of {size.spine:.3f} in"
        line += "." if size.spine_type else ", which is too thin for lettering."
        if size.ruled:
            line += f" {size.ruled} are ruled for notes, to reach the printers' minimum."
        if size.pages > paperback.MOST_PAGES:
            line += " That may be too many to bind. Try `rolls: none`, which has no back matter."
        said.append(line)
    return said
