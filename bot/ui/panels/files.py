"""Sending a player the files that were made for them."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import discord

from bot.play import exporting
from bot.rules.state.values import RuleError
from bot.store.archives import File
from bot.ui import limits, permissions
from bot.ui.components import messages
from bot.ui.controller import Controller
from bot.ui.responder import Responder

SAVE_IT = "Save the file now: Discord's link to it expires in about a day."


async def send_files(
    controller: Controller,
    responder: Responder,
    work: Callable[[int], list[File]],
    entry_count: int,
    *about: str,
) -> None:
    async with controller.file_makers:
        files = await exporting.off_the_loop(partial(work, upload_limit(responder)), entry_count)
    await deliver(responder, files, *about)


def upload_limit(responder: Responder) -> int:
    return min(responder.interaction.filesize_limit or limits.UPLOAD, limits.LARGEST_UPLOAD)


async def deliver(responder: Responder, files: list[File], *about: str) -> None:
    if not responder.has_room_for(len(files)):
        raise RuleError(
            f"That takes {len(files)} files, which is more than Discord lets me send here. Ask "
            "again in a direct message with me."
        )
    for number, (name, data) in enumerate(files, 1):
        how = (
            "It takes several files. To restore them, import each one, in order."
            if name.endswith((".zip", ".json"))
            else "Save them all in one folder, and open the first with 7-Zip."
        )
        if re.search(r"-volume-\d+\.[a-z.]+$", name):
            how = "It is too long for one file, so it comes in volumes."
        part = f"Part {number} of {len(files)}. {how}"
        message = messages.words([*about, part] if len(files) > 1 else about)
        if not await responder.send_private(message, [discord.File(io.BytesIO(data), name)]):
            raise RuleError(
                "Discord would not take the file. Check that I have "
                f"{permissions.NAMES['attach_files']} "
                "here, or try again in a direct message with me."
            )


@contextmanager
def one_at_a_time(controller: Controller, responder: Responder) -> Iterator[None]:
    if responder.caller.user_id in controller.exporting:
        raise RuleError("I am still working on your last file. Wait for it, then ask again.")
    controller.exporting.add(responder.caller.user_id)
    try:
        yield
    finally:
        controller.exporting.discard(responder.caller.user_id)
