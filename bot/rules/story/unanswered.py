"""The choices that are unanswered, and settling them so that none follows a hero out of a story."""

from dataclasses import replace

from bot.rules.engine.choices import Choice, roll_choice
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.tasks import PendingChoice
from bot.rules.state.values import RuleError

WARNING = "When the story ends, the dice answer any choice that must be made, and the rest lapse."


def owed(rulebook: Rulebook, game: Game) -> list[PendingChoice]:
    """List the acting hero's choices, less those that each scene asks and playing on answers."""
    return [
        each
        for each in game.pending_choices
        if each.need not in rulebook.system(game).scenes.recurring_needs
    ]


def to_settle(rulebook: Rulebook, game: Game) -> list[PendingChoice]:
    """List the acting hero's choices. Those that lapse come first, as one may cancel a price."""
    if_left = rulebook.system(game).scenes.if_left
    going = (each for each in game.pending_choices if if_left(each) != "stays")
    return sorted(going, key=lambda each: if_left(each) != "lapses")


def settle(turn: Turn) -> None:
    """Settle the acting hero's choices, and any that their answers raise."""
    label = turn.label
    while waiting := to_settle(turn.rulebook, turn.game):
        pending = waiting[0]
        choice = _choice(turn.rulebook, turn.game, pending)
        turn.answered.add(pending.id)
        if turn.system.scenes.if_left(pending) != "lapses" and _rolled(turn, pending, choice):
            turn.tell(f"“{choice.title}” went unanswered, so I answered it. See /sheet.")
            continue
        turn.drop(pending)
        if choice.on_skip and not pending.price:
            choice.on_skip(turn)
        if pending.need not in turn.system.scenes.passing_needs:
            turn.tell(f"“{choice.title}” went unanswered, and is no longer waiting.")
    turn.label = label


def _choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    """Build a choice. One that can be neither rolled nor skipped takes its first option."""
    choice = rulebook.system(game).choices[pending.need](rulebook, game, pending)
    if choice.rollable or choice.skip:
        return choice
    return replace(choice, rolls=replace(choice, rolls=None).rollable[:1])


def _rolled(turn: Turn, pending: PendingChoice, choice: Choice) -> bool:
    """Roll a choice, and say whether that worked. A full sheet must not block an ending."""
    if not choice.rollable:
        return False
    game, events = turn.game, len(turn.events)
    turn.note(f"the dice answered “{choice.title}”", "Never picked")
    try:
        roll_choice(turn, _choice, pending)
    except RuleError:
        turn.game = game
        del turn.events[events:]
        return False
    return True
