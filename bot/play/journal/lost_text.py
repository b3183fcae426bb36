"""Binning what an action or an undo takes from a note, a sheet, a person, a list or a callback."""

from collections.abc import Iterable

from bot.journal import losses
from bot.journal.entries import Card
from bot.rules.engine.data.wording import number_for
from bot.rules.engine.reports.events import Coined
from bot.rules.engine.reports.facts import NoteFacts
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Game
from bot.rules.state.lists import NamedList
from bot.rules.state.names import fold
from bot.rules.state.tasks import Actor, Meeting
from bot.rules.state.values import Line, lines
from bot.rules.story.same_words import hold_the_same_words
from bot.store.database import Db
from bot.store.queries.journal import bin_rows
from bot.store.queries.together import phrases
from bot.store.records import BinReason, Entry, Record

STORY_LIST, SHEET_LIST = "list-", "own-list-"  # these begin the keys of binned entries


def follow_game(
    db: Db, rulebook: Rulebook, record: Record, game: Game, moment: int, *, undone: bool
) -> None:
    """Treat each text that the saved game holds as a note. The record has the game before."""
    before = record.game
    if not (before.story and game.story) or hold_the_same_words(before, game):
        return
    if not undone and _holders_of_text(rulebook, before) == _holders_of_text(rulebook, game):
        return
    old, new = _sheets(rulebook, record, before), _sheets(rulebook, record, game)
    if _people(before) != _people(game):
        authors = phrases.authors_in(db, record.id)
        old, new = old | _typed_of(before, authors), new | _typed_of(game, authors)
    if _every_list(before) != _every_list(game):
        old, new = old | _lists(record, before), new | _lists(record, game)
    if undone:  # otherwise the player chose the very callback that goes
        old, new = old | _callbacks(before), new | _callbacks(game)
    # A person who is renamed is under a new key, and has lost nothing by that.
    kept = tuple(line for card in new.values() for line in card.lines)
    for key in sorted(old.keys() | new.keys()):
        if old.get(key) != new.get(key):
            now = Card(kind="jotting", title=key, lines=kept)
            was = old.get(key)
            if was and key.startswith((STORY_LIST, SHEET_LIST)):
                was, now = _entries_changed(was, new.get(key), now)
            follow_note(db, record, key, was, now, moment, undone=undone)


def _holders_of_text(rulebook: Rulebook, game: Game) -> tuple[object, ...]:
    sheet = rulebook.system(game).sheet
    sheets = [
        (hero.seat, hero.name, hero.lists, hero.own_words, sheet.typed_text(hero))
        for hero in game.heroes
    ]
    return sheets, _people(game), game.running_story.lists


def _entries_changed(old: Card, new: Card | None, everything: Card) -> tuple[Card | None, Card]:
    """Return the entries that a list has lost, and what to compare them with.

    Each entry stands alone, so losing one of many is no small correction.
    """
    standing = {line.text for line in new.lines} if new else set()
    lost = tuple(line for line in old.lines if line.text not in standing)
    if not lost:
        return None, everything
    gained = tuple(line for line in (new.lines if new else ()) if line not in old.lines)
    return old.but(lines=lost), everything.but(lines=gained) if new else everything


def _sheets(rulebook: Rulebook, record: Record, game: Game) -> dict[str, Card]:
    """Return the free-text sheets of the heroes who were in the story before, and stay in it."""
    found: dict[str, Card] = {}
    for hero in record.game.heroes:
        now = next((each for each in game.heroes if each.seat == hero.seat), hero)
        author = record.authors.get(hero.seat, 0)
        text = rulebook.system(game).sheet.typed_text(now)
        typed = (Line(text=line, author=author) for line in text.splitlines())
        found |= _as_a_note(f"sheet-{hero.seat}", now.name or "A sheet", typed)
        for part, texts in now.own_words.items():
            key = f"sheet-{hero.seat}-{number_for(part):x}"
            found |= _as_a_note(key, now.name, (Line(text=each, author=author) for each in texts))
    return found


def _every_list(game: Game) -> list[tuple[NamedList, ...]]:
    return [game.running_story.lists, *(hero.lists for hero in game.heroes)]


def _lists(record: Record, game: Game) -> dict[str, Card]:
    """Return the typed entries of the story's lists, and of the sheets that stay in it."""
    held = [(STORY_LIST, 0, each) for each in game.running_story.lists]
    for hero in record.game.heroes:
        now = next((each for each in game.heroes if each.seat == hero.seat), hero)
        author = record.authors.get(hero.seat, 0)
        held += [(f"{SHEET_LIST}{hero.seat}-", author, each) for each in now.lists]
    found: dict[str, Card] = {}
    for prefix, author, named in held:
        signed = (Line(text=each.text, author=each.author or author) for each in named.entries)
        key = f"{prefix}{number_for(fold(named.name)):x}"
        found |= _as_a_note(key, named.name, (line for line in signed if line.author))
    return found


def _people(game: Game) -> list[Actor]:
    met = (task.actor for task in game.tasks if isinstance(task, Meeting))
    return [*game.running_story.cast, *met]


def _typed_of(game: Game, authors: dict[Coined, int]) -> dict[str, Card]:
    """Return what players have typed about each person."""
    found: dict[str, Card] = {}
    for actor in _people(game):
        signed = (
            Line(text=str(line), author=authors.get(Coined("words", line.text), 0))
            for line in actor.facts
        )
        found |= _as_a_note(f"person-{actor.name}", actor.name, (s for s in signed if s.author))
    return found


def _callbacks(game: Game) -> dict[str, Card]:
    typed = (each for each in game.running_story.callbacks if each.author and not each.about)
    return _as_a_note("callbacks", "Callbacks", (Line(text=c.text, author=c.author) for c in typed))


def follow_undo(
    db: Db, record: Record, key: str, old: Card | None, new: Card | None, moment: int
) -> None:
    """Bin what an undo takes from a card, and take out of the bin whatever a redo puts back."""
    follow_note(db, record, key, _typed_on(old), _typed_on(new), moment, undone=True)


def _typed_on(card: Card | None) -> Card | None:
    """Return what was typed for a roll or a question as a note, and any other card as it is."""
    if card is None or card.kind not in ("roll", "oracle", "dice"):
        return card
    own = card.but(notes=(), changes=()).typed_lines
    typed = (Line(text=line.text, author=line.author) for line in own)
    return _as_a_note("typed", "Goals and questions", typed).get("typed")


def _as_a_note(key: str, title: str, typed: Iterable[Line]) -> dict[str, Card]:
    text = lines(*typed)
    return {key: Card(kind="jotting", title=title, lines=text)} if text else {}


def follow_note(
    db: Db,
    record: Record,
    key: str,
    old: Card | None,
    new: Card | None,
    moment: int,
    *,
    undone: bool,
) -> None:
    """Bin what a change takes from a note, and take out of the bin whatever it puts back."""
    if new and new.kind == "jotting":
        for binned in bin_rows.of_entry(db, record.id, key):
            if isinstance(note := binned.entry.body, Card) and _holds(new, note):
                bin_rows.delete(db, binned.id)
    if old is None or old.kind != "jotting" or not old.title:
        return
    is_gone = new is None or not new.title
    new = new or Card(kind="jotting")
    reason: BinReason = "undone" if undone else "removed" if is_gone else "replaced"
    kinds = (note.kind for note in record.game.running_story.notes if note.card == key)
    facts = NoteFacts(kind=next(kinds, "other"))
    for author in {line.author for line in old.lines} | {record.player_id}:
        theirs = [line for line in old.lines if line.author == author]
        is_actors = author == record.player_id
        lost = _lost_from(theirs, new, is_a_correction=is_actors and reason == "replaced")
        picture = old.picture if is_actors and old.picture != new.picture else None
        if lost or picture or (is_gone and is_actors and not old.lines):
            body = old.but(lines=tuple(lost), picture=picture, facts=facts).model_dump_json()
            entry = Entry(key, "card", 0, None, None, None, body, author or record.owner_id)
            bin_rows.add(db, record.id, entry, reason, moment, [picture.file] if picture else [])


def _lost_from(paragraphs: list[Line], new: Card, *, is_a_correction: bool) -> list[Line]:
    """Return the paragraphs that a note no longer has. Their author's small corrections pass."""
    kept = {line.text for line in new.lines}
    lost = [line for line in paragraphs if line.text not in kept]
    is_wholesale = losses.is_wholesale(_text_of(paragraphs), _text_of(new.lines))
    return lost if is_wholesale or not is_a_correction else []


def _text_of(paragraphs: Iterable[Line]) -> str:
    return "\n".join(line.text for line in paragraphs)


def _holds(note: Card, part: Card) -> bool:
    has_its_words = {line.text for line in part.lines} <= {line.text for line in note.lines}
    return bool(note.title) and has_its_words and part.picture in (None, note.picture)
