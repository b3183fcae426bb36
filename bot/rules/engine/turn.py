"""The working state of one action. Nothing outside it changes while a rule runs."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar, cast

from bot.rules.engine.data.entry_filter import EntryFilter, filter_for
from bot.rules.engine.dice.fallen import DRAW, Fallen, KeptDice, key_of
from bot.rules.engine.dice.source import Dice
from bot.rules.engine.dice.throws import Throw, checksum, take_undone, take_undone_draw
from bot.rules.engine.reports.events import Event, Noted, Told
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state import roles
from bot.rules.state.game import Game, Story
from bot.rules.state.tasks import BaseTask, Build
from bot.rules.state.values import Line, RuleError

if TYPE_CHECKING:
    from bot.rules.engine.system import GameSystem

T = TypeVar("T", bound=BaseTask)
MOST_PENDING = 24
_SAME_DICE = "Those are the dice of the roll that you took back."


@dataclass
class Turn:
    rulebook: Rulebook
    dice: Dice
    game: Game
    events: list[Event] = field(default_factory=list)
    card: str = ""  # the card that notes join
    label: str = ""  # what undo calls an action that left no card
    focus: int = 0  # the private task to show next
    changeable: str = ""
    fallen: Fallen = field(default_factory=dict)
    answered: set[int] = field(default_factory=set)  # the choices that the player dealt with
    answering_for: str = ""  # the earlier card that an answer's notes belong to
    on_behalf: bool = False  # the acting hero is not the one that the action began with
    # Each seat's player, as a number that only marks whose lines are whose.
    authors: Mapping[int, int] = field(default_factory=dict)
    first_id: int = field(init=False)  # of whatever this action adds

    def __post_init__(self) -> None:
        self.first_id = self.game.next_id

    @property
    def story(self) -> Story:
        return self.game.running_story

    @property
    def system(self) -> "GameSystem":
        return self.rulebook.system(self.game)

    @property
    def filter(self) -> EntryFilter:
        return filter_for(self.rulebook, self.game)

    @property
    def author(self) -> int:
        """Return the player of the acting hero."""
        return self.authors.get(self.game.hero.seat, 0)

    def change_hero(self, **changes: Any) -> None:
        self.game = self.game.with_hero(self.game.hero.but(**changes))

    def change_story(self, **changes: Any) -> None:
        self.game = self.game.but(story=self.story.but(**changes))

    def d6(self) -> int:
        return self.dice.roll(6)

    def throw(
        self,
        sides: tuple[int, ...],
        goal: str,
        given: tuple[int, ...] | None,
        which: str = "",
        *,
        move: str = "",
    ) -> tuple[int, ...]:
        """Throw the dice of the main roll that is about to be added, unless the player gave them.

        A roll that was undone in this scene gets its dice back, if it is the same `move`.
        `which` names any dice besides its own.
        """
        if not sides:
            return given or ()
        scene = self.game.story.scene if self.game.story else 0
        where = f"{self.game.hero.seat}.{scene}.{checksum(move)}.{which}"
        throw = Throw(self.game.next_id, where, checksum(goal))
        kept = take_undone(self.fallen, throw, sides)
        if given:
            return given
        if kept and not which:
            self.tell(_SAME_DICE)
        faces = kept or tuple(map(self.dice.roll, sides))
        self.fallen[throw.key()] = list(zip(sides, faces, strict=True))
        return faces

    @contextmanager
    def keeping(self, roll: BaseTask, purpose: str) -> Iterator[None]:
        """Keep the dice rolled in this block, so that changing the roll's choice reuses them."""
        key, dice = key_of(roll.id, purpose), self.dice
        faces = list(self.fallen.get(key, ()))
        self.dice = KeptDice(dice, faces)
        try:
            yield
        finally:
            self.dice = dice
        if faces:
            self.fallen[key] = faces

    @contextmanager
    def drawing(self, *place: object) -> Iterator[KeptDice]:
        """Keep the dice rolled in this block, so that a draw that is undone comes up again.

        `place` says what is drawn from, and how far it has come.
        """
        draw = Throw(self.first_id, f"{DRAW}{checksum(repr(place))}", "")
        faces, outer = take_undone_draw(self.fallen, draw), self.dice
        # A card within a turn keeps its own dice, as it can also be drawn by itself.
        self.dice = KeptDice(outer.dice if isinstance(outer, KeptDice) else outer, faces)
        try:
            yield self.dice
        finally:
            self.dice = outer
        if faces:
            self.fallen[draw.key()] = faces

    @contextmanager
    def rolling(self, *what: object) -> Iterator[None]:
        """Keep the dice of a side roll, so that it falls the same if it is undone and made again.

        `what` names the question, the table or the label. Another scene or hero gets new dice.
        """
        scene = self.game.story.scene if self.game.story else 0
        with self.drawing(self.game.hero.seat, scene, *what) as dice:
            undone = dice.faces[:1]
            yield
        if dice.used and dice.faces[:1] == undone:
            self.tell(_SAME_DICE)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def note(
        self,
        text: str,
        label: str = "",
        *,
        role: str = "",
        apart: bool = False,
        replaces: bool = False,
        shared: bool = False,
    ) -> None:
        """Record a small change. A hero in the making is shown once, whole, instead.

        A `shared` change is to the story, so in a party it does not name the acting hero.
        """
        line = Line(text=text, label=label, role=role or (roles.CHANGE if label else roles.REMARK))
        if shared or apart or replaces:
            self.note_line(line, apart=apart, replaces=replaces)
        elif not self.game.first(Build):
            hero = self.game.hero.name if self.game.is_a_party else ""
            self.note_line(line.but(hero=hero, author=self.author))

    def note_line(self, line: Line, *, apart: bool = False, replaces: bool = False) -> None:
        """Record a change to the story, as a line that already has its role and author."""
        self.emit(Noted(line, self.card or self.answering_for, not self.card, apart, replaces))

    def tell(self, text: str) -> None:
        self.emit(Told(f"For {self.game.hero.name}: {text}" if self.on_behalf else text))

    def new_card(self) -> str:
        """Start a card that no task owns; later notes join it."""
        self.card = self.new_key()
        return self.card

    def new_key(self) -> str:
        key = BaseTask(id=self.game.next_id).card
        self.game = self.game.but(next_id=self.game.next_id + 1)
        return key

    def add(self, task: T) -> T:
        task = task.but(id=self.game.next_id, seat=self.game.hero.seat)
        self.game = self.game.but(tasks=(*self.game.tasks, task), next_id=task.id + 1)
        return task

    def put(self, task: T) -> T:
        tasks = tuple(task if other.id == task.id else other for other in self.game.tasks)
        self.game = self.game.but(tasks=tasks)
        return task

    def drop(self, *tasks: BaseTask | None) -> None:
        if ids := {task.id for task in tasks if task}:
            self.game = self.game.but(tasks=tuple(t for t in self.game.tasks if t.id not in ids))

    def current(self, task: T) -> T:
        """Return a task as it stands now, after the earlier picks of the same answer."""
        found = self.game.task(task.id)
        if found is None:
            raise RuleError("That choice has been made already. /story shows what is open.")
        return cast(T, found)

    def add_choice(self, need: str, count: int = 1, **facts: Any) -> None:
        if count < 1:
            return
        from_card = self.card or self.answering_for
        seat = self.game.hero.seat
        make = self.system.choice_type
        pending = make(need=need, count=count, from_card=from_card, seat=seat, **facts)
        for other in self.game.pending_choices:
            if other.but(id=0, count=count, from_card=from_card) == pending:
                self.put(other.but(count=other.count + count, from_card=from_card))
                return
        if len(self.game.pending_choices) >= MOST_PENDING:
            raise RuleError("Many choices are waiting on you. Answer or skip some from /story.")
        self.add(pending)

    def drop_choices(self, need: str) -> None:
        self.drop(*(each for each in self.game.pending_choices if each.need == need))

    @contextmanager
    def as_seat(self, seat: int) -> Iterator[None]:
        acting, on_behalf = self.game.acting, self.on_behalf
        self.on_behalf |= seat != self.game.hero.seat
        self.game = self.game.as_seat(seat)
        try:
            yield
        finally:
            self.game, self.on_behalf = self.game.as_seat(acting), on_behalf

    def for_each_hero(self, action: "Action") -> None:
        """Run an action as each hero in turn, except those still being made."""
        for hero in self.game.heroes:
            with self.as_seat(hero.seat):
                if not self.game.first(Build):
                    action(self)


Action = Callable[[Turn], None]
