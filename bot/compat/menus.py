"""Release 1's menus, each of which served both games."""

from collections.abc import Callable

from bot.rules.engine.questions import Option, Question
from bot.rules.systems.calypso import sheet_menus
from bot.rules.systems.calypso.hero import CalypsoHero
from bot.rules.systems.calypso.system import Calypso
from bot.ui import menus
from bot.ui.menus.context import MenuContext


def _menu(name: str) -> Callable[[MenuContext], Question]:
    return lambda at: menus.draw(name, at)


MENUS = {name: _menu(name) for name in (*menus.SHARED, *Calypso.menus.places)}
sheet = MENUS["sheet"]
secrets_menu = MENUS["secrets"]
conditions_menu = MENUS["conditions"]
gain_menu = MENUS["gain"]
currency_menu = MENUS["currency"]
xp_menu = MENUS["xp"]
buy_menu = MENUS["buy"]
lose_menu = MENUS["lose"]
edit_menu = MENUS["edit"]
add_menu = MENUS["add"]


def place_after(place: str) -> str:
    return menus.next_place(Calypso(), place)


def key_hits(at: MenuContext, label: str = "{}") -> list[Option]:
    hero = at.game.hero
    return sheet_menus.key_hits(at.rulebook, hero, label) if isinstance(hero, CalypsoHero) else []
