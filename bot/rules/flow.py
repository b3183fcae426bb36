"""The two doors into the rules: `apply` runs an action, and `ask` derives a task's question."""

from dataclasses import dataclass, replace

from bot.rules import cast, creation, oracle, stuck
from bot.rules.book import Rulebook
from bot.rules.calypso import builder, condition_needs, gain_needs, secret_needs, strive
from bot.rules.dice import Dice
from bot.rules.entry_filter import check_kept_apart
from bot.rules.events import Event
from bot.rules.game import Game
from bot.rules.offers import Need, ask_offer, roll_offer
from bot.rules.questions import Goto, Option, Question, Undo, buttons, rows
from bot.rules.storyworld import builder as wager_builder
from bot.rules.storyworld import conflict, sheet
from bot.rules.structures import ledger, scene_questions, scenes, steps
from bot.rules.tasks import (
    PUBLIC_TASKS,
    Build,
    Conflict,
    Draft,
    Frame,
    Interrupted,
    Meeting,
    NeedName,
    Nudge,
    Owed,
    Strive,
    Task,
    WagerDraft,
)
from bot.rules.turn import Action, Turn

NEEDS: dict[NeedName, Need] = {
    "name": creation.need_name,
    "about": creation.need_about,
    "opening": creation.need_opening,
    "required-trait": gain_needs.need_required_trait,
    "trait": gain_needs.need_trait,
    "tag": gain_needs.need_tag,
    "blank": gain_needs.need_blank,
    "swap-tags": gain_needs.need_swap,
    "key": gain_needs.need_key,
    "key-note": gain_needs.need_key_note,
    "secret": gain_needs.need_secret,
    "secret-choice": secret_needs.need_secret_choice,
    "companion-name": secret_needs.need_companion_name,
    "training": secret_needs.need_training,
    "training-gain": secret_needs.need_training_gain,
    "condition": condition_needs.need_condition,
    "condition-or-harm": condition_needs.need_condition_or_harm,
    "reward": condition_needs.need_reward,
    "relief": condition_needs.need_relief,
    "fate": condition_needs.need_fate,
    "expire": condition_needs.need_expiry,
    "oracle-pool": oracle.need_pool,
    "step": steps.need_step,
    "midpoint": steps.need_midpoint,
    "enemy-dice": ledger.need_enemy_dice,
    "fact": sheet.need_fact,
    "strong": sheet.need_approach,
    "weak": sheet.need_approach,
    "mark-fact": sheet.need_mark,
}


@dataclass(frozen=True)
class Applied:
    game: Game
    events: tuple[Event, ...]
    label: str  # what undo calls it, if its cards do not say
    focus: int  # the private task to show next, or 0


def apply(book: Rulebook, game: Game, action: Action, dice: Dice, answering: int = 0) -> Applied:
    turn = Turn(book, dice, game)
    action(turn)
    creation.carry_on(turn)
    check_kept_apart(book, game, turn.game)
    if _progress(turn.game) != _progress(game) and (scene := ledger.current_scene(turn.game)):
        scenes.show(turn, scene, closed=turn.story.ended)
    if (turn.events or turn.label) and turn.changeable != turn.game.changeable:
        turn.game = turn.game.but(changeable=turn.changeable)
    return Applied(
        turn.game, tuple(turn.events), turn.label, turn.focus or _focus(game, turn.game, answering)
    )


def ask(book: Rulebook, game: Game, task: Task) -> Question:
    match task:
        case Build():
            return _ask_build(task)
        case Owed():
            return ask_owed(book, game, task)
        case Draft():
            return builder.ask(book, game, task)
        case Strive():
            return strive.ask(book, game, task)
        case WagerDraft():
            return wager_builder.ask(book, game, task)
        case Conflict():
            return conflict.ask(book, game, task)
        case Interrupted():
            return oracle.ask_again(book, game, task)
        case Frame():
            return scene_questions.ask(book, game, task)
        case Meeting():
            return cast.ask(book, game, task)
        case Nudge():
            return stuck.ask(book, game, task)


def ask_owed(book: Rulebook, game: Game, owed: Owed, *more: Option | None) -> Question:
    need, build = NEEDS[owed.need], game.first(Build)
    if build:
        first_step = build.ready_made or (len(build.done) < 2 and owed.id == build.id + 1)
        more = (
            Option("rest", "Roll the rest", roll_the_rest),
            None if first_step else Option("back", "Back", Undo()),
        )
    question = ask_offer(need, need(book, game, owed), owed, *more)
    if build and game.hero.name != creation.UNNAMED:
        return replace(question, title=f"{game.hero.name} · {question.title}")
    return question


def roll_the_rest(turn: Turn) -> None:
    creation.carry_on(turn)
    while turn.game.first(Build):
        owed = turn.game.owed[0]
        roll_offer(turn, NEEDS[owed.need], owed)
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
    changed = [owed for owed in after.owed if owed not in before.tasks]
    waiting = changed or (after.owed if isinstance(answered, Owed) else ())
    return waiting[0].id if waiting else 0
