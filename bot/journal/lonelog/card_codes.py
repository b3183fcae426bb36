"""The codes of Lonelog's cards add-on, such as `Qs`, `KnCu`, `M12r` and `RJkr`."""

from bot.rules.engine.reports.facts import DrawnCard

_PIPS = {"A": "Ace", **{str(number): str(number) for number in range(2, 11)}}
_DECKS = (
    (
        {**_PIPS, "J": "Jack", "Q": "Queen", "K": "King"},
        {"h": "Hearts", "d": "Diamonds", "c": "Clubs", "s": "Spades"},
    ),
    (
        {**_PIPS, "Pg": "Page", "Kn": "Knight", "Q": "Queen", "K": "King"},
        {"Wa": "Wands", "Cu": "Cups", "Sw": "Swords", "Pe": "Pentacles"},
    ),
)
_ARCANA = (
    "The Fool", "The Magician", "The High Priestess", "The Empress", "The Emperor",
    "The Hierophant", "The Lovers", "The Chariot", "Strength", "The Hermit", "Wheel of Fortune",
    "Justice", "The Hanged Man", "Death", "Temperance", "The Devil", "The Tower", "The Star",
    "The Moon", "The Sun", "Judgement", "The World",
)  # fmt: skip
_NAMES = {
    **{
        rank + suit: f"{ranks[rank]} of {suits[suit]}"
        for ranks, suits in _DECKS
        for rank in ranks
        for suit in suits
    },
    **{f"M{number}": name for number, name in enumerate(_ARCANA)},
    "Jkr": "Joker",
    "RJkr": "Red Joker",
    "BJkr": "Black Joker",
}
_CODES = {name: code for code, name in _NAMES.items()}


def code_of(card: DrawnCard) -> str:
    """Return a card's code, or its name if the add-on has no code for it."""
    if code := _CODES.get(card.name):
        return f"{code}r" if card.is_reversed else code
    return in_words(card)


def card_of(code: str) -> DrawnCard | None:
    if code in _NAMES:
        return DrawnCard(_NAMES[code])
    if code.endswith("r") and code[:-1] in _NAMES:
        return DrawnCard(_NAMES[code[:-1]], is_reversed=True)
    return None


def in_words(card: DrawnCard) -> str:
    return f"{card.name}, reversed" if card.is_reversed else card.name
