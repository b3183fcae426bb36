"""A printed page cannot hide words until they are tapped, so its spoilers go at the back."""

from dataclasses import dataclass, field, replace
from itertools import groupby

from bot.journal import blocks
from bot.journal.blocks import Block
from bot.journal.entries import Prose
from bot.journal.inline_markup import Run
from bot.journal.pages import Aside
from bot.rules.state.pictures import Picture

HEADING = "Spoilers"


@dataclass
class Spoilers:
    found: list[Aside] = field(default_factory=list)

    def blocks_of(self, prose: Prose) -> list[Block]:
        return [
            replace(block, lines=[self._line(line) for line in block.lines])
            for block in blocks.parse(prose)
        ]

    def set_aside(self, picture: Picture | None = None, text: str = "") -> str:
        """Returns what stands in its place."""
        number = len(self.found) + 1
        shown = picture and picture.but(spoiler=False)
        self.found.append(Aside(f"Spoiler {number}", text, picture=shown))
        return f"[spoiler {number}]"

    def _line(self, runs: list[Run]) -> list[Run]:
        line: list[Run] = []
        for is_hidden, together in groupby(runs, lambda run: "spoiler" in run.styles):
            if is_hidden:
                line.append(Run(self.set_aside(text="".join(run.text for run in together))))
            else:
                line += together
        return line
