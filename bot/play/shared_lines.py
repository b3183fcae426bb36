"""Callbacks, notes and the blurb belong to a story, but each line is one player's to erase."""

from collections.abc import Iterable

from bot.journal import book_details
from bot.journal.entries import Card
from bot.rules.state.game import Game
from bot.rules.state.values import Line
from bot.store import entries, games, snapshots, typed_lines
from bot.store.database import Db
from bot.store.records import OLD_ROW, Record


def note_new(db: Db, record: Record, game: Game, cards: Iterable[Card]) -> None:
    """Whatever is nobody's yet becomes the acting player's."""
    if record.players:
        texts = [each.text for each in game.running_story.callbacks]
        texts += (line.text for card in cards for line in card.lines if _is_typed(card, line))
        typed_lines.add(db, record.id, record.player_id, texts)


def note_all(db: Db, record: Record) -> None:
    keys = (*record.game.running_story.filed_cards, book_details.KEY)
    cards = filter(None, (entries.card(db, record.id, key) for key in keys))
    note_new(db, record, record.game, cards)


def erase(db: Db, game_id: str, user_id: int) -> None:
    record, is_theirs = games.by_id(db, game_id), typed_lines.take(db, game_id, user_id)
    assert record is not None

    def of_others(text: tuple[Line, ...]) -> tuple[Line, ...]:
        return tuple(line for line in text if not is_theirs(line.text))

    for entry in list(entries.in_order(db, game_id)):
        if isinstance(old := entry.body, Card):
            card = old.but(notes=of_others(old.notes), changes=of_others(old.changes))
            if old.kind in ("jotting", "book", "move"):  # a move may be a callback coming back
                gist = "" if is_theirs(old.gist) else old.gist
                card = card.but(lines=of_others(old.lines), gist=gist)
            if card != old:
                entries.put(db, game_id, entry.key, card, entry.position, pending=False)
                entries.mark(db, game_id, [entry.key], OLD_ROW)
    story = record.game.running_story
    callbacks = tuple(each for each in story.callbacks if not is_theirs(each.text))
    record.hold(record.game.but(story=story.but(callbacks=callbacks)))
    games.save_play(db, record)
    snapshots.clear(db, game_id)


def _is_typed(card: Card, line: Line) -> bool:
    return card.kind in ("jotting", "book") and not line.label
