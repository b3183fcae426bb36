"""Choosing Traits, Tags, Keys and Secrets: for a new hero, as a grant, or for XP."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from bot.rules.book import Rulebook, called
from bot.rules.calypso import advancement, keys, secrets, traits
from bot.rules.entry_filter import filter_for
from bot.rules.game import Game
from bot.rules.heroes import MOST_TAGS, Trait
from bot.rules.names import among, fold
from bot.rules.offers import Offer, bound, options_for
from bot.rules.questions import Answers, Field, Form, Option, typed
from bot.rules.tasks import Build, Owed
from bot.rules.turn import Turn
from bot.rules.values import NAME_LIMIT, SENTENCE_LIMIT, counted, lines, tidy_name

Take = Callable[..., None]


def need_trait(book: Rulebook, game: Game, owed: Owed) -> Offer:
    hero, scenario = game.calypso_hero, book.scenarios[game.scenario]
    take = _paid(owed, partial(traits.add_trait, companion=owed.companion))
    free = [
        t for t in book.traits.values() if not traits.owned(hero, t.name, companion=owed.companion)
    ]
    allowed = filter_for(book, game)
    options = {
        t.id: Option(t.id, t.name, bound(take, t.name), ", ".join(allowed.keep(t.tags)))
        for t in free
    }
    rivals = {each for group in scenario.required_traits for each in group}
    rolled = [options[i] for i in scenario.traits or options if i in options and i not in rivals]
    return _catalogue(
        game,
        owed,
        "Trait",
        options,
        scenario.traits,
        scenario.name,
        rolled,
        "A Trait is something that the hero is, or is good at. One that fits adds +1 to a roll.",
        typed("Your own Trait", "Its name", take),
    )


def need_required_trait(book: Rulebook, game: Game, owed: Owed) -> Offer:
    scenario = book.scenarios[game.scenario]
    group = next((each for each in scenario.required_traits if owed.subject in each), ())
    allowed = filter_for(book, game)
    options = tuple(
        Option(
            trait.id,
            trait.name,
            bound(traits.gain_trait, trait.name),
            ", ".join(allowed.keep(trait.tags)),
        )
        for trait in (book.traits[trait_id] for trait_id in group)
    )

    def waive(turn: Turn) -> None:
        turn.owe("trait", why="In place of the usual one", detail="required")

    return Offer(
        f"A Trait for {scenario.name}",
        (("Pick a Trait", options),),
        lines("Heroes of this scenario usually start here. It is one of your four Traits."),
        skip="Another Trait instead",
        on_skip=waive,
    )


def need_tag(book: Rulebook, game: Game, owed: Owed) -> Offer:
    hero, allowed = game.calypso_hero, filter_for(book, game)
    held = [t for t in hero.traits_of(owed.companion) if owed.subject in ("", t.name)]
    take = _paid(owed, partial(traits.add_tag, companion=owed.companion), tag=True)
    by_trait = {
        trait: tuple(
            Option(f"{fold(trait.name)}:{fold(tag)}", tag, bound(take, trait.name, tag))
            for tag in allowed.keep(traits.unowned_tags(book, hero, trait))
        )
        for trait in held
    }
    groups = tuple((f"{trait.name} Tags", options) for trait, options in by_trait.items())
    if len(held) > 4:
        merged = (replace(o, hint=t.name) for t, options in by_trait.items() for o in options)
        groups = (("Pick Tags", tuple(merged)),)

    def rollable(trait: Trait) -> tuple[Option, ...]:
        waiting = [o.detail for o in game.owed if o.need == "blank" and o.subject == trait.name]
        return tuple(o for o in by_trait[trait] if o.label not in waiting)

    room = traits.tag_count(hero, owed.companion) < MOST_TAGS
    emptiest = min(filter(rollable, held), key=lambda trait: len(trait.tags), default=None)

    def submit(turn: Turn, answers: Answers) -> None:
        name = answers.get("trait") or held[0].name
        take(turn, name, answers.get("tag", ""))

    choices = tuple((trait.name, trait.name) for trait in held)
    which = (Field("trait", "Under which Trait?", choices=choices),) * (len(held) > 1)

    def keep(turn: Turn) -> None:
        turn.change_hero(spare_tags=turn.hero.spare_tags + owed.count)

    whose = f" for {hero.companion.name}" if owed.companion and hero.companion else ""
    return Offer(
        _title(owed, f"{owed.subject} Tag".strip()) + whose,
        groups,
        lines(
            owed.why and f"From: {owed.why}",
            "A Tag is a knack within a Trait. Each one that fits adds +1 more.",
            _price_line(game, owed, spare=hero.spare_tags),
            *((trait.name, ", ".join(trait.tags)) for trait in held),
        ),
        own=Form("Your own Tag", (*which, Field("tag", "The Tag")), submit) if held else None,
        rolls=rollable(emptiest) if emptiest and room else (),
        skip="Skip" if owed.companion else "Keep for later",
        on_skip=None if owed.companion else keep,
    )


def need_blank(book: Rulebook, game: Game, owed: Owed) -> Offer:
    found = traits.BLANK.search(owed.detail)
    blank = found[1] if found else owed.detail
    trait = traits.owned(game.calypso_hero, owed.subject, companion=owed.companion)

    def filled(word: str) -> str:
        return traits.BLANK.sub(lambda _: word, owed.detail, count=1)

    def take(turn: Turn, word: str) -> None:
        traits.add_tag(turn, owed.subject, filled(tidy_name(word)), companion=owed.companion)

    def give_back(turn: Turn) -> None:
        turn.change_hero(spare_tags=turn.hero.spare_tags + owed.count * (not owed.companion))

    words = [w for w in book.suggested(blank) if trait and not among(filled(w), trait.tags)]
    return Offer(
        f"Fill in {owed.detail}",
        ((f"Pick: {blank}", options_for(filter_for(book, game).keep(words), take)),),
        lines(f"This {owed.subject} Tag has a blank. You can take it again with another word."),
        own=typed("Fill in the blank", blank, take, limit=NAME_LIMIT - len(filled(""))),
        skip="Drop this Tag",
        on_skip=give_back,
    )


def need_swap(book: Rulebook, game: Game, owed: Owed) -> Offer:
    trait = traits.owned(game.calypso_hero, owed.subject)

    def swap(turn: Turn, tag: str) -> None:
        traits.remove_tag(turn, owed.subject, tag)
        turn.owe("tag", subject=owed.subject, why=owed.why)

    return Offer(
        f"Swap any {owed.subject} Tags",
        (("Tags to swap out", options_for(trait.tags if trait else (), swap)),),
        lines("Pick the Tags that no longer suit. You choose a new one for each."),
        rolls=(),
        skip="Keep the rest",
    )


def need_key(book: Rulebook, game: Game, owed: Owed) -> Offer:
    hero, scenario, take = game.calypso_hero, book.scenarios[game.scenario], _paid(owed, keys.take)
    allowed = filter_for(book, game)
    free = [
        key
        for key in book.keys.values()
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
        owed,
        "Key",
        options,
        scenario.keys,
        scenario.name,
        rolled,
        "A Key is what the hero cares about. Acting on it earns 1 XP each time.",
        _form_of("Your own Key", fields, take),
    )


def need_key_note(book: Rulebook, game: Game, owed: Owed) -> Offer:
    rules = called(owed.subject, book.keys.values())
    take = partial(keys.annotate, name=owed.subject)
    words = filter_for(book, game).keep(rules.suggest if rules else ())
    ask = rules.blank if rules and rules.blank else "A note"
    return Offer(
        f"Key of {owed.subject}: {ask}",
        (("Pick one", options_for(words, take)),),
        own=typed("About this Key", ask, take, limit=SENTENCE_LIMIT),
    )


def need_secret(book: Rulebook, game: Game, owed: Owed) -> Offer:
    hero, scenario = game.calypso_hero, book.scenarios[game.scenario]
    take = _paid(owed, secrets.take)
    allowed = filter_for(book, game)
    free = [
        each
        for each in book.secrets.values()
        if allowed.allows(each.name) and not called(each.name, hero.secrets)
    ]
    options = {s.id: Option(s.id, s.name, bound(take, s.name), s.text) for s in free}
    fitting = [
        each.id
        for each in free
        if (not each.suits or any(traits.owned(hero, name) for name in each.suits))
        and not any(hero.secret(other) for other in each.clashes)
    ]
    rolled = [options[i] for i in scenario.secrets or fitting if i in fitting]
    fields = (
        Field("name", "Its name"),
        Field("text", "What it does", limit=SENTENCE_LIMIT, required=False, long=True),
    )
    return _catalogue(
        game,
        owed,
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
    owed: Owed,
    noun: str,
    options: dict[str, Option],
    favoured: Iterable[str],
    scenario: str,
    rolled: list[Option],
    meaning: str,
    own: Form,
) -> Offer:
    first = tuple(options[each] for each in favoured if each in options)
    rest = tuple(option for option in options.values() if option not in first)
    hero = game.calypso_hero
    held = [item.name for item in advancement.possessions(hero) if item.kind == noun]

    def cash(turn: Turn) -> None:
        if owed.starting and (build := turn.game.first(Build)):
            turn.put(build.but(unspent=build.unspent + owed.count))

    skip = f"Take {advancement.PRICE * owed.count} XP instead" if owed.starting else "Skip"
    return Offer(
        _title(owed, noun),
        ((f"{noun}s of {scenario}", first), (f"{noun}s", rest)),
        lines(
            owed.why,
            meaning,
            _price_line(game, owed),
            ("So far", "" if owed.companion else ", ".join(held)),
        ),
        own=own,
        rolls=tuple(rolled) or rest,
        skip="" if owed.detail == "required" else skip,
        on_skip=cash,
    )


def _title(owed: Owed, noun: str) -> str:
    return f"{'Buy' if owed.price else 'Choose'} {counted(owed.count, noun)}"


def _price_line(game: Game, owed: Owed, spare: int = 0) -> str:
    if owed.price and spare:
        return f"Free: you have {counted(spare, 'starting pick')} left."
    return f"It costs {owed.price} XP, and you have {game.hero.xp}." if owed.price else ""


def _paid(owed: Owed, take: Take, *, tag: bool = False) -> Take:
    def pay_and_take(turn: Turn, *what: str) -> None:
        take(turn, *what)
        advancement.pay(turn, owed.price, tag=tag)

    return pay_and_take


def _form_of(title: str, fields: tuple[Field, ...], take: Take) -> Form:
    return Form(title, fields, lambda turn, said: take(turn, *(said.get(f.id, "") for f in fields)))
