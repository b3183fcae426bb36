"""Making a move, and the rulings that can follow: burning momentum, rerolling and overruling."""

from bot.rules.engine.game_file.model import GameFile
from bot.rules.engine.game_file.moves import ACTION, PROGRESS, Move, span_of
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.tasks import Point
from bot.rules.state.tools import RANKS
from bot.rules.state.values import RuleError
from bot.rules.story.tools import credits
from bot.rules.systems.from_file.hero import FileHero, change_state, file_of, hero_of
from bot.rules.systems.from_file.heroes import sheet_changes
from bot.rules.systems.from_file.moves import move_card, scoring, ways
from bot.rules.systems.from_file.moves.ways import Way
from bot.rules.systems.from_file.tasks import Attempt, MadeMove, MoveDraft
from bot.rules.systems.from_file.turns import endings

_MOST_WITH_OFFERS = 3


def move_of(rulebook: Rulebook, game: Game, attempt: Attempt) -> Move:
    if move := file_of(rulebook, game.hero).move(attempt.move):
        return move
    raise RuleError("This game has no such move. Press Move for those that it has.")


def adds_for(rules: GameFile, hero: FileHero, move: Move, attempt: Attempt) -> list[Point]:
    """Return all that is added to a roll, besides the number that it is rolled with."""
    points = [
        Point(label=talent.asset.name, value=talent.adds)
        for talent in ways.bearing_on(rules, hero, move)
        if talent.id in attempt.helping
    ]
    points.append(Point(label="", value=attempt.adds))
    if move.roll != PROGRESS:
        points.append(Point(label="last move", value=hero.next_roll))
    return [point for point in points if point.value]


def make(turn: Turn, attempt: Attempt, way: Way | None = None) -> None:
    rules, hero = file_of(turn.rulebook, turn.game.hero), hero_of(turn.game)
    move = move_of(turn.rulebook, turn.game, attempt)
    faces = turn.throw(tuple(move.dice), attempt.goal, attempt.faces, move=attempt.move)
    own = [Point(label=way.name, value=way.value)] if way else []
    track = way.track if way else None
    turn.drop(turn.game.first(MoveDraft), *_outworn(turn.game, move))
    made = turn.add(
        MadeMove(
            attempt=attempt,
            faces=faces,
            points=(*own, *adds_for(rules, hero, move, attempt)) if move.roll else (),
            is_cancelled=_is_cancelled(rules, hero, move, faces),
            track=track.identity if track else "",
            rank=list(RANKS).index(track.rank) if track and track.rank else None,
            asset=way.asset if way else "",
        )
    )
    turn.change_hero(
        made=hero.made | {move.id: hero.made.get(move.id, 0) + 1},
        next_roll=hero.next_roll if move.roll in ("", PROGRESS) else 0,
    )
    if move is endings.move_due(turn.rulebook, turn.game):
        change_state(turn, made_its_move=True)
    credits.add(turn, move.credit)
    turn.card = made.card
    turn.emit(move_card.Rolled(move, made) if move.roll else move_card.without_a_roll(move, made))


def _is_cancelled(rules: GameFile, hero: FileHero, move: Move, faces: tuple[int, ...]) -> bool:
    return move.roll == ACTION and faces[0] == -sheet_changes.momentum_of(rules, hero)


def made_by(game: Game) -> list[MadeMove]:
    """Return the hero's moves whose cards still have their buttons."""
    return [task for task in game.own_tasks if isinstance(task, MadeMove) and task.public]


def _outworn(game: Game, coming: Move) -> list[MadeMove]:
    """Return the moves whose cards lose their offers.

    A move with no roll is often one of several things that a roll has led to, so that roll's
    offers stay.
    """
    earlier = [task for task in game.own_tasks if isinstance(task, MadeMove)]
    return earlier if coming.roll else earlier[: 1 - _MOST_WITH_OFFERS]


def outcome_if_burned(rules: GameFile, hero: FileHero, move: Move, made: MadeMove) -> int | None:
    """Return the place of the outcome that burning momentum would give, if it is a better one."""
    momentum = sheet_changes.momentum_of(rules, hero)
    if move.roll != ACTION or not move.burns:
        return None
    if momentum <= 0 or made.burned or made.taken or made.ruled is not None:
        return None
    now, then = scoring.outcome_of(move, made), scoring.outcome_for(move, made, momentum)
    is_better = span_of(move.outcomes[then].on).start > span_of(move.outcomes[now].on).start
    return then if is_better else None


def burn(turn: Turn, made: MadeMove) -> None:
    rules, hero = file_of(turn.rulebook, turn.game.hero), hero_of(turn.game)
    assert rules.sheet.momentum is not None
    reset = sheet_changes.reset_of(rules, hero)
    _revise(turn, made.but(burned=sheet_changes.momentum_of(rules, hero)), "burning momentum")
    sheet_changes.set_meter(turn, rules.sheet.momentum, reset)
    turn.note(f"now {reset}", f"{rules.sheet.momentum.name} burned")
    turn.changeable = made.card


def overrule(turn: Turn, made: MadeMove, place: int) -> None:
    move = move_of(turn.rulebook, turn.game, made.attempt)
    is_as_rolled = place == scoring.outcome_of(move, made.but(ruled=None))
    _revise(turn, made.but(ruled=None if is_as_rolled else place), f"overruling {move.name}")
    turn.changeable = made.card


def reroll(turn: Turn, made: MadeMove, place: int) -> None:
    """Throw one of a move's dice again, as many assets allow."""
    rules, made = file_of(turn.rulebook, turn.game.hero), turn.current(made)
    move = move_of(turn.rulebook, turn.game, made.attempt)
    face = turn.dice.roll(move.dice[place])
    faces = (*made.faces[:place], face, *made.faces[place + 1 :])
    is_cancelled = made.is_cancelled
    if place == 0:
        is_cancelled = _is_cancelled(rules, hero_of(turn.game), move, faces)
    _revise(turn, made.but(faces=faces, is_cancelled=is_cancelled, ruled=None), "rerolling")
    turn.note(f"{made.faces[place]} became {face}", f"Rerolled a d{move.dice[place]}")


def _revise(turn: Turn, made: MadeMove, label: str) -> None:
    move = move_of(turn.rulebook, turn.game, made.attempt)
    if scoring.outcome_of(move, made) != scoring.outcome_of(move, turn.current(made)):
        made = made.but(answered=())
    turn.card, turn.label = turn.put(made).card, label
    turn.emit(move_card.Rolled(move, made))
