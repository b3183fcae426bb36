"""Limits on heavy work, such as exports and imports, so that no member holds up the rest."""

import asyncio
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

from bot.rules.state.values import RuleError, counted
from bot.ui import expiring

ALLOWANCE_SECONDS = 60
_RECOVERY = 0.2  # seconds of work that are forgiven each second
_HEAVY_SECONDS, _LEAST_COST = 1, 6  # work that lasts the first counts for the second, at least
_JOBS_AT_ONCE = 2


class Workload:
    """Who has a file in the making, and how much heavy work each member has had lately."""

    def __init__(self) -> None:
        self.helpers = asyncio.Semaphore(_JOBS_AT_ONCE)
        self.covers = asyncio.Semaphore(1)  # each takes a moment, so no export holds it up
        self.is_rationed = True
        self._busy: set[int] = set()
        self._clear_at = expiring.deadlines()  # when all of each member's work will be forgiven

    @contextmanager
    def job_of(self, user_id: int) -> Iterator[None]:
        """Charge a member for the time that a job takes. Refuse it if they have one running."""
        if user_id in self._busy:
            raise RuleError("I am still working on your last file. Wait for it, then ask again.")
        self._check_allowance(user_id)
        self._busy.add(user_id)
        began = time.perf_counter()
        try:
            yield
        finally:
            self._busy.discard(user_id)
            self._charge(user_id, time.perf_counter() - began)

    def _check_allowance(self, user_id: int) -> None:
        wait = self._clear_at.get(user_id, 0) - expiring.now() - ALLOWANCE_SECONDS / _RECOVERY
        if self.is_rationed and wait > 0:
            raise RuleError(
                "You have asked for a lot of heavy work, and others need a turn. Nothing is lost. "
                f"Ask again in {counted(math.ceil(wait / 60), 'minute')}."
            )

    def _charge(self, user_id: int, seconds: float) -> None:
        cost = max(seconds, _LEAST_COST) if seconds >= _HEAVY_SECONDS else seconds
        self._clear_at[user_id] = self._clear_at.get(user_id, expiring.now()) + cost / _RECOVERY
