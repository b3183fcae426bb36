"""Erasing one player from a story that others go on with."""

from bot.journal.entries import Card, Prose
from bot.play import passages, shared_lines
from bot.play.cards import find_tail
from bot.rules.state.game import Story
from bot.rules.state.values import Line
from bot.store import entries, games, pictures, players, published, snapshots
from bot.store.database import Db
from bot.store.records import OLD_ROW, Entry

_HOLD_TYPED_WORDS = ("roll", "oracle", "dice")
_ENOUGH_TO_MATCH = 200  # a callback quotes only the start of a long goal


def erase_from(db: Db, game_id: str, user_id: int) -> None:
    """For a player who has left. The results of their rolls stay, without what they typed."""
    shared_lines.erase(db, game_id, user_id)
    record = games.by_id(db, game_id)
    assert record is not None
    journal = list(entries.in_order(db, game_id))
    cards = [e.body for e in journal if e.author_id == user_id and isinstance(e.body, Card)]
    hero_names = {card.hero for card in cards} | {c.title for c in cards if c.kind == "hero"}
    hero_names -= {"", *record.game.hero_names}  # another player's hero may have the same name
    files = pictures.names_from(db, game_id, user_id)
    for entry in journal:
        _erase_entry(db, game_id, entry, entry.author_id == user_id, hero_names, files)
    quoted = [card.gist for card in cards if card.kind in _HOLD_TYPED_WORDS and card.gist]
    record.hold(record.game.but(story=_without(record.game.running_story, quoted, files)))
    find_tail(db, record)
    games.save_play(db, record)
    snapshots.clear(db, game_id)
    pictures.drop_unused(db, game_id)
    pictures.forget_owner(db, game_id, user_id)  # another player has posted what is left too
    entries.forget_author(db, game_id, user_id)
    players.delete(db, record, user_id)
    published.take_back(db, game_id)


def _erase_entry(
    db: Db, game_id: str, entry: Entry, is_theirs: bool, hero_names: set[str], files: set[str]
) -> None:
    body = entry.body
    if isinstance(body, Prose):
        if is_theirs:
            passages.take_out(db, game_id, entry)
    elif is_theirs and body.kind == "hero":
        entries.unpost(db, game_id, entry.key)
    else:
        card = _cleared(_unsigned(body) if is_theirs else body, hero_names, files)
        if card != body:
            entries.put(db, game_id, entry.key, card, entry.position, pending=False)
            entries.mark(db, game_id, [entry.key], OLD_ROW)


def _unsigned(card: Card) -> Card:
    if card.kind == "dice":
        return Card(kind="dice", title=card.title.partition(" · ")[0], mood=card.mood)
    if card.kind in _HOLD_TYPED_WORDS:
        return Card(kind=card.kind, title=card.title, mood=card.mood)
    return card.but(hero="")


def _cleared(card: Card, hero_names: set[str], files: set[str]) -> Card:
    """Without their pictures, or the changes to their heroes' sheets."""

    def of_others(text: tuple[Line, ...]) -> tuple[Line, ...]:
        return tuple(line for line in text if line.label.partition(" · ")[0] not in hero_names)

    if card.kind == "ending" and any(name in card.text for name in hero_names):
        card = card.but(lines=())
    picture = None if card.picture and card.picture.file in files else card.picture
    return card.but(notes=of_others(card.notes), changes=of_others(card.changes), picture=picture)


def _without(story: Story, quoted: list[str], files: set[str]) -> Story:
    starts = [f"“{text[:_ENOUGH_TO_MATCH]}" for text in quoted]
    return story.but(
        callbacks=tuple(c for c in story.callbacks if not any(each in c.text for each in starts)),
        cast=tuple(
            actor.but(picture=None) if actor.picture and actor.picture.file in files else actor
            for actor in story.cast
        ),
        recent_tools=(),
    )
