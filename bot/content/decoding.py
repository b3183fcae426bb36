"""Text files as editors and spreadsheets really save them."""

import codecs

_TEXT_ENDINGS = (".txt", ".md", ".markdown")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def is_a_text_file(name: str) -> bool:
    return name.lower().endswith(_TEXT_ENDINGS)


def decode(data: bytes) -> str:
    """UTF-8 with or without a mark, UTF-16 or Windows-1252, with any line ends."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
    if encoding is None and max(even, odd) > len(data[:2000]) / 8:
        encoding = "utf-16-be" if even > odd else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        text = data.decode(encoding or "cp1252", errors="replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
