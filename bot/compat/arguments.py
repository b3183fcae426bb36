"""Letting a function be called with the names that its arguments used to have."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any


def with_old_arguments(function: Callable[..., Any], renamed: dict[str, str]) -> Callable[..., Any]:
    """The function itself, if none of its arguments was renamed."""
    signature = inspect.signature(function)
    new_names = {old: new for old, new in renamed.items() if new in signature.parameters}
    if not new_names:
        return function

    def translated(named: dict[str, Any]) -> dict[str, Any]:
        for old in new_names.keys() & named.keys():
            named[new_names[old]] = named.pop(old)
        return named

    @wraps(function)
    def call(*args: Any, **named: Any) -> Any:
        return function(*args, **translated(named)) if named else function(*args)

    @wraps(function)
    async def call_async(*args: Any, **named: Any) -> Any:
        return await function(*args, **translated(named))

    old_names = {new: old for old, new in new_names.items()}
    parameters = [
        each.replace(name=old_names.get(each.name, each.name))
        for each in signature.parameters.values()
    ]
    wrapper: Any = call_async if inspect.iscoroutinefunction(function) else call
    wrapper.__signature__ = signature.replace(parameters=parameters)
    return wrapper  # type: ignore[no-any-return]
