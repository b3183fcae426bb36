"""Rolling on what a story holds: its lists, its cast, its open threads and its callbacks.

Each keeps its own facts. Here they all become weighted items, so that there is one draw.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from bot.rules.engine.data.entry_filter import check_suits_the_hero
from bot.rules.engine.dice.source import choose
from bot.rules.engine.reports.events import Coined, Drawn
from bot.rules.engine.rulebook import called
from bot.rules.engine.turn import Turn
from bot.rules.state.game import CALLBACK_SLOTS, Game, Story
from bot.rules.state.lists import CALLBACKS, CAST, THREADS, NamedList
from bot.rules.state.names import matches
from bot.rules.state.tools import NoteKind, ToolUse
from bot.rules.state.values import Line, RuleError, tidy
from bot.rules.story.tools import pins, table_rolls


@dataclass(frozen=True)
class Item:
    text: str  # empty for a blank slot
    weight: int = 1
    author: int = 0
    minor: bool = False
    label: str = ""  # what stands in front of it on a card

    def line(self, role: str = "", label: str = "") -> Line:
        return Line(text=self.text, label=label or self.label, role=role, author=self.author)


BLANK = Item("")


@dataclass(frozen=True)
class Rollable:
    name: str
    items: tuple[Item, ...]
    otherwise: str  # what a call gives if nothing can come up


def of_a_list(named: NamedList, author: int = 0) -> Rollable:
    """Return a list's standing entries. Those on a sheet are all its player's, who is `author`."""
    items = (Item(each.text, each.weight, each.author or author) for each in named.standing)
    return Rollable(named.name, tuple(items), f"something new for {named.name}")


def named_lists(game: Game, author: int = 0) -> list[Rollable]:
    """Return the acting hero's lists, and then the story's."""
    shared = game.story.lists if game.story else ()
    return [*(of_a_list(each, author) for each in game.hero.lists), *map(of_a_list, shared)]


def cast(story: Story | None) -> Rollable:
    people = story.cast if story else ()
    return Rollable(
        CAST, tuple(Item(a.name, a.weight, minor=a.minor) for a in people), "someone new"
    )


def open_notes(story: Story | None, kind: NoteKind) -> tuple[Item, ...]:
    notes = story.notes if story else ()
    return tuple(Item(n.name, n.weight) for n in notes if n.kind == kind and not n.closed)


def callbacks(story: Story | None) -> Rollable:
    items = (Item(each.text, author=each.author) for each in (story.callbacks if story else ()))
    return Rollable(CALLBACKS, tuple(items), "something from earlier")


def callback_slots(turn: Turn) -> list[Item]:
    """Return all 36 slots of the Plot Callback List. One that may not come up here is blank."""
    filled = {c.slot: Item(c.text, author=c.author) for c in turn.story.callbacks}
    slots = (filled.get(slot) for slot in range(1, CALLBACK_SLOTS + 1))
    return [each if each and allowed(turn, [each]) else BLANK for each in slots]


def built_in(story: Story | None) -> list[Rollable]:
    threads = Rollable(THREADS, open_notes(story, "thread"), "your present goal")
    return [cast(story), threads, callbacks(story)]


def meant(turn: Turn, name: str, *, beside_a_table: bool = False) -> Rollable | None:
    """Find the list that a name means.

    One that the story has named comes before a table of that name, and those that every story has
    come after it. A game's own list that the player has removed counts as empty.
    """
    if found := called(name, named_lists(turn.game, turn.author)):
        return found
    rules = turn.rulebook.games.get(turn.game.scenario)
    if rules and (shape := called(name, rules.all_lists)):
        return of_a_list(NamedList(name=shape.name))
    return None if beside_a_table else called(name, built_in(turn.game.story))


def allowed(turn: Turn, items: Iterable[Item]) -> list[Item]:
    allows = turn.filter.allows
    return [each for each in items if allows(each.text)]


def draw(turn: Turn, items: Sequence[Item]) -> Item:
    """Draw one of some items, each of which has as many faces of the die as its weight."""
    drawn = choose(turn.dice, [each for each in items for _ in range(each.weight)])
    table_rolls.note_mature(turn, filter(turn.rulebook.is_plainly_mature, [drawn.text]))
    return drawn


def call(turn: Turn, source: Rollable, suits: Callable[[Item], bool] = lambda item: True) -> Item:
    """Draw for a place inside another text. It never fails, since a turn may be under way."""
    items = [*filter(suits, allowed(turn, source.items))]
    drawn = draw(turn, items) if items else Item(source.otherwise)
    if drawn.author:  # the line that it goes into is not its author's
        turn.emit(Coined("entry", drawn.text, drawn.author))
    return drawn


def roll(turn: Turn, source: Rollable, times: int = 1, pick: str = "") -> None:
    """Roll on a list because the player asked, or take their pick."""
    items = allowed(turn, source.items)
    if pick := tidy(pick):
        found = matches(pick, ((each.text, each) for each in items))
        drawn = [found[0][1] if len(found) == 1 else Item(pick, author=turn.author)]
        check_suits(turn, drawn[0].text)
    elif items:
        drawn = [draw(turn, items) for _ in range(times)]
    else:
        raise RuleError(f"{source.name} has nothing that can come up. /list add gives it an entry.")
    show(turn, source, drawn)
    pins.used(turn, ToolUse(kind="list", name=source.name, amount=times), turn.card)


def show(turn: Turn, source: Rollable, drawn: Iterable[Item]) -> None:
    turn.emit(Drawn(turn.new_card(), source.name, tuple(each.line() for each in drawn)))


def check_suits(turn: Turn, typed: str) -> None:
    """Refuse a sexual or romantic entry beside a minor hero, or else record that there is one."""
    if turn.rulebook.is_plainly_mature(typed):
        check_suits_the_hero(turn.rulebook, turn.game, typed)
        table_rolls.note_mature(turn, [typed])
