"""The `notes` edition: the text is the player's, and what the game said becomes numbered notes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby

from bot.journal.book.model import Aside, Chapter, DateLine, Manuscript, Noted, is_the_players
from bot.journal.entries import Prose
from bot.journal.markup.blocks import Block
from bot.journal.markup.inline import Run
from bot.rules.state.values import Line

HEADING = "Notes on play"
_CAN_BEAR_A_MARK = ("paragraph", "verse", "item", "small", "caption")


def is_reworded(text: Sequence[Line]) -> bool:
    """Say whether a player wrote these lines in place of a card's own."""
    return bool(text) and all(each.author and not (each.role or each.label) for each in text)


def as_prose(text: Sequence[Line]) -> Prose:
    return Prose(text="\n\n".join(each.text for each in text), source="written")


def as_passage(text: Sequence[Line]) -> list[Prose | Aside]:
    """Return a card's lines as prose if a player wrote them, and otherwise as the game's."""
    if is_reworded(text):
        return [as_prose(text)]
    return [Aside("", lines=tuple(text))] if text else []


def without_unwritten(chapters: Sequence[Chapter]) -> list[Chapter]:
    """Leave out each chapter with no words of the player's, and give its play to the next.

    Play after the last written chapter joins that one. With no written chapter, nothing changes.
    """
    if not any(each.is_written and not each.role for each in chapters):
        return list(chapters)
    kept: list[Chapter] = []
    waiting: list[Prose | Aside] = []
    for chapter in chapters:
        if chapter.role or chapter.starts_a_book:
            kept.append(chapter)
        elif chapter.is_written:
            kept.append(replace(chapter, passages=[*waiting, *chapter.passages]))
            waiting = []
        else:
            is_named = chapter.title and not (chapter.is_only_a_number or chapter.is_a_recap)
            waiting += [Aside(chapter.title)] if is_named else []
            waiting += [each for each in chapter.passages if isinstance(each, Aside)]
    next(each for each in reversed(kept) if each.is_written).passages.extend(waiting)
    following = zip(kept, [*kept[1:], None], strict=True)
    return [c for c, after in following if not c.starts_a_book or (after and after.is_written)]


def gathered(book: Manuscript) -> Manuscript:
    """Make each run of play one note, numbered through the book, and mark where it belongs."""
    chapters = gathered_in(book.story)
    return replace(book, chapters=[Chapter(""), *chapters] if chapters[0].title else chapters)


def gathered_in(chapters: Sequence[Chapter], first: int = 1) -> list[Chapter]:
    numbers = count(first)
    return [
        replace(each, passages=_with_marks(list(_with_notes(each.passages, numbers))))
        for each in without_unwritten(chapters)
    ]


def _with_notes(passages: list[Prose | Aside], numbers: Iterator[int]) -> Iterator[Prose | Aside]:
    for is_play, together in groupby(passages, lambda each: isinstance(each, Aside)):
        if is_play:
            parts = tuple(each for each in together if isinstance(each, Aside))
            yield Aside("", number=next(numbers), parts=parts)
        else:
            yield from together


def _with_marks(passages: list[Prose | Aside]) -> list[Prose | Aside]:
    """Give each note to the passage just before it, or else to the next one.

    A note with a drawn prompt goes to the next if there is one, since that is its answer.
    """
    last = max((at for at, each in enumerate(passages) if is_the_players(each)), default=0)
    marked: list[Prose | Aside] = []
    waiting: tuple[int, ...] = ()
    for at, passage in enumerate(passages):
        if isinstance(passage, Prose) and is_the_players(passage):
            passage, waiting = Noted.model_construct(**dict(passage), led_by=waiting), ()
        elif isinstance(passage, Aside):
            is_answered = at < last and any(p.card and p.card.kind == "draw" for p in passage.parts)
            if marked and isinstance(marked[-1], Noted) and not is_answered:
                marked[-1] = marked[-1].model_copy(update={"followed_by": passage.number})
            else:
                waiting += (passage.number,)
        marked.append(passage)
    return marked


def finished(said: Sequence[Block], passage: Prose) -> list[Block]:
    """Return a passage's blocks with what the book knows of it, beyond its text."""
    if isinstance(passage, DateLine):
        return [replace(each, kind="date", keeps=True) for each in said]
    return _with_numbers(said, passage)


def _with_numbers(said: Sequence[Block], passage: Prose) -> list[Block]:
    """Put the numbers of a passage's notes in its text.

    One that led to it closes its first paragraph, so that no number opens a chapter, but never a
    letter's address or greeting. Where there is no line to close, as under a picture, the number
    has a line of its own.
    """
    found = list(said)
    if not isinstance(passage, Noted) or not passage.numbers:
        return found
    if not any(block.kind in _CAN_BEAR_A_MARK and block.lines for block in found):
        found.append(Block("small", [[]]))
    places = [n for n, each in enumerate(found) if each.kind in _CAN_BEAR_A_MARK and each.lines]
    first = next((place for place in places if not found[place].keeps), places[-1])
    for number in passage.numbers:
        place = first if number in passage.led_by else places[-1]
        *above, last = found[place].lines
        gap = [Run(",", kind="between")] if last and last[-1].kind == "mark" else []
        found[place] = replace(
            found[place], lines=[*above, [*last, *gap, Run(str(number), kind="mark")]]
        )
    return found
