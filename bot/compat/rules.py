"""Release 1's rules that named a game, or took no Rulebook.

The saved types come through here too, because importing the games is what lets them be read.
"""

from bot.content.loader import load_rulebook
from bot.rules.engine.questions import Form
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Game as Game
from bot.rules.state.heroes import AnyHero as AnyHero
from bot.rules.state.tasks import Frame, Interrupted, Meeting
from bot.rules.state.tasks import Task as Task
from bot.rules.story import creation, oracle, waiting
from bot.rules.story.sheet_menus import name_and_numbers_form
from bot.rules.systems.calypso import edit_menus
from bot.rules.systems.calypso.hero import CalypsoHero, calypso_hero
from bot.rules.systems.calypso.tasks import StriveRoll
from bot.rules.systems.registry import BUILT_IN
from bot.rules.systems.storyworld import menus
from bot.rules.systems.storyworld.hero import storyworld_hero
from bot.rules.systems.storyworld.tasks import Conflict

NEEDS = {
    "name": creation.name_choice,
    "opening": creation.opening_choice,
    **{need: builder for system in BUILT_IN for need, builder in system.choices.items()},
}
NeedName = str
PUBLIC_TASKS = (StriveRoll, Conflict, Interrupted, Frame, Meeting)

calypso_hero_of_game = property(calypso_hero)
storyworld_hero_of_game = property(storyworld_hero)
calypso_hero_of_turn = property(lambda turn: calypso_hero(turn.game))


def oracle_form(game: Game) -> Form:
    return oracle.question_form(load_rulebook(), game)


def basics_form(game: Game) -> Form:
    numbers = edit_menus.NUMBERS if isinstance(game.hero, CalypsoHero) else menus.NUMBERS
    return name_and_numbers_form(game.hero, numbers)


def left_undone(book: Rulebook, game: Game) -> list[str]:
    return [item.text for item in waiting.open_items(book, game) if not item.aside]
