"""Recording what has reached the thread."""

from dataclasses import dataclass, field

from bot.play import campaigns
from bot.store import entries
from bot.store.database import Db
from bot.store.records import SHOWN, Record


@dataclass
class Receipts:
    posted: dict[str, int] = field(default_factory=dict)  # entry key to message id
    reposted: list[str] = field(default_factory=list)
    edited: list[str] = field(default_factory=list)
    deleted: list[str] = field(default_factory=list)
    thread_is_gone: bool = False


def record_delivery(db: Db, record: Record, receipts: Receipts) -> None:
    for key in receipts.reposted:
        entries.show_again(db, record.id, key)
    for key, message_id in receipts.posted.items():
        entries.placed(db, record.id, key, (record.guild_id, record.channel_id or 0, message_id))
    entries.mark(db, record.id, receipts.edited, SHOWN)
    for key in receipts.deleted:
        entries.remove(db, record.id, key)
    if receipts.thread_is_gone:
        campaigns.detach(db, record.channel_id)
