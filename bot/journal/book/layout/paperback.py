"""The measures of a paperback that prints on demand, in inches.

Where KDP, Lulu and IngramSpark differ, each is the strictest of the three. docs/print.md has them.
"""

from dataclasses import dataclass

WIDTH, HEIGHT, BLEED, SAFE = 5.5, 8.5, 0.125, 0.5
# Lines are this long with any gutter, so choosing the gutter never changes the number of pages.
MEASURE = 276 / 72
FEWEST_PAGES, MOST_PAGES = 32, 600
PIXELS_AN_INCH = 300
BARCODE = 1.5  # the strip at the foot of the back that is left clear, inside the safe margin
_GUTTERS = ((150, 0.875), (400, 1.0))  # by the most pages that each is for
_WIDEST_GUTTER = 1.125
_WHITE_PAPER = 0.002252  # a page
_FOLD = 0.0625  # how far a fold may stray
_SMALLEST_SPINE_TYPE = 8 / 72
_MOST_BLANK = 4


@dataclass(frozen=True)
class Paperback:
    printed: int  # the pages up to the last that has words

    @property
    def pages(self) -> int:
        """Return the whole count, which is even and ends in a blank page."""
        return max(FEWEST_PAGES, self.printed + 2 - self.printed % 2)

    @property
    def ruled(self) -> int:
        """Return how many pages are ruled for notes, since a long run of blank ones is refused."""
        spare = self.pages - self.printed
        return spare - 1 if spare > _MOST_BLANK else 0

    @property
    def blank(self) -> int:
        return self.pages - self.printed - self.ruled

    @property
    def gutter(self) -> float:
        return next((gutter for most, gutter in _GUTTERS if self.pages <= most), _WIDEST_GUTTER)

    @property
    def spine(self) -> float:
        return self.pages * _WHITE_PAPER

    @property
    def spine_type(self) -> float:
        """Return how tall the spine's lettering may be, or 0 if it must stay bare."""
        room = self.spine - 2 * _FOLD
        return room if room >= _SMALLEST_SPINE_TYPE else 0
