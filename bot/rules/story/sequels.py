"""What a story brings with it from the one before."""

from dataclasses import dataclass, field

from bot.rules.engine.data.wording import one_of
from bot.rules.engine.reports.events import Drawn
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Callback
from bot.rules.state.lists import NamedList
from bot.rules.state.named_rolls import NamedRoll
from bot.rules.state.pictures import Picture
from bot.rules.state.tasks import Actor
from bot.rules.state.tools import Note, ToolUse, Track
from bot.rules.state.values import Line, as_many_as_fit, clipped, lines, listed
from bot.rules.story.tools import notes, pins

RETURNING = "returning-person"  # the mark by which a sequel knows whom its opening names


@dataclass(frozen=True)
class Returning:
    series: str
    book_number: int
    recap: tuple[Line, ...]
    cast: tuple[Actor, ...] = ()
    callbacks: tuple[Callback, ...] = ()
    tracks: tuple[Track, ...] = ()
    notes: list[tuple[Note, tuple[Line, ...], Picture | None]] = field(default_factory=list)
    lists: tuple[NamedList, ...] = ()
    pins: tuple[ToolUse, ...] = ()
    rolls: tuple[NamedRoll, ...] = ()
    sheet_lists: tuple[NamedList, ...] = ()  # of a hero with no name
    follows: str = ""

    @property
    def pictures(self) -> set[str]:
        shown = (*(actor.picture for actor in self.cast), *(each for _, _, each in self.notes))
        return {each.file for each in shown if each}


def carry_over(turn: Turn, returning: Returning) -> None:
    earlier = returning.book_number - 1
    turn.change_story(
        series=returning.series,
        book_number=returning.book_number,
        follows=returning.follows,
        cast=tuple(each.but(from_book=each.from_book or earlier) for each in returning.cast),
        callbacks=returning.callbacks,
        tracks=returning.tracks,
        lists=returning.lists,
        rolls=returning.rolls,
    )
    if returning.sheet_lists:
        turn.change_hero(lists=returning.sheet_lists)
    pins.carry_over(turn, returning.pins)
    if returning.cast:
        who = one_of([actor.name for actor in returning.cast], returning.book_number)
        turn.change_story(known=turn.story.known | {RETURNING: who})
    for note, text, picture in returning.notes:
        notes.file(turn, note.name, note.kind, text, picture, note.weight)
    threads = [note.name for note, _, _ in returning.notes if note.kind == "thread"]
    text = lines(
        *returning.recap,
        ("Returning", clipped(listed(actor.name for actor in returning.cast), 600)),
        ("Still open", as_many_as_fit(threads, 600)),
    )
    turn.emit(Drawn(turn.new_key(), "Previously", text, "recap"))
    turn.system.scenes.sequel_begins(turn)
