"""The tools that a player has pinned, each of which has a button under the newest card."""

from collections.abc import Iterable

from bot.rules.engine.reports.events import Used
from bot.rules.engine.rulebook import called
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Story
from bot.rules.state.lists import BUILT_IN
from bot.rules.state.names import fold, same
from bot.rules.state.tools import MOST_PINS, ToolUse, Track
from bot.rules.state.values import RuleError, tidy

_MOST_AT_ONCE = 20  # cards or rolls


def used(turn: Turn, use: ToolUse, card: str = "") -> None:
    """Offer to repeat or pin a use: under the card that it made, or else in the private reply."""
    if turn.game.story:
        turn.emit(Used(use, card))


def of_the_story(story: Story) -> list[ToolUse]:
    """List the plainest use of each tool that the story itself holds."""
    return [
        *(ToolUse(kind="deck", name=each.name) for each in story.decks),
        *(ToolUse(kind="track", name=each.name) for each in story.tracks),
        *(ToolUse(kind="roll", name=each.name) for each in story.rolls),
        *(ToolUse(kind="list", name=each.name) for each in story.lists),
    ]


def works(story: Story, use: ToolUse) -> bool:
    """Return whether a use can be repeated. What a story does not hold is sought when pressed."""
    if use.kind == "deck" and not called(use.name, story.decks):
        return False
    if use.kind == "roll" and not called(use.name, story.rolls):
        return False
    return bool(tidy(use.name)) and (use.kind == "track" or 1 <= use.amount <= _MOST_AT_ONCE)


def is_pinned(story: Story, use: ToolUse) -> bool:
    return any(are_alike(use, each) for each in story.pins)


def are_alike(one: ToolUse, other: ToolUse) -> bool:
    if one.kind == "track":  # its buttons follow the track, whatever step was pinned
        return _is_of(other, "track", one.name)
    numbers = (one.amount, one.modifier) == (other.amount, other.modifier)
    return numbers and _is_of(other, one.kind, one.name) and one.named == other.named


def pin(turn: Turn, use: ToolUse) -> None:
    story = turn.story
    if is_pinned(story, use):
        return
    if len(story.pins) >= MOST_PINS:
        raise RuleError(f"A story has up to {MOST_PINS} pins. Unpin one in More, under Pins.")
    turn.change_story(pins=(*story.pins, use))
    turn.label = "adding a pin"


def unpin(turn: Turn, use: ToolUse) -> None:
    _keep(turn, (each for each in turn.story.pins if not are_alike(use, each)))
    turn.label = "removing a pin"


def put_first(turn: Turn, use: ToolUse) -> None:
    _keep(turn, sorted(turn.story.pins, key=lambda each: not are_alike(use, each)))
    turn.label = "moving a pin"


def forget(turn: Turn, kind: str, name: str) -> None:
    _keep(turn, (each for each in turn.story.pins if not _is_of(each, kind, name)))


def forget_track(turn: Turn, track: Track) -> None:
    """Unpin a track that is gone, and the dice that name it."""
    forget(turn, "track", track.name)
    _keep(turn, (each for each in turn.story.pins if not _names(each, track)))


def rename(turn: Turn, kind: str, old: str, new: str) -> None:
    _keep(turn, (p.but(name=new) if _is_of(p, kind, old) else p for p in turn.story.pins))


def carry_over(turn: Turn, earlier: Iterable[ToolUse]) -> None:
    """Give a sequel the pins whose tools it has too."""
    held = of_the_story(turn.story)
    tracks = {each.identity for each in turn.story.tracks}
    for use in earlier:
        is_held = any(_is_of(use, each.kind, each.name) for each in held)
        has_its_tracks = all(each.track in tracks for each in use.named or () if each.track)
        is_built_in = use.kind == "list" and use.name in BUILT_IN
        if is_held or is_built_in or (use.kind in ("dice", "table") and has_its_tracks):
            pin(turn, use)


def _keep(turn: Turn, pins: Iterable[ToolUse]) -> None:
    turn.change_story(pins=tuple(pins))


def _names(use: ToolUse, track: Track) -> bool:
    if use.named is None:
        return use.kind == "dice" and fold(track.identity) in fold(use.name)
    return any(each.track == track.identity for each in use.named)


def _is_of(use: ToolUse, kind: str, name: str) -> bool:
    # Folding would make 2d6-1 the same as 2d61.
    return use.kind == kind and (use.name == name if kind == "dice" else same(use.name, name))
