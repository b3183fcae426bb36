"""Moves: what the world does to the hero."""

from typing import Literal

from bot.rules.engine.dice import choose
from bot.rules.engine.entry_filter import check_suits_the_hero, filter_for
from bot.rules.engine.events import Drawn
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.tables import Table
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.names import find, same
from bot.rules.state.values import capitalised, lines, listed, tidy

Kind = Literal["soft", "hard"]


def lists_in_force(rulebook: Rulebook, game: Game) -> list[Table]:
    return rulebook.system(game).rolls.move_lists(rulebook, game)


def in_words(table: Table, entry: str) -> str:
    return capitalised(table.glossed(entry)).rstrip(".") + "."


def in_force(rulebook: Rulebook, game: Game) -> list[str]:
    tables, allowed = lists_in_force(rulebook, game), filter_for(rulebook, game)
    return [in_words(table, entry) for table in tables for entry in allowed.choices(table)]


def draw_move(turn: Turn, only: Table | None = None) -> str:
    """Evenly from all the lists in force; a favoured list gets half of the draws."""
    tables = [only] if only else lists_in_force(turn.rulebook, turn.game)
    story, allowed = turn.game.story, turn.filter
    if story and turn.rulebook.structures[story.structure].favoured_moves:
        table = choose(turn.dice, tables)
        return in_words(table, allowed.draw_one(table, turn.dice))
    entries = [(table, entry) for table in tables for entry in allowed.choices(table)]
    return in_words(*choose(turn.dice, entries))


def play(turn: Turn, kind: Kind = "soft", which: str = "", pick: str = "") -> None:
    tables = lists_in_force(turn.rulebook, turn.game)
    only = None
    if which:
        named = [(name, table) for table in tables for name in (table.name, table.id)]
        here = listed(table.name for table in tables)
        only = find(which, named, "list of Moves in force", f"Here you have {here}.")
    if pick := tidy(pick):
        check_suits_the_hero(turn.rulebook, turn.game, pick)
        move = next((each for each in in_force(turn.rulebook, turn.game) if same(each, pick)), pick)
    else:
        move = draw_move(turn, only)
    title, meaning = turn.system.rolls.move_words(kind)
    turn.emit(Drawn(turn.new_card(), title, lines(move, meaning), "move"))
