"""One player's figures, for a story or for all of them."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import pairwise

from bot.journal.book.arranging.days import NIGHT_ENDS, day_at
from bot.journal.zones import time_zones
from bot.play.locators import Caller
from bot.play.progress.zones import zone_of
from bot.store.database import Db
from bot.store.queries.accounts import progress
from bot.store.queries.accounts.progress import Fallen as Fallen
from bot.store.records import seconds_of

WEEKS_SHOWN = 18


@dataclass(frozen=True)
class Stats:
    words: int  # the player's own
    days: int
    present_run: int
    longest_run: int
    calendar: dict[date, int]  # the words of each day on one page, which begins on a Monday
    page: int  # 0 ends today, and each further one is earlier
    has_earlier: bool
    today: date
    dice: list[Fallen]
    zone: str
    is_zone_a_guess: bool


def stats_of(db: Db, caller: Caller, game_id: str, page: int | None = None) -> Stats:
    """Return the caller's figures for a story or, without its id, for all of theirs.

    Unless a page is asked for, the calendar opens at their newest writing.
    """
    user_id, chosen = caller.user_id, zone_of(db, caller.user_id)
    name = chosen or time_zones.guess_for(caller.locale)
    zone = time_zones.zone_named(name)
    today = day_at(seconds_of(caller.moment), zone)
    days = sorted(day for day in _days_written(db, user_id, game_id, zone) if day <= today)
    runs = _runs(days)
    is_running = bool(days) and (today - days[-1]).days <= 1  # today is not over yet
    sunday = today + timedelta(6 - today.weekday())
    if page is None:
        page = (sunday - days[-1]).days // (7 * WEEKS_SHOWN) if days else 0
    first = sunday - timedelta(weeks=WEEKS_SHOWN * (page + 1), days=-1)
    shown = [day for n in range(7 * WEEKS_SHOWN) if (day := first + timedelta(n)) <= today]
    return Stats(
        words=progress.words_by(db, user_id, game_id),
        days=len(days),
        present_run=runs[-1] if is_running else 0,
        longest_run=max(runs, default=0),
        calendar=_words_on(db, user_id, game_id, shown, zone),
        page=page,
        has_earlier=bool(days) and days[0] < first,
        today=today,
        dice=progress.dice_of(db, user_id, game_id),
        zone=name,
        is_zone_a_guess=not chosen,
    )


def words_in_all(db: Db, user_id: int) -> int:
    return progress.words_by(db, user_id, "")


def _clocks(zone: tzinfo) -> tuple[tuple[bool, tzinfo], ...]:
    """Pair each kind of writing with its zone. A bare date is kept as noon in UTC."""
    return (False, zone), (True, UTC)


def _days_written(db: Db, user_id: int, game_id: str, zone: tzinfo) -> set[date]:
    return {
        day_at(second, clock)
        for dates, clock in _clocks(zone)
        for ends in progress.ends_of_days(db, user_id, game_id, dates=dates)
        for second in ends
    }


def _runs(days: list[date]) -> list[int]:
    """Return the length of each run of days without a gap, oldest first."""
    runs = [1] if days else []
    for before, day in pairwise(days):
        if (day - before).days == 1:
            runs[-1] += 1
        else:
            runs.append(1)
    return runs


def _words_on(
    db: Db, user_id: int, game_id: str, days: list[date], zone: tzinfo
) -> dict[date, int]:
    words = dict.fromkeys(days, 0)
    for dates, clock in _clocks(zone):
        starts = (_start_of(day, clock) for day in (*days, days[-1] + timedelta(1)))
        found = progress.words_between(db, user_id, game_id, list(pairwise(starts)), dates=dates)
        for day, count in zip(days, found, strict=True):
            words[day] += count
    return words


def _start_of(day: date, zone: tzinfo) -> int:
    return int((datetime.combine(day, time(), zone) + NIGHT_ENDS).timestamp())
