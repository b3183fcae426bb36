"""Cutting what a player typed into dice, numbers, signs, dice words and ordinary words."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from bot.rules.state.names import fold
from bot.rules.state.values import plain_digits

_MODIFIER = r"(?:k[hl]?|p[hl]?|d[hl]?|r[roa]|e|m[ia])[<>]?\d+|k[hl]|d[hl]|!"
_WORD_ENDS = r"(?![^\W\d_])"
_HIGH_OR_LOW = r"(?:highest|lowest|best|worst|high|low|top|bottom)"
_AMOUNT = r"(?:\d+|one|two|three|four|five)"
_TERM_ENDS = r"(?= ?(?:$|[-+*/,;)<>≤≥]|vs\b))"
_NUMBER_FOLLOWS = r"(?= ?[-+(]? ?[dw]?\d)"
# The first that fits is taken, so each kind comes before those that would take a part of it.
_KINDS = {
    "quoted": r'["“„][^"“”„]*["”“]',
    "tag": r"\[[^\[\]]*\]",
    "dice": (
        rf"(?:\d+ ?)?[dw](?:\d+|%|f)(?:{_MODIFIER})*"
        rf"(?={_WORD_ENDS}|x ?[\d(]|t\d|vs\b|vs\d|(?:adv|dis|[gsc]p|[hx]p|ft)\b)"
    ),
    "number": r"\d{1,3}(?:,\d{3})+(?![\dd])|\d+(?:\.\d+)?",
    "modifier": rf"(?:(?!d\d)(?:{_MODIFIER}))(?:{_MODIFIER})*{_WORD_ENDS}",
    "keep": (
        rf"(?:keep|drop|discard|take)(?:p?ing)? (?:the )?(?:{_AMOUNT} {_HIGH_OR_LOW}|"
        rf"{_HIGH_OR_LOW} {_AMOUNT}|highest|lowest|best|worst|{_HIGH_OR_LOW}{_TERM_ENDS})\b"
        rf"(?: (?:die|dice)\b)?|(?:keep|drop) \d+{_TERM_ENDS}|{_HIGH_OR_LOW} \d+{_TERM_ENDS}"
    ),
    "explode": rf"explod(?:e|es|ing)(?: dice)?{_TERM_ENDS}",
    "phrase": (
        r"(?:an|the|take|takes|taking|my|his|her|their|our|your) advantage\b"
        r"|advantage (?:of|over)\b"
    ),
    "advantage": (
        r"(?:(?:with|at|w/) ?(?:an? )?)?(?:disadvantage|advantage|disadv|adv|dis)\b(?![-'’]\w)"
    ),
    "threshold": r"t\d+\b",
    "versus": (
        r"(?:(?:vs|versus|v)\b\.?|vs(?=\d))(?: ?(?:an? )?(?:dc|ac|tn|target|difficulty)(?= ?\d))?"
        r"|against(?: an?)? (?:dc|ac|tn)(?= ?\d)|against(?= \d+$| \d*d\d)|(?:dc|tn)(?=:? ?\d):?"
    ),
    "compare": r"[<>]=?|=[<>]|[≤≥]",
    "sign": (rf"//|[-+*/]|x(?= |[dw]?\d|\(|$)|(?:plus|minus|times|divided by)\b{_NUMBER_FOLLOWS}"),
    "bracket": r"[()]",
    "comma": r"[,;]",
    "word": r"[^\W\d_]\w*(?:[-/'’][^\W\d_]\w*)*",
    "mark": r"\S",
}
_TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()))
_LONGEST_NAME = 8  # in words


@dataclass(frozen=True)
class Token:
    kind: str
    text: str  # in lower case, with plain digits and signs
    start: int
    end: int


def plain(text: str) -> str:
    """One plain character for each typed one, so that places in the two agree."""
    signs = {"×": "x", "÷": "/", "∗": "*", "✕": "x", "✖": "x", "➕": "+", "➖": "-"}
    return "".join((signs.get(char) or plain_digits(char).lower() or " ")[0] for char in text)


def tokens(text: str) -> list[Token]:
    return [
        Token(found.lastgroup or "", found[0], found.start(), found.end())
        for found in _TOKEN.finditer(plain(text))
    ]


def with_names(given: list[Token], text: str, names: Mapping[str, int]) -> Iterator[Token]:
    """A track's name that stands beside a sign becomes a token that holds its number."""
    known = {fold(name): value for name, value in names.items()}
    place = 0
    while place < len(given):
        first, found = given[place], None
        ends = range(min(place + _LONGEST_NAME, len(given)), place, -1)
        for end in ends if known and first.kind == "word" else ():
            last = given[end - 1]
            value = known.get(fold(text[first.start : last.end]))
            beside = (*given[max(place - 1, 0) : place], *given[end : end + 1])
            is_a_term = any(each.kind in ("sign", "versus", "compare") for each in beside)
            if value is not None and is_a_term and last.kind in ("word", "number"):
                found, place = Token("name", f"({value})", first.start, last.end), end - 1
                break
        yield found or first
        place += 1
