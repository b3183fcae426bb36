"""The book as Markdown."""

from collections.abc import Iterable, Iterator

from bot.journal.entries import Prose
from bot.journal.manuscript import Aside, Manuscript
from bot.journal.markup import escape, to_markdown
from bot.rules.state.values import Line


def render(manuscript: Manuscript) -> str:
    return "\n\n".join(filter(None, _blocks(manuscript))) + "\n"


def _blocks(manuscript: Manuscript) -> Iterator[str]:
    yield f"# {_heading(manuscript.title)}"
    yield f"*{escape(manuscript.subtitle)}*"
    for chapter in manuscript.chapters:
        if chapter.title:
            yield f"## {_heading(chapter.title)}"
        yield _quoted(map(_line, chapter.opening))
        for passage in chapter.passages:
            if isinstance(passage, Prose):
                yield from _prose(passage)
            else:
                yield _aside(passage)
    if manuscript.ended:
        yield "**The End**"
    if manuscript.afterword:
        yield "## Afterword"
    for passage in manuscript.afterword:
        yield from _prose(passage)
    if manuscript.cast:
        yield "## The cast"
    for actor in manuscript.cast:
        yield f"### {_heading(actor.title)}"
        is_prose = not any(line.label for line in actor.lines)
        yield "\n\n".join(map(_line, actor.lines)) if is_prose else _listed(actor.lines)
        yield _picture(actor)
    for heading, notes in manuscript.notes.items():
        yield f"## {heading}"
        for note in notes:
            yield f"### {_heading(note.title)}"
            yield from map(_line, note.lines)
            yield _picture(note)
            yield f"*{note.gist}*" if note.gist else ""
    if manuscript.tracks:
        yield "## Tracks"
        yield _listed(manuscript.tracks)
    if manuscript.sheet:
        yield f"## {_heading(manuscript.sheet.title)}"
        yield _listed(manuscript.sheet.lines)
        yield _picture(manuscript.sheet)
    if manuscript.credit:
        yield f"*{escape(manuscript.credit)}*"


def _prose(passage: Prose) -> Iterator[str]:
    if passage.speaker:
        yield f"**{escape(passage.speaker)}**"
    yield to_markdown(passage)
    yield from (f"*{escape(' '.join(extra.split()))}*" for extra in passage.extras)


def _picture(aside: Aside) -> str:
    """Markdown is one file of text, so a picture is only named."""
    return f"*{escape(aside.picture.in_words)}*" if aside.picture else ""


def _heading(text: str) -> str:
    """Markdown drops the # that ends a heading, unless it is escaped."""
    if text.endswith("#"):
        return escape(text[:-1]) + "\\#"
    return escape(text)


def _aside(aside: Aside) -> str:
    first = " · ".join(
        filter(None, (f"**{escape(aside.title)}**" if aside.title else "", escape(aside.gist)))
    )
    return _quoted(filter(None, (first, *map(_line, aside.lines))))


def _line(line: Line) -> str:
    text = escape(line.text)
    return f"**{escape(line.label)}:** {text}" if line.label else text


def _quoted(text: Iterable[str]) -> str:
    return "  \n".join(f"> {line}" for each in text for line in each.splitlines())


def _listed(text: Iterable[Line]) -> str:
    return "\n".join(f"- {_line(line)}" for line in text)
