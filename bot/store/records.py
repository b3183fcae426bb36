"""The rows of the database as values. The layers above may hold these, and never query."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from bot.journal.entries import BODY, Card, Prose
from bot.rules.engine.dice.fallen import Fallen
from bot.rules.state.game import Game
from bot.rules.state.values import Frozen
from bot.store.saved_game import Head, dump_game, dump_head, load_game

_DISCORDS_FIRST_SECOND = 1_420_070_400
ONE_DAY = 24 * 3600 * 1000 << 22  # as a difference between Discord ids
NO_END = 2**63 - 1  # later than any Discord id
UNNAMED_PLAYER = "A player"
QUOTING_SEQUEL = "A sequel that quotes you"  # its title, to someone who has had no seat in it
Status = Literal["hero", "running", "ended"]


class _Saved(NamedTuple):
    state: str
    game: Game
    head: Head  # of `state`


# Games are immutable, so one that was just saved need not be parsed again while its text matches.
_RECENT: dict[str, _Saved] = {}
_MOST_RECENT = 256


PlayerState = Literal["invited", "seated", "left"]


class Player(NamedTuple):
    """One row of `players`."""

    user_id: int
    name: str
    state: PlayerState
    since: int = 0
    until: int = 0
    acting: int = 0
    invitation_id: int | None = None
    last_title: str = ""  # of the story, when they left or lost sight of its thread


class SeatedHero(NamedTuple):
    """One row of `seats`."""

    seat: int
    user_id: int
    hero_id: str


class GameListing(Frozen):
    """What is in a pack's game."""

    scenario: str
    packages: tuple[str, ...] = ()  # the ids of those that it was read from, its ruleset's first
    counts: dict[str, int] = {}  # of its moves, assets and so on, by the word for one
    credits: tuple[str, ...] = ()
    runs: dict[str, str] = {}  # its decks, tracks, turn and endings in words, by their labels


class Listing(Frozen):
    """What is in a pack."""

    name: str
    version: str
    about: str = ""
    mature: bool = False
    names: dict[str, dict[str, str]] = {}  # for each section, its entries' names by their ids
    mature_scenarios: tuple[str, ...] = ()
    game: GameListing | None = None


class PackCopy(NamedTuple):
    """One version of a pack. `pack_texts.text_of` gives its text, which rows do not carry."""

    digest: str
    guild_id: int | None  # the server that it came from
    listing: str
    size: int  # what it counts for in an allowance
    database: str = ""  # the file that holds its text
    new_text: str = ""  # if it has only just been uploaded

    @property
    def version(self) -> str:
        return self.contents.version

    @property
    def contents(self) -> Listing:
        return Listing.model_validate_json(self.listing)


@dataclass
class Record:
    """One row of `games`. The schema explains its columns.

    Where a campaign has several seats, a record is seen from one of them: its game's acting hero,
    its `hero_id` and its `hero_name` are that seat's.
    """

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
    unquoted: bool = False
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
    players: tuple[Player, ...] = ()  # in the order that they were invited
    seats: tuple[SeatedHero, ...] = ()
    packs: tuple[PackCopy, ...] = ()
    viewer: int = 0  # the player whom it is seen by, if it has `players`

    @cached_property
    def game(self) -> Game:
        last = _RECENT.get(self.id)
        return last.game if last and last.state == self.state else load_game(self.state)

    @property
    def head(self) -> Head | None:
        """Return the start of its state that later ones may share, if that is at hand."""
        last = _RECENT.get(self.id)
        return last.head if last and self.state.startswith(last.head.text) else None

    def hold(self, game: Game) -> None:
        last = _RECENT.get(self.id)
        head = last.head if last and last.game.story is game.story else dump_head(game)
        self.state, self.hero_name = dump_game(game, head), game.hero.name
        self.__dict__["game"] = game
        _RECENT[self.id] = _Saved(self.state, game.as_seat(0), head)
        if len(_RECENT) > _MOST_RECENT:
            _RECENT.clear()

    @property
    def may_be_private(self) -> bool:
        """Whether its next thread, or its sequel's, is private unless the player says otherwise."""
        return bool(self.private or self.unquoted)

    @property
    def is_public(self) -> bool:
        """Whether it is in a server's public thread, where it can have readers."""
        return bool(self.guild_id and self.channel_id and not self.private)

    @property
    def player_id(self) -> int:
        return self.viewer or self.owner_id

    @property
    def seated(self) -> list[Player]:
        return [each for each in self.players if each.state == "seated"]

    @property
    def is_shared(self) -> bool:
        return len(self.seated) > 1

    @property
    def handle(self) -> str:
        """Its id, and the seat too if its player has several."""
        has_several = sum(each.user_id == self.viewer for each in self.seats) > 1
        return f"{self.id}-{self.game.hero.seat}" if has_several else self.id

    @property
    def authors(self) -> dict[int, int]:
        """Map each seat to its player."""
        if not self.seats:
            return {hero.seat: self.owner_id for hero in self.game.heroes}
        return {each.seat: each.user_id for each in self.seats}

    def player(self, user_id: int) -> Player | None:
        return next((each for each in self.players if each.user_id == user_id), None)

    def seen_from(self, seat: SeatedHero) -> "Record":
        game = self.game.as_seat(seat.seat)
        view = replace(self, viewer=seat.user_id, hero_id=seat.hero_id, hero_name=game.hero.name)
        view.__dict__["game"] = game
        return view

    def seen_by(self, user_id: int) -> "Record":
        """Return the record as seen from the seat of the hero that a user is playing."""
        player, theirs = self.player(user_id), [s for s in self.seats if s.user_id == user_id]
        if player is None or not theirs:
            is_solo = not self.players and user_id == self.owner_id
            return self if is_solo else replace(self, viewer=user_id)
        return self.seen_from(next((s for s in theirs if s.seat == player.acting), theirs[0]))

    def from_each_seat(self, user_id: int | None = None) -> list["Record"]:
        """Return the record as seen from every seat, or from each of one player's."""
        if not self.seats:
            return [self]
        return [self.seen_from(each) for each in self.seats if user_id in (None, each.user_id)]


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
    author_id: int = 0

    @cached_property
    def body(self) -> Card | Prose:
        return BODY.validate_json(self.json)

    def knowing(self, cards: dict[str, Card]) -> "Entry":
        """Take its body from among these cards, given by their text, so that it is not parsed."""
        if card := cards.get(self.json):
            self.__dict__["body"] = card
        return self

    @property
    def written(self) -> int:
        """Return when it was written, in seconds since 1970, or 0 if nobody knows.

        A position is a Discord id, and so a time, unless the entry came from a file.
        """
        if isinstance(self.body, Prose) and self.body.written:
            return self.body.written
        return seconds_of(self.position)


def seconds_of(moment: int) -> int:
    """Return a Discord id in seconds since 1970, or 0 if it is too small to be one."""
    return _DISCORDS_FIRST_SECOND + (moment >> 22) // 1000 if moment >= ONE_DAY else 0


BinReason = Literal["deleted", "removed", "replaced", "undone"]


class Binned(NamedTuple):
    """One row of `bin`: a passage or a note, as it stood in its story."""

    id: int
    game_id: str
    binned: int
    reason: BinReason
    entry: Entry


class ServerSettings(Frozen):
    home_id: int | None = None
    tag_id: int | None = None
    private_threads: bool = True
    mature: bool | None = None  # until a moderator chooses, only in age-restricted channels
    campaigns_per_member: int = 0  # 0 is no limit
    showcase_id: int | None = None
    finished_tag_id: int | None = None
    library: Literal["members", "moderators"] = "members"  # who may add to it


def forget_recent_games() -> None:
    _RECENT.clear()


class Span(NamedTuple):
    """The messages of one thread whose ids are above `after`, up to `through`."""

    guild_id: int | None
    channel_id: int
    after: int
    through: int


class Activity(NamedTuple):
    """All that a moderator is shown of a campaign."""

    id: str
    channel_id: int
    owner_id: int
    status: Status
    last_played: int  # a Discord id


class Listed(NamedTuple):
    """Enough of a campaign or a hero to suggest it."""

    id: str
    handle: str  # as its Record has it
    name: str
    status: Status
    channel_id: int | None


class LibraryPack(NamedTuple):
    owner_id: int  # who added it
    listing: Listing


class PublishRequest(NamedTuple):
    made: int
    guild_id: int
    agreed: tuple[int, ...]
    outdated: tuple[int, ...] = ()  # who agreed, and has added to the story since


AnthologyState = Literal["untrue", "waiting", "bound"]


class Anthology(NamedTuple):
    id: str
    guild_id: int
    title: str
    state: AnthologyState


class Showing(NamedTuple):
    """A message in a showcase."""

    guild_id: int
    channel_id: int
    message_id: int
    is_a_post: bool


class StoryThread(NamedTuple):
    """Enough of a campaign's thread to tell whether it needs reading."""

    game_id: str
    guild_id: int | None
    channel_id: int
    read_to: int
    played: int
