"""Leaving a scene, or finishing the story, with nothing lost unasked."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial
from typing import Literal

from bot.rules.engine.choices import bound
from bot.rules.engine.game_file.oracle import SceneEnd
from bot.rules.engine.open_items import OpenItem, Reach
from bot.rules.engine.questions import (
    Answers,
    Field,
    Form,
    Option,
    Question,
    Row,
    buttons,
    go,
    rows,
    typed,
    wrapped,
)
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.tasks import Leaving
from bot.rules.state.values import NAME_LIMIT, RuleError, lines, tidy
from bot.rules.story import unanswered, waiting
from bot.rules.story.scenes import frames, transitions

Way = Literal["advance", "stay", "interlude", "epilogue", "finish"]


def leave(
    turn: Turn,
    then: Way = "advance",
    title: str = "",
    seen: Collection[str] | None = None,
    answer: str = "",
    *,
    confirming: bool = False,
) -> None:
    """Go on, unless that would lose something that the player must be asked about first.

    `seen` holds the ids of the open items that a menu has just shown them. `answer` is to the
    game's closing question, which is asked first if it has none. `confirming` says that they have
    been asked already, on a card that is not the End scene menu.
    """
    if then != "finish":
        transitions.check_can_leave(turn.game, then)
        _check_no_roll_is_taken_over(turn)
    title = tidy(title, NAME_LIMIT)
    is_unanswered = bool(question_for(turn.rulebook, turn.game, then)) and not answer
    if _stops_to_ask(turn, then, title, seen, anyway=is_unanswered):
        return
    if then == "finish":
        transitions.end_story(turn)
        return
    before = turn.game
    if turn.system.scenes.roll_cost(turn.rulebook, turn.game):
        turn.system.scenes.settle_roll(turn)
    turn.system.scenes.before_leaving(turn, reach_of(turn.rulebook, turn.game, then))
    if turn.game is not before:
        turn.label = "moving on"
        if _stops_to_ask(turn, then, title, seen):  # either can raise something more
            return
    left = _at_stake(turn.rulebook, turn.game, then)
    reminded = seen is not None and not confirming
    transitions.next_scene(turn, then, title, reminded=reminded, answer=answer)
    if seen is None:
        _remind(turn, left)


BACK_TO_THE_PART = Option("resume", "Back to this part", bound(leave, "stay"))


def finish(turn: Turn) -> None:
    leave(turn, "finish")


def question_for(rulebook: Rulebook, game: Game, then: Way) -> SceneEnd | None:
    """Return the game's closing question. It bears on the next scene, so an ending needs none."""
    if then in ("epilogue", "finish") or not transitions.can_go_on(game):
        return None
    return rulebook.system(game).scenes.closing_question(rulebook, game)


def _answers(asked: SceneEnd, then: Way, title: str, seen: Collection[str]) -> Row:
    """Return a button for each answer, which also moves on."""
    return buttons(
        *(
            Option(
                f"answer-{n}", each.name, bound(leave, then, title, seen, each.name), tone="main"
            )
            for n, each in enumerate(asked.answers)
        )
    )


def warnings(rulebook: Rulebook, game: Game, reach: Reach = Reach.END) -> list[str]:
    """Return the ids of the items to confirm before the story goes that far."""
    return _to_confirm(item for item in waiting.open_items(rulebook, game) if item.lost_at <= reach)


def _to_confirm(items: Iterable[OpenItem]) -> list[str]:
    """Return the ids to confirm. What only an ending loses goes by its kind, to fit in a button."""
    ids = (
        item.id.partition("-")[0] if item.lost_at == Reach.END else item.id
        for item in items
        if item.asks_first
    )
    return list(dict.fromkeys(ids))


def ending_warning(rulebook: Rulebook, game: Game) -> str:
    """Say what an ending does with the choices that are waiting, if any are."""
    are_waiting = any(
        pending in unanswered.owed(rulebook, each)
        for each in game.as_each_hero
        for pending in unanswered.to_settle(rulebook, each)
    )
    return unanswered.WARNING if are_waiting else ""


def reach_of(rulebook: Rulebook, game: Game, then: Way) -> Reach:
    if then == "finish":
        return Reach.END
    if then != "advance":
        return Reach.EPILOGUE if then == "epilogue" else Reach.SCENE
    structure, coming = frames.structure_of(rulebook, game), transitions.coming_part(rulebook, game)
    if structure.parts and coming is None:
        return Reach.EPILOGUE
    return Reach.SCENE if coming is structure.part(game.running_story.part) else Reach.PART


def ask(rulebook: Rulebook, game: Game, task: Leaving) -> Question:
    items, reach = _at_stake(rulebook, game, task.then), reach_of(rulebook, game, task.then)
    finishing = task.then == "finish"
    onward = "Finish" if finishing else "Move on"
    go_on = bound(leave, task.then, task.title, task.seen, confirming=True)
    if items:
        anyway = Option("anyway", f"{onward} anyway", go_on, tone="danger")
    else:
        anyway = Option("anyway", onward, go_on, tone="main")
    text = lines(
        rulebook.system(game).scenes.cost_of_going(rulebook, game, task.then),
        *(waiting.line(item, reach) for item in items),
        ending_warning(rulebook, game) if finishing else "",
    )
    if asked := question_for(rulebook, game, task.then):
        answers = _answers(asked, task.then, task.title, task.seen)
        controls = rows(answers, *wrapped(waiting.buttons_for(items, game)))
        return Question("Before you move on", lines(*text, asked.ask), controls)
    return Question(
        "Before you finish" if finishing else "Before you move on",
        text or lines("Nothing would be lost now."),
        rows(*wrapped(waiting.buttons_for(items, game)), buttons(anyway)),
    )


def ask_ending(rulebook: Rulebook, game: Game, args: tuple[str, ...] = ()) -> Question:
    """Build the End scene menu. Its place holds its scene and warnings, to catch a stale press."""
    frame, story = frames.current_scene(game), game.running_story
    if frame is None or not transitions.can_go_on(game):
        raise RuleError("There is no scene to end just now. /story shows what is next.")
    if args and args[0] != str(frame.id):
        raise RuleError("That scene is over, so nothing changed. /story shows the current one.")
    hooks, items = rulebook.system(game).scenes, waiting.open_items(rulebook, game)
    warned = warnings(rulebook, game, Reach.EPILOGUE)
    rest, rest_meaning = hooks.rest(rulebook, game) or ("", "")
    seen, asked = args[1:] if args else warned, question_for(rulebook, game, "advance")
    ways = _ways_by_answer(asked, seen) if asked else (_ways_on(rulebook, game, rest, seen),)
    own = rows(*ways, hooks.ending_row(game))
    if args:
        own = tuple(replace(row, options=_timeless(row.options)) for row in own)
    reach = reach_of(rulebook, game, "advance")
    return Question(
        f"End scene {story.scene}",
        lines(*waiting.checklist(items, reach), rest_meaning, asked.ask if asked else ""),
        rows(*own, *wrapped(waiting.buttons_for(items, game))),
        place="/".join(("scene", str(frame.id), *warned)),
    )


def _ways_on(rulebook: Rulebook, game: Game, rest: str, seen: Collection[str]) -> Row:
    part = frames.structure_of(rulebook, game).part(game.running_story.part)
    coming = transitions.coming_part(rulebook, game)
    onward = f"Move on: {coming.name if coming else 'Epilogue'}" if part else "Next scene"
    way = partial(bound, leave, seen=seen)

    def titled(turn: Turn, title: str) -> None:
        leave(turn, "advance", title, seen)

    return buttons(
        Option("advance", onward, way("advance"), tone="main"),
        Option("stay", "Stay in this part", way("stay")) if part else None,
        Option("interlude", rest, way("interlude")) if rest else None,
        Option("titled", "Move on, with a title", typed("The next scene", "Its title", titled)),
        None if part else go("End the story", "end"),  # no last part will end it
    )


def _ways_by_answer(asked: SceneEnd, seen: Collection[str]) -> tuple[Row, Row]:
    def titled(turn: Turn, answers: Answers) -> None:
        leave(
            turn, "advance", answers.get("text", ""), seen, names.get(answers.get("answer", ""), "")
        )

    names = {str(place): each.name for place, each in enumerate(asked.answers)}
    fields = (
        Field("answer", asked.ask, choices=tuple(names.items())),
        Field("text", "The next scene's title"),
    )
    with_a_title = Option("titled", "Move on, with a title", Form("The next scene", fields, titled))
    return _answers(asked, "advance", "", seen), buttons(with_a_title, go("End the story", "end"))


def _timeless(options: Iterable[Option]) -> tuple[Option, ...]:
    return tuple(replace(option, timeless=True) for option in options)


def _at_stake(rulebook: Rulebook, game: Game, then: Way) -> list[OpenItem]:
    reach = reach_of(rulebook, game, then)
    return [
        item
        for item in waiting.open_items(rulebook, game)
        if item.is_a_task and item.lost_at <= reach
    ]


def _stops_to_ask(
    turn: Turn, then: Way, title: str, seen: Collection[str] | None, *, anyway: bool = False
) -> bool:
    serious = _to_confirm(_at_stake(turn.rulebook, turn.game, then))
    anyway = anyway or (seen is None and _has_a_cost(turn.rulebook, turn.game, then))
    turn.drop(turn.game.first(Leaving))
    if set(serious) <= set(seen or ()) and not anyway:
        return False
    turn.focus = turn.add(Leaving(then=then, title=title, seen=tuple(serious))).id
    return True


def _has_a_cost(rulebook: Rulebook, game: Game, then: Way) -> bool:
    """Return whether a menu would warn of this way on, so that any other path asks first."""
    reach = reach_of(rulebook, game, then)
    loses = any(waiting.is_warned_of(item, reach) for item in _at_stake(rulebook, game, then))
    return loses or bool(rulebook.system(game).scenes.cost_of_going(rulebook, game, then))


def _remind(turn: Turn, left: list[OpenItem]) -> None:
    if left:
        texts = "; ".join(item.text for item in left)
        turn.tell(f"You left undone: {texts}. /undo goes back.")
    if roll := turn.game.open_roll:
        turn.tell(f"Your roll of {roll.total} is still unsettled. /story brings it back.")


def _check_no_roll_is_taken_over(turn: Turn) -> None:
    """Refuse to move on if that would settle another hero's roll."""
    for other in turn.game.as_each_other_hero:
        if turn.system.scenes.roll_cost(turn.rulebook, other):
            raise RuleError(
                f"{other.hero.name} has a roll that this scene cannot end without. Move on once "
                "it is settled."
            )
