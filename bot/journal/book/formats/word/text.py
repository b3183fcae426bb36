"""How each kind of item is set in a Word document."""

from collections.abc import Iterator
from typing import assert_never

from bot.journal.book.formats.word.paragraphs import Element, Paragraphs, Runs, joined, plain
from bot.journal.book.layout.item_kinds import Figure, Heading, Item, Labelled, TextLine
from bot.journal.book.model import Manuscript

_ORNAMENT = "*\u2003*\u2003*"
EM_SPACE = "\u2003"
_HEADINGS = {
    "chapter": "Heading 1",
    "book": "Book Heading",
    "appendix": "Back Matter Heading",
    "section": "Back Matter Section",
}
_STYLES = {
    "heading": "Heading 2",
    "small": "Small Text",
    "date": "Date",
    "speaker": "Speaker",
    "remark": "Remark",
    "opening": "Game Opening",
    "dedication": "Dedication",
}
_ALWAYS_KEPT = ("Date", "Heading 2", "Scene Break")
_VERSE = {
    (False, False): "Verse",
    (True, False): "Verse First Line",
    (False, True): "Verse Last Line",
    (True, True): "Verse Only Line",
}
_LISTS_OF_THE_STYLES = 2  # see templates/word/numbering.xml
_LARGEST_NUMBER = 32767  # from which Word can count
_TALLEST_PICTURE, _TALLEST_PORTRAIT = 300, 128  # in points


class Text:
    """Sets items one after another, and notes the headings and lists among them."""

    def __init__(self, book: Manuscript, paragraphs: Paragraphs, body: Element) -> None:
        self.headings: list[tuple[str, str]] = []  # each one's bookmark and words
        self.lists: list[tuple[int, int]] = []  # each numbered one's depth and first number
        self._book, self._paragraphs, self._body = book, paragraphs, body
        self._counting: dict[int, tuple[int, int]] = {}  # by depth: the list and its last number
        self._last_style = ""

    def set(self, item: Item) -> None:
        match item["kind"]:
            case "chapter" | "book" | "appendix" | "section":
                self._heading(item)
            case "paragraph" if item["quoted"]:
                self._add("Quote", item["runs"], keeps=item["keeps"])
            case "paragraph":
                follows_text = self._last_style in ("Body Text", "First Paragraph")
                self._line("Body Text" if follows_text else "First Paragraph", item, item["runs"])
            case "verse":
                runs = [*plain(EM_SPACE * item["indent"]), *item["runs"]]
                self._line(_VERSE[item["opens"], item["closes"]], item, runs)
            case "item":
                self._list_item(item)
            case "break":
                self._line("Scene Break", item, item["runs"] or plain(_ORNAMENT))
            case "heading" | "small" | "date":
                self._line(_STYLES[item["kind"]], item, item["runs"])
            case "speaker" | "remark":
                self._add(_STYLES[item["kind"]], plain(item["text"]))
            case "opening" | "dedication":
                self._add(_STYLES[item["kind"]], joined(_labelled(item["lines"]), "\n"))
            case "code":
                self._add("Code", plain(item["text"]), columns=item["columns"])
            case "picture":
                self._picture(item)
            case "aside":
                title, gist = plain(item["title"], "label"), _in_italics(item["gist"])
                lines = [joined([title, gist], "\u00a0· "), *_labelled(item["lines"])]
                self._add("Game Log" if item["lines"] else "Game Aside", joined(lines, "\n"))
            case "note":
                said = joined(_labelled(item["lines"]), "\n")
                note = self._add("Note Text", [*plain(f"{item['number']}.\t"), *said])
                self._paragraphs.bookmark(note, f"note{item['number']}")
            case "entry":
                self._add("Entry Heading", plain(item["title"]))
            case "facts":
                for line in filter(None, (*_labelled(item["lines"]), _in_italics(item["gist"]))):
                    self._add("Entry Text", line)
            case "end":
                self._add("The End", plain(self._book.language.word("The End")))
            case unknown:
                assert_never(unknown)

    def _line(
        self, style: str, item: TextLine, runs: Runs, numbered: tuple[int, int] = (0, 0)
    ) -> None:
        keeps = item["keeps"] and style not in _ALWAYS_KEPT
        self._add(style, runs, numbered, keeps=keeps, is_quoted=item["quoted"])

    def _add(
        self,
        style: str,
        runs: Runs,
        numbered: tuple[int, int] = (0, 0),
        *,
        keeps: bool = False,
        is_quoted: bool = False,
        columns: int = 0,
    ) -> Element:
        styles, self._last_style = self._paragraphs.styles, style
        style_id = styles.of_a_paragraph(style, keeps=keeps, is_quoted=is_quoted, columns=columns)
        runs = [r._replace(address=f"#note{r.text}") if "mark" in r.styles else r for r in runs]
        runs = [r._replace(styles=("mark",)) if "between" in r.styles else r for r in runs]
        return self._paragraphs.add(self._body, style_id, runs, numbered)

    def _heading(self, item: Heading) -> None:
        runs = joined([plain(item["above"], "number"), plain(item["title"])], "\n")
        name = f"_Toc{len(self.headings) + 1:09}"
        self._paragraphs.bookmark(self._add(_HEADINGS[item["kind"]], runs), name)
        self.headings.append((name, ": ".join(filter(None, (item["above"], item["title"])))))

    def _list_item(self, item: TextLine) -> None:
        """Add an item. Word counts for itself, so a number out of turn begins a new list."""
        depth, number = item["depth"], item["number"]
        goes_on = self._last_style.startswith("List")
        list_id, last = self._counting.get(depth, (0, 0)) if goes_on else (0, 0)
        self._counting = {d: each for d, each in self._counting.items() if goes_on and d < depth}
        level = f" {depth + 1}" if depth else ""
        if number is None or number > _LARGEST_NUMBER:
            typed = plain("" if number is None else f"{number}. ")
            self._line(f"List Bullet{level}", item, [*typed, *item["runs"]])
            return
        if not list_id or number != last + 1:
            self.lists.append((depth, number))
            list_id = len(self.lists) + _LISTS_OF_THE_STYLES
        self._counting[depth] = list_id, number
        self._line(f"List Number{level}", item, item["runs"], (list_id, depth))

    def _picture(self, item: Figure) -> None:
        is_a_portrait = item.get("is_a_portrait", False)
        caption = [] if is_a_portrait else item["runs"]
        self._paragraphs.picture(
            self._add("Picture", (), keeps=bool(caption) or is_a_portrait),
            self._book.pictures[item["file"]],
            item["alt"] or item["text"],
            _TALLEST_PORTRAIT if is_a_portrait else _TALLEST_PICTURE,
        )
        if caption:
            self._add("Caption", caption)


def _labelled(lines: list[Labelled]) -> Iterator[Runs]:
    for label, runs in lines:
        yield joined([plain(label and f"{label}:", "label"), runs], " ")


def _in_italics(runs: Runs) -> Runs:
    return [run._replace(styles=(*run.styles, "em")) for run in runs]
