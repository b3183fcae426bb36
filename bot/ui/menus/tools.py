"""The menu of tracks, and the buttons for the tools that a story used last."""

from dataclasses import replace

from bot.journal.entries import Card
from bot.play.table_index import PRINTED, SHARED
from bot.rules.engine.choices import bound
from bot.rules.engine.questions import (
    ROW_WIDTH,
    Answers,
    Field,
    Form,
    Goto,
    Option,
    Question,
    buttons,
    go,
    menu,
    rows,
    typed,
    wrapped,
)
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game, Story
from bot.rules.state.tools import LARGEST_TRACK, ToolUse, Track
from bot.rules.state.values import NUMBER_LIMIT, clipped, lines, whole_number
from bot.rules.story import tracks
from bot.ui.components.addresses import code, name_code
from bot.ui.menus.context import MenuContext

_LABEL, _LONGEST_TABLE = 24, 30
_TOOL_OF_CARD = {"draw": "deck", "track": "track"}


def code_of(use: ToolUse) -> str:
    return code(f"{use.kind}:{use.amount}:{use.name}").lstrip("#")


def again(key: str, card: Card | None) -> Option | None:
    return go("Again", f"again/{key}") if card and card.typed else None


def recent(context: MenuContext) -> list[Option]:
    """Every game offers the newest card's own tool again. One with no rules offers them all."""
    card, uses = context.card, context.game.running_story.recent_tools
    if not context.rulebook.system(context.game).menus.offers_recent_tools:
        kind = _TOOL_OF_CARD.get(card.kind) if card else None
        uses = tuple(use for use in uses if use.kind == kind)[:1]
    uses = tuple(
        use for use in uses if not (card and use.kind == "dice" and use.name == card.typed)
    )
    options = (
        again(context.record.tail, card),
        *(
            each
            for use in uses
            for each in _buttons(context.rulebook, context.game.running_story, use)
        ),
    )
    shown = [option for option in options if option][:ROW_WIDTH]
    return [replace(option, tone="good") for option in shown[:1]] + shown[1:]


def draws(rulebook: Rulebook, game: Game) -> list[Option]:
    """For the story card of a game with no rules, in which drawing may be the next step."""
    story = game.running_story
    uses = [use for use in story.recent_tools if use.kind == "deck"][:1]
    found = [each for use in uses for each in _buttons(rulebook, story, use)]
    return found if rulebook.system(game).menus.offers_recent_tools else []


def tracks_menu(context: MenuContext) -> Question:
    story = context.game.running_story
    by_code = {name_code(track.name): track for track in story.tracks}
    if story.ended:
        return Question("Tracks", tracks.track_lines(story) or lines("This story had none."))
    if context.args and context.args[0] in by_code:
        return _track_menu(by_code[context.args[0]])
    steps = [(t, by) for t in story.tracks for by in ((1, -1) if t.kind == "meter" else (1,))]
    ticks = [tracks.button(track, by) for track, by in steps if tracks.can_tick(track, by)]
    ticking = wrapped(ticks) if len(ticks) <= 3 * ROW_WIDTH else (menu("Tick one", ticks),)
    return Question(
        "Tracks",
        tracks.track_lines(story)
        or lines("None yet. Add a clock, a progress track, a meter or a tower."),
        rows(
            *ticking,
            menu("Correct or remove", (go(t.name, f"tracks/{c}") for c, t in by_code.items())),
            buttons(Option("add", "Add a track", _ADD), go("Story", "story")),
        ),
    )


def _track_menu(track: Track) -> Question:
    def move(turn: Turn, text: str) -> None:
        tracks.tick(turn, track.name, whole_number(text, "That", -NUMBER_LIMIT))

    is_a_tower = track.kind == "tower"
    rebuild = Option(
        "rebuild", "Build it again", bound(tracks.tick, track.name, track.value - track.size)
    )
    steps = (tracks.button(track, by) for by in (1, -1) if tracks.can_tick(track, by))
    by_any = typed(
        track.name, "How many pulls?" if is_a_tower else "By how much?", move, hint="3 or -2"
    )
    controls = buttons(
        rebuild if is_a_tower and track.value < track.size else None,
        Option("correct", "Correct", _correction(track)),
        Option("remove", "Remove", bound(tracks.remove, track.name), tone="danger"),
        go("Back", "tracks"),
    )
    return Question(
        track.name,
        lines(tracks.shown(track)),
        rows(buttons(*steps, Option("by", "By more", by_any)), controls),
    )


def _correction(track: Track) -> Form:
    def save(turn: Turn, answers: Answers) -> None:
        least = -LARGEST_TRACK if track.kind == "meter" else 0
        value = whole_number(answers.get("value", ""), "The value", least, LARGEST_TRACK)
        size = whole_number(answers.get("size", ""), "The size", 1, LARGEST_TRACK)
        tracks.correct(turn, track.name, answers.get("name", ""), value, size)

    fields = (
        Field("name", "Name", track.name),
        Field("value", "Dice left" if track.kind == "tower" else "Its value now", str(track.value)),
        Field("size", "Size", str(track.size)),
    )
    return Form("Correct this track", fields, save)


def _add(turn: Turn, answers: Answers) -> None:
    kind = answers.get("kind", "")
    size = whole_number(answers.get("size", ""), "The size", 0, LARGEST_TRACK)
    known = kind if kind in tracks.USUAL_SIZES else "clock"
    start = answers.get("start", "").strip()
    value = whole_number(start, "The value", -LARGEST_TRACK, LARGEST_TRACK) if start else None
    tracks.add(turn, answers.get("name", ""), known, size, value)


_ADD = Form(
    "A new track",
    (
        Field("name", "Name"),
        Field(
            "kind", "Kind", "clock", choices=tuple((k, k.capitalize()) for k in tracks.USUAL_SIZES)
        ),
        Field("size", "Size", hint="Leave it blank for the usual size", required=False),
        Field("start", "Its value now", hint="Leave it blank to start afresh", required=False),
    ),
    _add,
)


def _buttons(rulebook: Rulebook, story: Story, use: ToolUse) -> list[Option]:
    if use.kind == "track":
        track = called(use.name, story.tracks)
        return _ticks(track, use.amount) if track else []
    label = clipped(use.name, _LABEL)
    if use.kind == "deck":
        verb = "Draw" if use.amount == 1 else f"Draw {use.amount}"
        label = f"{verb} · {label}" if len(story.decks) > 1 else verb
    elif use.kind == "table":
        label = _table_label(rulebook, use.name)
    return [Option(f"use:{code_of(use)}", label, Goto(f"use/{code_of(use)}"))]


def _ticks(track: Track, last: int) -> list[Option]:
    """A meter goes both ways, so it offers the other one too."""
    overshoots = track.kind != "tower" and track.value + last > track.size
    steps = [1 if overshoots else last]
    if track.kind == "meter":
        steps.append(-1 if last > 0 else 1)
    return [tracks.button(track, by) for by in steps if tracks.can_tick(track, by)]


def _table_label(rulebook: Rulebook, handle: str) -> str:
    """The last parts of a long path, as far as they fit a button on a phone."""
    printed = rulebook.tables.get(handle.removeprefix(PRINTED))
    name = printed.name if printed and handle.startswith(PRINTED) else handle
    if name.startswith(SHARED):
        name = name.removeprefix(SHARED).rpartition("/")[2].strip()
    parts = name.split(" / ")
    two = " / ".join(parts[-2:])
    return two if len(two) <= _LONGEST_TABLE else clipped(parts[-1], _LONGEST_TABLE)
