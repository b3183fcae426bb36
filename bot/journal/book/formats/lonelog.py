"""The book in Lonelog notation: prose as it stands, and play in code fences."""

import json
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, date, datetime
from itertools import groupby

from bot.journal.book.formats.markdown import MarkdownWriter, heading, joined
from bot.journal.book.model import Aside, Chapter, Manuscript
from bot.journal.entries import Card, Prose
from bot.journal.lonelog import card_codes, steps, typed
from bot.journal.markup import markdown
from bot.journal.markup.blocks import Block
from bot.journal.markup.markdown import escape
from bot.rules.engine.reports.facts import (
    DiceFacts,
    Die,
    DrawFacts,
    OracleFacts,
    RollFacts,
    TableFacts,
)
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state import roles
from bot.rules.state.spoilers import covered
from bot.rules.state.values import Line

_SYMBOLS = {roles.ROLLED: "d:", roles.LOOKED_UP: "tbl:", roles.GENERATED: "gen:"}


def render(rulebook: Rulebook, book: Manuscript) -> str:
    """Write a book whose asides hold their cards, as those of the full log do."""
    return joined(_Lonelog(rulebook, book).whole())


class _Lonelog(MarkdownWriter):
    def __init__(self, rulebook: Rulebook, book: Manuscript) -> None:
        super().__init__(book)
        self._tellings = rulebook.tellings
        self._heroes = book.game.hero_names if book.game else []
        self._days = list(filter(None, map(_day_of, book.story)))
        self._sittings: list[date | None] = []
        self._scenes = 0

    def title_page(self) -> Iterator[str]:
        fields = {
            "title": self.book.title,
            "ruleset": self.book.game_name,
            "player": self.book.byline,
            "pcs": ", ".join(self._heroes),
        }
        front = [f"{k}: {json.dumps(v, ensure_ascii=False)}" for k, v in fields.items() if v]
        front += [f"start_date: {day}" for day in self._days[:1]]
        yield "\n".join(("---", *front, f"tools: {steps.SIGNATURE}", "---"))
        yield from super().title_page()

    def chapter(self, chapter: Chapter) -> Iterator[str]:
        if chapter.starts_a_book:
            yield heading(1, chapter.heading)
            return
        if chapter is self.book.chapters[-1] and _is_not_begun(chapter):
            return
        is_a_scene = bool(chapter.title) and not chapter.is_a_recap
        day = _day_of(chapter)
        if is_a_scene and (not self._sittings or day not in (None, self._sittings[-1])):
            self._sittings.append(day)
            dated = f"\n*Date: {day}*" if day else ""
            yield f"## Session {len(self._sittings)}{dated}"
        if is_a_scene:
            self._scenes += 1
            name = _name_of(chapter)
            yield f"### S{self._scenes} *{escape(name)}*" if name else f"### S{self._scenes}"
        opening = [f"(note: {chapter.title})"] if chapter.is_a_recap else []
        opening += [f"=> {line.text}" for line in chapter.opening if not line.label]
        opening += [f"gen: {line.label} -> {line.text}" for line in chapter.opening if line.label]
        for is_prose, together in groupby(chapter.passages, lambda each: isinstance(each, Prose)):
            passages = list(together)
            if is_prose:
                yield _fenced(opening)
                yield from (
                    part for p in passages if isinstance(p, Prose) for part in self.prose(p)
                )
            else:
                cards = (each.card for each in passages if isinstance(each, Aside) and each.card)
                yield _fenced(opening + [line for card in cards for line in self._notation(card)])
            opening = []
        yield _fenced(opening)

    def text(self, said: list[Block]) -> str:
        """Write a passage so that none of it can be taken for a scene, or for the game's play."""
        parts = []
        for kind, together in groupby(said, _set_apart_as):
            if kind == "code":
                parts += [markdown.fenced(block.text, "text") for block in together]
            elif kind == "heading":
                parts += ["#" + markdown.write([block]) for block in together]
            else:
                parts.append(markdown.write([typed.as_typed(block) for block in together]))
        return "\n\n".join(parts)

    def _notation(self, card: Card) -> Iterator[str]:
        match card.kind:
            case "roll":
                yield from _roll(card)
            case "oracle":
                yield from _oracle(card)
            case "dice":
                yield _typed_dice(card)
            case "table" if isinstance(card.facts, TableFacts) and card.facts.is_several:
                yield f"gen: {card.title} -> {' / '.join(map(str, card.lines))}"
            case "table":
                for line in card.lines:
                    yield f"tbl: {card.title} {line.label}".strip() + f" -> {line.text}"
            case "draw":
                yield from _draw(card)
            case "actor":
                yield f"gen: Actor -> {' / '.join(map(str, card.lines))}"
                yield _tag("N", card.title)
            case "reworded":
                yield from (f"=> {line}" for line in card.lines)
            case "move" | "track" | "enemy":
                yield " ".join(("=>", f"{card.title}:", *map(str, card.lines)))
        yield from (self._change(line, card) for line in (*card.notes, *card.changes))

    def _change(self, line: Line, card: Card) -> str:
        if line.role == roles.NOTATION:
            return line.text
        if line.count:
            kind = "Clock" if line.role == roles.CLOCK else "Track"
            return _tag(kind, f"{line.label} {line.count}")
        if line.role == roles.THREAD:
            return _tag("Thread", line.text, line.label)
        if line.role == roles.PLACE:
            return _tag("L", line.text)
        telling = self._tellings.get(line.role)
        if telling and telling.on_the_sheet and self._heroes:
            hero = line.hero or card.hero or self._heroes[0]
            return _tag("PC", hero, f"{line.label} {line.text}")
        return f"=> {line}"


def _set_apart_as(block: Block) -> str:
    return block.kind if block.kind in ("code", "heading") and not block.quoted else ""


def _is_not_begun(chapter: Chapter) -> bool:
    """Say whether it is a scene with no name and nothing in it, such as an import opens."""
    return bool(chapter.scene) and not (chapter.above or chapter.opening or chapter.passages)


def _name_of(chapter: Chapter) -> str:
    """Return a chapter's heading without its number, which the scene's marker replaces."""
    return chapter.heading if chapter.without_its_number is None else chapter.without_its_number


def _day_of(chapter: Chapter) -> date | None:
    """Return the day of a scene, or of the first dated passage in writing that was brought in."""
    written = (each.written for each in chapter.passages if isinstance(each, Prose))
    first = next(filter(None, written), 0)
    return chapter.day or (datetime.fromtimestamp(first, UTC).date() if first else None)


def _draw(card: Card) -> Iterator[str]:
    if working := _working(card):
        yield _resolved(working, " ".join(str(e) for e in card.lines if e.role != roles.ROLLED))
        return
    drawn = card.facts.cards if isinstance(card.facts, DrawFacts) else ()
    yield f"d: draw={', '.join(map(card_codes.code_of, drawn)) or card.title}"
    yield from (f"=> {line}" for line in card.lines)


def _working(card: Card) -> str:
    """Return how a card that was brought in says that it was resolved."""
    written = (line for line in card.lines if line.role in _SYMBOLS)
    return " ".join(f"{_SYMBOLS[line.role]} {line.text}" for line in written)


def _resolved(working: str, outcome: str) -> str:
    return f"{working} -> {outcome}".strip() if outcome else working


def _roll(card: Card) -> Iterator[str]:
    moves = (line.text for line in card.lines if line.role == roles.MOVE)
    if action := ": ".join(filter(None, (*moves, card.gist))):
        yield f"@({card.hero}) {action}" if card.hero else f"@ {action}"
    if working := _working(card):
        yield _resolved(working, card.outcome)
        return
    if not isinstance(roll := card.facts, RollFacts):
        is_only_a_result = bool(action) and all(line.role == roles.GOAL for line in card.lines)
        yield f"{'->' if is_only_a_result else 'd:'} {card.title}"
        return
    counted = [line.text for line in card.lines if line.role == roles.SOURCES]
    tags = f" [{', '.join(counted)}]" if counted else ""
    yield f"d: {_expression(roll.dice, roll.modifier)}{tags} = {roll.total} -> {roll.outcome}"


def _oracle(card: Card) -> Iterator[str]:
    yield f"? {card.gist}".strip()
    if working := _working(card):
        yield _resolved(working, card.outcome)
    elif isinstance(asked := card.facts, OracleFacts) and asked.dice:
        total = sum(die.face for die in asked.dice) + asked.odds
        yield f"d: {_expression(asked.dice, asked.odds)}={total} -> {card.outcome}"
    elif card.outcome:
        yield f"-> {card.outcome}"


def _typed_dice(card: Card) -> str:
    if not isinstance(rolled := card.facts, DiceFacts):
        return f"d: {card.title}"
    outcome = " · ".join(filter(None, (rolled.verdict, rolled.label)))
    return f"d: {rolled.expression} = {rolled.result}" + (f" -> {outcome}" if outcome else "")


def _expression(dice: tuple[Die, ...], modifier: int) -> str:
    """Write dice as `2d6+2`."""
    counts = Counter(die.sides for die in dice)
    thrown = "+".join(f"{count}d{sides}" for sides, count in counts.items())
    return f"{thrown}{modifier:+}" if modifier else thrown


def _tag(kind: str, *parts: str) -> str:
    plain = (covered(part).translate(str.maketrans("[]|", "()/")) for part in parts)
    return f"[{kind}:{'|'.join(plain)}]"


def _fenced(lines: list[str]) -> str:
    text = "\n".join(" ".join(line.split()) for line in lines)
    return markdown.fenced(text) if lines else ""
