"""Carrying on with a story that had ended."""

from dataclasses import replace

from bot.play import actions, heroes, portraits
from bot.play.campaigns import check_allowance
from bot.play.cards import bring_open_cards, find_tail
from bot.play.finding import Caller
from bot.play.played import Kit, Played
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.tasks import Build
from bot.rules.state.values import RuleError
from bot.rules.story import creation, scenes
from bot.store import entries, games, pictures, snapshots
from bot.store.database import Db
from bot.store.records import Record


def reopen(db: Db, kit: Kit, caller: Caller, record: Record) -> Played:
    """The hero comes back as they are now; a deleted one comes back as they were."""
    if record.status != "ended":
        raise RuleError("That story is still running. /story shows where it stands.")
    has_changed = hero_has_changed(db, record)
    living = reclaim_hero(db, caller, record)

    def resume(turn: Turn) -> None:
        if living and has_changed:
            _take_over(turn, living.game)
        scenes.reopen_story(turn)

    last = entries.card(db, record.id, record.tail)
    if last and last.kind == "ending":
        entries.unpost(db, record.id, record.tail)
        find_tail(db, record)
    played = actions.act(db, kit, record, caller, resume)
    if has_changed:
        snapshots.clear(db, record.id)  # undoing would lose what the hero has done since
    else:
        snapshots.pop(db, record.id)  # the reopening, and the ending, cancel out
        snapshots.pop(db, record.id)
    bring_open_cards(db, record)
    played.pending = entries.pending(db, record.id)
    if not record.game.first(Build):
        played.told.append(f"“{record.title}” is open again, where it stopped.")
    return played


def hero_has_changed(db: Db, record: Record) -> bool:
    living = games.holding(db, record.hero_id)
    return living is not None and living.game != creation.unseated(record.game)


def reclaim_hero(db: Db, caller: Caller, record: Record) -> Record | None:
    """Set an ended campaign running, and take back its hero. Returns the free hero's record."""
    if record.channel_id:
        check_allowance(db, replace(caller, channel_id=record.channel_id, guild_id=record.guild_id))
    living = games.holding(db, record.hero_id)
    if living:
        pictures.put(db, record.id, portraits.of_hero(db, living))
        heroes.delete(db, living)
    games.update(db, record, status="running")
    return living


def _take_over(turn: Turn, living: Game) -> None:
    old = creation.unseated(turn.game).pending_choices
    turn.answered |= {pending.id for pending in old}  # the free hero's own list replaces them
    turn.drop(*old)
    turn.game = turn.game.but(heroes=living.heroes)
    for pending in living.pending_choices:
        turn.add(pending)
