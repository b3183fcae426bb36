"""Opening and closing scenes, and moving from one part of a story to the next."""

from typing import Literal

from bot.rules.engine.events import Framed, StoryEnded
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.shapes import Part
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.heroes import CalypsoHero
from bot.rules.state.tasks import Frame, Interrupted, Meeting, Piece
from bot.rules.state.values import NAME_LIMIT, RuleError, counted, listed, tidy
from bot.rules.story import callbacks, pieces
from bot.rules.story.scene_text import describe, event_of
from bot.rules.systems.calypso import currency, ledger, secrets, steps
from bot.rules.systems.calypso.guards import Scope
from bot.rules.systems.storyworld.sheet import earn_xp

Then = Literal["advance", "stay", "interlude", "epilogue"]


def show(turn: Turn, frame: Frame, *, closed: bool = False) -> None:
    frame = turn.current(frame)
    title, text, checklist = describe(turn.rulebook, turn.game, frame)
    turn.emit(Framed(frame, title, text, () if closed else checklist))


def begin_story(turn: Turn, opening: str) -> None:
    structure = ledger.structure_of(turn.rulebook, turn.game)
    if structure.enemy.passages:
        enemy = turn.add(Frame(subject="enemy"))
        pieces.fill(turn, enemy)
        show(turn, enemy)
    turn.change_story(part=structure.parts[0].id if structure.parts else "")
    _open(turn, Frame(opening=opening))


def can_go_on(game: Game) -> bool:
    frame = ledger.current_scene(game)
    return bool(frame and frame.subject == "scene")


def left_undone(rulebook: Rulebook, game: Game) -> list[str]:
    """What moving on would leave behind. It is a reminder, and never blocks."""
    structure, story, frame = (
        ledger.structure_of(rulebook, game),
        game.running_story,
        ledger.current_scene(game),
    )
    part = structure.part(story.part)
    undone = ["an unsettled roll"] if game.open_roll else []
    played = story.part_begun or not (frame and ledger.is_interlude(structure, frame))
    if part and played and can_go_on(game):
        undone += ["what this part shows" if part.show else "the event"] * (not story.event_done)
        undone += ["the Core roll"] * (not part.show and not story.core_done)
    waiting = sum(pending.need != "expire" for pending in game.pending_choices)
    undone += [counted(waiting, "waiting choice")] * bool(waiting)
    return undone


def coming_part(rulebook: Rulebook, game: Game) -> Part | None:
    """The part that moving on leads to: the same one, if only Interludes have been played."""
    structure, story, frame = (
        ledger.structure_of(rulebook, game),
        game.running_story,
        ledger.current_scene(game),
    )
    if not story.part_begun and frame and ledger.is_interlude(structure, frame):
        return structure.part(story.part)
    return structure.part_after(story.part)


def next_scene(
    turn: Turn, then: Then = "advance", title: str = "", *, reminded: bool = False
) -> None:
    """`reminded` says that the player has just seen what is undone, and their Currency."""
    rulebook, title = turn.rulebook, tidy(title, NAME_LIMIT)
    structure, old = ledger.structure_of(rulebook, turn.game), ledger.current_scene(turn.game)
    if old is None or old.subject == "epilogue":
        raise RuleError("This is the epilogue. Close it with /campaign end, or go back with /undo.")
    leaving = structure.part(turn.story.part)
    part = coming_part(rulebook, turn.game) if then == "advance" else leaving
    ends = then == "epilogue" or bool(structure.parts and part is None)
    moves_on = part is not leaving
    undone = left_undone(rulebook, turn.game) if (moves_on or ends) and not reminded else []
    if moves_on and leaving and leaving.midpoint and not turn.story.core_done:
        turn.add_choice("midpoint", detail="bad")
    _close(turn, old)

    if ends:
        turn.drop(
            turn.game.first(Frame),
            *(o for o in turn.game.pending_choices if o.need == "enemy-dice"),
        )
        _open(turn, Frame(subject="epilogue", title=title))
    else:
        carried: dict[str, Piece] = {}
        if moves_on and part:
            turn.change_story(part=part.id, part_begun=False, event_done=False, core_done=False)
        elif part:
            carried = {name: piece for name, piece in old.pieces.items() if name in part.slots}
        _open(turn, Frame(title=title, interlude=then == "interlude", pieces=carried))
        if moves_on and part:
            steps.take(turn, part)
        if then == "interlude" and structure.ledger == "coin":
            ledger.add_debt(turn)

    if structure.ledger == "xp":
        continued = then == "advance" and moves_on and bool(leaving and leaving.go_on)
        earn_xp(
            turn,
            1 + continued,
            "1 for the scene, 1 for continuing" if continued else "a scene played",
        )
    if isinstance(hero := turn.game.hero, CalypsoHero) and not ends:
        turn.drop(*(pending for pending in turn.game.pending_choices if pending.need == "expire"))
        turn.add_choice("expire", 0 if reminded else len(currency.expiring(hero)))
    if undone:
        turn.tell(f"You left undone: {listed(undone)}. That is fine; /undo goes back.")


def mark_event(turn: Turn) -> None:
    turn.label = "marking the event as done"
    turn.change_story(event_done=True)
    frame = ledger.current_scene(turn.game)
    if frame and (event := event_of(turn.rulebook, turn.game, frame)):
        callbacks.log(turn, event)


def set_scene_type(turn: Turn, frame: Frame, name: str = "") -> None:
    """Set the Scene Type, or roll it: as many dice as the Act's number, keeping the highest."""
    structure = ledger.structure_of(turn.rulebook, turn.game)
    part = structure.part(turn.story.part)
    if not name and part:
        name = structure.scene_types[max(turn.d6() for _ in range(part.type_dice)) - 1].name
    frame = turn.put(turn.current(frame).but(scene_type=name))
    pieces.fill(turn, frame)
    show(turn, frame)
    if (rolled := ledger.scene_type(structure, frame)) and rolled.interrupt:
        turn.card = frame.card
        callbacks.check(turn)


def end_story(turn: Turn) -> None:
    structure, frame = (
        ledger.structure_of(turn.rulebook, turn.game),
        ledger.current_scene(turn.game),
    )
    if frame:
        show(turn, frame, closed=True)
    if turn.game.open_roll:
        turn.tell("A roll was left unsettled. To finish it, use /campaign reopen.")
    turn.change_story(ended=True)
    turn.emit(StoryEnded(turn.new_card()))
    if structure.ledger == "xp" and can_go_on(turn.game):
        earn_xp(turn, 1, "the last scene")


def reopen_story(turn: Turn) -> None:
    """Play resumes in a new scene, so that the ended one is neither replayed nor paid twice."""
    turn.change_story(ended=False)
    turn.label = "reopening the story"
    if frame := ledger.current_scene(turn.game):
        part = ledger.structure_of(turn.rulebook, turn.game).part(turn.story.part)
        carried = {
            name: piece for name, piece in frame.pieces.items() if part and name in part.slots
        }
        _close(turn, frame)
        _open(turn, Frame(title="The story goes on", pieces=carried))


def _close(turn: Turn, frame: Frame) -> None:
    structure = ledger.structure_of(turn.rulebook, turn.game)
    show(turn, frame, closed=True)
    turn.drop(frame, turn.game.first(Interrupted), turn.game.first(Meeting))
    if not ledger.is_interlude(structure, frame):
        turn.change_story(part_begun=True)


def _open(turn: Turn, frame: Frame) -> None:
    turn.change_story(scene=turn.story.scene + 1)
    frame = turn.add(frame)
    turn.card = frame.card
    part = ledger.structure_of(turn.rulebook, turn.game).part(turn.story.part)
    plain = frame.subject == "scene" and not frame.opening and not frame.interlude
    if plain and part and part.type_dice:
        set_scene_type(turn, frame)
    else:
        pieces.fill(turn, frame)
        show(turn, frame)
    if isinstance(turn.game.hero, CalypsoHero):
        secrets.fire(turn, "scene", Scope())
