"""A volume must hold each note whose number it prints, or its links would lead nowhere."""

import pytest

from bot.journal.book.arranging import endnotes
from bot.journal.book.arranging.short_scenes import ORNAMENT
from bot.journal.book.layout import volumes
from bot.journal.book.model import Aside, Chapter, Manuscript, Noted
from bot.journal.entries import Prose


@pytest.mark.parametrize("most", [10, 900, 2500])
def test_no_note_is_parted_from_its_number(most):
    long, roll = Prose(text="a\n" * 1000), Aside("Won")
    passages = [roll, long, roll, ORNAMENT, roll, ORNAMENT, long, roll]
    book = Manuscript("Salt", "", [Chapter("One", passages=passages)], [], None, False)
    parts = volumes.divided(endnotes.gathered(book), most, lambda p: len(volumes.text_of(p)))
    assert len(parts) > 1
    for part in parts:
        told = [each for chapter in part.chapters for each in chapter.passages]
        marks = [n for each in told if isinstance(each, Noted) for n in each.numbers]
        assert marks == [note.number for _, notes in part.endnotes for note in notes]
