"""Giving today's classes the members that they used to have."""

import inspect
from typing import Any

from bot.compat import table
from bot.compat.arguments import with_old_arguments


def restore_members(cls: type, old_members: dict[str, str]) -> None:
    renamed = table.renamed_arguments(cls.__module__)
    for name, member in list(vars(cls).items()):
        if inspect.isfunction(member) and (name == "__init__" or not name.startswith("_")):
            setattr(cls, name, with_old_arguments(member, renamed))
    for name, target in old_members.items():
        setattr(cls, name, _Borrowed(target) if ":" in target else _Renamed(target))


class _Renamed:
    """Another name for an attribute or a method."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type) -> Any:
        if instance is None:
            return getattr(owner, self._name, self)
        return getattr(instance, self._name)

    def __set__(self, instance: object, value: object) -> None:
        setattr(instance, self._name, value)


class _Borrowed:
    """A function or property that is defined elsewhere, and imported when it is first used."""

    def __init__(self, target: str) -> None:
        self._target = target

    def __get__(self, instance: object, owner: type) -> Any:
        return table.load(self._target).__get__(instance, owner)
