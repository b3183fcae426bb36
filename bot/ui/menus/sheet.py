"""The sheet, and the menus for its everyday changes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import get_args

from bot.journal import sheets
from bot.rules.engine.choices import bound, options_for
from bot.rules.engine.events import HeroShown
from bot.rules.engine.questions import (
    Answers,
    Field,
    Form,
    Option,
    Question,
    Undo,
    buttons,
    buttons_or_menu,
    menu,
    rows,
    typed,
)
from bot.rules.engine.turn import Turn
from bot.rules.state.heroes import CalypsoHero, ConditionKind, PoolKind, StoryworldHero
from bot.rules.state.names import fold
from bot.rules.state.tasks import NeedName, PendingChoice
from bot.rules.state.values import lines, tidy_name, whole_number
from bot.rules.story import flow
from bot.rules.systems.calypso import advancement, conditions, currency, keys, secrets
from bot.rules.systems.calypso.condition_choices import rename_options
from bot.rules.systems.storyworld import sheet as storyworld
from bot.ui.menus.context import MenuContext, go
from bot.ui.menus.everyday import STRIVE, key_hits

BACK = go("Back", "sheet")
GAINS: dict[str, NeedName] = {"Trait": "trait", "Tag": "tag", "Key": "key", "Secret": "secret"}


def sheet(context: MenuContext) -> Question:
    hero, playing = context.game.hero, context.record.status == "running"
    title, text = sheets.sheet_title(hero), sheets.sheet_lines(context.rulebook, hero)
    if context.record.status == "ended":
        return Question(title, lines("As the story left them.", *text))
    last = buttons(
        STRIVE if playing else None,
        go("Spend XP", "xp"),
        go("Edit", "edit"),
        Option("share", "Share", _share) if playing else Option("undo", "Undo", Undo()),
        replace(go("Choices waiting", "next"), tone="good")
        if context.game.pending_choices
        else None,
    )
    if isinstance(hero, StoryworldHero):
        return Question(title, text, rows(buttons(go("Facts", "conditions")), last))
    quick = [
        replace(each, hint="")
        for each in (*key_hits(context, "+1 XP {}"), *_secret_uses(context, hero))
    ]
    changes = buttons(
        Option("harm", "+1 Harm", secrets.take_harm),
        Option("heal", "Heal", conditions.heal) if hero.harm else None,
        go("Conditions", "conditions"),
        go("Currency", "currency"),
        go("Secrets", "secrets") if hero.secrets else None,
    )
    return Question(
        title, text, rows(buttons_or_menu("Hit a Key, or use a Secret", quick), changes, last)
    )


def secrets_menu(context: MenuContext) -> Question:
    hero, known = context.game.calypso_hero, context.rulebook.secrets
    text = lines(
        *(
            (
                sheets.secret_state(context.rulebook, each),
                known[each.id].text if each.id in known else each.text or "homemade",
            )
            for each in hero.secrets
        )
    )
    return Question(
        "Secrets",
        text,
        rows(buttons_or_menu("Use a Secret", _secret_uses(context, hero)), buttons(BACK)),
    )


def conditions_menu(context: MenuContext) -> Question:
    hero = context.game.hero
    if isinstance(hero, StoryworldHero):
        return _facts_menu(hero)
    names = tuple(condition.name for condition in hero.conditions)
    kinds = [
        go(f"+ {label.split()[0]}", f"gain/{kind}") for kind, label in conditions.KIND_NAMES.items()
    ]
    return Question(
        "Conditions",
        lines(
            *(
                (label, ", ".join(hero.conditions_of(k)))
                for k, label in conditions.KIND_NAMES.items()
            )
        ),
        rows(
            buttons(*kinds),
            menu("Clear", options_for(names, conditions.remove), len(names)),
            menu("Rename", rename_options(names)),
            buttons(Option("heal", "Heal", conditions.heal) if hero.harm else None, BACK),
        ),
    )


def gain_menu(context: MenuContext) -> Question:
    kind = (
        context.args[0]
        if context.args and context.args[0] in get_args(ConditionKind)
        else "ordinary"
    )
    return flow.ask_pending(
        context.rulebook,
        context.game,
        PendingChoice(need="condition", subject=kind),
        go("Back", "conditions"),
    )


def currency_menu(context: MenuContext) -> Question:
    pools = context.game.calypso_hero.pools

    def add(turn: Turn, answers: Answers, kind: PoolKind) -> None:
        count = whole_number(answers.get("count", ""), "The amount", 1, 99)
        currency.earn(
            turn, kind, count, tidy_name(answers.get("label") or currency.situation(turn))
        )

    def adding(kind: PoolKind, label: str) -> Option:
        fields = (
            Field("count", "How much?", "1"),
            Field("label", "For what situation?", required=False),
        )
        return Option(kind, label, Form("Add Currency", fields, partial(add, kind=kind)))

    def spend(turn: Turn, which: str) -> None:
        currency.spend(turn, which)
        turn.note("by hand", "Currency -1")

    ids = {currency.pool_id(pool): currency.describe(pool) for pool in pools}
    return Question(
        "Currency",
        lines(*ids.values())
        or lines("None yet. A win can buy Oracle answers, and a miss buys a reroll."),
        rows(
            menu(
                "Expire a pool",
                (Option(f"end:{i}", text, bound(currency.expire, i)) for i, text in ids.items()),
                len(ids),
            ),
            menu(
                "Take 1 from a pool",
                (Option(f"less:{i}", text, bound(spend, i)) for i, text in ids.items()),
            ),
            buttons(adding("failure", "+ Rerolls"), adding("success", "+ Oracle answers"), BACK),
        ),
    )


def xp_menu(context: MenuContext) -> Question:
    hero = context.game.hero
    title = f"{hero.xp} XP to spend"
    if isinstance(hero, StoryworldHero):
        text = lines("Each scene, and each CONTINUE, earns 1 XP.")
        return Question(
            title, text, rows(menu("Buy something", storyworld.purchases(hero)), buttons(BACK))
        )
    affordable = [
        go(f"Buy a {noun}", f"buy/{noun}")
        for noun in GAINS
        if hero.xp >= advancement.PRICE or (noun == "Tag" and hero.spare_tags)
    ]
    buyoffs = [
        Option(
            f"buyoff:{fold(key.name)}",
            key.name,
            bound(keys.buy_off, key.name),
            keys.in_words(context.rulebook, key)[1],
        )
        for key in hero.keys
    ]
    return Question(
        title,
        lines(
            f"A Trait, Tag, Key or Secret costs {advancement.PRICE} XP. Acting on a Key earns 1.",
            ("Free Tag picks", str(hero.spare_tags or "")),
        ),
        rows(
            buttons(*affordable),
            menu(f"Give up a Key for good: +{keys.BUYOFF_XP} XP", buyoffs),
            buttons(go("Lose something to the story", "lose"), BACK),
        ),
    )


def buy_menu(context: MenuContext) -> Question:
    pending = PendingChoice(need=GAINS[context.args[0]], price=advancement.PRICE)
    return flow.ask_pending(context.rulebook, context.game, pending, go("Back", "xp"))


def lose_menu(context: MenuContext) -> Question:
    items = advancement.possessions(context.game.calypso_hero)
    options = (Option(item.label, item.label, bound(advancement.lose, item)) for item in items)
    text = lines(f"Each thing lost pays {advancement.LOSS_XP} XP, counting the Tags under a Trait.")
    return Question(
        "What does the story take?", text, rows(menu("Lose", options), buttons(go("Back", "xp")))
    )


def _facts_menu(hero: StoryworldHero) -> Question:
    def each(verb: str, names: list[str], rule: Callable[[Turn, str], None]) -> list[Option]:
        return [replace(option, id=f"{verb}:{option.id}") for option in options_for(names, rule)]

    marked = [fact.text for fact in hero.facts if fact.mark]
    add = typed("A new Fact", "It is true that…", storyworld.add_fact)
    return Question(
        "Facts",
        lines(*(fact.text + f" ({fact.mark})" * bool(fact.mark) for fact in hero.facts)),
        rows(
            menu("Mark", each("mark", list(hero.usable_facts), storyworld.mark_fact)),
            menu("Unmark", each("unmark", marked, partial(storyworld.mark_fact, mark=""))),
            menu(
                "Remove", each("remove", [fact.text for fact in hero.facts], storyworld.remove_fact)
            ),
            buttons(Option("add", "Add, at no price", add), BACK),
        ),
    )


def _secret_uses(context: MenuContext, hero: CalypsoHero) -> list[Option]:
    return [
        Option(
            held.key,
            f"{held.name}: {held.rule.ask}",
            bound(secrets.use, held.name, held.rule.id),
            held.rule.price,
        )
        for held in secrets.uses(context.rulebook, hero)
    ]


def _share(turn: Turn) -> None:
    turn.emit(HeroShown(turn.new_card()))
    turn.note(sheets.at_a_glance(turn.rulebook, turn.game.hero), "Now")
