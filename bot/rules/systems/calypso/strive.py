"""A Strive from the fall of the dice to the choice of its outcome."""

from dataclasses import dataclass
from functools import partial

from bot.rules.engine.choices import bound
from bot.rules.engine.questions import Option, Question, buttons, buttons_or_menu, rows
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Action, Turn
from bot.rules.state.game import Game
from bot.rules.state.tasks import Point
from bot.rules.systems.calypso import currency, effects, ledger
from bot.rules.systems.calypso.guards import Held, Scope, held_rules
from bot.rules.systems.calypso.hero import calypso_hero
from bot.rules.systems.calypso.modifier import Tally
from bot.rules.systems.calypso.odds import LOWEST_MIXED, lower, throw_in
from bot.rules.systems.calypso.roll_card import Strove
from bot.rules.systems.calypso.secret_rules import AFTER_DICE, Add, Die, Effect, Step
from bot.rules.systems.calypso.settle import outcomes, scope_of, settle
from bot.rules.systems.calypso.tasks import StriveDraft, StriveRoll, result_of

_STAGES = (*AFTER_DICE, "traded")


@dataclass(frozen=True)
class _Chance:
    """A Secret that may act on the dice as they lie."""

    held: Held
    n: int = 1
    places: tuple[int, ...] = ()

    @property
    def rank(self) -> tuple[int, int]:
        """Within a stage, free Secrets come first, then unasked ones, then costly ones."""
        rule = self.held.rule
        stage = _STAGES.index(rule.when)
        if not rule.ask:
            return stage, 1
        return stage, 2 if rule.then else 0


def roll(turn: Turn, sums: Tally) -> None:
    turn.game.check_no_open_roll()
    plan = sums.plan
    turn.drop(turn.game.first(StriveDraft))
    task = turn.add(
        StriveRoll(
            plan=plan,
            points=tuple(sums.points),
            capped=sums.scope.capped,
            cap=sums.scope.cap,
            faces=plan.faces or (turn.d6(), turn.d6()),
            used={held.key: n for held, n in sums.used},
            part=turn.story.part if plan.core else "",
        )
    )
    turn.card = task.card
    if sums.used:  # make the card now, so that the Secrets' notes go on it
        turn.emit(Strove(task))
    if calypso_hero(turn.game).banked:
        turn.change_hero(banked=0)
    if turn.game.story:
        turn.change_story(last_plan=plan.but(goal="", risk="", faces=None, core=False, secrets={}))
    for held, n in sums.used:
        effects.run(turn, held, held.rule.do, scope_of(task, n))
    for held, die in sums.extra_dice:
        _throw(turn, task, held.name, die.keep)
    _carry_on(turn, task)


def ask(rulebook: Rulebook, game: Game, task: StriveRoll) -> Question:
    def option(option_id: str, label: str, do: Action, hint: str = "") -> Option:
        return Option(option_id, label, partial(_step, task=task, do=do), hint)

    chances = [chance for chance in _chances(rulebook, game, task) if chance.held.rule.ask]
    secrets = [
        option(f"{c.held.key}:{c.places}", _label(c, task), partial(_invoke, task=task, chance=c))
        for c in chances
    ]
    rerolls = []
    pools = currency.spendable(calypso_hero(game), "failure") if task.stage == "reroll" else ()
    for pool in pools:
        for place in _distinct_places(task):
            which = currency.pool_id(pool)
            rerolls.append(
                option(
                    f"reroll:{place}:{which}",
                    f"Reroll the {task.faces[place]} ({pool.count} left)",
                    bound(_reroll, task, which, place),
                    f"Currency from: {pool.label}" if len(pools) > 1 else "",
                )
            )
    others = []
    if task.stage != "traded" and (result := result_of(task)) != "miss":
        label = (
            "Drop to a hard choice: +1 reroll" if result == "win" else "Miss on purpose: +2 rerolls"
        )
        others.append(option("trade", label, bound(_trade, task)))
    if _may_become_core(rulebook, game, task):
        others.append(option("core", "Mark as Core Challenge", bound(_mark_core, task)))
    accept = [
        Option(each.id, each.label, partial(_accept, task=task, choice=each.id), tone=each.tone)
        for each in outcomes(task)
    ]
    return Question(
        rows=rows(
            buttons(*accept),
            buttons_or_menu("Use a Secret", secrets),
            buttons_or_menu("Reroll a die with Currency", rerolls),
            buttons(*others),
        )
    )


def _distinct_places(task: StriveRoll) -> tuple[int, ...]:
    """The dice worth offering one at a time: on doubles, either is as good as the other."""
    return (0,) if task.faces[0] == task.faces[1] else (0, 1)


def _may_become_core(rulebook: Rulebook, game: Game, task: StriveRoll) -> bool:
    return ledger.core_is_open(rulebook, game) and not task.plan.core


def _chances(rulebook: Rulebook, game: Game, task: StriveRoll) -> list[_Chance]:
    found = []
    for held in held_rules(rulebook, calypso_hero(game), *AFTER_DICE):
        too_late = _STAGES.index(held.rule.when) < _STAGES.index(task.stage)
        if too_late or held.key in task.used or not held.applies(scope_of(task)):
            continue
        if held.rule.amount == "dice":
            alone = [(place,) for place in _distinct_places(task)]
            found += [_Chance(held, len(places), places) for places in (*alone, (0, 1))]
        elif held.rule.amount == "shortfall":
            shortfall = LOWEST_MIXED - task.total
            found += [_Chance(held, shortfall)] if 0 < shortfall <= held.rule.most else []
        else:
            found.append(_Chance(held))
    return sorted(found, key=lambda chance: chance.rank)


def _label(chance: _Chance, task: StriveRoll) -> str:
    rule = chance.held.rule
    dice = " and ".join(f"the {task.faces[place]}" for place in chance.places)
    words = {"N": chance.n, "M": task.capped, "dice": dice, "low": min(task.faces)}
    return f"{chance.held.name}: {', '.join(filter(None, (rule.ask, rule.price)))}".format(**words)


def _step(turn: Turn, task: StriveRoll, do: Action) -> None:
    turn.card, turn.label = task.card, f"your last choice on the roll of {task.total}"
    do(turn)
    _carry_on(turn, task)


def _carry_on(turn: Turn, task: StriveRoll) -> None:
    """Let unasked Secrets act once nothing can come before them, and settle a plain miss."""
    while True:
        task = turn.current(task)
        chances = _chances(turn.rulebook, turn.game, task)
        can_reroll = task.stage == "reroll" and bool(
            currency.spendable(calypso_hero(turn.game), "failure")
        )
        if can_reroll or not chances or chances[0].held.rule.ask:
            break
        turn.emit(Strove(task))
        _act(turn, task, chances[0])
    turn.emit(Strove(task))
    may_be_core = _may_become_core(turn.rulebook, turn.game, task)
    traded = task.stage == "traded"
    if result_of(task) == "miss" and (traded or not (chances or can_reroll or may_be_core)):
        turn.changeable = task.card if traded else ""
        settle(turn, task, "miss")


def _unasked_first(turn: Turn, task: StriveRoll, before: tuple[int, int]) -> bool:
    """Run the unasked Secrets that precede a choice, and say if the result is as it was."""
    result = result_of(task)
    for chance in _chances(turn.rulebook, turn.game, task):
        if not chance.held.rule.ask and chance.rank < before:
            _act(turn, turn.current(task), chance)
    return result_of(turn.current(task)) == result


def _accept(turn: Turn, task: StriveRoll, choice: str) -> None:
    turn.card, turn.label = task.card, f"your choice on the roll of {task.total}"
    if _unasked_first(turn, task, (len(_STAGES), 0)):
        turn.changeable = task.card
        settle(turn, turn.current(task), choice)
    else:
        _carry_on(turn, task)


def _invoke(turn: Turn, task: StriveRoll, chance: _Chance) -> None:
    if _unasked_first(turn, task, chance.rank):
        _act(turn, turn.current(task), chance)


def _act(turn: Turn, task: StriveRoll, chance: _Chance) -> None:
    held, worked = chance.held, False
    scope: Scope = scope_of(task, chance.n)

    def on_roll(effect: Effect) -> None:
        nonlocal worked
        worked, now = True, turn.current(task)
        if isinstance(effect, Die):
            for place in chance.places or (lower(now.faces),):
                _throw(turn, task, held.name, effect.keep, place)
        elif isinstance(effect, Add):
            point = Point(label=held.name, value=held.amount(effect.n, scope))
            turn.put(now.but(points=(*now.points, point)))
        elif isinstance(effect, Step):
            turn.put(now.but(steps=now.steps + effect.n))
            if held.rule.ask:
                turn.note("one step better", held.name)

    effects.run(turn, held, held.rule.do, scope, on_roll)
    now = turn.current(task)
    turn.put(now.but(stage=held.rule.when, used=now.used | {held.key: chance.n if worked else 0}))


def _throw(turn: Turn, task: StriveRoll, label: str, keep: str, place: int | None = None) -> None:
    task, new = turn.current(task), turn.d6()
    faces = throw_in(task.faces, new, keep, place)
    old = next((a for a, b in zip(task.faces, faces, strict=True) if a != b), None)
    turn.note(f"a {new} replaces the {old}" if old else f"a {new} changes nothing", label)
    turn.put(task.but(faces=faces))


def _reroll(turn: Turn, task: StriveRoll, pool: str, place: int) -> None:
    currency.spend(turn, pool)
    _throw(turn, task, "Currency reroll", "new", place)


def _trade(turn: Turn, task: StriveRoll) -> None:
    turn.put(task.but(stage="traded", steps=task.steps - 1))
    turn.note("one step down, for Currency", "Traded")


def _mark_core(turn: Turn, task: StriveRoll) -> None:
    penalty = ledger.core_penalty(turn.rulebook, turn.game)
    points = (*task.points, Point(label="Interrupt", value=penalty)) if penalty else task.points
    turn.put(task.but(plan=task.plan.but(core=True), part=turn.story.part, points=points))
