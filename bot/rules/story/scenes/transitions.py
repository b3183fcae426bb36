"""Opening and closing scenes, and moving from one part of a story to the next."""

from typing import Literal

from bot.rules.engine.data.entry_filter import mature_pieces
from bot.rules.engine.data.shapes import Part, SceneType, Structure
from bot.rules.engine.reports.events import Framed, StoryEnded
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.system import SceneChange
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Callback, Game
from bot.rules.state.tasks import Frame, Piece
from bot.rules.state.values import NAME_LIMIT, SENTENCE_LIMIT, RuleError, clipped, tidy
from bot.rules.story import unanswered
from bot.rules.story.prompts import callbacks, redraw
from bot.rules.story.scenes import frames, pieces
from bot.rules.story.scenes.scene_text import describe, event_of, facts_of

Then = Literal["advance", "stay", "interlude", "epilogue"]


def show(turn: Turn, frame: Frame, *, closed: bool = False, same_text: bool = False) -> None:
    frame = turn.current(frame)
    title, text, checklist = describe(turn.rulebook, turn.game, frame)
    same_text = (same_text or closed) and frame.subject == "scene"
    facts = None if frame.subject == "enemy" else facts_of(turn.rulebook, turn.game, frame)
    turn.emit(Framed(frame, title, text, () if closed else checklist, same_text, facts))


def begin_story(turn: Turn, opening: str) -> None:
    structure = frames.structure_of(turn.rulebook, turn.game)
    if structure.enemy.passages:
        enemy = turn.add(Frame(subject="enemy"))
        pieces.fill(turn, enemy)
        show(turn, enemy)
    turn.change_story(part=structure.parts[0].id if structure.parts else "")
    _open(turn, Frame(opening=opening))


def can_go_on(game: Game) -> bool:
    frame = frames.current_scene(game)
    return bool(frame and frame.subject == "scene")


def coming_part(rulebook: Rulebook, game: Game) -> Part | None:
    """Return the part that moving on leads to: the same one, if it has had only Interludes."""
    structure, story = frames.structure_of(rulebook, game), game.running_story
    if frames.only_interludes_so_far(rulebook, game):
        return structure.part(story.part)
    return structure.part_after(story.part)


def next_scene(
    turn: Turn, then: Then = "advance", title: str = "", *, reminded: bool = False, answer: str = ""
) -> None:
    """Move on without asking. `reminded` says that the player has just seen the End scene menu."""
    rulebook, title, story = turn.rulebook, tidy(title, NAME_LIMIT), turn.story
    structure, old = frames.structure_of(rulebook, turn.game), check_can_leave(turn.game, then)
    leaving = structure.part(story.part)
    part = coming_part(rulebook, turn.game) if then == "advance" else leaving
    ends = then == "epilogue" or bool(structure.parts and part is None)
    change = SceneChange(leaving, part, then, ends, reminded, story, answer)

    turn.card = old.card
    turn.system.scenes.before_change(turn, change)
    _close(turn, old)
    if ends:
        turn.drop(turn.game.first(Frame))
        _open(turn, Frame(subject="epilogue", title=title, pieces=_pieces_of_part(old, leaving)))
    elif change.moves_on and part:
        turn.change_story(part=part.id, part_begun=False, event_done=False)
        turn.system.scenes.part_begins(turn)
        _open(turn, Frame(title=title))
    else:
        _open(
            turn,
            Frame(title=title, interlude=then == "interlude", pieces=_pieces_of_part(old, part)),
        )
    turn.system.scenes.after_change(turn, change)


def next_chapter(turn: Turn, title: str) -> None:
    """Open a scene that posts no card, for a game in which each turn is a chapter."""
    _close(turn, check_can_leave(turn.game, "stay"))
    _open(turn, Frame(title=title, is_a_turn=True))


def name_the_opening(turn: Turn, title: str) -> None:
    """Make the first scene the first turn's chapter, unless the player has named it."""
    opening = frames.current_opening(turn.game)
    if title and opening and not opening.title:
        show(turn, turn.put(opening.but(title=title, is_a_turn=True)))


def check_can_leave(game: Game, then: Then) -> Frame:
    """Return the scene to leave, or refuse. Staying is the one way on from the epilogue."""
    frame = frames.current_scene(game)
    if frame is None or (frame.subject == "epilogue" and then != "stay"):
        raise RuleError(
            "This is the epilogue. Close it with /campaign end, go back with /undo, or play one "
            "more scene with /scene then: stay."
        )
    return frame


def mark_event(turn: Turn) -> None:
    turn.label = "marking the event as done"
    turn.change_story(event_done=True)
    frame = frames.current_scene(turn.game)
    if frame and (event := event_of(turn.rulebook, turn.game, frame)):
        callbacks.log(turn, Callback(text=clipped(event, SENTENCE_LIMIT)))


def set_scene_type(turn: Turn, frame: Frame, name: str = "") -> None:
    """Set the Scene Type, or roll it: as many dice as the Act's number, keeping the highest."""
    structure = frames.structure_of(turn.rulebook, turn.game)
    part = structure.part(turn.story.part)
    if not name and part:
        name = _roll_scene_type(turn, structure, part)
    frame = turn.put(turn.current(frame).but(scene_type=name))
    pieces.fill(turn, frame)
    show(turn, frame)
    if (rolled := frames.scene_type(structure, frame)) and rolled.interrupt:
        turn.card = frame.card
        callbacks.check(turn)


def end_story(turn: Turn) -> None:
    if frame := frames.current_scene(turn.game):
        show(turn, frame, closed=True)
    turn.change_story(ended=True)
    turn.emit(StoryEnded(turn.new_card()))
    turn.system.scenes.ended(turn)
    turn.for_each_hero(unanswered.settle)


def reopen_story(turn: Turn) -> None:
    """Reopen an ended story in the scene where it stopped."""
    turn.change_story(ended=False, reopened_in=turn.story.scene)
    turn.game = turn.game.but(changeable="")
    turn.label = "reopening the story"
    if frame := frames.current_scene(turn.game):
        show(turn, frame, same_text=True)


def _pieces_of_part(frame: Frame, part: Part | None) -> dict[str, Piece]:
    """Return the pieces that belong to the part, and so carry over to its next scene."""
    return {name: piece for name, piece in frame.pieces.items() if part and name in part.slots}


def _close(turn: Turn, frame: Frame) -> None:
    structure = frames.structure_of(turn.rulebook, turn.game)
    show(turn, frame, closed=True)
    if mature := mature_pieces(turn.rulebook, frame):
        turn.change_story(mature_entry=mature[0])
    turn.drop(frame, *(task for task in turn.game.tasks if task.ends_with_scene))
    if frames.is_interlude(structure, frame):
        kind = next((each.name for each in structure.scene_types if each.interlude), "")
        turn.change_story(interludes=turn.story.interludes + 1)
    else:
        kind = frame.scene_type
        turn.change_story(part_begun=True)
    turn.change_story(last_types=(*turn.story.last_types[-1:], kind))


def _open(turn: Turn, frame: Frame) -> None:
    turn.change_story(scene=turn.story.scene + 1)
    frame = turn.add(frame)
    turn.card = frame.card
    part = frames.structure_of(turn.rulebook, turn.game).part(turn.story.part)
    plain = frame.subject == "scene" and not frame.opening and not frame.interlude
    if plain and part and part.type_dice:
        set_scene_type(turn, frame)
    else:
        pieces.fill(turn, frame)
        show_changed(turn, frame)
    turn.system.scenes.opened(turn)


def show_changed(turn: Turn, frame: Frame) -> None:
    """Show a frame whose pieces have changed. The opening and the enemy share a card."""
    opening, enemy = frames.current_opening(turn.game), frames.enemy_frame(turn.game)
    for each in (enemy, opening) if opening and enemy else (frame,):
        show(turn, each)


def _roll_scene_type(turn: Turn, structure: Structure, part: Part) -> str:
    """Roll a Scene Type, avoiding three alike or two Interludes in a row."""
    earlier = turn.story.last_types

    def roll() -> SceneType:
        return structure.scene_types[max(turn.d6() for _ in range(part.type_dice)) - 1]

    def is_fresh(rolled: SceneType) -> bool:
        most = 1 if rolled.interlude else 2
        return earlier[-most:] != (rolled.name,) * most

    return redraw.until(roll, is_fresh).name
