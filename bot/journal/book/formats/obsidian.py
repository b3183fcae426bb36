"""The book as an Obsidian vault: a note for each chapter, person and place, all linked."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.content.files.names import safe_name
from bot.journal.book.arranging import endnotes
from bot.journal.book.formats.markdown import MarkdownWriter, heading, joined
from bot.journal.book.model import Aside, Manuscript
from bot.journal.markup import markdown
from bot.journal.markup.blocks import Block
from bot.journal.markup.inline import Run
from bot.rules.state.names import fold
from bot.rules.state.pictures import Picture

_FOLDERS = {"The cast": "People", "The heroes": "People"}
# One that makes a name part of a longer word. Thai, Chinese, Japanese and Korean letters do not.
_LETTER = r"[^\W\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af]"


def files(book: Manuscript) -> list[tuple[str, bytes]]:
    vault = _Vault(book)
    notes = [(path, text.encode()) for path, text in vault.notes()]
    pictures = [(f"Pictures/{name}", data) for name, data in book.pictures.items()]
    return [(f"{vault.home}/{path}", data) for path, data in (*notes, *pictures)]


def _folder(book: Manuscript, heading: str) -> str:
    """Return a section's folder. An import knows folders by their names, so those are English."""
    name = book.language.in_english(heading)
    return _FOLDERS.get(name, name)


class _Vault(MarkdownWriter):
    def __init__(self, book: Manuscript) -> None:
        super().__init__(book)
        self._taken: set[str] = set()
        self.home = self._new_name(book.title)
        self._entries = [
            (_folder(book, title) if entry.title else "", entry.title or title, entry)
            for title, entries in book.appendices.items()
            for entry in entries
        ]
        self._names = [self._new_name(title) for _, title, _ in self._entries]
        self._notes_name = self._new_name(book.language.word(endnotes.HEADING))
        self._by_title = self._known_titles()
        spelt = sorted(self._spellings, key=len, reverse=True)
        any_name = "|".join(map(re.escape, spelt)) or "(?!)"
        self._mention = re.compile(f"(?<!{_LETTER})({any_name})(?!{_LETTER})")
        self._seen_in: dict[str, list[str]] = {}  # for each note, the chapters that link to it
        self._stubs: list[str] = []
        self._here, self._up = self.home, ""

    def notes(self) -> Iterator[tuple[str, str]]:
        chapters = self.book.story
        if afterword := self.book.afterword_chapter:
            chapters = [*chapters, afterword]
        untitled = self.word("Before") if self.book.story[1:] else self.book.title
        names = [
            self._new_name(f"{n:02} {each.title or untitled}") for n, each in enumerate(chapters, 1)
        ]
        self._up = "../"
        for place, (chapter, name) in enumerate(zip(chapters, names, strict=True)):
            self._here = name
            onward = " · ".join(
                f"[[{each}]]" for each in (self.home, *names[place + 1 : place + 2])
            )
            is_the_end = self.book.ended and chapter in self.book.story[-1:]
            ending = f"**{self.word('The End')}**" if is_the_end else ""
            yield f"Chapters/{name}.md", joined((*self.chapter(chapter), ending, onward))
        for (folder, title, entry), name in zip(self._entries, self._names, strict=True):
            self._up = "../" if folder else ""
            yield f"{folder}/{name}.md".lstrip("/"), self._note(name, title, entry)
        for name in self._stubs:
            yield f"Mentioned/{name}.md", self._note(name, name, Aside(name))
        self._up = ""
        last = list(self._names)
        if played := list(self.endnotes(1)):
            last.append(self._notes_name)
            yield f"{self._notes_name}.md", joined((*played, f"[[{self.home}]]"))
        front, back = ("\n".join(f"- [[{name}]]" for name in each) for each in (names, last))
        at_the_back = heading(2, self.word("At the back")) if back else ""
        contents = (heading(2, self.word("Contents")), front, at_the_back, back)
        credit = markdown.escape(self.book.whole_credit)
        yield f"{self.home}.md", joined((*self.title_page(), *contents, credit))

    def text(self, said: list[Block]) -> str:
        linked = [
            replace(block, lines=[self._with_mentions(line) for line in block.lines])
            if block.kind != "code"
            else block
            for block in said
        ]
        return self.written(linked, self._link)

    def address(self, picture: Picture) -> str:
        return f"({self._up}Pictures/{picture.file})"

    def _known_titles(self) -> dict[str, str]:
        """Map folded titles to their notes, and first names too where only one person has them."""
        pairs = list(zip(self._entries, self._names, strict=True))
        self._spellings = {title: name for (_, title, _), name in pairs}
        firsts = [
            (title.partition(" ")[0], name)
            for (folder, title, _), name in pairs
            if folder == "People" or (self.book.sheet and title == self.book.sheet.title)
        ]
        for first, name in firsts:
            is_a_name = len(first) > 2 and first.lower() not in ("the", "old", "sir", "mrs")
            if is_a_name and sum(other == first for other, _ in firsts) == 1:
                self._spellings.setdefault(first, name)
        return {fold(title): name for title, name in self._spellings.items()}

    def _with_mentions(self, line: list[Run]) -> list[Run]:
        """Link a chapter's first mention of each person or place."""
        runs = []
        for run in line:
            if run.kind == "mark":
                link = f"[[{self._notes_name}#{run.text}|{markdown.raised(run.text)}]]"
                runs.append(Run(link, kind="notation"))
                continue
            is_plain = run.kind == "text" and not run.url
            for place, text in enumerate(self._mention.split(run.text) if is_plain else [run.text]):
                if place % 2 and self._is_first_mention(self._spellings[text]):
                    runs.append(replace(run, text=text, kind="note"))
                elif text:
                    runs.append(replace(run, text=text))
        return runs

    def _is_first_mention(self, name: str) -> bool:
        chapters = self._seen_in.setdefault(name, [])
        if self._here in chapters[-1:]:
            return False
        chapters.append(self._here)
        return True

    def _link(self, typed: str) -> str:
        """A link to a note that the book lacks gets an empty one, so that none is dead."""
        target, _, alias = typed.partition("|")
        key = fold(typed) if fold(typed) in self._by_title else fold(target)
        if key not in self._by_title:
            self._by_title[key] = self._new_name(target)
            self._stubs.append(self._by_title[key])
        name = self._by_title[key]
        self._is_first_mention(name)
        shown = re.sub(r"[\[\]|<>`]", " ", alias if alias and name == target else typed)
        return f"[[{name}]]" if shown == name else f"[[{name}|{shown}]]"

    def _note(self, name: str, title: str, entry: Aside) -> str:
        chapters = ", ".join(f"[[{each}]]" for each in self._seen_in.get(name, ()))
        appears = self.word("Appears in {chapters}.", chapters=chapters) if chapters else ""
        return joined((heading(1, title), *self.entry(entry), appears, f"[[{self.home}]]"))

    def _new_name(self, title: str) -> str:
        """Make a note name that is unused, and safe on any file system."""
        stem = name = safe_name(title) or "Note"
        number = 1
        while name.casefold() in self._taken:
            number += 1
            name = f"{stem} {number}"
        self._taken.add(name.casefold())
        return name
