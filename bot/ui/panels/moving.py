"""Bringing a campaign to a thread, from a backup or from another thread."""

import asyncio

import discord

from bot.play import campaigns, finding, importing, played
from bot.play.finding import Caller
from bot.rules.state.values import RuleError
from bot.store import backup_file
from bot.store.database import Db
from bot.ui import arriving
from bot.ui.controller import Controller
from bot.ui.panels.files import one_at_a_time
from bot.ui.responder import Responder
from bot.ui.sync import capture


async def import_backup(
    controller: Controller, responder: Responder, file: discord.Attachment, *, private: bool
) -> None:
    backup_file.check_size(file.size)
    with one_at_a_time(controller, responder):
        await responder.think()
        data = await file.read()
        async with controller.file_makers:
            checked = await asyncio.to_thread(
                importing.check, controller.rulebook, data, responder.caller.user_id
            )
        await arriving.move_in(
            controller,
            responder,
            checked.record,
            lambda db, caller: importing.begin(db, caller, checked),
            private=private,
        )


async def relocate(
    controller: Controller, responder: Responder, text: str, *, private: bool | None
) -> None:
    record = await controller.read(responder, finding.to_move(text))
    if record.channel_id == responder.caller.channel_id:
        raise RuleError("That campaign is here already. To move it, use this in the new place.")
    await responder.think()
    await capture.reread(controller, record, responder.caller.moment)

    def move(db: Db, caller: Caller) -> played.Played:
        return campaigns.relocate(db, caller, finding.with_id(record.id)(db, caller))

    await arriving.move_in(
        controller, responder, record, move, private=record.private if private is None else private
    )
