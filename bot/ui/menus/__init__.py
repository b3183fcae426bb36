"""Private cards about one game. Each is a pure function of the saved game."""

from collections.abc import Callable

from bot.rules.engine.questions import Question
from bot.ui.menus import editing, everyday, sheet, story
from bot.ui.menus.context import MenuContext

MENUS: dict[str, Callable[[MenuContext], Question]] = {
    "row": everyday.quick_row,
    "more": everyday.more,
    "sheet": sheet.sheet,
    "conditions": sheet.conditions_menu,
    "currency": sheet.currency_menu,
    "xp": sheet.xp_menu,
    "lose": sheet.lose_menu,
    "secrets": sheet.secrets_menu,
    "gain": sheet.gain_menu,
    "buy": sheet.buy_menu,
    "edit": editing.edit_menu,
    "add": editing.add_menu,
    "scene": story.scene_menu,
    "pieces": story.pieces_menu,
    "cast": story.cast_menu,
    "callbacks": story.callbacks_menu,
}
_AFTER = {"row": "", "more": "", "gain": "conditions", "buy": "xp", "add": "edit"}


def place_after(place: str) -> str:
    """Where a menu leads once something has been done from it; nowhere closes it."""
    name, *args = place.split("/")
    return _AFTER.get(name, "/".join((name, *args[: name == "pieces"])))
