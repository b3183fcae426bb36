"""Finding the rows that a player means by a number, a card or a row's own words."""

import re

from bot.content.tables.model import LARGEST_CARD_TABLE, Die, OwnTable, Row
from bot.content.tables.readers.decks import card_keys
from bot.rules.engine.data.tables import Table
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.names import among, same
from bot.rules.state.values import RuleError, clipped, plain_digits

PICK_LENGTH = 100  # a suggestion cannot carry more of a row than this
MOST_MODIFIER = 1000
_NEAR = 20
_NUMBER = re.compile(r"([+-]?\d{1,7})(?: ?[+-]| ?- ?\d{1,7})?")  # or a row's span, as it is shown


def rows_for(rulebook: Rulebook, table: OwnTable, pick: str) -> list[Row]:
    """Return the rows that a pick names. With none, it is an entry of the player's own."""
    by_words = [row for row in table.rows if same(clipped(row.text, PICK_LENGTH), pick)]
    if found := by_words[:1] or _for_a_card(rulebook, table, pick):
        return found
    typed = _NUMBER.fullmatch(plain_digits(pick))
    if typed is None:
        return []
    number = int(typed[1])
    if not int(number) and len(typed[1]) > 1 and min(row.low for row in table.rows) > 0:
        number = 100  # as percentile dice show it
    nearest = within_rows(table, number)
    if abs(nearest - number) > max(_NEAR, table.die.sides):  # a year or a price, and not a roll
        return []
    if found := rows_at(table, nearest):
        return found
    raise RuleError(f"No row of “{table.name}” covers {number}. /table show lists them.")


def within_rows(table: OwnTable, number: int) -> int:
    """Return the number or, if it lies past either end of the rows, that end."""
    return max(min(row.low for row in table.rows), min(number, max(r.high for r in table.rows)))


def rows_at(table: OwnTable, number: int) -> list[Row]:
    found = [row for row in table.rows if row.low <= number <= row.high]
    return found if table.every_match else found[:1]


def _for_a_card(rulebook: Rulebook, table: OwnTable, pick: str) -> list[Row]:
    """Return the rows for a card's suit, its rank and the card itself, as a draw would."""
    if not table.rows[0].card:
        return _starting_with_a_card(table, pick)
    names = card_keys.keys_of(pick) or card_keys.keys_of(pick.upper()) or [pick]
    cards = (card for kind in rulebook.decks.values() for card in kind.cards)
    keys = next((card.keys for card in cards if among(card.name, names)), names)
    return [row for key in keys for row in table.rows if same(row.card, key)]


def _starting_with_a_card(table: OwnTable, pick: str) -> list[Row]:
    """Return the rows of a plain list that start with the card, as in “Q♠ A knock”."""
    names = [] if pick.isdecimal() or len(pick) < 2 else card_keys.keys_of(pick)
    if not names or len(table.rows) > LARGEST_CARD_TABLE:
        return []
    return [row for row in table.rows if card_keys.split_key(row.text)[0] == names]


def printed_die(entries: tuple[str, ...]) -> Die:
    """Return the die by which the entries of a rulebook's table are numbered."""
    digits = {36: 2, 216: 3}.get(len(entries))
    return Die(count=digits, sides=6, digits=True) if digits else Die(sides=len(entries))


def printed_entry(turn: Turn, table: Table, pick: str) -> str:
    """Return the entry of a rulebook's list that has this number, or else the pick as it is."""
    if not table.entries or among(pick, table.entries):
        return pick
    numbered = dict(zip(map(str, printed_die(table.entries).results), table.entries, strict=True))
    entry = numbered.get(pick.strip())
    if entry in table.mature and not turn.filter.mature:
        raise RuleError("That entry is left out here. Pick another, or roll.")
    return turn.rulebook.plain_word(entry) if entry else pick
