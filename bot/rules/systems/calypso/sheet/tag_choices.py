"""Choosing Tags, filling in their blanks, and swapping them."""

from dataclasses import replace
from functools import partial

from bot.rules.engine.choices import Choice, bound, options_for
from bot.rules.engine.data.entry_filter import filter_for
from bot.rules.engine.questions import Answers, Field, Form, Option, typed
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.names import among, fold
from bot.rules.state.values import NAME_LIMIT, lines, tidy_name
from bot.rules.systems.calypso.hero import MOST_TAGS, Trait, calypso_hero
from bot.rules.systems.calypso.sheet import traits
from bot.rules.systems.calypso.sheet.gain_choices import paid, price_line, title_of
from bot.rules.systems.calypso.tasks import CalypsoChoice, waiting_choices


def tag_choice(rulebook: Rulebook, game: Game, pending: CalypsoChoice) -> Choice:
    hero, allowed = calypso_hero(game), filter_for(rulebook, game)
    held = [t for t in hero.traits_of(pending.companion) if pending.subject in ("", t.name)]
    take = paid(pending, partial(traits.add_tag, companion=pending.companion), tag=True)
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
        blanks = (each for each in waiting_choices(game) if each.need == "blank")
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
        title_of(pending, f"{pending.subject} Tag".strip()) + whose,
        groups,
        lines(
            f"From: {pending.why}" if pending.why else "",
            "A Tag is a knack within a Trait. Each one that fits adds +1 more.",
            price_line(game, pending, spare=hero.spare_tags),
            *((trait.name, tags_so_far(trait)) for trait in held),
        ),
        own=Form("Your own Tag", (*which, Field("tag", "The Tag")), submit) if held else None,
        rolls=rollable(emptiest) if emptiest and room else (),
        skip="Skip" if pending.companion else "Keep for later",
        on_skip=None if pending.companion else keep,
    )


def blank_choice(rulebook: Rulebook, game: Game, pending: CalypsoChoice) -> Choice:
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


def swap_choice(rulebook: Rulebook, game: Game, pending: CalypsoChoice) -> Choice:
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
