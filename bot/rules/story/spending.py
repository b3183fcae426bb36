"""/xp spend, in whichever game the hero plays."""

from bot.rules.engine.entry_filter import filter_for
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.heroes import CalypsoHero
from bot.rules.systems.calypso import advancement
from bot.rules.systems.storyworld import sheet


def for_sale(rulebook: Rulebook, game: Game) -> list[str]:
    if isinstance(game.hero, CalypsoHero):
        allowed, items = filter_for(rulebook, game), advancement.for_sale(rulebook, game.hero)
        return [item.label for item in items if allowed.allows(item.name)]
    return [option.label for option in sheet.purchases(game.hero)]


def buy(turn: Turn, text: str) -> None:
    (advancement.buy if isinstance(turn.game.hero, CalypsoHero) else sheet.buy)(turn, text)
