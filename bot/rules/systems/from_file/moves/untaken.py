"""Changes that a move offered and nobody pressed. None lapses before the player has seen it again.

They are never applied unasked, since only the player knows whether a condition holds.
"""

from collections.abc import Iterator
from dataclasses import replace

from bot.rules.engine.choices import bound
from bot.rules.engine.open_items import OpenItem, Reach
from bot.rules.engine.questions import Option, Question, buttons, buttons_or_menu, go, rows
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.values import SENTENCE_LIMIT, clipped, lines, listed
from bot.rules.story.scenes import frames
from bot.rules.systems.from_file.moves import making, offers
from bot.rules.systems.from_file.tasks import MadeMove, PassedMove

_ADVICE = "Take any that apply before your next move, or they lapse."


def follow_up(turn: Turn, before: Game) -> None:
    """Ask privately about the changes on cards that this action took the buttons from."""
    scene = frames.current_scene(turn.game)
    if scene is None or turn.story.ended:
        return
    # A scene that is left by hand has warned of them already. A game's turn has not.
    if scene.is_a_turn or before.task(scene.id):
        for made in _gone(before, turn.game):
            _keep(turn, before, made)
    for passed in _passed(turn.game):
        if not offers.untaken(turn.rulebook, turn.game, passed):
            turn.drop(passed)
    if (waiting := _passed(turn.game)) and waiting != _passed(before):
        turn.focus = turn.focus or waiting[-1].id


def _gone(before: Game, now: Game) -> Iterator[MadeMove]:
    seats = {hero.seat for hero in now.heroes}
    for task in before.tasks:
        is_gone = task.public and task.seat in seats and not now.task(task.id)
        if is_gone and isinstance(task, MadeMove):
            yield task


def _keep(turn: Turn, before: Game, made: MadeMove) -> None:
    left = tuple(each.id for each in offers.untaken(turn.rulebook, before.as_seat(made.seat), made))
    if left:
        passed = PassedMove.model_validate(made.model_dump(exclude={"kind"}) | {"left": left})
        tasks = sorted((*turn.game.tasks, passed), key=lambda task: task.id)
        turn.game = turn.game.but(tasks=tuple(tasks))


def _passed(game: Game) -> list[PassedMove]:
    return [task for task in game.own_tasks if isinstance(task, PassedMove)]


def ask(rulebook: Rulebook, game: Game, passed: PassedMove) -> Question:
    changes = buttons_or_menu("Take one", offers.untaken(rulebook, game, passed))
    leave = Option("leave", "Leave it", bound(_leave, passed))
    name = making.move_of(rulebook, game, passed.attempt).name
    return Question(f"Not taken from {name}", lines(_ADVICE), rows(changes, buttons(leave)))


def _leave(turn: Turn, passed: PassedMove) -> None:
    turn.drop(passed)
    turn.label = "leaving a move's changes"


def open_items(rulebook: Rulebook, game: Game) -> Iterator[OpenItem]:
    """Yield one item for all of a hero's untaken changes. Its button is for the newest move's."""
    moves = (task for task in game.own_tasks if isinstance(task, MadeMove))
    found = [(made, left) for made in moves if (left := offers.untaken(rulebook, game, made))]
    if not found:
        return
    labels = listed(each.label for _, left in found for each in left)
    newest, (first, *others) = found[-1]
    option = replace(first, id=f"{newest.id}/{first.id}")
    yield OpenItem(
        "untaken",
        clipped(f"Not taken: {labels}", SENTENCE_LIMIT),
        go("Take changes", f"task/{newest.id}") if others else option,
        Reach.SCENE,
        "that lapses",
        asks_first=any(made.public for made, _ in found),  # the others have been asked about
        aside=True,
        personal=True,
    )
