"""Tables written as lines: bare lists, and numbered lines as copied from a book."""

import csv
import re
from dataclasses import dataclass
from itertools import pairwise

from bot.content.tables.drafts import (
    HEADER_WORDS,
    Draft,
    Span,
    in_sequence,
    left_out,
    name_in,
    span_of,
)
from bot.content.tables.model import Hints, die_in
from bot.rules.state.values import clipped, counted

_BULLET = re.compile(r"\s*(?:[-*+–] +(?:\[[ xX]\] +)?|[•●◦▪·]\s*)")
_DASH = "[-–—−‐‑]"
_AFTER_NUMBER = rf"(\s*[.):](?!\d)\s*|\s*[\t|=]\s*|\s+{_DASH}\s+|{_DASH}\s*(?=[^\d\s])|\s+|$)"
# A spaced dash may join a range, as in "1 - 5 Rain", or end the number, as in "1 - 5 goblins".
_NUMBERED = [
    re.compile(rf"\s*[(\[]?(\d{{1,6}}(?:{joiner}\d{{1,6}})?)\+?\]?{_AFTER_NUMBER}(.*)")
    for joiner in (rf" ?(?:{_DASH}{{1,2}}|to|\.\.|~) ?", _DASH)
]
_FIRST_NUMBERS = (0, 1, 2, 3, 4, 11, 111)


@dataclass
class _Line:
    raw: str
    span: Span | None = None
    text: str = ""
    marked: bool = False  # something more than a space follows the number


def read_lines(raw: list[str], hints: Hints) -> list[Draft]:
    readings = [[_line(each, pattern) for each in raw] for pattern in _NUMBERED]
    lines = max(readings, key=lambda found: in_sequence([x.span for x in found if x.span]))
    numbered = [line for line in lines if line.span]
    spans = [line.span for line in numbered if line.span]
    filled = sum(bool(each.strip()) for each in raw)
    if not numbered or (len(numbered) == filled and not any(line.text for line in numbered)):
        return [_bare(raw, hints)]
    marked = sum(line.marked for line in numbered) > len(numbered) / 2
    ranged = sum(low != high for low, high in spans) > len(spans) / 2
    rising = sorted(spans) == spans and len(set(spans)) == len(spans)
    orderly = in_sequence(spans) >= 0.5 and (spans[0][0] in _FIRST_NUMBERS or ranged)
    apart = all(before[1] <= after[0] for before, after in pairwise(spans))
    orderly |= ranged and apart and len(spans) > 1 and spans[0][0] in _FIRST_NUMBERS
    most = len(numbered) >= filled - 2 and len(numbered) * 2 >= filled
    stated = bool(die_in(lines[0].raw)) and not lines[0].span
    if marked and most and len(spans) > 1 and len(set(spans)) == 1:  # Markdown's "1. 1. 1."
        return [_bare([line.text if line.span else line.raw for line in lines], hints)]
    if (orderly and len(numbered) * 5 >= filled) or (most and (marked or (stated and rising))):
        drafts = _numbered(lines, marked)
        if not (marked or ranged or stated):
            drafts[0].notes.append("I took the number that starts each line as its roll.")
        return drafts
    draft = _bare(raw, hints)
    if most:
        draft.notes.append(
            "The numbers that start these lines do not run in order, so I kept them in the rows."
        )
    return [draft]


def _line(raw: str, pattern: re.Pattern[str]) -> _Line:
    found = pattern.match(_unbulleted(raw))
    if found is None:
        return _Line(raw)
    return _Line(
        raw, span_of(found[1]), found[3].strip(), found[2] != " " and found[2].strip(" ") != ""
    )


def _unbulleted(raw: str) -> str:
    return raw[bullet.end() :] if (bullet := _BULLET.match(raw)) else raw


def _numbered(lines: list[_Line], marked: bool) -> list[Draft]:
    """Numbering that starts again begins another table. Other lines are titles, or run on."""
    drafts: list[Draft] = []
    waiting: list[str] = []
    for index, line in enumerate(lines):
        spans = drafts[-1].spans if drafts else None
        if line.span is None or (
            spans and _runs_on(line, spans[-1], lines[index + 1 : index + 8], marked)
        ):
            waiting.append(line.raw.strip())
            continue
        if not spans or (waiting and line.span[0] <= spans[0][0] and line.span != (0, 0)):
            before = _run_on(drafts[-1], waiting, keep=1) if drafts else waiting
            drafts.append(_titled([each for each in before if each]))
        else:
            drafts[-1].notes += left_out(
                [each for each in _run_on(drafts[-1], waiting) if each], "between rows"
            )
        waiting = []
        drafts[-1].texts.append(line.text)
        drafts[-1].spans = drafts[-1].spans or []
        drafts[-1].spans.append(line.span)
    drafts[-1].notes += left_out(
        [each for each in _run_on(drafts[-1], waiting) if each], "after the rows"
    )
    return drafts


def _runs_on(line: _Line, last: Span, following: list[_Line], marked: bool) -> bool:
    """A wrapped line may happen to start with a number."""
    if line.span is None or line.span[0] == last[1] + 1:
        return False
    resumes = next((each.span[0] == last[1] + 1 for each in following if each.span), False)
    return not line.marked and (marked or resumes)


def _run_on(draft: Draft, waiting: list[str], keep: int = 0) -> list[str]:
    """Join to the last row the lines that follow it directly, and return the others."""
    if not draft.texts[-1] and any(waiting):  # a number alone on its line
        waiting = waiting[next(place for place, each in enumerate(waiting) if each) :]
    count = waiting.index("") if "" in waiting else max(len(waiting) - keep, 0)
    if count and draft.texts[-1]:
        note = "I joined each line that has no number to the row above it."
        if note not in draft.notes:
            draft.notes.append(note)
    draft.texts[-1] = " ".join([draft.texts[-1], *waiting[:count]])
    return waiting[count:]


def _titled(before: list[str]) -> Draft:
    def is_header(line: str) -> bool:
        return all(HEADER_WORDS.fullmatch(word) for word in name_in(line).split())

    title = next((line for line in before if not is_header(line)), "")
    die = next(filter(None, map(die_in, reversed(before))), None)
    unused = [line for line in before if line != title and not is_header(line)]
    return Draft([], title=title, die=die, notes=left_out(unused, "before the rows"))


def _bare(raw: list[str], hints: Hints) -> Draft:
    filled = [line.strip() for line in _unquoted(raw) if line.strip()]
    bulleted = [line for line in filled if _BULLET.match(line)]
    if len(bulleted) * 2 >= len(filled) and bulleted:
        first = filled.index(bulleted[0])
        draft = _titled(filled[:first])
        draft.texts = [_dequoted(_unbulleted(line)) for line in bulleted]
        draft.notes += left_out(
            [line for line in filled[first:] if not _BULLET.match(line)], "with no bullet"
        )
        return draft
    draft = Draft(filled)
    if len(filled) > 1 and (_is_title(raw, filled) if hints.header is None else hints.header):
        draft = _titled(filled[:1])
        draft.texts = filled[1:]
        if not draft.die and hints.header is None:
            draft.notes.append(
                f"I took “{clipped(filled[0], 50)}” as a title. If it is a row, import with "
                "header: False."
            )
    if (commas := sum(", " in text for text in draft.texts)) == len(draft.texts):
        draft.notes.append(f"I kept {counted(commas, 'line')} with commas whole, as one row each.")
    return draft


def _is_title(raw: list[str], filled: list[str]) -> bool:
    first, die = filled[0], die_in(filled[0])
    if die and (not name_in(first) or len(die.results) == len(filled) - 1):
        return True
    body = "\n".join(line.strip() for line in raw).strip()
    set_apart = body.startswith(f"{first}\n\n") and body.count("\n\n") == 1 and len(filled) > 2
    return first.endswith(":") or set_apart or bool(HEADER_WORDS.fullmatch(first))


def _unquoted(raw: list[str]) -> list[str]:
    """A spreadsheet saves one column with quotes around any cell that needs them."""
    if not any(line.startswith('"') for line in raw):
        return raw
    try:
        return [
            "".join(row)
            for row in csv.reader((f"{line}\n" for line in raw), delimiter="\x1f", strict=True)
        ]
    except csv.Error:
        return raw


def _dequoted(text: str) -> str:
    quoted = re.fullmatch(r'"((?:[^"\\]|\\.)*)"|\'((?:[^\']|\'\')*)\'', text)
    if quoted is None:
        return text
    return quoted[1].replace('\\"', '"') if quoted[1] else (quoted[2] or "").replace("''", "'")
