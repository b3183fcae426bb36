"""Calypso's private cards by place, and its buttons on the shared ones."""

from bot.rules.engine.choices import bound
from bot.rules.engine.questions import Option, Row, go, menu
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.system import Menus
from bot.rules.state.game import Game
from bot.rules.story import lookups, moves
from bot.rules.systems.calypso import edit_menus, epilogue, losses, secrets, sheet_menus, xp_menus
from bot.rules.systems.calypso.hero import calypso_hero


class CalypsoMenus(Menus):
    places = {
        "sheet": sheet_menus.sheet_menu,
        "conditions": sheet_menus.conditions_menu,
        "gain": sheet_menus.gain_menu,
        "currency": sheet_menus.currency_menu,
        "secrets": sheet_menus.secrets_menu,
        "xp": xp_menus.xp_menu,
        "buy": xp_menus.buy_menu,
        "lose": xp_menus.lose_menu,
        "loss": losses.loss_menu,
        "ending": epilogue.outcomes_menu,
        "edit": edit_menus.edit_menu,
        "add": edit_menus.add_menu,
    }
    after = {"gain": "conditions", "buy": "xp", "add": "edit", "loss": ""}

    def quick(self, game: Game) -> Option:
        return Option("harm", "+1 Harm", secrets.take_harm)

    def prompts(self, rulebook: Rulebook, game: Game) -> list[Option]:
        complication = bound(lookups.roll_table, rulebook.tables["complications"])
        return [
            Option("soft", "Soft Move", bound(moves.play, "soft")),
            Option("hard", "Hard Move", bound(moves.play, "hard")),
            Option("trouble", "Complication", complication),
        ]

    def more_row(self, rulebook: Rulebook, game: Game) -> Row:
        return menu("Earn 1 XP from a Key", sheet_menus.key_hits(rulebook, calypso_hero(game)))

    def shortcut(self) -> Option:
        return go("Conditions", "conditions")
