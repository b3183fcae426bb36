"""The player's own words: kept in the thread's order, following edits and deletions."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.journal.entries import PROSE_LIMIT, Prose, is_aside
from bot.play import access
from bot.play.finding import Caller
from bot.play.played import Played, look
from bot.rules.state.values import RuleError
from bot.store import entries, games
from bot.store.database import Db
from bot.store.records import Record


@dataclass(frozen=True)
class ThreadMessage:
    """A message in a thread. Where the bot may not read it, its prose is empty."""

    id: int
    author_id: int
    prose: Prose

    @property
    def readable(self) -> bool:
        return bool(self.prose.text.strip() or self.prose.attachments)


def receive(db: Db, channel_id: int, message: ThreadMessage) -> Record | None:
    """A new or edited message. Returns the campaign of its channel, if it is the player's."""
    mine = access.if_theirs(games.in_channel(db, channel_id), message.author_id)
    kept = entries.prose_of_message(db, message.id)
    for game_id, entry in kept:
        if isinstance(entry.body, Prose):
            _revise(db, game_id, entry.key, entry.body, message)
    if mine and not kept and message.id > mine.since:
        _capture(db, mine, message)
    return mine


def forget(db: Db, message_ids: Iterable[int]) -> set[str]:
    """Deleted messages leave the journal. Returns the campaigns that lost one."""
    lost = [found for each in message_ids for found in entries.prose_of_message(db, each)]
    for game_id, entry in lost:
        entries.remove(db, game_id, entry.key)
    return {game_id for game_id, _ in lost}


def reconcile(
    db: Db, record: Record, page: list[ThreadMessage], stretch: range, read_to: int
) -> None:
    """Make a stretch of the journal, by message id, match that stretch of the thread."""
    channel_id, present = record.channel_id or 0, {message.id for message in page}
    kept = entries.prose_between(db, record.id, channel_id, stretch.start - 1, stretch.stop - 1)
    forget(db, (entry.message_id or 0 for entry in kept if entry.message_id not in present))
    for message in page:
        if access.may_act(record, message.author_id):
            receive(db, channel_id, message)
    now = games.by_id(db, record.id)
    if now and now.channel_id == channel_id and read_to > now.cursor:
        games.update(db, now, cursor=read_to)


def choose(db: Db, record: Record, message: ThreadMessage) -> None:
    """Keep a message because the player asked, whatever the settings and even if it is an aside."""
    if not access.may_act(record, message.author_id):
        raise RuleError("Only your own messages can go in your journal. Quote it with /write.")
    if not message.readable:
        raise RuleError("That message has no words to keep. Choose another, or use /write.")
    _keep(db, record, message, message.prose.but(source="chosen"))


def write(db: Db, record: Record, caller: Caller, prose: Prose) -> Played:
    if not prose.text.strip():
        raise RuleError("That is blank. Write something, and try again.")
    entries.put(db, record.id, f"w{caller.moment}", _written(prose), caller.moment)
    games.update(db, record, joinable=False)
    return look(db, record)


def written(db: Db, record: Record, key: str) -> Prose:
    entry = entries.get(db, record.id, key)
    if entry is None or not isinstance(entry.body, Prose):
        raise RuleError("That passage is no longer in the journal. Add it again with /write.")
    return entry.body


def rewrite(db: Db, record: Record, key: str, prose: Prose) -> Played:
    """Change a passage from /write; left blank, it is removed."""
    old = written(db, record, key)
    if prose.text.strip():
        entries.put(db, record.id, key, _written(prose.but(names=old.names | prose.names)), 0)
    else:
        entries.unpost(db, record.id, key)
    return look(db, record)


def _written(prose: Prose) -> Prose:
    if len(prose.text) > PROSE_LIMIT:
        raise RuleError(f"A passage holds {PROSE_LIMIT} characters. Send it in two parts.")
    return prose.but(source="written")


def _revise(db: Db, game_id: str, key: str, old: Prose, message: ThreadMessage) -> None:
    new = message.prose.but(source=old.source, names=old.names | message.prose.names)
    if not message.readable or new == old or new.edited < old.edited:
        return
    if old.source == "message" and is_aside(new.text):
        entries.remove(db, game_id, key)
    else:
        entries.put(db, game_id, key, new, message.id, pending=False)


def _capture(db: Db, record: Record, message: ThreadMessage) -> None:
    if is_aside(message.prose.text):
        return
    tail = entries.get(db, record.id, record.tail) if record.joinable else None
    if tail and message.id > tail.position:
        games.update(db, record, joinable=False)
    if record.capture and message.readable:
        _keep(db, record, message, message.prose)


def _keep(db: Db, record: Record, message: ThreadMessage, prose: Prose) -> None:
    key = f"m{message.id}"
    entries.put(db, record.id, key, prose, message.id, pending=False)
    entries.placed(db, record.id, key, (record.guild_id, record.channel_id or 0, message.id))
