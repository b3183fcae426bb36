"""The entry points of the rules: `apply` runs an action, and `ask` derives a task's question."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from bot.rules.engine.choices import ask_choice, roll_choice
from bot.rules.engine.data.entry_filter import check_kept_apart
from bot.rules.engine.dice.fallen import Fallen
from bot.rules.engine.dice.source import Dice
from bot.rules.engine.questions import Goto, Option, Question, Undo, buttons, go, rows
from bot.rules.engine.reports.events import Event, Filed, Framed, Noted, Told, Used
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Action, Turn
from bot.rules.state.game import Game
from bot.rules.state.tasks import (
    Build,
    Frame,
    Interrupted,
    Leaving,
    Meeting,
    PendingChoice,
    StuckPrompt,
    Task,
)
from bot.rules.state.values import lines
from bot.rules.story import lapsing
from bot.rules.story.cast import actors
from bot.rules.story.choices import builder_for
from bot.rules.story.hero import creation
from bot.rules.story.prompts import oracle, stuck
from bot.rules.story.same_words import hold_the_same_words
from bot.rules.story.scenes import frames, leaving, scene_card, transitions

_USE_MY_OWN = Option("seat", "Use one of my heroes", Goto("seat"))


@dataclass(frozen=True)
class Applied:
    game: Game
    events: tuple[Event, ...]
    label: str  # what undo calls it, if its cards do not say
    focus: int  # the private task to show next, or 0
    fallen: Fallen = field(default_factory=dict)
    answered: int = 0  # the id of the task that it answered, if any


def apply(
    rulebook: Rulebook,
    game: Game,
    action: Action,
    dice: Dice,
    answering: int = 0,
    fallen: Fallen | None = None,
    authors: Mapping[int, int] | None = None,
) -> Applied:
    """Run an action on a game, and return the new game with what happened.

    `fallen` holds the dice of earlier settlings, as the last action returned them. `authors` gives
    each seat's player.
    """
    turn = Turn(rulebook, dice, game, fallen=dict(fallen or {}), authors=authors or {})
    action(turn)
    creation.carry_on(turn)
    if not hold_the_same_words(game, turn.game):
        check_kept_apart(rulebook, game, turn.game)
    turn.system.after_action(turn, game)
    if any(isinstance(task, PendingChoice) for task in (*game.tasks, *turn.game.tasks)):
        turn.for_each_hero(partial(lapsing.tidy_up, before=game))
    has_progressed = turn.game.story is not game.story and (
        _progress(rulebook, turn.game) != _progress(rulebook, game)
    )
    if has_progressed and (scene := frames.current_scene(turn.game)):
        transitions.show(turn, scene, closed=turn.story.ended, same_text=True)
    if (changeable := _changeable(turn, game)) != turn.game.changeable:
        turn.game = turn.game.but(changeable=changeable)
    focus = turn.focus or _focus(game, turn.game, answering)
    answered = answering or min(turn.answered, default=0)
    return Applied(turn.game, tuple(turn.events), turn.label, focus, turn.fallen, answered)


def ask(rulebook: Rulebook, game: Game, task: Task) -> Question:
    game = game if task.shared else game.as_seat(task.seat)
    match task:
        case Build():
            return _ask_build(task)
        case PendingChoice():
            return ask_pending(rulebook, game, task)
        case Interrupted():
            return oracle.ask_again(rulebook, game, task)
        case Frame():
            return scene_card.ask(rulebook, game, task)
        case Meeting():
            return actors.ask(rulebook, game, task)
        case Leaving():
            return leaving.ask(rulebook, game, task)
        case StuckPrompt():
            return stuck.ask(rulebook, game, task)
    return rulebook.system(game).tasks[type(task)](rulebook, game, task)


def ask_pending(
    rulebook: Rulebook, game: Game, pending: PendingChoice, *more: Option | None
) -> Question:
    builder, build = builder_for(rulebook, game, pending), game.first(Build)
    choice = builder(rulebook, game, pending)
    if build is None:
        return ask_choice(builder, choice, pending, *more, _another_choice(game, pending))
    first_step = build.ready_made or (len(build.done) < 2 and pending.id == build.id + 1)
    rest = Option("rest", "Roll the rest", roll_the_rest)
    back = None if first_step else Option("back", "Back", Undo(quietly=True))
    if first_step and build.joins and not build.ready_made:  # no pinned card offers it to them
        back = _USE_MY_OWN
    question = ask_choice(builder, choice, pending, rest, back)
    if game.hero.name != creation.UNNAMED:
        question = replace(question, title=f"{game.hero.name} · {question.title}")
    return replace(question, lines=lines(creation.progress(rulebook, game, build), *question.lines))


def _another_choice(game: Game, pending: PendingChoice) -> Option | None:
    """Return a button to the next waiting choice, which leaves this one waiting."""
    ids = [each.id for each in game.pending_choices]
    if pending.id not in ids or len(ids) < 2:
        return None
    return go("Another choice", f"task/{ids[(ids.index(pending.id) + 1) % len(ids)]}")


def _changeable(turn: Turn, before: Game) -> str:
    """Return the roll whose choice can still be changed. A newer card ends that."""
    if turn.changeable:
        return turn.changeable
    for event in turn.events:
        is_an_old_scene = isinstance(event, Framed) and before.task(event.frame.id)
        if not (isinstance(event, Noted | Told | Filed | Used) or is_an_old_scene):
            return ""
    return turn.game.changeable


def roll_the_rest(turn: Turn) -> None:
    creation.carry_on(turn)
    while turn.game.first(Build):
        pending = turn.game.pending_choices[0]
        roll_choice(turn, builder_for(turn.rulebook, turn.game, pending), pending)
        creation.carry_on(turn)
    turn.label = "rolling the hero"


def _ask_build(build: Build) -> Question:
    """Return the title card's buttons for a story that has no hero yet."""
    make = Option(
        "make", "Begin" if build.ready_made else "Make my hero", Goto("next"), tone="main"
    )
    return Question(rows=rows(buttons(make, *shortcuts_to_a_hero(build))))


def _progress(rulebook: Rulebook, game: Game) -> object:
    """Return the progress that a scene's card shows, to tell when it needs redrawing."""
    story = game.story
    return story and (story.event_done, rulebook.system(game).scenes.progress(story))


def _focus(before: Game, after: Game, answering: int) -> int:
    """Pick the private task to show: the answered one while it lasts, or else a new choice."""
    answered = before.task(answering)
    private = answered and not answered.public and not isinstance(answered, Build)
    if private and after.task(answering):
        return answering
    changed = [pending for pending in after.pending_choices if pending not in before.tasks]
    waiting = changed or (after.pending_choices if isinstance(answered, PendingChoice) else ())
    return waiting[0].id if waiting else 0


def shortcuts_to_a_hero(build: Build) -> list[Option]:
    if build.ready_made:
        return []
    return [Option("rest", "Roll a hero for me", roll_the_rest), _USE_MY_OWN]
