"""The buttons on a scene's card, and the End scene menu."""

from functools import partial

from bot.rules.engine.choices import bound
from bot.rules.engine.questions import (
    Goto,
    Option,
    Question,
    buttons,
    go,
    rows,
    typed,
)
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.tasks import Frame
from bot.rules.state.values import RuleError, lines, listed
from bot.rules.story import frames, pieces, scenes
from bot.rules.story.piece_questions import changing


def ask(rulebook: Rulebook, game: Game, frame: Frame) -> Question:
    hooks = rulebook.system(game).scenes
    if frame.subject == "epilogue":
        finish = Option("finish", "Finish the story", scenes.end_story, tone="good")
        return Question(rows=rows(*hooks.epilogue_rows(rulebook, game, frame), buttons(finish)))
    change = _change_option(rulebook, game, frame)
    if frame.subject == "enemy":
        return Question(rows=rows(buttons(change)))
    end = Option("end", "End scene", Goto("scene"))
    return Question(rows=rows(buttons(*hooks.options(rulebook, game, frame), end, change)))


def ask_ending(rulebook: Rulebook, game: Game) -> Question:
    if not scenes.can_go_on(game):
        raise RuleError("There is no scene to end just now. /story shows what is next.")
    hooks, story = rulebook.system(game).scenes, game.running_story
    part = frames.structure_of(rulebook, game).part(story.part)
    coming = scenes.coming_part(rulebook, game)
    onward = f"Move on: {coming.name if coming else 'Epilogue'}" if part else "Next scene"
    rest, rest_meaning = hooks.rest(rulebook, game) or ("", "")
    leave = partial(bound, scenes.next_scene, reminded=True)

    def titled(turn: Turn, title: str) -> None:
        leave("advance", title)(turn)

    options = buttons(
        Option("advance", onward, leave("advance"), tone="main"),
        Option("stay", "Stay in this part", leave("stay")) if part else None,
        Option("interlude", rest, leave("interlude")) if rest else None,
        Option("titled", "Move on, with a title", typed("The next scene", "Its title", titled)),
        None if part else go("End the story", "end"),  # no last part will end it
    )
    text = lines(("Not done yet", listed(scenes.left_undone(rulebook, game))), rest_meaning)
    return Question(f"End scene {story.scene}", text, rows(options, hooks.ending_row(game)))


def _change_option(rulebook: Rulebook, game: Game, frame: Frame) -> Option | None:
    slots = pieces.slots(rulebook, game, frame)
    if len(slots) == 1 and not frame.pieces:
        ((name, slot),) = slots.items()
        if slot.optional:
            first_roll = changing(frame, partial(pieces.roll, name=name))
            return Option("idea", "Give me an idea", first_roll)
    if frame.scene_type or slots:
        return Option("pieces", "Reroll or pick", Goto(f"pieces/{frame.id}"))
    return None
