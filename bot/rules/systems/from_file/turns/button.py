"""The one button of a game with a turn. A press shows one prompt, with all that follows from it."""

from collections.abc import Iterable
from dataclasses import replace

from bot.rules.engine.game_file.model import GameFile
from bot.rules.engine.game_file.steps import Step, Steps, TurnShape
from bot.rules.engine.questions import Option
from bot.rules.engine.reports.events import Drawn
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.system import Lines, Turns
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.tools import Deck
from bot.rules.state.values import NAME_LIMIT, clipped, counted, lines
from bot.rules.story.scenes import leaving, transitions
from bot.rules.story.tools import dealing
from bot.rules.systems.from_file.hero import change_state, file_of, state_of
from bot.rules.systems.from_file.moves import builder
from bot.rules.systems.from_file.turns import (
    conditions,
    consequences,
    damage,
    endings,
    prompts,
    table_top,
)
from bot.rules.systems.from_file.turns.prompts import Shown


class FileTurns(Turns):
    def button(self, rulebook: Rulebook, game: Game) -> Option | None:
        if move := endings.move_due(rulebook, game):
            return replace(builder.button_for(move), tone="main")
        if endings.reached(rulebook, game):
            return Option("finish", "End the story", leaving.finish, tone="main")
        shape = file_of(rulebook, game.hero).turn
        return Option("turn", _label(shape, game), go_on, tone="main") if shape else None

    def taken(self, rulebook: Rulebook, game: Game) -> str:
        shape, turns = file_of(rulebook, game.hero).turn, state_of(game).turns
        if not (shape and shape.name and turns):
            return ""
        return counted(turns, shape.name.lower(), _plural(shape.name.lower()))

    def has_an_ending(self, rulebook: Rulebook, game: Game) -> bool:
        return endings.reached(rulebook, game) is not None

    def faults(self, rulebook: Rulebook, game: Game) -> Iterable[str]:
        return damage.faults(rulebook, game)

    def standing(self, rulebook: Rulebook, game: Game) -> Lines:
        if ending := endings.reached(rulebook, game):
            return lines((endings.heading_of(ending), ending.text))
        shape, state = file_of(rulebook, game.hero).turn, state_of(game)
        if not (shape and shape.name and state.turns):
            return ()
        so_far = f", card {state.shown} of {state.due}" if state.shown else ""
        return lines(f"{_turn_name(shape, game)}{so_far}")

    def follow(self, turn: Turn, steps: Steps, total: int) -> None:
        consequences.follow(turn, steps, total)

    def reading(self, rulebook: Rulebook, game: Game, track: str) -> tuple[int, int]:
        rules = file_of(rulebook, game.hero)
        shape, value = rules.range_of(track), conditions.value_of(rules, game, track)
        if shape is None:
            return value or 0, 0
        return shape.first_value if value is None else value, shape.lowest

    def draw(self, turn: Turn, deck: Deck, count: int) -> None:
        rules = file_of(turn.rulebook, turn.game.hero)
        for _ in range(count):
            found = table_top.deck_called(rules, turn.story, deck.name)
            if found is None or not prompts.can_draw(*found):
                raise dealing.EmptyDeck(deck)
            start = len(turn.events)
            turn.new_card()
            _post(turn, start, prompts.draw(turn, *found), "")


def _label(shape: TurnShape, game: Game) -> str:
    state = state_of(game)
    if state.shown:
        return f"Next card, {state.shown + 1} of {state.due}"
    if state.step is not None:
        return "Go on"
    return f"{'Next' if state.turns else 'First'} {(shape.name or 'prompt').lower()}"


def _plural(noun: str) -> str:
    if noun.endswith(("s", "x", "ch", "sh")):
        return f"{noun}es"
    if noun.endswith("y") and not noun.endswith(("ay", "ey", "oy", "uy")):
        return f"{noun[:-1]}ies"
    return f"{noun}s"


def _turn_name(shape: TurnShape, game: Game) -> str:
    return f"{clipped(shape.name, 60)} {state_of(game).turns}" if shape.name else ""


def go_on(turn: Turn) -> None:
    """Take the turn's steps, up to the prompt after the next one or to the turn's end."""
    rules, state = file_of(turn.rulebook, turn.game.hero), state_of(turn.game)
    if rules.turn:
        with turn.drawing(state.turns, state.step, state.shown):
            _take_steps(turn, rules, rules.turn)


def _take_steps(turn: Turn, rules: GameFile, shape: TurnShape) -> None:
    scene = turn.story.scene
    if state_of(turn.game).step is None:
        _begin(turn, shape)
    start, shown = len(turn.events), None
    turn.new_card()
    if turn.story.scene != scene:  # a chapter posts no card, so its steps show on the prompt's
        consequences.follow(turn, rules.each_scene)
    while step := _next_step(turn, shape):
        if not conditions.holds(turn.rulebook, turn.game, step.when) and not _is_begun(turn):
            _pass_on(turn)
        elif not step.is_a_prompt:
            consequences.follow(turn, [step])
            _pass_on(turn)
        elif shown is None:
            shown = _one_prompt(turn, rules, step)
        else:
            break
    _post(turn, start, shown or Shown(), _turn_name(shape, turn.game))


def _begin(turn: Turn, shape: TurnShape) -> None:
    change_state(turn, turns=state_of(turn.game).turns + 1, step=0)
    if shape.chapters and state_of(turn.game).turns > 1:
        transitions.next_chapter(turn, _turn_name(shape, turn.game))
    elif shape.chapters:
        transitions.name_the_opening(turn, _turn_name(shape, turn.game))


def _next_step(turn: Turn, shape: TurnShape) -> Step | None:
    """Return the step to take. After the last, the turn is over, and an ending stops it short."""
    place = state_of(turn.game).step or 0
    if place >= len(shape.steps):
        change_state(turn, step=None)
        return None
    return None if endings.reached(turn.rulebook, turn.game) else shape.steps[place]


def _is_begun(turn: Turn) -> bool:
    return state_of(turn.game).shown > 0


def _pass_on(turn: Turn) -> None:
    change_state(turn, step=(state_of(turn.game).step or 0) + 1, shown=0, due=0)


def _one_prompt(turn: Turn, rules: GameFile, step: Step) -> Shown | None:
    """Show the next of a step's prompts, and pass on from the step if it has no more."""
    state = state_of(turn.game)
    due = state.due or consequences.count_of(turn, step)
    shown = prompts.show(turn, rules, step) if due else None
    deck = table_top.deck_called(rules, turn.story, step.draw or "")
    if shown is None or state.shown + 1 >= due or (deck and not prompts.can_draw(*deck)):
        _pass_on(turn)
    else:
        change_state(turn, shown=state.shown + 1, due=due)
    if shown and due > 1:
        return replace(shown, aids=(f"Card {state.shown + 1} of {due}", *shown.aids))
    return shown


def _post(turn: Turn, start: int, shown: Shown, turn_name: str) -> None:
    """Put the prompt's card ahead of the notes made since `start`, so that they all join it."""
    ending = endings.reached(turn.rulebook, turn.game)
    title = " · ".join(filter(None, (shown.heading, turn_name or shown.source))) or "Next"
    aids = lines(" · ".join(filter(None, shown.aids)))
    mood = endings.mood_of(ending) if ending else "plain"
    turn.label = f"“{clipped(title, NAME_LIMIT)}”"  # and not that of a chapter that it opens
    turn.events.insert(
        start, Drawn(turn.card, title, shown.text, "draw", mood, aids, facts=shown.facts)
    )
