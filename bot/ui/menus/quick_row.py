"""The everyday buttons under the newest card: at most two rows, which a game's turn leads."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.journal.entries import Card
from bot.rules.engine.choices import bound
from bot.rules.engine.questions import (
    ROW_WIDTH,
    Option,
    OptionsWhenPressed,
    Question,
    Row,
    Undo,
    buttons,
    go,
    rows,
)
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Callback, Game
from bot.rules.state.tools import ToolUse
from bot.rules.state.values import SENTENCE_LIMIT, clipped, tidy
from bot.rules.story import next_steps
from bot.rules.story.hero import main_roll
from bot.rules.story.next_steps import plain
from bot.rules.story.prompts import callbacks, oracle
from bot.rules.story.scenes import frames, scene_card, transitions
from bot.rules.story.tools import pins
from bot.ui.menus.context import MenuContext
from bot.ui.tools import pin_buttons

ABOUT_THE_CARD = ("change", "remember")  # the options of the row that act on the card above it
MOST_BUTTONS = 2 * ROW_WIDTH


def quick_row(context: MenuContext) -> Question:
    rulebook, game = context.rulebook, context.game
    turn = next_steps.turn_button(rulebook, game)
    everyday, remember = _everyday(context), _add_callback(context)
    steps = _steps(context, has_a_turn=bool(turn))
    if remember and rulebook.system(game).menus.offers_callbacks:
        steps = [*steps[: ROW_WIDTH - 1], remember]
    lead = [turn] if turn else []
    if not turn and rulebook.system(game).rolls.oracle_leads(rulebook, game):
        lead = [oracle.button(rulebook, game)]
        everyday = plain(each for each in everyday if each.id != lead[0].id)
    steps = steps[: ROW_WIDTH - len(lead)]
    room = MOST_BUTTONS - len(lead) - len(everyday) - len(steps)
    lead += _tools(context, room, has_a_turn=bool(turn))
    likeliest = turn or next((o for o in (*lead, *steps, *everyday) if o.is_highlighted), None)
    lead, steps, everyday = (_highlighting(likeliest, each) for each in (lead, steps, everyday))
    retired = OptionsWhenPressed(lambda: _retired(context, remember))
    return Question(rows=_laid_out(lead, steps, everyday), retired=retired)


def _highlighting(one: Option | None, options: list[Option]) -> list[Option]:
    return [
        each if each is one or each.tone == "plain" else replace(each, tone="plain")
        for each in options
    ]


def _laid_out(lead: list[Option], steps: list[Option], everyday: list[Option]) -> tuple[Row, ...]:
    if len(lead) + len(steps) + len(everyday) <= ROW_WIDTH:
        return (buttons(*lead, *steps, *everyday) if lead else buttons(*everyday, *steps),)
    if not lead:
        return rows(buttons(*everyday), buttons(*steps))
    first = [*lead, *steps]
    return rows(buttons(*first[:ROW_WIDTH]), buttons(*first[ROW_WIDTH:], *everyday))


def _roll_and_oracle(rulebook: Rulebook, game: Game) -> tuple[Option, Option]:
    roll = main_roll.roll_button(rulebook, game)
    return (
        roll if transitions.can_go_on(game) else replace(roll, tone="plain"),  # in an epilogue
        oracle.button(rulebook, game),
    )


def left_to_more(rulebook: Rulebook, game: Game) -> list[Option]:
    """Return the everyday buttons that a game of prompts has little use for."""
    rolls = rulebook.system(game).rolls
    if not is_only_prompts(rulebook, game):
        return []
    roll, ask = plain(_roll_and_oracle(rulebook, game))
    return [roll] if rolls.oracle(rulebook, game) else [roll, ask]


def is_only_prompts(rulebook: Rulebook, game: Game) -> bool:
    """Say whether a game runs on its turn alone, with no moves and no main roll."""
    rolls = rulebook.system(game).rolls
    has_moves = rolls.has_main_roll or rolls.button(rulebook, game)
    return not has_moves and next_steps.turn_button(rulebook, game) is not None


def _everyday(context: MenuContext) -> list[Option]:
    rulebook, game, card = context.rulebook, context.game, context.card
    system, elsewhere = rulebook.system(game), {each.id for each in left_to_more(rulebook, game)}
    found = [each for each in _roll_and_oracle(rulebook, game) if each.id not in elsewhere]
    if game.hero.lists or not elsewhere:
        found.append(system.menus.quick(game))
    elif system.sheet.lines(rulebook, game.hero):
        found.append(go("Sheet", "sheet"))
    moved_down = (task.card_of_controls for task in game.tasks if task.card == game.changeable)
    has_the_roll = context.record.tail in (game.changeable, *moved_down)
    is_about_the_roll = has_the_roll or (card and card.kind == "note")
    if game.changeable and is_about_the_roll:
        found.append(Option("change", "Change", Undo(to_first_choice=True)))
    return [*found, go("More", "more")]


def _steps(context: MenuContext, *, has_a_turn: bool) -> list[Option]:
    rulebook, game, card = context.rulebook, context.game, context.card
    steps = next_steps.row_options(rulebook, game, on_the_scene=bool(card and card.kind == "scene"))
    frame = frames.current_scene(game)
    if frame and frame.card == context.record.tail and scene_card.is_bare(rulebook, game, frame):
        steps += scene_card.ask(rulebook, game, frame).options()
    if card and (card.kind, card.mood) == ("track", "miss") and not has_a_turn:
        # A tower fell on this card, which ends most games that have one.
        steps = [*steps[: ROW_WIDTH - 1], go("End the story", "end")]
    return steps


def _tools(context: MenuContext, room: int, *, has_a_turn: bool) -> list[Option]:
    """Return the pins that fit, then what the card invites. So no pin moves under a thumb."""
    story = context.game.running_story
    use = pin_buttons.use_of(story, context.card)
    if use and has_a_turn and use.kind == "deck":
        deck = called(use.name, story.decks)
        use = None if deck and deck.is_the_games else use  # the turn draws from it
    if use and use.kind == "track" and not _buttons(context, [use]):
        use = None
    fitting = _pins_within(context, room)
    if use is None or any(pins.are_alike(use, each) for each in fitting):
        return _buttons(context, fitting)
    again = replace(pin_buttons.again(context.record.tail, use), tone="good")
    found = [*_buttons(context, _pins_within(context, room - 1)), again]
    if not pins.is_pinned(story, use):
        found.append(pin_buttons.pin_button(use))
    return found[:room]


def _pins_within(context: MenuContext, room: int) -> list[ToolUse]:
    fitting = list(context.game.running_story.pins[:MOST_BUTTONS])
    while fitting and len(_buttons(context, fitting)) > room:
        fitting.pop()
    return fitting


def _buttons(context: MenuContext, uses: Iterable[ToolUse]) -> list[Option]:
    rulebook, game = context.rulebook, context.game
    return [each for use in uses for each in pin_buttons.buttons_for(rulebook, game, use)]


def _retired(context: MenuContext, remember: Option | None) -> Iterator[Option]:
    """Yield what an older card's row may hold, which still works there."""
    story = context.game.running_story
    ticks = (use for use in (*story.recent_tools, *story.pins) if use.kind == "track")
    yield from _buttons(context, ticks)
    yield from _roll_and_oracle(context.rulebook, context.game)
    if remember:
        yield remember


def _add_callback(context: MenuContext) -> Option | None:
    memory = _memory(context.card)
    if memory is None or callbacks.is_listed(context.game.running_story, memory):
        return None
    return Option("remember", "Add callback", bound(_remember, memory, context.record.tail))


def _remember(turn: Turn, memory: Callback, card: str) -> None:
    turn.answering_for = card
    callbacks.keep(turn, memory)


def _memory(card: Card | None) -> Callback | None:
    """Return what the Plot Callback List would keep of a card."""
    if card is None or card.kind in ("scene", "dice", "draw"):
        return None
    if card.gist and card.kind == "roll":
        return callbacks.about_a_roll(card.gist, card.outcome.lower(), card.gist_author)
    if card.gist and card.kind == "oracle":
        return callbacks.about_a_question(card.gist, card.outcome.lower(), card.gist_author)
    text = tidy(clipped(card.title if card.kind == "actor" else card.gist, SENTENCE_LIMIT))
    return Callback(text=text, author=card.gist_author) if text else None
