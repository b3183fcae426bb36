"""Decks of cards, drawn without replacement."""

from collections.abc import Callable, Sequence

from bot.rules.engine.deck_kinds import PlayingCard
from bot.rules.engine.dice import choose
from bot.rules.engine.events import Drawn, Filed
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Story
from bot.rules.state.names import find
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
from bot.rules.story import recent_tools

TABLE = "table"  # the kind of deck whose cards are a table's rows
FIRST_DECK = "Deck"
MOST_DRAWS = 20
_TITLE_ROOM = 160
Rows = Sequence[Line]  # a deck's copy of its table; a label is the card that a row is for


class EmptyDeck(RuleError):
    def __init__(self, deck: Deck) -> None:
        left = f"has only {counted(len(deck.left), 'card')} left" if deck.left else "is empty"
        super().__init__(f"{deck.name} {left}. Shuffle the discards back in, with /deck shuffle.")
        self.deck = deck


def named(story: Story, text: str) -> Deck:
    """With no name, it is the deck that was used last."""
    if not story.decks:
        raise RuleError("This story has no deck yet. Make one with /deck new, or /deck draw.")
    if not text.strip():
        return story.decks[-1]
    return find(text, [(deck.name, deck) for deck in story.decks], "deck", "/deck list shows them.")


def cards_of(rulebook: Rulebook, deck: Deck, rows: Rows) -> list[PlayingCard]:
    if deck.kind == TABLE:
        return [PlayingCard(row.label or row.text) for row in rows]
    return rulebook.decks[deck.kind].cards


def new(turn: Turn, name: str, kind: str, rows: Rows = (), reversals: bool | None = None) -> None:
    name, decks = tidy_name(name), turn.story.decks
    if called(name, decks):
        raise RuleError(f"There is a deck called {name} already. Choose another name.")
    check_room(len(decks), MOST_DECKS, "decks in a story")
    if len(rows) > LARGEST_DECK:
        raise RuleError(f"A deck holds {LARGEST_DECK:,} cards, and that table has more rows.")
    printed = turn.rulebook.decks.get(kind)
    deck = Deck(
        name=name,
        kind=kind,
        size=len(printed.cards if printed else rows),
        reversals=bool(printed and printed.reversals) if reversals is None else reversals,
        table_card=turn.new_key() if rows else "",
    )
    if rows:
        turn.emit(Filed(deck.table_card, "deck", name, tuple(rows)))
    turn.change_story(decks=(*decks, deck))
    turn.label = f"adding {name}"
    turn.note(f"{name}, of {counted(deck.size, 'card')}", "New deck")
    if printed and rows:
        _report_mismatch(turn, printed.cards, rows)
    recent_tools.remember(turn, ToolUse(kind="deck", name=name))


def draw(turn: Turn, text: str, count: int, rows: Rows, worded: Callable[[str], str] = str) -> None:
    """`worded` rolls whatever a row calls for."""
    if not turn.story.decks:
        first = next(iter(turn.rulebook.decks.values()))
        name = tidy_name(text.strip() or FIRST_DECK)
        _put(turn, Deck(name=name, kind=first.id, size=len(first.cards)))
    deck = named(turn.story, text)
    if len(deck.left) < count:
        raise EmptyDeck(deck)
    cards, names, prompts = cards_of(turn.rulebook, deck, rows), [], []
    for _ in range(count):
        place = choose(turn.dice, deck.left)
        deck = deck.but(drawn=(*deck.drawn, place))
        own = [rows[place]] if deck.kind == TABLE else _rows_for(cards[place], rows)
        said = [worded(row.text) for row in own]
        name = said.pop() if deck.kind == TABLE and not own[0].label else cards[place].name
        if len(name) > _TITLE_ROOM // 2:
            said = [name]
        name = clipped(name, _TITLE_ROOM // 2)
        name += ", reversed" if deck.reversals and turn.dice.roll(2) == 2 else ""
        names.append(name)
        prompts += [Line(label=name if count > 1 else "", text=each) for each in said]
    _put(turn, deck)
    heading = ("; " if deck.reversals else ", ").join(names)
    if len(heading) > _TITLE_ROOM:
        heading, prompts = counted(count, "card"), [Line(text=heading), *prompts]
    standing = _standing(deck, cards)
    title = f"{heading} · {deck.name}"
    turn.emit(Drawn(turn.new_card(), title, tuple(prompts), "draw", aids=lines(standing)))
    turn.label = f"drawing “{heading}”"
    recent_tools.remember(turn, ToolUse(kind="deck", name=deck.name, amount=count))


def shuffle(turn: Turn, text: str) -> None:
    deck = named(turn.story, text)
    _put(turn, deck.but(drawn=()))
    turn.label = f"shuffling {deck.name}"
    turn.note(f"{deck.name}, with all {counted(deck.size, 'card')}", "Shuffled")


def put_back(turn: Turn, text: str, place: int, rows: Rows) -> None:
    deck = named(turn.story, text)
    if place not in deck.drawn:
        raise RuleError("That card is in the deck already. /deck list shows the discards.")
    name = clipped(cards_of(turn.rulebook, deck, rows)[place].name, 80)
    _put(turn, deck.but(drawn=tuple(each for each in deck.drawn if each != place)))
    turn.label = f"putting back {name}"
    turn.note(f"{name}, into {deck.name}", "Put back")


def remove(turn: Turn, text: str) -> None:
    if not text.strip() and len(turn.story.decks) > 1:
        names = listed((deck.name for deck in turn.story.decks), "or")
        raise RuleError(f"Say which deck to remove: {names}.")
    deck = named(turn.story, text)
    turn.change_story(decks=tuple(each for each in turn.story.decks if each != deck))
    if deck.table_card:
        turn.emit(Filed(deck.table_card, "deck", "", ()))
    recent_tools.forget(turn, "deck", deck.name)
    turn.label = f"removing {deck.name}"
    turn.tell(f"{deck.name} is removed. /undo brings it back.")


def _rows_for(card: PlayingCard, rows: Rows) -> list[Line]:
    return [row for key in card.keys for row in rows if row.label == key]


def _put(turn: Turn, deck: Deck) -> None:
    others = (each for each in turn.story.decks if each.name != deck.name)
    turn.change_story(decks=(*others, deck))


def _standing(deck: Deck, cards: list[PlayingCard]) -> str:
    """Many games end on the fourth King or Ace, so those are counted."""
    ranks = [cards[place].rank for place in deck.drawn]
    watched = [rank for rank in ("King", "Ace") if rank in ranks]
    tallies = (f"{rank}s drawn: {ranks.count(rank)}" for rank in watched)
    return " · ".join((f"{counted(len(deck.left), 'card')} left", *tallies))


def _report_mismatch(turn: Turn, cards: list[PlayingCard], rows: Rows) -> None:
    keys = {key for card in cards for key in card.keys}
    bare = [card.name for card in cards if not _rows_for(card, rows)]
    unused = list(dict.fromkeys(row.label for row in rows if row.label not in keys))
    if bare:
        turn.tell(f"The table has no prompt for {clipped(listed(bare), 400)}.")
    if unused:
        turn.tell(f"This deck has no card for {clipped(listed(unused), 400)}.")
