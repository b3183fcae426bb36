"""The ways in which people write a playing card or a tarot card."""

import re

_RANKS = {
    "a": "Ace", "ace": "Ace", "1": "Ace", "one": "Ace", "two": "2", "deuce": "2", "three": "3",
    "four": "4", "five": "5", "six": "6", "seven": "7", "eight": "8", "nine": "9", "ten": "10",
    "j": "Jack", "jack": "Jack", "knave": "Jack", "q": "Queen", "queen": "Queen", "k": "King",
    "king": "King", "page": "Page", "knight": "Knight",
    **{str(number): str(number) for number in range(2, 11)},
}  # fmt: skip
_SUITS = {
    "Hearts": "heart|[♥♡❤]", "Diamonds": "diamond|[♦♢]", "Clubs": "club|[♣♧]",
    "Spades": "spade|[♠♤]", "Wands": "wand|stave|rod", "Cups": "cup|chalice", "Swords": "sword",
    "Pentacles": "pentacle|coin|dis[ck]",
}  # fmt: skip
_BY_LETTER = {"h": "Hearts", "d": "Diamonds", "c": "Clubs", "s": "Spades"}
_ARCANA = (
    "The Fool", "The Magician", "The High Priestess", "The Empress", "The Emperor",
    "The Hierophant", "The Lovers", "The Chariot", "Strength", "The Hermit", "Wheel of Fortune",
    "Justice", "The Hanged Man", "Death", "Temperance", "The Devil", "The Tower", "The Star",
    "The Moon", "The Sun", "Judgement", "The World",
)  # fmt: skip
_BY_NAME = {name.lower().removeprefix("the "): name for name in _ARCANA} | {"judgment": "Judgement"}
RANK_ORDER = ("Ace", *map(str, range(2, 11)), "Jack", "Queen", "King")

_RANK = "|".join(sorted(_RANKS, key=len, reverse=True))
_SUIT = "(?:" + "|".join(_SUITS.values()) + ")s?\ufe0f?"
_SYMBOL = "[♥♡❤♦♢♣♧♠♤]\ufe0f?"
_ARCANUM = "|".join(_BY_NAME)
_MARK_FOLLOWS = r"(?= ?(?:[:=|\t—–]|- |$))"
_ENDS = r"(?![\w'’])"
_FORMS = [
    re.compile(pattern + _ENDS, re.IGNORECASE)
    for pattern in (
        rf"(?:the )?(?P<rank>{_RANK}) of (?P<suit>{_SUIT})",
        rf"(?P<rank>{_RANK}) ?(?P<suit>{_SYMBOL})",
        rf"(?P<suit>{_SYMBOL}) ?(?P<rank>{_RANK})",
        rf"(?P<rank>{_RANK}) (?P<suit>hearts|diamonds|clubs|spades){_MARK_FOLLOWS}",
        rf"(?P<suit>{_SUIT}) (?P<rank>{_RANK}){_MARK_FOLLOWS}",
        r"(?P<rank>10|[2-9]|(?-i:[AJQK]))(?P<letter>[hdcs])",
        r"(?:the )?(?P<joker>(?:red |black )?joker)s?",
        rf"(?:\d\d?|[ivx]{{1,5}})[.):]? (?:- )?(?:the )?(?P<arcana>{_ARCANUM})(?= ?[:—–|] ?\S| - )",
        rf"(?:(?:0|[ivx]{{1,5}})[.):]? (?:- )?)?(?:the )?(?P<arcana>{_ARCANUM})",
        rf"(?P<rank>{_RANK}) ?[-–] ?(?P<last>10|[2-9]|[jqk]|jack|queen|king)(?=$|[:.)\t|]| \D)",
        r"(?P<rank>10|[1-9]|[ajqk]|ace|jack|queen|king|knight|page|knave)(?:(?<=[a-z]{3})s)?",
        rf"(?P<rank>{_RANK})s?{_MARK_FOLLOWS}",
        rf"(?:{_SYMBOL} ?)?(?:the suit of )?(?P<suit>{_SUIT})(?: ?\(?{_SYMBOL}\)?)?",
    )
]
_BETWEEN = re.compile(r" ?(?:[.):=|,;\t—–→]|-(?= )|$)[ \t]*| +")


def split_key(line: str) -> tuple[list[str], str, bool]:
    """The cards that a line starts with, the rest, and whether more than a space is between."""
    for form in _FORMS:
        if (found := form.match(line[:60])) and (gap := _BETWEEN.match(line, found.end())):
            is_marked = gap[0].strip(" ") != "" or gap.end() == len(line)
            return _keys(found.groupdict()), line[gap.end() :].strip(), is_marked
    return [], line, False


def keys_of(cell: str) -> list[str]:
    """The cards that a whole cell names."""
    keys, rest, _ = split_key(cell.strip())
    return [] if rest else keys


def is_suit(key: str) -> bool:
    return key in _SUITS


def is_rank(key: str) -> bool:
    return key in _RANKS.values()


def _keys(parts: dict[str, str | None]) -> list[str]:
    typed = {name: text.lower() for name, text in parts.items() if text}
    if "joker" in typed:
        return [typed["joker"].title()]
    if "arcana" in typed:
        return [_BY_NAME[typed["arcana"]]]
    rank, suit = _RANKS.get(typed.get("rank", ""), ""), _BY_LETTER.get(typed.get("letter", ""), "")
    if "suit" in typed:
        suit = next(name for name, forms in _SUITS.items() if re.match(forms, typed["suit"]))
    if "last" in typed and rank in RANK_ORDER:
        return list(
            RANK_ORDER[RANK_ORDER.index(rank) : RANK_ORDER.index(_RANKS[typed["last"]]) + 1]
        )
    return [" of ".join(filter(None, (rank, suit)))]
