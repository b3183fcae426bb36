"""Turning pydantic's errors about a pack into line numbers and advice."""

from collections.abc import Iterable, Iterator
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from bot.content.files.bounded_yaml import Place
from bot.content.packs.source import Source
from bot.rules.engine.data.wording import filled_in
from bot.rules.state.names import near
from bot.rules.state.values import capitalised, clipped

_REMEDIES = {
    "missing": "Add `{field}` here.",
    "string_type": "`{field}` must be text. Put quotes around any that holds a colon or a brace.",
    "string_too_long": "Shorten `{field}` to {max_length} characters.",
    "string_too_short": "`{field}` has a blank in it. Fill that in, or remove it.",
    "too_long": "`{field}` holds {max_length} at most. Remove some.",
    "too_short": "`{field}` is empty. Give it at least one.",
    "less_than_equal": "`{field}` goes up to {le}. Use a smaller number.",
    "greater_than_equal": "`{field}` goes down to {ge}. Use a larger number.",
    "tuple_type": "`{field}` must be a list. Write it as [one, two].",
    "dict_type": "`{field}` must be pairs. Write each as `name: value`.",
    "model_type": "This must be pairs. Write each as `name: value`.",
    "model_attributes_type": "This must be pairs. Write each as `name: value`.",
    "int_parsing": "`{field}` must be a whole number.",
    "bool_parsing": "`{field}` must be true or false.",
    "literal_error": "`{field}` must be {expected}.",
    "union_tag_invalid": "Its `type` must be one of {expected_tags}.",
    "union_tag_not_found": "Add `type` here.",
}


def did_you_mean(word: str, known: Iterable[str], otherwise: str) -> str:
    close = near(word, known, 1)
    return f"Did you mean `{close[0]}`?" if close else otherwise


def explained(
    error: ValidationError,
    source: Source,
    entry: Place,
    model: type[BaseModel],
    also: Iterable[str],
) -> Iterator[tuple[int, str]]:
    """Yield each error's line and advice. `also` are names allowed beside the model's fields."""
    for fault in error.errors():
        place = (*entry, *fault["loc"])
        names = (step for step in reversed(fault["loc"]) if isinstance(step, str))
        field = next((name for name in names if "[" not in name and name != "int"), "this")
        if fault["type"] == "too_short" and fault["input"]:  # it is its items that are faulty
            continue
        if fault["type"] == "extra_forbidden" and place[0] == "game":
            yield source.line_of(place), _no_such_field(model, fault["loc"])
        elif fault["type"] == "extra_forbidden":
            advice = did_you_mean(field, [*_field_names(model), *also], "Remove it.")
            yield source.line_of(place), f"There is no field `{clipped(field, 40)}` here. {advice}"
        else:
            yield source.line_of(place), _remedy(fault, field)


def _no_such_field(model: type[BaseModel], steps: Place) -> str:
    """Advise from the fields of that very part, since a game has many parts with like fields."""
    *path, field = map(str, steps)
    part = model
    for step in path:
        if step in part.model_fields:
            part = next(_models_in(part.model_fields[step].annotation), part)
    fields = [*part.model_fields, *(["tables"] if path == ["game"] else [])]
    advice = did_you_mean(field, fields, "Check its indent, or remove it.")
    return f"There is no field `{clipped(field, 40)}` here. {advice}"


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for each in get_args(annotation):
        yield from _models_in(each)


def _remedy(fault: ErrorDetails, field: str) -> str:
    if fault["type"] == "tuple_type" and isinstance(fault["loc"][-1], int):
        return f"`{field}` is a list of lists. Put one more pair of brackets around it."
    if template := _REMEDIES.get(fault["type"]):
        return filled_in(template, {"field": clipped(field, 40), **fault.get("ctx", {})})
    said = fault["msg"].removeprefix("Value error, ").replace("Input", f"`{field}`")
    return f"{capitalised(said)}."


def _field_names(annotation: Any, seen: frozenset[Any] = frozenset()) -> set[str]:
    """Return the field names of a model, and of every model inside it."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = {} if annotation in seen else annotation.model_fields
        inner = (_field_names(each.annotation, seen | {annotation}) for each in fields.values())
        return set(fields).union(*inner)
    return set().union(*(_field_names(each, seen) for each in get_args(annotation)))
