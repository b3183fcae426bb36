"""Tasks: the unfinished work that a game saves. A task holds facts, and its question is derived."""

from collections.abc import Iterable
from operator import attrgetter, not_
from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, SerializeAsAny

from bot.rules.state.lists import Weight
from bot.rules.state.pictures import Picture
from bot.rules.state.tagged import Tagged
from bot.rules.state.values import Count, Face, Frozen, Line, Name, Sentence

MOST_MODIFIER = 20
Modifier = Annotated[int, Field(ge=-MOST_MODIFIER, le=MOST_MODIFIER)]


class BaseTask(Tagged):
    """The fields that every task has.

    Each subclass gives `kind` a default that no other has, in any game.
    """

    tag_field: ClassVar[str] = "kind"
    subclasses: ClassVar[dict[str, type[Tagged]]] = {}
    public: ClassVar[bool] = False  # whether its controls are on a card in the thread
    ends_with_scene: ClassVar[bool] = False
    shared: ClassVar[bool] = False  # whether it is every hero's, and not just one's
    single: ClassVar[bool] = False  # whether a hero can have only one. Backups are held to this

    id: int = 0  # given by the game
    kind: str = ""
    seat: Count = 0  # of the hero who began it

    @property
    def card(self) -> str:
        """Return the key of the journal card on which a public task is shown."""
        return f"t{self.id}"

    @property
    def card_of_controls(self) -> str:
        """Return the key of the card with a public task's controls, which may be a later one."""
        return self.card


def task_behind(card: str) -> BaseTask | None:
    """Return a bare task with the id in a card's key, since the real one may be gone."""
    number = card.removeprefix("t")
    return BaseTask(id=int(number)) if number.isdecimal() else None


class Build(BaseTask):
    """A hero being made. It leads from one PendingChoice to the next."""

    single: ClassVar[bool] = True

    kind: Literal["build"] = "build"
    done: tuple[str, ...] = ()
    opening: str = ""
    ready_made: bool = False  # an existing hero, who needs only an opening
    joins: bool = False  # the story does not wait for this hero, because it has another


class PendingChoice(BaseTask):
    """A small choice that the rules call for. It blocks nothing.

    A system whose choices need more facts names a subclass as its `choice_type`.
    """

    kind: str = "owed"
    need: str  # the name of its ChoiceBuilder
    count: Annotated[int, Field(ge=1)] = 1
    why: Sentence = ""
    subject: str = ""  # the name or kind of thing that it is about
    detail: str = ""
    price: Count = 0  # in XP, for each pick
    from_card: str = ""  # the card that called for it, which its answer joins


class Point(Frozen):
    """One labelled part of a roll's modifier."""

    label: str
    value: int


def sum_of(points: Iterable[Point]) -> int:
    return sum(map(attrgetter("value"), points))


class BaseDraft(BaseTask):
    """A main roll that is being put together."""

    single: ClassVar[bool] = True
    ends_with_scene: ClassVar[bool] = True

    @property
    def goal(self) -> str:
        return ""


class MadeRoll(BaseTask):
    """A main roll whose dice have fallen. Change can take back the choices made on it."""

    public: ClassVar[bool] = True

    @property
    def goal(self) -> str:
        return ""

    def follows_a_choice_on(self, earlier: Self) -> bool:
        """Return whether a choice that threw no die led here from the earlier roll."""
        return False


class OpenRoll(MadeRoll):
    """A roll whose outcome is still to be chosen, before its hero can roll again."""

    single: ClassVar[bool] = True

    points: tuple[Point, ...]
    faces: tuple[Face, ...]

    @property
    def modifier(self) -> int:
        return sum_of(self.points)

    @property
    def total(self) -> int:
        return sum(self.faces) + self.modifier


class Interrupted(BaseTask):
    """An Oracle question that doubles left unanswered."""

    single: ClassVar[bool] = True
    public: ClassVar[bool] = True
    ends_with_scene: ClassVar[bool] = True

    kind: Literal["interrupted"] = "interrupted"
    question: Sentence
    odds: Annotated[int, Field(ge=-3, le=3)]
    why: tuple[Name, Name] | None = None


class Actor(Frozen):
    name: Name
    facts: tuple[Line, ...] = ()
    minor: bool = False
    entries: tuple[Sentence, ...] = ()  # what was rolled for them, as the tables print it
    picture: Picture | None = None
    from_book: Count = 0  # in a sequel, the earlier book that they were first in
    summary: str = Field("", max_length=3000)  # who they are, in a sentence
    question: Sentence = ""  # a prompt for the player, with which their rolled facts end
    weight: Weight = 1


class Meeting(BaseTask):
    """A rolled person who has not been kept yet."""

    single: ClassVar[bool] = True
    public: ClassVar[bool] = True
    ends_with_scene: ClassVar[bool] = True

    shared: ClassVar[bool] = True
    kind: Literal["meeting"] = "meeting"
    actor: Actor
    named: bool = False  # by the player, so a reroll keeps the name


class StuckPrompt(BaseTask):
    """A private prompt from /stuck, to keep or reroll."""

    single: ClassVar[bool] = True
    ends_with_scene: ClassVar[bool] = True

    kind: Literal["nudge"] = "nudge"
    move: Sentence
    tie: Line


class Leaving(BaseTask):
    """A request to leave the scene, which waits until the player has seen what it would lose."""

    single: ClassVar[bool] = True
    ends_with_scene: ClassVar[bool] = True

    kind: Literal["leaving"] = "leaving"
    then: Literal["advance", "stay", "interlude", "epilogue", "finish"]
    title: Sentence = ""
    seen: tuple[str, ...] = ()  # the ids of the open items that it warned of


class Piece(Frozen):
    values: tuple[Sentence, ...] = Field(min_length=1)
    typed: bool = False
    name: Sentence = ""  # of the person that it brings in


class Frame(BaseTask):
    """The current scene, or the enemy's portrait, with the pieces that were rolled for it."""

    public: ClassVar[bool] = True

    shared: ClassVar[bool] = True
    kind: Literal["frame"] = "frame"
    subject: Literal["scene", "enemy", "epilogue"] = "scene"
    title: Sentence = ""
    opening: str = ""
    scene_type: str = ""
    interlude: bool = False  # one that the player inserted; a rolled one is a scene type
    pieces: dict[str, Piece] = {}
    wording: int = 0  # decides which of each passage's texts is used
    # It is named for a game's turn, or awaits the first. Only an opening then has a card posted.
    is_a_turn: bool = Field(False, exclude_if=not_)


Task = Annotated[SerializeAsAny[BaseTask], BeforeValidator(BaseTask.as_subclass)]
