"""Bringing a passage, a note or a list's entries back from the bin."""

from itertools import count

from bot.journal.entries import Card
from bot.play import access, locators
from bot.play.actions import act
from bot.play.actions.played import Kit
from bot.play.journal import passages, waste_bin
from bot.play.journal.lost_text import SHEET_LIST, STORY_LIST
from bot.play.locators import Caller
from bot.play.revising import changes, previously
from bot.play.tools import notes
from bot.rules.engine.choices import bound
from bot.rules.engine.reports.facts import NoteFacts
from bot.rules.engine.rulebook import called
from bot.rules.state.values import NAME_LIMIT, RuleError, clipped
from bot.rules.story.lists import keeping
from bot.rules.story.tools.notes import TEXT_LIMIT
from bot.store.database import Db
from bot.store.queries import games
from bot.store.queries.journal import bin_rows, pictures
from bot.store.queries.sync import postings
from bot.store.records import Binned, Record


def restore(db: Db, caller: Caller, kit: Kit, bin_id: int) -> None:
    binned = waste_bin.item(db, caller.user_id, bin_id)
    story = games.by_id(db, binned.game_id)
    if story and not access.may_act(story, caller.user_id):
        raise RuleError(
            "You have no seat in that story now. Join it again to restore your words, or open "
            "them here to copy them."
        )
    record, entry = locators.with_id(binned.game_id)(db, caller), binned.entry
    if entry.key.startswith(changes.IN_THE_BIN):
        with previously.kept_in_step(db, record.id, entry.key):
            changes.restore(db, record, caller, binned)
        return
    if isinstance(entry.body, Card) and entry.key.startswith((STORY_LIST, SHEET_LIST)):
        bin_rows.delete(db, binned.id)
        texts, on_sheet = [line.text for line in entry.body.lines], entry.key.startswith(SHEET_LIST)
        action = bound(keeping.restore, keeping.Ref(entry.body.title, on_sheet), texts)
        act.act(db, kit, locators.ready(record), caller, action)
        return
    if isinstance(entry.body, Card):
        _restore_note(db, kit, caller, locators.ready(record), binned, entry.body)
        return
    key = waste_bin.put_back(db, binned)
    if binned.reason == "removed" and entry.message_id and not passages.has_a_card(entry):
        where = (entry.guild_id, entry.channel_id or 0, entry.message_id)
        postings.placed(db, record.id, key, where)  # it is still there, so its edits count again


def _restore_note(
    db: Db, kit: Kit, caller: Caller, record: Record, binned: Binned, note: Card
) -> None:
    """Add the words to the note of that name, or make a note of them."""
    pictures.put(db, record.id, bin_rows.pictures_of(db, binned.id), record.viewer)
    bin_rows.delete(db, binned.id)
    name = _name_with_room(db, record, note)
    is_new = called(name, record.game.running_story.notes) is None
    kind = note.facts.kind if is_new and isinstance(note.facts, NoteFacts) else None
    action = notes.add(db, record, name, kind, notes.text_of(note), note.picture)
    act.act(db, kit, record, caller, action)


def _name_with_room(db: Db, record: Record, note: Card) -> str:
    """Return the note's own name, unless the note that has it now could not take all of this."""
    story = record.game.running_story
    if existing := called(note.title, story.notes):
        card = notes.card_of(db, record, existing)
        is_too_long = len(notes.text_of(card)) + len(notes.text_of(note)) >= TEXT_LIMIT
        if is_too_long or (card.picture and note.picture):
            names = (f"{clipped(note.title, NAME_LIMIT - 4)} {number}" for number in count(2))
            return next(name for name in names if not called(name, story.notes))
    return note.title
