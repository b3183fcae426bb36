"""The Rulebook: all of data/ and the installed systems, with the lookups that rules need."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from bot.rules.engine.data.deck_kinds import DeckKind
from bot.rules.engine.data.shapes import Prompt, Scenario, Structure
from bot.rules.engine.data.tables import Table
from bot.rules.engine.data.wording import Clash, Phrases, Sentences, Telling, wrapped_in
from bot.rules.engine.game_file.model import SYSTEM_ID, GameFile, GameTables
from bot.rules.state.game import Game
from bot.rules.state.names import fold
from bot.rules.state.values import Frozen, Name, RuleError

if TYPE_CHECKING:
    from bot.rules.engine.system import GameSystem

M = TypeVar("M", bound=Frozen)


class Suggestions(Frozen):
    """Our own words to offer where a rulebook leaves a blank."""

    id: str
    entries: tuple[Name, ...]


class Topic(Frozen):
    id: str
    name: Name
    also: tuple[str, ...] = ()  # other names that find it
    text: tuple[str, ...]
    odds: str = ""  # names a table of chances to show under the text
    games: tuple[str, ...] = ()  # the ids of the systems that it is about, if not all


class Term(Frozen):
    """A word that a card prints, and its meaning in one line."""

    id: str
    name: Name
    also: tuple[str, ...] = ()
    plainly: str = ""  # what a scene's card says instead, for a player who has not read the rules
    text: str
    see: str = ""  # the id of the topic that says more


class CommandHelp(Frozen):
    id: str  # the command's whole name, without the slash
    text: str


@dataclass(frozen=True, eq=False)
class Rulebook:
    tables: dict[str, Table]
    scenarios: dict[str, Scenario]
    structures: dict[str, Structure]
    suggestions: dict[str, Suggestions]
    topics: dict[str, Topic]
    systems: dict[str, "GameSystem"]  # the first is the default
    content: dict[type[Frozen], dict[str, Any]]  # the systems' own data files, by their model
    phrases: dict[str, Phrases] = field(default_factory=dict)
    sentences: dict[str, Sentences] = field(default_factory=dict)
    clashes: dict[str, Clash] = field(default_factory=dict)
    terms: dict[str, Term] = field(default_factory=dict)
    command_help: dict[str, CommandHelp] = field(default_factory=dict)
    decks: dict[str, DeckKind] = field(default_factory=dict)  # the first is the default
    tellings: dict[str, Telling] = field(default_factory=dict)
    without_packs: "Rulebook | None" = None  # the one that a campaign's packs were added to
    games: dict[str, GameFile] = field(default_factory=dict)  # by the id of their scenario
    game_tables: dict[str, GameTables] = field(default_factory=dict)  # by the same ids

    def system(self, game: Game) -> "GameSystem":
        if (name := game.hero.game) not in self.systems:
            raise RuleError(f"I no longer have the game “{name}”. Ask whoever hosts me.")
        return self.systems[name]

    def system_of(self, scenario_id: str) -> "GameSystem":
        return self.systems[self.scenarios[scenario_id].game]

    def all_of(self, model: type[M]) -> dict[str, M]:
        """Return the entries of one of a system's own data files, by id."""
        return self.content[model]

    @cached_property
    def offered_scenarios(self) -> list[Scenario]:
        """Return the scenarios grouped by game, with each game's default first."""
        games = list(self.systems)
        return sorted(
            self.scenarios.values(), key=lambda each: (games.index(each.game), not each.default)
        )

    @property
    def default_scenario(self) -> str:
        """Return the id of the scenario used when none is chosen, and outside any campaign."""
        return self.offered_scenarios[0].id

    @property
    def any_game_scenario(self) -> Scenario:
        return next(each for each in self.offered_scenarios if each.asks_for_game)

    @cached_property
    def offered_structures(self) -> list[Structure]:
        """Return the structures that a player can choose, shortest first.

        Those that a game's default scenario always uses are left out, as are those of game files.
        """
        fixed = {scenario.structure for scenario in self.scenarios.values() if scenario.default}
        free = (
            each
            for each in self.structures.values()
            if each.id not in fixed and each.game != SYSTEM_ID
        )
        return sorted(free, key=lambda each: len(each.parts))

    def table_called(self, name: str) -> Table | None:
        """Return the table with this id or name. A pack's comes before one of Strive's own."""
        return self.tables.get(name) or called(name, reversed(self.tables.values()))

    def suggested(self, name: str) -> tuple[str, ...]:
        return self.suggestions[name].entries if name in self.suggestions else ()

    def is_mature(self, entry: str) -> bool:
        """Return whether anything in the data marks these words as sexual or romantic."""
        return fold(entry) in self._mature

    def is_plainly_mature(self, row: str) -> bool:
        """Return whether a row of a game's table is sexual or romantic.

        "Magnetic" is mature as a way to describe a person, but another table may mean a storm.
        """
        return self.is_mature(row) and fold(row) not in self._innocent

    def makes_a_minor(self, entry: str) -> bool:
        """Return whether a hero with this on their sheet is a minor."""
        return fold(entry) in self._minor

    def any_makes_a_minor(self, entries: Iterable[str]) -> bool:
        return not self._minor.isdisjoint(map(fold, entries))

    @cached_property
    def _mature(self) -> frozenset[str]:
        marked = list(self.suggested("mature-words"))
        for table in self.tables.values():
            marked += table.mature
            if not table.rows:
                marked += map(self.phrases_of(table.id).of, table.mature)
        for scenario in self.scenarios.values():
            for prompt in scenario.prompts:
                for entry in self.tables[prompt.table].mature:
                    marked += [wrapped_in(prompt.reads, entry), self.answer_to(prompt, entry)]
        marked += [scenario.name for scenario in self.scenarios.values() if scenario.mature]
        for system in self.systems.values():
            marked += system.content.mature_names(self)
        return frozenset(map(fold, marked))

    @cached_property
    def _innocent(self) -> frozenset[str]:
        marked = frozenset(map(fold, self.suggested("marked-by-packs")))
        return frozenset(map(fold, self.suggested("innocent-words"))) - marked

    @cached_property
    def _minor(self) -> frozenset[str]:
        return frozenset(map(fold, self.suggested("minor-words")))

    def phrases_of(self, table_id: str) -> Phrases:
        return self.phrases.get(table_id) or Phrases(id=table_id)

    def answer_to(self, prompt: Prompt, entry: str) -> str:
        """Word a table's entry as the line of a hero's background that answers the prompt."""
        said = self.phrases_of(prompt.table).of(entry) if prompt.phrased else entry
        return wrapped_in(prompt.reads, said)

    def plain_word(self, entry: str) -> str:
        """Return the word to show for an entry, which replaces one that is printed as a slur."""
        return self._plain_words.get(entry, entry)

    def clash(self, entry: str, others: Iterable[str], *, in_a_person: bool = False) -> bool:
        """Return whether a result contradicts any of the others."""
        opposed = self._opposed[in_a_person].get(fold(entry))
        return opposed is not None and any(fold(other) in opposed for other in others)

    @cached_property
    def _plain_words(self) -> dict[str, str]:
        return {old: new for table in self.tables.values() for old, new in table.shown_as.items()}

    @cached_property
    def _opposed(self) -> dict[bool, dict[str, set[str]]]:
        """Map each entry to those that it clashes with, both in a person and elsewhere."""
        opposed: dict[bool, dict[str, set[str]]] = {True: {}, False: {}}
        for each in self.clashes.values():
            entries = self.tables[each.table].entries if each.table in self.tables else ()
            those = (*each.those, *(entry for entry in entries if entry not in each.only_with))
            for in_a_person in (True,) if each.people_only else (True, False):
                for side, other in ((each.these, those), (those, each.these)):
                    for entry in side:
                        opposed[in_a_person].setdefault(fold(entry), set()).update(map(fold, other))
        return opposed


class _Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=_Named)


def called(name: str, things: Iterable[N]) -> N | None:
    """Return the thing with exactly this name or full title, however it is typed."""
    wanted = fold(name)
    for thing in things:
        title = vars(thing).get("title", thing.name)  # getattr is slow on a model that has none
        if wanted in (fold(thing.name), fold(title)):
            return thing
    return None


def unknown_ids(kind: str, ids: Iterable[str], known: Container[str]) -> Iterator[str]:
    return (f"there is no {kind} {each!r}" for each in ids if each and each not in known)
