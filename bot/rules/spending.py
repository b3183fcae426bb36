"""/xp spend, in whichever game the hero plays."""

from bot.rules.book import Rulebook
from bot.rules.calypso import advancement
from bot.rules.entry_filter import filter_for
from bot.rules.game import Game
from bot.rules.heroes import Hero
from bot.rules.storyworld import sheet
from bot.rules.turn import Turn


def for_sale(book: Rulebook, game: Game) -> list[str]:
    if isinstance(game.hero, Hero):
        allowed, items = filter_for(book, game), advancement.for_sale(book, game.hero)
        return [item.label for item in items if allowed.allows(item.name)]
    return [option.label for option in sheet.purchases(game.hero)]


def buy(turn: Turn, text: str) -> None:
    (advancement.buy if isinstance(turn.game.hero, Hero) else sheet.buy)(turn, text)
