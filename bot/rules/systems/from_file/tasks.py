"""A move that is being set up, and one that has been made."""

from typing import ClassVar, Literal, Self

from bot.rules.state.tasks import BaseDraft, MadeRoll, Modifier, Point
from bot.rules.state.values import Count, Face, Frozen, Sentence


class Attempt(Frozen):
    """What a player brings to a move, besides the number that they roll with."""

    move: str  # its id
    goal: Sentence = ""
    adds: Modifier = 0
    helping: tuple[str, ...] = ()  # the ids of the abilities that the player says apply
    faces: tuple[Face, ...] = ()  # if they were rolled by hand


class MoveDraft(BaseDraft):
    kind: Literal["move-draft"] = "move-draft"
    attempt: Attempt
    in_full: bool = False  # the player asked for all that a brief builder leaves out

    @property
    def goal(self) -> str:
        return self.attempt.goal


class MadeMove(MadeRoll):
    """A move whose card still offers what its outcome names. It blocks nothing."""

    ends_with_scene: ClassVar[bool] = True

    kind: str = "made-move"
    attempt: Attempt
    faces: tuple[Face, ...] = ()
    points: tuple[Point, ...] = ()
    is_cancelled: bool = False  # negative momentum made its action die count as 0
    burned: Count = 0  # the momentum that stands in for its score
    ruled: Count | None = None  # the place of the outcome that the player chose instead
    track: str = ""  # the identity of the track that it was rolled on
    rank: Count | None = None  # that track's, from 0 for troublesome
    asset: str = ""  # whose meter it was rolled with
    taken: tuple[str, ...] = ()  # the ids of the offers that were pressed
    answered: tuple[Count, ...] = ()  # the places of those offers, among all that its outcome has
    followed_by: str = ""  # the newest card that one of its offers drew

    @property
    def card_of_controls(self) -> str:
        return self.followed_by or self.card

    @property
    def goal(self) -> str:
        return self.attempt.goal

    def follows_a_choice_on(self, earlier: Self) -> bool:
        return self.faces == earlier.faces


class PassedMove(MadeMove):
    """A move whose card has lost its buttons, with changes that are offered again in private."""

    public: ClassVar[bool] = False

    kind: str = "passed-move"
    left: tuple[str, ...]  # their ids
