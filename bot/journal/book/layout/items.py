"""A book as one flat run of things to set on pages, with its spoilers moved to the back."""

from collections.abc import Iterator
from dataclasses import replace

from bot.journal.book.arranging import endnotes, typed
from bot.journal.book.languages import Language
from bot.journal.book.layout import spoilers
from bot.journal.book.layout.item_kinds import Figure, Item, Labelled, Span, Words
from bot.journal.book.model import Aside, Chapter, Manuscript
from bot.journal.entries import Prose
from bot.journal.markup import setting
from bot.journal.markup.blocks import Block, line_by_line, printable
from bot.journal.markup.inline import Run
from bot.journal.markup.quotes import ENGLISH, Marks, curled, with_curled_quotes
from bot.rules.state.pictures import Picture
from bot.rules.state.spoilers import covered
from bot.rules.state.values import Line


def as_printed(text: str, marks: Marks = ENGLISH) -> str:
    return curled(printable(covered(text)), marks)


class Items:
    def __init__(self, book: Manuscript, hidden: spoilers.Spoilers) -> None:
        self._book, self._hidden = book, hidden
        self._speak(book.language)

    def _speak(self, language: Language) -> None:
        self._marks, self._is_rtl = language.quotes, language.is_right_to_left

    def all(self) -> Iterator[Item]:
        for chapter in self._book.story:
            self._speak(chapter.language or self._book.language)
            for item in self._chapter(chapter):
                if chapter.role:
                    item["role"] = chapter.role
                if chapter.language:
                    item["lang"] = chapter.language.tag.partition("-")[0]
                yield item
        self._speak(self._book.language)
        if self._book.ended:
            yield {"kind": "end"}
        if afterword := self._book.afterword_chapter:
            yield from self._chapter(afterword)
        for place, (heading, entries) in enumerate(self._book.appendices.items()):
            yield from self._appendix(heading, entries, runs_on=place > 0)
        yield from self._endnotes()
        if self._hidden.found:
            yield from self._appendix(self._hidden.heading, self._hidden.found)

    def blurb(self) -> list[list[Span]]:
        """Return the runs of each paragraph. Call it first, so that its spoilers are the first."""
        return [self.runs(typed.runs_of_typed(paragraph)) for paragraph in self._book.blurb]

    def _endnotes(self) -> Iterator[Item]:
        if chapters := self._book.endnotes:
            heading = self._book.language.word(endnotes.HEADING)
            yield from self._appendix(heading, [], runs_on=bool(self._book.appendices))
        for title, notes in chapters:
            if title:
                yield {"kind": "entry", "title": self._text(title)}
            for note in notes:
                lines = [line for part in note.parts for line in self._told(part)]
                yield {"kind": "note", "number": note.number, "lines": lines}

    def _told(self, aside: Aside) -> list[Labelled]:
        title, gist = self._text(aside.title), self.runs(typed.runs_of_gist(aside))
        first = Labelled(title, gist) if gist else Labelled("", [Span(title)])
        return ([first] if title or gist else []) + self._labelled(aside.lines)

    def _chapter(self, chapter: Chapter) -> Iterator[Item]:
        if chapter.role == "dedication":
            passages = [each for each in chapter.passages if isinstance(each, Prose)]
            blocks = (block for each in passages for block in self._hidden.blocks_of(each))
            said = (with_curled_quotes(block, self._marks) for block in blocks)
            lines = [Labelled("", _runs(line)) for block in said for line in block.lines]
            yield {"kind": "dedication", "lines": lines}
            yield from (self._picture(each) for p in passages for each in p.pictures)
            return
        if chapter.entries:
            yield from self._appendix(chapter.title, chapter.entries, runs_on=True)
        elif chapter.starts_a_book:
            title, above = self._text(chapter.title), self._text(chapter.above)
            about = self._labelled(chapter.opening)
            yield {"kind": "book", "title": title, "above": above, "about": about}
        elif chapter.title:
            yield {
                "kind": "chapter",
                "title": self._text(chapter.title),
                "above": self._text(chapter.above),
                "role": chapter.role,
                "shares_a_page": chapter.shares_a_page,
            }
        if chapter.opening and not chapter.starts_a_book:
            yield {"kind": "opening", "lines": self._labelled(chapter.opening)}
        for passage in chapter.passages:
            if isinstance(passage, Prose):
                yield from self._prose(passage)
            elif not passage.number:
                title, gist = self._text(passage.title), self.runs(typed.runs_of_gist(passage))
                lines = self._labelled(passage.lines)
                yield {"kind": "aside", "title": title, "gist": gist, "lines": lines}

    def _appendix(
        self, heading: str, entries: list[Aside], runs_on: bool = False
    ) -> Iterator[Item]:
        """Yield an appendix. Most are short, so `runs_on` lets it share a page."""
        yield {
            "kind": "section" if runs_on else "appendix",
            "title": self._text(heading),
            "above": "",
        }
        for entry in entries:
            if entry.title:
                yield {"kind": "entry", "title": self._text(entry.title)}
            if entry.picture:
                item = self._picture(entry.picture)
                yield item | {"is_a_portrait": True} if item["kind"] == "picture" else item
            yield {
                "kind": "facts",
                "lines": self._labelled(entry.lines),
                "gist": self.runs(typed.runs_of_gist(entry)),
            }

    def _prose(self, passage: Prose) -> Iterator[Item]:
        if passage.speaker:
            yield {"kind": "speaker", "text": self._text(passage.speaker)}
        said, caption = setting.apart_from_caption(
            endnotes.finished(self._hidden.blocks_of(passage), passage)
        )
        for block in line_by_line(said):
            yield from _items_of(with_curled_quotes(block, self._marks), self._is_rtl)
        yield from map(self._picture, passage.pictures[:-1] if caption else passage.pictures)
        if caption:
            yield from self._captioned(
                passage.pictures[-1], with_curled_quotes(caption, self._marks)
            )
        for words in passage.named_only:
            yield {"kind": "remark", "text": self._text(words)}

    def _picture(self, picture: Picture) -> Figure | Words:
        if picture.file not in self._book.pictures:
            said = (self._book.language.word("A missing picture"), picture.alt and picture.caption)
            return {"kind": "remark", "text": self._text(": ".join(filter(None, said)))}
        if picture.spoiler:
            return {"kind": "remark", "text": self._hidden.set_aside(picture)}
        alt = self._text(picture.alt)
        runs = _runs([Run(alt)] if alt else [])
        return {"kind": "picture", "file": picture.file, "text": alt, "alt": alt, "runs": runs}

    def _captioned(self, picture: Picture, caption: Block) -> Iterator[Item]:
        item = self._picture(picture)
        if item["kind"] == "picture":
            yield item | {"text": caption.text, "runs": _runs(caption.lines[0])}
        else:
            yield from (item, *_items_of(caption, self._is_rtl))

    def runs(self, line: list[Run]) -> list[Span]:
        """Return a line that is not part of a passage as it is printed."""
        shown = [replace(run, text=printable(run.text)) for run in self._hidden.runs_of(line)]
        return _runs(with_curled_quotes(Block("paragraph", [shown]), self._marks).lines[0])

    def _text(self, text: str) -> str:
        return as_printed(self._hidden.text_of(text), self._marks)

    def _labelled(self, text: tuple[Line, ...]) -> list[Labelled]:
        return [
            Labelled(self._text(line.heading), self.runs(typed.runs_of_line(line))) for line in text
        ]


def _runs(line: list[Run]) -> list[Span]:
    return [Span(run.text, (*run.styles, run.kind), run.address) for run in line]


def _items_of(block: Block, is_the_book_rtl: bool) -> Iterator[Item]:
    """Yield an item for each line of a block, or one for the whole of a piece of code."""
    if block.kind == "code":
        yield {"kind": "code", "text": block.text.expandtabs(4), "columns": block.columns}
        return
    lines, is_rtl = block.indented_lines or [(0, [])], block.is_right_to_left_in(is_the_book_rtl)
    for place, keeps in enumerate(setting.kept_lines(block)):
        indent, runs = lines[place]
        if block.kind == "date":  # they all look alike, however each was typed
            runs = [replace(run, styles=run.styles & {"s"}) for run in runs]
        yield {
            "kind": "paragraph" if block.kind == "caption" else block.kind,
            "runs": _runs(runs),
            "quoted": block.quoted,
            "depth": block.depth,
            "number": block.number,
            "marker": "•" if block.number is None else f"{block.number}.",
            "is_rtl": is_rtl,
            "keeps": keeps,
            "indent": indent,
            "opens": place == 0,
            "closes": place == len(lines) - 1,
        }
