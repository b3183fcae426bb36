"""Giving roles and authors to the lines of formats 1 and 2, which had only their labels."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from bot.journal.cards.compose import EVERYONES
from bot.journal.entries import Card
from bot.rules.engine.data.shapes import Part
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.state import roles
from bot.rules.state.game import Story
from bot.rules.state.values import Line

# The role that a label stood for. A whole line comes before its label.
_ROLES = {
    "Goal": roles.LATE_GOAL,
    "Risk": roles.RISK,
    "Lands now": roles.PRICE,
    "What goes wrong (a hard Move)": roles.PRICE,
    "Consequence": roles.PRICE,
    "Soft Move": roles.EVENT,
    "Twist": roles.EVENT,
    "Outcome": roles.EVENT,
    "Dire Straits": roles.EVENT,
    "Complication": roles.EVENT,
    "True": roles.EVENT,
    "It comes back": roles.NEWS,
    "A soft Move makes it harder": roles.REMARK,
    "Then a soft Move bars the way": roles.REMARK,
    "Open-Ended Move": roles.REMARK,
    "Why": roles.REMARK,
    "Consequence: a Fact is marked until you deal with it": roles.REMARK,
    "Consequence: a Fact is marked, and probably gone for good": roles.REMARK,
    "Fact marked": "fact-marked",
    "Fact likely lost": "fact-lost",
    "Fact restored": roles.CHANGE,
    "Fact removed": roles.CHANGE,
}
_NEWS = ("It comes back", "That blow was the last.")
_ABOUT_A_CALLBACK = ("It comes back", "Callback added", "It goes back to")
_NOTE_ROLES = {"thread": roles.THREAD, "place": roles.PLACE}
_COUNT = re.compile(r"(?:[●○]+ )?(-?[\d¼½¾]{1,5}/\d{1,4})|\d+ of \d+ dice left")


@dataclass(frozen=True)
class OldStory:
    """What is known of the story that some old cards are from."""

    rulebook: Rulebook
    saved: Story
    system_id: str
    seats: Mapping[str, int]  # by the names of its heroes
    owner: int
    is_shared: bool = False
    players: Mapping[str, int] = field(default_factory=dict)  # by the names of their heroes
    typed_by: Callable[[str], int] = lambda text: 0  # who is known to have typed a text

    @property
    def parts(self) -> tuple[Part, ...]:
        structure = self.rulebook.structures.get(self.saved.structure)
        return structure.parts if structure else ()

    def author_of(self, text: str) -> int:
        """Return who typed a callback or a paragraph, which in a solo story was its owner."""
        return self.typed_by(text) or (0 if self.is_shared else self.owner)


def with_roles(card: Card, story: OldStory, author: int) -> Card:
    # In a shared story, a change on everyone's card is a player's only if it names their hero.
    changed_for = 0 if story.is_shared and card.kind in EVERYONES else author
    own = (_own_line(line, place, card, story, author) for place, line in enumerate(card.lines))
    return card.but(
        lines=tuple(line for line in own if not (card.kind == "book" and line.label)),
        notes=tuple(_change(line, story, changed_for) for line in card.notes),
        changes=tuple(_change(line, story, changed_for) for line in card.changes),
    )


def _own_line(line: Line, place: int, card: Card, story: OldStory, author: int) -> Line:
    match card.kind:
        case "roll" | "oracle" | "dice":
            role = _role_on_a_roll(line, place, card, story)
            return line.but(role=role, author=author if role in roles.TYPED else 0)
        case "jotting" | "book":
            return line.but(role=roles.PARAGRAPH, author=story.author_of(line.text))
        case "recap":
            return line.but(role=roles.QUOTE, author=story.typed_by(line.text))
        case "move":
            quotes_a_callback = card.title in _ABOUT_A_CALLBACK or line.label in _ABOUT_A_CALLBACK
            return line.but(
                role=roles.NEWS if card.title in _NEWS or line.text in _NEWS else "",
                author=story.author_of(line.text) if quotes_a_callback else 0,
            )
        case "table" | "draw" if line.label.isdecimal():
            return line.but(role=roles.NUMBERED_ROW)
        case "scene" if line.label == "True":
            return line.but(role=roles.EVENT)
        case "scene" if line.text.startswith(tuple(p.act for p in story.parts if p.act)):
            return line.but(role=roles.STAGE)
    return line


def _role_on_a_roll(line: Line, place: int, card: Card, story: OldStory) -> str:
    if line.label:
        return _role_of_label(line, story) if card.kind == "roll" else ""
    if place:
        return roles.SOURCES if card.kind == "roll" else ""
    if card.kind == "dice":
        return roles.LABEL
    if not card.gist:
        return ""
    return roles.GOAL if card.kind == "roll" else roles.QUESTION


def _role_of_label(line: Line, story: OldStory) -> str:
    """Return the role that Strive gave to a label, or that a game from another package did."""
    names = (str(line), line.label)
    system = story.rulebook.systems.get(story.system_id)
    if system and system.content.folder:
        for name in names:
            if name in story.rulebook.tellings:
                return name
    return next((_ROLES[name] for name in names if name in _ROLES), "")


def _change(line: Line, story: OldStory, author: int) -> Line:
    saved = story.saved
    if counted := _COUNT.fullmatch(line.text):
        if (track := called(line.label, saved.tracks)) and counted[1]:
            role = roles.CLOCK if track.kind == "clock" else roles.TRACK
            return line.but(role=role, count=counted[1])
        return line.but(role=roles.CHANGE)
    if line.label in ("Open", "Closed", "Noted") and (note := called(line.text, saved.notes)):
        return line.but(role=_NOTE_ROLES.get(note.kind, roles.NOTE))
    for name, player in story.players.items():
        if line.label == name or line.label.startswith(f"{name} · "):
            label = line.label.removeprefix(name).removeprefix(" · ")
            line, author = line.but(hero=name, label=label), player
            break
    if line.label in _ABOUT_A_CALLBACK:
        author = story.author_of(line.text)
    is_a_sentence = line.text.endswith(".") or not line.label
    role = _role_of_label(line, story) or (roles.REMARK if is_a_sentence else roles.CHANGE)
    return line.but(role=role, author=author)
