"""Everything that the rules read from data/."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Protocol, TypeVar

from bot.rules.engine.shapes import Scenario, Structure
from bot.rules.engine.tables import Table
from bot.rules.state.names import among, fold
from bot.rules.state.values import Frozen, Name
from bot.rules.systems.calypso.secret_rules import SecretRules


class TraitRules(Frozen):
    id: str
    name: Name
    tags: tuple[Name, ...]
    spellings: dict[str, str] = {}  # usual spellings of Tags that are printed otherwise


class KeyRules(Frozen):
    id: str
    name: Name
    title: str
    hit: str
    buyoff: str
    about: str = ""
    blank: str = ""
    suggest: tuple[Name, ...] = ()
    mature: bool = False


class Suggestions(Frozen):
    """Our own words to offer where a rulebook leaves a blank."""

    id: str
    entries: tuple[Name, ...]


class Topic(Frozen):
    id: str
    name: Name
    also: tuple[str, ...] = ()  # other names that find it
    text: tuple[str, ...]
    odds: Literal["", "strive", "oracle", "storyworld"] = ""


class ChainFace(Frozen):
    """What an entry of a Storyworld table goes on to do."""

    text: str
    roll: str = ""
    marks: Literal["", "lost", "marked"] = ""
    otherwise: int = 0  # the face to read when there is no Fact to mark


class Chain(Frozen):
    id: str  # the table whose faces these are
    label: str
    faces: tuple[ChainFace, ChainFace, ChainFace, ChainFace, ChainFace, ChainFace]


@dataclass(frozen=True, eq=False)
class Rulebook:
    traits: dict[str, TraitRules]
    keys: dict[str, KeyRules]
    secrets: dict[str, SecretRules]
    tables: dict[str, Table]
    scenarios: dict[str, Scenario]
    structures: dict[str, Structure]
    suggestions: dict[str, Suggestions]
    chains: dict[str, Chain]
    topics: dict[str, Topic]

    def suggested(self, name: str) -> tuple[str, ...]:
        return self.suggestions[name].entries if name in self.suggestions else ()

    def suitable(self, words: Iterable[str], *, mature: bool) -> tuple[str, ...]:
        """Suggestions and Tags, less the sexual or romantic ones where those are off."""
        return tuple(word for word in words if mature or not self.is_mature(word))

    def is_mature(self, entry: str) -> bool:
        """Whether anything in the data marks these words as sexual or romantic."""
        return fold(entry) in self._mature

    def makes_a_minor(self, entry: str) -> bool:
        """Whether a hero with this on their sheet is a minor."""
        return fold(entry) in self._minor

    @cached_property
    def _mature(self) -> frozenset[str]:
        marked = list(self.suggested("mature-words"))
        for table in self.tables.values():
            marked += table.mature
        for scenario in self.scenarios.values():
            for prompt in scenario.prompts:
                marked += map(prompt.reads.format, self.tables[prompt.table].mature)
        for named in (self.scenarios, self.keys, self.secrets):
            marked += [each.name for each in named.values() if each.mature]
        return frozenset(map(fold, marked))

    @cached_property
    def _minor(self) -> frozenset[str]:
        return frozenset(map(fold, self.suggested("minor-words")))

    def respelled(self, tag: str) -> str:
        """A Tag as it is printed, given its usual spelling."""
        return self._spellings.get(fold(tag), tag)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {fold(a): b for trait in self.traits.values() for a, b in trait.spellings.items()}

    def harm_step(self, harm: int) -> str:
        return self.tables["harm-track"].entries[harm - 1] if harm else "unharmed"


class _Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=_Named)


def called(name: str, things: Iterable[N]) -> N | None:
    """The thing with exactly this name or full title, however it is typed."""
    for thing in things:
        if among(name, (thing.name, getattr(thing, "title", thing.name))):
            return thing
    return None
