"""Drawing and placing the pieces of a scene."""

from bot.rules.engine.data.entry_filter import EntryFilter, filter_for
from bot.rules.engine.data.shapes import Slot
from bot.rules.engine.data.wording import number_for
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.tasks import Frame, Piece
from bot.rules.story.prompts import redraw
from bot.rules.story.scenes import figures, frames, piece_text
from bot.rules.story.scenes.scripts import slots


def scene_filter(rulebook: Rulebook, game: Game, frame: Frame, besides: str = "") -> EntryFilter:
    """Return a scene's filter. With a child or youth in it, nothing sexual or romantic passes."""
    if frame.subject == "enemy" and (opening := frames.current_opening(game)):
        return scene_filter(rulebook, game, opening)  # they share a card
    has_a_minor = any(
        rulebook.tables[slot.table].is_minor(frame.pieces[name].values)
        for name, slot in slots(rulebook, game, frame).items()
        if name != besides and slot.table and name in frame.pieces
    )
    allowed = filter_for(rulebook, game)
    return allowed.for_a_minor() if has_a_minor else allowed


def roll(turn: Turn, frame: Frame, name: str) -> None:
    """Draw something that is not on show already, and contradicts nothing that is."""
    frame = turn.current(frame)
    slot = slots(turn.rulebook, turn.game, frame)[name]
    table = turn.rulebook.tables[slot.table]
    allowed = scene_filter(turn.rulebook, turn.game, frame, name)
    shown = [v for other, piece in frame.pieces.items() if other != name for v in piece.values]
    sheet = turn.game.hero.entries if slot.condition else ()
    before = frame.pieces[name].values if name in frame.pieces else ()

    def fits(values: tuple[str, ...]) -> bool:
        is_barred = any(v in slot.rerolls or turn.rulebook.clash(v, sheet) for v in values)
        return values != before and not is_barred

    values = redraw.until(
        lambda: redraw.draw_fitting(allowed, table, turn.dice, shown, slot.count), fits
    )
    place(turn, frame, name, Piece(values=values))


def fill(turn: Turn, frame: Frame) -> None:
    for name, slot in slots(turn.rulebook, turn.game, frame).items():
        if slot.table and not slot.optional and name not in turn.current(frame).pieces:
            roll(turn, frame, name)
    frame = turn.current(frame)
    if not frame.wording:
        rolled = [piece.values for piece in frame.pieces.values()]
        turn.put(frame.but(wording=number_for(turn.game.hero.name, turn.story.scene, rolled)))


def place(turn: Turn, frame: Frame, name: str, piece: Piece) -> None:
    frame = turn.current(frame)
    slot = slots(turn.rulebook, turn.game, frame)[name]
    if slot.figure or slot.known_as:
        piece = _introduce(turn, slot, piece, frame.pieces.get(name))
    frame = turn.put(frame.but(pieces=frame.pieces | {name: piece}))
    if slot.condition:
        with turn.as_seat(frame.seat):  # whoever changes it, the opening is about its own hero
            turn.system.scenes.start_with(turn, frame, piece.values[0])
    _redraw_mature(turn, frame)
    if frame.opening and (enemy := frames.enemy_frame(turn.game)):
        _redraw_mature(turn, enemy)


def _redraw_mature(turn: Turn, frame: Frame) -> None:
    for name, slot in slots(turn.rulebook, turn.game, frame).items():
        now = turn.current(frame)
        piece = now.pieces.get(name)
        if piece is None or piece.typed or not slot.table:
            continue
        barred = any(value in turn.rulebook.tables[slot.table].mature for value in piece.values)
        if barred and not scene_filter(turn.rulebook, turn.game, now).mature:
            roll(turn, now, name)


def _introduce(turn: Turn, slot: Slot, piece: Piece, old: Piece | None) -> Piece:
    piece = figures.named(turn, slot, piece, old)
    words = piece_text.in_words(turn.rulebook, slot, piece)
    old_words = piece_text.in_words(turn.rulebook, slot, old) if old else ""
    was = figures.actor_for(turn, slot, old, old_words)
    figures.recast(turn, was, figures.actor_for(turn, slot, piece, words))
    figures.remember(turn, slot, piece, old, words)
    return piece
