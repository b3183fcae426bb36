"""The files for a printer. The measures are the printers' own, as docs/print.md lists them."""

import io
import re
from dataclasses import replace
from itertools import groupby

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader

from bot.content.files import pictures
from bot.journal.book import covers, languages
from bot.journal.book.formats import pdf, printed
from bot.journal.book.layout.paperback import Paperback
from bot.journal.book.model import Chapter, Manuscript
from bot.journal.entries import Prose
from bot.play.books import for_print
from bot.rules.state.pictures import Picture
from tests.support.messages import photo, picture

TRIM, BLEED, SAFE, FOLD, KDP_WHITE = (5.5, 8.5), 0.125, 0.5, 0.0625, 0.002252
PARAGRAPH = "The river kept its own counsel, and Nell walked on along the bank until dusk. " * 8


def pages_in(data):
    """Each page's text, and the boxes of its letters in inches: left, bottom, right and top."""
    found = []
    for page in pypdfium2.PdfDocument(data):
        text = page.get_textpage()
        inked = (n for n in range(text.count_chars()) if text.get_text_range(n, 1).strip())
        boxes = [[side / 72 for side in text.get_charbox(n)] for n in inked]
        found.append((" ".join(text.get_text_range().split()), boxes))
    return found


def inches(page):
    return float(page.mediabox.width) / 72, float(page.mediabox.height) / 72


def read(data):
    return PdfReader(io.BytesIO(data))


def book_of(chapters, text="Word.", **more):
    story = [Chapter(f"Night {n}", passages=[Prose(text=text)]) for n in range(chapters)]
    return replace(Manuscript("Bell", "A journal", story, [], None, False, byline="Ana"), **more)


def set_for_print(book):
    return printed.render(book, printed.measure(book))


def bound(book, limit=10 * 2**20):
    return for_print.bind(book, "bell", limit, lambda step: None)


async def with_front_matter(ana):
    await ana.slash("scene", title="The weir")
    await ana.say("It began. See [the map](https://example.com/map), and ||the bell||.")
    await ana.slash("scene", title="The thaw")
    for _ in range(3):
        await ana.say(f"{PARAGRAPH}\n\n{PARAGRAPH}")
    for where, text in (("As a foreword", "Read on."), ("As a dedication", "For Nell")):
        await (await ana.slash("revise")).press("Add a foreword", on=ana.reply)
        await ana.fill(text=text, where=where)


async def test_a_story_comes_as_an_interior_and_a_cover_with_what_to_order(ana):
    await with_front_matter(ana)
    await ana.slash("campaign export", format="print", rolls="none")
    (inside_name, inside), (cover_name, cover) = await ana.files()
    assert inside_name.endswith("-interior.pdf")
    assert cover_name.endswith("-cover.pdf")
    assert "5.5 by 8.5 in, on white paper" in ana.reply.text
    assert "32 pages and a spine of 0.072 in, which is too thin" in ana.reply.text

    texts = [text for text, _ in pages_in(inside)]
    assert len(texts) == 32
    assert [texts[n] for n in (1, 5, 7, 9, 11, 31)] == [""] * 6
    assert "ana" not in texts[0].split()  # the half title
    assert "ana" in texts[2].replace(" ", "").lower()
    assert re.search(r"© \d{4} ana", texts[3])
    assert texts[4] == "For Nell"
    assert re.match(r"Contents Foreword[ .]+ix .*The weir[ .]+1 .*The thaw[ .]+3 ", texts[6])
    assert texts[8] == "Foreword Read on. ix"
    assert texts[10].endswith("the map (https://example.com/map), and [spoiler 1]. 1")
    assert any("Spoiler 1 the bell" in text for text in texts[12::2])

    assert read(inside).outline == []
    assert {inches(page) for page in read(inside).pages} == {TRIM}
    for page in (*read(inside).pages, *read(cover).pages):
        assert not page.get("/Annots")
        for font in page["/Resources"].get("/Font", {}).values():
            described = font.get_object()["/DescendantFonts"][0].get_object()["/FontDescriptor"]
            assert {"/FontFile2", "/FontFile3"} & set(described)
    drawn = [len(list(page.get_objects())) for page in pypdfium2.PdfDocument(inside)]
    assert max(len(list(run)) for count, run in groupby(drawn) if count == 0) <= 2


async def test_the_ordinary_pdf_sets_a_dedication_and_a_foreword_before_page_one(ana):
    await with_front_matter(ana)
    await ana.slash("campaign export", format="pdf", rolls="none")
    ((_, data),) = await ana.files()
    texts = [text for text, _ in pages_in(data)]
    assert texts[3] == "For Nell"
    assert texts[4].startswith("Contents Foreword")
    assert texts[5] == "Foreword Read on. vi"
    assert texts[6].endswith("[spoiler 1]. 1")
    assert "thethaw" in texts[8].replace(" ", "").lower()  # its running head


@pytest.mark.parametrize(
    ("pages", "kdp", "lulu"),
    [(150, 0.375, 0.625), (152, 0.5, 1), (400, 0.625, 1), (402, 0.625, 1.125), (600, 0.75, 1.125)],
)
def test_the_gutter_and_the_spine_suit_both_printers(pages, kdp, lulu):
    size = Paperback(pages - 1)
    assert size.pages == pages
    assert size.gutter >= max(kdp, lulu)
    assert abs(size.spine - (pages / 444 + 0.06)) < FOLD  # Lulu's formula


@pytest.mark.parametrize(("tag", "is_rtl"), [("en", False), ("he", True)])
def test_a_thick_book_has_mirrored_margins_and_a_lettered_spine(tag, is_rtl):
    language = replace(languages.english(), tag=tag, script="Hebrew" if is_rtl else "Latin")
    blurb = ("Who rang it?",) * 60
    made = set_for_print(book_of(80, PARAGRAPH, language=language, blurb=blurb))
    pages = pages_in(made.interior)
    assert 150 < len(pages) <= 400
    for number, (text, boxes) in enumerate(pages, 1):
        is_bound_on_the_left = number % 2 != is_rtl
        assert number % 2 or "counsel" not in text
        for left, bottom, right, top in boxes:
            assert (
                left if is_bound_on_the_left else TRIM[0] - right
            ) > 0.95  # a comma hangs a little
            assert min(left, bottom, TRIM[0] - right, TRIM[1] - top) >= SAFE

    spine = len(pages) * KDP_WHITE
    (sheet,) = read(made.cover).pages
    assert inches(sheet) == pytest.approx((11.25 + spine, 8.75), abs=0.001)
    ((text, boxes),) = pages_in(made.cover)
    assert text.count("rang") == 60
    fold = BLEED + TRIM[0]
    on_the_left = [box for box in boxes if box[2] < fold]
    on_the_right = [box for box in boxes if box[0] > fold + spine]
    on_the_spine = [box for box in boxes if fold <= box[2] and box[0] <= fold + spine]
    assert on_the_spine
    assert all(fold + FOLD <= box[0] < box[2] <= fold + spine - FOLD for box in on_the_spine)
    back = on_the_right if is_rtl else on_the_left
    assert len(back) >= 60 * len("Whorangit?")
    assert min(box[1] for box in back) > BLEED + 0.25 + 1.2  # KDP's barcode


@pytest.mark.parametrize("design", [d.id for d in covers.designs() if not d.needs_a_picture])
def test_a_thin_cover_has_a_bare_spine_and_its_words_clear_of_every_edge(design):
    made = set_for_print(book_of(1, design=f"{design}-1", title="The Drowned Bell of Harrow Weir"))
    ((_, boxes),) = pages_in(made.cover)
    for left, bottom, right, top in boxes:
        edge = BLEED if left < BLEED + TRIM[0] else BLEED + TRIM[0] + 32 * KDP_WHITE
        assert min(left - edge, edge + TRIM[0] - right) >= SAFE - 0.01  # an italic overhangs
        assert min(bottom - BLEED, BLEED + TRIM[1] - top) >= SAFE - 0.01


def test_too_many_pages_come_in_volumes_that_each_have_a_cover():
    made = bound(book_of(310))
    names = [f"bell-volume-{n}-{part}.pdf" for n in (1, 2) for part in ("interior", "cover")]
    assert [file.name for file in made.files] == names
    insides = [pages_in(file.data) for file in made.files[::2]]
    assert sum(text.count("Word.") for pages in insides for text, _ in pages) == 310
    for number, (pages, cover) in enumerate(zip(insides, made.files[1::2], strict=True), 1):
        assert 200 < len(pages) <= 600
        assert made.remarks[number].startswith(f"Volume {number} has {len(pages)} pages")
        width, _ = inches(read(cover.data).pages[0])
        assert width == pytest.approx(11.25 + len(pages) * KDP_WHITE, abs=0.001)
        assert f"Volume {number} of 2" in pages_in(cover.data)[0][0]


def with_pictures(*uploads):
    files = list(map(pictures.prepare, uploads))
    passage = Prose(text="", pictures=tuple(Picture(file=each.name) for each in files))
    book = book_of(0, pictures={each.name: each.data for each in files})
    return replace(book, chapters=[Chapter("One", passages=[passage])])


def pictures_in(data):
    """Each picture's width in pixels, and its dots an inch."""
    document = pypdfium2.PdfDocument(data)
    shown = (each for page in document for each in page.get_objects())
    about = (each.get_metadata() for each in shown if isinstance(each, pypdfium2.PdfImage))
    return [(each.width, round(each.horizontal_dpi)) for each in about]


def test_pictures_are_flat_and_never_enlarged_past_what_prints_well():
    clear = io.BytesIO()
    Image.new("RGBA", (900, 600), (0, 0, 0, 90)).save(clear, "PNG")
    book = with_pictures(clear.getvalue(), picture((200, 100)))
    made = bound(replace(book, cover=book.chapters[0].passages[0].pictures[0]))
    assert pictures_in(made.files[0].data) == [(900, 300), (200, 100)]
    assert all(b"/SMask" not in file.data for file in made.files)
    assert "1 picture may print blurred" in made.remarks[-1]
    assert b"/SMask" in pdf.render(book)


def test_discords_limit_costs_only_spare_pixels_and_says_so():
    book = with_pictures(photo(1, 1600))
    whole, scaled, pieces = (bound(book, limit) for limit in (10_000_000, 1_500_000, 400_000))
    assert pictures_in(whole.files[0].data)[0][0] == 1600
    assert not any("scaled" in remark for remark in whole.remarks)
    assert 300 <= pictures_in(scaled.files[0].data)[0][1] < 400
    assert "I scaled the largest pictures down" in scaled.remarks[-1]
    assert pieces.files[0].name == "bell-interior.pdf.zip.001"
