"""Drawing cards, and looking through a deck."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby

from bot.play import locators
from bot.play.locators import Caller, Locator
from bot.play.tools import decks
from bot.rules.engine.choices import bound
from bot.rules.engine.data.deck_kinds import PlayingCard
from bot.rules.engine.questions import Question, buttons, go, menu, rows
from bot.rules.state.game import Story
from bot.rules.state.tools import Deck, ToolUse
from bot.rules.state.values import Line, RuleError, clipped, counted, lines
from bot.rules.story.tools import dealing
from bot.rules.story.tools import decks as rules
from bot.store.database import Db
from bot.ui.components.addresses import Address, name_code, with_code
from bot.ui.controller import Controller
from bot.ui.panel import Panel
from bot.ui.responder import Responder
from bot.ui.tools import pins


async def draw(
    controller: Controller, responder: Responder, locate: Locator, text: str, count: int
) -> None:
    try:
        await controller.act_on(
            responder,
            lambda db, record, caller: decks.draw(
                db, caller, controller.rulebook, record, text, count
            ),
            locate,
        )
    except dealing.EmptyDeck as empty:
        record = await controller.read(responder, locate)
        address = Address(f"deck/{name_code(empty.deck.name)}", record.id)
        await Panel(controller, responder, address).redraw(deck_panel, str(empty))


async def show(controller: Controller, responder: Responder, text: str) -> None:
    record = await controller.read(responder, locators.campaign_here)
    if text:
        place = f"deck/{name_code(rules.named(record.game.running_story, text).name)}"
        await Panel(controller, responder, Address(place, record.id)).redraw(deck_panel)
    else:
        await Panel(controller, responder, Address("decks", record.id)).redraw(list_panel)


async def list_panel(panel: Panel) -> Question:
    controller, locate = panel.controller, locators.with_id(panel.token)
    story = (await controller.read(panel.responder, locate)).game.running_story
    mine = story.decks
    if len(mine) == 1:
        panel.address = replace(panel.address, verb=f"deck/{name_code(mine[0].name)}")
        return await deck_panel(panel)
    if not mine and story.ended:
        return Question("Decks", lines("This story had none."))
    if not mine:
        first = partial(draw, controller, panel.responder, locate, "", 1)
        text = lines(
            "None yet. Draw opens a deck of playing cards, and /deck new makes others.",
            "If your game has a prompt for each card, paste those as a table.",
        )
        start = panel.option("draw", "Draw", first, tone="main")
        return Question("Decks", text, rows(buttons(start, go("Paste a table", "paste-one"))))
    return Question(
        "Decks",
        lines(*((deck.name, _in_brief(deck)) for deck in mine)),
        rows(menu("Look at one", (go(d.name, f"deck/{name_code(d.name)}") for d in mine))),
    )


async def deck_panel(panel: Panel) -> Question:
    controller, responder, locate = panel.controller, panel.responder, locators.with_id(panel.token)

    def read(db: Db, caller: Caller) -> tuple[Story, Deck, tuple[Line, ...]]:
        record = locate(db, caller)
        if deck := with_code(panel.args[0], record.game.running_story.decks):
            return record.game.running_story, deck, decks.rows_of(db, record, deck)
        raise RuleError("That deck is gone. /deck list shows the rest.")

    story, deck, table = await controller.read(responder, read)
    cards = dealing.cards_of(controller.rulebook, deck, table)
    act = partial(controller.act, responder, locate=locate)
    discards = [(place, clipped(cards[place].name, 60)) for place in reversed(deck.drawn)]
    has_an_order = bool(deck.ordered or deck.ladder)  # so a list of the rest would give it away
    gone = "Visited" if deck.ladder else "Dealt" if deck.ordered else "Discards"
    text = lines(
        dealing.standing(deck, cards),
        *_listed(f"{gone}, newest first", [name for _, name in discards]),
        *(() if has_an_order else _cards_left([cards[place] for place in deck.left])),
    )
    back = go("Back", "decks") if len(story.decks) > 1 else go("Story", "story")
    if story.ended:
        return Question(deck.name, text, rows(buttons(back)))

    async def put_back(place: int) -> None:
        await act(bound(rules.put_back, deck.name, place, table))
        await panel.redraw(deck_panel)  # there is often another to put back

    backs = (
        panel.option(f"back-{place}", name, partial(put_back, place)) for place, name in discards
    )
    one = partial(draw, controller, responder, locate, deck.name, 1)
    shuffle = partial(act, bound(rules.shuffle, deck.name))
    controls = buttons(
        panel.option("draw", "Draw", one, tone="main") if deck.left else None,
        panel.option(
            "shuffle",
            "Start again" if has_an_order else "Shuffle",
            shuffle,
            tone="plain" if deck.left else "main",
        ),
        pins.switch(panel, story, ToolUse(kind="deck", name=deck.name), locate, deck_panel),
        panel.option(
            "remove", "Remove", partial(act, bound(rules.remove, deck.name)), tone="danger"
        ),
        back,
    )
    return Question(
        deck.name,
        text,
        rows(menu(f"Put a {'prompt' if deck.ladder else 'card'} back", backs), controls),
    )


def _in_brief(deck: Deck) -> str:
    if deck.ladder:
        return f"A ladder, with {counted(len(deck.drawn), 'visit')} so far"
    return dealing.standing(deck, [])


def _cards_left(cards: list[PlayingCard]) -> Iterator[Line]:
    """List the cards left in the order of a new deck, which gives away nothing of the next draw."""
    for suit, group in groupby(cards, lambda card: card.suit):
        names = [card.rank or clipped(card.name, 60) for card in group]
        yield from _listed(f"{suit} left" if suit else "Left", names)


def _listed(label: str, names: list[str]) -> Iterator[Line]:
    for start in range(0, len(names), 100):
        yield Line(label="" if start else label, text=", ".join(names[start : start + 100]))
