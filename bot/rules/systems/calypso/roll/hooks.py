"""Calypso's main roll and its Moves."""

from collections.abc import Iterable

from bot.rules.engine.data.tables import Table
from bot.rules.engine.questions import Form
from bot.rules.engine.roll_forms import Request
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.system import Rolls
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.systems.calypso.hero import calypso_hero
from bot.rules.systems.calypso.pack_moves.shapes import on_offer
from bot.rules.systems.calypso.roll import form, one_line
from bot.rules.systems.calypso.shapes import structure_of
from bot.rules.systems.calypso.sheet import bought_answers, conditions, currency

_MEANING = {"soft": "You see it coming. What do you do?", "hard": "It happens before you can act."}


class CalypsoRolls(Rolls):
    has_main_roll = True
    interrupt_label = "Trouble ahead"
    sparks_label = "Ideas"
    asks_why = True

    def request(self, turn: Turn, asked: Request) -> None:
        one_line.request(turn, asked)

    def named_moves(self, rulebook: Rulebook, game: Game) -> list[str]:
        return [move.name for move in on_offer(rulebook, game)]

    def form(self, rulebook: Rulebook, game: Game) -> Form:
        return form.form(rulebook, game)

    def suggestions(
        self, rulebook: Rulebook, game: Game, option: str, earlier: list[str]
    ) -> Iterable[str]:
        if option == "against":
            return conditions.countable(rulebook, calypso_hero(game))
        return one_line.suggestions(rulebook, calypso_hero(game), earlier)

    def move_lists(self, rulebook: Rulebook, game: Game) -> list[Table]:
        ids = ["dramatic-moves"]
        if game.story:
            structure = structure_of(rulebook, game)
            part = structure.part(game.story.part)
            ids += [part.moves if part else "", structure.favoured_moves]
        return [rulebook.tables[table_id] for table_id in ids if table_id]

    def move_words(self, kind: str) -> tuple[str, str]:
        return f"{kind.capitalize()} Move", _MEANING[kind]

    def answer_price(self, game: Game) -> str:
        return bought_answers.PRICE if currency.spendable(calypso_hero(game), "success") else ""

    def buy_answer(self, turn: Turn, question: str, yes: bool) -> None:
        bought_answers.buy(turn, question, yes)
