"""Opening and closing scenes, and moving from one part of a story to the next."""

from typing import Literal

from bot.rules.engine.events import Framed, StoryEnded
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.shapes import Part
from bot.rules.engine.system import SceneChange
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.tasks import Frame, Interrupted, Meeting, Piece
from bot.rules.state.values import NAME_LIMIT, RuleError, counted, listed, tidy
from bot.rules.story import callbacks, frames, pieces
from bot.rules.story.scene_text import describe, event_of

Then = Literal["advance", "stay", "interlude", "epilogue"]


def show(turn: Turn, frame: Frame, *, closed: bool = False) -> None:
    frame = turn.current(frame)
    title, text, checklist = describe(turn.rulebook, turn.game, frame)
    turn.emit(Framed(frame, title, text, () if closed else checklist))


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


def left_undone(rulebook: Rulebook, game: Game) -> list[str]:
    """What moving on would leave behind. It is a reminder, and never blocks."""
    hooks, story = rulebook.system(game).scenes, game.running_story
    part = frames.structure_of(rulebook, game).part(story.part)
    undone = ["an unsettled roll"] if game.open_roll else []
    if part and can_go_on(game) and not _only_interludes_so_far(rulebook, game):
        undone += hooks.undone(game, part)
    waiting = [each for each in game.pending_choices if each.need not in hooks.passing_needs]
    if waiting:
        undone.append(counted(len(waiting), "waiting choice"))
    return undone


def coming_part(rulebook: Rulebook, game: Game) -> Part | None:
    """The part that moving on leads to: the same one, if only Interludes have been played."""
    structure, story = frames.structure_of(rulebook, game), game.running_story
    if _only_interludes_so_far(rulebook, game):
        return structure.part(story.part)
    return structure.part_after(story.part)


def next_scene(
    turn: Turn, then: Then = "advance", title: str = "", *, reminded: bool = False
) -> None:
    """`reminded` says that the player has just seen the End scene menu."""
    rulebook, title = turn.rulebook, tidy(title, NAME_LIMIT)
    structure, old = frames.structure_of(rulebook, turn.game), frames.current_scene(turn.game)
    if old is None or old.subject == "epilogue":
        raise RuleError("This is the epilogue. Close it with /campaign end, or go back with /undo.")
    leaving = structure.part(turn.story.part)
    part = coming_part(rulebook, turn.game) if then == "advance" else leaving
    ends = then == "epilogue" or bool(structure.parts and part is None)
    change = SceneChange(leaving, part, then, ends, reminded)
    undone = left_undone(rulebook, turn.game) if (change.moves_on or ends) and not reminded else []

    turn.system.scenes.before_change(turn, change)
    _close(turn, old)
    if ends:
        turn.drop(turn.game.first(Frame))
        _open(turn, Frame(subject="epilogue", title=title))
    elif change.moves_on and part:
        turn.change_story(part=part.id, part_begun=False, event_done=False, core_done=False)
        _open(turn, Frame(title=title))
    else:
        _open(turn, Frame(title=title, interlude=then == "interlude", pieces=_of_part(old, part)))
    turn.system.scenes.after_change(turn, change)
    if undone:
        turn.tell(f"You left undone: {listed(undone)}. That is fine; /undo goes back.")


def mark_event(turn: Turn) -> None:
    turn.label = "marking the event as done"
    turn.change_story(event_done=True)
    frame = frames.current_scene(turn.game)
    if frame and (event := event_of(turn.rulebook, turn.game, frame)):
        callbacks.log(turn, event)


def set_scene_type(turn: Turn, frame: Frame, name: str = "") -> None:
    """Set the Scene Type, or roll it: as many dice as the Act's number, keeping the highest."""
    structure = frames.structure_of(turn.rulebook, turn.game)
    part = structure.part(turn.story.part)
    if not name and part:
        name = structure.scene_types[max(turn.d6() for _ in range(part.type_dice)) - 1].name
    frame = turn.put(turn.current(frame).but(scene_type=name))
    pieces.fill(turn, frame)
    show(turn, frame)
    if (rolled := frames.scene_type(structure, frame)) and rolled.interrupt:
        turn.card = frame.card
        callbacks.check(turn)


def end_story(turn: Turn) -> None:
    if frame := frames.current_scene(turn.game):
        show(turn, frame, closed=True)
    if turn.game.open_roll:
        turn.tell("A roll was left unsettled. To finish it, use /campaign reopen.")
    turn.change_story(ended=True)
    turn.emit(StoryEnded(turn.new_card()))
    turn.system.scenes.ended(turn)


def reopen_story(turn: Turn) -> None:
    """Play resumes in a new scene, so that the ended one is neither replayed nor paid twice."""
    turn.change_story(ended=False)
    turn.label = "reopening the story"
    if frame := frames.current_scene(turn.game):
        part = frames.structure_of(turn.rulebook, turn.game).part(turn.story.part)
        _close(turn, frame)
        _open(turn, Frame(title="The story goes on", pieces=_of_part(frame, part)))


def _only_interludes_so_far(rulebook: Rulebook, game: Game) -> bool:
    frame = frames.current_scene(game)
    if game.running_story.part_begun or frame is None:
        return False
    return frames.is_interlude(frames.structure_of(rulebook, game), frame)


def _of_part(frame: Frame, part: Part | None) -> dict[str, Piece]:
    """The pieces that belong to the part, and so carry over to its next scene."""
    return {name: piece for name, piece in frame.pieces.items() if part and name in part.slots}


def _close(turn: Turn, frame: Frame) -> None:
    structure = frames.structure_of(turn.rulebook, turn.game)
    show(turn, frame, closed=True)
    turn.drop(frame, turn.game.first(Interrupted), turn.game.first(Meeting))
    if not frames.is_interlude(structure, frame):
        turn.change_story(part_begun=True)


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
        show(turn, frame)
    turn.system.scenes.opened(turn)
