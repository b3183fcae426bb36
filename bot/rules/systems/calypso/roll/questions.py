"""The options on an open Strive: its outcomes, rerolls and Secrets."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from bot.rules.engine.choices import bound
from bot.rules.engine.data.wording import filled_in
from bot.rules.engine.dice.source import read_faces
from bot.rules.engine.questions import (
    MENU_LENGTH,
    Answers,
    Field,
    Form,
    Option,
    OptionsWhenPressed,
    Question,
    Row,
    buttons,
    buttons_or_menu,
    menu,
    rows,
)
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.values import RuleError, clipped
from bot.rules.systems.calypso.hero import Pool, calypso_hero
from bot.rules.systems.calypso.roll import resolve
from bot.rules.systems.calypso.roll.resolve import Chance
from bot.rules.systems.calypso.roll.settle import outcomes
from bot.rules.systems.calypso.sheet import currency
from bot.rules.systems.calypso.tasks import StriveRoll, result_of


class _Use(NamedTuple):
    """A Secret or a point of Currency that can be used now, and how many dice it rerolls."""

    id: str
    label: str
    do: Callable[..., None]
    dice: int


def ask(rulebook: Rulebook, game: Game, task: StriveRoll) -> Question:
    pools = currency.spendable(calypso_hero(game), "failure") if task.stage == "reroll" else ()
    # The newest pool is the likeliest to fit the situation, until the player picks another.
    paying = [each for each in pools if currency.pool_id(each) == task.pool] or pools[-1:]
    secrets, left = _secret_uses(rulebook, game, task), sum(pool.count for pool in pools)
    rerolls = [use for pool in paying for use in _rerolls(task, pool, left)]
    accept = (
        Option(each.id, each.label, bound(resolve.accept, task, each.id), tone=each.tone)
        for each in outcomes(task)
    )

    def retired() -> Iterator[Option]:
        others = (pool for pool in pools if pool not in paying)
        yield from (_use_option(task, use) for pool in others for use in _rerolls(task, pool, left))
        yield Option("core", "Mark as Core roll", _refuse_a_late_core)

    return Question(
        rows=rows(
            buttons(*accept),
            buttons_or_menu("Use a Secret", (_use_option(task, use) for use in secrets)),
            buttons(*(_use_option(task, use) for use in rerolls)),
            _pools_row(task, pools, paying[0]) if len(pools) > 1 else None,
            buttons(
                _trade_option(task),
                _typed_reroll_option(task, [use for use in (*secrets, *rerolls) if use.dice]),
            ),
        ),
        retired=OptionsWhenPressed(retired),
    )


def _use_option(task: StriveRoll, use: _Use) -> Option:
    return Option(use.id, use.label, bound(resolve.take_step, task, use.do))


def _secret_uses(rulebook: Rulebook, game: Game, task: StriveRoll) -> list[_Use]:
    uses = []
    for chance in resolve.secret_chances(rulebook, game, task):
        if chance.held.rule.ask:
            dice = max(len(chance.places), 1) if chance.held.rule.when == "reroll" else 0
            do = partial(resolve.invoke, task=task, chance=chance)
            uses.append(
                _Use(f"{chance.held.key}:{chance.places}", _chance_label(chance, task), do, dice)
            )
    return uses


def _rerolls(task: StriveRoll, pool: Pool, left: int) -> Iterator[_Use]:
    which = currency.pool_id(pool)
    for place in resolve.distinct_places(task):
        label = f"Reroll the {task.faces[place]} ({left} left)"
        do = partial(resolve.reroll, task=task, pool=which, place=place)
        yield _Use(f"reroll:{place}:{which}", label, do, dice=1)


def _pools_row(task: StriveRoll, pools: tuple[Pool, ...], paying: Pool) -> Row:
    def pay_from(turn: Turn, which: str) -> None:
        turn.put(task.but(pool=which))

    options = (
        Option(
            f"pay:{which}",
            f"Use the reroll from: {pool.label}",
            bound(pay_from, which),
            currency.worth(pool.kind, pool.count),
            picked=pool is paying,
        )
        for pool, which in zip(pools, map(currency.pool_id, pools), strict=True)
    )
    return menu("Which Currency pays?", options)


def _trade_option(task: StriveRoll) -> Option | None:
    result = result_of(task)
    if task.stage == "traded" or result == "miss" or task.plan.move:
        return None
    label = "Drop to a hard choice: +1 reroll" if result == "win" else "Miss on purpose: +2 rerolls"
    return Option("trade", label, bound(resolve.take_step, task, bound(resolve.trade, task)))


def _typed_reroll_option(task: StriveRoll, uses: list[_Use]) -> Option | None:
    """Return the option to type in a reroll, if the roll was made with the player's own dice."""
    if not (task.plan.faces and uses):
        return None
    by_value = {str(number): use for number, use in enumerate(uses[:MENU_LENGTH])}

    def submit(turn: Turn, answers: Answers) -> None:
        use = by_value.get(answers.get("which", "0"))
        if use is None:
            raise RuleError("Pick which die you rerolled, and try again.")
        given = read_faces(answers.get("faces", ""), use.dice)
        resolve.take_step(turn, task, partial(use.do, given=given))

    fields = [Field("faces", "What did you roll?", hint="4")]
    if len(by_value) > 1:
        choices = tuple((value, clipped(use.label, 100)) for value, use in by_value.items())
        fields.insert(0, Field("which", "Which reroll?", choices=choices))
    return Option("by-hand", "Reroll my own dice", Form("My own dice", tuple(fields), submit))


def _refuse_a_late_core(turn: Turn) -> None:
    raise RuleError("A Core roll is declared before its dice. Settle this, then press Core roll.")


def _chance_label(chance: Chance, task: StriveRoll) -> str:
    rule = chance.held.rule
    dice = " and ".join(f"the {task.faces[place]}" for place in chance.places)
    words = {"N": chance.n, "M": task.capped, "dice": dice, "low": min(task.faces)}
    return f"{chance.held.name}: {filled_in(rule.offer, words)}"
