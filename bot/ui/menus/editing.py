"""/hero edit: corrections, at no price."""

from bot.journal import sheets
from bot.rules.engine.choices import bound
from bot.rules.engine.questions import Form, Option, Question, buttons, menu, rows
from bot.rules.state.heroes import StoryworldHero
from bot.rules.state.tasks import PendingChoice
from bot.rules.state.values import lines
from bot.rules.story import flow
from bot.rules.systems.calypso import advancement, corrections
from bot.ui.menus.context import MenuContext, go
from bot.ui.menus.sheet import BACK, GAINS


def edit_menu(context: MenuContext) -> Question:
    hero = context.game.hero
    title = f"Edit {hero.name}"
    text = lines(
        "Corrections are free, and pay no XP.", *sheets.introduction(context.rulebook, hero)
    )
    basics = Option("basics", "Name and numbers", corrections.basics_form(context.game))
    if isinstance(hero, StoryworldHero):
        approaches = (
            Option(name, f"{name} {value:+}", corrections.approach_form(name, value))
            for name, value in hero.approaches.items()
        )
        last = buttons(basics, go("Facts", "conditions"), BACK)
        return Question(title, text, rows(menu("Correct an Approach", approaches), last))

    forms: dict[str, Form | None] = {
        "Background and reminders": corrections.background_form(hero),
        "The story's tally": corrections.ledger_form(context.rulebook, context.game),
        "Companion": corrections.companion_form(hero),
        **{f"{t.name} (Trait)": corrections.trait_form(t) for t in hero.traits},
        **{
            f"{t.name} (companion's Trait)": corrections.trait_form(t, companion=True)
            for t in hero.traits_of(True)
        },
        **{f"{key.name} (Key)": corrections.key_form(key) for key in hero.keys},
        **{
            f"{s.name} (Secret)": corrections.secret_form(context.rulebook, s) for s in hero.secrets
        },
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


def add_menu(context: MenuContext) -> Question:
    return flow.ask_pending(
        context.rulebook,
        context.game,
        PendingChoice(need=GAINS[context.args[0]]),
        go("Back", "edit"),
    )
