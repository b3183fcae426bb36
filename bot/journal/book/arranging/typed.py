"""Reading the emphasis in lines that a player typed. The game's own text has only spoilers."""

import re
from dataclasses import replace

from bot.journal.book.model import Aside
from bot.journal.markup import inline
from bot.journal.markup.blocks import printable
from bot.journal.markup.inline import Run
from bot.rules.state import roles
from bot.rules.state.spoilers import pieces
from bot.rules.state.values import Line

_SPOILER: frozenset[inline.Style] = frozenset({"spoiler"})
_STRONG: frozenset[inline.Style] = frozenset({"strong"})
_URL = re.compile(f"({inline.URL})")
_MARK = re.compile("[*_~`]")
_BAR = "\0"  # holds the place of a bar that is only text


def runs_of_plain(text: str) -> list[Run]:
    return [
        Run(words, _SPOILER if is_hidden else frozenset(), url=words if place % 2 else "")
        for part, is_hidden in pieces(text)
        for place, words in enumerate(_URL.split(part))
        if words
    ]


def runs_of_typed(text: str) -> list[Run]:
    """Parse a typed line. Its spoilers are those that its card hid, even in code."""
    parts = [(part.replace("|", _BAR), is_hidden) for part, is_hidden in pieces(printable(text))]
    whole = inline.runs_of("".join(f"||{p}||" if is_hidden else p for p, is_hidden in parts), {})
    if any("|" in run.text for run in whole):  # code or a backslash took a mark, so read them apart
        whole = [
            replace(run, styles=run.styles | _SPOILER) if is_hidden else run
            for part, is_hidden in parts
            for run in inline.runs_of(part, {})
        ]
    return [
        replace(run, text=run.text.replace(_BAR, "|"), url=run.url.replace(_BAR, "|"))
        for run in whole
    ]


def runs_of_line(line: Line) -> list[Run]:
    if line.role == roles.HEADING:
        return [replace(run, styles=run.styles | _STRONG) for run in runs_of_plain(line.text)]
    is_typed = line.author or line.role == roles.PARAGRAPH or line.role in roles.TYPED
    return runs_of_typed(line.text) if is_typed else runs_of_plain(line.text)


def about_a_person(facts: tuple[Line, ...], rolled: tuple[str, ...] = ()) -> tuple[Line, ...]:
    """Mark a person's facts as typed, except any whose marks came from a table's entry."""
    literal = [entry for entry in rolled if _MARK.search(entry)]
    whole = (Line(text=str(line)) if _MARK.search(line.label) else line for line in facts)
    return tuple(
        line if any(entry in line.text for entry in literal) else line.but(role=roles.PARAGRAPH)
        for line in whole
    )


def runs_of_gist(aside: Aside) -> list[Run]:
    """Read an aside's gist, in which a goal or a question stands among the game's words."""
    typed = aside.card.gist if aside.card and aside.card.gist_author else ""
    if not typed or typed not in aside.gist:
        return runs_of_plain(aside.gist)
    before, _, after = aside.gist.partition(typed)
    return [*runs_of_plain(before), *runs_of_typed(typed), *runs_of_plain(after)]
