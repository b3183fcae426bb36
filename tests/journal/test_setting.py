"""How the writers set awkward text."""

import re

import pypdfium2
import pytest

from bot.journal.book.arranging import summaries
from bot.journal.book.formats import obsidian, pdf
from bot.journal.book.layout import volumes
from bot.journal.book.model import Aside, Chapter, Manuscript
from bot.journal.entries import Card, Prose
from bot.journal.markup import quotes
from bot.rules.state import roles
from bot.rules.state.values import Line
from tests.support.games import RULEBOOK

FIRST_CHAPTER = 4  # its page, after the cover, the blurb, the title and the contents


def book_of(text, title="T", cast=(), sheet=None, **more):
    chapters = [Chapter("One", (), [Prose(text=text)])]
    return Manuscript(title, "S", chapters, list(cast), sheet, False, **more)


def pages_of(book):
    """Each page's text, and the left and right edges of its lines as shares of its width."""
    found = []
    for page in pypdfium2.PdfDocument(pdf.render(book)):
        text, width = page.get_textpage(), page.get_width()
        boxes = (text.get_rect(n) for n in range(text.count_rects()))
        found.append((text.get_text_range(), [(b[0] / width, b[2] / width) for b in boxes]))
    return found


@pytest.mark.parametrize("typed", ["A{}rgh!", "`{}`", "> {}", "- {}", "```{}```", "||{}||"])
def test_a_long_word_stays_on_the_page(typed):
    pages = pages_of(book_of(typed.format("a" * 150), title="W" * 30))
    assert all(0.05 < left < right < 0.95 for _, edges in pages for left, right in edges)
    assert "a" * 150 in re.sub(r"\W", "", "".join(text for text, _ in pages))


def test_hebrew_begins_at_the_right():
    if pdf.without_a_font("שלום"):
        pytest.skip("no font here has Hebrew")
    _, edges = pages_of(book_of("שלום"))[FIRST_CHAPTER]
    assert max(right for _, right in edges) > 0.8


def test_a_byline_with_no_small_capitals_is_not_in_lower_case():
    assert "АННА" in "".join(pages_of(book_of("a", byline="Анна"))[2][0].split())


def test_short_back_matter_shares_a_page():
    book = book_of("a", cast=[Aside("Nell")], notes={"Places": [Aside("The weir")]})
    last, _ = pages_of(book)[-1]
    assert ("Nell" in last, "The weir" in last) == (True, True)


def test_a_spoiler_of_several_lines_is_one_spoiler():
    *_, (story, _), (back, _) = pages_of(book_of("||It was\nher\n\nall along|| and ||him||"))
    assert " ".join(story.split()) == "One [spoiler 1] and [spoiler 2] 1"
    assert "Spoiler 1 It was her all along Spoiler 2 him" in " ".join(back.split())


@pytest.mark.parametrize(
    ("typed", "curled"),
    [
        ('He said:"Run."', "He said:“Run.”"),
        ('"Run,"she said', "“Run,”she said"),
        ('他说："跑"然后', "他说：“跑”然后"),
        ('a\u00a0"b"', "a\u00a0“b”"),
        ("\"'Tis so, 'Nell'—\"", "“’Tis so, ‘Nell’—”"),
    ],
)
def test_quotation_marks_face_their_words(typed, curled):
    assert quotes.curled(typed) == curled


def test_the_vault_links_the_hero_and_names_written_without_spaces():
    book = book_of("Mara saw 小雪走了. Maraud.", cast=[Aside("小雪")], sheet=Aside("Mara Voss"))
    chapter = next(data for name, data in obsidian.files(book) if "Chapters/" in name)
    assert "[[Mara Voss|Mara]] saw [[小雪]]走了. Maraud." in chapter.decode()


@pytest.mark.parametrize(("role", "told"), [(roles.NEWS, "Mara dies"), ("", "")])
def test_a_moves_title_is_told_if_it_is_news(role, told):
    card = Card(kind="move", title="Mara dies", lines=(Line(text="So.", role=role),), gist="So.")
    assert summaries.aside_for(RULEBOOK, card).title == told


def test_a_partys_heroes_are_only_in_the_last_volume():
    book = book_of("One.", party=[Aside("Mara"), Aside("Ivo")])
    book.chapters.append(Chapter("Two", (), [Prose(text="Two.")]))
    first, last = volumes.divided(book, most=1, weigh=lambda passage: 1)
    assert list(first.appendices) == []
    assert list(last.appendices) == ["The heroes"]


def test_a_notes_spoiler_goes_to_the_back_as_proses_does():
    note = Aside("Mill", lines=(Line(text="It was ||her||."),))
    *front, (back, _) = pages_of(book_of("Words.", cast=[note]))
    assert "It was [spoiler 1]." in front[-1][0]
    assert "Spoiler 1 her" in " ".join(back.split())
