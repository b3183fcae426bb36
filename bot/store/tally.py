"""What one entry adds to the counts of words. The database's triggers call this.

Days are tallied in UTC, so a change of zone rewrites nothing.
"""

import hashlib
import json

from bot.journal.book.arranging.days import is_only_a_date
from bot.journal.entries import BODY, Card, Prose
from bot.journal.revising.model import Revision
from bot.journal.revising.wording import blank, revised
from bot.journal.word_count import count_words
from bot.store.records import seconds_of

QUARTER = 900  # seconds
_NOTHING = "[]"
_CAN_BE_REWORDED = ("reworded", "scene", "recap")


def tally(body: bytes | None, position: int | None, author_id: int, revisions: bytes) -> str:
    """Return a JSON list of the row for `tallies`, which is empty if the book has no such words.

    An insertion has revisions and no body. A damaged row counts for nothing, and stops no write.
    """
    try:
        made = [
            Revision(key="", change=change, kind=kind, author=by, live=live, **json.loads(rest))
            for change, _, kind, by, live, rest in sorted(json.loads(revisions))
        ]
        if body:
            return _row(BODY.validate_json(body), made, author_id, position or 0)
    except (ValueError, TypeError):
        return _NOTHING
    for each in made:
        if each.kind == "insert" and each.live:
            return _row(blank(each).but(written=each.written), made, each.author, each.change)
    return _NOTHING


def _row(body: Card | Prose, made: list[Revision], user_id: int, moment: int) -> str:
    result = revised(body, made)
    shown, rewording = result.in_the_book, result.rewording
    if isinstance(shown, Prose):
        text, from_a_file, signed = shown.text, shown.written, shown.author
    elif shown and rewording and shown.kind in _CAN_BE_REWORDED:
        text = "\n".join(line.text for line in shown.lines)
        from_a_file, signed = rewording.written, ""
        user_id, moment = rewording.author, rewording.change
    else:
        return _NOTHING
    written = from_a_file or seconds_of(moment)
    digest = hashlib.sha256(f"{written} {text}".encode(errors="replace")).digest()
    row = {
        "user_id": 0 if signed else user_id,
        "words": count_words(text),
        "quarter": written // QUARTER,
        "is_a_date": is_only_a_date(from_a_file),
        "moment": moment if written and not from_a_file else 0,
        "mark": int.from_bytes(digest[:7], "big"),
    }
    return json.dumps([row]) if row["words"] else _NOTHING
