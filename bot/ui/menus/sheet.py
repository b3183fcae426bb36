"""The sheet, and the menus for its everyday changes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import get_args

from bot.journal import sheets
from bot.rules import flow
from bot.rules.calypso import advancement, conditions, currency, keys, secrets
from bot.rules.calypso.condition_needs import rename_options
from bot.rules.events import HeroShown
from bot.rules.heroes import ConditionKind, Hero, PoolKind, StoryworldHero
from bot.rules.names import fold
from bot.rules.offers import bound, options_for
from bot.rules.questions import (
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
from bot.rules.storyworld import sheet as storyworld
from bot.rules.tasks import NeedName, Owed
from bot.rules.turn import Turn
from bot.rules.values import lines, tidy_name, whole_number
from bot.ui.menus.at import At, go
from bot.ui.menus.everyday import STRIVE, key_hits

BACK = go("Back", "sheet")
GAINS: dict[str, NeedName] = {"Trait": "trait", "Tag": "tag", "Key": "key", "Secret": "secret"}


def sheet(at: At) -> Question:
    hero, playing = at.game.hero, at.record.status == "running"
    title, text = sheets.sheet_title(hero), sheets.sheet_lines(at.book, hero)
    if at.record.status == "ended":
        return Question(title, lines("As the story left them.", *text))
    last = buttons(
        STRIVE if playing else None,
        go("Spend XP", "xp"),
        go("Edit", "edit"),
        Option("share", "Share", _share) if playing else Option("undo", "Undo", Undo()),
        replace(go("Choices waiting", "next"), tone="good") if at.game.owed else None,
    )
    if isinstance(hero, StoryworldHero):
        return Question(title, text, rows(buttons(go("Facts", "conditions")), last))
    quick = [
        replace(each, hint="") for each in (*key_hits(at, "+1 XP {}"), *_secret_uses(at, hero))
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


def secrets_menu(at: At) -> Question:
    hero, known = at.game.calypso_hero, at.book.secrets
    text = lines(
        *(
            (
                sheets.secret_state(at.book, each),
                known[each.id].text if each.id in known else each.text or "homemade",
            )
            for each in hero.secrets
        )
    )
    return Question(
        "Secrets",
        text,
        rows(buttons_or_menu("Use a Secret", _secret_uses(at, hero)), buttons(BACK)),
    )


def conditions_menu(at: At) -> Question:
    hero = at.game.hero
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


def gain_menu(at: At) -> Question:
    kind = at.args[0] if at.args and at.args[0] in get_args(ConditionKind) else "ordinary"
    return flow.ask_owed(
        at.book, at.game, Owed(need="condition", subject=kind), go("Back", "conditions")
    )


def currency_menu(at: At) -> Question:
    pools = at.game.calypso_hero.pools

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


def xp_menu(at: At) -> Question:
    hero = at.game.hero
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
            keys.in_words(at.book, key)[1],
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


def buy_menu(at: At) -> Question:
    owed = Owed(need=GAINS[at.args[0]], price=advancement.PRICE)
    return flow.ask_owed(at.book, at.game, owed, go("Back", "xp"))


def lose_menu(at: At) -> Question:
    items = advancement.possessions(at.game.calypso_hero)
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


def _secret_uses(at: At, hero: Hero) -> list[Option]:
    return [
        Option(
            held.key,
            f"{held.name}: {held.rule.ask}",
            bound(secrets.use, held.name, held.rule.id),
            held.rule.price,
        )
        for held in secrets.uses(at.book, hero)
    ]


def _share(turn: Turn) -> None:
    turn.emit(HeroShown(turn.new_card()))
    turn.note(sheets.at_a_glance(turn.book, turn.game.hero), "Now")
