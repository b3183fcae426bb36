"""The entry points of the rules: `apply` runs an action, and `ask` derives a task's question."""

from dataclasses import dataclass, replace

from bot.rules.engine.choices import ChoiceBuilder, ask_choice, roll_choice
from bot.rules.engine.dice import Dice
from bot.rules.engine.entry_filter import check_kept_apart
from bot.rules.engine.events import Event
from bot.rules.engine.questions import Goto, Option, Question, Undo, buttons, rows
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Action, Turn
from bot.rules.state.game import Game
from bot.rules.state.tasks import (
    Build,
    Frame,
    Interrupted,
    Meeting,
    PendingChoice,
    StuckPrompt,
    Task,
)
from bot.rules.story import cast, creation, frames, oracle, scene_questions, scenes, stuck

_SHARED_CHOICES: dict[str, ChoiceBuilder] = {
    "name": creation.name_choice,
    "opening": creation.opening_choice,
}


@dataclass(frozen=True)
class Applied:
    game: Game
    events: tuple[Event, ...]
    label: str  # what undo calls it, if its cards do not say
    focus: int  # the private task to show next, or 0


def apply(
    rulebook: Rulebook, game: Game, action: Action, dice: Dice, answering: int = 0
) -> Applied:
    turn = Turn(rulebook, dice, game)
    action(turn)
    creation.carry_on(turn)
    check_kept_apart(rulebook, game, turn.game)
    if _progress(turn.game) != _progress(game) and (scene := frames.current_scene(turn.game)):
        scenes.show(turn, scene, closed=turn.story.ended)
    if (turn.events or turn.label) and turn.changeable != turn.game.changeable:
        turn.game = turn.game.but(changeable=turn.changeable)
    return Applied(
        turn.game, tuple(turn.events), turn.label, turn.focus or _focus(game, turn.game, answering)
    )


def ask(rulebook: Rulebook, game: Game, task: Task) -> Question:
    match task:
        case Build():
            return _ask_build(task)
        case PendingChoice():
            return ask_pending(rulebook, game, task)
        case Interrupted():
            return oracle.ask_again(rulebook, game, task)
        case Frame():
            return scene_questions.ask(rulebook, game, task)
        case Meeting():
            return cast.ask(rulebook, game, task)
        case StuckPrompt():
            return stuck.ask(rulebook, game, task)
    return rulebook.system(game).tasks[type(task)](rulebook, game, task)


def ask_pending(
    rulebook: Rulebook, game: Game, pending: PendingChoice, *more: Option | None
) -> Question:
    builder, build = _builder(rulebook, game, pending), game.first(Build)
    if build:
        first_step = build.ready_made or (len(build.done) < 2 and pending.id == build.id + 1)
        more = (
            Option("rest", "Roll the rest", roll_the_rest),
            None if first_step else Option("back", "Back", Undo(quietly=True)),
        )
    question = ask_choice(builder, builder(rulebook, game, pending), pending, *more)
    if build and game.hero.name != creation.UNNAMED:
        return replace(question, title=f"{game.hero.name} · {question.title}")
    return question


def roll_the_rest(turn: Turn) -> None:
    creation.carry_on(turn)
    while turn.game.first(Build):
        pending = turn.game.pending_choices[0]
        roll_choice(turn, _builder(turn.rulebook, turn.game, pending), pending)
        creation.carry_on(turn)
    turn.label = "rolling the hero"


def _builder(rulebook: Rulebook, game: Game, pending: PendingChoice) -> ChoiceBuilder:
    return _SHARED_CHOICES.get(pending.need) or rulebook.system(game).choices[pending.need]


def _ask_build(build: Build) -> Question:
    """The buttons of a campaign's first card, while it has no hero."""
    if build.ready_made:
        return Question(rows=rows(buttons(Option("make", "Begin", Goto("next"), tone="main"))))
    controls = buttons(
        Option("make", "Make my hero", Goto("next"), tone="main"),
        Option("rest", "Roll a hero for me", roll_the_rest),
        Option("seat", "Use one of my heroes", Goto("seat")),
    )
    return Question(rows=rows(controls))


def _progress(game: Game) -> object:
    """What a scene's card shows of the story."""
    story = game.story
    return story and (
        story.event_done,
        story.core_done,
        story.score,
        story.enemy_score,
        story.coin,
        story.debt,
    )


def _focus(before: Game, after: Game, answering: int) -> int:
    """Stay on a private task while it lasts; then go to whatever has just come up."""
    answered = before.task(answering)
    private = answered and not answered.public and not isinstance(answered, Build)
    if private and after.task(answering):
        return answering
    changed = [pending for pending in after.pending_choices if pending not in before.tasks]
    waiting = changed or (after.pending_choices if isinstance(answered, PendingChoice) else ())
    return waiting[0].id if waiting else 0
