"""What a release's modules offer to other programs, as plain data."""

import ast
import dataclasses
import importlib
import inspect
import json
import textwrap
from functools import cached_property
from pathlib import Path

from pydantic import BaseModel


def as_json(modules):
    """One name to a line, so that the file can be read and compared."""
    blocks = []
    for module, names in modules.items():
        body = ",\n".join(
            f"  {json.dumps(name)}: {json.dumps(each)}" for name, each in names.items()
        )
        blocks.append(f"{json.dumps(module)}: {{\n{body}\n}}")
    return "{\n" + ",\n".join(blocks) + "\n}\n"


def describe_module(module_name):
    module = importlib.import_module(module_name)
    statements = ast.parse(Path(module.__file__).read_text(encoding="utf-8")).body
    names = [*_names_in(statements), *getattr(module, "__all__", [])]
    return {name: describe(getattr(module, name)) for name in _public(names)}


def describe(thing):
    if inspect.isclass(thing) and thing.__module__.startswith(("bot.", "cogs.")):
        return {"call": _constructor(thing), **_members(thing)}
    if inspect.isfunction(inspect.unwrap(thing) if callable(thing) else None):
        return {"call": arguments(thing), "async": inspect.iscoroutinefunction(thing)}
    return {}


def arguments(function):
    """Each argument as `name`, with `=` after an optional one, and `*` as in a signature."""
    written = []
    for each in inspect.signature(function).parameters.values():
        if each.kind is each.KEYWORD_ONLY and not any(name.startswith("*") for name in written):
            written.append("*")
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        written.append(stars + each.name + ("" if each.default is each.empty else "="))
    return ", ".join(written)


def _public(names):
    return [name for name in dict.fromkeys(names) if not name.startswith("_")]


def _names_in(statements):
    for node in statements:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                yield from (each.id for each in ast.walk(target) if isinstance(each, ast.Name))


def _constructor(cls):
    is_record = dataclasses.is_dataclass(cls) or issubclass(cls, BaseModel | tuple)
    own = "__init__" in vars(cls) and not getattr(cls, "_is_protocol", False)
    if is_record:
        return arguments(cls)
    return arguments(cls.__init__).removeprefix("self").lstrip(", ") if own else None


def _members(cls):
    """Its methods and properties, and the fields and attributes of its instances."""
    (node,) = ast.parse(textwrap.dedent(inspect.getsource(cls))).body
    members, fields = {}, []
    for name in _public(_names_in(node.body)):
        member = inspect.getattr_static(cls, name, None)
        if isinstance(member, property | cached_property):
            members[name] = {}
        elif name in inspect.get_annotations(cls):
            fields.append(name)
        else:
            members[name] = describe(getattr(cls, name))
    for each in ast.walk(node):
        is_set = isinstance(each, ast.Attribute) and isinstance(each.ctx, ast.Store)
        if is_set and getattr(each.value, "id", "") == "self":
            fields.append(each.attr)
    return {"members": members, "fields": _public(fields)}
