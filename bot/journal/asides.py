"""Leaving out what a player said out of character, and nothing else."""

import re

_CUT = "\0"  # marks where an aside was; Discord's messages cannot hold it
_CODE = r"```.+?```|`[^`\n]+`"
_LINE_MARKS = " \t>*_~|#-"
_OOC = r"(?:ooc(?![^\W_])|o\.o\.c\b\.?|out of character(?=[*_]*:))"
_TAGGED = r"[\[<]ooc[\]>].{0,2000}?[\[<]/ooc[\]>]|[(\[][^()\[\]\n]*[,;–—-] ?ooc[)\]]"
_DOUBLE = r"(?<![:;=(])[(（]{2}|(?<=[:;])\(\((?=\w[^()\n]*\)\))"  # and not a sad face
_BRACKETED_OOC = rf"[(\[{{<（【][\s*_]*{_OOC}"
# Without punctuation or a slash, OOC in capitals may be a name in the story.
_OOC_LINE = (
    rf"^[/{_LINE_MARKS}]*(?:{_OOC}[*_]*[ \t]*(?:[:：;,–—]|-(?!(?<=\w-)\w))|/{_OOC}|(?-i:[Oo]oc) )"
    rf"|(?<=[.!?…”\"*] )[*_]*{_OOC}[*_]*[:：]"
)
_START = re.compile(
    f"(?P<code>{_CODE})|(?P<tagged>{_TAGGED})|(?P<double>{_DOUBLE})"
    f"|(?P<bracket>{_BRACKETED_OOC})|{_OOC_LINE}",
    re.IGNORECASE | re.MULTILINE | re.DOTALL,
)
_ONLY_THE_MARK = re.compile(rf"[\W_]*{_OOC}[\W_]*", re.IGNORECASE)
_BRACKETS = re.compile(r"(?P<eyes>[:;=]-?)?(?:(?P<open>[(（]+)|(?P<close>[)）]+))")
_BRACKET_OR_FACE = re.compile(r"[:;=]-?[()]|[()\[\]{}<>（）【】]")
_BRACKET_OR_SAD_FACE = re.compile(r"[:;=]-?\(|[()]")
_FEW_MORE_LINES = re.compile(r"(?:\n.+){1,4}")
_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">", "（": "）", "【": "】"}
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
    if found["tagged"]:
        return found.span()
    start = found.start()
    line_start, line_end = text.rfind("\n", 0, start) + 1, _line_end(text, start)
    before = text[line_start:start].strip(_LINE_MARKS)
    if found["double"]:
        end = _double_close(text, found.end(), line_end)
        if end is None:
            is_prose = before or _closing(text, start, line_end)
            return None if is_prose else (line_start, line_end)
    elif found["bracket"]:
        end = _bracket_close(text, start, line_end)
    else:
        return start, line_end
    is_closed = text[end - 1] in _CLOSERS.values()
    if not (is_closed and end <= line_end and _ONLY_THE_MARK.fullmatch(text, start, end)):
        return start, end
    # A bare (OOC) marks its whole line from either end. Within a sentence, it is a name.
    if not (before and text[end:line_end].strip(_LINE_MARKS)):
        return line_start, line_end
    return None if before[-1].isalnum() else (start, line_end)


def _line_end(text: str, start: int) -> int:
    end = text.find("\n", start)
    return end if end >= 0 else len(text)


def _double_close(text: str, start: int, line_end: int) -> int | None:
    """Where the aside ends, unless another one opens first.

    Past its own line, neither a grin nor the prose's nested brackets can end it.
    """
    depth, one_short = 2, None
    for run in _BRACKETS.finditer(text, start):
        is_near, is_a_face = run.start() < line_end, bool(run["eyes"])
        if run["open"]:
            if len(run["open"]) > 1 and not is_a_face and run.start() > start:
                break
            depth += 0 if is_a_face else len(run["open"])
            continue
        count = len(run["close"])
        mouth = 1 if is_a_face else 0  # the bracket that may belong to the face
        if count > 1 and count >= (depth if is_near else depth + mouth):
            return run.start("close") + min(count, max(depth, 2) + mouth)
        if count > 1 and is_near:
            one_short = run.end()
        depth -= 0 if is_a_face else count
        if depth <= 0:
            break
    return one_short


def _bracket_close(text: str, start: int, line_end: int) -> int:
    """A smile closes a bracket only when nothing else on its line does."""
    few_lines = _FEW_MORE_LINES.match(text, line_end)
    return (
        _closing(text, start, line_end)
        or (text[start] == "(" and _closing(text, start, line_end, _BRACKET_OR_SAD_FACE))
        or _closing(text, start, few_lines.end() if few_lines else line_end)
        or line_end
    )


def _closing(
    text: str, start: int, limit: int, marks: re.Pattern[str] = _BRACKET_OR_FACE
) -> int | None:
    opener, depth = text[start], 0
    for mark in marks.finditer(text, start, limit):
        depth += (mark[0] == opener) - (mark[0] == _CLOSERS[opener])
        if depth == 0:
            return mark.end()
    return None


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
