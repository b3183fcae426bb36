"""The book as one Markdown file, with its pictures inside it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from bot.journal.book.arranging import endnotes, typed
from bot.journal.book.formats import marks
from bot.journal.book.formats.html import data_address
from bot.journal.book.languages import english
from bot.journal.book.model import Aside, Chapter, Manuscript, Noted
from bot.journal.entries import Prose
from bot.journal.markup import markdown, setting
from bot.journal.markup.blocks import Block
from bot.journal.markup.inline import Run
from bot.journal.markup.markdown import Linker, escape
from bot.rules.state.pictures import Picture
from bot.rules.state.values import Line


def render(manuscript: Manuscript) -> str:
    return joined(MarkdownWriter(manuscript).whole())


def joined(parts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, parts)) + "\n"


def heading(level: int, text: str) -> str:
    """Write a heading. A final # is escaped, or Markdown would drop it."""
    shown = escape(text[:-1]) + "\\#" if text.endswith("#") else escape(text)
    return f"{'#' * level} {shown}"


class MarkdownWriter:
    """Writes a book as Markdown. The Obsidian and Lonelog writers override some of its parts."""

    def __init__(self, book: Manuscript) -> None:
        self.book, self.word = book, book.language.word
        self._is_in_english = book.language == english()
        # Marks are for books that have play in them, or could be taken for their own title page.
        self.is_marked = (
            bool(book.credit) or _opens_like_a_title_page(book) or not self._is_in_english
        )
        self._follows_a_quote = False

    def mark(self, name: str) -> str:
        return marks.comment(name) if self.is_marked else ""

    def whole(self) -> Iterator[str]:
        yield from self.title_page()
        for chapter in self.book.story:
            yield from self.chapter(chapter)
        if self.book.ended:
            yield f"**{self.word('The End')}**"
        if self.book.afterword:
            yield heading(2, self.word("Afterword"))
        for passage in self.book.afterword:
            yield from self.prose(passage)
        yield self.mark(marks.BACK_MATTER) if self.book.appendices else ""
        for title, entries in self.book.appendices.items():
            yield heading(2, title)
            for entry in entries:
                yield heading(3, entry.title) if entry.title else ""
                yield from self.entry(entry)
        yield from self.endnotes(2)
        yield f"*{escape(self.book.whole_credit)}*" if self.book.whole_credit else ""
        for name in dict.fromkeys(picture.file for picture in self.book.pictures_named()):
            if name in self.book.pictures:  # at the end, so that the text stays easy to edit
                yield f"[{name}]: {data_address(self.book, name)}"

    def title_page(self) -> Iterator[str]:
        yield heading(1, self.book.title)
        by = self.word("By {name}", name=escape(self.book.byline))
        byline = f"  \n{by}" if self.book.byline else ""
        yield f"*{escape(self.book.subtitle)}*{byline}"
        yield self.picture(self.book.cover) if self.book.cover else ""
        yield "\n>\n".join(f"> {_runs(typed.runs_of_typed(each))}" for each in self.book.blurb)
        yield self.mark(marks.STORY)
        yield "" if self._is_in_english else self.mark(marks.LANGUAGE + self.book.language.tag)

    def chapter(self, chapter: Chapter) -> Iterator[str]:
        if chapter.title:
            yield heading(1 if chapter.starts_a_book else 2, chapter.heading)
        yield self._play(map(_line, chapter.opening))
        yield from self.passages(chapter)

    def passages(self, chapter: Chapter) -> Iterator[str]:
        for passage in chapter.passages:
            if isinstance(passage, Prose):
                yield from self.prose(passage)
            elif not passage.number:
                yield self._play(_told(passage))

    def endnotes(self, level: int) -> Iterator[str]:
        """Write the notes. Each has its number as a heading, which any reader can link to."""
        if chapters := self.book.endnotes:
            yield self.mark(marks.NOTES)
            yield heading(level, self.book.language.word(endnotes.HEADING))
        for title, notes in chapters:
            yield heading(3, title) if title else ""
            for note in notes:
                yield heading(4, str(note.number))
                yield from (_quoted(_told(part)) for part in note.parts)

    def _play(self, text: Iterable[str]) -> str:
        quote = _quoted(text)
        if not quote:
            return ""
        is_known = quote.startswith("> **") and not (self._follows_a_quote or "||" in quote)
        self._follows_a_quote = False
        return quote if is_known else f"{self.mark(marks.GAME)}\n{quote}".lstrip()

    def prose(self, passage: Prose) -> Iterator[str]:
        if isinstance(passage, Noted) and passage.led_by:
            yield self.mark(marks.LED_BY + " ".join(map(str, passage.led_by)))
        if passage.speaker:
            yield f"**{escape(passage.speaker)}**"
        said, caption = setting.apart_from_caption(self.blocks_of(passage))
        yield self.text(said)
        shown = list(map(self.picture, passage.pictures))
        if caption:  # in the picture's own paragraph, by which an import knows it
            shown[-1] += f"  \n{self.text([caption])}"
        yield from shown
        yield from (f"*{escape(' '.join(words.split()))}*" for words in passage.named_only)

    def blocks_of(self, passage: Prose) -> list[Block]:
        return endnotes.finished(setting.blocks_of(passage), passage)

    def text(self, said: list[Block]) -> str:
        return self.written(said)

    def written(self, said: Sequence[Block], link: Linker = markdown.as_typed) -> str:
        """Write the player's blocks, with a mark before each of their quotations."""
        parts = []
        for is_quoted, together in groupby(said, lambda block: block.quoted):
            mark = self.mark(marks.WORDS) if is_quoted else ""
            parts.append(f"{mark}\n{markdown.write(list(together), link)}".removeprefix("\n"))
            self._follows_a_quote = is_quoted
        return "\n\n".join(parts)

    def entry(self, entry: Aside) -> Iterator[str]:
        if entry.picture:
            yield self.picture(entry.picture)
        if any(line.label for line in entry.lines):
            yield "\n".join(f"- {_line(line)}" for line in entry.lines)
        else:
            yield from map(_line, entry.lines)
        yield f"*{escape(entry.gist)}*" if entry.gist else ""

    def picture(self, picture: Picture) -> str:
        if picture.file not in self.book.pictures:
            return f"*{escape(picture.in_words)}*"
        shown = f"![{escape(' '.join(picture.alt.split()))}]{self.address(picture)}"
        if picture.spoiler:
            return f"<details><summary>Spoiler</summary>\n\n{shown}\n\n</details>"
        return shown

    def address(self, picture: Picture) -> str:
        return f"[{picture.file}]"


def _opens_like_a_title_page(book: Manuscript) -> bool:
    """Say whether it begins with what would pass for its cover or its blurb."""
    first = book.story[0].passages[0] if book.story and not book.story[0].title else None
    return isinstance(first, Prose) and first.text.lstrip()[:1] in ("", ">")


def _runs(runs: list[Run]) -> str:
    """Write a line that is in no passage. Its [[links]] are text: a vault has no note for them."""
    return markdown.line(runs, lambda note: escape(f"[[{note}]]"))


def _told(aside: Aside) -> Iterator[str]:
    title = f"**{escape(aside.title)}**" if aside.title else ""
    gist = _runs(typed.runs_of_gist(aside))
    return filter(None, (" · ".join(filter(None, (title, gist))), *map(_line, aside.lines)))


def _line(line: Line) -> str:
    text = _runs(typed.runs_of_line(line))
    return f"**{escape(line.heading)}:** {text}" if line.heading else text


def _quoted(text: Iterable[str]) -> str:
    return "  \n".join(f"> {line}" for each in text for line in each.splitlines())
