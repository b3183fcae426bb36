"""Leaving out what a player said out of character, and nothing else."""

import re

_CUT = "\0"  # marks where an aside was; Discord's messages cannot hold it
_CODE = r"```.+?```|`[^`\n]+`"
_DOUBLE = r"(?<!:)[(（]{2}"
_BRACKETED_OOC = r"[(\[{（]\s*ooc\b"
_OOC_LINE = r"^[ \t>*_|/]*ooc[*_]*[ \t]*[:：,\-–—]"
_START = re.compile(
    f"(?P<code>{_CODE})|(?P<double>{_DOUBLE})|(?P<bracket>{_BRACKETED_OOC})|{_OOC_LINE}",
    re.IGNORECASE | re.MULTILINE | re.DOTALL,
)
_DOUBLE_CLOSE = re.compile(r"[)）]{2}|(?<![(（])[(（]{2}")
_CLOSERS = {"(": ")", "[": "]", "{": "}", "（": "）"}
_MARKS_AROUND_CUT = re.compile(f"(\\*{{1,3}}|_{{1,3}}|~~|\\|\\|){_CUT}\\1")
_CUT_WITH_SPACES = re.compile(f"(?<![ \\t])([ \\t]*){_CUT}[ \\t{_CUT}]*")


def without_asides(text: str) -> str:
    text, kept, at = text.replace(_CUT, ""), [], 0
    while found := _START.search(text, at):
        span = None if found["code"] else _span_of(text, found)
        if span is None:
            kept.append(text[at : found.end()])
            at = found.end()
        else:
            kept.append(text[at : max(span[0], at)] + _CUT)
            at = span[1]
    marked = "".join(kept) + text[at:]
    return _closed_up(marked) if _CUT in marked else text


def _span_of(text: str, found: re.Match[str]) -> tuple[int, int] | None:
    start = found.start()
    line_start, line_end = text.rfind("\n", 0, start) + 1, _line_end(text, start)
    if found["double"]:
        if end := _double_close(text, found.end()):
            return start, end
        return None if text[line_start:start].strip() else (start, line_end)
    if not found["bracket"]:
        return start, line_end
    end = _bracket_close(text, start, line_end)
    if end == line_end and not text[found.end() : end].strip(" )]}）") and end > found.end():
        return line_start, line_end  # a bare (OOC) that ends a line marks all of it
    is_bare = not text[found.end() : end - 1].strip()
    return start, line_end if is_bare else end


def _line_end(text: str, start: int) -> int:
    end = text.find("\n", start)
    return end if end >= 0 else len(text)


def _double_close(text: str, start: int) -> int | None:
    """Where the aside ends, unless another one opens first."""
    close = _DOUBLE_CLOSE.search(text, start)
    if close is None or close[0][0] in "(（":
        return None
    inside, end = text[start : close.start()], close.end()
    for _ in range(inside.count("(") - inside.count(")")):
        if text.startswith(")", end):
            end += 1
    return end


def _bracket_close(text: str, start: int, line_end: int) -> int:
    opener, depth = text[start], 0
    for at in range(start, line_end):
        if text[at] == opener:
            depth += 1
        elif text[at] == _CLOSERS[opener]:
            depth -= 1
        if depth == 0:
            return at + 1
    return line_end


def _closed_up(marked: str) -> str:
    """Take out the marks, with the spaces and lines that only the asides needed."""
    kept = []
    for line in _MARKS_AROUND_CUT.sub(_CUT, marked).split("\n"):
        if _CUT not in line:
            kept.append(line)
        elif line.replace(_CUT, "").strip(" \t>#-"):
            kept.append(_CUT_WITH_SPACES.sub(_gap, line).strip())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip()


def _gap(cut: re.Match[str]) -> str:
    before_punctuation = cut.string.startswith(tuple(".,;:!?)”"), cut.end())
    return " " if cut[0].strip(_CUT) and not before_punctuation else ""
