"""The one account of what a story is waiting for. /story, the cards and End scene all read it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.rules.engine.choices import bound
from bot.rules.engine.derived import remembered
from bot.rules.engine.open_items import OpenItem, Reach
from bot.rules.engine.questions import Goto, Option, go
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Game
from bot.rules.state.tasks import BaseDraft, Build, Interrupted, Meeting, PendingChoice
from bot.rules.state.values import NAME_LIMIT, clipped, counted
from bot.rules.story import unanswered
from bot.rules.story.cast import actors
from bot.rules.story.choices import choice_for
from bot.rules.story.hero import main_roll
from bot.rules.story.prompts import oracle
from bot.rules.story.scenes import frames


@remembered
def open_items(rulebook: Rulebook, game: Game) -> list[OpenItem]:
    """List what the story is waiting for, with the next step first."""
    if game.running_story.ended:
        return []
    if build := game.first(Build):
        text, label = (
            ("The opening", "Begin") if build.ready_made else ("Making your hero", "Make my hero")
        )
        return [
            OpenItem("hero", text, Option("make", label, Goto("next"))),
            *_of_others(rulebook, game),
        ]
    items = sorted(_of_the_hero(rulebook, game), key=lambda item: (item.aside, not item.urgent))
    if game.is_a_party:
        items = [_with_hero_name(item, game) if item.personal else item for item in items]
    return [*items, *_of_others(rulebook, game)]


def seats_waited_for(rulebook: Rulebook, game: Game) -> list[int]:
    return [
        each.hero.seat
        for each in game.as_each_hero
        if not game.running_story.ended
        and any(not item.aside for item in _personal(rulebook, each))
    ]


def _of_others(rulebook: Rulebook, game: Game) -> Iterator[OpenItem]:
    for other in game.as_each_other_hero:
        for item in _personal(rulebook, other):
            if item.id == "roll" and item.cost:  # nobody can settle it for them
                item = replace(item, text=f"{item.text}, and the scene waits for it", cost="")
            yield replace(
                _with_hero_name(item, other), id=f"{item.id}-{other.hero.seat}", is_anothers=True
            )


def _personal(rulebook: Rulebook, game: Game) -> list[OpenItem]:
    """List the items that wait on the acting hero alone."""
    if game.first(Build):
        return [OpenItem("hero", "Still being made", go("Make my hero", "next"))]
    return [item for item in _of_the_hero(rulebook, game) if item.personal]


def _of_the_hero(rulebook: Rulebook, game: Game) -> list[OpenItem]:
    frame = frames.current_scene(game)
    own = list(rulebook.system(game).scenes.open_items(rulebook, game, frame)) if frame else []
    listed = [*_prices(rulebook, game), *_open_roll(rulebook, game), *own]
    return [*listed, *_choices(rulebook, game, listed), *_asides(game)]


def _prices(rulebook: Rulebook, game: Game) -> Iterator[OpenItem]:
    for pending in game.pending_choices:
        if rulebook.system(game).scenes.if_left(pending) == "price":
            title = choice_for(rulebook, game, pending).title
            yield OpenItem(
                f"price-{pending.id}",
                f"{title} ({pending.why})" if pending.why else title,
                go(clipped(title, NAME_LIMIT), f"task/{pending.id}"),
                asks_first=True,
                urgent=True,
                personal=True,
            )


def _with_hero_name(item: OpenItem, game: Game) -> OpenItem:
    name = game.hero.name
    return replace(item, text=f"{name} · {item.text}") if name else item


def _open_roll(rulebook: Rulebook, game: Game) -> Iterator[OpenItem]:
    roll = game.open_roll
    if roll is None:
        return
    text = f"{'A' if game.is_a_party else 'Your'} roll of {roll.total}"
    if roll.goal:
        text += f" ({roll.goal})"
    settle = Option("settle", "Settle that roll", main_roll.bring_back)
    cost = rulebook.system(game).scenes.roll_cost(rulebook, game)
    lost_at = Reach.SCENE if cost else Reach.EPILOGUE
    text += " is unsettled"
    yield OpenItem("roll", text, settle, lost_at, cost, asks_first=True, urgent=True, personal=True)


def _choices(rulebook: Rulebook, game: Game, listed: list[OpenItem]) -> Iterator[OpenItem]:
    """Yield one item for the waiting choices that have none of their own."""
    if rest := unlisted_choices(rulebook, game, listed):
        text = "1 choice is waiting" if len(rest) == 1 else f"{len(rest)} choices are waiting"
        place = "next" if rest[0] == game.pending_choices[0] else f"task/{rest[0].id}"
        option = Option("next", f"{counted(len(rest), 'choice')} waiting", Goto(place))
        passing = rulebook.system(game).scenes.passing_needs
        matters = any(each.need not in passing for each in unanswered.to_settle(rulebook, game))
        yield OpenItem("choices", text, option, asks_first=matters, personal=True)


def _asides(game: Game) -> Iterator[OpenItem]:
    """Yield the things that were begun in this scene, and end with it."""
    if (draft := game.first(BaseDraft)) and draft.goal:
        text = f"A roll that you set up ({draft.goal})"
        option = go("Go on with it", f"task/{draft.id}")
        yield OpenItem(
            "draft", text, option, Reach.SCENE, "it is dropped", aside=True, personal=True
        )
    if (asked := game.first(Interrupted)) and asked.question:
        again = Option("again", "Ask again", bound(oracle.consult_again, asked))
        text = f"Unanswered: {asked.question}"
        yield OpenItem("question", text, again, Reach.SCENE, aside=True, personal=True)
    if meeting := game.first(Meeting):
        text = f"{meeting.actor.name} is not in the cast"
        keep = Option(f"keep-{meeting.id}", "Keep in the cast", bound(actors.keep, meeting))
        yield OpenItem("person", text, keep, Reach.SCENE, "only their card stays", aside=True)


def button(item: OpenItem, game: Game) -> Option:
    """Return an item's button for use away from its card. It works until this scene ends."""
    option_id = f"{game.running_story.scene}/{item.id}/{item.option.id}"
    return replace(item.option, id=option_id, tone="plain", timeless=True)


def buttons_for(items: Iterable[OpenItem], game: Game) -> list[Option]:
    """Return the items' buttons, showing a shared one once."""
    firsts: list[OpenItem] = []
    for item in items:
        if not item.is_anothers and all(item.option is not each.option for each in firsts):
            firsts.append(item)
    return [button(item, game) for item in firsts]


def line(item: OpenItem, reach: Reach | None = None) -> str:
    """Write an item as a line. Given a reach, add what going that far would cost."""
    if not item.is_a_task:
        return f"{item.text}."
    if reach is not None and is_warned_of(item, reach):
        return f"☐ {item.text}. If you go on, {item.cost}."
    return f"☐ {item.text}"


def is_warned_of(item: OpenItem, reach: Reach) -> bool:
    """Return whether going that far has a cost for this item."""
    return bool(item.cost) and item.lost_at <= reach < Reach.END


def checklist(items: list[OpenItem], reach: Reach | None) -> list[str]:
    """List how things stand, and then what is not done."""
    tasks = [line(item, reach) for item in items if item.is_a_task]
    standing = [line(item) for item in items if not item.is_a_task]
    return [*standing, "Not done yet:", *tasks] if tasks else standing


def unlisted_choices(rulebook: Rulebook, game: Game, listed: list[OpenItem]) -> list[PendingChoice]:
    reached = [item.option.do for item in listed if item.id != "choices"]
    owed = unanswered.owed(rulebook, game)
    return [each for each in owed if Goto(f"task/{each.id}") not in reached]
