"""Making a hero, one small choice at a time, and beginning a story."""

from collections.abc import Iterator
from functools import partial

from bot.rules.book import Rulebook
from bot.rules.calypso import advancement, secrets
from bot.rules.cast import roll_name
from bot.rules.entry_filter import filter_for
from bot.rules.events import HeroShown, StoryBegan
from bot.rules.game import Game, Story
from bot.rules.heroes import Hero, StoryworldHero
from bot.rules.offers import Offer, bound, options_for
from bot.rules.questions import Option, typed
from bot.rules.storyworld.sheet import blank_approaches
from bot.rules.structures import scenes
from bot.rules.structures.shapes import Scenario
from bot.rules.tasks import Build, Owed
from bot.rules.turn import Action, Turn
from bot.rules.values import NAME_LIMIT, RuleError, lines, tidy, tidy_name

UNNAMED = "A new hero"
STARTING_TRAITS = 4
STARTING_TAGS = 16
STARTING_KEYS = STARTING_SECRETS = 2
STARTING_FACTS = 3
_STORY_NEEDS = ("expire", "oracle-pool", "step", "midpoint", "enemy-dice")


def blank_game(book: Rulebook, scenario_id: str, name: str = "") -> Game:
    name = tidy(name, NAME_LIMIT) or UNNAMED
    if book.scenarios[scenario_id].game == "storyworld":
        approaches = blank_approaches(book)
        return Game(
            heroes=(StoryworldHero(name=name, scenario=scenario_id, approaches=approaches),)
        )
    return Game(heroes=(Hero(name=name, scenario=scenario_id),))


def new_story(book: Rulebook, scenario_id: str, structure_id: str = "") -> Story:
    scenario = book.scenarios[scenario_id]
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
    owed = (each for each in game.owed if each.need not in _STORY_NEEDS)
    return Game(heroes=game.heroes, tasks=tuple(owed), next_id=game.next_id)


def seat(turn: Turn, alone: Game) -> None:
    """Put a ready-made hero in the place of the one being built."""
    scenario, hero = turn.book.scenarios[turn.game.scenario], alone.hero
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
    for owed in alone.owed:
        turn.add(owed)


def carry_on(turn: Turn) -> None:
    """Lead a hero in the making to the next choice, or to the first scene."""
    while (build := turn.game.first(Build)) and not turn.game.owed:
        scenario = turn.book.scenarios[turn.game.scenario]
        steps = (step for step in _steps(turn, scenario, build) if step[0] not in build.done)
        if step := next(steps, None):
            turn.put(build.but(done=(*build.done, step[0])))
            step[1](turn)
        else:
            _finish(turn, scenario, build)


def _steps(turn: Turn, scenario: Scenario, build: Build) -> Iterator[tuple[str, Action]]:
    owe = partial(bound, Turn.owe)
    if not build.ready_made and turn.game.hero.name == UNNAMED:
        yield "name", owe("name")
    if not build.ready_made and scenario.game == "storyworld":
        yield "facts", owe("fact", STARTING_FACTS)
        yield "strong", owe("strong", 2)
        yield "weak", owe("weak", 2)
    elif not build.ready_made:
        for prompt in scenario.prompts:
            yield f"about/{prompt.id}", owe("about", subject=prompt.id)
        for group in scenario.required_traits:
            yield f"required/{group[0]}", owe("required-trait", subject=group[0])
        free_traits = STARTING_TRAITS - len(scenario.required_traits)
        yield "traits", owe("trait", free_traits, starting=True)
        yield "tags", owe("tag", STARTING_TAGS, starting=True)
        yield "keys", owe("key", STARTING_KEYS, starting=True)
        yield from _bonus_secrets(turn, scenario)
        yield "secrets", owe("secret", STARTING_SECRETS, starting=True)
        yield "ingrained", owe("condition", scenario.ingrained, subject="ingrained")
    else:
        yield from _bonus_secrets(turn, scenario)
    if turn.game.story and len(scenario.openings) > 1:
        yield "opening", owe("opening")


def _bonus_secrets(turn: Turn, scenario: Scenario) -> Iterator[tuple[str, Action]]:
    for secret_id in scenario.bonus_secrets:
        if not turn.hero.secret(secret_id):
            yield f"bonus/{secret_id}", bound(secrets.take, turn.book.secrets[secret_id].name)


def _finish(turn: Turn, scenario: Scenario, build: Build) -> None:
    turn.drop(build)
    turn.change_hero(xp=turn.game.hero.xp + advancement.PRICE * build.unspent)
    turn.emit(HeroShown(turn.new_card()))
    if turn.game.story:
        first = scenario.openings[0].id if scenario.openings else ""
        scenes.begin_story(turn, build.opening or first)


def need_name(book: Rulebook, game: Game, owed: Owed) -> Offer:
    scenario = book.scenarios[game.scenario]

    def take(turn: Turn, name: str) -> None:
        turn.change_hero(name=tidy_name(name))

    rolled = Option(
        "rolled", "Roll a name", lambda turn: take(turn, roll_name(scenario, turn.dice))
    )
    return Offer(
        "Name your hero",
        (("Name", (rolled,)),),
        lines("Every step can be picked, typed or rolled, and changed later with /hero edit."),
        own=typed("Your hero", "Name", take),
        skip="",
    )


def need_about(book: Rulebook, game: Game, owed: Owed) -> Offer:
    prompt = next(each for each in book.scenarios[game.scenario].prompts if each.id == owed.subject)

    def write(turn: Turn, sentence: str) -> None:
        turn.change_hero(about=(*turn.hero.about, tidy(sentence) or tidy_name(sentence)))

    def take(turn: Turn, entry: str) -> None:
        write(turn, prompt.reads.format(entry))

    entries = filter_for(book, game).choices(book.tables[prompt.table])
    return Offer(
        prompt.ask,
        ((prompt.reads.format("…").rstrip("."), options_for(entries, take)),),
        own=typed("About your hero", "In a sentence", write, limit=200),
    )


def need_opening(book: Rulebook, game: Game, owed: Owed) -> Offer:
    scenario = book.scenarios[game.scenario]

    def take(turn: Turn, opening: str) -> None:
        if build := turn.game.first(Build):
            turn.put(build.but(opening=opening))

    options = tuple(Option(each.id, each.label, bound(take, each.id)) for each in scenario.openings)
    return Offer(scenario.which_opening, (("Pick one", options),), skip="")
