"""Reading the files of data/ as lists of entries."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError

from bot.content.rulebook.game_shapes import for_its_game
from bot.rules.engine.data.deck_kinds import DeckKind
from bot.rules.engine.system import GameSystem
from bot.rules.state.values import Frozen
from bot.rules.systems.registry import BUILT_IN

M = TypeVar("M", bound=Frozen)
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_IN_WHEEL = Path(__file__).parents[1] / "data"
DATA = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[3] / "data"


def explain(error: ValidationError) -> Iterator[str]:
    for fault in error.errors():
        where = ".".join(map(str, fault["loc"]))
        yield f"{where}: {fault['msg']}" if where else fault["msg"]


class DataReader:
    def __init__(self, folder: Path, systems: Sequence[GameSystem]) -> None:
        self.folder = folder
        self.systems = systems
        self.faults: list[str] = []
        self.files: dict[int, str] = {}  # where each entry came from, by its identity

    def read(self, model: type[M], *patterns: str) -> dict[str, M]:
        found: dict[str, M] = {}
        paths = [each for pattern in patterns for each in self._paths(pattern)]
        if not paths:
            self.faults.append(f"{patterns[0]}: the file is missing")
        for path, name, game in paths:
            for number, raw in enumerate(self._entries(path, name), 1):
                entry_id = raw.get("id", f"entry {number}")
                if "game" in model.model_fields:
                    raw.setdefault("game", game)
                own_model, values = for_its_game(self.systems, model, raw)
                try:
                    entry = own_model.model_validate(values)
                except ValidationError as error:
                    self.faults += [f"{name}: {entry_id}: {fault}" for fault in explain(error)]
                    continue
                if entry_id in found:
                    self.faults.append(f"{name}: {entry_id}: this id is used twice")
                found[entry_id], self.files[id(entry)] = entry, name
        return found

    def _paths(self, pattern: str) -> Iterator[tuple[Path, str, str]]:
        """Yield each matching file, its name in a fault, and its entries' default game."""
        for path in sorted([*self.folder.glob(pattern), *self.folder.glob(f"*/{pattern}")]):
            yield path, path.relative_to(self.folder).as_posix(), self.systems[0].id
        for system in self.systems:
            if system.content.folder:
                for path in sorted(system.content.folder.glob(pattern)):
                    yield path, str(path), system.id

    def _entries(self, path: Path, name: str) -> list[dict[str, Any]]:
        try:
            entries = yaml.load(path.read_bytes(), _LOADER)
        except yaml.YAMLError as error:
            self.faults.append(f"{name}: {' '.join(str(error).split())}")
            return []
        if isinstance(entries, list) and all(isinstance(entry, dict) for entry in entries):
            return entries
        self.faults.append(f"{name}: the file must be a list of entries, each with an id")
        return []


def shipped_decks() -> dict[str, DeckKind]:
    """Read the shipped decks alone, without looking for installed games.

    It is safe to call on import, while a game from another package is still being loaded.
    """
    return DataReader(DATA, BUILT_IN).read(DeckKind, "decks.yaml")
