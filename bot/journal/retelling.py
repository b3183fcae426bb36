"""The reader's edition of a card: what was at stake and what came of it, and no bookkeeping."""

import re
from collections.abc import Iterable

from bot.journal.entries import Card
from bot.journal.pages import Aside
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.shapes import Structure
from bot.rules.state.tasks import Actor
from bot.rules.state.values import Line, lines

_SCENE_TITLE = re.compile(r"Scene (\d{1,7})(?: · (.*))?")
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")
_ENDINGS = (".", "!", "?", "…", ".”", "?”", "!”")


def aside_for(rulebook: Rulebook, card: Card) -> Aside | None:
    came_of_it = _told(rulebook, (*card.notes, *card.changes))
    match card.kind:
        case "roll":
            title = "Left undecided" if card.aids else card.title.partition(" · ")[2] or card.title
            parts = [card.gist, *_told(rulebook, card.lines), *came_of_it]
        case "oracle":
            title, parts = card.title, [card.gist, *came_of_it]
        case "move":
            title, parts = "", [card.gist, *came_of_it]
        case "table" | "draw" | "enemy" if not card.quiet:
            rolled = (line.text if line.label.isdecimal() else str(line) for line in card.lines)
            title, parts = card.title, [" · ".join(rolled), *came_of_it]
        case "actor":
            title, parts = card.title, _SENTENCE_END.split(" ".join(map(str, card.lines[:1])))[:1]
        case "dice" | "track":
            title, parts = card.title, came_of_it
        case _:
            title, parts = "", came_of_it
    parts = [part for part in parts if part]
    gist = " ".join(map(_as_a_sentence, parts)) if len(parts) > 1 else "".join(parts)
    return Aside(title, gist, mood=card.mood, card=card) if title or gist else None


def scene_number_and_name(card: Card, scaffolding: Iterable[str]) -> tuple[int, str]:
    """The name is the one that the player gave, without the name of the part that it is in."""
    found = _SCENE_TITLE.fullmatch(card.title)
    number, name = (int(found[1]), found[2] or "") if found else (0, card.title)
    part, _, own = name.partition(": ")
    return number, own if part in scaffolding else name


def opening_of(structure: Structure, card: Card) -> tuple[Line, ...]:
    """The paragraphs that set the story going, without its Act and its prompts."""
    acts = tuple(part.act for part in structure.parts if part.act)
    return tuple(line for line in card.lines if not line.label and not line.text.startswith(acts))


def portrait_of(actor: Actor) -> tuple[Line, ...]:
    """A rolled person ends in a question for the player, which a reader has no use for."""
    *earlier, last = actor.facts or (Line(text=""),)
    *statements, final = _SENTENCE_END.split(last.text)
    if actor.entries and statements and final.endswith("?"):
        last = last.but(text=" ".join(statements))
    return lines(*earlier, last)


def _told(rulebook: Rulebook, text: Iterable[Line]) -> list[str]:
    tellings = rulebook.tellings
    return [
        tellings[line.label].reads.replace("{}", line.text)
        for line in text
        if line.label in tellings
    ]


def _as_a_sentence(text: str) -> str:
    return text if text.endswith(_ENDINGS) else f"{text}."
