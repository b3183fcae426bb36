"""The pending choices about Conditions, Harm and Currency."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import cast

from bot.rules.engine.choices import Choice, bound, options_for
from bot.rules.engine.data.entry_filter import filter_for
from bot.rules.engine.questions import Option, typed
from bot.rules.engine.reports.events import Drawn
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state import roles
from bot.rules.state.game import Game
from bot.rules.state.names import among, fold
from bot.rules.state.values import Line, lines, tidy_name
from bot.rules.systems.calypso.catalogue import harm_step
from bot.rules.systems.calypso.hero import MOST_CONDITIONS, CalypsoHero, ConditionKind, calypso_hero
from bot.rules.systems.calypso.secrets import effects, ties
from bot.rules.systems.calypso.secrets.schema import SecretRules
from bot.rules.systems.calypso.shapes import scenario_of
from bot.rules.systems.calypso.sheet import conditions, currency
from bot.rules.systems.calypso.tasks import CalypsoChoice, waiting_choices

_MEANINGS: dict[ConditionKind, str] = {
    "ordinary": "A Condition is a passing state. It adds or takes 1 when it bears on a roll.",
    "ingrained": "An Ingrained Condition is part of who the hero is. It can help or hinder.",
    "relationship": "A relationship helps or hinders a roll as a Condition does.",
    "ally": "An Ally adds 1 to a roll that they help with.",
    "resource": "A Resource adds 1 to a roll that it helps with.",
}


_PASSING_FIRST: tuple[ConditionKind, ...] = (
    "ordinary",
    "relationship",
    "ingrained",
    "ally",
    "resource",
)


def condition_choice(rulebook: Rulebook, game: Game, pending: CalypsoChoice) -> Choice:
    hero, kind = calypso_hero(game), cast(ConditionKind, pending.subject or "ordinary")
    noun = conditions.KIND_NAMES[kind]
    secret = rulebook.all_of(SecretRules).get(pending.secret)
    phrases = rulebook.phrases_of(secret.conditions_table if secret else "")

    def take(turn: Turn, name: str) -> None:
        conditions.add(turn, name, kind)
        if secret and secret.barred_by:
            ties.tie_condition(turn, tidy_name(name), secret.id)

    def as_a_state(name: str) -> str:
        return phrases.of(rulebook.plain_word(name))

    names = [
        name
        for name in _suggested_conditions(rulebook, game, pending, kind)
        if not conditions.holds(hero, as_a_state(name))
    ]
    has_room = len(hero.conditions) < MOST_CONDITIONS
    options = options_for(names if has_room else (), take, as_a_state)
    has_charts = kind == "ingrained" and options
    others = _options_from_other_charts(rulebook, game, names, take) if has_charts else ()
    article = "an" if noun[0] in "AI" else "a"
    title = f"Choose {pending.count} {noun}s" if pending.count > 1 else f"Choose {article} {noun}"
    return Choice(
        title,
        ((f"{noun}s", options), ("From the other charts", others)),
        lines(f"The price of {pending.why}." if pending.secret else pending.why, _MEANINGS[kind]),
        own=typed(f"Your own {noun}", "Its name", take),
    )


def _suggested_conditions(
    rulebook: Rulebook, game: Game, pending: CalypsoChoice, kind: ConditionKind
) -> tuple[str, ...]:
    secret = rulebook.all_of(SecretRules).get(pending.secret)
    table = secret.conditions_table if secret else ""
    if kind == "ingrained":
        table = scenario_of(rulebook, game).ingrained_table
    if table:
        return filter_for(rulebook, game).choices(rulebook.tables[table])
    words = secret.conditions if secret else ()
    words = words or rulebook.suggested(pending.detail) or rulebook.suggested(kind)
    return filter_for(rulebook, game).keep(words)


def _options_from_other_charts(
    rulebook: Rulebook, game: Game, shown: list[str], take: Callable[[Turn, str], None]
) -> tuple[Option, ...]:
    allowed, hero = filter_for(rulebook, game), calypso_hero(game)
    charts = (rulebook.tables[each] for each in rulebook.suggested("ingrained-charts"))
    names = sorted(name for chart in charts for name in allowed.choices(chart))
    free = (n for n in names if not conditions.holds(hero, rulebook.plain_word(n)))
    return options_for((n for n in free if not among(n, shown)), take, rulebook.plain_word)


def condition_or_harm_choice(rulebook: Rulebook, game: Game, pending: CalypsoChoice) -> Choice:
    choice = condition_choice(rulebook, game, pending)
    harm = Option("harm", "1 Harm instead", bound(conditions.wound, 1), tone="danger")
    (label, options), *_ = choice.groups
    return replace(choice, title=f"{choice.title}, or Harm", groups=((label, (*options, harm)),))


def reward_choice(rulebook: Rulebook, game: Game, pending: CalypsoChoice) -> Choice:
    hero = calypso_hero(game)
    boons = filter_for(rulebook, game).keep(rulebook.suggested("boon"))
    new = [name for name in boons if not conditions.holds(hero, name)]
    held = tuple(name for kind in _PASSING_FIRST for name in hero.conditions_of(kind))
    gains = options_for(new, conditions.add)
    return Choice(
        "Change a Condition",
        (
            ("Shed one, or heal", _reliefs(rulebook, hero, held, heals=pending.detail == "heals")),
            ("Gain one", gains),
            ("Turn one into another", rename_options(held, conditions.turn_into)),
        ),
        lines(
            "Your win lets you shed, gain or change one Condition, or heal one Harm.",
            f"You have {pending.count} of these rewards waiting." if pending.count > 1 else "",
        ),
        own=typed("Gain a Condition", "Its name", conditions.add),
        rolls=(),
    )


def rename_options(
    names: tuple[str, ...], rename: Callable[[Turn, str, str], None] = conditions.rename
) -> tuple[Option, ...]:
    def form(name: str) -> Option:
        def take(turn: Turn, to: str) -> None:
            rename(turn, name, to)

        return Option(f"rename:{fold(name)}", name, typed("Rename", "New name", take, value=name))

    return tuple(form(name) for name in names)


def relief_choice(rulebook: Rulebook, game: Game, pending: CalypsoChoice) -> Choice:
    hero, kind = calypso_hero(game), pending.subject
    names = conditions.of_type(rulebook, hero, kind)
    options = _reliefs(rulebook, hero, names, heals=pending.detail == "heals")
    text = lines(f"It must be something {kind}." if kind else "")

    def call_off(turn: Turn) -> None:
        """Cancel the Secret's unpaid price and restore its charge, since nothing was shed."""
        unpaid = [each for each in waiting_choices(turn.game) if each.secret == pending.secret]
        if pending.secret and unpaid:
            turn.drop(*unpaid)
            effects.change_secret(turn, pending.secret, charge=1)
            turn.note("not used after all", pending.why)

    title = f"{pending.why}: shake something off"
    return Choice(title, (("Pick one", options),), text, on_skip=call_off)


def _reliefs(
    rulebook: Rulebook, hero: CalypsoHero, names: Iterable[str], *, heals: bool
) -> tuple[Option, ...]:
    healing = Option("heal", f"Heal: no longer {harm_step(rulebook, hero.harm)}", conditions.heal)
    sheds = tuple(
        Option(f"shed:{fold(name)}", _shed_label(hero, name), bound(conditions.remove, name))
        for name in names
    )
    return (healing, *sheds) if heals and hero.harm else sheds


def _shed_label(hero: CalypsoHero, name: str) -> str:
    is_owned = name in (*hero.conditions_of("ally"), *hero.conditions_of("resource"))
    return f"Give up {name}" if is_owned else f"No longer {name}"


def fate_choice(rulebook: Rulebook, game: Game, pending: CalypsoChoice) -> Choice:
    name = game.hero.name

    def survive(turn: Turn) -> None:
        turn.note(f"{name} survives, and is never the same")
        turn.add_choice("condition", subject="ingrained", why="What did nearly dying leave behind?")

    def die(turn: Turn) -> None:
        turn.change_hero(dead=True)
        last_blow = Line(text="That blow was the last.", role=roles.NEWS)
        turn.emit(Drawn(turn.new_card(), f"{name} dies", (last_blow,), "move"))
        turn.tell("Write the farewell, then close the story with /campaign end. Or /undo.")

    options = (
        Option("survive", "Survives, scarred", survive, tone="good"),
        Option("die", "Dies", die, tone="danger"),
    )
    text = lines("That blow went past dying. A hero dies only if you say so.")
    return Choice(f"Does {name} die?", (("Decide", options),), text, rolls=(), skip="")


def expiry_choice(rulebook: Rulebook, game: Game, pending: CalypsoChoice) -> Choice:
    hero = calypso_hero(game)
    options = currency.expiring(hero)
    held = options[0].label if len(options) == 1 else currency.passing_in_total(hero)
    text = lines(
        f"You have {held}.",
        "Currency lasts only as long as the situation that earned it, so each new scene asks. "
        "If you just play on, you keep it.",
    )
    extra = (Option("all", "All of it", currency.expire_all),) if len(options) > 1 else ()
    groups = (("Pick what has passed", options),)
    return Choice("Has any Currency expired?", groups, text, rolls=(), extra=extra, skip="Keep it")
