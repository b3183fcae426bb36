from dataclasses import dataclass

from bot.journal.entries import Card
from bot.rules.engine.questions import Goto, Option
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Game
from bot.store.games import Record


@dataclass(frozen=True)
class MenuContext:
    """What a menu is drawn from."""

    rulebook: Rulebook
    record: Record
    args: tuple[str, ...] = ()
    card: Card | None = None  # the newest card, for the row beneath it

    @property
    def game(self) -> Game:
        return self.record.game


def go(label: str, place: str, hint: str = "") -> Option:
    return Option(f"go:{place}", label, Goto(place), hint)
