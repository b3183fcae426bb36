"""A journal arranged as a book: chapters of prose, with the game set quietly apart."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from bot.journal.entries import Card, Prose
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Game
from bot.rules.state.pictures import Picture
from bot.rules.state.values import Line, lines
from bot.rules.story import notes, tracks

Rolls = Literal["brief", "full", "none"]
PLAYED_WITH = "Played with Strive."


@dataclass(frozen=True)
class Aside:
    """Something that the game said."""

    title: str
    gist: str = ""
    lines: tuple[Line, ...] = ()
    mood: str = "plain"
    picture: Picture | None = None


@dataclass
class Chapter:
    title: str
    opening: tuple[Line, ...] = ()
    passages: list[Prose | Aside] = field(default_factory=list)


@dataclass(frozen=True)
class Manuscript:
    title: str
    subtitle: str
    chapters: list[Chapter]  # the first has no title: it is whatever came before scene 1
    cast: list[Aside]
    sheet: Aside | None
    ended: bool
    credit: str = PLAYED_WITH
    afterword: list[Prose] = field(default_factory=list)  # what was written after the ending
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    notes: dict[str, list[Aside]] = field(default_factory=dict)  # by their kind's heading
    tracks: tuple[Line, ...] = ()


def arrange(
    rulebook: Rulebook, game: Game, title: str, journal: Iterable[Card | Prose], rolls: Rolls
) -> Manuscript:
    chapters = [Chapter("")]
    told, afterword = _split_at_the_end(list(journal), game)
    noted = _notes(game, told)
    for entry in told:
        if isinstance(entry, Prose):
            chapters[-1].passages.append(entry)
        elif entry.kind == "scene":
            chapters.append(Chapter(entry.title, () if rolls == "none" else entry.lines))
            chapters[-1].passages += _asides(
                Card(kind="note", changes=entry.notes + entry.changes), rolls
            )
        else:
            chapters[-1].passages += _asides(entry, rolls)
    story, hero, system = game.running_story, game.hero, rulebook.system(game)
    subtitle = _subtitle(rulebook, game)
    if rolls == "none":
        return Manuscript(title, subtitle, chapters, [], None, story.ended, "", afterword)
    cast = [Aside(actor.name, lines=actor.facts, picture=actor.picture) for actor in story.cast]
    sheet = Aside(
        system.sheet.title(hero), lines=system.sheet.lines(rulebook, hero), picture=hero.picture
    )
    credit = f"{PLAYED_WITH} {system.credit(story)}".strip()
    return Manuscript(
        title,
        subtitle,
        chapters,
        cast,
        sheet if hero.name else None,
        story.ended,
        credit,
        afterword,
        notes=noted,
        tracks=tracks.track_lines(story),
    )


def _notes(game: Game, journal: list[Card | Prose]) -> dict[str, list[Aside]]:
    cards = {c.title: c for c in journal if isinstance(c, Card) and c.kind == "jotting"}
    found: dict[str, list[Aside]] = {heading: [] for heading in notes.HEADINGS.values()}
    for note in game.running_story.notes:
        card = cards.get(note.name, Card(kind="jotting"))
        state = "Closed" if note.closed else "Still open" if note.kind == "thread" else ""
        aside = Aside(note.name, state, card.lines, picture=card.picture)
        found[notes.HEADINGS[note.kind]].append(aside)
    return {heading: asides for heading, asides in found.items() if asides}


def _split_at_the_end(
    journal: list[Card | Prose], game: Game
) -> tuple[list[Card | Prose], list[Prose]]:
    endings = [at for at, entry in enumerate(journal) if entry.kind == "ending"]
    if not (endings and game.running_story.ended):
        return journal, []
    before, after = journal[: endings[-1]], journal[endings[-1] :]
    cards = [entry for entry in after if isinstance(entry, Card)]
    return before + cards, [entry for entry in after if isinstance(entry, Prose)]


def _subtitle(rulebook: Rulebook, game: Game) -> str:
    scenario = rulebook.scenarios[game.scenario]
    played = game.running_story.game_name if scenario.asks_for_game else scenario.name
    if not game.hero.name:
        return f"A story of {played}" if played else "A journal"
    return " · ".join(filter(None, (f"The story of {game.hero.name}", played)))


def _asides(card: Card, rolls: Rolls) -> list[Aside]:
    if rolls == "none" or card.kind in ("ending", "jotting", "deck") or not card.text:
        return []
    if rolls == "full":
        return [Aside(card.title, lines=card.told, mood=card.mood)]
    is_told_elsewhere = card.kind in ("title", "hero") or (card.kind == "enemy" and card.quiet)
    if is_told_elsewhere or card.kind == "note":
        return [Aside("", _joined(card.changes))] if card.changes else []
    about = {"enemy": card.lines, "actor": card.lines[:3]}.get(card.kind) or lines(card.gist)
    outcome = card.notes if card.kind == "oracle" else ()
    if not about and not outcome:  # with no goal to name, a roll is told by what came of it
        outcome = card.notes[:1]
    return [Aside(card.title, _joined((*about, *outcome, *card.changes)), mood=card.mood)]


def _joined(text: Iterable[Line]) -> str:
    return " · ".join(map(str, text))
