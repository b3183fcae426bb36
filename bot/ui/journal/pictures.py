"""Taking a picture that came with a command, and showing one privately."""

import io
from collections.abc import Callable

import discord

from bot.content.files import pictures
from bot.content.files.pictures import PictureFile, UnusablePicture
from bot.play import locators
from bot.play.actions import act
from bot.play.actions.played import Played
from bot.play.journal import portraits
from bot.play.locators import Caller, Locator
from bot.rules.engine.turn import Action
from bot.rules.state.pictures import Picture
from bot.rules.state.values import RuleError
from bot.store.database import Db
from bot.store.records import Record
from bot.ui.components import messages
from bot.ui.controller import Controller
from bot.ui.files import received
from bot.ui.files.reading import read_in_the_helper
from bot.ui.responder import NETWORK_FAULTS, Responder

Rule = Callable[[Db, Record, Picture | None], Action]


async def act_with_picture(
    controller: Controller,
    responder: Responder,
    attachment: discord.Attachment | None,
    rule: Rule,
    locate: Locator = locators.here,
) -> None:
    """Apply a rule that takes a picture.

    The picture and the change are saved in one transaction.
    """
    await controller.read(responder, locate)
    file = await fetched(controller, responder, attachment) if attachment else None

    def change(db: Db, record: Record, caller: Caller) -> Played:
        picture = None
        if file and attachment:
            portraits.keep(db, caller, record, file, controller.kit.allowance)
            alt, spoiler = attachment.description or "", received.is_a_spoiler(attachment)
            picture = Picture(file=file.name, alt=alt, spoiler=spoiler)
        action = rule(db, record, picture)
        return act.act(db, controller.kit, locators.ready(record), caller, action)

    await controller.change(responder, locate, change)


async def show(controller: Controller, responder: Responder, game_id: str, name: str) -> None:
    def read(db: Db, caller: Caller) -> tuple[PictureFile, bool]:
        record = locators.with_id(game_id)(db, caller)
        return portraits.file_named(db, record, name), portraits.is_a_spoiler(db, record, name)

    file, is_a_spoiler = await controller.read(responder, read)
    sent = discord.File(io.BytesIO(file.data), name, spoiler=is_a_spoiler)
    await responder.send_private(messages.words([]), [sent])


async def fetched(
    controller: Controller, responder: Responder, attachment: discord.Attachment
) -> PictureFile:
    if controller.kit.allowance.pictures is None:
        raise RuleError("Whoever hosts me has turned pictures off. Try again without one.")
    if attachment.size > pictures.FILE_LIMIT:
        raise RuleError(f"That is over {pictures.FILE_LIMIT >> 20} MB. Send a smaller copy.")
    await responder.think()
    try:
        return await read_in_the_helper(controller, attachment, pictures.prepare)
    except UnusablePicture as reason:
        raise RuleError(f"I cannot use that picture: {reason}. Send another copy.") from None
    except NETWORK_FAULTS:
        raise RuleError("I could not fetch that picture. Try again.") from None
