"""Release 1's suggestions for tables, which were read inside a job."""

from bot.content.tables.model import OwnTable
from bot.play import actions, tables
from bot.play.finding import Caller
from bot.rules.engine.rulebook import Rulebook
from bot.rules.story import creation
from bot.store import games
from bot.store.database import Db


def choices(db: Db, seat: Caller, book: Rulebook) -> list[tuple[str, str]]:
    return tables.index(db, seat, book).choices()


def entries_of(db: Db, seat: Caller, book: Rulebook, text: str) -> list[str]:
    table = tables.named(db, seat, book, text)
    if isinstance(table, OwnTable):
        return tables.picks_of_own(table)
    record = games.in_channel(db, seat.channel_id)
    game = record.game if record else creation.blank_game(book, book.default_scenario)
    return tables.picks_of_printed(book, actions.on_server(db, seat.guild_id, game), table)
