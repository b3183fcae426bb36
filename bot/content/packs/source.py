"""A pack's YAML as plain values, each with the line that it stands on."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from bot.rules.state.values import RuleError

FILE_LIMIT = 100_000  # bytes
DEEPEST = 14
MOST_VALUES = 10_000
_MOST_SHOWN = 8

Place = tuple[str | int, ...]  # the keys and positions that lead to a value

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # every value stays text: "no" is not false
_RUNS_ON = re.compile(r" +#(?=\S)[^\n]*")  # to YAML, `Room #3` ends in a comment
_INDENT = re.compile(r"(?m)^[ \t\u00a0]+")
_CODE = re.compile(r"`([^`]+)`")  # a refusal is shown as plain text
_FENCE = re.compile(r"(?m)^```\w*[ ]*$")


class PackError(RuleError):
    """Each fault is a line's number, and what to do about it."""

    def __init__(self, faults: list[tuple[int, str]]) -> None:
        self.faults = sorted({(line, _CODE.sub(r"“\1”", text)) for line, text in faults})
        told = [f"Line {line}: {text}"[:220] for line, text in self.faults[:_MOST_SHOWN]]
        if rest := len(self.faults[_MOST_SHOWN:]):
            told.append(f"There are {rest} more.")
        super().__init__(
            "\n".join(("That pack cannot be used yet. Mend this, and send it again.", *told))
        )


@dataclass
class Source:
    values: Any = None
    lines: dict[Place, int] = field(default_factory=dict)
    texts: dict[Place, str] = field(default_factory=dict)

    def line_of(self, place: Place) -> int:
        """Pydantic's places hold steps of its own, which are passed over."""
        known: Place = ()
        for step in place:
            if (*known, step) in self.lines:
                known = (*known, step)
        return self.lines.get(known, 1)

    def line_with(self, text: str, within: Place) -> int:
        """Where this text stands in an entry, or else where the entry does."""
        inside = (place for place in self.lines if place[: len(within)] == within)
        found = (
            place
            for place in inside
            if text in (self.texts.get(place), place[-1])
            or f"{{{text}}}" in self.texts.get(place, "")
        )
        return self.line_of(next(found, within))


def check_size(size: int) -> None:
    if size > FILE_LIMIT:
        raise RuleError(f"A pack holds {FILE_LIMIT // 1000} KB. Split that one into several.")


def read(text: str) -> Source:
    text = _INDENT.sub(lambda run: run[0].replace("\t", "  ").replace("\u00a0", " "), text)
    text = _FENCE.sub("", re.sub("(?<=[:-])\u00a0", " ", text))
    try:
        _check_depth(text)
        root = yaml.compose(text, _LOADER)
    except yaml.YAMLError as error:
        is_unclosed = re.search("flow|quoted", getattr(error, "context", None) or "")
        mark = getattr(error, "context_mark" if is_unclosed else "problem_mark", None)
        advice = (
            "I cannot read this as YAML. Line it up with its neighbours, close every bracket and "
            "quote, and put quotes around text that holds a colon or starts with a brace."
        )
        raise PackError([(min(mark.line + 1, text.count("\n")) if mark else 1, advice)]) from None
    source = Source()
    source.values = _value(source, text, root, ()) if root else None
    return source


def _check_depth(text: str) -> None:
    """This comes first, because composing recurses."""
    depth = 0
    for event in yaml.parse(text, _LOADER):
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        if depth > DEEPEST:
            raise _too_deep(event.start_mark.line + 1 if event.start_mark else 1)


def _too_deep(line: int) -> PackError:
    return PackError([(line, f"A pack nests {DEEPEST} levels deep at most. Flatten this.")])


def _value(source: Source, text: str, node: yaml.Node, place: Place) -> Any:
    """An alias is counted each time that it is used, so none can make a pack explode."""
    line = source.lines.setdefault(place, node.start_mark.line + 1)
    if len(place) > DEEPEST:
        raise _too_deep(line)
    if len(source.lines) > MOST_VALUES:
        raise PackError([(line, f"A pack holds {MOST_VALUES:,} values. Split it into several.")])
    if isinstance(node, yaml.ScalarNode):
        rest = None if node.style else _RUNS_ON.match(text, node.end_mark.index)
        source.texts[place] = " ".join(f"{node.value}{rest[0] if rest else ''}".split())
        return source.texts[place]
    if isinstance(node, yaml.SequenceNode):
        return [_value(source, text, item, (*place, n)) for n, item in enumerate(node.value)]
    pairs = {}
    for key_node, value_node in node.value:
        key, key_line = key_node.value, key_node.start_mark.line + 1
        if not isinstance(key, str):
            raise PackError([(key_line, "Put quotes around text that starts with a brace.")])
        if (*place, key) in source.lines:
            raise PackError([(key_line, f"“{key}” is given twice here. Keep one of them.")])
        source.lines[*place, key] = key_line
        if (value := _value(source, text, value_node, (*place, key))) != "":
            pairs[key] = value
    return pairs
