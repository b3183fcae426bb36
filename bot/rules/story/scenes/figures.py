"""The people whom a scene brings in. Each is named, joins the cast, and keeps that name."""

from bot.rules.engine.data.shapes import Slot
from bot.rules.engine.data.wording import with_words
from bot.rules.engine.rulebook import called
from bot.rules.engine.turn import Turn
from bot.rules.state.game import MOST_CAST
from bot.rules.state.tasks import Actor, Frame, Piece
from bot.rules.state.values import lines
from bot.rules.story.cast import people


def is_a_figure(slot: Slot, piece: Piece) -> bool:
    return bool(slot.figure) and (not slot.figure_for or piece.values[0] in slot.figure_for)


def named(turn: Turn, slot: Slot, piece: Piece, old: Piece | None) -> Piece:
    """Name a piece's person. A reroll keeps the name, unless it suited only their old kind."""
    if not is_a_figure(slot, piece):
        return piece.but(name="")
    if piece.name:
        return piece
    own_names = turn.rulebook.phrases_of(slot.table).names
    if old and old.name and not own_names.keys() & {old.values[0], piece.values[0]}:
        return piece.but(name=old.name)
    return piece.but(name=people.unused_name(turn, slot.table, piece.values[0]))


def actor_for(turn: Turn, slot: Slot, piece: Piece | None, words: str) -> Actor | None:
    if piece is None or not piece.name:
        return None
    table = turn.rulebook.tables.get(slot.table)
    first = people.short_name(turn.rulebook.scenarios[turn.game.scenario], piece.name)
    phrases, hook = turn.rulebook.phrases_of(slot.table), None
    if table and phrases.role and slot.phrased and not piece.typed:
        words = phrases.of_roll(table, piece.values, phrases.role)
        hook = people.hook_of(turn.rulebook, table.id, piece.values)
    return Actor(
        name=piece.name,
        facts=lines(with_words(slot.figure, {"name": first, "who": words}), hook),
        minor=bool(table and table.is_minor(piece.values)),
        entries=() if piece.typed else piece.values,
    )


def recast(turn: Turn, old: Actor | None, new: Actor | None) -> None:
    """Put one figure in another's place. A description that may be the player's stays as it is."""
    cast = [actor for actor in turn.story.cast if actor != old]
    kept = called(new.name, cast) if new else None
    if new and not kept and len(cast) < MOST_CAST:
        cast.append(new)
    elif new and old and kept and kept.facts == old.facts:  # with its portrait, or its weight
        cast[cast.index(kept)] = new.but(picture=kept.picture, weight=kept.weight)
    elif old and kept:
        turn.tell(f"The cast still describes {kept.name} as before. /actor list edits them.")
    turn.change_story(cast=tuple(cast))


def remember(turn: Turn, slot: Slot, piece: Piece, old: Piece | None, words: str) -> None:
    """Record a figure by mark and by entry, so that a later scene can ask for "the mentor"."""
    known = dict(turn.story.known)
    if old and known.get(old.values[0]) == old.name:
        del known[old.values[0]]
    if slot.known_as:
        known[slot.known_as] = piece.name or words
        if piece.name and not piece.typed:
            known[piece.values[0]] = piece.name
    turn.change_story(known=known)


def rename(turn: Turn, old: str, new: str) -> list[Frame]:
    """Rename a figure throughout the story, and return the frames that changed."""
    known = {mark: new if name == old else name for mark, name in turn.story.known.items()}
    turn.change_story(known=known)
    changed = []
    for frame in (task for task in turn.game.tasks if isinstance(task, Frame)):
        renamed = {
            slot: piece.but(name=new) for slot, piece in frame.pieces.items() if piece.name == old
        }
        if renamed:
            changed.append(turn.put(frame.but(pieces=frame.pieces | renamed)))
    return changed
