"""Choosing a move and setting it up, by buttons or in one line."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from bot.rules.engine.choices import bound
from bot.rules.engine.dice.source import percent, read_faces_of
from bot.rules.engine.game_file.model import GameFile
from bot.rules.engine.game_file.move_text import paragraphs
from bot.rules.engine.game_file.moves import PROGRESS, Move, span_of
from bot.rules.engine.questions import (
    ROW_WIDTH,
    Form,
    Option,
    Question,
    buttons,
    go,
    menu,
    rows,
    typed,
    wrapped,
)
from bot.rules.engine.roll_forms import Change, Request, bonus_form
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.names import find
from bot.rules.state.tasks import MOST_MODIFIER
from bot.rules.state.values import SENTENCE_LIMIT, Line, RuleError, clipped, lines, listed, tidy
from bot.rules.systems.from_file.hero import FileHero, file_of, hero_of
from bot.rules.systems.from_file.heroes import assets, sheet_changes
from bot.rules.systems.from_file.heroes.assets import Talent
from bot.rules.systems.from_file.moves import making, progress, scoring, ways
from bot.rules.systems.from_file.moves.ways import Way
from bot.rules.systems.from_file.tasks import Attempt, MoveDraft

PLACE = "moves"
BEGINS_A_MOVE = "move:"  # how the id of such a button starts
_MOST_ON_BUTTONS = 4
_MOST_HELPERS_SHOWN, _MOST_WAYS_SHOWN = 4, 10
_LONGEST_TRIGGER, _LONGEST_WHEN = 650, 70
_MOST_WAYS_IN_FULL = 3  # of those that say when to use them, which take two lines of a phone each


def moves_menu(rulebook: Rulebook, game: Game, args: tuple[str, ...]) -> Question:
    return _moves_question(rulebook, game, Attempt(move=""))


def _moves_question(rulebook: Rulebook, game: Game, attempt: Attempt) -> Question:
    """List the moves. A few fit on buttons, in the game's order. Of many, only the likeliest do."""
    hero = hero_of(game)
    rules = file_of(rulebook, hero)
    moves = ways.open_to(rules, hero)

    def option(move: Move, prefix: str) -> Option:
        begun = bound(begin, attempt.but(move=move.id))
        hint = clipped(" ".join(move.text.split()), 100)
        return Option(f"{prefix}:{move.id}", move.name, begun, hint, timeless=True)

    if len(moves) <= 2 * ROW_WIDTH:
        controls = wrapped([option(move, "move") for move in moves])
    else:
        usual = ways.likeliest(rules, game)[:_MOST_ON_BUTTONS]
        in_order = sorted(moves, key=lambda move: move.name.casefold())
        everything = menu("A move", (option(move, "move") for move in in_order))
        controls = rows(buttons(*(option(move, "usual") for move in usual)), everything)
    return Question("Which move?", lines(("Goal", attempt.goal)), controls)


def request(turn: Turn, asked: Request) -> None:
    """Answer /strive. It rolls at once if it names a move, and what to roll it with is clear."""
    rules, hero = file_of(turn.rulebook, turn.game.hero), hero_of(turn.game)
    if unused := [name for name in ("against", "why", "stakes", "core") if getattr(asked, name)]:
        raise RuleError(f"This game has no use for “{unused[0]}”. Give adds as a “modifier”.")
    if not rules.all_moves:
        raise RuleError("This game has no moves. /roll rolls any dice, and can name your stats.")
    goal = tidy(" / ".join(filter(None, (asked.goal, asked.risk))))
    attempt = Attempt(move="", goal=goal, adds=asked.modifier or 0)
    if not asked.move:
        if asked.using or asked.faces:
            raise RuleError("Say which move that is for, with “move”.")
        _open(turn, attempt)
        return
    named = [(move.name, move.id) for move in ways.open_to(rules, hero)]
    attempt = attempt.but(move=find(asked.move, named, "move", "Press Move to list them."))
    move = making.move_of(turn.rulebook, turn.game, attempt)
    if not move.roll and asked.is_complete:
        raise RuleError(f"{move.name} has no roll. Give only its name, and a goal if you like.")
    attempt = attempt.but(faces=read_faces_of(asked.faces, move.dice) if asked.faces else ())
    found = ways.ways_for(rules, turn.game, move)
    if asked.using:
        can = f"It rolls {listed((w.name for w in found), 'or')}." if found else "Leave it out."
        way = find(asked.using, [(w.name, w) for w in found], f"way to roll {move.name}", can)
        making.make(turn, attempt, way)
    elif not asked.faces and _has_a_choice_first(rules, hero, move):
        _open(turn, attempt)
    elif len(found) == 1 or not (found or _needs_a_way(move)):
        making.make(turn, attempt, found[0] if found else None)
    else:
        _open(turn, attempt)


def _has_a_choice_first(rules: GameFile, hero: FileHero, move: Move) -> bool:
    """Say whether something may change the roll: harm to take, or an asset made for this move."""
    helpers = ways.bearing_on(rules, hero, move) if move.roll else ()
    return bool(move.before) or any(each.names_the_move and each.adds for each in helpers)


def _needs_a_way(move: Move) -> bool:
    return bool(move.using) or move.roll == PROGRESS


def button_for(move: Move) -> Option:
    return Option(BEGINS_A_MOVE + move.id, move.name, bound(begin, Attempt(move=move.id)))


def begin(turn: Turn, attempt: Attempt) -> None:
    """Open a move's builder, or make the move at once if it has no roll."""
    if making.move_of(turn.rulebook, turn.game, attempt).roll:
        _open(turn, attempt)
    else:
        making.make(turn, attempt)


def _open(turn: Turn, attempt: Attempt) -> None:
    old = turn.game.first(MoveDraft)
    turn.drop(old)
    goal = attempt.goal or (old.goal if old else "")
    turn.focus = turn.add(MoveDraft(attempt=attempt.but(goal=goal))).id


def ask(rulebook: Rulebook, game: Game, draft: MoveDraft) -> Question:
    attempt, rules, hero = draft.attempt, file_of(rulebook, game.hero), hero_of(game)
    if not attempt.move:
        return _moves_question(rulebook, game, attempt)
    move, change = making.move_of(rulebook, game, attempt), partial(_change, draft=draft)
    found, helpers = ways.ways_for(rules, game, move), ways.bearing_on(rules, hero, move)
    points = making.adds_for(rules, hero, move, attempt)
    adds = sum(point.value for point in points)
    told_of = [each for each in helpers if not _is_shown_elsewhere(each)]
    is_brief = _is_too_tall(move, found) and not draft.in_full
    text = lines(
        *(() if is_brief else paragraphs(_trigger(move), _LONGEST_TRIGGER)),
        *(_brief_odds_lines if is_brief else _odds_lines)(rules, game, move, found, adds),
        ("Goal", attempt.goal),
        *((each.asset.name, _about(each)) for each in told_of[:_MOST_HELPERS_SHOWN]),
        ("Adds", ", ".join(f"{point.label} {point.value:+}".strip() for point in points)),
        ("Your dice", ", ".join(map(str, attempt.faces))),
    )
    rolling = _roll_options(move, attempt, found)
    ticks = [_helper_option(draft, each) for each in helpers if _can_be_ticked(each)]
    one = Option("add", "+1", bound(_change, draft, adds=min(attempt.adds + 1, MOST_MODIFIER)))
    goal = Option("goal", "Goal", _goal_form(attempt.goal, change))
    dice = Option("dice", "My own dice", _dice_form(move, change))
    if is_brief:
        last = buttons(one, goal, dice, Option("in-full", "More", bound(_show_in_full, draft)))
    else:
        any_adds = Option("adds", "Adds", bonus_form(attempt.adds, partial(_set_adds, draft=draft)))
        last = buttons(one, any_adds, goal, dice, go("Other move", PLACE))
    first = wrapped(rolling) if len(rolling) <= 2 * ROW_WIDTH else [menu("Roll with", rolling)]
    controls = rows(*first, menu("Which assets apply?", ticks, len(ticks)), last)
    return Question(move.name, text, controls)


def _is_too_tall(move: Move, found: list[Way]) -> bool:
    """Say whether a builder starts brief. Changes ahead of a roll need the move's text."""
    has_many_ways = sum(bool(way.when) for way in found) > _MOST_WAYS_IN_FULL
    return has_many_ways and len(move.outcomes) > 1 and not move.before


def _show_in_full(turn: Turn, draft: MoveDraft) -> None:
    turn.put(turn.current(draft).but(in_full=True))


def _trigger(move: Move) -> str:
    """Return a move's text without its list of ways, which the lines of odds repeat."""
    whens = tuple(f"• {use.when}" for use in move.using if use.when)
    return "\n".join(line for line in move.text.splitlines() if not line.startswith(whens))


def _is_shown_elsewhere(talent: Talent) -> bool:
    """Say whether an ability for any move has a line of odds, or a place in the menu."""
    is_a_way = any(each.using for each in talent.helps)
    return not talent.names_the_move and (is_a_way or _can_be_ticked(talent))


def _about(talent: Talent) -> str:
    if talent.names_the_move:
        return assets.ability_text(talent.ability, 260)
    return assets.condition_text(talent.ability, 120)


def _can_be_ticked(talent: Talent) -> bool:
    return bool(talent.adds or talent.offers)


def _helper_option(draft: MoveDraft, talent: Talent) -> Option:
    adds, is_ticked = talent.adds, talent.id in draft.attempt.helping
    label = f"{talent.asset.name} {adds:+}" if adds else talent.asset.name
    hint = assets.condition_text(talent.ability, 100)
    return Option(
        f"help:{talent.id}", label, bound(_tick, draft, talent.id), hint, picked=is_ticked
    )


def _roll_options(move: Move, attempt: Attempt, found: list[Way]) -> list[Option]:
    verb = "Roll " if move.before else ""  # beside "-1 Health", a bare "Health +3" reads as a gain
    options = [
        Option(
            f"roll:{way.name}", verb + _label(way), bound(making.make, attempt, way), tone="good"
        )
        for way in found
    ]
    if move.roll == PROGRESS and not move.using:
        label = f"New {(move.kind or 'track').lower()}"
        options += [] if found else [Option("new", label, progress.new_track_form(move.kind))]
    elif not found:
        options.append(Option("roll", "Roll", bound(making.make, attempt), tone="good"))
    return options


def _label(way: Way) -> str:
    return f"{clipped(way.name, 30)} {way.value if way.track else format(way.value, '+')}"


def _odds_lines(
    rules: GameFile, game: Game, move: Move, found: list[Way], adds: int
) -> Iterator[Line]:
    """Give the chances of each way on one line, under the names of the outcomes."""
    if not found and move.roll == PROGRESS:
        yield Line(text="This move needs a progress track, and the story has none for it.")
        return
    if not found and move.using:
        yield Line(text="Your sheet has nothing that this move rolls, so give it as Adds.")
    momentum = sheet_changes.momentum_of(rules, hero_of(game))
    yield Line(label="Odds", text=" · ".join(each.name for each in move.outcomes))
    for way in found[:_MOST_WAYS_SHOWN] or [Way("Roll", 0)]:
        chances = " · ".join(map(percent, scoring.odds(move, way.value + adds, momentum)))
        when = f" ({clipped(way.when, _LONGEST_WHEN)})" if way.when and len(found) > 1 else ""
        yield Line(label=_label(way), text=chances + when)


def _brief_odds_lines(
    rules: GameFile, game: Game, move: Move, found: list[Way], adds: int
) -> Iterator[Line]:
    """Give each way one figure, which is its chance of escaping the worst outcome."""
    worst, next_worst, *better = sorted(move.outcomes, key=lambda each: span_of(each.on).start)
    momentum = sheet_changes.momentum_of(rules, hero_of(game))
    yield Line(label="Odds", text=f"{next_worst.name} or better" if better else next_worst.name)
    for way in found[:_MOST_WAYS_SHOWN]:
        chances = scoring.odds(move, way.value + adds, momentum)
        name, chance = clipped(way.name, 30), percent(1 - chances[move.outcomes.index(worst)])
        if way.when:
            yield Line(label=f"{name} {chance}", text=clipped(way.when, _LONGEST_WHEN))
        else:
            yield Line(label=name, text=chance)


def _change(turn: Turn, draft: MoveDraft, **changes: Any) -> None:
    draft = turn.current(draft)
    turn.put(draft.but(attempt=draft.attempt.but(**changes)))


def _set_adds(turn: Turn, draft: MoveDraft, modifier: int) -> None:
    _change(turn, draft, adds=modifier)


def _tick(turn: Turn, draft: MoveDraft, talent_id: str) -> None:
    ticked = turn.current(draft).attempt.helping
    others = tuple(each for each in ticked if each != talent_id)
    _change(turn, draft, helping=others if talent_id in ticked else (*ticked, talent_id))


def _goal_form(goal: str, change: Change) -> Form:
    def take(turn: Turn, text: str) -> None:
        change(turn, goal=tidy(text))

    return typed(
        "Goal", "What do you want?", take, value=goal, limit=SENTENCE_LIMIT, required=False
    )


def _dice_form(move: Move, change: Change) -> Form:
    def take(turn: Turn, text: str) -> None:
        change(turn, faces=read_faces_of(text, move.dice) if text.strip() else ())

    label = f"Your {', '.join(f'd{sides}' for sides in move.dice)}"
    return typed("My own dice", label, take, hint="With spaces between them", required=False)
