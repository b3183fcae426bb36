"""Tables in JSON and YAML: plain lists, and Foundry VTT RollTables."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any

from bot.content.tables import from_datasworn, unused_words, yaml_values
from bot.content.tables.drafts import Draft, Span, check_rows, left_out, span_of, weighted
from bot.content.tables.from_grid import read_grid
from bot.content.tables.from_text import without_markdown
from bot.content.tables.model import Hints, die_in
from bot.rules.state.values import RuleError

_DEEPEST = 20
_ROW_LISTS = ("results", "rows", "table", "entries", "items", "options", "values")
_WORDS = (
    "name",
    "text",
    "result",
    "entry",
    "value",
    "item",
    "label",
    "title",
    "text2",
    "text3",
    "description",
)
_LOOKS_LIKE_JSON = re.compile(r'\{\s*"|\[\s*(?:"|\{|\[\s*"|-?\d+\s*,)')
_LOOKS_LIKE_YAML = re.compile(
    r"^[^\s#|-][^\n:]{0,100}:[ \t]{0,20}(?:\[[^\[]|&\w+|"
    r"(?:#.*)?\n\s{0,40}(?:- |[^\s:][^\n:]{0,100}:))"
    r"|^[ \t]*- (?:\{|[|>]-?$|\w+:.*\n[ \t]+\w+:)|\A\[[^\[\],]*,[^\[\]]*\]\s*\Z",
    re.MULTILINE,
)
_NOT_A_TABLE = re.compile(r"\{\s*\}|\[\s*\]|null|true|false")
_ABOUT_A_TABLE = ("name", "title", "description", "formula", "dice", "die", "roll", "id", "_id")


def read_data(text: str, hints: Hints) -> list[Draft] | None:
    """The tables in JSON or YAML text, or None if it is neither."""
    is_json = _LOOKS_LIKE_JSON.match(text) or _NOT_A_TABLE.fullmatch(text)
    if is_json:
        data = _json(text)
    elif not (_LOOKS_LIKE_YAML.search(text[:20_000]) and (data := _yaml(text))):
        return None
    if from_datasworn.is_datasworn(data):
        return from_datasworn.read_datasworn(data)
    drafts = _chosen(list(_tables(data, "", hints)))
    values = list(_values(data))
    is_rolled = any(draft.spans or draft.die for draft in drafts)
    rows = sum(len(draft.texts) for draft in drafts)
    if is_json and (
        not rows or (isinstance(data, dict) and not is_rolled and _is_mostly_other(data, rows))
    ):
        raise RuleError(
            "That JSON holds no table. Send a list of rows, or a Foundry or Datasworn file."
        )
    if drafts and not _is_from_foundry(text):
        comments = [] if is_json else re.findall(r"(?m)(?:^| )# (.*)", text)
        drafts[0].notes += unused_words.warnings(" ".join((*map(_text, values), *comments)), drafts)
    return drafts or None


def _json(text: str) -> Any:
    try:
        try:
            return json.loads(text, strict=False)
        except json.JSONDecodeError as error:
            if error.msg == "Extra data":  # a Foundry compendium has a table on each line
                return [json.loads(line) for line in text.split("\n") if line.strip()]
            if lenient := _yaml(text):  # YAML forgives trailing commas
                return lenient
            raise
    except (ValueError, RecursionError) as error:
        line = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise RuleError(f"That JSON is cut short or broken{line}. Export it again.") from None


def _yaml(text: str) -> Any:
    return yaml_values.load(text, lambda key: key.lower() in _WORDS or bool(span_of(key)))


def _chosen(found: list[tuple[Draft, bool]]) -> list[Draft]:
    """Where a file has real tables, its lists of tags and authors are not more of them."""
    real = [draft for draft, is_real in found if is_real]
    return real if any(draft.spans for draft in real) else [draft for draft, _ in found]


def _tables(data: Any, title: str, hints: Hints, depth: int = 0) -> Iterator[tuple[Draft, bool]]:
    if depth > _DEEPEST or not data:
        return
    if isinstance(data, dict):
        fields = {key.lower(): value for key, value in data.items()}
        title = next(
            (fields[k] for k in ("name", "title") if isinstance(fields.get(k), str)), title
        )
        rows = next((fields[k] for k in _ROW_LISTS if isinstance(fields.get(k), list)), None)
        if all(map(span_of, data)):
            yield _draft([{key: value} for key, value in data.items()], title), True
        elif rows and not any(map(_holds_rows, rows)):
            draft = _draft(rows, title)
            draft.die = die_in(
                " ".join(str(fields.get(k) or "") for k in ("formula", "dice", "die", "roll"))[:100]
            )
            yield draft, True
        else:
            for key, value in data.items():
                yield from _tables(value, key, hints, depth + 1)
    elif isinstance(data, list) and any(map(_holds_rows, data)):
        for item in data:
            yield from _tables(item, title, hints, depth + 1)
    elif isinstance(data, list) and all(isinstance(item, list) for item in data):
        grid = [[_text(cell) for cell in row] for row in data]
        yield from ((draft, False) for draft in read_grid(grid, hints))
    elif isinstance(data, list):
        yield _draft(data, title), False


def _holds_rows(item: Any) -> bool:
    if not isinstance(item, dict):
        return False
    lists = [key.lower() for key, value in item.items() if isinstance(value, list)]
    return any(key in _ROW_LISTS for key in lists) or (len(item) == 1 and bool(lists))


def _draft(items: list[Any], title: str) -> Draft:
    check_rows(len(items))
    rows = [_row(item) for item in items]
    unread = [
        json.dumps(item)[:60]
        for item, (text, _, _) in zip(items, rows, strict=True)
        if item and not text
    ]
    rows = [row for row in rows if row[0]]
    draft = Draft(
        [text for text, _, _ in rows], title=title, notes=left_out(unread, "with no words")
    )
    if any(span for _, span, _ in rows):
        draft.texts, draft.spans = (
            [t for t, span, _ in rows if span],
            [span for _, span, _ in rows if span],
        )
        draft.notes += left_out([text for text, span, _ in rows if not span], "with no roll")
    elif any(weight > 1 for _, _, weight in rows):
        draft.spans = weighted(weight for _, _, weight in rows)
    return draft


def _row(item: Any) -> tuple[str, Span | None, int]:
    if not isinstance(item, dict):
        return _text(item), None, 1
    if len(item) == 1 and (span := span_of(next(iter(item)))):
        return _text(next(iter(item.values()))), span, 1
    fields = {key.lower(): value for key, value in item.items()}
    words = list(dict.fromkeys(filter(None, (_text(fields.get(key)) for key in _WORDS))))
    linked = " ".join(
        str(fields.get(key)) for key in ("collection", "documentcollection", "documentuuid")
    )
    if words and "RollTable" in linked:
        words = [f"[[{words[0]}]]"]
    weight = span_of(_text(fields.get("weight")))
    return " · ".join(words), _span(fields), max(weight[0], 1) if weight else 1


def _span(fields: dict[str, Any]) -> Span | None:
    given = fields.get("range", fields.get("roll", fields))
    if isinstance(given, dict):
        pairs = (("min", "max"), ("floor", "ceiling"), ("low", "high"), ("from", "to"))
        given = next(([given[a], given.get(b, given[a])] for a, b in pairs if a in given), None)
    return span_of("-".join(map(_text, given)) if isinstance(given, list) else _text(given))


def _text(value: Any) -> str:
    if not isinstance(value, str):
        return "" if value is None or isinstance(value, dict | list) else json.dumps(value)
    value = re.sub(r"@UUID\[RollTable[^\]]{0,200}\]\{([^}]{1,200})\}", r"[[\1]]", value)
    value = re.sub(r"@\w{1,20}\[[^\]]{0,200}\]\{([^}]{1,200})\}", r"\1", value)
    value = re.sub(
        r"\[\[/\w+ ([^\]#]{1,100}?) ?(?:#[^\]]{0,100})?\]\](?:\{[^}]{0,200}\})?", r"[[\1]]", value
    )
    value = re.sub(
        r"(?i)</?(?:p|br|div|li|[ou]l|h\d|t[rdh]|table|tbody|hr|blockquote)\b[^<>]*>", " ", value
    )
    value = re.sub(r"(?i)</?(?:a|b|i|u|em|strong|span|img|su[bp]|code|section)\b[^<>]*>", "", value)
    return without_markdown(re.sub(r"&#?\w{1,10};", lambda entity: html.unescape(entity[0]), value))


def _is_from_foundry(text: str) -> bool:
    """Its exports are mostly settings, which nobody wants a warning about."""
    return '"formula"' in text and '"results"' in text


def _values(data: Any, depth: int = 0) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list) and depth <= _DEEPEST:
        for value in data.values() if isinstance(data, dict) else data:
            yield from _values(value, depth + 1)


def _is_mostly_other(data: dict[str, Any], rows: int) -> bool:
    """A settings file has a list or two, among many single values."""
    return _single_values(data) * 2 >= max(rows, 2)


def _single_values(data: dict[str, Any], depth: int = 0) -> int:
    others = [value for key, value in data.items() if key.lower() not in _ABOUT_A_TABLE]
    nested = (each for each in others if isinstance(each, dict) and depth < _DEEPEST)
    own = sum(not isinstance(each, dict | list) for each in others)
    return own + sum(_single_values(each, depth + 1) for each in nested)
