"""The Strive builder: a draft that shows its modifier and odds as it is put together."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial
from typing import Any

from bot.rules.engine.choices import bound
from bot.rules.engine.data.wording import filled_in
from bot.rules.engine.game_file.move_text import paragraphs
from bot.rules.engine.questions import (
    ROW_WIDTH,
    Answers,
    Field,
    Form,
    Option,
    Question,
    Row,
    buttons,
    buttons_or_menu,
    menu,
    rows,
    typed,
)
from bot.rules.engine.reports.pages import chances_text
from bot.rules.engine.roll_forms import bonus_form, dice_form, goal_form, read_why, sources
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.names import among, fold, same
from bot.rules.state.tasks import MOST_MODIFIER
from bot.rules.state.values import RuleError, clipped, lines, whole_number
from bot.rules.systems.calypso.hero import CalypsoHero, Secret, Trait, calypso_hero
from bot.rules.systems.calypso.pack_moves import making
from bot.rules.systems.calypso.pack_moves.shapes import PackMove, on_offer, with_id
from bot.rules.systems.calypso.plan import Plan
from bot.rules.systems.calypso.roll import core_challenge, resolve
from bot.rules.systems.calypso.roll.modifier import (
    BACK_OFF_BELOW,
    Tally,
    fitted,
    odds,
    odds_of_totals,
    plain_tags,
    tally,
)
from bot.rules.systems.calypso.scenes import ledger
from bot.rules.systems.calypso.secrets.guards import held_rules
from bot.rules.systems.calypso.sheet import conditions
from bot.rules.systems.calypso.tasks import StriveDraft

_LONGEST_TRIGGER = 600
_RESULT_NAMES = {"win": "Win", "mixed": "Choose", "miss": "Miss"}
_HOW = "Tap a Trait that fits, then its Tags: +1 each."
_HOW_CONDITIONS = " Tap a Condition once if it hinders, twice if it helps."


def open_draft(turn: Turn, plan: Plan) -> None:
    """Replace the draft with a new one, keeping a goal and risk that were never rolled."""
    old = turn.game.first(StriveDraft)
    if old and not (plan.goal or plan.risk):
        plan = plan.but(goal=old.plan.goal, risk=old.plan.risk)
        if old.plan.core and old.plan.goal:  # that goal was declared as the Core Challenge
            plan = plan.but(core=True)
    turn.drop(old)
    turn.focus = turn.add(StriveDraft(plan=plan)).id


def ask(rulebook: Rulebook, game: Game, draft: StriveDraft) -> Question:
    hero, sums = calypso_hero(game), tally(rulebook, game, draft.plan)
    plan, move = sums.plan, with_id(rulebook, sums.plan.move)
    states = _condition_row(rulebook, hero, draft, plan)
    low, title = sums.total < BACK_OFF_BELOW, f"{move.name if move else 'Strive'} at {sums.total:+}"
    has_condition_buttons = states.options and not states.label
    how = _HOW + _HOW_CONDITIONS if has_condition_buttons else _HOW
    text = lines(
        *paragraphs(move.text if move else "", _LONGEST_TRIGGER),
        ("Goal", plan.goal),
        ("Risk", plan.risk),
        sources(sums.points) or how,
        *(
            (held.name, filled_in(held.rule.offer, {"N": n}))
            for held, n in sums.used
            if held.rule.ask
        ),
        *(held.secret.text for held, _ in sums.used if held.rule.ask),
        *_ruled_out_warnings(rulebook, hero, plan),
        ("Your dice", ", ".join(map(str, plan.faces or ()))),
        ("Why", " or ".join(plan.why or ())),
        _odds_text(rulebook, hero, sums, move),
        "These are long odds. Backing off is free, but shelves the goal for now." if low else "",
    )
    last = resolve.last_plan(game)
    repeatable = last and (last.trait or last.helps or last.hinders) and not sums.plan.trait
    stakes = goal_form(plan.goal, plan.risk, partial(_change_plan, draft=draft))
    controls = buttons(
        _roll_option(draft, sums),
        Option("goal", "Goal & risk", stakes),
        Option("core", "Core", bound(_change_plan, draft, core=not plan.core), picked=plan.core)
        if ledger.core_is_open(rulebook, game)
        else None,
        Option("again", "Same as last", bound(_repeat_last_plan, draft)) if repeatable else None,
        Option("back-off", "Back off", bound(_back_off, draft), tone="danger") if low else None,
    )
    traits, tags = _trait_row(hero, draft, plan), _tag_row(rulebook, hero, draft, plan)
    shown = rows(traits, tags, states, _extras_row(rulebook, game, draft, sums), controls)
    return Question(f"{title} · Core roll" if plan.core else title, text, shown)


def _odds_text(rulebook: Rulebook, hero: CalypsoHero, sums: Tally, move: PackMove | None) -> str:
    if move is None:
        return chances_text(odds(rulebook, hero, sums), _RESULT_NAMES)
    chances = dict.fromkeys(range(len(move.outcomes)), Fraction(0))
    for total, chance in odds_of_totals(rulebook, hero, sums).items():
        chances[move.outcome_at(total)] += chance
    return chances_text(chances, {place: each.name for place, each in enumerate(move.outcomes)})


def _ruled_out_warnings(rulebook: Rulebook, hero: CalypsoHero, plan: Plan) -> Iterable[str]:
    for held in held_rules(rulebook, hero, "late"):
        if "holds-choice" not in held.rule.only:
            continue
        for name in held.choices:
            if among(name, (*plan.helps, *plan.hinders)):
                yield f"Counting {name} rules out {held.name} on this roll."


def _all_traits(hero: CalypsoHero) -> list[tuple[Trait, bool, str]]:
    """Return each Trait that can lead a roll, whether it is the companion's, and its label."""
    pet = hero.companion
    return [(trait, False, trait.name) for trait in hero.traits] + [
        (trait, True, f"{pet.name}: {trait.name}") for trait in hero.traits_of(True) if pet
    ]


def _trait_row(hero: CalypsoHero, draft: StriveDraft, plan: Plan) -> Row:
    options = []
    for trait, companion, label in _all_traits(hero):
        picked = (plan.trait, plan.companion) == (trait.name, companion)
        pick = bound(
            _change_plan, draft, trait="" if picked else trait.name, companion=companion, tags=()
        )
        options.append(
            Option(f"trait:{companion:d}:{fold(trait.name)}", label, pick, picked=picked)
        )
    # With buttons, pressing the chosen Trait again clears it, so a full row needs no more.
    if plan.trait and len(options) != ROW_WIDTH:
        options.append(
            Option("no-trait", "No Trait", bound(_change_plan, draft, trait="", tags=()))
        )
    return buttons_or_menu("Which Trait?", options)


def _tag_row(rulebook: Rulebook, hero: CalypsoHero, draft: StriveDraft, plan: Plan) -> Row:
    options = [
        Option(
            f"tag:{companion:d}:{fold(trait.name)}:{fold(tag)}",
            tag,
            bound(_toggle_tag, draft, trait.name, companion, tag),
            hint="" if plan.trait else label,
            picked=tag in plan.tags,
        )
        for trait, companion, label in _all_traits(hero)
        if not plan.trait or (plan.trait, plan.companion) == (trait.name, companion)
        for tag in plain_tags(rulebook, hero, trait)
    ]
    label = "Which Tags apply?" if plan.trait else "Or go straight to Tags"
    return buttons_or_menu(label, options, len(options))


def _condition_row(rulebook: Rulebook, hero: CalypsoHero, draft: StriveDraft, plan: Plan) -> Row:
    names = conditions.countable(rulebook, hero, companion=plan.companion)
    if len(names) <= ROW_WIDTH:
        return buttons(*(_condition_button(draft, plan, name) for name in names))
    options = []
    for name in names:
        for side, sign, counted in (("hinders", "−", plan.hinders), ("helps", "+", plan.helps)):
            toggle = bound(_toggle_side, draft, name, side, name in counted)
            label = f"{sign} {name} {side}"
            options.append(Option(f"{side}:{fold(name)}", label, toggle, picked=name in counted))
    return menu("Conditions that hinder or help", options, len(options))


def _condition_button(draft: StriveDraft, plan: Plan, name: str) -> Option:
    """Return a button that cycles a Condition from off to hindering, helping and off."""
    option_id = f"condition:{fold(name)}"
    if name in plan.helps:
        return Option(option_id, f"+ {name}", bound(_count_condition, draft, name, ""), tone="good")
    if name in plan.hinders:
        return Option(
            option_id, f"− {name}", bound(_count_condition, draft, name, "helps"), tone="danger"
        )
    return Option(option_id, name, bound(_count_condition, draft, name, "hinders"))


def _roll_option(draft: StriveDraft, sums: Tally) -> Option:
    """Return the Roll button.

    For a Core Challenge with no goal it asks for one first, because callbacks recall the goal.
    """

    def roll_for(turn: Turn, goal: str, risk: str) -> None:
        _change_plan(turn, draft, goal=goal, risk=risk)
        _roll(turn, turn.current(draft))

    asks = sums.plan.core and not sums.plan.goal
    do = core_challenge.stakes_form(sums.plan, roll_for) if asks else bound(_roll, draft)
    return Option("roll", f"Roll {sums.total:+}", do, tone="good")


def _homemade_option(draft: StriveDraft, plan: Plan, secret: Secret) -> Option:
    def take(turn: Turn, text: str) -> None:
        bonus = whole_number(text, "A bonus", -MOST_MODIFIER, MOST_MODIFIER)
        others = {name: n for name, n in plan.homemade.items() if name != secret.name}
        _change_plan(turn, draft, homemade=others | {secret.name: bonus} if bonus else others)

    now = plan.homemade.get(secret.name)
    ask = "Its bonus on this roll, or 0 to drop it"
    form = typed(secret.name, ask, take, value=f"{now or 1:+}", required=False)
    label = f"✓ {secret.name}: {now:+}" if now else f"{secret.name}: a bonus of your choosing"
    return Option(f"homemade:{fold(secret.name)}", label, form, secret.text)


def _move_option(draft: StriveDraft, plan: Plan, move: PackMove) -> Option:
    option_id = f"move:{move.id}"
    if move.id == plan.move:
        drop = bound(_change_plan, draft, move="")
        return Option(option_id, f"✓ {move.name}", drop, "Choose again for a plain Strive")
    pick = bound(_change_plan, draft, move=move.id)
    do = pick if move.roll else bound(making.make_without_a_roll, move)
    return Option(option_id, move.name, do, clipped(" ".join(move.text.split()), 100))


def _extras_row(rulebook: Rulebook, game: Game, draft: StriveDraft, sums: Tally) -> Row:
    hero, plan, change = calypso_hero(game), sums.plan, partial(_change_plan, draft=draft)
    in_use = {held.key: n for held, n in sums.used}
    options = []
    for held, amounts in sums.offers:
        for n in amounts:
            rest = {key: amount for key, amount in plan.secrets.items() if key != held.key}
            on = in_use.get(held.key) == n
            ask, price = (filled_in(each, {"N": n}) for each in (held.rule.ask, held.rule.price))
            words = f"{held.name}: {ask}"
            options.append(
                Option(
                    f"{held.key}:{n}",
                    f"✓ {words}" if on else words,
                    bound(_change_plan, draft, secrets=rest if on else rest | {held.key: n}),
                    hint="Choose again to drop it" if on else price or "Free",
                )
            )
    options += [_homemade_option(draft, plan, each) for each in hero.secrets if not each.id]
    label = "Secrets, bonus, own dice, Why?" if options else "Bonus, own dice, Why?"
    if moves := [_move_option(draft, plan, move) for move in on_offer(rulebook, game)]:
        label = "Moves, Secrets, bonus, own dice" if options else "Moves, bonus, own dice, Why?"
    bonus, why = bonus_form(plan.modifier, change), _why_form(rulebook, draft)
    options += [
        Option("bonus", "Bonus or penalty", bonus, "Any other modifier"),
        Option("dice", "My own dice", dice_form(2, change), "Enter dice that you rolled by hand"),
        Option("why", "Why?", why, "Let the dice say what made the difference"),
    ]
    return menu(label, (*moves, *options))


def _why_form(rulebook: Rulebook, draft: StriveDraft) -> Form:
    choices = tuple((reason, reason) for reason in rulebook.tables["why"].entries)

    def submit(turn: Turn, answers: Answers) -> None:
        first, second = answers.get("first", ""), answers.get("second", "")
        _change_plan(turn, draft, why=read_why([first, second]) if first or second else None)

    fields = (
        Field("first", "The first die stands for", choices=choices, required=False),
        Field("second", "The second die stands for", choices=choices, required=False),
    )
    return Form("Why?", fields, submit)


def _change_plan(turn: Turn, draft: StriveDraft, **changes: Any) -> None:
    draft = turn.current(draft)
    turn.put(draft.but(plan=draft.plan.but(**changes)))


def _toggle_tag(turn: Turn, draft: StriveDraft, trait: str, companion: bool, tag: str) -> None:
    plan = fitted(turn.rulebook, turn.game, turn.current(draft).plan)
    if plan.trait and (plan.trait, plan.companion) != (trait, companion):
        raise RuleError(f"A roll uses one Trait. Pick Tags from {plan.trait} or {trait}, not both.")
    tags = (
        tuple(each for each in plan.tags if each != tag) if tag in plan.tags else (*plan.tags, tag)
    )
    _change_plan(turn, draft, trait=trait, companion=companion, tags=tags)


def _count_condition(turn: Turn, draft: StriveDraft, name: str, side: str) -> None:
    plan = fitted(turn.rulebook, turn.game, turn.current(draft).plan)
    sides = {"helps": plan.helps, "hinders": plan.hinders}
    without = {key: tuple(n for n in names if not same(n, name)) for key, names in sides.items()}
    _change_plan(turn, draft, **without | ({side: (*without[side], name)} if side else {}))


def _toggle_side(turn: Turn, draft: StriveDraft, name: str, side: str, was_on: bool) -> None:
    if not was_on:
        _count_condition(turn, draft, name, side)
    elif among(name, getattr(fitted(turn.rulebook, turn.game, turn.current(draft).plan), side)):
        _count_condition(turn, draft, name, "")


def _repeat_last_plan(turn: Turn, draft: StriveDraft) -> None:
    if last := resolve.last_plan(turn.game):
        last = fitted(turn.rulebook, turn.game, last)
        reused = ("trait", "companion", "tags", "helps", "hinders", "why")
        _change_plan(turn, draft, **{name: getattr(last, name) for name in reused})


def _roll(turn: Turn, draft: StriveDraft) -> None:
    if draft.plan.core and ledger.core_is_taken(turn.rulebook, turn.game):
        _change_plan(turn, draft, core=False)
        turn.tell(f"{ledger.CORE_IS_TAKEN} This is an ordinary roll now, if you still want it.")
    else:
        resolve.roll(turn, tally(turn.rulebook, turn.game, draft.plan))


def _back_off(turn: Turn, draft: StriveDraft) -> None:
    turn.drop(draft)
    turn.note(f"{draft.plan.goal or 'the goal'} is out of reach for now", "Backed off")
