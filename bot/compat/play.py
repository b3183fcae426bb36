"""Release 1's undo, which took no Kit."""

from bot.app import RandomDice
from bot.content.loader import load_rulebook
from bot.play import undoing
from bot.play.finding import Caller
from bot.play.played import Kit, Played
from bot.store.database import Db
from bot.store.records import Record


def undo(db: Db, record: Record, seat: Caller) -> Played:
    return undoing.undo(db, Kit(load_rulebook(), RandomDice()), record, seat)
