"""/campaign import: a backup, more of its pictures, or all that /privacy sent."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import discord

from bot.play import importing, importing_accounts
from bot.play.finding import Caller
from bot.play.played import Played
from bot.rules.state.values import RuleError, counted
from bot.store import archives, backup_file
from bot.store.archives import Archive
from bot.store.database import Db
from bot.ui import arriving
from bot.ui.controller import Controller
from bot.ui.panels.files import one_at_a_time
from bot.ui.responder import Responder

T = TypeVar("T")


async def import_backup(
    controller: Controller, responder: Responder, file: discord.Attachment, *, private: bool
) -> None:
    backup_file.check_size(file.size)
    with one_at_a_time(controller, responder):
        await responder.think()
        data = await file.read()
        if backup_file.is_a_zip(data):
            archive = await _off_the_loop(controller, partial(archives.read, data))
        else:
            archive = Archive(backups=[(file.filename, data)])
        if archive.account is not None:
            await _import_account(controller, responder, archive)
        elif archive.pictures and not archive.backups:
            await _import_pictures(controller, responder, archive)
        else:
            await _import_campaign(controller, responder, archive, private=private)


async def _import_campaign(
    controller: Controller, responder: Responder, archive: Archive, *, private: bool
) -> None:
    data, owner_id = backup_file.only_backup(archive), responder.caller.user_id
    checked = await _off_the_loop(
        controller, partial(importing.check, controller.rulebook, data, owner_id)
    )

    def begin(db: Db, caller: Caller) -> Played:
        played = importing.begin(db, caller, checked)
        played.told += _add_pictures(db, caller, controller, archive, [checked.record.id])
        return played

    await arriving.move_in(controller, responder, checked.record, begin, private=private)


async def _import_account(controller: Controller, responder: Responder, archive: Archive) -> None:
    check = partial(
        importing_accounts.check, controller.rulebook, archive, responder.caller.user_id
    )
    account = await _off_the_loop(controller, check)

    def save(db: Db, caller: Caller) -> list[str]:
        told = importing_accounts.save(db, caller, account)
        game_ids = [checked.record.id for checked in account.campaigns]
        return told + _add_pictures(db, caller, controller, archive, game_ids)

    await responder.tell(*await controller.write(responder, save))


async def _import_pictures(controller: Controller, responder: Responder, archive: Archive) -> None:
    added, refused = await controller.write(
        responder,
        lambda db, caller: importing.add_pictures(
            db, caller, archive.pictures, controller.picture_quota
        ),
    )
    if not (added or refused):
        raise RuleError("None of your campaigns lacks these pictures. Import their backup first.")
    await responder.tell(f"Restored {counted(added, 'picture')}.", *_no_room(controller, refused))


def _add_pictures(
    db: Db, caller: Caller, controller: Controller, archive: Archive, game_ids: list[str]
) -> list[str]:
    _, refused = importing.add_pictures(db, caller, archive.pictures, controller.picture_quota)
    told = _no_room(controller, refused)
    if (elsewhere := importing.pictures_lacking(db, game_ids) - refused) > 0:
        told.append(
            f"That file lacks {counted(elsewhere, 'picture')}. "
            "If the backup came with more zips, import those too."
        )
    return told


def _no_room(controller: Controller, refused: int) -> list[str]:
    why = "this Strive keeps none" if controller.picture_quota is None else "your space is full"
    return (
        [f"I left out {counted(refused, 'picture')}, because {why}. All the words are here."]
        if refused
        else []
    )


async def _off_the_loop(controller: Controller, work: Callable[[], T]) -> T:
    async with controller.file_makers:
        return await asyncio.to_thread(work)
