"""Taking back the last action."""

from bot.play.cards import bring_open_cards, card_of
from bot.play.finding import ENDED, Caller
from bot.play.played import NO_TASK, Played
from bot.play.saving import commit
from bot.rules.state.tasks import Build
from bot.rules.state.values import RuleError
from bot.store import entries, snapshots
from bot.store.database import Db
from bot.store.formats import load_game
from bot.store.records import DUE, Record


def undo(db: Db, record: Record, caller: Caller) -> Played:
    if record.status == "ended":
        raise RuleError(ENDED)
    snapshot = snapshots.pop(db, record.id)
    if snapshot is None:
        raise RuleError("There is nothing left to undo. /hero edit can correct the sheet.")
    before, game, old_tail = record.game, load_game(snapshot.state), record.tail
    for key, card in snapshot.cards.items():
        if card:
            entries.put(db, record.id, key, card, caller.moment)
        else:
            entries.unpost(db, record.id, key)
    newest, last = (
        entries.newest(db, record.id, "card"),
        entries.newest(db, record.id, "card", "prose"),
    )
    record.tail, record.joinable = newest.key if newest else "", record.joinable and newest == last
    commit(db, record, caller, game, {NO_TASK, *(task.id for task in game.tasks)})
    cards = {card_of(task) for task in (*before.tasks, *game.tasks)} | {old_tail, record.tail}
    entries.mark(db, record.id, filter(None, cards), DUE)
    bring_open_cards(db, record)
    focus = game.pending_choices[0].id if game.first(Build) and game.pending_choices else 0
    return Played(
        record, entries.pending(db, record.id), told=[f"Took back {snapshot.label}."], focus=focus
    )
