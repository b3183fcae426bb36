"""A backup becomes a new campaign, owned by whoever imports it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from bot.content.pictures import PictureFile
from bot.journal import book_details, previously
from bot.journal.entries import Card
from bot.play import campaigns, game_packs, saving, seating
from bot.play.cards import card_of
from bot.play.finding import Caller
from bot.play.played import Played, new_id
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game, Story
from bot.rules.state.names import fold
from bot.rules.state.tasks import Build, Frame, task_behind
from bot.rules.state.tools import ToolUse
from bot.rules.state.values import RuleError, tidy
from bot.rules.story import creation, decks, flow, frames, party, scene_text
from bot.store import backup_file, entries, games, pictures
from bot.store.database import Db
from bot.store.records import PackCopy, Record


@dataclass(frozen=True)
class Checked:
    record: Record
    rows: list[entries.Row]


def check(rulebook: Rulebook, data: bytes, owner_id: int) -> Checked:
    """All the slow work, and every refusal, comes before anything is made."""
    backup = backup_file.read(data) if backup_file.is_a_zip(data) else backup_file.parse(data)
    copies = checked_packs(rulebook, backup.packs)
    rulebook, game = game_packs.with_copies(rulebook, copies), backup.game.but(changeable="")
    if story := game.story:
        game = game.but(story=story.but(recent_tools=_usable_again(story)))
    cards = Counter(each.key for each in backup.entries if isinstance(each.body, Card))
    try:
        fault = next(chain(_faults(rulebook, game, cards), _tool_faults(rulebook, backup)), None)
    except Exception:  # whatever stops it being shown here would stop it being played
        fault = "it holds a choice that cannot be played"
    if fault:
        raise backup_file.damaged(fault)
    game = _without_empty_seats(rulebook, game)
    in_use = {*map(card_of, game.tasks), *game.running_story.filed_cards, book_details.KEY}
    rows = [
        entries.row_of(
            each.key if each.key in in_use and isinstance(each.body, Card) else f"i{number}",
            each.body,
            number,
        )
        for number, each in enumerate(backup.entries, 1)
    ]
    record = Record(
        new_id(),
        owner_id,
        "ended" if game.running_story.ended else "running",
        new_id(),
        title=tidy(backup.title) or "Untitled",
        capture=backup.capture,
        tail=_newest_shown(rows, backup),
        packs=copies,
    )
    record.hold(game)
    return Checked(record, rows)


def checked_packs(rulebook: Rulebook, texts: Iterable[str]) -> tuple[PackCopy, ...]:
    """A file may have been edited, so its packs pass the same checks as an upload."""
    try:
        return game_packs.together(game_packs.checked_copy(rulebook, each, None) for each in texts)
    except RuleError:
        raise backup_file.damaged("one of its packs cannot be played") from None


def _without_empty_seats(rulebook: Rulebook, game: Game) -> Game:
    """The importer gets every hero, and has no use for the seats of players who had none."""
    for hero in reversed(game.heroes):
        if game.is_a_party and not hero.name:
            turn = Turn(rulebook, creation.NoDice(), game.as_seat(hero.seat))
            party.give_up_the_seat(turn)
            game = turn.game
    return game


def _newest_shown(rows: list[entries.Row], backup: backup_file.Backup) -> str:
    pairs = zip(reversed(rows), reversed(backup.entries), strict=True)
    return next((r.key for r, e in pairs if isinstance(e.body, Card) and not e.body.quiet), "")


def begin(db: Db, caller: Caller, checked: Checked) -> Played:
    record = insert(db, caller, checked)
    for seat in record.from_each_seat() if record.status == "ended" else ():
        saving.release_hero(db, seat, caller)
    return campaigns.relocate(db, caller, record.seen_by(caller.user_id))


def insert(db: Db, caller: Caller, checked: Checked) -> Record:
    record = checked.record
    record.played = caller.moment
    record.packs = tuple(each._replace(guild_id=caller.guild_id) for each in record.packs)
    games.insert(db, record)
    entries.put_many(db, record.id, checked.rows)
    if record.game.is_a_party:
        seating.make_seats(db, record, caller.name)
    return record


def add_pictures(
    db: Db, caller: Caller, files: list[PictureFile], quota: int | None
) -> tuple[int, int]:
    """Fill in what the player's campaigns lack. Returns how many fitted, and how many did not."""
    room, added, refused = (quota or 0) - pictures.bytes_used(db, caller.user_id), 0, 0
    for record in games.all_of(db, caller.user_id) if files else ():
        lacking = pictures.lacking(db, record.id)
        for file in (each for each in files if each.name in lacking):
            if len(file.data) > room:
                refused += 1
            else:
                pictures.put(db, record.id, [file])
                room, added = room - len(file.data), added + 1
    return added, refused


def pictures_lacking(db: Db, game_ids: list[str]) -> int:
    return sum(len(pictures.lacking(db, game_id)) for game_id in game_ids)


def _faults(rulebook: Rulebook, game: Game, cards: Counter[str]) -> Iterator[str]:
    story, seats = game.story, {hero.seat for hero in game.heroes}
    if story is None:
        yield "it must hold a story"
        return
    if len(seats) < len(game.heroes) or not seats.issuperset(task.seat for task in game.tasks):
        yield "its heroes and their open choices are in the wrong seats"
    unknown = {story.scenario, *(hero.scenario for hero in game.heroes)} - set(rulebook.scenarios)
    unknown |= {story.structure} - set(rulebook.structures)
    yield from (f"“{name}” is unknown here" for name in sorted(unknown))
    structure = rulebook.structures[story.structure]
    played = {rulebook.scenarios[story.scenario].game, *(hero.game for hero in game.heroes)}
    if played != {structure.game}:
        yield "its hero and its story are of different games"
    sheet = rulebook.system(game).sheet
    for hero in game.heroes:
        yield from sheet.faults(rulebook, hero)
        sheet.lines(rulebook, hero)
    building = any(isinstance(task, Build) and not task.joins for task in game.tasks)
    ids = [task.id for task in game.tasks]
    if max(seats) >= game.next_id:
        yield "its seats are misnumbered"
    if not building and (
        frames.current_scene(game) is None
        or bool(structure.parts) != bool(structure.part(story.part))
    ):
        yield "it has no current scene"
    if len(set(ids)) != len(ids) or not all(0 < each < game.next_id < 10**9 for each in ids):
        yield "its open choices are misnumbered"
    if any(
        count > 1
        for (kind, _), count in Counter((t.kind, t.seat) for t in game.tasks).items()
        if kind not in ("owed", "frame")
    ):
        yield "it holds the same open choice twice"
    for task in game.tasks:
        if (key := card_of(task)) and cards[key] != 1:
            yield "an open choice has lost its card"
        flow.ask(rulebook, game, task)
        if isinstance(task, Frame):
            scene_text.describe(rulebook, game, task)
    previously.story_lines(rulebook, game, "")


def _tool_faults(rulebook: Rulebook, backup: backup_file.Backup) -> Iterator[str]:
    story = backup.game.running_story
    cards = {each.key: each.body for each in backup.entries if isinstance(each.body, Card)}
    kinds = {note.card: "jotting" for note in story.notes}
    kinds |= {deck.table_card: "deck" for deck in story.decks if deck.table_card}
    for key, kind in kinds.items():
        is_numbered = (task := task_behind(key)) and task.id < backup.game.next_id
        is_its_own = key in cards and cards[key].kind == kind and story.filed_cards.count(key) == 1
        if not (is_numbered and is_its_own):
            yield "a note or a deck has lost its text"
    for what, things in (("deck", story.decks), ("track", story.tracks), ("note", story.notes)):
        counts = Counter(fold(thing.name) for thing in things)
        for thing in things:
            if not tidy(thing.name):
                yield f"a {what} has no name"
            if counts[fold(thing.name)] > 1:
                yield f"two {what}s are called “{thing.name}”"
    for track in story.tracks:
        if track.lowest and track.kind != "meter":
            yield f"the {track.kind} “{track.name}” does not stop at 0"
    for deck in story.decks:
        if deck.kind not in (decks.TABLE, *rulebook.decks):
            yield f"the deck “{deck.name}” is of an unknown kind"
        rows = cards[deck.table_card].lines if deck.table_card else ()
        if len(decks.cards_of(rulebook, deck, rows)) != deck.size:
            yield f"the deck “{deck.name}” has the wrong number of cards"


def _usable_again(story: Story) -> tuple[ToolUse, ...]:
    """These are only shortcuts, so one that an edit has broken is dropped, and not refused."""

    def works(use: ToolUse) -> bool:
        if use.kind == "track":
            return bool(use.amount and called(use.name, story.tracks))
        is_there = called(use.name, story.decks) if use.kind == "deck" else tidy(use.name)
        return bool(is_there) and 1 <= use.amount <= decks.MOST_DRAWS

    return tuple(dict.fromkeys(filter(works, story.recent_tools)))
