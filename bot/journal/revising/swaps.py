"""One find and replace, as it is done to one entry."""

from collections.abc import Callable
from functools import lru_cache

from pydantic import Field

from bot.journal.entries import Card, Prose
from bot.journal.markup.replacing import Edit, Pair, Replacing, applied
from bot.rules.engine.reports.facts import (
    DiceFacts,
    DrawFacts,
    Facts,
    PersonFacts,
    SceneFacts,
    TableFacts,
)
from bot.rules.state.values import NAME_LIMIT, Frozen, Line, Name, clipped

_LABEL_LIMIT, _LINE_LIMIT = 500, 20_000
_MOST_GROWTH, _LEAST_ROOM = 3, 2000
MOST_SPARED = 20
# The words among a card's facts, which the reader's edition tells in place of its text.
_TOLD_FACTS: dict[type, str] = {
    SceneFacts: "name",
    PersonFacts: "summary",
    DiceFacts: "label",
    TableFacts: "short_name",
    DrawFacts: "deck",
}


class Swap(Frozen):
    """It is kept as a rule, so that it outlasts an edit and can be taken back on its own."""

    find: Name
    replace: str = Field(max_length=NAME_LIMIT)
    whole_words: bool = True
    any_capitals: bool = False
    first_names: tuple[Name, Name] | None = None  # the old and the new, where either stands alone
    spared: tuple[Name, ...] = Field((), max_length=MOST_SPARED)  # other people's names

    def edits(self, text: str, *, is_markup: bool = False) -> list[Edit]:
        return _replacing(self).edits(text, is_markup=is_markup)

    def within(self, text: str, limit: int = _LINE_LIMIT) -> str:
        """Do it to plain text."""
        edits = self.edits(text)
        return clipped(applied(text, edits), limit) if edits else text

    def in_lines(self, text: tuple[Line, ...]) -> tuple[Line, ...]:
        return tuple(
            line.but(
                text=self.within(line.text),
                label=self.within(line.label, _LABEL_LIMIT),
                hero=self.within(line.hero, NAME_LIMIT),
            )
            for line in text
        )


@lru_cache(maxsize=64)
def _replacing(swap: Swap) -> Replacing:
    pairs = [Pair(swap.find, swap.replace)]
    if swap.first_names:
        pairs.append(Pair(*swap.first_names, alone=True))
    return Replacing(tuple(pairs), swap.spared, not swap.whole_words, swap.any_capitals)


def text_of(body: Card | Prose) -> str:
    """Return the words of an entry that a book can tell. The back matter names a note."""
    if isinstance(body, Prose):
        alts = (each.alt for each in body.pictures)
        return "\n".join(filter(None, (body.speaker, body.text, *alts)))
    if body.kind in ("jotting", "book"):
        return "\n".join(map(str, body.lines))
    return "" if body.kind == "deck" else "\n".join(filter(None, (body.hero, body.text)))


def swapped(body: Card | Prose, swap: Swap) -> Card | Prose:
    if isinstance(body, Prose):
        return body.but(
            text=applied(body.text, swap.edits(body.text, is_markup=True)),
            speaker=swap.within(body.speaker, NAME_LIMIT),
            pictures=tuple(
                each.model_copy(update={"alt": swap.within(each.alt)}) for each in body.pictures
            ),
        )
    return body.with_lines(swap.in_lines).but(
        title=body.title if body.kind == "book" else swap.within(body.title),
        gist=swap.within(body.gist),
        hero=swap.within(body.hero),
        facts=_with_words(body.facts, swap.within),
    )


def is_too_long(body: Card | Prose, typed: Card | Prose) -> bool:
    """Say whether swaps have grown an entry too far. Unchecked, each could multiply it again."""
    return len(text_of(body)) > _MOST_GROWTH * len(text_of(typed)) + _LEAST_ROOM


def _with_words(facts: Facts | None, change: Callable[[str], str]) -> Facts | None:
    if facts is None or type(facts) not in _TOLD_FACTS:
        return facts
    field = _TOLD_FACTS[type(facts)]
    return facts.but(**{field: change(getattr(facts, field))})
