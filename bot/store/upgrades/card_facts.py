"""Giving facts to the cards of formats 1 and 2, which held only their text.

This is the one place that parses a card. The wording that it knows is that of those releases, so
it must not follow later changes to the cards.
"""

import re
from typing import get_args

from bot.journal.entries import Card
from bot.rules.engine.reports.facts import (
    BookFacts,
    DiceFacts,
    Die,
    DrawFacts,
    DrawnCard,
    Facts,
    HeroFacts,
    OracleAnswer,
    OracleFacts,
    PersonFacts,
    RollFacts,
    SceneFacts,
    TableFacts,
    dice_of,
)
from bot.rules.state.names import fold
from bot.store.upgrades.line_roles import OldStory, with_roles
from bot.store.upgrades.people import is_a_greeting

_SCENE_TITLE = re.compile(r"Scene (\d{1,7})(?: · (.*))?")
_STAGES = ("The Beginning", "Interlude", "A Rest", "Epilogue")
_FACES = re.compile(r"(?:^|\()(\d(?:, \d){1,20})(?: ([+-]\d{1,4}))?(?= ·|\)|$)")


def with_facts(card: Card, story: OldStory, author: int) -> Card:
    """Upgrade one card. `author` is the player whose card it is."""
    return with_roles(card.but(facts=_facts_of(card, story)), story, author)


def _facts_of(card: Card, story: OldStory) -> Facts | None:
    match card.kind:
        case "roll":
            return _roll(card)
        case "oracle" if card.title in get_args(OracleAnswer):
            dice, odds = _dice_shown(card)
            return OracleFacts.model_validate({"answer": card.title, "dice": dice, "odds": odds})
        case "dice":
            return _typed_dice(card)
        case "draw":
            return _draw(card, story)
        case "table":
            *folders, name = card.title.split(" / ")
            needs_its_folder = folders and name not in folders[-1]
            return TableFacts(short_name=f"{folders[-1]} / {name}" if needs_its_folder else name)
        case "actor":
            first = "".join(map(str, card.lines[:1]))
            summary = re.split(r"(?<=[.!?]) ", first)[0]
            return PersonFacts(summary="" if is_a_greeting(summary, card.title) else summary)
        case "hero":
            return HeroFacts(seat=story.seats[card.title]) if card.title in story.seats else None
        case "scene":
            return _scene(card, story)
        case "book":
            labelled = {line.label: line.text for line in card.lines if line.label}
            byline, marks = labelled.pop("By", ""), bool(labelled.pop("Authors", ""))
            return BookFacts(byline=byline, marks_authors=marks, chapters=labelled)
    return None


def _roll(card: Card) -> RollFacts | None:
    total, _, outcome = card.title.partition(" · ")
    if not (re.fullmatch(r"-?\d{1,9}", total) and outcome):
        return None
    dice, modifier = _dice_shown(card)
    return RollFacts(
        total=int(total), outcome=outcome, dice=dice, modifier=modifier, is_open=bool(card.aids)
    )


def _dice_shown(card: Card) -> tuple[tuple[Die, ...], int]:
    """Return the six-sided dice that a card lists last, and their modifier."""
    found = [each for line in card.lines for each in _FACES.finditer(line.text)]
    if not found:
        return (), 0
    return dice_of(tuple(map(int, found[-1][1].split(", ")))), int(found[-1][2] or 0)


def _typed_dice(card: Card) -> DiceFacts:
    result, _, rest = card.title.partition(" · ")
    has_a_label = bool(card.lines) and not card.lines[0].label  # the expression then has a line
    typed, has_a_verdict_too = fold(card.typed), " · " in rest
    used = (line.label for line in card.lines if line.label and line.text.lstrip("-").isdecimal())
    tracks = (
        name
        for name in used
        if (typed.startswith(fold(name)) if has_a_verdict_too else fold(name) in typed)
        and fold(name) not in fold(card.title)
    )
    return DiceFacts(
        result=result,
        expression=card.lines[0].text if has_a_label else rest,
        label=rest if has_a_label else "",
        tracks=tuple(tracks),
        is_only_a_number=not has_a_label and rest == card.typed != "",
    )


def _draw(card: Card, story: OldStory) -> DrawFacts:
    known = (each.name for each in story.saved.decks)
    deck = next(
        (name for name in known if card.title.endswith(f" · {name}")),
        card.title.rpartition(" · ")[2],
    )
    heading = card.title.removesuffix(deck).removesuffix(" · ")
    names = (name.partition(", reversed") for name in re.split(r"; |, (?!reversed)", heading))
    cards = tuple(DrawnCard(name, bool(is_reversed)) for name, is_reversed, _ in names)
    for line in card.lines:
        heading = heading.replace(line.label, "", 1)
    all_are_labelled = bool(card.lines) and all(line.label for line in card.lines)
    return DrawFacts(
        deck=deck, cards=cards, lines_name_them=all_are_labelled and not heading.strip(",; ")
    )


def _scene(card: Card, story: OldStory) -> SceneFacts | None:
    found = _SCENE_TITLE.fullmatch(card.title)
    if found is None:
        return None
    stage, _, name = (found[2] or "").partition(": ")
    if stage not in (*_STAGES, *(part.name for part in story.parts)):
        stage, name = "", found[2] or ""
    return SceneFacts(
        number=int(found[1]), stage=stage, name=name, is_the_epilogue=stage == "Epilogue"
    )
