"""The words that rolled results are told in, as data/ gives them."""

import hashlib
import re
from collections.abc import Collection, Mapping, Sequence

from pydantic import Field

from bot.rules.engine.data.shapes import SLOT_MARK
from bot.rules.engine.data.tables import Table
from bot.rules.state.values import Frozen, Name, capitalised, listed

_BLANK = re.compile(r"\{([^{}]*)\}")


class Phrases(Frozen):
    """What a table's entries are called in a sentence. One with no phrase stands as printed."""

    id: str  # the table's
    say: dict[str, str] = {}
    rows: dict[str, dict[str, str]] = {}
    reads: str = ""  # joins the rows, by their names
    role: str = ""  # for a table of people: the rows that say what someone is
    hook: str = ""  # and the rest of them, which a book's cast leaves out
    names: dict[str, tuple[Name, ...]] = {}  # for a person whom the usual names would not suit

    def of(self, entry: str, row: str = "") -> str:
        return self.rows.get(row, self.say).get(entry, entry)

    def of_roll(self, table: Table, values: Sequence[str], template: str = "") -> str:
        """Join a roll's phrases by `template`, or else by `reads`."""
        if not table.rows:
            return listed(map(self.of, values))
        said = {row: self.of(value, row) for row, value in zip(table.rows, values, strict=False)}
        template = template or self.reads
        return filled_in(template, said) if template else listed(said.values())


class Sentences(Frozen):
    """Several ways to say one kind of passage."""

    id: str
    texts: tuple[str, ...] = Field(min_length=1)


class Telling(Frozen):
    """How a book tells the lines of a card that have one role."""

    id: str  # the role; a game from another package may give a label or a whole line instead
    reads: str = ""  # with {} for the line's text; without it, the line is not told
    on_the_sheet: bool = False  # it is a change to the hero
    is_news: bool = False  # a Move with such a line keeps its title


class Clash(Frozen):
    """Results that are not rolled together: any of `these` with any of `those`."""

    id: str
    these: tuple[str, ...]
    those: tuple[str, ...] = ()
    table: str = ""  # all of its entries count as `those`, except the ones in `only_with`
    only_with: tuple[str, ...] = ()
    people_only: bool = False  # in a scene the same words mean something else


def number_for(*facts: object) -> int:
    """Hash facts to a steady number, so that choosing a wording uses up no dice."""
    return int.from_bytes(hashlib.sha256(repr(facts).encode()).digest()[:4])


def one_of(texts: Sequence[str], number: int) -> str:
    return texts[number_for(number, texts[0]) % len(texts)]


def with_words(text: str, words: Mapping[str, str]) -> str:
    """Fill a text's {marks}. Words that start a later sentence get a capital."""

    def filled(mark: re.Match[str]) -> str:
        said, before = words.get(mark[1], mark[0]), text[: mark.start()]
        if text[mark.end() : mark.end() + 1] in (".", ","):
            said = said.removesuffix(".")
        return capitalised(said) if before.endswith((". ", "? ", "“")) else said

    return re.sub(r"\ba/an (?=[aeiouAEIOU])", "an ", SLOT_MARK.sub(filled, text)).replace(
        "a/an ", "a "
    )


def filled_in(template: str, words: Mapping[str, object]) -> str:
    """Put words in a template's {blanks}. The bare {} is named "". Nothing is ever evaluated."""
    return _BLANK.sub(lambda blank: str(words.get(blank[1], blank[0])), template)


def wrapped_in(template: str, words: str) -> str:
    return filled_in(template, {"": words})


def has_only_blanks(template: str, names: Collection[str]) -> bool:
    """Say whether every brace in a template belongs to a blank with one of these names."""
    rest = filled_in(template, dict.fromkeys(names, ""))
    return "{" not in rest and "}" not in rest
