"""The ending that a story has reached. It is derived, so a correction or an undo takes it back."""

from bot.rules.engine.game_file.model import GameFile
from bot.rules.engine.game_file.moves import Move
from bot.rules.engine.game_file.steps import Ending
from bot.rules.engine.reports.events import Drawn, Mood
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.engine.turn import Turn
from bot.rules.state import roles
from bot.rules.state.game import Game
from bot.rules.state.values import Line
from bot.rules.systems.from_file.hero import change_state, file_of, state_of
from bot.rules.systems.from_file.turns import conditions

_MOODS: dict[str | None, Mood] = {"won": "win", "lost": "miss", None: "twist"}


def reached(rulebook: Rulebook, game: Game) -> Ending | None:
    rules = file_of(rulebook, game.hero)
    if not (game.story and game.story.scene and (rules.turn or rules.endings)):
        return None
    state = state_of(game)
    if chosen := called(state.ending, rules.endings):
        return chosen
    for ending in rules.endings:
        # One that counts turns waits until that turn is over.
        waits = ending.when and ending.when.turn and state.step is not None
        if ending.when and not waits and conditions.holds(rulebook, game, ending.when):
            return ending
    return _out_of_prompts(rules, game) if state.step is None else None


def move_due(rulebook: Rulebook, game: Game) -> Move | None:
    """Return the move that the ending calls for, until someone has made it."""
    ending = reached(rulebook, game)
    if not (ending and ending.move) or state_of(game).made_its_move:
        return None
    return file_of(rulebook, game.hero).move(ending.move)


def _out_of_prompts(rules: GameFile, game: Game) -> Ending | None:
    """Return a plain ending once a deck that every turn draws from is finished."""
    for step in rules.turn.steps if rules.turn else ():
        shape = called(step.draw or "", rules.decks)
        runs_out = shape and not (step.when or shape.reshuffle)
        if shape and runs_out and conditions.is_finished(rules, game, shape.name):
            return Ending(text=f"That was the last of {shape.name}.")
    return None


def heading_of(ending: Ending) -> str:
    if ending.result is None:
        return ending.name
    result = ending.result.capitalize()
    return f"{result} · {ending.name}" if "name" in ending.model_fields_set else result


def mood_of(ending: Ending) -> Mood:
    return _MOODS[ending.result]


def announce(turn: Turn, before: Game) -> None:
    """Tell of an ending that this action has reached, on its card if it has one."""
    ending = reached(turn.rulebook, turn.game)
    if ending is None and turn.game.story and state_of(turn.game).made_its_move:
        change_state(turn, made_its_move=False)  # a correction took the ending back
    if ending is None or turn.story.ended or ending == reached(turn.rulebook, before):
        return
    if turn.card:
        turn.note_line(Line(label=heading_of(ending), text=ending.text, role=roles.ENDING))
    else:
        text = (Line(text=ending.text, role=roles.EVENT),)
        turn.emit(Drawn(turn.new_card(), heading_of(ending), text, "track", mood_of(ending)))


def keep_for_a_sequel(turn: Turn) -> None:
    ending = reached(turn.rulebook, turn.game)
    if ending or state_of(turn.game).outcome:
        change_state(turn, outcome=ending.text if ending else "")
