"""Choosing Traits, Tags, Keys and Secrets: for a new hero, as a grant, or for XP."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from bot.rules.engine.choices import Choice, bound, options_for
from bot.rules.engine.entry_filter import filter_for
from bot.rules.engine.questions import Answers, Field, Form, Option, typed
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.names import among, fold
from bot.rules.state.tasks import Build, PendingChoice
from bot.rules.state.values import NAME_LIMIT, SENTENCE_LIMIT, counted, lines, tidy_name
from bot.rules.systems.calypso import advancement, keys, secrets, traits
from bot.rules.systems.calypso.catalogue import KeyRules, TraitRules
from bot.rules.systems.calypso.hero import MOST_TAGS, Trait, calypso_hero
from bot.rules.systems.calypso.secret_rules import SecretRules

Take = Callable[..., None]


def trait_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    hero, scenario = calypso_hero(game), rulebook.scenarios[game.scenario]
    take = _paid(pending, partial(traits.add_trait, companion=pending.companion))
    free = [
        t
        for t in rulebook.all_of(TraitRules).values()
        if not traits.owned(hero, t.name, companion=pending.companion)
    ]
    allowed = filter_for(rulebook, game)
    options = {
        t.id: Option(t.id, t.name, bound(take, t.name), ", ".join(allowed.keep(t.tags)))
        for t in free
    }
    rivals = {each for group in scenario.required_traits for each in group}
    rolled = [options[i] for i in scenario.traits or options if i in options and i not in rivals]
    return _catalogue(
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


def required_trait_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    scenario = rulebook.scenarios[game.scenario]
    group = next((each for each in scenario.required_traits if pending.subject in each), ())
    allowed = filter_for(rulebook, game)
    options = tuple(
        Option(
            trait.id,
            trait.name,
            bound(traits.gain_trait, trait.name),
            ", ".join(allowed.keep(trait.tags)),
        )
        for trait in (rulebook.all_of(TraitRules)[trait_id] for trait_id in group)
    )

    def waive(turn: Turn) -> None:
        turn.add_choice("trait", why="In place of the usual one", detail="required")

    return Choice(
        f"A Trait for {scenario.name}",
        (("Pick a Trait", options),),
        lines("Heroes of this scenario usually start here. It is one of your four Traits."),
        skip="Another Trait instead",
        on_skip=waive,
    )


def tag_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    hero, allowed = calypso_hero(game), filter_for(rulebook, game)
    held = [t for t in hero.traits_of(pending.companion) if pending.subject in ("", t.name)]
    take = _paid(pending, partial(traits.add_tag, companion=pending.companion), tag=True)
    by_trait = {
        trait: tuple(
            Option(f"{fold(trait.name)}:{fold(tag)}", tag, bound(take, trait.name, tag))
            for tag in allowed.keep(traits.unowned_tags(rulebook, hero, trait))
        )
        for trait in held
    }
    groups = tuple((f"{trait.name} Tags", options) for trait, options in by_trait.items())
    if len(held) > 4:
        merged = (replace(o, hint=t.name) for t, options in by_trait.items() for o in options)
        groups = (("Pick Tags", tuple(merged)),)

    def unfilled(trait: Trait) -> list[str]:
        blanks = (each for each in game.pending_choices if each.need == "blank")
        return [each.detail for each in blanks if each.subject == trait.name]

    def rollable(trait: Trait) -> tuple[Option, ...]:
        return tuple(option for option in by_trait[trait] if option.label not in unfilled(trait))

    def tags_so_far(trait: Trait) -> str:
        if ticked := (*trait.tags, *unfilled(trait)):
            return ", ".join(ticked)
        return "no Tags yet" if by_trait[trait] else "your own Trait, so type its Tags"

    room = traits.tag_count(hero, pending.companion) < MOST_TAGS
    emptiest = min(filter(rollable, held), key=lambda trait: len(trait.tags), default=None)

    def submit(turn: Turn, answers: Answers) -> None:
        name = answers.get("trait") or held[0].name
        take(turn, name, answers.get("tag", ""))

    choices = tuple((trait.name, trait.name) for trait in held)
    which = [Field("trait", "Under which Trait?", choices=choices)] if len(held) > 1 else []

    def keep(turn: Turn) -> None:
        turn.change_hero(spare_tags=calypso_hero(turn.game).spare_tags + pending.count)

    whose = f" for {hero.companion.name}" if pending.companion and hero.companion else ""
    return Choice(
        _title(pending, f"{pending.subject} Tag".strip()) + whose,
        groups,
        lines(
            f"From: {pending.why}" if pending.why else "",
            "A Tag is a knack within a Trait. Each one that fits adds +1 more.",
            _price_line(game, pending, spare=hero.spare_tags),
            *((trait.name, tags_so_far(trait)) for trait in held),
        ),
        own=Form("Your own Tag", (*which, Field("tag", "The Tag")), submit) if held else None,
        rolls=rollable(emptiest) if emptiest and room else (),
        skip="Skip" if pending.companion else "Keep for later",
        on_skip=None if pending.companion else keep,
    )


def blank_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    found = traits.BLANK.search(pending.detail)
    blank = found[1] if found else pending.detail
    trait = traits.owned(calypso_hero(game), pending.subject, companion=pending.companion)

    def filled(word: str) -> str:
        if blank in rulebook.suggested("labelled-blanks") and not among(
            word.partition(":")[0], [blank]
        ):
            word = f"{blank}: {word}"
        return traits.BLANK.sub(lambda _: word, pending.detail, count=1)

    def take(turn: Turn, word: str) -> None:
        traits.add_tag(turn, pending.subject, filled(tidy_name(word)), companion=pending.companion)

    def give_back(turn: Turn) -> None:
        if not pending.companion:
            turn.change_hero(spare_tags=calypso_hero(turn.game).spare_tags + pending.count)

    words = [w for w in rulebook.suggested(blank) if trait and not among(filled(w), trait.tags)]
    return Choice(
        f"Fill in {pending.detail}",
        ((f"Pick: {blank}", options_for(filter_for(rulebook, game).keep(words), take)),),
        lines(f"This {pending.subject} Tag has a blank. You can take it again with another word."),
        own=typed("Fill in the blank", blank, take, limit=NAME_LIMIT - len(filled(""))),
        skip="Drop this Tag",
        on_skip=give_back,
    )


def swap_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    trait = traits.owned(calypso_hero(game), pending.subject)

    def swap(turn: Turn, tag: str) -> None:
        traits.remove_tag(turn, pending.subject, tag)
        turn.add_choice("tag", subject=pending.subject, why=pending.why)

    return Choice(
        f"Swap any {pending.subject} Tags",
        (("Tags to swap out", options_for(trait.tags if trait else (), swap)),),
        lines("Pick the Tags that no longer suit. You choose a new one for each."),
        rolls=(),
        skip="Keep the rest",
    )


def key_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    hero, scenario, take = (
        calypso_hero(game),
        rulebook.scenarios[game.scenario],
        _paid(pending, keys.take),
    )
    allowed = filter_for(rulebook, game)
    free = [
        key
        for key in rulebook.all_of(KeyRules).values()
        if allowed.allows(key.name) and not called(key.name, hero.keys)
    ]
    options = {key.id: Option(key.id, key.name, bound(take, key.name), key.hit) for key in free}
    rolled = [options[i] for i in scenario.keys or options if i in options]
    fields = (
        Field("name", "Its name"),
        Field("hit", "Earn 1 XP when you…", limit=SENTENCE_LIMIT, required=False),
        Field("buyoff", "Give it up, for 10 XP, when you…", limit=SENTENCE_LIMIT, required=False),
    )
    return _catalogue(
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


def key_note_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    rules = called(pending.subject, rulebook.all_of(KeyRules).values())
    take = partial(keys.annotate, name=pending.subject)
    words = filter_for(rulebook, game).keep(rules.suggest if rules else ())
    ask = rules.blank if rules and rules.blank else "A note"
    return Choice(
        f"Key of {pending.subject}: {ask}",
        (("Pick one", options_for(words, take)),),
        own=typed("About this Key", ask, take, limit=SENTENCE_LIMIT),
    )


def secret_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    hero, scenario = calypso_hero(game), rulebook.scenarios[game.scenario]
    take = _paid(pending, secrets.take)
    allowed = filter_for(rulebook, game)
    free = [
        each
        for each in rulebook.all_of(SecretRules).values()
        if allowed.allows(each.name) and not called(each.name, hero.secrets)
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
    return _catalogue(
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


def _catalogue(
    game: Game,
    pending: PendingChoice,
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
        if pending.starting and (build := turn.game.first(Build)):
            turn.put(build.but(unspent=build.unspent + pending.count))

    skip = f"Take {advancement.PRICE * pending.count} XP instead" if pending.starting else "Skip"
    return Choice(
        _title(pending, noun),
        ((f"{noun}s of {scenario}", first), (f"Other {noun}s" if first else f"{noun}s", rest)),
        lines(
            pending.why,
            meaning,
            _price_line(game, pending),
            ("So far", "" if pending.companion else ", ".join(held)),
        ),
        own=own,
        rolls=tuple(rolled) or rest,
        skip="" if pending.detail == "required" else skip,
        on_skip=cash,
    )


def _title(pending: PendingChoice, noun: str) -> str:
    return f"{'Buy' if pending.price else 'Choose'} {counted(pending.count, noun)}"


def _price_line(game: Game, pending: PendingChoice, spare: int = 0) -> str:
    if pending.price and spare:
        return f"Free: you have {counted(spare, 'starting pick')} left."
    return (
        f"It costs {pending.price} XP, and you have {calypso_hero(game).xp}."
        if pending.price
        else ""
    )


def _paid(pending: PendingChoice, take: Take, *, tag: bool = False) -> Take:
    def pay_and_take(turn: Turn, *what: str) -> None:
        take(turn, *what)
        advancement.pay(turn, pending.price, tag=tag)

    return pay_and_take


def _form_of(title: str, fields: tuple[Field, ...], take: Take) -> Form:
    return Form(title, fields, lambda turn, said: take(turn, *(said.get(f.id, "") for f in fields)))
