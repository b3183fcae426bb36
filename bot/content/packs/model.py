"""Parsing a pack into values, and adding packs to a Rulebook."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from bot.content.files.bounded_yaml import Place
from bot.content.packs import game_decks, games, source, stored_form
from bot.content.packs.errors import explained
from bot.content.packs.source import PackError, Source
from bot.content.packs.typed_tables import TypedTables
from bot.content.rulebook.game_shapes import for_its_game
from bot.content.tables.of_a_game import TablesOfAGame
from bot.content.youth import YOUTH
from bot.rules.engine.data.shapes import Scenario
from bot.rules.engine.data.tables import Table
from bot.rules.engine.data.wording import Phrases
from bot.rules.engine.game_file.model import GameFile
from bot.rules.engine.rulebook import Rulebook, Suggestions
from bot.rules.state.names import among
from bot.rules.state.values import NAME_LIMIT, Frozen, Name, Sentence


class Heading(Frozen):
    name: Name
    about: Sentence = ""
    mature: bool = False
    mature_words: tuple[Name, ...] = ()
    minor_words: tuple[Name, ...] = ()
    game: GameFile | None = None

    @property
    def marks(self) -> dict[str, Any]:
        """Return the fields that say what is mature, and who is a minor."""
        return self.model_dump(mode="json", exclude_defaults=True, include={*stored_form.MARKS})


@dataclass(frozen=True)
class Pack:
    heading: Heading
    sections: dict[str, list[Any]]  # each entry has an id
    source: Source
    game_tables: TablesOfAGame
    game_scenario: Scenario | None
    is_converted: bool  # it is in the stored form, and was not typed

    @property
    def beginnings(self) -> list[Scenario]:
        """Return every scenario that a story can begin with, its game's first."""
        return [*filter(None, [self.game_scenario]), *self.scenarios]

    @property
    def scenarios(self) -> list[Scenario]:
        return self.sections["scenarios"]

    @property
    def tables(self) -> list[Table]:
        return self.sections["tables"]

    def entries(self) -> Iterator[tuple[Place, Any]]:
        for section, entries in self.sections.items():
            yield from (((section, number), entry) for number, entry in enumerate(entries))


def version_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def models_of(rulebook: Rulebook) -> dict[str, type[Frozen]]:
    """Return the model of the entries in each section of a pack."""
    own = {
        name: m for each in rulebook.systems.values() for name, m in each.content.in_packs.items()
    }
    return {"scenarios": Scenario, **own, "tables": Table, "phrases": Phrases}


def known(rulebook: Rulebook, model: type[Frozen]) -> dict[str, Any]:
    shared: dict[type[Frozen], dict[str, Any]] = {
        Scenario: rulebook.scenarios,
        Table: rulebook.tables,
        Phrases: rulebook.phrases,
    }
    return (rulebook.content | shared)[model]


def parse(rulebook: Rulebook, text: str) -> Pack:
    """Parse a pack. Only its shape is checked, so that one that was once accepted always loads."""
    return _parse(rulebook.without_packs or rulebook, text)


@lru_cache(maxsize=16)
def _parse(rulebook: Rulebook, text: str) -> Pack:
    is_stored, models = stored_form.is_one(text), models_of(rulebook)
    found, game_tables = (
        stored_form.read(text) if is_stored else (source.read(text), TablesOfAGame())
    )
    if not isinstance(found.values, dict):
        advice = "A pack starts with `name:`. /library add with no file gives one to copy."
        raise PackError([(found.line_of(()), advice)])
    faults: list[tuple[int, str]] = []

    def validated(model: type[Frozen], raw: object, place: Place) -> Any:
        model, raw = for_its_game(rulebook.systems.values(), model, raw)
        try:
            return model.model_validate(raw)
        except ValidationError as error:
            faults.extend(explained(error, found, place, model, () if place else models))

    typed, game = None, found.values.get("game")
    if isinstance(game, dict) and "tables" in game:
        typed = validated(TypedTables, {"tables": game.pop("tables")}, ("game",))
    heading = validated(Heading, {k: v for k, v in found.values.items() if k not in models}, ())
    sections = {}
    for name, model in models.items():
        listed = found.values.get(name, [])
        if not isinstance(listed, list):
            faults.append((found.line_of((name,)), f"Start each of the {name} with `- id:`."))
            continue
        sections[name] = [validated(model, raw, (name, n)) for n, raw in enumerate(listed)]
    if faults:
        raise PackError(faults)
    sections["scenarios"] = [
        _with_defaults(rulebook, heading, each) for each in sections["scenarios"]
    ]
    sections["tables"] = [
        _with_entries_marked(rulebook, heading, each) for each in sections["tables"]
    ]
    if is_stored:  # its values would double the memory that a large game takes
        found.values = {}
    if typed:
        game_tables = TablesOfAGame.of(each.finished() for each in typed.tables)
    scenario = None
    if heading.game:
        game = game_decks.finished(rulebook, heading.game, game_tables, found)
        heading = heading.model_copy(update={"game": game})
        scenario = games.scenario_of(rulebook, heading.name, heading.about, game)
        scenario = scenario.but(mature=heading.mature)
    return Pack(heading, sections, found, game_tables, scenario, is_stored)


def _with_defaults(rulebook: Rulebook, heading: Heading, scenario: Scenario) -> Scenario:
    """Fill in a scenario's game, structure and maturity from its game and its pack."""
    game = scenario.game.lower() or next(iter(rulebook.systems))
    usual = next((each for each in rulebook.offered_scenarios if each.game == game), scenario)
    return scenario.but(
        game=game,
        structure=scenario.structure or usual.structure,
        mature=scenario.mature or heading.mature,
    )


def _with_entries_marked(rulebook: Rulebook, heading: Heading, table: Table) -> Table:
    """Mark the table's entries that are mature, and those that name a minor."""
    entries = dict.fromkeys(entry for row in table.all_rows.values() for entry in row)
    mature = (e for e in entries if rulebook.is_mature(e) or among(e, heading.mature_words))
    minor = (e for e in entries if YOUTH.search(e) or among(e, heading.minor_words))
    return table.but(
        mature=tuple(dict.fromkeys((*table.mature, *mature))),
        minor=tuple(dict.fromkeys((*table.minor, *minor))),
    )


def with_packs(rulebook: Rulebook, texts: Iterable[str]) -> Rulebook:
    """Return the Rulebook with these packs added. Where two have one id, the earlier is used."""
    base, wanted = rulebook.without_packs or rulebook, tuple(texts)
    return _with_packs(base, wanted) if wanted else base


@lru_cache(maxsize=32)
def _with_packs(base: Rulebook, texts: tuple[str, ...]) -> Rulebook:
    rulebook = base
    for text in reversed(texts):
        rulebook = added(rulebook, parse(base, text))
    return rulebook


def added(rulebook: Rulebook, pack: Pack) -> Rulebook:
    merged = {
        model: known(rulebook, model) | {each.id: each for each in pack.sections[name]}
        for name, model in models_of(rulebook).items()
    }
    if (game := pack.heading.game) and pack.game_scenario:
        base = rulebook.without_packs or rulebook
        rulebook = games.with_game(rulebook, pack.game_scenario, game, pack.game_tables)
        rulebook = replace(rulebook, without_packs=base)
        merged[Scenario] = rulebook.scenarios | merged[Scenario]
    mature = _mature_words(pack)
    words = {"mature-words": mature, "marked-by-packs": mature, "minor-words": minor_words(pack)}
    return replace(
        rulebook,
        scenarios=merged.pop(Scenario),
        tables=merged.pop(Table),
        phrases=merged.pop(Phrases),
        content=rulebook.content | merged,
        suggestions=rulebook.suggestions
        | {
            name: Suggestions(id=name, entries=(*rulebook.suggested(name), *more))
            for name, more in words.items()
        },
        without_packs=rulebook.without_packs or rulebook,
    )


def _mature_words(pack: Pack) -> list[str]:
    """Return the words that a pack marks as mature. A mature pack marks all that it can."""
    can_be_marked = (
        each for _, each in pack.entries() if isinstance(getattr(each, "mature", None), bool)
    )
    names = [each.name for each in can_be_marked if pack.heading.mature]
    return [*pack.heading.mature_words, *names]


def minor_words(pack: Pack) -> list[str]:
    """Return the words of a pack that would make a hero a minor.

    They include whatever can end up on a sheet: the lists of a system's own entries, such as Tags,
    and the names of a game's assets.
    """
    listed = (
        text
        for place, text in pack.source.texts.items()
        if place[0] not in ("scenarios", "tables", "phrases", "game") and isinstance(place[-1], int)
    )
    assets = (each.name for each in pack.heading.game.assets) if pack.heading.game else ()
    found = (text[:NAME_LIMIT] for text in (*listed, *assets) if YOUTH.search(text))
    return [*pack.heading.minor_words, *found]
