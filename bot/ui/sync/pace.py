"""Spacing out requests that nobody waits for, so that play keeps most of Discord's allowance."""

import asyncio


class Pace:
    """Up to a second's worth may go at once."""

    def __init__(self, per_second: float) -> None:
        self._gap = 1 / per_second
        self._next = 0.0

    async def wait(self) -> None:
        now = asyncio.get_running_loop().time()
        self._next = max(self._next + self._gap, now - 1)
        if self._next > now:
            await asyncio.sleep(self._next - now)
