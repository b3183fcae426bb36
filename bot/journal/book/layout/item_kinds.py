"""The things that stand on a page. Each paged format sets every kind, and refuses any other.

They are dictionaries because Typst reads them as JSON.
"""

from typing import Literal, NamedTuple, NotRequired, TypedDict

from bot.journal.entries import Role


class Span(NamedTuple):
    """Text that is all set one way. One with the style `mark` is the number of a note."""

    text: str
    styles: tuple[str, ...] = ()
    address: str = ""


class Labelled(NamedTuple):
    label: str
    runs: list[Span]


class _Item(TypedDict):
    role: NotRequired[Role]  # if it is in the front matter
    lang: NotRequired[str]  # if its story is not in the language of its anthology


class Heading(_Item):
    kind: Literal["chapter", "book", "appendix", "section"]  # a section begins no new page
    shares_a_page: NotRequired[bool]  # a chapter that the PDF sets as a section
    title: str
    above: str
    about: NotRequired[list[Labelled]]  # under the title of a book


class TextLine(_Item):
    """One line of the player's, which is a paragraph unless it is verse."""

    kind: Literal["paragraph", "heading", "small", "item", "break", "verse", "date"]
    runs: list[Span]
    quoted: bool
    is_rtl: bool
    keeps: bool  # it stays on a page with the next
    depth: int  # this and the next two are for an item of a list
    number: int | None
    marker: str
    indent: int  # in ems. This and the next two are for a line of a stanza
    opens: bool
    closes: bool


class Code(_Item):
    kind: Literal["code"]
    text: str
    columns: int  # if it is shrunk to fit, and never wrapped


class Figure(_Item):
    kind: Literal["picture"]
    file: str
    alt: str
    text: str  # its caption, which `runs` has with its emphasis
    runs: list[Span]
    is_a_portrait: NotRequired[bool]
    widest: NotRequired[float]  # in inches, beyond which it would print blurred


class Words(_Item):
    kind: Literal["speaker", "remark"]
    text: str


class Lines(_Item):
    kind: Literal["opening", "dedication"]  # a dedication is a page with no heading
    lines: list[Labelled]


class Play(_Item):
    kind: Literal["aside"]
    title: str
    gist: list[Span]
    lines: list[Labelled]


class Note(_Item):
    kind: Literal["note"]
    number: int
    lines: list[Labelled]


class Entry(_Item):
    kind: Literal["entry"]
    title: str


class Facts(_Item):
    kind: Literal["facts"]
    lines: list[Labelled]
    gist: list[Span]


class End(_Item):
    kind: Literal["end"]


Item = Heading | TextLine | Code | Figure | Words | Lines | Play | Note | Entry | Facts | End
