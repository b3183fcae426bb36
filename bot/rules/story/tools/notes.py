"""Places, open threads, items and clues. A note's text and picture are on a card of its own."""

from bot.rules.engine.reports.events import Filed
from bot.rules.engine.rulebook import called
from bot.rules.engine.turn import Turn
from bot.rules.state import roles
from bot.rules.state.game import Story
from bot.rules.state.pictures import Picture
from bot.rules.state.tools import MOST_NOTES, Note, NoteKind
from bot.rules.state.values import Line, RuleError, check_room, lines, tidy, tidy_name

TEXT_LIMIT = 4000
HEADINGS: dict[NoteKind, str] = {
    "place": "Places",
    "thread": "Threads",
    "item": "Items",
    "clue": "Clues",
    "other": "Notes",
}
_ROLES: dict[NoteKind, str] = {"thread": roles.THREAD, "place": roles.PLACE}
_MOST_OPEN_SHOWN = 8


def add(turn: Turn, name: str, kind: NoteKind, text: str, picture: Picture | None) -> None:
    name, notes = tidy_name(name), turn.story.notes
    _check_name_is_free(turn.story, name)
    check_room(len(notes), MOST_NOTES, "notes in a story")
    file(turn, name, kind, _paragraphs(turn, text), picture)
    turn.label = f"noting {name}"
    turn.note(name, "Open" if kind == "thread" else "Noted", role=_role(kind), apart=True)


def file(
    turn: Turn,
    name: str,
    kind: NoteKind,
    text: tuple[Line, ...],
    picture: Picture | None,
    weight: int = 1,
) -> None:
    note = Note(name=name, kind=kind, card=turn.new_key(), weight=weight)
    turn.change_story(notes=(*turn.story.notes, note))
    turn.emit(Filed(note.card, "jotting", name, text, picture))


def rewrite(
    turn: Turn, old: Note, new: Note, text: str, picture: Picture | None, told: str = ""
) -> None:
    if not called(new.name, [old]):
        _check_name_is_free(turn.story, new.name)
    _replace(turn, old, new)
    turn.emit(Filed(new.card, "jotting", new.name, _paragraphs(turn, text), picture))
    turn.label = f"editing {new.name}"
    turn.tell(told or f"{new.name} is saved.")


def set_closed(turn: Turn, note: Note, closed: bool) -> None:
    _replace(turn, note, note.but(closed=closed))
    turn.label = f"{'closing' if closed else 'reopening'} {note.name}"
    turn.note(note.name, "Closed" if closed else "Open", role=_role(note.kind), apart=True)


def remove(turn: Turn, note: Note) -> None:
    _replace(turn, note, None)
    turn.emit(Filed(note.card, "jotting", "", ()))
    turn.label = f"removing {note.name}"
    turn.tell(f"{note.name} is removed. /undo brings it back.")


def open_lines(story: Story) -> tuple[Line, ...]:
    """List the newest open threads."""
    names = [note.name for note in story.notes if note.kind == "thread" and not note.closed]
    rest = len(names) - _MOST_OPEN_SHOWN
    more = f"…and {rest} more in /note list" if rest > 0 else ""
    shown = (Line(text=name, label="Open", role=roles.THREAD) for name in names[-_MOST_OPEN_SHOWN:])
    return lines(*shown, more)


def _check_name_is_free(story: Story, name: str) -> None:
    if old := called(name, story.notes):
        raise RuleError(f"There is a note called {old.name} already. Choose another name.")


def _replace(turn: Turn, old: Note, new: Note | None) -> None:
    notes = (new if note.card == old.card else note for note in turn.story.notes)
    turn.change_story(notes=tuple(note for note in notes if note))


def _role(kind: NoteKind) -> str:
    return _ROLES.get(kind, roles.NOTE)


def _paragraphs(turn: Turn, text: str) -> tuple[Line, ...]:
    typed = (tidy(line, TEXT_LIMIT) for line in text.splitlines())
    paragraphs = lines(
        *(Line(text=each, role=roles.PARAGRAPH, author=turn.author) for each in typed)
    )
    if len("\n".join(line.text for line in paragraphs)) > TEXT_LIMIT:
        raise RuleError(f"A note holds {TEXT_LIMIT:,} characters. Start another for the rest.")
    return paragraphs
