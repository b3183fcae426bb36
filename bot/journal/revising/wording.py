"""What one entry is in the book, once its own revisions are laid over it."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.journal.entries import Card, Prose, Stretch, chapter_card
from bot.journal.markup import asides
from bot.journal.revising.model import Revision
from bot.journal.revising.swaps import is_too_long, swapped
from bot.rules.engine.reports.facts import SceneFacts
from bot.rules.state.values import Line, clipped, with_spoilers_closed

CARD_LIMIT = 4000  # characters in a reworded card


@dataclass
class Revised:
    body: Card | Prose  # with the book's words, even if it is hidden
    hidden_by: set[int] = field(default_factory=set)
    rewording: Revision | None = None
    typed: Card | Prose | None = None  # as it was last reworded, before any swap
    is_named: bool = False
    is_merged: bool = False

    @property
    def is_a_heading(self) -> bool:
        return self.body.kind in ("scene", "chapter") and not self.is_merged

    @property
    def in_the_book(self) -> Card | Prose | None:
        """Return what the book is given. A hidden heading still begins its chapter."""
        body = self.body
        if isinstance(body, Card) and self.is_a_heading:
            return body.but(lines=(), notes=(), changes=()) if self.hidden_by else body
        if self.hidden_by:
            return None
        if isinstance(body, Card) and self.is_merged:
            return Card(kind="note", changes=body.notes + body.changes)
        return body


def revised(body: Card | Prose, revisions: Iterable[Revision]) -> Revised:
    """Apply an entry's revisions, which are given oldest first."""
    result, given = Revised(body), list(revisions)
    if isinstance(body, Prose):
        result.body = with_asides(body, given)
    for each in (each for each in given if not each.aside):
        match each.kind:
            case "hide" | "show":
                result.hidden_by = hiders_after(result.hidden_by, each)
            case "words":
                result.body, result.rewording = _reworded(result.body, each), each
                result.typed = result.body
            case "swap" if each.swap:
                new = swapped(result.body, each.swap)
                result.body = result.body if is_too_long(new, result.typed or body) else new
            case "name" if isinstance(result.body, Card):
                result.body, result.is_named = _named(result.body, each.text), True
            case "merge":
                result.is_merged = body.kind in ("scene", "chapter")
    return result


def hiders_after(hiders: set[int], revision: Revision) -> set[int]:
    """Return who hides an entry, once a player has hidden or shown it.

    A player lifts only their own hiding, and that of an erased player, whose id is 0.
    """
    if revision.kind == "hide":
        return hiders | {revision.author}
    return hiders - {revision.author, 0}


def blank(addition: Revision) -> Card | Prose:
    """Return what an insertion or a split adds, before it is given its words."""
    if addition.kind == "split":
        return chapter_card("")
    return Prose(text="", source="written", role=addition.role, author=addition.signed)


def name_of(heading: Card) -> str:
    return heading.facts.name if isinstance(heading.facts, SceneFacts) else heading.title


def asides_of(prose: Prose) -> dict[str, list[Stretch]]:
    """Return a passage's asides, hidden or not, by a digest that an edit elsewhere leaves alone."""
    found: dict[str, list[Stretch]] = {}
    shown = (
        (start, end)
        for start, end in asides.asides_in(prose.whole)
        if not any(start < right and left < end for left, right in prose.hidden)
    )
    for start, end in sorted((*prose.hidden, *shown)):
        digest = hashlib.sha256(prose.whole[start:end].encode()).hexdigest()[:12]
        found.setdefault(digest, []).append((start, end))
    return found


def with_asides(prose: Prose, revisions: Iterable[Revision]) -> Prose:
    """Hide and show a passage's asides as its revisions say."""
    hides = {each.aside: each.kind == "hide" for each in revisions if each.aside}
    if not hides:
        return prose
    hidden = (
        stretch
        for digest, stretches in asides_of(prose).items()
        for stretch in stretches
        if hides.get(digest, stretch in prose.hidden)
    )
    return asides.hiding(prose, sorted(hidden))


def _reworded(body: Card | Prose, words: Revision) -> Card | Prose:
    if isinstance(body, Prose):
        return body.but(text=words.text, with_asides="", hidden=(), names=body.names | words.names)
    typed = filter(str.strip, clipped(words.text, CARD_LIMIT).splitlines())
    text = with_spoilers_closed([Line(text=each, author=words.author) for each in typed])
    if body.kind in ("scene", "recap"):
        return body.but(lines=text, notes=(), changes=())
    if body.kind in ("chapter", "ending", "jotting", "deck", "book"):
        return body
    return Card(kind="reworded", lines=text, mood=body.mood)


def _named(heading: Card, name: str) -> Card:
    if isinstance(heading.facts, SceneFacts):
        facts = heading.facts.but(name=name)
        return heading.but(title=facts.title, facts=facts)
    return heading.but(title=name) if heading.kind == "chapter" else heading
