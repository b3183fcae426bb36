"""The card of one prompt: a draw from a deck or ladder, a roll on a table, or fixed words."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.rules.engine.game_file.model import GameFile
from bot.rules.engine.game_file.steps import Step
from bot.rules.engine.game_file.tools import DeckShape, Prompt
from bot.rules.engine.reports.facts import DrawFacts, DrawnCard
from bot.rules.engine.turn import Turn
from bot.rules.state.names import among
from bot.rules.state.tools import Deck
from bot.rules.state.values import Line, lines
from bot.rules.story.tools import credits, dealing, table_rolls
from bot.rules.systems.from_file import tables
from bot.rules.systems.from_file.hero import file_of
from bot.rules.systems.from_file.turns import consequences, table_top

_LEFT_OUT = "This prompt is left out here. Write what comes to you, or go on."


@dataclass(frozen=True)
class Shown:
    heading: str = ""  # the card that was drawn, or the table that was rolled
    source: str = ""  # what stands beside that, outside a named turn
    text: tuple[Line, ...] = ()
    aids: tuple[str, ...] = ()
    facts: DrawFacts | None = None


def show(turn: Turn, rules: GameFile, step: Step) -> Shown | None:
    """Return a step's next prompt, or nothing if its deck has no more to give."""
    if step.say:
        return Shown(step.name or "", text=lines(_in_paragraphs(turn, step.say)))
    if step.roll:
        heading = step.name or step.roll.rpartition(" / ")[2]
        return Shown(heading, text=lines(tables.result(turn, step.roll)))
    found = table_top.deck_called(rules, turn.story, step.draw or "")
    return draw(turn, *found) if found and can_draw(*found) else None


def can_draw(deck: Deck, shape: DeckShape) -> bool:
    return shape.reshuffle or not dealing.is_finished(deck, table_top.names_of(shape))


def draw(turn: Turn, deck: Deck, shape: DeckShape) -> Shown:
    """Deal one card, and take the steps that follow from it."""
    with turn.drawing(deck.name, deck.drawn):
        return _deal(turn, deck, shape)


def _deal(turn: Turn, deck: Deck, shape: DeckShape) -> Shown:
    rows = table_top.names_of(shape)
    if shape.reshuffle and dealing.is_finished(deck, rows):
        deck = deck.but(drawn=())
        turn.note(deck.name, "Started again" if deck.ordered else "Shuffled", shared=True)
    deck, place, is_reversed, move = dealing.deal(turn, deck, rows)
    cards = table_top.cards_of(turn.rulebook, deck, shape)
    if shape.kind:
        prompts = [
            p for key in cards[place].keys for p in shape.cards if among(key, [p.card or ""])
        ]
    else:
        prompts = [shape.cards[place]]
    has_a_name = bool(shape.kind or prompts[0].card)
    name = cards[place].name if has_a_name else prompts[0].title or ""
    text = lines(*(_line(turn, each, with_title=has_a_name) for each in prompts))
    for prompt in prompts:
        consequences.follow(turn, prompt.then)
    deck = next(each for each in turn.story.decks if each.name == deck.name)
    return Shown(
        heading=f"{name}, reversed" if is_reversed and name else name,
        source=deck.name,
        text=text,
        aids=(move, dealing.tally(deck, cards, _watched(turn, shape))),
        facts=DrawFacts(deck=deck.name, cards=(DrawnCard(cards[place].name, is_reversed),)),
    )


def _watched(turn: Turn, shape: DeckShape) -> Sequence[str]:
    """Return the cards that the game counts. With no endings, its player may be counting some."""
    rules = file_of(turn.rulebook, turn.game.hero)
    if not rules.endings:
        return dealing.USUALLY_WATCHED
    steps = [*(rules.turn.steps if rules.turn else ()), *(s for p in shape.cards for s in p.then)]
    whens = [each.when for each in rules.endings] + [each.when for each in steps]
    return [when.drawn for when in whens if when and when.drawn]


def _line(turn: Turn, prompt: Prompt, *, with_title: bool) -> Line:
    if turn.rulebook.is_plainly_mature(prompt.text):
        if not turn.filter.mature:
            return Line(text=_LEFT_OUT)
        table_rolls.note_mature(turn, [prompt.text])
    credits.add(turn, prompt.credit)
    title, text = prompt.title if with_title else None, _in_paragraphs(turn, prompt.text)
    return Line(label=title, text=text) if title and text else Line(text=text or title or "")


def _in_paragraphs(turn: Turn, text: str) -> str:
    return "\n\n".join(filter(None, map(str.strip, tables.worded(turn, text).splitlines())))
