"""Writing an action: the new game, its cards, and a snapshot of what was there before."""

from contextlib import nullcontext
from dataclasses import dataclass

from bot.content.files.pictures import PictureFile
from bot.journal.cards.compose import Composed, compose
from bot.journal.entries import Card
from bot.play.actions.controls import has_ended, queue_old_rows, stale_cards
from bot.play.actions.played import NO_TASK, Kit, Played, everything_stamped, new_id, stamp_of_seat
from bot.play.campaigns.titles import follow_hero
from bot.play.journal import lost_text, portraits
from bot.play.library import campaign_packs
from bot.play.locators import Caller
from bot.play.players import phrases
from bot.play.readers import news
from bot.play.reminders import waits
from bot.play.revising import changes
from bot.rules.engine.dice.fallen import still_needed
from bot.rules.engine.reports.facts import HeroFacts
from bot.rules.state.game import Game
from bot.rules.state.tasks import Build, Task
from bot.rules.state.values import clipped
from bot.rules.story import flow, renames
from bot.rules.story.hero import creation
from bot.store.database import Db
from bot.store.queries import entries, games, snapshots
from bot.store.queries.journal import pictures
from bot.store.queries.snapshots import Snapshot
from bot.store.queries.sync import postings
from bot.store.queries.together import authorship
from bot.store.records import DUE, Record

_MOST_IN_ORDINARY_PLAY = 10_000  # characters on one action's new cards


@dataclass(frozen=True)
class _CardChanges:
    made: Composed
    changed: dict[str, Card]
    earlier: dict[str, Card | None]  # each changed card as it was; None for a new one

    @property
    def add_bulk(self) -> bool:
        """Whether they must fit the player's allowance, as a deck's copy of a table must."""
        new = [card for key, card in self.changed.items() if self.earlier[key] is None]
        size = sum(len(line.text) for card in new for line in card.lines)
        return size > _MOST_IN_ORDINARY_PLAY or any(card.kind == "deck" for card in new)

    @property
    def label(self) -> str:
        """What undo calls an action that gave itself no name."""
        titles = [card.title for key, card in self.changed.items() if self.earlier[key] is None]
        for text in (*titles, *map(str, self.made.notes)):
            if text:
                return f"“{clipped(text, 100)}”"
        return "your last change" if self.changed else ""


def save(
    db: Db, kit: Kit, record: Record, caller: Caller, applied: flow.Applied, answering: int = 0
) -> Played:
    kit = campaign_packs.kit_of(kit, record)
    before, game, old_tail = record.game, applied.game, record.tail
    cards = _card_changes(db, kit, record, applied)
    label = applied.label or cards.label
    written: dict[str, Card] = {}
    if game.story:
        with kit.allowance.adding(db, caller.user_id) if cards.add_bulk else nullcontext():
            written = _write_cards(db, record, caller, cards)
        lost_text.follow_game(db, kit.rulebook, record, game, caller.moment, undone=False)
    if label or game != before:
        earlier = cards.earlier if game.story else {}
        snapshot = Snapshot(
            label or "your last tap",
            earlier,
            record.state,
            not label,
            record.viewer,
            applied.answered,
        )
        snapshots.push(db, record.id, record.revision, snapshot, record.head)
        snapshots.clear_undone(db, record.id)

    phrases.note_action(db, record, applied)
    record.fallen = applied.fallen
    renewed = {task.id for task in game.tasks if task.id == answering or _is_new(task, before)}
    menus = {NO_TASK, stamp_of_seat(game.hero.seat)} if label else set()
    commit(db, record, caller, game, renewed | menus)
    stale = stale_cards(kit.rulebook, before, game, renewed)
    if label or record.tail != old_tail:  # the row under the newest card has changed, or moved
        stale.add(record.tail)
    postings.mark(db, record.id, stale - set(cards.changed), DUE)
    keeps_its_row = record.tail != old_tail and old_tail not in (*stale, *cards.changed)
    if keeps_its_row and record.is_shared:  # its labels may be words that a player later erases
        queue_old_rows(db, record.id, [old_tail])

    retitled = follow_the_game(db, kit, record, caller, before)
    return Played(
        record,
        [entry.knowing(written) for entry in postings.pending(db, record.id)],
        cards.made.notes,
        cards.made.told,
        applied.focus,
        unshown=cards.made.unshown if game.story else [],
        notes_out_of_sight=bool(game.story) and record.tail not in cards.changed,
        used=cards.made.used,
        old_row=old_tail if keeps_its_row else "",
        retitled=retitled,
        renamed=renames.between(before, game),
        changed_who_plays=bool(before.first(Build)),
        ended_or_reopened=has_ended(before) != has_ended(game),
    )


def _is_new(task: Task, before: Game) -> bool:
    old = before.task(task.id)
    return old is None or (old is not task and old != task)


def _card_changes(db: Db, kit: Kit, record: Record, applied: flow.Applied) -> _CardChanges:
    found: dict[str, Card | None] = {}

    def existing(key: str) -> Card | None:
        if key not in found:
            found[key] = entries.card(db, record.id, key)
        return found[key]

    made = compose(
        kit.rulebook,
        applied.game,
        applied.events,
        existing=existing,
        joinable=record.tail if record.joinable else "",
        spare_key=f"n{record.revision}",
        author=record.player_id,
    )
    changed = {key: card for key, card in made.cards.items() if card != existing(key)}
    old, new = record.game.hero, applied.game.hero
    if new.name not in ("", old.name) and new.seat == old.seat and not record.game.first(Build):
        for entry in entries.hero_cards(db, record.id):
            card = changed.get(entry.key) or existing(entry.key)
            if card and card.facts == HeroFacts(seat=old.seat):
                changed[entry.key] = card.but(title=new.name)
    return _CardChanges(made, changed, {key: existing(key) for key in changed})


def _write_cards(db: Db, record: Record, caller: Caller, cards: _CardChanges) -> dict[str, Card]:
    """Write the changed cards, and return them by their stored text."""
    first, written = next_position(db, record, caller), {}
    for position, (key, card) in enumerate(cards.changed.items(), first):
        lost_text.follow_note(
            db, record, key, cards.earlier[key], card, caller.moment, undone=False
        )
        if cards.earlier[key] is None:
            changes.free_key(db, record, key, caller.moment)
        written[entries.put(db, record.id, key, card, position, author_id=record.viewer)] = card
        if cards.earlier[key] is None and not card.quiet:
            record.tail, record.joinable = key, True
    for key in cards.made.recalled:
        postings.post_again(db, record.id, key)
        record.tail, record.joinable = key, True
    return written


def next_position(db: Db, record: Record, caller: Caller) -> int:
    """Return a new entry's position. Two players' actions may be saved out of Discord's order."""
    if not record.is_shared:
        return caller.moment
    return max(caller.moment, entries.last_position(db, record.id) + 1)


def commit(db: Db, record: Record, caller: Caller, game: Game, renewed: set[int]) -> None:
    """Save the game as a new revision, and stamp the renewed tasks with it.

    Controls carry their task's stamp. Revisions are never reused, so neither is a stamp.
    """
    record.revision += 1
    record.played = caller.moment
    record.fallen = still_needed(record.fallen, game.next_id)
    record.stamps = {
        task_id: record.revision if task_id in renewed else record.stamps.get(task_id, 0)
        for task_id in everything_stamped(game)
    }
    portraits.renew_cards(db, record.id, record.game, game)
    news.note_play(db, record.id, record.game, game, caller.moment)
    record.hold(game)
    games.save_play(db, record)


def follow_the_game(db: Db, kit: Kit, record: Record, caller: Caller, before: Game) -> bool:
    """Bring the row's status and title into line with its game. Returns whether it is retitled."""
    game = record.game
    waits.follow(db, kit.rulebook, record, caller.user_id, caller.moment)
    if game.story and game.story.ended:  # it keeps a frozen sheet, and its hero is free
        games.update(db, record, status="ended")
        for seat in record.from_each_seat():
            release_hero(db, seat, caller)
    if game.is_a_party:
        _follow_renames(db, record, before)
    title = follow_hero(kit.rulebook, record.title, before.as_first_hero, game.as_first_hero)
    if title == record.title:
        return False
    games.update(db, record, title=title)
    return True


def _follow_renames(db: Db, record: Record, before: Game) -> None:
    names = {hero.seat: hero.name for hero in record.game.heroes}
    for hero in before.heroes:
        if hero.name and hero.name not in names.values() and names.get(hero.seat):
            authorship.rename_hero(db, record.id, hero.name, names[hero.seat])


def release_hero(
    db: Db, record: Record, caller: Caller, portrait: list[PictureFile] | None = None
) -> None:
    """Save a campaign's hero as a free one. Give `portrait` if the campaign is already gone."""
    build = record.game.first(Build)
    if record.hero_name and (build is None or build.ready_made):
        alone = Record(new_id(), record.player_id, "hero", record.hero_id, played=caller.moment)
        alone.hold(creation.unseated(record.game))
        alone.packs = campaign_packs.needed_by_hero(record)
        games.insert(db, alone)
        pictures.put(db, alone.id, portrait or portraits.of_hero(db, record))
