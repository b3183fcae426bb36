"""Fetching a picture or a text file, and having the helper read it."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

import discord

from bot.content.files import scratch
from bot.play.worker.process import FOR_A_FILE, off_the_loop
from bot.ui.controller import Controller
from bot.ui.files import downloads

T = TypeVar("T")
_FETCH_SECONDS = 60  # a download that stalls would keep other players' files waiting


async def read_in_the_helper(
    controller: Controller, file: discord.Attachment, read: Callable[[bytes], T]
) -> T:
    async with (
        controller.decoders,
        downloads.saved(controller.download, file.url, _FETCH_SECONDS) as path,
    ):
        return await off_the_loop(partial(scratch.with_bytes, read, path), FOR_A_FILE)
