"""Reading data/ into a Rulebook. Any fault names its file and its entry."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError

from bot.content.references import broken_references
from bot.rules.engine.rulebook import Chain, KeyRules, Rulebook, Suggestions, Topic, TraitRules
from bot.rules.engine.shapes import Scenario, Structure
from bot.rules.engine.tables import Table
from bot.rules.state.values import Frozen
from bot.rules.systems.calypso.secret_rules import SecretRules

M = TypeVar("M", bound=Frozen)
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_IN_WHEEL = Path(__file__).parent / "data"
DATA = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[2] / "data"


class ContentError(Exception):
    """The game data is faulty. The text has one line for each fault."""


def explain(error: ValidationError) -> Iterator[str]:
    for fault in error.errors():
        where = ".".join(map(str, fault["loc"]))
        yield f"{where}: {fault['msg']}" if where else fault["msg"]


class _Reader:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.faults: list[str] = []
        self.files: dict[int, str] = {}  # where each entry came from, by its identity

    def read(self, model: type[M], *patterns: str) -> dict[str, M]:
        found: dict[str, M] = {}
        paths = [path for pattern in patterns for path in sorted(self.folder.glob(pattern))]
        if not paths:
            self.faults.append(f"{patterns[0]}: the file is missing")
        for path in paths:
            name = path.relative_to(self.folder).as_posix()
            for number, raw in enumerate(self._entries(path, name), 1):
                entry_id = raw.get("id", f"entry {number}")
                try:
                    entry = model.model_validate(raw)
                except ValidationError as error:
                    self.faults += [f"{name}: {entry_id}: {fault}" for fault in explain(error)]
                    continue
                if entry_id in found:
                    self.faults.append(f"{name}: {entry_id}: this id is used twice")
                found[entry_id], self.files[id(entry)] = entry, name
        return found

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


@cache
def load_rulebook(folder: Path = DATA) -> Rulebook:
    reader = _Reader(folder)
    rulebook = Rulebook(
        traits=reader.read(TraitRules, "*/traits.yaml"),
        keys=reader.read(KeyRules, "*/keys.yaml"),
        secrets=reader.read(SecretRules, "*/secrets.yaml"),
        tables=reader.read(Table, "*/tables/*.yaml", "*/tables.yaml"),
        scenarios=reader.read(Scenario, "*/scenarios/*.yaml", "*/scenario.yaml"),
        structures=reader.read(Structure, "*/structures/*.yaml", "*/structure.yaml"),
        suggestions=reader.read(Suggestions, "suggestions.yaml"),
        chains=reader.read(Chain, "*/chains.yaml"),
        topics=reader.read(Topic, "topics.yaml"),
    )
    faults = reader.faults or [
        f"{reader.files[id(entry)]}: {entry.id}: {fault}"
        for entry, fault in broken_references(rulebook)
    ]
    if faults:
        raise ContentError("\n".join(faults))
    return rulebook
