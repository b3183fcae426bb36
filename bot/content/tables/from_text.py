"""Plain text and Markdown: finding the tables among headings, front matter and prose."""

import re
from collections.abc import Iterator

from bot.content.tables.drafts import Draft, check_rows, left_out
from bot.content.tables.from_grid import cells_of, read_grid
from bot.content.tables.from_lines import read_lines
from bot.content.tables.model import MOST_ROWS, Hints, die_in

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(?:[\w-]+:.*\n(?:[ \t-].*\n|\n)*?)+?---[ \t]*\n")
_HEADING = re.compile(r"(#{2,6})(?!#) *(\S.*)|(#) +(\S.*)")
_RULE = re.compile(r"[\s|:]*-[\s|:-]*")
_DECORATION = re.compile(r"[-=_*]{3,}|```\w*|\.\.\.|\^[\w-]+")


def read_text(text: str, hints: Hints) -> list[Draft]:
    front = _FRONT_MATTER.match(text[:5000])
    lines = text[front.end() if front else 0 :].split("\n")
    if any(_is_rule(line) for line in lines):
        return _markdown_tables(lines, hints)
    drafts = []
    for title, body, notes in _sections(lines):
        check_rows(sum(map(bool, body)) - 2 * MOST_ROWS)
        grid = cells_of(body)
        found = read_grid(grid, hints) if grid else read_lines(body, hints)
        for draft in found:
            draft.die = draft.die or die_in(draft.title)
            draft.title = title if title and len(found) == 1 else draft.title or title
            draft.notes += notes if draft is found[0] else []
        drafts += found
    return drafts


def without_markdown(text: str) -> str:
    text = re.sub(r"(?i)<br\s*/?>", " ", text)
    text = re.sub(r"`dice: ?([^`]{1,100})`", lambda call: f"[[{call[1].strip('[]')}]]", text)
    text = re.sub(r"(?<!\[)\[([^\[\]]{1,200})\]\([^()]{0,300}\)", r"\1", text)
    return re.sub(r"(\*\*|__|`)(.{1,400}?)\1", r"\2", text).replace("\\|", "|").strip()


def _sections(lines: list[str]) -> Iterator[tuple[str, list[str], list[str]]]:
    """Each heading with its lines. Where ## starts tables, a # line is a comment."""
    headings = [
        _HEADING.fullmatch(line.strip()) if "#" in line and "\t" not in line else None
        for line in lines
    ]
    nested = any(heading and heading[1] for heading in headings)
    sections: list[tuple[str, list[str]]] = [("", [])]
    for line, heading in zip(lines, headings, strict=True):
        if heading and (heading[1] or not nested):
            sections.append((heading[2] or heading[4], []))
        elif (
            not heading
            and not _DECORATION.fullmatch(line.strip())
            and (line.strip() or sections[-1][1])
        ):
            sections[-1][1].append(line)
    preamble = sections.pop(0)[1] if nested and any(body for _, body in sections[1:]) else []
    notes = left_out([line for line in preamble if line.strip()], "before the first heading")
    for title, body in sections:
        if body:
            yield title, body, notes
            notes = []


def _is_rule(line: str) -> bool:
    return "|" in line and "--" in line.replace(":-", "--") and bool(_RULE.fullmatch(line))


def _markdown_tables(lines: list[str], hints: Hints) -> list[Draft]:
    drafts: list[Draft] = []
    prose: list[str] = []
    heading, top, place = "", "", 0
    while place < len(lines):
        line, end = lines[place].strip(), place + 1
        if "|" in line and end < len(lines) and _is_rule(lines[end]):
            while end < len(lines) and "|" in lines[end]:
                end += 1
            check_rows(end - place - 2)
            grid = [_cells(row) for row in (line, *lines[place + 2 : end])]
            found = read_grid(grid, hints, has_header=hints.header is not False and any(grid[0]))
            for draft in found:
                draft.title = heading if heading and len(found) == 1 else draft.title or heading
            drafts += found
        elif found_heading := _HEADING.fullmatch(line):
            heading = without_markdown(found_heading[2] or found_heading[4])
            top = top or (heading if found_heading[3] else "")
        elif line and not _DECORATION.fullmatch(line):
            prose.append(line)
        place = end
    if len(drafts) == 1 and top:
        drafts[0].title = top
    if drafts:
        drafts[0].notes += left_out(prose, "of text around the table")
    return drafts


def _cells(row: str) -> list[str]:
    inner = row.strip().removeprefix("|")
    cells = re.split(
        r"(?<!\\)\|", inner[:-1] if inner.endswith("|") and not inner.endswith("\\|") else inner
    )
    return [without_markdown(cells[0].replace("`", "")), *map(without_markdown, cells[1:])]
