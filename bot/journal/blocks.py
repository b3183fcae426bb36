"""A passage as a tree: blocks, which hold lines, which hold runs. Every format writes from it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from bot.journal.entries import Prose
from bot.journal.inline_markup import Run, runs_of

Kind = Literal["paragraph", "heading", "small", "item", "code", "break"]
_FENCE = re.compile(r"(?<!\\)```(?!`)((?:[^`]|`(?!``))+)```")
_LANGUAGE = re.compile(
    r"(?i)(?:ansi|ascii|bash|c|cpp|css|diff|fix|html|ini|js|json|md|py|python|text|txt|xml|ya?ml)?\n"
)
_PREFIX = re.compile(r"(?:(#{1,3})|(-#)|( {0,12})(?:[-*]|(\d{1,9})\.)) +(?=\S)")
_RULE_MARKS = "*~-_=—–⁂ "
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_DEEPEST_LIST = 4


@dataclass
class Block:
    kind: Kind
    lines: list[list[Run]] = field(default_factory=list)  # a break's one line is its caption
    quoted: bool = False
    depth: int = 0  # of an item in a list
    number: int | None = None  # of an item in a numbered list

    @property
    def text(self) -> str:
        return "\n".join("".join(run.text for run in line) for line in self.lines)


def printable(text: str) -> str:
    """Without the control characters that no page can hold."""
    return _UNPRINTABLE.sub("", text)


def parse(prose: Prose) -> list[Block]:
    blocks: list[Block] = []
    text, _, quoted = f"\n{printable(prose.text)}".partition("\n>>> ")
    if text.count("```") % 2:  # the marks are inside code
        text, quoted = f"\n{printable(prose.text)}", ""
    for part, is_quoted in ((text, False), (quoted, True)):
        for place, piece in enumerate(_FENCE.split(part)):
            if place % 2:
                blocks.append(replace(_code(piece), quoted=is_quoted))
            else:
                blocks += _blocks(piece, prose.names, is_quoted)
    return blocks


def _code(text: str) -> Block:
    language = _LANGUAGE.match(text)
    body = text[language.end() :] if language and text[language.end() :].strip() else text
    return Block("code", [[Run(line)] for line in body.strip("\n").split("\n")])


def _blocks(text: str, names: Mapping[str, str], all_quoted: bool) -> Iterator[Block]:
    """Emphasis runs on from line to line, as far as the next scene break."""
    stretch: list[tuple[Block, str]] = []
    for line in text.split("\n"):
        block, rest = _shape_of(line, all_quoted)
        if block.kind == "break":
            yield from _filled(stretch, names)
            yield replace(block, lines=[runs_of(rest, names)] if rest else [])
            stretch = []
        else:
            stretch.append((block, rest))
    yield from _filled(stretch, names)


def _shape_of(line: str, all_quoted: bool) -> tuple[Block, str]:
    """An empty block of the line's kind, and the line without the marks that say so."""
    quoted = line.startswith("> ") or line == ">"
    line = line[2:] if quoted else line
    quoted |= all_quoted
    if (caption := _caption_of_a_break(line.strip())) is not None:
        return Block("break", quoted=quoted), caption
    found = _PREFIX.match(line)
    if found is None:
        return Block("paragraph", quoted=quoted), line.strip()
    heading, small, indent, number = found.groups()
    block = Block("heading" if heading else "small" if small else "item", quoted=quoted)
    if block.kind == "item":
        block.depth = min((len(indent) + 1) // 2, _DEEPEST_LIST)
        block.number = int(number) if number else None
    return block, line[found.end() :].strip()


def _caption_of_a_break(line: str) -> str | None:
    """`* * *` is a break, and `~~~ Day Two ~~~` is one with a caption. `***this***` is neither."""
    caption = line.strip(_RULE_MARKS)
    if not caption:
        return "" if len(line.replace(" ", "")) >= 3 or line == "⁂" else None
    start = len(line) - len(line.lstrip(_RULE_MARKS))
    ends = (line[:start], line[start + len(caption) :])
    are_rules = all(len(set(end) - {" "}) == 1 and len(end.replace(" ", "")) >= 3 for end in ends)
    return caption if are_rules and all(len(end) > 3 or end[0] in "-=" for end in ends) else None


def _filled(stretch: list[tuple[Block, str]], names: Mapping[str, str]) -> Iterator[Block]:
    lines: list[list[Run]] = [[]]
    for run in runs_of("\n".join(text for _, text in stretch), names):
        for place, text in enumerate(run.text.split("\n")):
            if place:
                lines.append([])
            if text:
                lines[-1].append(replace(run, text=text))
    last: Block | None = None
    for (block, _), line in zip(stretch, lines, strict=False):
        is_blank = not "".join(run.text for run in line).strip()
        if (
            last
            and not is_blank
            and last.kind == block.kind == "paragraph"
            and last.quoted == block.quoted
        ):
            last.lines.append(line)
            continue
        if last:
            yield last
        last = None if is_blank else replace(block, lines=[line])
    if last:
        yield last
