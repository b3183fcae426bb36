"""An import hook that applies moves.toml.

A module that is gone is made on demand. One that is still there is loaded as usual, and then given
back its old names.
"""

import importlib
import importlib.abc
import inspect
import sys
from collections.abc import Sequence
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from bot.compat import table
from bot.compat.arguments import with_old_arguments
from bot.compat.members import restore_members

_WITH_OLD_CLASSES = {target.partition(":")[0] for target in table.CLASSES}


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in table.MODULES and name not in _WITH_OLD_CLASSES:
            return None
        spec = PathFinder.find_spec(name, path)
        # An upgraded checkout can keep a folder with only __pycache__ in it, which has no origin.
        if spec and spec.origin:
            spec.loader = _StillThere(name, spec.origin)
            return spec
        is_package = any(other.startswith(f"{name}.") for other in table.MODULES)
        return ModuleSpec(name, _Gone(), is_package=is_package)


class _StillThere(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        name, renamed = module.__name__, table.renamed_arguments(module.__name__)
        for key, value in list(vars(module).items()):
            if f"{name}:{key}" in table.CLASSES:
                restore_members(value, table.CLASSES[f"{name}:{key}"])
            elif name in table.MODULES and _is_own_function(module, key, value):
                setattr(module, key, with_old_arguments(value, renamed))
        if table.MODULES.get(name):
            _add_old_names(module)


class _Gone(importlib.abc.Loader):
    def exec_module(self, module: ModuleType) -> None:
        _add_old_names(module)


def _is_own_function(module: ModuleType, name: str, value: object) -> bool:
    is_function = inspect.isfunction(inspect.unwrap(value)) if callable(value) else False
    return is_function and value.__module__ == module.__name__ and not name.startswith("_")


def _add_old_names(module: ModuleType) -> None:
    vars(module)["__getattr__"] = partial(_old_name, module)
    vars(module)["__dir__"] = lambda: sorted({*vars(module), *_public_names(module)})


def _public_names(module: ModuleType) -> list[str]:
    moves = table.MODULES[module.__name__]
    inherited = vars(importlib.import_module(moves["*"])) if "*" in moves else {}
    return [name for name in {**inherited, **vars(module), **moves} if name[0] not in "_*"]


def _old_name(module: ModuleType, name: str) -> Any:
    moves = table.MODULES[module.__name__]
    if name == "__all__":
        return _public_names(module)
    target = moves.get(name) or moves.get("*")
    if target is None or name.startswith("__"):
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
    found = table.load(target, name)
    if inspect.isfunction(found):
        wrapper = with_old_arguments(found, table.renamed_arguments(module.__name__))
        if wrapper is not found:  # pickle finds a function again by these two
            wrapper.__module__, wrapper.__qualname__ = module.__name__, name
        found = wrapper
    setattr(module, name, found)
    return found
