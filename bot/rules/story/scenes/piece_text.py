"""Reading the pieces of a scene as sentences."""

from collections.abc import Iterable, Mapping

from bot.rules.engine.data.shapes import Passage, Scenario, Slot
from bot.rules.engine.data.wording import filled_in, one_of, with_words, wrapped_in
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state import roles
from bot.rules.state.game import Game
from bot.rules.state.tasks import Frame, Piece
from bot.rules.state.values import Line, capitalised, listed
from bot.rules.story.cast import people
from bot.rules.story.scenes import frames
from bot.rules.story.scenes.scripts import slots

_NAMELESS = "someone"  # in a scene that was rolled before its people had names


def in_words(rulebook: Rulebook, slot: Slot, piece: Piece) -> str:
    if piece.typed or not slot.table:
        return piece.values[0]
    table = rulebook.tables[slot.table]
    if slot.phrased:
        return rulebook.phrases_of(table.id).of_roll(table, piece.values)
    if table.rows:
        said = (slot.say.get(value, value) for value in piece.values)
        return filled_in(slot.reads, dict(zip(table.rows, said, strict=False)))
    return listed(slot.say.get(v) or wrapped_in(slot.reads, table.glossed(v)) for v in piece.values)


def words_of(rulebook: Rulebook, game: Game, frame: Frame) -> dict[str, str]:
    """Return the words for each mark in this frame."""
    known = frames.structure_of(rulebook, game).unknown | game.running_story.known
    scenario = rulebook.scenarios[game.scenario]
    return words_for(rulebook, scenario, slots(rulebook, game, frame), frame.pieces, known)


def words_for(
    rulebook: Rulebook,
    scenario: Scenario,
    offered: Mapping[str, Slot],
    pieces: Mapping[str, Piece],
    known: Mapping[str, str],
) -> dict[str, str]:
    shown = {name: piece for name, piece in pieces.items() if name in offered}
    words = dict(known)
    for name in offered:
        whole = shown[name].name if name in shown else ""
        words[f"{name}-name"] = whole or _NAMELESS
        words[f"{name}-first"] = people.short_name(scenario, whole) or _NAMELESS
    for name, piece in shown.items():
        said = in_words(rulebook, offered[name], piece)
        has_marks = offered[name].phrased and not piece.typed
        words[name] = with_words(said, words) if has_marks else said
        words[f"{name}-rolled"] = " · ".join(piece.values)
    return words


def read(rulebook: Rulebook, game: Game, frame: Frame, passages: Iterable[Passage]) -> list[Line]:
    """Return the passages whose slots are filled, marking those that an opening holds back."""
    words = words_of(rulebook, game, frame)
    held_back = roles.ON_REQUEST if frame.opening or frame.subject == "enemy" else ""
    return [
        line_of(passage, _wording(passage, game, frame), words).but(
            role=held_back if passage.on_request else roles.HEADING if passage.is_a_heading else ""
        )
        for passage in passages
        if all(name in words for name in passage.slots)
    ]


def _wording(passage: Passage, game: Game, frame: Frame) -> str:
    if passage.in_a_sequel and game.running_story.book_number > 1:
        return passage.in_a_sequel
    return one_of((passage.text, *passage.also), frame.wording)


def line_of(passage: Passage, text: str, words: Mapping[str, str]) -> Line:
    said = with_words(text, words)
    return Line(label=passage.label, text=said if passage.label else capitalised(said))
