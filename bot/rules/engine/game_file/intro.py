"""A game's introduction, cut into cards that each fit a phone."""

import re
from typing import NamedTuple

from bot.rules.state import roles
from bot.rules.state.values import Line

LONGEST_INTRO = 100_000
PAGE = "Introduction"  # of /rules
ON_A_CARD = 1500
_UNDER_A_HEADING = 1850  # a section stays whole if it fits any card
_MOST_CARDS = 5
_HEADING = re.compile(r"#{1,6} +(\S.*)")


class Intro(NamedTuple):
    """Each card is a list of paragraphs."""

    lead_in: list[list[str]]  # the cards before the first scene's
    opening: list[str]
    whole: str = ""  # for /rules, unless the opening holds it all
    is_cut: bool = False  # it has too many cards to post, so only /rules has the rest


def laid_out(text: str) -> Intro:
    paragraphs = [each for each in text.splitlines() if each.strip()]
    if len(text) <= ON_A_CARD:
        return Intro([], paragraphs)
    pieces = [piece for each in paragraphs for piece in _pieces(each)]
    cards = _cards(pieces) or [[]]
    if len(cards) > _MOST_CARDS:
        return Intro([], cards[0], "\n".join(pieces), is_cut=True)
    return Intro(cards[:-1], cards[-1], "\n".join(pieces))


def as_a_heading(words: str) -> str:
    return f"# {words}"


def line_of(paragraph: str) -> Line:
    """Read a paragraph, which is a heading if it is marked as Markdown marks one."""
    found = _HEADING.fullmatch(paragraph)
    return Line(text=found[1], role=roles.HEADING) if found else Line(text=paragraph)


def _pieces(paragraph: str) -> list[str]:
    """Cut a paragraph that is too long for a card, after a sentence if there is one."""
    pieces = []
    while len(paragraph) > ON_A_CARD:
        end = paragraph.rfind(". ", ON_A_CARD // 2, ON_A_CARD) + 1
        end = end or paragraph.rfind(" ", ON_A_CARD // 2, ON_A_CARD) + 1 or ON_A_CARD
        pieces.append(paragraph[:end])
        paragraph = paragraph[end:].lstrip()
    return [*pieces, paragraph] if paragraph else pieces


def _cards(paragraphs: list[str]) -> list[list[str]]:
    cards: list[list[str]] = []
    size = 0
    for paragraph in paragraphs:
        starts_a_section = _HEADING.fullmatch(paragraph) and size > ON_A_CARD // 2
        if not cards or starts_a_section or size + len(paragraph) > _UNDER_A_HEADING:
            cards.append([])
            size = 0
        cards[-1].append(paragraph)
        size += len(paragraph) + 2
    return cards
