"""Recording who typed each name, title and other phrase that cards go on to repeat.

A line knows its author, but a track's name or a typed piece is also worded into cards that are
nobody's. This record is what lets an erasure find them there.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bot.play.players import quoting
from bot.rules.engine.game_file.tools import key_of_a_games_track
from bot.rules.engine.reports.events import Coined
from bot.rules.state.game import Game
from bot.rules.state.lists import NamedList
from bot.rules.state.named_rolls import NamedRoll
from bot.rules.state.tasks import Frame
from bot.rules.state.tools import Deck, Note, Track
from bot.rules.story import flow
from bot.rules.story.hero import creation
from bot.rules.story.same_words import hold_the_same_words
from bot.store.database import Db
from bot.store.queries.together import phrases
from bot.store.records import Record


class _Holders(NamedTuple):
    """The parts of a game that can hold a typed phrase. Most actions change none of them.

    `_held_by` sees nothing else of a game, so two that are equal here hold the same phrases.
    """

    hero_names: Sequence[str]
    own_words: Sequence[Iterable[str]]
    frames: Sequence[Frame]
    game_names: Sequence[str] = ()
    lists: Sequence[NamedList] = ()
    notes: Sequence[Note] = ()
    tracks: Sequence[Track] = ()
    rolls: Sequence[NamedRoll] = ()
    decks: Sequence[Deck] = ()


def note_action(db: Db, record: Record, applied: flow.Applied) -> None:
    """Record what an action has added as its player's. The record still holds the game before."""
    if applied.game.story:
        said = (each for each in applied.events if isinstance(each, Coined))
        if typed := (*_added(record.game, applied.game), *said):
            phrases.add(db, record.id, record.player_id, typed)
        _note_remembered(db, record, applied.game)


def _added(before: Game, game: Game) -> list[Coined]:
    if before.story and hold_the_same_words(before, game):
        return []
    old, new = _holders(before), _holders(game)
    if old == new:
        return []
    known = set(_held_by(old))
    return [each for each in _held_by(new) if each not in known]


def _note_remembered(db: Db, record: Record, game: Game) -> None:
    """Record whose row a new callback repeats, since a table's rows name no author."""
    old = record.game.story.callbacks if record.game.story else ()
    if game.running_story.callbacks == old:
        return
    for each in (each for each in game.running_story.callbacks if each not in old):
        quoting.note_if_rolled(db, record, record.tail, each.text)
        if not each.author and (author := quoting.author_of(db, record, record.tail, each.text)):
            phrases.add(db, record.id, author, [Coined("words", each.text)])


def note_all_as_the_owners(db: Db, record: Record) -> None:
    """Record all that a solo story holds, which may have come from a backup or an old release."""
    phrases.add(db, record.id, record.owner_id, _held_by(_holders(record.game)))
    # A title that was made from a hero's name or an earlier book's title stays its author's.
    authors = phrases.authors_in(db, record.id).items()
    borrowed = (each.text for each, author in authors if author != record.owner_id)
    is_default = record.hero_name and record.title.endswith(f": {record.hero_name}")
    if not (is_default or any(text in record.title for text in borrowed)):
        phrases.add(db, record.id, record.owner_id, [Coined("title", record.title)])


def _holders(game: Game) -> _Holders:
    holders = _Holders(
        hero_names=[hero.name for hero in game.heroes],
        own_words=[each for hero in game.heroes for each in hero.own_words.values()],
        frames=[task for task in game.tasks if isinstance(task, Frame)],
    )
    if not (story := game.story):
        return holders
    return holders._replace(
        game_names=[story.game_name],
        lists=[*story.lists, *(each for hero in game.heroes for each in hero.lists)],
        notes=story.notes,
        tracks=story.tracks,
        rolls=story.rolls,
        decks=story.decks,
    )


def _held_by(holders: _Holders) -> Iterator[Coined]:
    yield from (Coined("hero", name) for name in holders.hero_names if name != creation.UNNAMED)
    yield from (Coined("piece", text) for texts in holders.own_words for text in texts)
    yield from (Coined("list", each.name) for each in holders.lists if not each.is_the_games)
    yield from (Coined("game", name) for name in holders.game_names)
    yield from (Coined("note", each.name) for each in holders.notes)
    tracks = (each for each in holders.tracks if each.key != key_of_a_games_track(each.name))
    yield from (Coined("track", each.name) for each in tracks)
    yield from (Coined("roll", str(each)) for each in holders.rolls)
    decks = [each for each in holders.decks if not each.is_the_games]
    yield from (Coined("deck", each.name) for each in decks)
    yield from (Coined("rows", each.name) for each in decks if each.table_card)
    for frame in holders.frames:
        yield Coined("words", frame.title)
        for piece in (each for each in frame.pieces.values() if each.typed):
            yield Coined("piece", piece.values[0])
            yield Coined("person", piece.name)
