"""What a reader is told of a person: their role and the player's words, and no rolled quirks."""

from bot.rules.state import roles
from bot.rules.state.tasks import Actor
from bot.rules.state.values import Line

_ROLES = ("role", "occupation", "profession", "job", "type")  # as a folder's tables are named


def portrait_of(actor: Actor) -> tuple[Line, ...]:
    return tuple(line for line in actor.facts if not _is_a_rolled_quirk(line))


def _is_a_rolled_quirk(line: Line) -> bool:
    if line.author:  # only a folder of tables gives such a line, which names who rolled it
        return line.label.lower() not in _ROLES
    return line.role == roles.QUIRK
