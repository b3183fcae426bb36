"""A player's reminder to write: setting it, stopping it, and deciding whether one is sent."""

from datetime import tzinfo
from typing import NamedTuple

from bot.journal.book.arranging.days import day_at
from bot.journal.zones import time_zones
from bot.play import access
from bot.play.progress import counts, zones
from bot.play.reminders import timing
from bot.play.schedule import jobs
from bot.play.schedule.jobs import Job
from bot.store.database import Db
from bot.store.queries import games
from bot.store.queries.accounts import reminders
from bot.store.queries.accounts.reminders import Reminder
from bot.store.records import ONE_DAY, Record, seconds_of

KIND = "reminder"
MOST_IGNORED = 3
_TOO_LATE = 120 * jobs.MINUTE  # after an outage, a later one would come at an hour nobody chose


class Running(NamedTuple):
    reminder: Reminder
    story: Record
    due: int


def running(db: Db, user_id: int) -> Running | None:
    """Return a player's reminder, unless they have none or its story is over for them."""
    reminder, due = reminders.get(db, user_id), jobs.due_of(db, KIND, user_id, "")
    story = reminder and running_story(db, reminder.game_id, user_id)
    return Running(reminder, story, due) if reminder and story and due else None


def running_story(db: Db, game_id: str, user_id: int) -> Record | None:
    story = access.if_theirs(games.by_id(db, game_id), user_id)
    return story if story and story.status == "running" else None


def story_meant(db: Db, user_id: int, channel_id: int) -> Record | None:
    """Return this thread's story, or else the one reminded of, or else the one played last."""
    local = access.if_theirs(games.in_channel(db, channel_id), user_id)
    if local and local.status == "running":
        return local
    if current := running(db, user_id):
        return current.story
    return next(
        (each for each in games.campaigns_of(db, user_id) if each.status == "running"), None
    )


def start(db: Db, user_id: int, game_id: str, time: int, days: int, now: int) -> None:
    """Set a player's reminder, in place of any that they had."""
    _schedule(db, Reminder(user_id, game_id, time, days), now)


def change_zone(db: Db, user_id: int, zone: str, now: int) -> None:
    """Set a player's zone, and move their reminder to its time there."""
    zones.set_zone(db, user_id, zone)
    if current := running(db, user_id):
        _schedule(db, current.reminder, now)


def stop(db: Db, user_id: int) -> None:
    reminders.delete(db, user_id)


def stop_everything(db: Db, user_id: int) -> None:
    """Stop a player's reminder, and all word of being waited for."""
    reminders.delete_all_of(db, user_id)


def story_to_tell_of(db: Db, job: Job, now: int) -> Record | None:
    """Return the story of a reminder that is due, unless none should be sent today."""
    current = running(db, job.user_id)
    if current is None:
        return None
    kept, zone = current.reminder, _zone_of(db, job.user_id)
    due = timing.next_due(kept.time, kept.days, zone, now - _TOO_LATE)
    if now - job.due > _TOO_LATE and due > now:
        return None
    written = counts.last_written(db, job.user_id)
    has_written = day_at(seconds_of(written), zone) == day_at(seconds_of(min(due, now)), zone)
    is_unwanted = _ignored(db, current) >= MOST_IGNORED
    return None if has_written or is_unwanted else current.story


def take(db: Db, job: Job, now: int) -> Reminder | None:
    """Take up a due reminder and schedule the next. Return it, if it is to be sent."""
    current, is_sent = running(db, job.user_id), story_to_tell_of(db, job, now) is not None
    if not jobs.take(db, job):
        return None
    if current is None or (ignored := _ignored(db, current)) >= MOST_IGNORED:
        stop(db, job.user_id)
        return None
    reminder = current.reminder._replace(ignored=ignored)
    if is_sent:
        reminder = reminder._replace(last_sent=max(now, job.due), ignored=ignored + 1)
    _schedule(db, reminder, max(now, job.due))  # the clock may have been set back meanwhile
    return reminder if is_sent else None


def correct_date(db: Db, job: Job, now: int) -> None:
    """Schedule a reminder afresh, if it would pass over a time that is more than a day away.

    If one was sent by the clock's earlier reading, that may have been just now. So a day passes
    before the next.
    """
    kept, zone = reminders.get(db, job.user_id), _zone_of(db, job.user_id)
    if kept and job.due > timing.next_due(kept.time, kept.days, zone, now + ONE_DAY):
        after = now + ONE_DAY if kept.last_sent > now else now
        _schedule(db, kept._replace(last_sent=min(kept.last_sent, now)), after)
    elif job.due <= now:  # only its next try is far off
        jobs.put(db, *job)


def _ignored(db: Db, current: Running) -> int:
    """Count the reminders since the player last wrote, or played a story that is theirs alone."""
    reminder, story, _ = current
    came_back = max(
        counts.last_written(db, reminder.owner_id), 0 if story.is_shared else story.played
    )
    return 0 if came_back > reminder.last_sent else reminder.ignored


def _schedule(db: Db, reminder: Reminder, after: int) -> None:
    due = timing.next_due(reminder.time, reminder.days, _zone_of(db, reminder.owner_id), after)
    reminders.put(db, reminder)
    jobs.put(db, KIND, reminder.owner_id, "", due)


def _zone_of(db: Db, user_id: int) -> tzinfo:
    return time_zones.zone_named(zones.zone_of(db, user_id) or "UTC")
