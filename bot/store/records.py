"""The rows of the database as values. The layers above may hold these, and never query."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from bot.journal.entries import BODY, Card, Prose
from bot.rules.engine.fallen import Fallen
from bot.rules.state.game import Game
from bot.rules.state.values import Frozen
from bot.store.formats import dump_game, load_game

ONE_DAY = 24 * 3600 * 1000 << 22  # as a difference between Discord ids
Status = Literal["hero", "running", "ended"]
# Games are immutable, so one that was just saved need not be parsed again while its text matches.
_RECENT: dict[str, tuple[str, Game]] = {}
_MOST_RECENT = 256


@dataclass
class Record:
    """One row of `games`. The schema explains its columns."""

    id: str
    owner_id: int
    status: Status
    hero_id: str
    hero_name: str = ""
    title: str = ""
    guild_id: int | None = None
    channel_id: int | None = None
    pin_id: int | None = None
    private: bool = False
    capture: bool = True
    since: int = 0
    cursor: int = 0
    tail: str = ""
    joinable: bool = False
    played: int = 0
    revision: int = 0
    stamps: dict[int, int] = field(default_factory=dict)
    state: str = ""
    fallen: Fallen = field(default_factory=dict)

    @cached_property
    def game(self) -> Game:
        state, game = _RECENT.get(self.id, ("", None))
        return game if game and state == self.state else load_game(self.state)

    def hold(self, game: Game) -> None:
        self.state, self.hero_name = dump_game(game), game.hero.name
        self.__dict__["game"] = game
        _RECENT[self.id] = (self.state, game)
        if len(_RECENT) > _MOST_RECENT:
            _RECENT.clear()


# Whether the thread shows an entry: it does; it does not yet; it does, with an old row of buttons.
SHOWN, DUE, OLD_ROW = 0, 1, 2


@dataclass
class Entry:
    key: str
    kind: str
    position: int
    guild_id: int | None
    channel_id: int | None
    message_id: int | None
    json: str

    @cached_property
    def body(self) -> Card | Prose:
        return BODY.validate_json(self.json)


class ServerSettings(Frozen):
    home_id: int | None = None
    tag_id: int | None = None
    private_threads: bool = True
    mature: bool = True
    campaigns_per_member: int = 0  # 0 is no limit


def forget_recent_games() -> None:
    _RECENT.clear()


class Span(NamedTuple):
    """The messages of one thread whose ids are above `after`, up to `through`."""

    guild_id: int | None
    channel_id: int
    after: int
    through: int
