"""Making a hero, one small choice at a time, and beginning a story."""

from collections.abc import Iterator

from bot.rules.engine.choices import Choice, bound
from bot.rules.engine.data.shapes import Scenario
from bot.rules.engine.questions import Option, typed
from bot.rules.engine.reports.events import HeroShown, StoryBegan
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.system import CreationStep
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game, Story
from bot.rules.state.tasks import Build, PendingChoice
from bot.rules.state.values import NAME_LIMIT, RuleError, lines, tidy, tidy_name
from bot.rules.story import unanswered
from bot.rules.story.cast.people import roll_name, unused_name
from bot.rules.story.scenes import transitions

UNNAMED = "A new hero"
FREE_PLAY = "free"


def blank_game(rulebook: Rulebook, scenario_id: str, name: str = "") -> Game:
    sheet = rulebook.system_of(scenario_id).sheet
    return Game(heroes=(sheet.blank(rulebook, scenario_id, tidy(name, NAME_LIMIT) or UNNAMED),))


def new_story(
    rulebook: Rulebook, scenario_id: str, structure_id: str = "", game_name: str = ""
) -> Story:
    scenario, game_name = rulebook.scenarios[scenario_id], tidy(game_name, NAME_LIMIT)
    if game_name and not scenario.asks_for_game:
        raise RuleError(
            f"“game” names a game that I do not run, and {scenario.name} is one that I do. Leave "
            "out either “game” or “scenario”."
        )
    shapes = [each.id for each in rulebook.offered_structures if each.game == scenario.game]
    if scenario.structure:
        # Free play is the default, so asking for it is the same as asking for nothing.
        if structure_id not in ("", FREE_PLAY, scenario.structure):
            raise RuleError(f"{scenario.label} has a shape of its own. Leave “structure” out.")
        structure_id = scenario.structure
    elif structure_id and structure_id not in shapes:
        raise RuleError(f"That shape is not one of {scenario.name}'s. Leave “structure” out.")
    return Story(scenario=scenario_id, structure=structure_id or shapes[0], game_name=game_name)


def begin_hero(turn: Turn) -> None:
    turn.add(Build())


def begin_campaign(turn: Turn, story: Story) -> None:
    turn.game = turn.game.but(story=story)
    if turn.system.sheet.is_optional(turn.rulebook, story.scenario):
        turn.change_hero(name="")
    else:
        turn.emit(StoryBegan())
    begin_hero(turn)


def unseated(game: Game) -> Game:
    """Take the hero out of their story, keeping the choices that wait on the sheet itself."""
    kept = (
        each.but(from_card="", seat=0)
        for each in game.pending_choices
        if each.need not in game.hero.story_needs
    )
    hero = game.hero.but(seat=0)
    return Game(heroes=(hero,), tasks=tuple(kept), wants_mature=False, next_id=game.next_id)


def seat(turn: Turn, alone: Game) -> None:
    """Put a ready-made hero in the place of the one being built."""
    scenario, hero = turn.rulebook.scenarios[turn.game.scenario], alone.hero
    if alone.first(Build):
        raise RuleError(f"{hero.name} is not finished yet. Carry on with /sheet first.")
    if hero.game != scenario.game:
        raise RuleError(
            f"{hero.name} is a {turn.rulebook.system(alone).name} hero, and this story needs a "
            f"{turn.system.name} one. Pick another, or make a new hero."
        )
    if not turn.system.sheet.suits(turn.rulebook, hero, scenario):
        raise RuleError(
            f"{hero.name}'s sheet is not one for {scenario.name}. Pick another, or make a new hero."
        )
    build = turn.game.first(Build)
    if build is None or build.ready_made:
        raise RuleError("This campaign has its hero. To play another, use /campaign start.")
    turn.drop(*turn.game.pending_choices)
    turn.put(build.but(done=(), opening="", ready_made=True))
    turn.game = turn.game.with_hero(hero)
    if not build.joins:
        turn.change_story(returning_hero=True)
    for pending in alone.pending_choices:
        if pending.need in turn.system.choices and pending.need not in hero.story_needs:
            turn.add(pending)
    unanswered.settle(turn)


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


def progress(rulebook: Rulebook, game: Game, build: Build) -> str:
    """Say how far the making of a hero has come, as "Step 3 of 7"."""
    turn = Turn(rulebook, NoDice(), game)
    coming = [name for name, _ in _steps(turn, rulebook.scenarios[game.scenario], build)]
    counts = turn.system.sheet.counts_as_a_step
    done = set(filter(counts, build.done))
    total = len(done | set(filter(counts, coming)))
    return f"Step {len(done)} of {total}" if done and total > 1 else ""


class NoDice:
    def roll(self, sides: int) -> int:
        raise RuntimeError("this rule must not roll dice")


def _steps(turn: Turn, scenario: Scenario, build: Build) -> Iterator[CreationStep]:
    sheet = turn.system.sheet
    is_optional = sheet.is_optional(turn.rulebook, scenario.id)
    if turn.game.story and is_optional and not turn.game.hero.name:
        return
    if not build.ready_made and turn.game.hero.name == UNNAMED:
        yield "name", bound(Turn.add_choice, "name")
    yield from sheet.creation_steps(turn, build)
    if turn.game.story and len(scenario.openings) > 1 and not build.joins:
        yield "opening", bound(Turn.add_choice, "opening")


def _finish(turn: Turn, scenario: Scenario, build: Build) -> None:
    turn.drop(build)
    turn.system.sheet.finish_creation(turn, build)
    if turn.game.hero.name:
        turn.emit(HeroShown(turn.new_card(), quiet=not build.joins))
    if turn.game.story and not build.joins:
        first = scenario.openings[0].id if scenario.openings else ""
        transitions.begin_story(turn, build.opening or first)


def name_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    scenario = rulebook.scenarios[game.scenario]

    def take(turn: Turn, name: str) -> None:
        turn.change_hero(name=tidy_name(name))

    def roll(turn: Turn) -> None:
        story = turn.game.story
        has_company = turn.game.is_a_party or (story and story.cast)
        take(turn, unused_name(turn) if has_company else roll_name(scenario, turn.dice))

    rolled = Option("rolled", "Roll a name", roll)
    return Choice(
        "Name your hero",
        (("Name", (rolled,)),),
        lines("Every step can be picked, typed or rolled, and changed later with /hero edit."),
        own=typed("Your hero", "Name", take),
        skip="",
    )


def opening_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    scenario = rulebook.scenarios[game.scenario]

    def take(turn: Turn, opening: str) -> None:
        if build := turn.game.first(Build):
            turn.put(build.but(opening=opening))

    options = tuple(Option(each.id, each.label, bound(take, each.id)) for each in scenario.openings)
    return Choice(scenario.which_opening, (("Pick one", options),), skip="")
