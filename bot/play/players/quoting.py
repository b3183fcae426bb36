"""Whose words a callback holds, when it is made from a card or from a message."""

from bot.journal import losses
from bot.journal.entries import Prose
from bot.play import access
from bot.rules.engine.reports.events import Coined
from bot.rules.engine.reports.facts import DrawFacts, TableFacts
from bot.store.database import Db
from bot.store.queries import entries
from bot.store.queries.together import phrases
from bot.store.records import Entry, Record


def entry_shown_by(db: Db, record: Record, message_id: int) -> Entry | None:
    found = entries.select(db, "WHERE game_id = ? AND message_id = ?", record.id, message_id)
    return next((each for each in found if each.kind != "gone"), None)


def note_if_rolled(db: Db, record: Record, key: str, text: str) -> None:
    """Record a text that repeats a table's roll or a draw, which may have called on a list."""
    entry = entries.get(db, record.id, key)
    if entry is None or entry.kind != "card" or isinstance(body := entry.body, Prose):
        return
    may_call = isinstance(body.facts, DrawFacts) or (
        isinstance(body.facts, TableFacts) and body.facts.quotes
    )
    if may_call and (author := author_of(db, record, key, text)):
        phrases.add(db, record.id, author, [Coined("quote", text)])


def author_of(db: Db, record: Record, key: str, text: str) -> int:
    """Return the player whose entry a text mostly repeats, or 0 if the words are nobody's."""
    entry = entries.get(db, record.id, key)
    if entry is None or entry.kind == "gone":
        return 0
    body = entry.body
    if isinstance(body, Prose):
        shown = body.whole
    else:  # its changes are left out, since the new callback is itself one of them
        shown = " ".join((body.but(changes=()).text, *map(str, body.aids)))
    if losses.is_wholesale(text, shown):
        return 0
    if isinstance(body, Prose) or isinstance(body.facts, TableFacts):
        return access.author_of(record, entry)
    if isinstance(body.facts, DrawFacts):
        return phrases.authors_in(db, record.id).get(Coined("rows", body.facts.deck), 0)
    return body.gist_author
