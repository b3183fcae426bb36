"""The options of /strive, and the forms and parsers that games' roll builders share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from bot.rules.engine.data.wording import number_for
from bot.rules.engine.dice.source import example_faces, read_faces
from bot.rules.engine.questions import MENU_LENGTH, Answers, Field, Form, typed
from bot.rules.engine.turn import Turn
from bot.rules.state.names import same, split_names
from bot.rules.state.tasks import MOST_MODIFIER, Point
from bot.rules.state.values import SENTENCE_LIMIT, RuleError, tidy, whole_number

Change = Callable[..., None]


@dataclass(frozen=True)
class Request:
    """The options of /strive, as typed."""

    goal: str = ""
    risk: str = ""
    using: str = ""
    against: str = ""
    modifier: int | None = None
    faces: str = ""
    why: str = ""
    stakes: int | None = None
    core: bool = False
    move: str = ""

    @property
    def is_complete(self) -> bool:
        """Return whether it says enough to roll without the builder."""
        return bool(self.using or self.faces) or self.modifier is not None


def sources(points: Iterable[Point]) -> str:
    return ", ".join(f"{point.label} {point.value:+}" for point in points)


def goal_form(goal: str, risk: str, change: Change) -> Form:
    def submit(turn: Turn, answers: Answers) -> None:
        change(turn, goal=tidy(answers.get("goal", "")), risk=tidy(answers.get("risk", "")))

    return Form("Goal & risk", stakes_fields(goal, risk), submit)


def bonus_form(modifier: int, change: Change) -> Form:
    def take(turn: Turn, text: str) -> None:
        change(turn, modifier=whole_number(text, "A bonus", -MOST_MODIFIER, MOST_MODIFIER))

    value = f"{modifier:+}" if modifier else ""
    return typed(
        "Bonus or penalty", "Add to the roll", take, value=value, hint="+1", required=False
    )


def dice_form(count: int, change: Change) -> Form:
    def take(turn: Turn, text: str) -> None:
        change(turn, faces=read_faces(text, count) if text.strip() else None)

    label = f"Your {count} dice, in the order rolled"
    return typed("My own dice", label, take, hint=example_faces(count), required=False)


def read_why(reasons: list[str]) -> tuple[str, str]:
    named = [tidy(reason, 80) for reason in reasons if reason.strip()]
    if len(named) != 2 or same(*named):
        raise RuleError(
            "Why? needs two different reasons, one for each die, like “Luck, Skill”. "
            "It can also be left blank."
        )
    return named[0], named[1]


def typed_why(text: str) -> tuple[str, str] | None:
    return read_why(split_names(text.replace(" or ", ","), ())) if text.strip() else None


def reason_why(reasons: tuple[str, str], faces: tuple[int, ...], achieved: bool) -> str:
    """Return the higher die's reason for a success, and the lower one's for a failure."""
    if faces[0] == faces[1]:
        return "outside influences"
    return reasons[faces.index(max(faces) if achieved else min(faces))]


def stakes_fields(goal: str, risk: str) -> tuple[Field, Field]:
    return (
        Field("goal", "What do you want?", goal, limit=SENTENCE_LIMIT, required=False),
        Field("risk", "What could go wrong?", risk, limit=SENTENCE_LIMIT, required=False),
    )


def several(field_id: str, label: str, names: Sequence[str], most: int = MENU_LENGTH) -> Field:
    """Return a form's menu from which several names can be picked.

    Names that do not fit are left out, because the builder that follows has them all.
    """
    choices = {_menu_value(name): name for name in names[:MENU_LENGTH]}
    hint = "The rest are on the next card" if len(names) > MENU_LENGTH else ""
    return Field(
        field_id, label, hint=hint, required=False, choices=tuple(choices.items()), most=most
    )


def picked(answers: Answers, field_id: str, names: Iterable[str]) -> tuple[str, ...]:
    values = answers.get(field_id, "").splitlines()
    return tuple(name for name in names if _menu_value(name) in values)


def _menu_value(name: str) -> str:
    return str(number_for(name))
