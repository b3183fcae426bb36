"""What a story brings with it from the one before."""

from dataclasses import dataclass, field

from bot.rules.engine.events import Drawn
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Callback
from bot.rules.state.pictures import Picture
from bot.rules.state.tasks import Actor
from bot.rules.state.tools import Note, Track
from bot.rules.state.values import Line, clipped, lines, listed
from bot.rules.story import notes


@dataclass(frozen=True)
class Returning:
    series: str
    book_number: int
    recap: tuple[Line, ...]
    cast: tuple[Actor, ...] = ()
    callbacks: tuple[Callback, ...] = ()
    tracks: tuple[Track, ...] = ()
    notes: list[tuple[Note, tuple[Line, ...], Picture | None]] = field(default_factory=list)


def carry_over(turn: Turn, returning: Returning) -> None:
    turn.change_story(
        series=returning.series,
        book_number=returning.book_number,
        cast=returning.cast,
        callbacks=returning.callbacks,
        tracks=returning.tracks,
    )
    for note, text, picture in returning.notes:
        notes.file(turn, note.name, note.kind, text, picture)
    threads = [note.name for note, _, _ in returning.notes if note.kind == "thread"]
    text = lines(
        *returning.recap,
        ("Returning", clipped(listed(actor.name for actor in returning.cast), 600)),
        ("Still open", clipped(" · ".join(threads), 600)),
    )
    turn.emit(Drawn(turn.new_key(), "Previously", text, "recap"))
    turn.system.scenes.sequel_begins(turn)
