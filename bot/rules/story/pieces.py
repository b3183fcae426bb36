"""The rolled pieces of a scene: drawing them, and reading them as sentences."""

import re
from collections.abc import Iterable

from bot.rules.engine.entry_filter import EntryFilter, filter_for
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.shapes import SLOT_MARK, Passage, Script, Slot
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.tasks import Frame, Piece
from bot.rules.state.values import Line, capitalised, listed
from bot.rules.story import frames


def scripts(rulebook: Rulebook, game: Game, frame: Frame) -> list[Script]:
    structure = frames.structure_of(rulebook, game)
    if frame.subject != "scene":
        return [structure.enemy] if frame.subject == "enemy" else []
    if frames.is_interlude(structure, frame):
        return []
    scenario = rulebook.scenarios[game.scenario]
    opening = next((each for each in scenario.openings if each.id == frame.opening), None)
    part = structure.part(game.running_story.part)
    if opening is None:
        return [structure.scene, part] if part else [structure.scene]
    if part is None:
        return [scenario.beginning, opening]
    return [scenario.beginning, opening, _less(structure.scene, opening), part]


def _less(script: Script, other: Script) -> Script:
    """A script, without the pieces that another has already."""
    return Script(
        passages=tuple(each for each in script.passages if not other.slots.keys() & each.slots),
        slots={name: slot for name, slot in script.slots.items() if name not in other.slots},
    )


def slots(rulebook: Rulebook, game: Game, frame: Frame) -> dict[str, Slot]:
    """The slots that this frame shows or offers."""
    return {
        name: slot
        for script in scripts(rulebook, game, frame)
        for name, slot in script.slots.items()
        if all(
            other in frame.pieces and entry in frame.pieces[other].values
            for other, entry in slot.after.items()
        )
    }


def scene_filter(rulebook: Rulebook, game: Game, frame: Frame, besides: str = "") -> EntryFilter:
    """A scene with a child or youth has no sexual or romantic piece, whatever the settings."""
    has_a_minor = any(
        rulebook.tables[slot.table].is_minor(frame.pieces[name].values)
        for name, slot in slots(rulebook, game, frame).items()
        if name != besides and slot.table and name in frame.pieces
    )
    allowed = filter_for(rulebook, game)
    return allowed.for_a_minor() if has_a_minor else allowed


def mature_allowed(rulebook: Rulebook, game: Game, frame: Frame, besides: str = "") -> bool:
    return scene_filter(rulebook, game, frame, besides).mature


def roll(turn: Turn, frame: Frame, name: str) -> None:
    frame = turn.current(frame)
    slot = slots(turn.rulebook, turn.game, frame)[name]
    table, allowed = (
        turn.rulebook.tables[slot.table],
        scene_filter(turn.rulebook, turn.game, frame, name),
    )
    if slot.count > 1:
        values = allowed.draw_different(table, turn.dice, slot.count)
    else:
        values = allowed.draw(table, turn.dice)
        shown = [v for other, piece in frame.pieces.items() if other != name for v in piece.values]
        if not table.rows and values[0] in shown:  # another piece shows this entry already
            values = (allowed.draw_one(table, turn.dice, avoid=shown),)
    place(turn, frame, name, Piece(values=values))


def fill(turn: Turn, frame: Frame) -> None:
    for name, slot in slots(turn.rulebook, turn.game, frame).items():
        if slot.table and not slot.optional and name not in turn.current(frame).pieces:
            roll(turn, frame, name)


def place(turn: Turn, frame: Frame, name: str, piece: Piece) -> None:
    frame = turn.current(frame)
    frame = turn.put(frame.but(pieces=frame.pieces | {name: piece}))
    if slots(turn.rulebook, turn.game, frame)[name].condition:
        turn.system.scenes.start_with(turn, frame, piece.values[0])
    _redraw_mature(turn, frame)


def _redraw_mature(turn: Turn, frame: Frame) -> None:
    for name, slot in slots(turn.rulebook, turn.game, frame).items():
        now = turn.current(frame)
        piece = now.pieces.get(name)
        if piece is None or piece.typed or not slot.table:
            continue
        barred = any(value in turn.rulebook.tables[slot.table].mature for value in piece.values)
        if barred and not mature_allowed(turn.rulebook, turn.game, now):
            roll(turn, now, name)


def in_words(rulebook: Rulebook, slot: Slot, piece: Piece) -> str:
    if piece.typed or not slot.table:
        return piece.values[0]
    table = rulebook.tables[slot.table]
    if table.rows:
        said = (slot.say.get(value, value) for value in piece.values)
        return slot.reads.format(**dict(zip(table.rows, said, strict=False)))
    return listed(slot.say.get(v) or slot.reads.format(table.glossed(v)) for v in piece.values)


def read(rulebook: Rulebook, game: Game, frame: Frame, passages: Iterable[Passage]) -> list[Line]:
    known = slots(rulebook, game, frame)
    words = {
        n: in_words(rulebook, known[n], piece) for n, piece in frame.pieces.items() if n in known
    }
    return [
        Line(label=passage.label, text=_sentence(passage, words))
        for passage in passages
        if all(name in words for name in passage.slots)
    ]


def _sentence(passage: Passage, words: dict[str, str]) -> str:
    text = SLOT_MARK.sub(lambda mark: words[mark[1]], passage.text)
    text = re.sub(r"\ba/an (?=[aeiouAEIOU])", "an ", text).replace("a/an ", "a ")
    return text if passage.label else capitalised(text)
