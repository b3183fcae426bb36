"""Moving spoilers to the back of a book, since a printed page cannot hide words until tapped."""

from dataclasses import dataclass, field, replace
from itertools import groupby

from bot.journal.book.arranging.typed import runs_of_plain
from bot.journal.book.languages import Language, english
from bot.journal.book.model import Aside
from bot.journal.entries import Prose
from bot.journal.markup import setting
from bot.journal.markup.blocks import Block
from bot.journal.markup.inline import Run
from bot.rules.state.pictures import Picture
from bot.rules.state.values import Line


@dataclass
class Spoilers:
    language: Language = field(default_factory=english)
    found: list[Aside] = field(default_factory=list)
    _is_open: bool = False  # the last words that were read were hidden

    @property
    def heading(self) -> str:
        return self.language.word("Spoilers")

    def blocks_of(self, prose: Prose) -> list[Block]:
        self._is_open, shown = False, []
        for block in setting.blocks_of(prose):
            if block.kind == "code" or not block.lines:
                shown.append(block)
                continue
            lines = ((indent, self._line(runs)) for indent, runs in block.indented_lines)
            if left := [(indent, runs) for indent, runs in lines if runs]:
                indents = tuple(indent for indent, _ in left)
                shown.append(replace(block, lines=[runs for _, runs in left], indents=indents))
        return shown

    def text_of(self, text: str) -> str:
        """Move the spoilers of a card's or a note's plain text to the back."""
        return "".join(run.text for run in self.runs_of(runs_of_plain(text)))

    def runs_of(self, runs: list[Run]) -> list[Run]:
        """Move the spoilers of one line, which is not part of a passage, to the back."""
        self._is_open = False
        return self._line(runs)

    def set_aside(self, picture: Picture | None = None) -> str:
        """Start a spoiler at the back, and return the marker that stands in its place."""
        name = self.language.word("Spoiler {n}", n=len(self.found) + 1)
        self.found.append(Aside(name, picture=picture and picture.but(spoiler=False)))
        return f"[{name if self.language.words else name.lower()}]"

    def _line(self, runs: list[Run]) -> list[Run]:
        """Move a line's spoilers to the back. One that runs on from the line before continues."""
        line: list[Run] = []
        for is_hidden, together in groupby(runs, lambda run: "spoiler" in run.styles):
            if is_hidden:
                line += [] if self._is_open else [Run(self.set_aside())]
                # It is on no card, so it is spared the check of a card's length.
                words = Line.model_construct(text="".join(run.text for run in together))
                entry = self.found[-1]
                self.found[-1] = replace(entry, lines=(*entry.lines, words))
            else:
                line += together
            self._is_open = is_hidden
        return line


class InPlace(Spoilers):
    """Leaves words where they are, for a format that can black them out.

    Pictures and plain text, such as a title, still go to the back.
    """

    def blocks_of(self, prose: Prose) -> list[Block]:
        return setting.blocks_of(prose)

    def runs_of(self, runs: list[Run]) -> list[Run]:
        return runs

    def text_of(self, text: str) -> str:
        return "".join(run.text for run in super().runs_of(runs_of_plain(text)))
