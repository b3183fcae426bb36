"""Choosing Traits, Keys and Secrets: for a new hero, as a grant, or for XP."""

from collections.abc import Callable, Iterable
from functools import partial

from bot.rules.engine.choices import Choice, bound, options_for
from bot.rules.engine.data.entry_filter import EntryFilter, filter_for
from bot.rules.engine.questions import Field, Form, Option, typed
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.tasks import Build
from bot.rules.state.values import SENTENCE_LIMIT, counted, lines
from bot.rules.systems.calypso.catalogue import KeyRules, TraitRules
from bot.rules.systems.calypso.hero import calypso_hero
from bot.rules.systems.calypso.secrets import use
from bot.rules.systems.calypso.secrets.schema import SecretRules
from bot.rules.systems.calypso.shapes import scenario_of
from bot.rules.systems.calypso.sheet import advancement, keys, traits
from bot.rules.systems.calypso.tasks import CalypsoChoice

Take = Callable[..., None]


def trait_choice(rulebook: Rulebook, game: Game, pending: CalypsoChoice) -> Choice:
    hero, scenario = calypso_hero(game), scenario_of(rulebook, game)
    take = paid(pending, partial(traits.add_trait, companion=pending.companion))
    free = [
        t
        for t in rulebook.all_of(TraitRules).values()
        if not traits.owned(hero, t.name, companion=pending.companion)
    ]
    allowed = filter_for(rulebook, game)
    options = {trait.id: _trait_option(trait, take, allowed) for trait in free}
    rivals = {each for group in scenario.required_traits for each in group}
    rolled = [options[i] for i in scenario.traits or options if i in options and i not in rivals]
    return _catalogue_choice(
        game,
        pending,
        "Trait",
        options,
        scenario.traits,
        scenario.name,
        rolled,
        "A Trait is something that the hero is, or is good at. One that fits adds +1 to a roll.",
        typed("Your own Trait", "Its name", take),
    )


def _trait_option(trait: TraitRules, take: Callable[..., object], allowed: EntryFilter) -> Option:
    return Option(
        trait.id, trait.name, bound(take, trait.name), ", ".join(allowed.keep(trait.tags))
    )


def required_trait_choice(rulebook: Rulebook, game: Game, pending: CalypsoChoice) -> Choice:
    scenario = scenario_of(rulebook, game)
    group = next((each for each in scenario.required_traits if pending.subject in each), ())
    allowed = filter_for(rulebook, game)
    known = rulebook.all_of(TraitRules)
    options = tuple(_trait_option(known[each], traits.gain_trait, allowed) for each in group)

    def waive(turn: Turn) -> None:
        turn.add_choice("trait", why="In place of the usual one", detail="required")

    return Choice(
        f"A Trait for {scenario.name}",
        (("Pick a Trait", options),),
        lines("Heroes of this scenario usually start here. It is one of your four Traits."),
        skip="Another Trait instead",
        on_skip=waive,
    )


def key_choice(rulebook: Rulebook, game: Game, pending: CalypsoChoice) -> Choice:
    hero, scenario = calypso_hero(game), scenario_of(rulebook, game)
    take = paid(pending, keys.take)
    allowed = filter_for(rulebook, game)
    free = [
        key
        for key in rulebook.all_of(KeyRules).values()
        if allowed.allows(key.name) and not keys.holds(hero, key.name)
    ]
    options = {key.id: Option(key.id, key.name, bound(take, key.name), key.hit) for key in free}
    rolled = [options[i] for i in scenario.keys or options if i in options]
    fields = (
        Field("name", "Its name"),
        Field("hit", "Earn 1 XP when you…", limit=SENTENCE_LIMIT, required=False),
        Field("buyoff", "Give it up, for 10 XP, when you…", limit=SENTENCE_LIMIT, required=False),
    )
    return _catalogue_choice(
        game,
        pending,
        "Key",
        options,
        scenario.keys,
        scenario.name,
        rolled,
        "A Key is what the hero cares about. Acting on it earns 1 XP each time.",
        _form_of("Your own Key", fields, take),
    )


def key_note_choice(rulebook: Rulebook, game: Game, pending: CalypsoChoice) -> Choice:
    key = called(pending.subject, calypso_hero(game).keys)
    rules = rulebook.all_of(KeyRules).get(key.id) if key else None
    take = partial(keys.annotate, name=pending.subject)
    words = filter_for(rulebook, game).keep(rules.suggest if rules else ())
    ask = rules.blank if rules and rules.blank else "A note"
    return Choice(
        f"Key of {pending.subject}: {ask}",
        (("Pick one", options_for(words, take)),),
        own=typed("About this Key", ask, take, limit=SENTENCE_LIMIT),
    )


def secret_choice(rulebook: Rulebook, game: Game, pending: CalypsoChoice) -> Choice:
    hero, scenario = calypso_hero(game), scenario_of(rulebook, game)
    take = paid(pending, use.take)
    allowed = filter_for(rulebook, game)
    free = [
        each
        for each in rulebook.all_of(SecretRules).values()
        if allowed.allows(each.name)
        and not (hero.secret(each.id) or called(each.name, hero.secrets))
    ]
    options = {s.id: Option(s.id, s.name, bound(take, s.name), s.text) for s in free}
    fitting = [
        each.id
        for each in free
        if (not each.suits or any(traits.owned(hero, name) for name in each.suits))
        and not any(hero.secret(other) for other in each.clashes)
    ]
    rolled = [options[i] for i in scenario.secrets if i in fitting] or [options[i] for i in fitting]
    fields = (
        Field("name", "Its name"),
        Field("text", "What it does", limit=SENTENCE_LIMIT, required=False, long=True),
    )
    return _catalogue_choice(
        game,
        pending,
        "Secret",
        options,
        scenario.secrets,
        scenario.name,
        rolled,
        "A Secret is a power that bends the rules. I offer it whenever it could apply.",
        _form_of("Your own Secret", fields, take),
    )


def _catalogue_choice(
    game: Game,
    pending: CalypsoChoice,
    noun: str,
    options: dict[str, Option],
    favoured: Iterable[str],
    scenario: str,
    rolled: list[Option],
    meaning: str,
    own: Form,
) -> Choice:
    first = tuple(options[each] for each in favoured if each in options)
    rest = tuple(option for option in options.values() if option not in first)
    hero = calypso_hero(game)
    held = [item.name for item in advancement.possessions(hero) if item.kind == noun]

    def cash(turn: Turn) -> None:
        if pending.starting and turn.game.first(Build):
            turn.change_hero(cashed_picks=calypso_hero(turn.game).cashed_picks + pending.count)

    skip = f"Take {advancement.PRICE * pending.count} XP instead" if pending.starting else "Skip"
    return Choice(
        title_of(pending, noun),
        ((f"{noun}s of {scenario}", first), (f"Other {noun}s" if first else f"{noun}s", rest)),
        lines(
            pending.why,
            meaning,
            price_line(game, pending),
            ("So far", "" if pending.companion else ", ".join(held)),
        ),
        own=own,
        rolls=tuple(rolled) or rest,
        skip="" if pending.detail == "required" else skip,
        on_skip=cash,
    )


def title_of(pending: CalypsoChoice, noun: str) -> str:
    return f"{'Buy' if pending.price else 'Choose'} {counted(pending.count, noun)}"


def price_line(game: Game, pending: CalypsoChoice, spare: int = 0) -> str:
    if not pending.price:
        return ""
    if spare:
        return f"Free: you have {counted(spare, 'starting pick')} left."
    return f"It costs {pending.price} XP, and you have {calypso_hero(game).xp}."


def paid(pending: CalypsoChoice, take: Take, *, tag: bool = False) -> Take:
    def pay_and_take(turn: Turn, *what: str) -> None:
        take(turn, *what)
        advancement.pay(turn, pending.price, tag=tag)

    return pay_and_take


def _form_of(title: str, fields: tuple[Field, ...], take: Take) -> Form:
    return Form(title, fields, lambda turn, said: take(turn, *(said.get(f.id, "") for f in fields)))
