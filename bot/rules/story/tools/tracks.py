"""Clocks, progress tracks, meters and towers of dice."""

from fractions import Fraction

from bot.rules.engine.choices import bound
from bot.rules.engine.questions import Answers, Field, Option
from bot.rules.engine.reports.events import Drawn
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.engine.turn import Turn
from bot.rules.state import quarters, roles
from bot.rules.state.game import Game, Story
from bot.rules.state.names import among, find, fold
from bot.rules.state.tools import (
    LARGEST_TRACK,
    MOST_TRACKS,
    RANKS,
    USUAL_SIZES,
    ToolUse,
    Track,
    TrackKind,
)
from bot.rules.state.values import (
    Line,
    RuleError,
    check_room,
    clipped,
    counted,
    lines,
    meter,
    tidy_name,
)
from bot.rules.story.tools import named_numbers, pins

MOST_PULLS = 20
_MOST_DOTS = 20
_ADVICE = "/track list shows them, and /track add makes one."
Steps = Fraction | int  # only a progress track moves by quarters


def shown(track: Track) -> str:
    if track.kind == "tower":
        return f"{track.value} of {track.size} dice left" if track.value else "fallen"
    dots = meter(track.value, track.size) if track.size <= _MOST_DOTS and track.value >= 0 else ""
    about = " ".join(filter(None, (track.rank, track.purpose.lower())))
    return f"{dots} {_count(track)}".strip() + (f" · {about}" if about else "")


def line_of(track: Track) -> Line:
    role = roles.CLOCK if track.kind == "clock" else roles.TRACK
    count = "" if track.kind == "tower" else _count(track)
    return Line(text=shown(track), label=track.name, role=role, count=count)


def _count(track: Track) -> str:
    return f"{quarters.shown(track.marked)}/{track.size}"


def track_lines(story: Story) -> tuple[Line, ...]:
    return tuple(map(line_of, story.tracks))


def named(story: Story, text: str) -> Track:
    pairs = [(track.name, track) for track in story.tracks]
    return find(text, pairs, "track", _ADVICE)


def add(
    turn: Turn,
    name: str,
    kind: TrackKind = "clock",
    size: int = 0,
    start: int | None = None,
    lowest: int | None = None,
    rank: str = "",
    purpose: str = "",
    apart: bool = True,
) -> None:
    """Add a track, which a rank makes a progress track. Unless `apart`, it joins the card."""
    if rank and kind not in ("clock", "progress"):
        raise RuleError("Only a progress track has a rank. Leave out “kind” or “rank”.")
    kind = "progress" if rank else kind
    name, size, tracks = tidy_name(name), size or USUAL_SIZES[kind], turn.story.tracks
    _check_name_is_free(turn.story, name)
    check_room(len(tracks), MOST_TRACKS, "tracks in a story")
    if start is None:
        start = size if kind == "tower" else max(lowest or 0, 0)
    if lowest is None:
        lowest = min(start, 0)
    _check_range(kind, size, start, lowest)
    key = f"{turn.story.book_number}:{turn.new_key()}"  # a sequel keeps tracks, and counts afresh
    track = Track(name=name, kind=kind, size=size, value=start, lowest=lowest, key=key)
    track = track.but(rank=rank, purpose=purpose, start=start)
    turn.change_story(tracks=(*tracks, track))
    turn.label = f"adding {name}"
    line = line_of(track)
    turn.note_line(line.but(role=roles.BEGUN) if purpose else line, apart=apart)
    if apart:
        pins.used(turn, ToolUse(kind="track", name=name))


def correct(turn: Turn, text: str, name: str, value: Steps, size: int, rank: str = "") -> None:
    """Correct a track without announcing it, since a slip is no event in the story."""
    old, name = named(turn.story, text), tidy_name(name)
    if not called(name, [old]):
        _check_name_is_free(turn.story, name)
    lowest = min(old.lowest, int(value)) if old.kind == "meter" else 0
    _check_range(old.kind, size, value, lowest)
    whole, part = quarters.split(value)
    new = old.but(name=name, value=whole, quarters=part, size=size, lowest=lowest)
    new = new.but(rank=rank or old.rank)
    _replace(turn, old, new if old.key or name == old.name else new.but(first_name=old.identity))
    pins.rename(turn, "track", old.name, name)
    named_numbers.follow_a_track(turn, old.name, name)
    turn.label = f"correcting {name}"


def remove(turn: Turn, text: str) -> None:
    track = named(turn.story, text)
    drop(turn, track)
    turn.label = f"removing {track.name}"
    turn.tell(f"{track.name} is removed. /undo brings it back.")


def finish(turn: Turn, text: str, result: str = "Done") -> None:
    """Remove a track, and announce it in the story. Its name may be a whole sentence."""
    track = named(turn.story, text)
    drop(turn, track)
    turn.label = f"finishing {track.name}"
    _announce(turn, f"{result} · {track.name}", shown(track))


def rank_field(label: str, rank: str) -> Field:
    choices = tuple((each, each.capitalize()) for each in RANKS)
    return Field("rank", label, rank, choices=choices, required=False)


def rank_in(answers: Answers) -> str:
    return answers["rank"] if answers.get("rank") in RANKS else ""


def tickable(rulebook: Rulebook, game: Game) -> list[str]:
    meters = rulebook.system(game).sheet.meters(rulebook, game.hero)
    names = [track.name for track in game.running_story.tracks]
    return [*names, *(each for each in meters if not among(each, names))]


def tick(turn: Turn, text: str, by: Steps = 1) -> None:
    """Move a track, or a meter on the sheet.

    On a tower, a tick pulls and a negative one puts dice back. With a rank, it is one mark.
    """
    if not by:
        raise RuleError("A tick of 0 changes nothing. Give a number above or below it.")
    name = find(text, ((n, n) for n in tickable(turn.rulebook, turn.game)), "track", _ADVICE)
    track = called(name, turn.story.tracks)
    if track is None:
        turn.system.sheet.move_meter(turn, name, int(by))
        return
    pins.used(turn, ToolUse(kind="track", name=track.name))
    if track.rank:
        _move(turn, track, by * track.usual_mark)
        return
    if track.kind == "progress" and 0 < by <= track.size:
        track = _replace(turn, track, track.but(quarters_in_a_mark=int(by * 4)))
    if track.kind == "tower" and by > 0:
        _pull(turn, track, int(by))
    else:
        _move(turn, track, -by if track.kind == "tower" else by)


def usual_steps(track: Track, last: int = 1) -> list[Steps]:
    """Return the steps for a track's buttons. A meter always has two, so that neither shifts."""
    if track.kind == "meter":
        again = last if track.lowest <= track.value + last <= track.size else 0
        return [max(again, 1), min(again, -1)]
    if track.rank:
        return [1] if can_tick(track, 1) else []
    step = track.usual_mark if track.kind == "progress" else last
    if track.kind != "tower" and track.marked + step > track.size:
        step = step if step < 1 else 1
    return [step] if can_tick(track, step) else []


def can_tick(track: Track, by: Steps) -> bool:
    rises = (by > 0) != (track.kind == "tower")
    return track.marked < track.size if rises else track.marked > track.lowest


def button(track: Track, by: Steps = 1) -> Option:
    name = clipped(track.name, 24)
    label = f"{quarters.shown(by, signed=True)} {name}"
    if track.rank:
        label = f"Mark {name}" if by > 0 else f"Unmark {name}"
    if track.kind == "tower":
        label = f"Pull {name}" if by == 1 else f"Pull {by} · {name}"
        label = f"Rebuild {-by} · {name}" if by < 0 else label
    action = bound(tick, track.name, by)
    return Option(f"tick:{quarters.shown(by)}:{fold(track.name)}", label, action, timeless=True)


def meter_button(name: str, by: int) -> Option:
    """Return a button for a meter on the sheet."""
    label = f"{by:+} {clipped(name, 24)}"
    return Option(f"tick:{by}:{fold(name)}", label, bound(tick, name, by), timeless=True)


def _check_name_is_free(story: Story, name: str) -> None:
    if old := called(name, story.tracks):
        raise RuleError(
            f"There is a track called {old.name} already. Choose another name, or correct that "
            "one in /track list."
        )


def _check_range(kind: TrackKind, size: int, value: Steps, lowest: int) -> None:
    number = quarters.shown(value)
    if lowest and kind != "meter":
        raise RuleError("Only a meter can stop somewhere other than 0. Give it the kind “meter”.")
    if not 1 <= size <= LARGEST_TRACK:
        raise RuleError(f"A track's size is from 1 to {LARGEST_TRACK:,}. Choose one of those.")
    if lowest >= size:
        raise RuleError(f"Its size is {size}, and it cannot go below {lowest}. Give a larger size.")
    if value > size:
        raise RuleError(f"Its size is {size}, so it cannot hold {number}. Give a larger size.")
    if value < lowest:
        raise RuleError(
            f"It cannot go below {lowest}, so it cannot be at {number}. Change one of those."
        )


def _move(turn: Turn, track: Track, by: Steps) -> None:
    value = _within_range(track, by)
    if value == track.marked:
        end = "full" if by > 0 else "as low as it goes"
        raise RuleError(
            f"{track.name} is {end} already: {shown(track)}. Tick it the other way, or remove it."
        )
    if value != track.marked + by:
        change = quarters.shown(value - track.marked, signed=True)
        turn.tell(f"{track.name} stops at {value}, so it moved by {change}.")
    moved = _put(turn, track, value)
    if value == track.size and track.kind != "tower":
        title = f"Full progress · {track.name}" if track.rank else f"{track.name} is full"
        _announce(turn, title, shown(moved))
    elif value == track.lowest and track.kind == "meter":
        end = "is at its lowest" if track.lowest else "has run out"
        _announce(turn, f"{track.name} {end}", shown(moved))
    else:
        turn.note_line(line_of(moved), replaces=True)


def move_quietly(turn: Turn, track: Track, by: int) -> Track:
    """Move a track as far as it will go, with no card or note. With a rank, `by` is in marks."""
    steps = by * track.usual_mark if track.rank else by
    return _put(turn, track, _within_range(track, steps))


def _within_range(track: Track, by: Steps) -> Fraction:
    return min(max(track.marked + by, Fraction(track.lowest)), Fraction(track.size))


def pull_quietly(turn: Turn, tower: Track, pulls: int) -> tuple[Track, list[str]]:
    """Roll all of a tower's dice for each pull, and take away the ones.

    Returns the tower, and a sentence about each pull.
    """
    left = tower.value
    told: list[str] = []
    while left and len(told) < pulls:
        lost = sum(turn.d6() == 1 for _ in range(left))
        told.append(f"Rolled {counted(left, 'die', 'dice')}, and lost {lost or 'none'}.")
        left -= lost
    return _put(turn, tower, left), told


def _pull(turn: Turn, track: Track, pulls: int) -> None:
    if not track.value:
        raise RuleError(f"{track.name} has fallen. Build it again from /track list.")
    if pulls > MOST_PULLS:
        raise RuleError(f"I make up to {MOST_PULLS} pulls at once. Ask for fewer.")
    pulled, told = pull_quietly(turn, track, pulls)
    if left := pulled.value:
        title = f"{counted(left, 'die', 'dice')} left · {track.name}"
        turn.emit(Drawn(turn.new_card(), title, lines(*told), "track"))
        pins.used(turn, ToolUse(kind="track", name=track.name, amount=pulls), turn.card)
    else:
        aids = lines("Write what that brings down.")
        turn.emit(
            Drawn(turn.new_card(), f"{track.name} falls", lines(*told), "track", "miss", aids)
        )


def _put(turn: Turn, track: Track, value: Steps) -> Track:
    whole, part = quarters.split(value)
    return _replace(turn, track, track.but(value=whole, quarters=part))


def _replace(turn: Turn, old: Track, new: Track) -> Track:
    turn.change_story(tracks=tuple(new if each == old else each for each in turn.story.tracks))
    return new


def drop(turn: Turn, track: Track) -> None:
    turn.change_story(tracks=tuple(each for each in turn.story.tracks if each != track))
    pins.forget_track(turn, track)


def _announce(turn: Turn, title: str, text: str) -> None:
    turn.emit(Drawn(turn.new_card(), title, lines(text), "track", "twist"))
