"""The kinds of deck in data/, and the cards that each holds."""

from dataclasses import dataclass

from bot.rules.state.values import Frozen, Name


@dataclass(frozen=True)
class PlayingCard:
    name: str
    rank: str = ""
    suit: str = ""

    @property
    def keys(self) -> tuple[str, ...]:
        """Return the labels by which a table's row can refer to this card, the widest first."""
        family = "Joker" if self.name.endswith("Joker") else ""
        return tuple(filter(None, (self.suit, self.rank, family, self.name)))


class DeckKind(Frozen):
    id: str
    name: Name
    ranks: tuple[str, ...] = ()
    suits: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()
    reversals: bool = False

    @property
    def cards(self) -> list[PlayingCard]:
        suited = [
            PlayingCard(f"{rank} of {suit}", rank, suit)
            for suit in self.suits
            for rank in self.ranks
        ]
        return [*suited, *map(PlayingCard, self.extras)]
