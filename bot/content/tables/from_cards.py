"""Tables that give each card of a deck its prompt."""

from collections import Counter

from bot.content.tables.card_keys import is_rank, is_suit, keys_of, split_key
from bot.content.tables.drafts import Draft, left_out
from bot.content.tables.from_lists import titled, unbulleted
from bot.content.tables.model import LARGEST_CARD_TABLE, Hints

Keyed = list[tuple[str, str]]  # each card, with its prompt


def read_card_lines(lines: list[str], hints: Hints) -> Draft | None:
    """Lines that start with a card, perhaps under a heading for each suit."""
    filled = [unbulleted(line).strip().lstrip("# ") for line in lines if line.strip()]
    if len(filled) > LARGEST_CARD_TABLE:
        return None
    split = [split_key(line) for line in filled]
    rows: Keyed = []
    before: list[str] = []
    keyed: list[str] = []  # the lines that start with a card
    suit, open_rows = "", 0
    needs_a_mark = sum(marked for keys, _, marked in split if keys) * 3 > len(split) * 2
    for place, (line, (keys, rest, is_marked)) in enumerate(zip(filled, split, strict=True)):
        following = split[place + 1][0] if place + 1 < len(split) else []
        starts_a_suit = bool(keys and is_suit(keys[0]) and following and is_rank(following[0]))
        named = [f"{key} of {suit}" if suit and is_rank(key) else key for key in keys]
        is_taken = any(key == old for key in named for old, _ in rows)
        if starts_a_suit:
            suit = keys[0]
            keyed.append(line)
            rows += [(suit, rest.strip("()"))] if rest else []
            open_rows = 0
        elif keys and not is_taken and (is_marked or not needs_a_mark):
            rows += [(key, rest) for key in named]
            open_rows = len(named)
            keyed.append(line)
        elif open_rows:  # a wrapped line
            rows[-open_rows:] = [(key, f"{text} {line}".strip()) for key, text in rows[-open_rows:]]
        else:
            before.append(line)
    is_most_of_it = len(keyed) >= len(filled) - 1 or (
        len(keyed) >= 6 and len(keyed) * 4 >= len(filled)
    )
    # Without a mark, "Queen bee" and "King crab" could as well be two rows of a list.
    is_plain = (
        needs_a_mark or len(keyed) >= 8 or any(" of " in key or key.isdecimal() for key, _ in rows)
    )
    if not (_names_cards(rows, keyed) and is_most_of_it and is_plain):
        return None
    return _draft(titled(before), rows, hints)


def read_card_grid(grid: list[list[str]], hints: Hints) -> Draft | None:
    """Ranks by suits, either way round; or columns for the card, or its rank and suit, and text."""
    grid = [row for row in grid if any(row)]
    if not 1 < len(grid) <= LARGEST_CARD_TABLE or max(map(len, grid)) > 30:
        return None
    above = [row[0] for row in grid[:1] if row[0] and not any(row[1:])]
    grid = grid[len(above) :]
    rows = _from_a_square(grid)
    if not rows:
        rows, unread = _from_columns(grid)
        if len(unread) > 1 + len(rows) // 5 or not _names_cards(
            rows, [r[0] for r in grid if keys_of(r[0])]
        ):
            return None
        draft = titled(above)
        draft.notes += left_out(
            unread[1:] if unread[:1] == [" ".join(grid[0])] else unread, "with no card"
        )
        return _draft(draft, rows, hints)
    return _draft(titled(above), rows, hints)


def joined_by_suit(drafts: list[Draft]) -> list[Draft]:
    """Tables of ranks, each under the name of a suit, are one table."""
    titles = [split_key(draft.title) for draft in drafts]
    are_suits = all(keys and is_suit(keys[0]) for keys, _, _ in titles)
    if len(drafts) < 2 or not are_suits or not all(draft.cards for draft in drafts):
        return drafts
    rows: Keyed = []
    for draft, ((suit,), rest, _) in zip(drafts, titles, strict=True):
        rows += [(suit, rest.strip("()"))] if rest else []
        keys = (f"{key} of {suit}" if is_rank(key) else key for key in draft.cards or ())
        rows += zip(keys, draft.texts, strict=True)
    notes = [note for draft in drafts for note in draft.notes]
    return [Draft([text for _, text in rows], cards=[key for key, _ in rows], notes=notes)]


def _names_cards(rows: Keyed, typed: list[str]) -> bool:
    """Rows that are only numbered are a die's, and a bare list of cards has no prompts."""
    lettered = [not line[0].isdecimal() for line in typed]
    has_suits = sum(" of " in key or key.startswith("The ") for key, _ in rows) * 2 > len(rows)
    has_prompts = sum(bool(text) for _, text in rows) * 2 > len(rows)
    starts_with_an_ace = any(lettered[:1]) and rows[:1] and rows[0][0] == "Ace"
    return (
        len(rows) > 1 and has_prompts and bool(has_suits or starts_with_an_ace or sum(lettered) > 1)
    )


def _from_a_square(grid: list[list[str]]) -> Keyed:
    top = [split_key(cell) for cell in grid[0][1:]]
    side = [split_key(row[0]) for row in grid[1:]]
    for suits, ranks in ((top, side), (side, top)):
        are_suits = len(suits) > 1 and all(keys and is_suit(keys[0]) for keys, _, _ in suits)
        if are_suits and ranks and all(keys and is_rank(keys[0]) for keys, _, _ in ranks):
            break
    else:
        return []
    rows = [(key, rest.strip("()")) for keys, rest, _ in (*suits, *ranks) for key in keys if rest]
    for (down, _, _), row in zip(side, grid[1:], strict=True):
        for (across, _, _), text in zip(top, row[1:], strict=False):
            suit, its_ranks = (across[0], down) if suits is top else (down[0], across)
            rows += [(f"{rank} of {suit}", text) for rank in its_ranks if text]
    return rows


def _from_columns(grid: list[list[str]]) -> tuple[Keyed, list[str]]:
    rows: Keyed = []
    unread = []
    for row in grid:
        first, second = keys_of(row[0]), keys_of(row[1]) if len(row) > 2 else []
        ranks = [key for key in (*first, *second) if is_rank(key)]
        suits = [key for key in (*first, *second) if is_suit(key)]
        if ranks and suits:
            keys, texts = [f"{rank} of {suits[0]}" for rank in ranks], row[2:]
        else:
            keys, texts = first, row[1:]
        rows += [(key, " · ".join(filter(None, texts))) for key in keys]
        unread += [] if keys else [" ".join(row)]
    is_repeated = max(Counter(key for key, _ in rows).values(), default=0) > 1
    return ([], unread) if is_repeated else (rows, unread)


def _draft(draft: Draft, rows: Keyed, hints: Hints) -> Draft | None:
    if hints.cards is False:
        return None
    draft.cards = [key for key, text in rows if text]
    draft.texts = [text for _, text in rows if text]
    draft.notes += left_out([key for key, text in rows if not text], "with no prompt")
    draft.offer("These are not cards", cards=False)
    return draft
