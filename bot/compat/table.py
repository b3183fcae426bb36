"""Reading moves.toml."""

import importlib
import tomllib
from pathlib import Path
from typing import Any

_TABLE = tomllib.loads((Path(__file__).parent / "moves.toml").read_text(encoding="utf-8"))
MODULES: dict[str, dict[str, str]] = _TABLE["modules"]
CLASSES: dict[str, dict[str, str]] = _TABLE["classes"]


def renamed_arguments(module: str) -> dict[str, str]:
    """Each old argument name that a module's functions may have had, with its new name."""
    renamed: dict[str, str] = {}
    for path, names in _TABLE["arguments"].items():
        if module == path or module.startswith(f"{path}."):
            renamed |= names
    return renamed


def load(target: str, name: str = "") -> Any:
    module, _, new_name = target.partition(":")
    return getattr(importlib.import_module(module), new_name or name)
