"""Any bytes give tables, with notes on what was assumed, or else a clear refusal."""

import re
from pathlib import PurePath

from bot.content.decoding import decode
from bot.content.tables.drafts import clean, finish, name_in
from bot.content.tables.from_data import read_data
from bot.content.tables.from_text import read_text
from bot.content.tables.model import FILE_LIMIT, MOST_TABLES, Hints, Reading
from bot.rules.state.names import fold
from bot.rules.state.values import NAME_LIMIT, RuleError, clipped

_NOT_TEXT = {
    b"PK\x03\x04": "That is a spreadsheet, document or zip. Save it as CSV or plain text",
    b"\xd0\xcf\x11\xe0": "That is an old Office file. Save it as CSV or plain text",
    b"%PDF": "That is a PDF. Copy the table out of it, and paste it into a bare /table import",
    b"{\\rtf": "That is rich text. Save it as plain text",
}
_NO_HINTS = Hints()


def check_size(size: int) -> None:
    if size > FILE_LIMIT:
        raise RuleError("A table file can be 1 MB, and that is larger. Split it up.")


def read_tables(
    data: bytes, name: str = "", file_name: str = "", hints: Hints = _NO_HINTS
) -> Reading:
    """A given name replaces a single table's own, and goes in front of several."""
    text = _text_of(data)
    drafts = read_data(text, hints)
    drafts = read_text(text, hints) if drafts is None else drafts
    drafts = [draft for draft in drafts if any(map(clean, draft.texts))]
    if not drafts:
        raise RuleError("I found no rows in that. Put one entry on each line, and try again.")
    if len(drafts) > MOST_TABLES:
        raise RuleError(
            f"That holds {len(drafts)} tables, and you can keep {MOST_TABLES}. Split it up."
        )
    fallback = name_in(PurePath(file_name).stem.replace("_", " ")) or "My table"
    tables, notes, taken = [], [], set()
    for draft in drafts:
        own = name_in(draft.title)
        stem = clipped(
            (name or own if len(drafts) == 1 else f"{name} {own}".strip()) or fallback,
            NAME_LIMIT - 4 if len(drafts) > 1 else NAME_LIMIT,  # room to number namesakes
        )
        unique = next(
            n
            for n in (stem, *(f"{stem} {k}" for k in range(2, len(drafts) + 2)))
            if fold(n) not in taken
        )
        taken.add(fold(unique))
        table, its_notes = finish(draft, unique)
        tables.append(table)
        notes += [f"{unique}: {note}" if len(drafts) > 1 else note for note in its_notes]
    if "\ufffd" in text:
        notes.append(
            "Some letters could not be read and show as \ufffd. Saving the file as UTF-8 mends "
            "that."
        )
    return Reading(tables=tuple(tables), notes=tuple(notes))


def _text_of(data: bytes) -> str:
    check_size(len(data))
    for mark, advice in _NOT_TEXT.items():
        if data.startswith(mark):
            raise RuleError(f"{advice}, and try again.")
    text = decode(data).rstrip("\x00\x1a").replace("\u00a0", " ")
    text = re.sub("[\u2028\u2029\x0b\x0c\x85]", "\n", text).replace("\ufeff", "")
    text = re.sub(r"\x1b\[[\d;]*m", "", text)  # a terminal's colours
    if len(re.findall("[\x00-\x08\x0e-\x1f\ufffd]", text)) * 20 > len(text) or "\x00" in text:
        raise RuleError("That is not a text file. Send CSV, Markdown, JSON, YAML or plain text.")
    if re.match(r"(?i)\s*<(!doctype|html|\?xml|table)", text):
        raise RuleError(
            "That is a web page. Copy the table from your browser, and paste it into a bare "
            "/table import."
        )
    text = re.sub(
        r"\A\s*```\w*\n(.*)\n```\s*\Z", r"\1", text, flags=re.DOTALL
    )  # copied from a chat
    return re.sub(r"\A(?:\s*//.*\n)+", "", text).strip(" \n")
