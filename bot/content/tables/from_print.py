"""Rows as they come out of a PDF: in columns, all on one line, or numbered with two dice."""

import re
from itertools import pairwise

from bot.content.tables.drafts import Span, follows, span_of

_NUMBER = r"\(?(\d{1,3}(?: ?[-–—] ?\d{1,3})?\+?)(?:[.):] ?| )"
_STARTS = re.compile(rf"\s{{0,20}}{_NUMBER}")
_ANYWHERE = re.compile(rf"(?<![^\s,;]){_NUMBER}(?=\s{{0,20}}\S)")
_FACE = r"([1-6])(?:[-–]([1-6]))?"
_PAIR = re.compile(rf"(\|? ?){_FACE}(?: ?[,;/] ?|[-.:\t ]){_FACE}(?=[.):]? |[,;\t|])")
_LONGEST = 200_000  # of the text that is searched for numbers in the middle of lines


def with_pairs_joined(lines: list[str]) -> list[str] | None:
    """`1,1 Ash` as `11 Ash`, if the rows start as a d66 table does."""
    found = [_PAIR.match(line) for line in lines]
    starts = [(pair[2], int(pair[4]), int(pair[5] or pair[4])) for pair in found if pair]
    if len(starts) < 2 or starts[0][:2] != ("1", 1) or starts[1][:2] != ("1", starts[0][2] + 1):
        return None
    joined = []
    for line, pair in zip(lines, found, strict=True):
        if pair is None:
            joined.append(line)
            continue
        for tens in range(int(pair[2]), int(pair[3] or pair[2]) + 1):
            span = f"{tens}{pair[4]}" + (f"-{tens}{pair[5]}" if pair[5] else "")
            joined.append(f"{pair[1]}{span}{line[pair.end() :]}")
    return joined


def one_row_to_a_line(lines: list[str]) -> list[str] | None:
    """The same rows in order, if some lines hold more than one."""
    if sum(map(len, lines)) > _LONGEST:
        return None
    numbered = [place for place, line in enumerate(lines) if _STARTS.match(line)]
    first = numbered[0] if numbered else len(lines) - 1
    last = numbered[-1] + 1 if numbered else len(lines)
    body = [line for line in lines[first:last] if line.strip()]
    rows = (len(numbered) == len(body) > 1 and _from_columns(body)) or _from_a_run(body)
    return [*lines[:first], *rows, *lines[last:]] if rows else None


def _span_at(found: re.Match[str] | None) -> Span:
    return (span_of(found[1]) if found else None) or (0, 0)


def _from_columns(lines: list[str]) -> list[str] | None:
    """`1 Ash 4 Dov`: the next column starts where this one ends, or starts again."""
    rows: list[str] = []
    while True:
        spans = [_span_at(_STARTS.match(line)) for line in lines]
        goes_on, again = _cuts(lines, spans[-1]), _cuts(lines, (0, spans[0][0] - 1))
        cuts = goes_on or (again if len(again) == len(lines) > 2 else [])
        if not cuts:
            return [*rows, *lines] if rows else None
        rows += [line[:cut].rstrip() for line, cut in zip(lines, cuts, strict=False)]
        rows += lines[len(cuts) :] if goes_on else [""]
        lines = [line[cut:] for line, cut in zip(lines, cuts, strict=False)]


def _cuts(lines: list[str], before: Span) -> list[int]:
    """Where each line's next column starts. The last column may be a little shorter."""
    cuts = []
    for line in lines:
        own = _STARTS.match(line)
        later = _ANYWHERE.finditer(line, own.end() + 1 if own else len(line))
        found = next((each for each in later if follows(before, _span_at(each))), None)
        if found is None:
            break
        cuts.append(found.start())
        before = _span_at(found)
    return cuts if len(cuts) >= max(2, len(lines) * 2 // 3) else []


def _from_a_run(lines: list[str]) -> list[str] | None:
    """`1 Ash 2 Bo 3 Cy`, on one line or wrapped over several."""
    text = "\n".join(lines)
    marks: list[re.Match[str]] = []
    for found in _ANYWHERE.finditer(text):
        span = _span_at(found)
        is_next = follows(_span_at(marks[-1]), span) if marks else span[0] in (1, 2, 11)
        if is_next and not (marks and marks[-1].end() == found.start()):
            marks.append(found)
    within_a_line = sum(mark.start() > 0 and text[mark.start() - 1] != "\n" for mark in marks)
    own_lines = sum(bool(_STARTS.match(line)) for line in lines)
    if len(marks) < 3 or within_a_line < 2 or len(marks) < own_lines * 3 // 2:
        return None
    cuts = [0, *(mark.start() for mark in marks), len(text)]
    rows = (" ".join(text[start:end].split()).rstrip(",;|") for start, end in pairwise(cuts))
    return [row for row in rows if row]
