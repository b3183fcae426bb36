"""Long work that would slow everyone else by holding the GIL."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import TypeVar

T = TypeVar("T")


def in_a_process(work: Callable[[], T]) -> T:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _give_way) as pool:
        return pool.submit(work).result()


def _give_way() -> None:
    if hasattr(os, "nice"):
        os.nice(19)


async def off_the_loop(work: Callable[[], T], *, apart: bool) -> T:
    """On a thread or, if `apart`, in another process."""
    return await asyncio.to_thread(partial(in_a_process, work) if apart else work)
