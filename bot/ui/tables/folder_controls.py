"""The controls under a folder's card."""

from bot.journal.entries import Card
from bot.rules.engine.questions import Field, Form, Option, Question, buttons, menu, rows
from bot.rules.engine.reports.facts import TableFacts
from bot.rules.state import spoilers
from bot.rules.state.values import NAME_LIMIT, clipped
from bot.rules.story.tools.notes import HEADINGS
from bot.ui.components.addresses import Address, Screen, table_token

NOTE, PERSON = "note", "person"
_AGAIN = "Roll a line again"


def line_id(facts: TableFacts, place: int) -> str:
    """Return the id of a line's option. A reroll changes it, so a doubled press is stale."""
    return f"line-{place}-{facts.rerolls}"


def question(facts: TableFacts) -> Question:
    again = (Option(line_id(facts, n), each.label) for n, each in enumerate(facts.rolled))
    name = Field("name", "Name", _likely_name(facts))
    kind = Field("kind", "File it under", "other", required=False, choices=tuple(HEADINGS.items()))
    keep = buttons(
        Option(NOTE, "Keep as a note", Form("Keep as a note", (name, kind))),
        Option(PERSON, "Keep as a person", Form("Keep as a person", (name,))),
    )
    return Question(rows=rows(menu(_AGAIN, again), keep))


def on_card(game_id: str, key: str, card: Card) -> list[Screen]:
    if not (isinstance(card.facts, TableFacts) and card.facts.rolled):
        return []
    return [Screen(question(card.facts), Address(f"rolled/{key}", game_id))]


def on_loose_card(card: Card) -> list[Screen]:
    """Return the menu for a roll outside any campaign.

    The card is kept nowhere, so a line that is rolled again comes on a card of its own.
    """
    if not (isinstance(card.facts, TableFacts) and card.facts.rolled):
        return []
    again = (Option(table_token(each.handle), each.label) for each in card.facts.rolled)
    address = Address(f"folder/{card.facts.modifier}", table_token(card.facts.folder))
    return [Screen(Question(rows=rows(menu(_AGAIN, again))), address)]


def _likely_name(facts: TableFacts) -> str:
    """Return what a table of names gave, or else the folder's own name."""
    named = [each for each in facts.rolled if "name" in each.label.lower().split()]
    named.sort(key=lambda each: each.label.lower() != "name")
    likely = named[0].text if named and spoilers.MARK not in named[0].text else facts.folder
    return clipped(likely, NAME_LIMIT)
