"""The steps that make a Calypso hero."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.rules.engine.choices import Choice, bound, options_for
from bot.rules.engine.data.entry_filter import filter_for
from bot.rules.engine.questions import typed
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.system import CreationStep
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.tasks import Build
from bot.rules.state.values import tidy, tidy_name
from bot.rules.systems.calypso.hero import calypso_hero
from bot.rules.systems.calypso.secrets import use
from bot.rules.systems.calypso.secrets.schema import SecretRules
from bot.rules.systems.calypso.shapes import CalypsoScenario, scenario_of
from bot.rules.systems.calypso.tasks import CalypsoChoice

STARTING_TRAITS = 4
STARTING_TAGS = 16
STARTING_KEYS = STARTING_SECRETS = 2


def steps(turn: Turn, build: Build) -> Iterator[CreationStep]:
    scenario = scenario_of(turn.rulebook, turn.game)
    if build.ready_made:
        yield from _bonus_secrets(turn, scenario)
        return
    ask = partial(bound, Turn.add_choice)
    for prompt in scenario.prompts:
        yield f"about/{prompt.id}", ask("about", subject=prompt.id)
    for group in scenario.required_traits:
        yield f"required/{group[0]}", ask("required-trait", subject=group[0])
    free_traits = STARTING_TRAITS - len(scenario.required_traits)
    yield "traits", ask("trait", free_traits, starting=True)
    yield "tags", ask("tag", STARTING_TAGS, starting=True)
    yield "keys", ask("key", STARTING_KEYS, starting=True)
    yield from _bonus_secrets(turn, scenario)
    yield "secrets", ask("secret", STARTING_SECRETS, starting=True)
    yield "ingrained", ask("condition", scenario.ingrained, subject="ingrained")


def _bonus_secrets(turn: Turn, scenario: CalypsoScenario) -> Iterator[CreationStep]:
    for secret_id in scenario.bonus_secrets:
        rules = turn.rulebook.all_of(SecretRules)[secret_id]
        if not any(map(calypso_hero(turn.game).secret, (secret_id, *rules.clashes))):
            yield f"bonus/{secret_id}", bound(use.take, rules.name)


def about_choice(rulebook: Rulebook, game: Game, pending: CalypsoChoice) -> Choice:
    prompt = next(
        each for each in scenario_of(rulebook, game).prompts if each.id == pending.subject
    )

    def write(turn: Turn, sentence: str) -> None:
        turn.change_hero(
            about=(*calypso_hero(turn.game).about, tidy(sentence) or tidy_name(sentence))
        )

    entries = filter_for(rulebook, game).choices(rulebook.tables[prompt.table])
    answers = options_for(entries, write, partial(rulebook.answer_to, prompt))
    options = (
        replace(each, label=entry, hint=each.label)
        for each, entry in zip(answers, entries, strict=True)
    )
    return Choice(
        prompt.ask,
        (("Pick one", tuple(options)),),
        own=typed("About your hero", "In a sentence", write, limit=200),
    )
