"""Making a hero, one small choice at a time, and beginning a story."""

from collections.abc import Iterator
from functools import partial

from bot.rules.engine.choices import Choice, bound, options_for
from bot.rules.engine.entry_filter import filter_for
from bot.rules.engine.events import HeroShown, StoryBegan
from bot.rules.engine.questions import Option, typed
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.shapes import Scenario
from bot.rules.engine.turn import Action, Turn
from bot.rules.state.game import Game, Story
from bot.rules.state.heroes import CalypsoHero, StoryworldHero
from bot.rules.state.tasks import Build, PendingChoice
from bot.rules.state.values import NAME_LIMIT, RuleError, lines, tidy, tidy_name
from bot.rules.story import scenes
from bot.rules.story.cast import roll_name
from bot.rules.systems.calypso import advancement, secrets
from bot.rules.systems.storyworld.sheet import blank_approaches

UNNAMED = "A new hero"
STARTING_TRAITS = 4
STARTING_TAGS = 16
STARTING_KEYS = STARTING_SECRETS = 2
STARTING_FACTS = 3
_STORY_NEEDS = ("expire", "oracle-pool", "step", "midpoint", "enemy-dice")


def blank_game(rulebook: Rulebook, scenario_id: str, name: str = "") -> Game:
    name = tidy(name, NAME_LIMIT) or UNNAMED
    if rulebook.scenarios[scenario_id].game == "storyworld":
        approaches = blank_approaches(rulebook)
        return Game(
            heroes=(StoryworldHero(name=name, scenario=scenario_id, approaches=approaches),)
        )
    return Game(heroes=(CalypsoHero(name=name, scenario=scenario_id),))


def new_story(rulebook: Rulebook, scenario_id: str, structure_id: str = "") -> Story:
    scenario = rulebook.scenarios[scenario_id]
    if scenario.structure and structure_id not in ("", "free", scenario.structure):
        raise RuleError(f"{scenario.name} has a shape of its own. Leave “structure” out.")
    return Story(scenario=scenario_id, structure=scenario.structure or structure_id or "free")


def begin_hero(turn: Turn) -> None:
    turn.add(Build())


def begin_campaign(turn: Turn, story: Story) -> None:
    turn.game = turn.game.but(story=story)
    turn.emit(StoryBegan())
    begin_hero(turn)


def unseated(game: Game) -> Game:
    """The hero alone, with any choices that are still owed on the sheet itself."""
    pending = (each for each in game.pending_choices if each.need not in _STORY_NEEDS)
    return Game(heroes=game.heroes, tasks=tuple(pending), next_id=game.next_id)


def seat(turn: Turn, alone: Game) -> None:
    """Put a ready-made hero in the place of the one being built."""
    scenario, hero = turn.rulebook.scenarios[turn.game.scenario], alone.hero
    if alone.first(Build):
        raise RuleError(f"{hero.name} is not finished yet. Carry on with /sheet first.")
    if hero.game != scenario.game:
        raise RuleError(
            f"{hero.name} is a {hero.game.capitalize()} hero, and {scenario.name} needs a "
            f"{scenario.game.capitalize()} one. Pick another, or make a new hero."
        )
    build = turn.game.first(Build)
    if build is None or build.ready_made:
        raise RuleError("This campaign has its hero. To play another, use /campaign start.")
    turn.game = turn.game.but(heroes=(hero,), tasks=(Build(id=build.id, ready_made=True),))
    for pending in alone.pending_choices:
        turn.add(pending)


def carry_on(turn: Turn) -> None:
    """Lead a hero in the making to the next choice, or to the first scene."""
    while (build := turn.game.first(Build)) and not turn.game.pending_choices:
        scenario = turn.rulebook.scenarios[turn.game.scenario]
        steps = (step for step in _steps(turn, scenario, build) if step[0] not in build.done)
        if step := next(steps, None):
            turn.put(build.but(done=(*build.done, step[0])))
            step[1](turn)
        else:
            _finish(turn, scenario, build)


def _steps(turn: Turn, scenario: Scenario, build: Build) -> Iterator[tuple[str, Action]]:
    add_choice = partial(bound, Turn.add_choice)
    if not build.ready_made and turn.game.hero.name == UNNAMED:
        yield "name", add_choice("name")
    if not build.ready_made and scenario.game == "storyworld":
        yield "facts", add_choice("fact", STARTING_FACTS)
        yield "strong", add_choice("strong", 2)
        yield "weak", add_choice("weak", 2)
    elif not build.ready_made:
        for prompt in scenario.prompts:
            yield f"about/{prompt.id}", add_choice("about", subject=prompt.id)
        for group in scenario.required_traits:
            yield f"required/{group[0]}", add_choice("required-trait", subject=group[0])
        free_traits = STARTING_TRAITS - len(scenario.required_traits)
        yield "traits", add_choice("trait", free_traits, starting=True)
        yield "tags", add_choice("tag", STARTING_TAGS, starting=True)
        yield "keys", add_choice("key", STARTING_KEYS, starting=True)
        yield from _bonus_secrets(turn, scenario)
        yield "secrets", add_choice("secret", STARTING_SECRETS, starting=True)
        yield "ingrained", add_choice("condition", scenario.ingrained, subject="ingrained")
    else:
        yield from _bonus_secrets(turn, scenario)
    if turn.game.story and len(scenario.openings) > 1:
        yield "opening", add_choice("opening")


def _bonus_secrets(turn: Turn, scenario: Scenario) -> Iterator[tuple[str, Action]]:
    for secret_id in scenario.bonus_secrets:
        if not turn.hero.secret(secret_id):
            yield f"bonus/{secret_id}", bound(secrets.take, turn.rulebook.secrets[secret_id].name)


def _finish(turn: Turn, scenario: Scenario, build: Build) -> None:
    turn.drop(build)
    turn.change_hero(xp=turn.game.hero.xp + advancement.PRICE * build.unspent)
    turn.emit(HeroShown(turn.new_card()))
    if turn.game.story:
        first = scenario.openings[0].id if scenario.openings else ""
        scenes.begin_story(turn, build.opening or first)


def name_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    scenario = rulebook.scenarios[game.scenario]

    def take(turn: Turn, name: str) -> None:
        turn.change_hero(name=tidy_name(name))

    rolled = Option(
        "rolled", "Roll a name", lambda turn: take(turn, roll_name(scenario, turn.dice))
    )
    return Choice(
        "Name your hero",
        (("Name", (rolled,)),),
        lines("Every step can be picked, typed or rolled, and changed later with /hero edit."),
        own=typed("Your hero", "Name", take),
        skip="",
    )


def about_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    prompt = next(
        each for each in rulebook.scenarios[game.scenario].prompts if each.id == pending.subject
    )

    def write(turn: Turn, sentence: str) -> None:
        turn.change_hero(about=(*turn.hero.about, tidy(sentence) or tidy_name(sentence)))

    def take(turn: Turn, entry: str) -> None:
        write(turn, prompt.reads.format(entry))

    entries = filter_for(rulebook, game).choices(rulebook.tables[prompt.table])
    return Choice(
        prompt.ask,
        ((prompt.reads.format("…").rstrip("."), options_for(entries, take)),),
        own=typed("About your hero", "In a sentence", write, limit=200),
    )


def opening_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    scenario = rulebook.scenarios[game.scenario]

    def take(turn: Turn, opening: str) -> None:
        if build := turn.game.first(Build):
            turn.put(build.but(opening=opening))

    options = tuple(Option(each.id, each.label, bound(take, each.id)) for each in scenario.openings)
    return Choice(scenario.which_opening, (("Pick one", options),), skip="")
