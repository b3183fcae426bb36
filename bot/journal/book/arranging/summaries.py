"""The reader's edition of a card: what was at stake and what came of it, and no bookkeeping."""

from collections.abc import Iterable

from bot.journal.book.model import Aside
from bot.journal.entries import Card
from bot.journal.lonelog import card_codes
from bot.rules.engine.data.wording import wrapped_in
from bot.rules.engine.reports.facts import (
    DiceFacts,
    DrawFacts,
    OracleFacts,
    PersonFacts,
    TableFacts,
)
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state import roles
from bot.rules.state.names import among, same
from bot.rules.state.tasks import Actor
from bot.rules.state.values import Line, capitalised, lines, with_spoilers_closed

_ENDINGS = (".", "!", "?", "…", ".”", "?”", "!”")
# A label that is an abbreviated unit follows its number, where any other is a heading.
_UNITS = ("cp", "sp", "ep", "gp", "pp", "cr", "hp", "xp", "dmg", "ft", "m", "km", "kg", "lb", "lbs")
_ANSWERS = {"Yes": "Yes", "No": "No", "Interrupt": "No answer comes yet.", "": ""}


def aside_for(rulebook: Rulebook, card: Card, *, is_a_note: bool = False) -> Aside | None:
    """Tell a card in one line, or return None if a reader has no use for it.

    A note is out of the reader's way, so it also keeps a bare card, number, verdict or answer.
    """
    title, own = _title_and_parts(rulebook, card)
    told = [*_told(rulebook, (*card.notes, *card.changes)), *_begun(card)]
    is_a_bare_verdict = card.kind == "roll" and not any((*own, *told))
    if is_a_bare_verdict or _says_nothing(card):
        title, own = (title, own) if is_a_note and card.kind != "actor" else ("", [])
    if is_a_note and card.kind in ("dice", "actor"):
        title = title or card.title
    parts = [part for part in (*own, *told) if part]
    if len(parts) > 1:
        parts = [_as_a_sentence(part) for part in (parts[0], *map(capitalised, parts[1:]))]
    gist = " ".join(parts)
    return Aside(title, gist, mood=card.mood, card=card) if title or gist else None


def endings_on(card: Card) -> list[Aside]:
    """Tell each ending that a card reached under its own name, apart from the card's prompt."""
    reached = (line for line in (*card.notes, *card.changes) if line.role == roles.ENDING)
    return [Aside(line.label, line.text, mood=card.mood) for line in reached]


def price_of(rulebook: Rulebook, card: Card) -> str:
    """Return what came of a roll, as the book tells it."""
    return " ".join(_as_a_sentence(capitalised(each)) for each in _told(rulebook, card.notes))


def opening_of(scene: Card) -> tuple[Line, ...]:
    """Return the paragraphs that set the story going, without its Act and its prompts."""
    return tuple(line for line in scene.lines if not line.label and line.role != roles.STAGE)


def portrait_of(actor: Actor) -> tuple[Line, ...]:
    """Return a person's description without the question that it put to the player."""
    if not (actor.facts and actor.question):
        return actor.facts
    *earlier, last = actor.facts
    return lines(*earlier, last.but(text=last.text.removesuffix(actor.question).rstrip()))


def _says_nothing(card: Card) -> bool:
    """Say whether it only names a playing card or a person, or answers an unknown question."""
    facts = card.facts
    match card.kind:
        case "table" | "draw" | "enemy":
            is_its_title_the_prompt = isinstance(facts, DrawFacts) and any(
                card_codes.code_of(each) == each.name for each in facts.cards
            )
            return not (is_its_title_the_prompt or _rows_in_one_line(card))
        case "actor" if isinstance(facts, PersonFacts):
            return not facts.summary
        case "actor":
            return not card.lines
        case "oracle":
            return not card.gist
    return False


def _title_and_parts(rulebook: Rulebook, card: Card) -> tuple[str, list[str]]:
    """Return what the card itself says, before whatever followed from it."""
    facts = card.facts
    match card.kind:
        case "roll":
            title = "Left undecided" if card.is_open else card.outcome
            moves = (line.text for line in card.lines if line.role == roles.MOVE)
            rest = (line for line in card.lines if line.role != roles.MOVE)
            return title, [": ".join(filter(None, (*moves, card.gist))), *_told(rulebook, rest)]
        case "oracle" if isinstance(facts, OracleFacts) and facts.words:
            return "", [_question(card), facts.words]
        case "oracle":
            return "", [_question(card), _ANSWERS.get(card.outcome, f"{card.outcome}…")]
        case "move":  # most of their titles only name a rule
            tellings = (rulebook.tellings.get(line.role) for line in card.lines)
            return card.title if any(t and t.is_news for t in tellings) else "", [card.gist]
        case "table" | "draw" | "enemy" if not card.quiet:
            return _source_of(card), [_rows_in_one_line(card)]
        case "actor" if isinstance(facts, PersonFacts):
            return card.title, [facts.summary]
        case "actor":
            return card.title, list(map(str, with_spoilers_closed(card.lines)[:1]))
        case "reworded":
            return "", [" ".join(line.text for line in card.lines)]
        case "dice" if isinstance(facts, DiceFacts) and among(facts.label, _UNITS):
            return " · ".join(facts.tracks), [f"Rolled {facts.result} {facts.label}", facts.verdict]
        case "dice" if isinstance(facts, DiceFacts) and facts.label:
            title = " · ".join((capitalised(facts.label), *facts.tracks))
            return title, [f"Rolled {facts.result}", facts.verdict]
        case "dice" if isinstance(facts, DiceFacts):
            return "" if facts.is_only_a_number else " · ".join((card.title, *facts.tracks)), []
        case "dice":
            return card.title, []
        case "track" if card.mood != "plain":  # a pull that leaves a tower standing is plain
            return card.title, _told(rulebook, card.lines)
    return "", []


def _begun(card: Card) -> list[str]:
    """Name each track that the card's move began, unless its goal has said the same."""
    names = (line.label for line in (*card.notes, *card.changes) if line.role == roles.BEGUN)
    return [f"Begun: {name}" for name in names if not same(name, card.gist)]


def _source_of(card: Card) -> str:
    if isinstance(card.facts, TableFacts):
        return card.facts.short_name
    if isinstance(card.facts, DrawFacts) and card.facts.lines_name_them:
        return card.facts.deck
    return card.title


def _question(oracle: Card) -> str:
    asked = oracle.gist or "A question for the Oracle."
    return asked if asked.endswith(_ENDINGS) else f"{asked}?"


def _rows_in_one_line(card: Card) -> str:
    shown = (line for line in card.lines if line.role != roles.ROLLED)
    rows = [line.text if line.role == roles.NUMBERED_ROW else str(line) for line in shown]
    told = [row if row.endswith(_ENDINGS) else f"{row} ·" for row in rows[:-1]]
    return " ".join(told + rows[-1:])


def _told(rulebook: Rulebook, text: Iterable[Line]) -> list[str]:
    return [
        wrapped_in(telling.reads, line.text)
        for line in text
        if (telling := rulebook.tellings.get(line.role)) and telling.reads
    ]


def _as_a_sentence(text: str) -> str:
    return text if text.endswith(_ENDINGS) else f"{text}."
