"""/hero edit: corrections, at no price."""

from bot.journal import sheets
from bot.rules import corrections, flow
from bot.rules.calypso import advancement
from bot.rules.heroes import StoryworldHero
from bot.rules.offers import bound
from bot.rules.questions import Form, Option, Question, buttons, menu, rows
from bot.rules.tasks import Owed
from bot.rules.values import lines
from bot.ui.menus.at import At, go
from bot.ui.menus.sheet import BACK, GAINS


def edit_menu(at: At) -> Question:
    hero = at.game.hero
    title = f"Edit {hero.name}"
    text = lines("Corrections are free, and pay no XP.", *sheets.introduction(at.book, hero))
    basics = Option("basics", "Name and numbers", corrections.basics_form(at.game))
    if isinstance(hero, StoryworldHero):
        approaches = (
            Option(name, f"{name} {value:+}", corrections.approach_form(name, value))
            for name, value in hero.approaches.items()
        )
        last = buttons(basics, go("Facts", "conditions"), BACK)
        return Question(title, text, rows(menu("Correct an Approach", approaches), last))

    forms: dict[str, Form | None] = {
        "Background and reminders": corrections.background_form(hero),
        "The story's tally": corrections.ledger_form(at.book, at.game),
        "Companion": corrections.companion_form(hero),
        **{f"{t.name} (Trait)": corrections.trait_form(t) for t in hero.traits},
        **{
            f"{t.name} (companion's Trait)": corrections.trait_form(t, companion=True)
            for t in hero.traits_of(True)
        },
        **{f"{key.name} (Key)": corrections.key_form(key) for key in hero.keys},
        **{f"{s.name} (Secret)": corrections.secret_form(at.book, s) for s in hero.secrets},
    }
    items = advancement.possessions(hero)
    removals = (Option(f"remove:{i.label}", i.label, bound(advancement.erase, i)) for i in items)
    return Question(
        title,
        text,
        rows(
            menu("Rewrite", (Option(label, label, form) for label, form in forms.items() if form)),
            menu("Remove", removals, len(items)),
            buttons(*(go(f"+ {noun}", f"add/{noun}") for noun in GAINS)),
            buttons(basics, go("Conditions", "conditions"), go("Currency", "currency"), BACK),
        ),
    )


def add_menu(at: At) -> Question:
    return flow.ask_owed(at.book, at.game, Owed(need=GAINS[at.args[0]]), go("Back", "edit"))
