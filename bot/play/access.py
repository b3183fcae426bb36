"""Who may act on a game."""

from bot.store.records import Record


def may_act(record: Record, user_id: int) -> bool:
    """The one check. Commands, buttons and prose all come through it."""
    return record.owner_id == user_id


def if_theirs(record: Record | None, user_id: int) -> Record | None:
    return record if record and may_act(record, user_id) else None
