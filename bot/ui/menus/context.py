"""What a shared menu is drawn from."""

from dataclasses import dataclass

from bot.journal.entries import Card
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Game
from bot.store.records import Record


@dataclass(frozen=True)
class MenuContext:
    rulebook: Rulebook
    record: Record
    args: tuple[str, ...] = ()
    card: Card | None = None  # the newest card, for the row beneath it

    @property
    def game(self) -> Game:
        return self.record.game
