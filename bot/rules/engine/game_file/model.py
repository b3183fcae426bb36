"""A whole game file, and the lookups that running it needs."""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Protocol, Self

from pydantic import Field

from bot.rules.engine.data.shapes import ANY_CASE, CoverMood
from bot.rules.engine.game_file.assets import Asset
from bot.rules.engine.game_file.intro import LONGEST_INTRO
from bot.rules.engine.game_file.lists import ListShape, ListShapes
from bot.rules.engine.game_file.moves import Move
from bot.rules.engine.game_file.oracle import Oracle, SceneEnd
from bot.rules.engine.game_file.sheet import Meter, SheetShape, Text, or_just
from bot.rules.engine.game_file.steps import Ending, Steps, TurnShape
from bot.rules.engine.game_file.tools import DeckShape, TrackShape
from bot.rules.state.lists import BUILT_IN, MOST_LISTS
from bot.rules.state.named_rolls import MOST_NAMED_ROLLS, NamedRoll
from bot.rules.state.names import among, fold, same
from bot.rules.state.tools import MOST_DECKS, MOST_PINS, MOST_TRACKS
from bot.rules.state.values import Frozen, Name, Sentence

if TYPE_CHECKING:
    from bot.rules.engine.turn import Turn

SYSTEM_ID = "file"  # of the one system that runs every game file
OF_THE_GAME = "game/"  # in front of a table's name, it means that of the story's game


class Answer(Frozen):
    text: Sentence
    detail: Text = ""
    weight: Annotated[int, Field(ge=1, le=100)] = 1
    table: Sentence = ""  # rolled to complete it


class Truth(Frozen):
    """A question about the world, which is settled as a story begins."""

    name: Name
    answers: tuple[Annotated[Answer, or_just("text")], ...] = Field(min_length=1, max_length=20)
    credit: Sentence = ""


class Reference(Frozen):
    """A page of /rules, such as a foe's."""

    name: Name
    kind: Name = "rule"
    text: Text
    credit: Sentence = ""


class GameFile(Frozen):
    intro: str = Field("", max_length=LONGEST_INTRO)
    credit: Sentence = ""
    mood: Annotated[CoverMood, ANY_CASE] = "plain"
    packages: tuple[Name, ...] = ()  # the ids of those that it was read from, its ruleset's first
    given_names: tuple[Name, ...] = Field((), max_length=400)
    family_names: tuple[Name, ...] = Field((), max_length=400)
    sheet: SheetShape = SheetShape()
    moves: tuple[Move, ...] = Field((), max_length=200)
    first_move: Name | None = None  # the opening has a button for it
    assets: tuple[Asset, ...] = Field((), max_length=500)
    truths: tuple[Truth, ...] = Field((), max_length=20)
    oracle: Oracle | None = None
    pages: tuple[Reference, ...] = Field((), max_length=1000)
    rolls: tuple[NamedRoll, ...] = Field((), max_length=MOST_NAMED_ROLLS)
    decks: tuple[DeckShape, ...] = Field((), max_length=MOST_DECKS)
    tracks: tuple[TrackShape, ...] = Field((), max_length=MOST_TRACKS)
    lists: ListShapes = Field((), max_length=MOST_LISTS)
    # The names of the decks, tracks, tables, rolls and lists that a new story has buttons for.
    pins: tuple[Sentence, ...] = Field((), max_length=MOST_PINS)
    turn: TurnShape | None = None
    each_scene: Steps = ()  # as each scene after the first opens
    scene_end: SceneEnd | None = None
    endings: tuple[Ending, ...] = Field((), max_length=20)  # the first that fits is the one

    def but(self, **changes: Any) -> Self:
        """Return a changed copy, without the lookups that this one has cached."""
        fields = {name: getattr(self, name) for name in type(self).model_fields}
        return type(self)(**fields | changes)

    @property
    def needs_a_hero(self) -> bool:
        """Return whether there is anything to choose before the story can begin."""
        return bool(self.sheet.stats.names or self.assets or self.truths or self.given_names)

    @property
    def all_lists(self) -> tuple[ListShape, ...]:
        return (*self.sheet.lists, *self.lists)

    def has_list(self, name: str) -> bool:
        """Return whether a story of this game begins with a list of this name to roll on."""
        return among(name, (*BUILT_IN, *(each.name for each in self.all_lists)))

    def move(self, name: str) -> Move | None:
        """Return the move with this id or name, whether it is the game's or an asset's."""
        return self._moves.get(name) or self._moves.get(fold(name))

    def range_of(self, name: str) -> Meter | None:
        """Return the bounds and the start of a meter on the sheet, or else of a track."""
        tracks = (each.laid_out() for each in self.tracks)
        laid_out = (
            Meter.model_construct(name=t.name, size=t.size, start=t.value, lowest=t.lowest)
            for t in tracks
        )
        return next((m for m in (*self.sheet.all_meters, *laid_out) if same(m.name, name)), None)

    def asset(self, name: str) -> Asset | None:
        return self._assets.get(fold(name))

    @cached_property
    def all_moves(self) -> list[Move]:
        abilities = (ability for asset in self.assets for ability in asset.abilities)
        return [*self.moves, *(move for ability in abilities for move in ability.moves)]

    @cached_property
    def _moves(self) -> dict[str, Move]:
        by_name = {fold(move.name): move for move in reversed(self.all_moves)}
        return by_name | {move.id: move for move in self.all_moves}

    @cached_property
    def _assets(self) -> dict[str, Asset]:
        return {fold(asset.name): asset for asset in self.assets}


class GameTables(Protocol):
    """A game's tables with dice and ranges. The content layer knows how to roll those."""

    def has(self, name: str) -> bool: ...

    def whole_name(self, name: str) -> str: ...

    def roll(self, turn: "Turn", name: str) -> None:
        """Roll a table, and put the result on a card."""

    def result(self, turn: "Turn", name: str) -> str: ...

    def worded(self, turn: "Turn", text: str) -> str:
        """Roll the [[calls]] in a prompt."""
