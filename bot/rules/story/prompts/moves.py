"""Moves: what the world does to the hero."""

from typing import Literal

from bot.rules.engine.data.entry_filter import check_suits_the_hero, filter_for
from bot.rules.engine.data.tables import Table
from bot.rules.engine.dice.source import choose
from bot.rules.engine.reports.events import Drawn
from bot.rules.engine.roll_forms import Request
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state import roles
from bot.rules.state.game import Game
from bot.rules.state.names import among, find
from bot.rules.state.values import Line, capitalised, lines, listed, tidy
from bot.rules.story.hero import main_roll
from bot.rules.story.prompts import redraw

Kind = Literal["soft", "hard"]


def lists_in_force(rulebook: Rulebook, game: Game) -> list[Table]:
    return rulebook.system(game).rolls.move_lists(rulebook, game)


def in_words(table: Table, entry: str) -> str:
    return capitalised(table.glossed(entry)).rstrip(".") + "."


def in_force(rulebook: Rulebook, game: Game) -> list[str]:
    prompts = (as_a_prompt(rulebook, table, entry) for table, entry in _entries(rulebook, game))
    return [*main_roll.named_moves(rulebook, game), *prompts]


def draw_move(turn: Turn, only: Table | None = None, besides: str = "") -> str:
    """Draw a Move evenly from the lists in force. A favoured list gets half of the draws."""
    tables = [only] if only else lists_in_force(turn.rulebook, turn.game)
    story, allowed = turn.game.story, turn.filter

    def draw() -> str:
        if story and turn.rulebook.structures[story.structure].favoured_moves:
            table = choose(turn.dice, tables)
            return as_a_prompt(turn.rulebook, table, allowed.draw_one(table, turn.dice))
        entries = [(table, entry) for table in tables for entry in allowed.choices(table)]
        return as_a_prompt(turn.rulebook, *choose(turn.dice, entries))

    return redraw.until(draw, lambda move: move != besides)


def play(turn: Turn, kind: Kind = "soft", which: str = "", pick: str = "") -> None:
    if among(pick, main_roll.named_moves(turn.rulebook, turn.game)):
        main_roll.strive(turn, Request(move=pick))
        return
    tables = lists_in_force(turn.rulebook, turn.game)
    only = None
    if which:
        named = [(name, table) for table in tables for name in (table.name, table.id)]
        here = listed(table.name for table in tables)
        only = find(which, named, "list of Moves in force", f"Here you have {here}.")
    if pick := tidy(pick):
        check_suits_the_hero(turn.rulebook, turn.game, pick)
        move = _picked(turn.rulebook, turn.game, pick)
    else:
        move = draw_move(turn, only)
    title, meaning = turn.system.rolls.move_words(kind)
    text = lines(
        Line(text=move, author=turn.author if move == pick else 0),
        Line(text=meaning, role=roles.MEANING),
    )
    turn.emit(Drawn(turn.new_card(), title, text, "move"))


def as_a_prompt(rulebook: Rulebook, table: Table, entry: str) -> str:
    return rulebook.phrases_of(table.id).say.get(entry) or in_words(table, entry)


def _entries(rulebook: Rulebook, game: Game) -> list[tuple[Table, str]]:
    tables, allowed = lists_in_force(rulebook, game), filter_for(rulebook, game)
    return [(table, entry) for table in tables for entry in allowed.choices(table)]


def _picked(rulebook: Rulebook, game: Game, pick: str) -> str:
    """Find the Move that a prompt or a printed entry names, or else keep the player's words."""
    for table, entry in _entries(rulebook, game):
        prompt = as_a_prompt(rulebook, table, entry)
        if among(pick, (prompt, entry, in_words(table, entry))):
            return prompt
    return pick
