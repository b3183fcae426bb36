"""Going on to the next part in one press, when that would lose nothing."""

from bot.rules.engine.open_items import Reach
from bot.rules.engine.questions import Option
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.story import waiting
from bot.rules.story.scenes import frames, leaving, transitions


def shortcut(rulebook: Rulebook, game: Game) -> Option | None:
    """Return the button that moves on, if nothing waits but to tick off the part's event.

    A party goes through End scene, which shows what each hero has left to do.
    """
    story = game.running_story
    has_parts = bool(frames.structure_of(rulebook, game).parts)
    if game.is_a_party or not (has_parts and transitions.can_go_on(game)):
        return None
    items = waiting.open_items(rulebook, game)
    owed = [item for item in items if not item.aside]
    # Anything that was begun in this scene would end with it, which End scene says first.
    if any(item.aside and item.lost_at <= Reach.PART for item in items):
        return None
    if not owed:
        coming = transitions.coming_part(rulebook, game)
        label = f"Move on: {coming.name if coming else 'Epilogue'}"
        return Option(f"{story.scene}/onward", label, leaving.leave)
    if [item.option.do for item in owed] == [transitions.mark_event]:
        label = f"{owed[0].option.label}, move on"
        return Option(f"{story.scene}/done-and-onward", label, _mark_and_leave)
    return None


def _mark_and_leave(turn: Turn) -> None:
    transitions.mark_event(turn)
    leaving.leave(turn)
