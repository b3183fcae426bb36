"""From the events of one action to the cards that it makes or changes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace

from bot.journal.entries import Card
from bot.rules.engine.reports.events import (
    Consulted,
    Drawn,
    Event,
    Filed,
    Framed,
    HeroShown,
    Mood,
    Noted,
    Recalled,
    RollEvent,
    RollSummary,
    StoryBegan,
    StoryEnded,
    Told,
    Used,
)
from bot.rules.engine.reports.facts import HeroFacts, OracleFacts, TableFacts, dice_of
from bot.rules.engine.reports.roll_text import dice_text
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state import roles, spoilers
from bot.rules.state.game import Game
from bot.rules.state.tools import ToolUse
from bot.rules.state.values import Line, clipped, counted, lines, listed, with_spoilers_closed
from bot.rules.story.prompts.oracle import ODDS

TITLE_CARD = "title"
EVERYONES = ("title", "scene", "enemy", "ending", "recap", "deck", "book")  # no one player's cards
_MOST_NOTES = 8
# A change to the hero follows from these. It has nothing to do with a person or a table roll.
# A running count, such as a track's, can stand on any card.
_TAKES_CHANGES = ("roll", "move", "scene", "note", "draw", "track")
_CARD_SIZE = 1900  # what fits an embed even if every character needs escaping


@dataclass
class Composed:
    cards: dict[str, Card] = field(default_factory=dict)  # new ones come in the order shown
    notes: list[Line] = field(default_factory=list)
    told: list[str] = field(default_factory=list)
    recalled: list[str] = field(default_factory=list)
    unshown: list[Line] = field(default_factory=list)  # the notes that no posted card holds
    used: ToolUse | None = None  # a tool that made no card


def compose(
    rulebook: Rulebook,
    game: Game,
    events: Iterable[Event],
    *,
    existing: Callable[[str], Card | None] = lambda key: None,
    joinable: str = "",
    spare_key: str = "note",
    author: int = 0,
) -> Composed:
    """Turn an action's events into new and changed cards.

    `joinable` is the latest card, if no prose has followed it; small changes join it. `author` is
    the player who acted.
    """
    made = Composed()
    last_pages: dict[str, str] = {}  # a long prompt runs over several cards, and notes follow it

    def known(key: str) -> Card | None:
        return (made.cards.get(key) or existing(key)) if key else None

    for event in events:
        if isinstance(event, Told):
            made.told.append(event.text)
        elif isinstance(event, Recalled):
            made.recalled.append(event.card)
        elif isinstance(event, Used) and event.card in last_pages:
            key = last_pages[event.card]
            made.cards[key] = made.cards[key].but(use=event.use)
        elif isinstance(event, Used):
            made.used = event.use
        elif isinstance(event, Noted):
            event = replace(event, card=last_pages.get(event.card, event.card))
            key = "" if event.apart else _card_for(event, known, joinable, made)
            key = key or spare_key
            card = known(key) or Card(kind="note", quiet=True)
            line = _with_declared_role(rulebook, game, event.line)
            line = line.but(hero="") if line.hero and line.hero == card.hero else line
            is_late = event.later or (card.kind == "scene" and card.changes)
            if key == event.card and not is_late:
                made.cards[key] = card.but(notes=(*card.notes, line))
            else:
                kept = (c for c in card.changes if not (event.replaces and _is_like(c, line)))
                made.cards[key] = card.but(changes=(*kept, line))
            if key == spare_key:
                joinable = key
            made.notes.append(line)
            if card.quiet:
                made.unshown.append(line)
        else:
            for key, card in _cards(rulebook, game, event):
                old = known(key)
                text = (_with_declared_role(rulebook, game, line) for line in card.lines)
                card = card.but(lines=with_authors(text, old, author))
                if old and isinstance(event, Framed) and event.same_text:
                    card = old.but(aids=card.aids)
                if old:
                    card = card.but(
                        notes=old.notes, changes=old.changes, quiet=old.quiet, hero=old.hero
                    )
                elif game.is_a_party and card.kind not in EVERYONES:
                    card = card.but(hero=game.hero.name)
                if not (old or card.quiet):
                    joinable = key
                if isinstance(event, Drawn):
                    last_pages[event.card] = key
                made.cards[key] = card
    return made


def with_authors(text: Iterable[Line], old: Card | None, author: int) -> tuple[Line, ...]:
    """Give each typed line its author. One that the old card had stays with whoever typed it."""
    earlier = {line.text: line.author for line in old.lines if line.author} if old else {}
    signed = []
    for line in text:
        if line.author or line.role in roles.TYPED:
            line = line.but(author=earlier.get(line.text) or line.author or author)
        signed.append(line)
    return tuple(signed)


def _with_declared_role(rulebook: Rulebook, game: Game, line: Line) -> Line:
    """Give a line the role that a game from another package declares for it in tellings.yaml."""
    if line.role in ("", roles.CHANGE, roles.REMARK) and rulebook.system(game).content.folder:
        for name in (f"{line.label}: {line.text}", line.label or line.text):
            if name in rulebook.tellings:
                return line.but(role=name)
    return line


def _is_like(one: Line, other: Line) -> bool:
    return (one.role, one.label) == (other.role, other.label)


def _is_full(card: Card) -> bool:
    return len(card.notes + card.changes) >= _MOST_NOTES or len(card.text) > _CARD_SIZE * 3 // 4


def _card_for(note: Noted, known: Callable[[str], Card | None], latest: str, made: Composed) -> str:
    """Return the key of the card that a note belongs on, if there is one with room."""
    own = known(note.card)
    if own and not (note.later and _is_full(own)):
        return note.card
    card = known(latest)
    if card is None or not (card.kind in _TAKES_CHANGES or note.replaces):
        return ""
    return latest if latest in made.cards or not _is_full(card) else ""


def _cards(rulebook: Rulebook, game: Game, event: Event) -> Iterator[tuple[str, Card]]:
    match event:
        case RollEvent():
            summary = event.summary()
            yield summary.card, roll_card(summary)
        case Consulted():
            yield event.card, oracle_card(event)
        case Drawn():
            yield from _drawn(event)
        case Filed(key, kind, title, text, picture):
            yield key, Card(kind=kind, title=title, lines=text, picture=picture, quiet=True)
        case Framed(frame, title, text, checklist):
            card = Card(kind="scene", title=title, lines=text, aids=checklist, facts=event.facts)
            if frame.subject == "enemy":  # the opening tells of them
                card = card.but(kind="enemy", quiet=True)
            yield (
                frame.card,
                card.but(quiet=True) if frame.is_a_turn and not frame.opening else card,
            )
        case HeroShown():
            text = rulebook.system(game).sheet.introduction(rulebook, game.hero)
            card = Card(kind="hero", title=game.hero.name, lines=text, quiet=event.quiet)
            yield event.card, card.but(facts=HeroFacts(seat=game.hero.seat))
        case StoryBegan():
            yield TITLE_CARD, _title_card(rulebook, game)
        case StoryEnded():
            yield event.card, ending_card(game, rulebook.system(game).turns.taken(rulebook, game))


def ending_card(game: Game, turns: str) -> Card:
    """Make the last card. Its gist keeps `turns`, as in "9 days", so that it can be made again."""
    whose = f"The story of {listed(game.hero_names)}" if game.hero_names else "A story"
    story = game.running_story
    prompts = sum(len(each.drawn) for each in story.decks if each.ordered or each.ladder)
    is_all_prompts = prompts and story.scene in (1, prompts)
    length = counted(prompts, "prompt") if is_all_prompts else counted(story.scene, "scene")
    has_nothing_to_count = story.scene == 1 and not (turns or prompts or game.hero_names)
    told = "" if has_nothing_to_count else f"{whose}, in {turns or length}."
    return Card(kind="ending", title="The End", lines=lines(told), gist=turns)


def _drawn(event: Drawn) -> Iterator[tuple[str, Card]]:
    """Yield a draw's cards. A long table roll takes several, so that every row is shown whole."""
    runs_on = event.kind in ("table", "draw")
    pages = paginate(event.lines, _CARD_SIZE) if runs_on else [event.lines]
    for number, page in enumerate(pages):
        shown = (line for line in page if line.role != roles.MEANING)
        is_told_by_title = event.kind in ("actor", "track")
        gist = "" if is_told_by_title else clipped(" · ".join(map(str, shown)), 2000)
        key = f"{event.card}.{number}" if number else event.card
        title = f"{event.title} (continued)" if number else event.title
        aids = event.aids if page is pages[-1] else ()
        card = Card(kind=event.kind, title=title, lines=page, gist=gist, mood=event.mood)
        facts = event.facts
        if number and isinstance(facts, TableFacts):
            facts = facts.but(short_name=f"{facts.short_name} (continued)")
        if page is not pages[-1] and isinstance(facts, TableFacts):
            facts = facts.but(rolled=())  # its controls go under its last page
        yield key, card.but(aids=aids, typed=event.typed, facts=facts)


def fits_one_card(text: Iterable[Line]) -> bool:
    return len(paginate(text, _CARD_SIZE)) == 1


def paginate(
    text: Iterable[Line], budget: int, size: Callable[[Line], int] = lambda line: len(str(line))
) -> list[tuple[Line, ...]]:
    """Split lines into pages that fit the budget. A line too long for a page runs on."""
    pages: list[list[Line]] = [[]]
    used, closed = 0, with_spoilers_closed(tuple(text))
    for line in (part for whole in closed for part in _fitted(whole, budget, size)):
        if pages[-1] and used + size(line) > budget:
            pages.append([])
            used = 0
        pages[-1].append(line)
        used += size(line) + 1
    return [tuple(page) for page in pages]


def _fitted(line: Line, budget: int, size: Callable[[Line], int]) -> Iterator[Line]:
    if size(line) <= budget:
        yield line
        return
    middle = len(line.text) // 2
    breaks = (line.text.rfind(gap, middle // 2, middle) for gap in (", ", " "))
    cut = next((place + 1 for place in breaks if place > 0), middle)
    head, tail = spoilers.cut(line.text, 0, cut), spoilers.cut(line.text, cut, len(line.text))
    yield from _fitted(line.but(text=head.rstrip()), budget, size)
    yield from _fitted(Line(text=tail.lstrip(), author=line.author), budget, size)


def _title_card(rulebook: Rulebook, game: Game) -> Card:
    scenario = rulebook.scenarios[game.scenario]
    structure = rulebook.structures[game.running_story.structure]
    text = lines(
        scenario.pitch,
        ("Agenda", " ".join(scenario.agenda)),
        ("Principles", " ".join(scenario.principles)),
    )
    return Card(kind="title", title=f"{scenario.name} · {structure.name}", lines=text, quiet=True)


_ORACLE: dict[str, tuple[Mood, str]] = {
    "Yes": ("win", ""),
    "Yes, and": ("win", "It is so, and even more than you thought."),
    "Yes, but": ("mixed", "It is so, but there is a catch."),
    "No": ("miss", ""),
    "No, but": ("mixed", "It is not so, but something softens that."),
    "No, and": ("miss", "It is not so, and it goes further than that."),
    "Interrupt": ("twist", "Before you find out, something else happens."),
}


def roll_card(roll: RollSummary) -> Card:
    return Card(
        kind="roll",
        title=roll.title,
        lines=roll.lines,
        aids=lines(roll.meaning),
        mood=roll.mood,
        gist=roll.goal,
        facts=roll.facts,
    )


def oracle_card(event: Consulted) -> Card:
    mood, meaning = _ORACLE[event.answer]
    how = f"{dice_text(event.faces, event.odds)} · {(event.odds_name or ODDS[event.odds]).lower()}"
    question = Line(text=event.question, role=roles.QUESTION)
    text = lines(
        question, ("Dice", how) if event.faces else f"Chosen, for {event.price}", event.chart
    )
    return Card(
        kind="oracle",
        title=" · ".join(filter(None, (event.words or event.answer, event.event))),
        lines=text,
        aids=lines(meaning),
        mood=mood,
        gist=event.question,
        facts=OracleFacts(
            answer=event.answer,
            dice=dice_of(event.faces, event.sides),
            odds=event.odds,
            words=event.words,
        ),
    )
