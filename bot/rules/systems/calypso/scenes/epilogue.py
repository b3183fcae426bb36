"""Spending True dice or Coin on the ending."""

from bot.rules.engine.data.wording import wrapped_in
from bot.rules.engine.questions import Option, Question, Row, go, typed, wrapped
from bot.rules.engine.reports.events import Coined
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.system import Lines
from bot.rules.engine.turn import Turn
from bot.rules.state import roles
from bot.rules.state.game import Game, Story
from bot.rules.state.tasks import Frame
from bot.rules.state.values import Line, RuleError, capitalised, counted, lines, tidy_name
from bot.rules.story.scenes import frames, scene_card, transitions
from bot.rules.systems.calypso.scenes import ledger
from bot.rules.systems.calypso.shapes import CalypsoStructure, Outcome, structure_of
from bot.rules.systems.calypso.story_state import change_state, state_of
from bot.rules.systems.calypso.tasks import StriveRoll

_ORDINARY_WORDS = ("The", "A", "An", "My", "Our", "Your", "Her", "His", "Their", "All", "Both")
_PRONOUNS = {"I": "me", "Me": "me", "We": "us", "You": "you", "They": "them"}


def left_to_spend(structure: CalypsoStructure, story: Story) -> int:
    return max(ledger.to_spend(structure, story) - len(state_of(story).outcomes), 0)


def outcomes_menu(rulebook: Rulebook, game: Game, args: tuple[str, ...]) -> Question:
    structure, frame = structure_of(rulebook, game), frames.current_scene(game)
    if frame is None or frame.subject != "epilogue":
        raise RuleError("The story is not in its epilogue. /story shows what is open.")
    told, aids = text(structure, game.running_story)
    controls = scene_card.ending_rows(outcome_rows(structure, game, frame), working(structure))
    return Question("What is true?", told + aids, controls)


def working(structure: CalypsoStructure) -> Option | None:
    return go("How it was scored", "working") if structure.outcomes else None


def working_menu(rulebook: Rulebook, game: Game, args: tuple[str, ...]) -> Question:
    structure, story = structure_of(rulebook, game), game.running_story
    sums = lines(ledger.standing(structure, story), *ledger.how_earned(structure, story))
    return Question("How it was scored", sums)


def text(structure: CalypsoStructure, story: Story) -> tuple[Lines, Lines]:
    state = state_of(story)
    unpaid = max(state.debt - state.coin, 0)
    told = lines(
        _result(structure, story) if structure.outcomes else ledger.standing(structure, story),
        ("Loose end", f"{unpaid} Debt is never paid" if unpaid else ""),
        *(Line(text=outcome, label="True", role=roles.EVENT) for outcome in state.outcomes),
    )
    if not structure.outcomes:
        return told, ()
    if left := left_to_spend(structure, story):
        return told, lines(f"Press an outcome to make it true, for anyone you name ({left} left).")
    return told, lines("Nothing is left to spend, so the rest stays unknown. Write the ending.")


def _result(structure: CalypsoStructure, story: Story) -> str:
    """Say in one sentence who came out ahead, and what that has won."""
    state, won = state_of(story), ledger.to_spend(structure, story)
    if structure.ledger == "coin":
        lead = state.coin - state.debt
        ahead, level, behind = "You came out ahead", "You broke even", "You came out behind"
    else:
        lead, enemy = sum(state.score) - sum(state.enemy_score), frames.enemy_name(structure, story)
        ahead, level = "You came out ahead", f"You and {enemy} came out level"
        behind = f"{capitalised(enemy)} came out ahead"
    who = ahead if lead > 0 else behind if lead < 0 else level
    if not won:
        return f"{who}, so nothing about the ending is certain."
    link = "so" if lead > 0 else "but"
    return f"{who}, {link} you choose {counted(won, 'thing')} about the ending."


def outcome_rows(structure: CalypsoStructure, game: Game, frame: Frame) -> tuple[Row, ...]:
    def option(outcome: Outcome) -> Option:
        def buy(turn: Turn, whom: str) -> None:
            bought = _outcome_sentence(outcome, tidy_name(whom), structure, turn.game)
            turn.label = f"the outcome “{bought}”"
            turn.emit(Coined("outcome", bought))
            change_state(turn, outcomes=(*state_of(turn.story).outcomes, bought))
            transitions.show(turn, frame)

        who = {
            "hero": game.hero.name,
            "enemy": capitalised(frames.enemy_name(structure, game.running_story)),
            "anyone": "",
        }[outcome.about]
        form = typed(outcome.label, "Who, or what?", buy, value=who)
        return Option(outcome.id, outcome.label, form, tone="main")

    roll = game.first(StriveRoll)
    is_unscored = roll is not None and roll.plan.core
    if is_unscored or not left_to_spend(structure, game.running_story):
        return ()
    options = [option(outcome) for outcome in structure.outcomes]
    return (*wrapped(options[:3]), *wrapped(options[3:]))


def _outcome_sentence(outcome: Outcome, whom: str, structure: CalypsoStructure, game: Game) -> str:
    """Word an outcome for whoever the player named.

    The singular is used only for what is plainly one person, so "the twins" gets `for_anyone`.
    """
    first, space, rest = whom.partition(" ")
    if first in _ORDINARY_WORDS:
        first = first.lower()
    is_a_name = all(word.istitle() for word in (first, *rest.split())) and not whom.endswith("s")
    enemy = frames.enemy_name(structure, game.running_story)
    is_known = whom in (*game.hero_names, *map(capitalised, (structure.enemy_name, enemy)))
    is_one_person = is_known or (is_a_name and whom not in _PRONOUNS and "," not in whom)
    if is_one_person or not outcome.for_anyone:
        return wrapped_in(outcome.reads, whom)
    return wrapped_in(outcome.for_anyone, _PRONOUNS.get(whom, first + space + rest))
