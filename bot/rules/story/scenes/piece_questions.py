"""Rerolling, picking and typing the pieces of a scene."""

from collections.abc import Callable
from functools import partial

from bot.rules.engine.data.entry_filter import check_suits_the_hero
from bot.rules.engine.data.plain_words import plainly
from bot.rules.engine.questions import (
    Answers,
    Field,
    Form,
    Goto,
    Option,
    Question,
    buttons,
    buttons_or_menu,
    go,
    menu,
    rows,
)
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Action, Turn
from bot.rules.state.game import Game
from bot.rules.state.names import fold
from bot.rules.state.tasks import Frame, Piece
from bot.rules.state.values import NAME_LIMIT, capitalised, clipped, tidy, tidy_name
from bot.rules.story.scenes import frames, piece_text, pieces, scripts, transitions
from bot.rules.story.scenes.scene_text import describe, event_of

SCENE_TYPE = "scene-type"


def ask_pieces(rulebook: Rulebook, game: Game, frame: Frame) -> Question:
    title, text, _ = describe(rulebook, game, frame)
    shown: dict[str, tuple[str, str]] = {}
    rerolls = []
    if frame.scene_type:
        shown[SCENE_TYPE] = ("Scene Type", frame.scene_type)
        rerolls.append(
            Option(SCENE_TYPE, "Scene Type", changing(frame, transitions.set_scene_type))
        )
    for name, slot in scripts.slots(rulebook, game, frame).items():
        now = ", ".join(frame.pieces[name].values) if name in frame.pieces else "not yet"
        label = plainly(rulebook, slot.label)
        shown[name] = (label, now)
        if slot.table:
            reroll = changing(frame, partial(pieces.roll, name=name))
            rerolls.append(Option(name, label, reroll, now))
    picks = [
        Option(f"pick:{name}", f"{label}…", Goto(f"pieces/{frame.id}/{name}"), now)
        for name, (label, now) in shown.items()
    ]
    enemy = frames.enemy_frame(game) if frame.subject != "enemy" else None
    name = frames.structure_of(rulebook, game).enemy_name
    to_the_enemy = go(f"{capitalised(name)}…", f"pieces/{enemy.id}") if enemy else None
    menus = (menu("Roll a piece again", rerolls), menu("Pick or type a piece", picks))
    return Question(title, text, rows(*menus, buttons(to_the_enemy)))


def ask_piece(rulebook: Rulebook, game: Game, frame: Frame, name: str) -> Question:
    title, text, _ = describe(rulebook, game, frame)
    back = Option("back", "Back", Goto(f"pieces/{frame.id}"))
    slot = scripts.slots(rulebook, game, frame).get(name)
    if slot is None:
        types = [
            Option(
                each.name,
                each.name,
                changing(frame, partial(transitions.set_scene_type, name=each.name)),
                each.meaning,
            )
            for each in frames.structure_of(rulebook, game).scene_types
            if frame.scene_type
        ]
        return Question(title, text, rows(menu("Scene Type", types), buttons(back)))

    menus = []
    if table := rulebook.tables.get(slot.table):
        allowed = pieces.scene_filter(rulebook, game, frame, name)
        for place, row in enumerate(table.all_rows):
            options = (
                Option(
                    f"{row}:{fold(entry)}",
                    entry,
                    changing(frame, partial(_pick, name=name, entry=entry, place=place)),
                )
                for entry in allowed.choices(table, row)
            )
            menus.append(buttons_or_menu(row or plainly(rulebook, slot.label), options))

    own = Option("own", "Type my own", _own_form(rulebook, game, frame, name))
    return Question(title, text, rows(*menus, buttons(own, back)))


def _pick(turn: Turn, frame: Frame, name: str, entry: str, place: int) -> None:
    """Set one row of a piece, or push one entry into a piece that holds several."""
    slot = scripts.slots(turn.rulebook, turn.game, frame)[name]
    table = turn.rulebook.tables[slot.table]
    if name not in frame.pieces or frame.pieces[name].typed:
        pieces.roll(turn, frame, name)
    old = turn.current(frame).pieces[name].values
    if table.rows:
        values = (*old[:place], entry, *old[place + 1 :])
        if table.is_minor(values):
            values = tuple(
                turn.filter.for_a_minor().choices(table, row)[0] if value in table.mature else value
                for row, value in zip(table.rows, values, strict=True)
            )
    else:
        values = (entry, *(value for value in old if value != entry))[: slot.count]
    pieces.place(turn, frame, name, Piece(values=values))


def changing(frame: Frame, change: Callable[[Turn, Frame], None]) -> Action:
    def action(turn: Turn) -> None:
        turn.label = "changing a piece of the scene"
        event = event_of(turn.rulebook, turn.game, turn.current(frame))
        change(turn, frame)
        if event_of(turn.rulebook, turn.game, turn.current(frame)) != event:
            turn.change_story(event_done=False)
        transitions.show_changed(turn, frame)

    return action


def _own_form(rulebook: Rulebook, game: Game, frame: Frame, name: str) -> Form:
    """Build the form for typing a piece. Its hint is the current words, to show what fits."""
    slot, now = scripts.slots(rulebook, game, frame)[name], frame.pieces.get(name)

    def submit(turn: Turn, answers: Answers) -> None:
        words = answers.get("text", "")
        words = tidy_name(words) if slot.condition else tidy(words) or tidy_name(words)
        check_suits_the_hero(turn.rulebook, turn.game, words)
        piece = Piece(values=(words,), typed=True, name=tidy(answers.get("name", ""), NAME_LIMIT))
        changing(frame, partial(pieces.place, name=name, piece=piece))(turn)

    said = piece_text.words_of(rulebook, game, frame).get(name, "")
    if slot.condition and now:
        said = now.values[0]
    limit = NAME_LIMIT if slot.condition else 200
    fields = [Field("text", "In your words", hint=clipped(said, 100), limit=limit)]
    if slot.figure and not slot.figure_for:
        fields.append(Field("name", "Their name", now.name if now else "", required=False))
    return Form(plainly(rulebook, slot.label), tuple(fields), submit)
