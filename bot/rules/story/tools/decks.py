"""Decks of cards, drawn without replacement."""

import re
from collections.abc import Callable
from typing import NamedTuple

from bot.rules.engine.data.deck_kinds import DeckKind, PlayingCard
from bot.rules.engine.reports.events import Drawn, Filed
from bot.rules.engine.reports.facts import DrawFacts, DrawnCard
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Story
from bot.rules.state.names import find, searchable
from bot.rules.state.tools import LARGEST_DECK, MOST_DECKS, Deck, ToolUse
from bot.rules.state.values import (
    Line,
    RuleError,
    check_room,
    clipped,
    counted,
    lines,
    listed,
    tidy_name,
)
from bot.rules.story.tools import dealing, pins
from bot.rules.story.tools.dealing import TABLE, EmptyDeck, Rows, cards_of

FIRST_DECK = "Deck"
MOST_DRAWS = 20
MOST_TEXT = 400_000
_TITLE_ROOM = 160
_NAME_ROOM = 80
_MOST_NAMED = 8


class _Dealt(NamedTuple):
    """One card of a draw. A table's row is its own name, which may be too long for a title."""

    name: str
    prompts: list[str]
    is_reversed: bool

    @property
    def heading(self) -> str:
        return clipped(self.name, _NAME_ROOM) + (", reversed" if self.is_reversed else "")

    @property
    def is_cut(self) -> bool:
        return len(self.name) > _NAME_ROOM

    @property
    def in_full(self) -> tuple[Line, ...]:
        if self.is_cut:
            return lines(("Reversed" if self.is_reversed else "", self.name), *self.prompts)
        return lines(*((self.heading, each) for each in self.prompts)) or lines(self.heading)


def named(story: Story, text: str) -> Deck:
    """Find a deck by name or, given none, the one that was used last."""
    if not story.decks:
        raise RuleError("This story has no deck yet. Make one with /deck new, or /deck draw.")
    if not text.strip():
        return story.decks[-1]
    return find(text, [(deck.name, deck) for deck in story.decks], "deck", "/deck list shows them.")


def new(
    turn: Turn,
    name: str,
    kind: str,
    rows: Rows = (),
    reversals: bool | None = None,
    ordered: bool = False,
    ladder: str = "",
) -> None:
    name, decks = tidy_name(name), turn.story.decks
    if old := called(name, decks):
        raise RuleError(f"There is a deck called {old.name} already. Choose another name.")
    check_room(len(decks), MOST_DECKS, "decks in a story")
    check_rows(rows)
    printed = turn.rulebook.decks.get(kind)
    deck = Deck(
        name=name,
        kind=kind,
        size=len(printed.cards if printed else rows),
        reversals=bool(printed and printed.reversals) if reversals is None else reversals,
        table_card=turn.new_key() if rows else "",
        ordered=ordered,
        ladder=ladder,
    )
    if rows:
        turn.emit(Filed(deck.table_card, "deck", name, tuple(rows)))
    turn.change_story(decks=(*decks, deck))
    turn.label = f"adding {name}"
    if ladder:
        prompts = counted(len({row.label for row in rows}), "prompt")
        turn.note(f"{name}, of {prompts}, moving by {ladder}", "New ladder", apart=True)
    else:
        size = f"{counted(deck.size, 'card')}{', in order' * ordered}"
        turn.note(f"{name}, of {size}", "New deck", apart=True)
    if printed and rows:
        _report_mismatch(turn, printed.cards, rows)
    pins.used(turn, ToolUse(kind="deck", name=name))


def check_rows(rows: Rows) -> None:
    if len(rows) > LARGEST_DECK:
        raise RuleError(f"A deck holds {LARGEST_DECK:,} cards, and that table has more rows.")
    if sum(len(row.text) for row in rows) > MOST_TEXT:
        raise RuleError(
            f"A deck holds {MOST_TEXT:,} characters, and that table has more. Split it up."
        )


def draw(turn: Turn, text: str, count: int, rows: Rows, worded: Callable[[str], str] = str) -> None:
    """Draw cards from a deck. `worded` rolls whatever a row calls for."""
    if not turn.story.decks:
        dealing.put(turn, _first_deck(turn.rulebook, tidy_name(text.strip() or FIRST_DECK)))
    deck = named(turn.story, text)
    if deck.is_the_games:
        turn.system.turns.draw(turn, deck, count)
        return
    if len(deck.left) < count:
        raise EmptyDeck(deck)
    cards, hand = cards_of(turn.rulebook, deck, rows), []
    moves = []
    for _ in range(count):
        with turn.drawing(deck.name, deck.drawn):
            deck, place, is_reversed, move = dealing.deal(turn, deck, rows)
            own = [rows[place]] if deck.kind == TABLE else _rows_for(cards[place], rows)
            said = [worded(row.text) for row in own]
        moves.append(move)
        name = said.pop() if deck.kind == TABLE and not own[0].label else cards[place].name
        hand.append(_Dealt(name, said, is_reversed))
    heading, prompts = _laid_out(hand, deck)
    is_at_the_top = deck.ladder and dealing.is_finished(deck, rows)
    aids = lines(
        *moves, "That is its last prompt." if is_at_the_top else dealing.tally(deck, cards)
    )
    title = f"{heading} · {deck.name}"
    facts = _facts(hand, deck)
    turn.emit(Drawn(turn.new_card(), title, prompts, "draw", aids=aids, facts=facts))
    turn.label = f"drawing “{heading}”"


def shuffle(turn: Turn, text: str) -> None:
    deck = named(turn.story, text)
    dealing.put(turn, deck.but(drawn=()))
    has_an_order = deck.ordered or deck.ladder
    if not deck.drawn:  # nothing has happened that the book should record
        how = "is at its start" if has_an_order else "has all its cards, and is always shuffled"
        turn.tell(f"{deck.name} {how}. Go ahead and draw.")
        return
    if has_an_order:
        turn.label = f"starting {deck.name} again"
        turn.note(deck.name, "Started again", apart=True)
        return
    turn.label = f"shuffling {deck.name}"
    turn.note(f"{deck.name}, with all {counted(deck.size, 'card')}", "Shuffled", apart=True)


def put_back(turn: Turn, text: str, place: int, rows: Rows) -> None:
    deck = named(turn.story, text)
    if place not in deck.drawn:
        raise RuleError("That card is in the deck already. /deck list shows the discards.")
    cards = cards_of(turn.rulebook, deck, rows)
    name = clipped(cards[place].name, _NAME_ROOM)
    deck = deck.but(drawn=tuple(each for each in deck.drawn if each != place))
    dealing.put(turn, deck)
    turn.label = f"putting back {name}"
    if deck.ladder:
        now = f"is at {cards[deck.drawn[-1]].name if deck.drawn else 'its start'}"
    elif deck.ordered and deck.left[0] == place:
        now = "deals it next"
    else:
        now = f"has {counted(len(deck.left), 'card')}"
    turn.note(f"{name}, so {deck.name} {now}", "Put back", apart=True)


def remove(turn: Turn, text: str) -> None:
    if not text.strip() and len(turn.story.decks) > 1:
        names = listed((deck.name for deck in turn.story.decks), "or")
        raise RuleError(f"Say which deck to remove: {names}.")
    deck = named(turn.story, text)
    if deck.is_the_games:
        raise RuleError(f"The game needs {deck.name}, so it stays. /deck shuffle starts it again.")
    turn.change_story(decks=tuple(each for each in turn.story.decks if each != deck))
    if deck.table_card:
        turn.emit(Filed(deck.table_card, "deck", "", ()))
    pins.forget(turn, "deck", deck.name)
    turn.label = f"removing {deck.name}"
    turn.tell(f"{deck.name} is removed. /undo brings it back.")


def kind_named(rulebook: Rulebook, name: str) -> DeckKind | None:
    """Return the kind of deck that a name mentions, as “Tarot” and “My tarot deck” do."""
    words = re.sub(r"[\W_]+", " ", f" {searchable(name)} ")
    named = [
        (len(phrase), kind.id)
        for kind in rulebook.decks.values()
        for phrase in (kind.id.replace("-", " "), searchable(kind.name))
        if f" {phrase} " in words
    ]
    return rulebook.decks[max(named)[1]] if named else None


def _first_deck(rulebook: Rulebook, name: str) -> Deck:
    """Make a deck of playing cards, or of the kind that its name gives."""
    kind = kind_named(rulebook, name) or next(iter(rulebook.decks.values()))
    return Deck(name=name, kind=kind.id, size=len(kind.cards), reversals=kind.reversals)


def _laid_out(hand: list[_Dealt], deck: Deck) -> tuple[str, tuple[Line, ...]]:
    """Return a draw's heading, and lines for whatever the heading does not say."""
    heading = _names_of(hand, deck)
    if len(hand) == 1:
        return heading, lines(hand[0].name if hand[0].is_cut else "", *hand[0].prompts)
    if len(heading) <= _TITLE_ROOM:
        untold = (card for card in hand if card.prompts or card.is_cut)
        return heading, tuple(line for card in untold for line in card.in_full)
    if deck.kind == TABLE or any(card.prompts for card in hand):
        return counted(len(hand), "card"), tuple(line for card in hand for line in card.in_full)
    return counted(len(hand), "card"), lines(heading)


def _facts(hand: list[_Dealt], deck: Deck) -> DrawFacts:
    cards = tuple(DrawnCard(clipped(card.name, _NAME_ROOM), card.is_reversed) for card in hand)
    all_have_prompts = len(hand) > 1 and all(card.prompts and not card.is_cut for card in hand)
    fit_the_title = len(_names_of(hand, deck)) <= _TITLE_ROOM
    return DrawFacts(
        deck=deck.name, cards=cards, lines_name_them=all_have_prompts and fit_the_title
    )


def _names_of(hand: list[_Dealt], deck: Deck) -> str:
    names = [card.heading for card in hand]
    return ("; " if deck.reversals or "," in "".join(names) else ", ").join(names)


def _rows_for(card: PlayingCard, rows: Rows) -> list[Line]:
    return [row for key in card.keys for row in rows if row.label == key]


def _report_mismatch(turn: Turn, cards: list[PlayingCard], rows: Rows) -> None:
    keys = {key for card in cards for key in card.keys}
    bare = [card.name for card in cards if not _rows_for(card, rows)]
    unused = list(dict.fromkeys(row.label for row in rows if row.label not in keys))
    if bare:
        turn.tell(f"The table has no prompt for {_some_of(bare)}.")
    if unused:
        turn.tell(f"This deck has no card for {_some_of(unused)}.")


def _some_of(names: list[str]) -> str:
    rest = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{rest} more"] if rest > 1 else names)
