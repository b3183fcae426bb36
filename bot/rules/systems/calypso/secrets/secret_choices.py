"""The choices that follow taking a Secret: its own, and a companion's."""

from functools import partial

from bot.rules.engine.choices import Choice, options_for
from bot.rules.engine.data.entry_filter import filter_for
from bot.rules.engine.questions import typed
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.names import among
from bot.rules.state.values import RuleError, lines, tidy_name
from bot.rules.systems.calypso.hero import MOST_NOTES, calypso_hero
from bot.rules.systems.calypso.secrets import use
from bot.rules.systems.calypso.secrets.schema import SecretRules
from bot.rules.systems.calypso.tasks import CalypsoChoice


def secret_detail_choice(rulebook: Rulebook, game: Game, pending: CalypsoChoice) -> Choice:
    hero, rules = calypso_hero(game), rulebook.all_of(SecretRules)[pending.secret]
    choice = next(each for each in rules.choices if each.id == pending.detail)
    secret = hero.secret(pending.secret)
    take = partial(use.choose, secret_id=pending.secret, choice_id=choice.id)
    own = use.own_names(hero, choice)
    offered = filter_for(rulebook, game).keep(choice.suggest) if own is None else own
    title, chosen = (secret.name, hero.choices_of(secret)) if secret else (rules.name, ())
    names = [
        name for name in offered if not among(name, chosen) and use.suits(hero, rules, choice, name)
    ]
    names.sort(key=lambda name: not among(name, choice.suggest))
    options = options_for(names, take)
    suggested = tuple(option for option in options if among(option.label, choice.suggest))
    enough = choice.is_open_ended and bool(chosen)
    return Choice(
        f"{title}: {choice.ask}",
        (("Pick", options),),
        lines((secret and secret.text) or rules.text),
        own=typed(title, choice.ask, take) if own is None else None,
        rolls=suggested if choice.suggest or enough else options,
        skip="Done" if enough else "Skip",
    )


def companion_name_choice(rulebook: Rulebook, game: Game, pending: CalypsoChoice) -> Choice:
    def take(turn: Turn, name: str) -> None:
        if pet := calypso_hero(turn.game).companion:
            turn.change_hero(companion=pet.but(name=tidy_name(name)))
            turn.note(tidy_name(name), "Companion")
            if pending.detail != "rename":
                turn.add_choice("training", companion=True)

    names = filter_for(rulebook, game).keep(rulebook.suggested("companion"))
    own = typed("Your companion", "Its name", take)
    return Choice("Name your companion", (("Pick a name", options_for(names, take)),), own=own)


def training_choice(rulebook: Rulebook, game: Game, pending: CalypsoChoice) -> Choice:
    pet = calypso_hero(game).companion
    flaws = filter_for(rulebook, game).choices(rulebook.tables["ingrained-conditions"])

    def take(turn: Turn, name: str) -> None:
        name, now = tidy_name(name), calypso_hero(turn.game).companion
        if now is None or among(name, now.conditions):
            raise RuleError("Your companion has that Condition already. Choose another.")
        turn.change_hero(companion=now.but(conditions=(*now.conditions, name)))
        turn.note(name, f"{now.name} is always")
        turn.add_choice("training-gain", companion=True)

    if pet is None or len(pet.conditions) >= MOST_NOTES:
        return Choice("Your companion has all the flaws that it can bear", skip="No more")
    options = options_for((flaw for flaw in flaws if not among(flaw, pet.conditions)), take)
    return Choice(
        f"Give {pet.name} a flaw?",
        (("Pick an Ingrained Condition", options),),
        lines("Each Ingrained Condition that it takes buys it one Trait or two Tags."),
        own=typed("A flaw", "The Condition", take),
        rolls=(),
        skip="No more",
    )


def training_gain_choice(rulebook: Rulebook, game: Game, pending: CalypsoChoice) -> Choice:
    def gain(turn: Turn, what: str) -> None:
        if what == "One Trait":
            turn.add_choice("trait", companion=True, why="For your companion")
        else:
            turn.add_choice("tag", 2, companion=True)
        turn.add_choice("training", companion=True)

    options = options_for(("One Trait", "Two Tags"), gain)
    return Choice("What does that flaw buy?", (("Pick one", options),), skip="")
