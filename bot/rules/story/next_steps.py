"""What to do next: the open items, and then whatever moves the story on."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.rules.engine.open_items import Reach
from bot.rules.engine.questions import Goto, Option, Question, go, wrapped
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state import roles
from bot.rules.state.game import Game
from bot.rules.state.tasks import Build
from bot.rules.state.values import Line, lines
from bot.rules.story import flow, unanswered, waiting
from bot.rules.story.choices import choice_for
from bot.rules.story.hero import main_roll
from bot.rules.story.prompts import oracle
from bot.rules.story.scenes import frames, leaving, moving_on, scene_card, transitions

PLACE = "open"
_MOST_POINTED_TO = 3


def ask(rulebook: Rulebook, game: Game) -> Question:
    """Ask what is next. /story and the pinned card show the same buttons, and send presses here."""
    text = lines(*waiting_lines(rulebook, game)) or lines("Nothing is waiting. Write on.")
    return Question("What is next", text, wrapped(options(rulebook, game)))


def waiting_lines(rulebook: Rulebook, game: Game) -> Iterator[Line]:
    items = waiting.open_items(rulebook, game)
    if not game.running_story.ended:
        yield from rulebook.system(game).turns.standing(rulebook, game)
    for item in items:
        yield Line(text=waiting.line(item), role=roles.WAITING if item.is_a_task else "")
        if item.id == "choices":
            for each in waiting.unlisted_choices(rulebook, game, items):
                yield Line(text=f"· {choice_for(rulebook, game, each).title}", role=roles.WAITING)


def options(rulebook: Rulebook, game: Game) -> list[Option]:
    items = waiting.open_items(rulebook, game)
    steps = waiting.buttons_for((item for item in items if not item.aside), game)
    if build := game.first(Build):
        steps += [replace(each, timeless=True) for each in flow.shortcuts_to_a_hero(build)]
    else:
        steps += _onward(rulebook, game)
    steps += waiting.buttons_for((item for item in items if item.aside), game)
    steps += _optional_questions(rulebook, game)
    return [replace(each, tone="main") for each in steps[:1]] + plain(steps[1:])


def _optional_questions(rulebook: Rulebook, game: Game) -> Iterator[Option]:
    """Yield a button for each choice that is open, but that nothing waits for."""
    owed = unanswered.owed(rulebook, game)
    for each in game.pending_choices:
        if each not in owed:
            yield go(choice_for(rulebook, game, each).title, f"task/{each.id}")


def plain(options: Iterable[Option]) -> list[Option]:
    return [replace(each, tone="plain") for each in options]


def row_options(rulebook: Rulebook, game: Game, *, on_the_scene: bool) -> list[Option]:
    """Return the next steps for the newest card, less those that a scene's card has already."""
    items = [item for item in waiting.open_items(rulebook, game) if not item.aside]
    if on_the_scene:
        frame = frames.current_scene(game)
        shown = scene_card.ask(rulebook, game, frame).options() if frame else ()
        labels = {option.label for option in shown}
        items = [item for item in items if item.option.label not in labels]
        if frame and frame.subject == "epilogue":  # its card offers all that the ending can buy
            items = [item for item in items if item.personal]
    if game.is_a_party:  # everyone sees this row, so no button may lead to one hero's own choice
        items = [item for item in items if not _opens_one_task(item.option)]
    steps = waiting.buttons_for(items, game)
    is_offered = any(item.id == "choices" and not item.is_anothers for item in items)
    made = (each for each in game.as_each_hero if not each.first(Build))
    if game.is_a_party and not is_offered and any(unanswered.owed(rulebook, each) for each in made):
        steps.append(go("Choices waiting", "next"))
    if not on_the_scene and (onward := moving_on.shortcut(rulebook, game)):
        steps.insert(0, onward)
    if not on_the_scene and _part_is_played(rulebook, game):
        steps.append(scene_card.END_SCENE)
    steps = [replace(each, tone="good") for each in steps[:1]] + steps[1:]
    if not on_the_scene and leaving.question_for(rulebook, game, "advance"):
        steps.append(scene_card.END_SCENE)
    return steps


def turn_button(rulebook: Rulebook, game: Game) -> Option | None:
    """Return the button that does the game's next step, if the game runs itself."""
    story = game.running_story
    if story.ended or game.first(Build) or not transitions.can_go_on(game):
        return None
    return rulebook.system(game).turns.button(rulebook, game)


def _opens_one_task(option: Option) -> bool:
    return isinstance(option.do, Goto) and option.do.place.startswith("task/")


def _onward(rulebook: Rulebook, game: Game) -> list[Option]:
    if not game.running_story.scene:  # another hero has still to begin it
        return []
    if not transitions.can_go_on(game):
        return [Option("finish", "Finish the story", leaving.finish, timeless=True)]
    if game.open_roll:
        return []
    pointed_to = rulebook.system(game).rolls.pointed_to(rulebook, game)[:_MOST_POINTED_TO]
    moves = [replace(each, timeless=True) for each in pointed_to]
    if turn := turn_button(rulebook, game):
        return [replace(turn, timeless=True), *(m for m in moves if m.label != turn.label)]
    if rulebook.system(game).rolls.oracle_leads(rulebook, game):
        return [oracle.button(rulebook, game), scene_card.END_SCENE]
    roll = main_roll.roll_button(rulebook, game)
    if _part_is_played(rulebook, game):
        return [scene_card.END_SCENE, roll]
    return [*moves, roll]


def _part_is_played(rulebook: Rulebook, game: Game) -> bool:
    """Say whether the story can leave this part without losing anything."""
    has_parts = bool(frames.structure_of(rulebook, game).parts)
    items = waiting.open_items(rulebook, game)
    is_owed = any(item.lost_at <= Reach.PART and not item.aside for item in items)
    return has_parts and transitions.can_go_on(game) and not is_owed
