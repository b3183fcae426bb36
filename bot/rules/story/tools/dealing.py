"""Which card a deck gives next: any, the first that is left, or the one that a ladder moves to."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.rules.engine.data.deck_kinds import PlayingCard
from bot.rules.engine.dice.source import Dice, choose
from bot.rules.engine.game_file.steps import checked_sum, roll_sum
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.names import same
from bot.rules.state.tools import Deck
from bot.rules.state.values import Line, RuleError, capitalised, counted

TABLE = "table"  # the kind of deck whose cards are a table's rows
LADDER = "ladder"  # the kind that /deck new makes a ladder with. It is saved as a table with dice
LADDER_DICE = "d10-d6"
USUALLY_WATCHED = ("King", "Ace")  # many games end on the fourth
Rows = Sequence[Line]  # a deck's copy of its table; a label is the card that a row is for


class EmptyDeck(RuleError):
    def __init__(self, deck: Deck) -> None:
        again = "start it again" if deck.ordered else "shuffle the discards back in"
        if deck.ladder:
            advice = "has no prompt left to move to. Start it again, or put a prompt back"
        elif left := len(deck.left):
            advice = f"has only {counted(left, 'card')} left. Draw fewer, or {again}"
        else:
            advice = f"is empty. {capitalised(again)}"
        super().__init__(f"{deck.name} {advice}.")
        self.deck = deck


class Deal(NamedTuple):
    deck: Deck  # as it is afterwards
    place: int
    is_reversed: bool
    move: str  # how a ladder's dice led here


def cards_of(rulebook: Rulebook, deck: Deck, rows: Rows) -> list[PlayingCard]:
    if deck.ladder:
        return _rungs(rows)
    if deck.kind == TABLE:
        return [PlayingCard(row.label or row.text) for row in rows]
    return rulebook.decks[deck.kind].cards


def _rungs(rows: Rows) -> list[PlayingCard]:
    visits: Counter[str] = Counter()
    found = []
    for row in rows:
        visits[row.label] += 1
        again = f", visit {visits[row.label]}" if visits[row.label] > 1 else ""
        found.append(PlayingCard(f"Prompt {row.label}{again}"))
    return found


def deal(turn: Turn, deck: Deck, rows: Rows) -> Deal:
    """Take the next card, and keep the deck as the story's last used."""
    if not deck.left:
        raise EmptyDeck(deck)
    if deck.ladder:
        place, move = _climb(turn, deck, [int(row.label) for row in rows])
    else:
        place, move = deck.left[0] if deck.ordered else choose(turn.dice, deck.left), ""
    deck = deck.but(drawn=(*deck.drawn, place))
    put(turn, deck)
    return Deal(deck, place, deck.reversals and turn.dice.roll(2) == 2, move)


def _climb(turn: Turn, ladder: Deck, numbers: list[int]) -> tuple[int, str]:
    """Return the first unused text at the prompt that the dice lead to, or else above it."""
    wanted, move = min(numbers), ""
    if ladder.drawn:
        rolled, start = roll_sum(ladder.ladder, turn.dice), numbers[ladder.drawn[-1]]
        wanted = min(max(start + rolled, wanted), max(numbers))
        move = f"From {start}, {rolled:+} on {ladder.ladder}"
    above = [place for place in ladder.left if numbers[place] >= wanted]
    if not above:
        raise EmptyDeck(ladder)
    place = min(above, key=numbers.__getitem__)
    is_used_up = numbers[place] > wanted and wanted in numbers
    return place, f"{move}, and {wanted} is used up" if is_used_up else move


def ladder_dice(typed: str, trial: Dice) -> str:
    """Return typed dice as a ladder keeps them, or refuse those that cannot move one."""
    try:
        dice = checked_sum(typed)
        roll_sum(dice, trial)
    except (ValueError, RuleError):
        raise RuleError("Give a ladder plain dice, such as d10-d6, d6 or 2d6-5.") from None
    return dice


def standing(deck: Deck, cards: list[PlayingCard]) -> str:
    """Say how far a deck has been dealt, or a ladder climbed."""
    if deck.ladder and not deck.drawn:
        return f"A ladder that moves by {deck.ladder}, not yet begun"
    if deck.ladder:
        return f"At {cards[deck.drawn[-1]].name}, moving by {deck.ladder}"
    return f"{counted(len(deck.left), 'card')} left of {deck.size}{', in order' * deck.ordered}"


def is_finished(deck: Deck, rows: Rows) -> bool:
    """Return whether a deck is empty, or a ladder has come to its last prompt."""
    if deck.ladder and deck.drawn:
        return int(rows[deck.drawn[-1]].label) == max(int(row.label) for row in rows)
    return not deck.left


def put(turn: Turn, deck: Deck) -> None:
    others = (each for each in turn.story.decks if each.name != deck.name)
    turn.change_story(decks=(*others, deck))


def tally(deck: Deck, cards: list[PlayingCard], watched: Sequence[str] = USUALLY_WATCHED) -> str:
    """Count the cards left, and those drawn of each watched rank."""
    if deck.ladder:
        return ""
    ranks = Counter(cards[place].rank for place in deck.drawn)
    shown = dict.fromkeys(r for name in watched for r in ranks if r and same(name, r))
    tallies = (f"{rank}s drawn: {ranks[rank]}" for rank in shown)
    return " · ".join((f"{counted(len(deck.left), 'card')} left", *tallies))
