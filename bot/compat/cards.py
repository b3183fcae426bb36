"""Release 1's functions for the text of sheets and rolls, which each game now supplies."""

from bot.content.loader import load_rulebook
from bot.journal.entries import Card
from bot.journal.rolls import roll_card
from bot.rules.engine.events import RollEvent
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.system import Lines
from bot.rules.state.game import Game
from bot.rules.story.waiting import open_items
from bot.rules.systems.calypso.hero import CalypsoHero
from bot.rules.systems.storyworld.hero import StoryworldHero

AnyHero = CalypsoHero | StoryworldHero
CREDIT = "Played with Strive. Calypso and Storyworld are by katamoiran."


def roll_event_card(event: RollEvent) -> Card:
    return roll_card(event.summary())


def sheet_title(hero: AnyHero) -> str:
    return load_rulebook().systems[hero.game].sheet.title(hero)


def sheet_lines(book: Rulebook, hero: AnyHero) -> Lines:
    return book.systems[hero.game].sheet.lines(book, hero)


def introduction(book: Rulebook, hero: AnyHero) -> Lines:
    return book.systems[hero.game].sheet.introduction(book, hero)


def at_a_glance(book: Rulebook, hero: AnyHero) -> str:
    return book.systems[hero.game].sheet.at_a_glance(book, hero)


def waiting(book: Rulebook, game: Game) -> str:
    return next((item.text for item in open_items(book, game)), "")
