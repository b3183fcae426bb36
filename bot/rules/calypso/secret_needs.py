"""What a Secret asks once it is taken: its own choices, and a companion's."""

from functools import partial

from bot.rules.book import Rulebook
from bot.rules.calypso import secrets
from bot.rules.entry_filter import filter_for
from bot.rules.game import Game
from bot.rules.heroes import MOST_NOTES
from bot.rules.names import among
from bot.rules.offers import Offer, options_for
from bot.rules.questions import typed
from bot.rules.tasks import Owed
from bot.rules.turn import Turn
from bot.rules.values import RuleError, lines, tidy_name


def need_secret_choice(book: Rulebook, game: Game, owed: Owed) -> Offer:
    hero, rules = game.calypso_hero, book.secrets[owed.secret]
    choice = next(each for each in rules.choices if each.id == owed.detail)
    secret = hero.secret(owed.secret)
    take = partial(secrets.choose, secret_id=owed.secret, choice_id=choice.id)
    own = secrets.own_names(hero, choice)
    offered = filter_for(book, game).keep(choice.suggest) if own is None else own
    names = [name for name in offered if not (secret and among(name, secret.choices))]
    names.sort(key=lambda name: not among(name, choice.suggest))
    options = options_for(names, take)
    suggested = tuple(option for option in options if among(option.label, choice.suggest))
    enough = choice.count > 2 and bool(secret and secret.choices)
    return Offer(
        f"{rules.name}: {choice.ask}",
        (("Pick", options),),
        lines(rules.text),
        own=typed(rules.name, choice.ask, take) if own is None else None,
        rolls=suggested or (() if enough else options),
        skip="Done" if enough else "Skip",
    )


def need_companion_name(book: Rulebook, game: Game, owed: Owed) -> Offer:
    def take(turn: Turn, name: str) -> None:
        if pet := turn.hero.companion:
            turn.change_hero(companion=pet.but(name=tidy_name(name)))
            turn.note(tidy_name(name), "Companion")
            if owed.detail != "rename":
                turn.owe("training", companion=True)

    return Offer(
        "Name your companion",
        (
            (
                "Pick a name",
                options_for(filter_for(book, game).keep(book.suggested("companion")), take),
            ),
        ),
        own=typed("Your companion", "Its name", take),
    )


def need_training(book: Rulebook, game: Game, owed: Owed) -> Offer:
    pet = game.calypso_hero.companion
    flaws = filter_for(book, game).choices(book.tables["ingrained-conditions"])

    def take(turn: Turn, name: str) -> None:
        name, now = tidy_name(name), turn.hero.companion
        if now is None or among(name, now.conditions):
            raise RuleError("Your companion has that Condition already. Choose another.")
        turn.change_hero(companion=now.but(conditions=(*now.conditions, name)))
        turn.note(name, f"{now.name} is always")
        turn.owe("training-gain", companion=True)

    if pet is None or len(pet.conditions) >= MOST_NOTES:
        return Offer("Your companion has all the flaws that it can bear", skip="No more")
    options = options_for((flaw for flaw in flaws if not among(flaw, pet.conditions)), take)
    return Offer(
        f"Give {pet.name} a flaw?",
        (("Pick an Ingrained Condition", options),),
        lines("Each Ingrained Condition that it takes buys it one Trait or two Tags."),
        own=typed("A flaw", "The Condition", take),
        rolls=(),
        skip="No more",
    )


def need_training_gain(book: Rulebook, game: Game, owed: Owed) -> Offer:
    def gain(turn: Turn, what: str) -> None:
        if what == "One Trait":
            turn.owe("trait", companion=True, why="For your companion")
        else:
            turn.owe("tag", 2, companion=True)
        turn.owe("training", companion=True)

    options = options_for(("One Trait", "Two Tags"), gain)
    return Offer("What does that flaw buy?", (("Pick one", options),), skip="")
