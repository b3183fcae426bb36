"""Carrying revisions through a backup, whose import renames keys and renumbers positions."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from bot.journal.revising.back_matter import PREFIX as BACK_MATTER
from bot.journal.revising.model import ADDING, MOST_OF_ORDER, OF_ORDER, Revision
from bot.journal.revising.wording import hiders_after

_LONGEST_TEXT = 1_000_000


def for_a_backup(revisions: Sequence[Revision], positions: Mapping[str, int]) -> list[Revision]:
    """Number places as the import will, and leave out authors' ids and whatever waits in a bin."""
    in_order = list(positions.values())
    present = positions.keys() | {each.key for each in revisions if each.kind in ADDING}
    hiders: defaultdict[str, set[int]] = defaultdict(set)
    leaving = []
    for each in revisions:
        if each.kind in ("hide", "show") and not each.aside:
            hiders[each.key] = hiders_after(hiders[each.key], each)
            if each.kind == "show" and hiders[each.key]:
                continue  # under one author, it would lift another's hiding too
        if each.key in present or each.kind in OF_ORDER or each.key.startswith(BACK_MATTER):
            here, anchor = (
                bisect_left(in_order, p) + 1 for p in (each.position, each.anchor_position)
            )
            leaving.append(each.but(author=0, position=here, anchor_position=anchor))
    return leaving


def fault_in(revisions: Sequence[Revision]) -> str:
    if sum(each.kind in OF_ORDER for each in revisions) > MOST_OF_ORDER:
        return f"it has over {MOST_OF_ORDER:,} moves, splits and insertions"
    if any(len(each.text) > _LONGEST_TEXT for each in revisions):
        return f"one revision is over {_LONGEST_TEXT:,} characters"
    if any(not each.live and each.kind not in ADDING for each in revisions):
        return "it holds a revision that was taken back"
    return ""


def from_a_backup(
    revisions: Sequence[Revision], new_keys: Mapping[str, str], author: int
) -> Iterator[Revision]:
    """Yield them as one player's. A key that no entry has gets one that none will ever have."""
    keys = {each.key: each.key for each in revisions if each.key.startswith(BACK_MATTER)}
    keys |= {**new_keys, "": ""}
    numbers = {old: n for n, old in enumerate(sorted({each.change for each in revisions}), 1)}
    for each in revisions:
        if each.kind in ADDING and (each.key in new_keys or not each.key):
            continue
        key, anchor = (keys.setdefault(old, f"r{len(keys)}") for old in (each.key, each.anchor))
        yield each.but(key=key, anchor=anchor, author=author, change=numbers[each.change])
