"""The two doors into the rules: `apply` runs an action, and `ask` derives a task's question."""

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
    PUBLIC_TASKS,
    Build,
    Conflict,
    Frame,
    Interrupted,
    Meeting,
    NeedName,
    PendingChoice,
    StriveDraft,
    StriveRoll,
    StuckPrompt,
    Task,
    WagerDraft,
)
from bot.rules.story import cast, creation, oracle, scene_questions, scenes, stuck
from bot.rules.systems.calypso import (
    builder,
    condition_choices,
    gain_choices,
    ledger,
    secret_choices,
    steps,
    strive,
)
from bot.rules.systems.storyworld import builder as wager_builder
from bot.rules.systems.storyworld import conflict, sheet

NEEDS: dict[NeedName, ChoiceBuilder] = {
    "name": creation.name_choice,
    "about": creation.about_choice,
    "opening": creation.opening_choice,
    "required-trait": gain_choices.required_trait_choice,
    "trait": gain_choices.trait_choice,
    "tag": gain_choices.tag_choice,
    "blank": gain_choices.blank_choice,
    "swap-tags": gain_choices.swap_choice,
    "key": gain_choices.key_choice,
    "key-note": gain_choices.key_note_choice,
    "secret": gain_choices.secret_choice,
    "secret-choice": secret_choices.secret_detail_choice,
    "companion-name": secret_choices.companion_name_choice,
    "training": secret_choices.training_choice,
    "training-gain": secret_choices.training_gain_choice,
    "condition": condition_choices.condition_choice,
    "condition-or-harm": condition_choices.condition_or_harm_choice,
    "reward": condition_choices.reward_choice,
    "relief": condition_choices.relief_choice,
    "fate": condition_choices.fate_choice,
    "expire": condition_choices.expiry_choice,
    "oracle-pool": oracle.pool_choice,
    "step": steps.step_choice,
    "midpoint": steps.midpoint_choice,
    "enemy-dice": ledger.enemy_dice_choice,
    "fact": sheet.fact_choice,
    "strong": sheet.approach_choice,
    "weak": sheet.approach_choice,
    "mark-fact": sheet.mark_choice,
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
    if _progress(turn.game) != _progress(game) and (scene := ledger.current_scene(turn.game)):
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
        case StriveDraft():
            return builder.ask(rulebook, game, task)
        case StriveRoll():
            return strive.ask(rulebook, game, task)
        case WagerDraft():
            return wager_builder.ask(rulebook, game, task)
        case Conflict():
            return conflict.ask(rulebook, game, task)
        case Interrupted():
            return oracle.ask_again(rulebook, game, task)
        case Frame():
            return scene_questions.ask(rulebook, game, task)
        case Meeting():
            return cast.ask(rulebook, game, task)
        case StuckPrompt():
            return stuck.ask(rulebook, game, task)


def ask_pending(
    rulebook: Rulebook, game: Game, pending: PendingChoice, *more: Option | None
) -> Question:
    builder, build = NEEDS[pending.need], game.first(Build)
    if build:
        first_step = build.ready_made or (len(build.done) < 2 and pending.id == build.id + 1)
        more = (
            Option("rest", "Roll the rest", roll_the_rest),
            None if first_step else Option("back", "Back", Undo()),
        )
    question = ask_choice(builder, builder(rulebook, game, pending), pending, *more)
    if build and game.hero.name != creation.UNNAMED:
        return replace(question, title=f"{game.hero.name} · {question.title}")
    return question


def roll_the_rest(turn: Turn) -> None:
    creation.carry_on(turn)
    while turn.game.first(Build):
        pending = turn.game.pending_choices[0]
        roll_choice(turn, NEEDS[pending.need], pending)
        creation.carry_on(turn)
    turn.label = "rolling the hero"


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
    private = answered and not isinstance(answered, (*PUBLIC_TASKS, Build))
    if private and after.task(answering):
        return answering
    changed = [pending for pending in after.pending_choices if pending not in before.tasks]
    waiting = changed or (after.pending_choices if isinstance(answered, PendingChoice) else ())
    return waiting[0].id if waiting else 0
