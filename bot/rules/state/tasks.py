"""Unfinished work. A task holds the facts so far; its question is derived, never saved."""

from typing import Annotated, Literal

from pydantic import Field

from bot.rules.state.values import Count, Face, Frozen, Line, Name, Sentence

MOST_MODIFIER = 20
Modifier = Annotated[int, Field(ge=-MOST_MODIFIER, le=MOST_MODIFIER)]


class BaseTask(Frozen):
    id: int = 0  # given by the game

    @property
    def card(self) -> str:
        """The journal card on which a public task is shown."""
        return f"t{self.id}"


class Build(BaseTask):
    """A hero being made. It leads from one Owed step to the next."""

    kind: Literal["build"] = "build"
    done: tuple[str, ...] = ()
    unspent: Count = 0
    opening: str = ""
    ready_made: bool = False  # an existing hero, who needs only an opening


NeedName = Literal[
    "name", "about", "required-trait", "trait", "tag", "blank", "swap-tags", "key", "key-note",
    "secret", "secret-choice", "condition", "condition-or-harm", "reward", "relief", "fate",
    "companion-name", "training", "training-gain", "expire", "oracle-pool", "opening", "step",
    "midpoint", "enemy-dice", "fact", "strong", "weak", "mark-fact",
]  # fmt: skip


class PendingChoice(BaseTask):
    """A small choice that the rules call for. It blocks nothing."""

    kind: Literal["owed"] = "owed"
    need: NeedName
    count: Annotated[int, Field(ge=1)] = 1
    why: Sentence = ""
    subject: str = ""  # the Trait, Key, prompt or kind that it is about
    detail: str = ""
    secret: str = ""
    companion: bool = False
    starting: bool = False  # a starting pick, which is kept or cashed if it is not spent
    price: Count = 0


class Plan(Frozen):
    """What a Calypso hero brings to a Strive."""

    goal: Sentence = ""
    risk: Sentence = ""
    trait: str = ""
    companion: bool = False
    tags: tuple[str, ...] = ()
    helps: tuple[str, ...] = ()
    hinders: tuple[str, ...] = ()
    modifier: Modifier = 0
    secrets: dict[str, int] = {}  # rule key to the amount chosen
    why: tuple[Name, Name] | None = None
    core: bool = False
    faces: tuple[Face, Face] | None = None


class StriveDraft(BaseTask):
    kind: Literal["draft"] = "draft"
    plan: Plan = Plan()


class Point(Frozen):
    """Where some of a modifier came from."""

    label: str
    value: int


class OpenRoll(BaseTask):
    points: tuple[Point, ...]
    faces: tuple[Face, ...]

    @property
    def modifier(self) -> int:
        return sum(point.value for point in self.points)

    @property
    def total(self) -> int:
        return sum(self.faces) + self.modifier


class StriveRoll(OpenRoll):
    """A Calypso roll whose dice have fallen. Its inputs no longer follow the sheet."""

    kind: Literal["strive"] = "strive"
    plan: Plan
    capped: int
    cap: int
    faces: tuple[Face, Face]
    used: dict[str, int] = {}  # rule key to its amount; 0 for one that was tried in vain
    stage: Literal["reroll", "late", "result", "traded"] = "reroll"
    steps: int = 0
    part: str = ""  # the part of the story whose Core Challenge this is


class Wager(Frozen):
    """What a Storyworld hero brings to a conflict."""

    goal: Sentence = ""
    risk: Sentence = ""
    stakes: Face | None = None
    approaches: tuple[str, ...] = Field((), max_length=2)
    facts: tuple[str, ...] = ()
    modifier: Modifier = 0
    faces: tuple[Face, Face, Face] | None = None
    consequence: Face | None = None  # rolled beforehand, to set the stakes


class WagerDraft(BaseTask):
    kind: Literal["wager"] = "wager"
    wager: Wager = Wager()


class Conflict(OpenRoll):
    """A Storyworld roll whose dice have fallen."""

    kind: Literal["conflict"] = "conflict"
    wager: Wager
    stakes: Face
    faces: tuple[Face, Face, Face]


class Interrupted(BaseTask):
    """An Oracle question that doubles left unanswered."""

    kind: Literal["interrupted"] = "interrupted"
    question: Sentence
    odds: Annotated[int, Field(ge=-3, le=3)]


class Actor(Frozen):
    name: Name
    facts: tuple[Line, ...] = ()
    minor: bool = False


class Meeting(BaseTask):
    """A rolled person who has not been kept yet."""

    kind: Literal["meeting"] = "meeting"
    actor: Actor
    named: bool = False  # by the player, so a reroll keeps the name


class StuckPrompt(BaseTask):
    """A private prompt from /stuck, to keep or reroll."""

    kind: Literal["nudge"] = "nudge"
    move: Sentence
    tie: Line


class Piece(Frozen):
    values: tuple[Sentence, ...] = Field(min_length=1)
    typed: bool = False


class Frame(BaseTask):
    """The current scene, or the enemy's portrait, with the pieces that were rolled for it."""

    kind: Literal["frame"] = "frame"
    subject: Literal["scene", "enemy", "epilogue"] = "scene"
    title: Sentence = ""
    opening: str = ""
    scene_type: str = ""
    interlude: bool = False  # one that the player inserted; a rolled one is a scene type
    pieces: dict[str, Piece] = {}
    harm_given: Count = 0
    gave: str = ""  # the starting Condition that this opening put on the sheet


Task = Annotated[
    Build
    | PendingChoice
    | StriveDraft
    | StriveRoll
    | WagerDraft
    | Conflict
    | Interrupted
    | Frame
    | Meeting
    | StuckPrompt,
    Field(discriminator="kind"),
]
PUBLIC_TASKS = (StriveRoll, Conflict, Interrupted, Frame, Meeting)
