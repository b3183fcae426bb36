"""One interaction, and the ways of answering it. Every one is answered within three seconds."""

import asyncio
import io
import logging
import ssl
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING, Any

import aiohttp
import discord
from discord.utils import MISSING

from bot.play.locators import Caller
from bot.rules.engine.questions import Form
from bot.rules.state.values import RuleError
from bot.ui import public_answer
from bot.ui.components import forms, limits, messages
from bot.ui.components.messages import Message
from bot.ui.components.opened_forms import OpenedForms
from bot.ui.components.refused_forms import RefusedForms
from bot.ui.files import thumbnails
from bot.ui.files.thumbnails import Thumbnail, Thumbnails
from bot.ui.schedule import direct
from bot.ui.sync.edit_tokens import Tokens

if TYPE_CHECKING:
    from bot.ui.controller import Controller

log = logging.getLogger(__name__)
# Any other OSError is this machine's own, such as a full disk.
NETWORK_FAULTS = (
    discord.HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError, ssl.SSLError,
)  # fmt: skip
_PICTURE = "card-picture.jpg"
_USER_INSTALL = 1


def caller_of(interaction: discord.Interaction) -> Caller:
    """Return who is acting, and where.

    A place where the bot is only a guest is left out, since no campaign can be played there.
    """
    user, channel_id, guild_id = interaction.user, interaction.channel_id or 0, interaction.guild_id
    if is_a_guest(interaction):
        channel_id, guild_id = 0, None
    restricted = is_age_restricted(interaction.channel)
    name, locale = user.display_name, str(interaction.locale)
    return Caller(user.id, channel_id, guild_id, interaction.id, name, restricted, locale)


def is_age_restricted(channel: object) -> bool:
    place = channel.parent if isinstance(channel, discord.Thread) else channel
    return bool(getattr(place, "nsfw", False))


def is_a_guest(interaction: discord.Interaction) -> bool:
    """Return whether the bot is here only as an app on someone's account, able only to reply.

    `is_user_integration` will not do: it is false when another member presses that app's button.
    """
    is_on_an_account = _USER_INSTALL in interaction._integration_owners
    is_the_users = is_on_an_account and not interaction.is_guild_integration()
    return interaction.context.private_channel or (is_the_users and bool(interaction.guild_id))


class Responder:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        # The interaction's own would make a cycle with it, and so wait for the garbage collector.
        self._response = discord.InteractionResponse(interaction)
        self.caller = caller_of(interaction)
        self.source = interaction.message  # the message whose control was pressed
        self.on_panel = bool(self.source and self.source.flags.ephemeral)
        self._answered = False
        self._thinking = False
        self._follow_ups = 0
        self.has_expired = False  # Discord has said that the token's 15 minutes are over
        controller: Controller = interaction.client.controller  # type: ignore[attr-defined]
        self.controller = controller
        self._tokens: Tokens = controller.tokens
        self._thumbnails: Thumbnails = controller.thumbnails
        self.refused_forms: RefusedForms = controller.refused_forms
        self._opened_forms: OpenedForms = controller.opened_forms
        self._turn = asyncio.Lock()
        self._deferring: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(limits.DEFER_AFTER_SECONDS, self._defer)

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "Responder":
        if "responder" not in interaction.extras:
            interaction.extras["responder"] = cls(interaction)
        responder: Responder = interaction.extras["responder"]
        return responder

    def detach(self) -> None:
        """Leave the interaction once it has been handled, so that both are freed at once."""
        self.interaction.extras.pop("responder", None)

    @property
    def answered(self) -> bool:
        return self._answered and not self._thinking

    def has_room_for(self, messages: int) -> bool:
        """Return whether this many more messages can be sent.

        A guest gets only a few follow-ups.
        """
        left = limits.GUEST_FOLLOW_UPS - self._follow_ups + (0 if self.answered else 1)
        return messages <= left or not is_a_guest(self.interaction)

    async def acknowledge(self) -> None:
        """Defer the answer. A command is deferred privately, since that cannot be changed later."""
        if not self.source:
            await self.think()
            return
        async with self._answering() as first:
            if first:
                await self._response.defer()
                self._keep_token(self.source.id)

    async def renew_token(self) -> None:
        """Get a fresh token for the pressed card, so that editing it costs no channel request."""
        if self.source and not self.on_panel and not self._tokens.edit_for(self.source.id):
            await self.acknowledge()

    async def think(self) -> None:
        """Show that something slow is under way. The next private message takes its place."""
        async with self._answering() as first:
            if first:
                await self._response.defer(ephemeral=True, thinking=True)
                self._thinking, self.source, self.on_panel = True, None, False

    async def show_progress(self, text: str) -> None:
        """Say how far slow work has come, in the place that its result will take."""
        if self._thinking and not self.has_expired:
            async with self._answering():
                await self.interaction.edit_original_response(**messages.words([text]).parts)

    async def post(self, message: Message) -> int | None:
        """Answer with a public message and return its id, or None if that cannot be done."""
        message_id, files = None, []
        if thumbnail := await self._thumbnail_for(message):
            message, files = thumbnail.on(message), [thumbnail.file()]
        async with self._answering() as first:
            if first:
                message_id = await public_answer.send(self.interaction, message, files)
                self._keep_token(message_id)
        return message_id

    async def announce(self, message: Message, files: Sequence[discord.File] = ()) -> None:
        """Send a public message that belongs to no journal."""
        if files or not await self.post(message):
            if self._thinking:  # a follow-up would fill the deferral, which is private
                await self.dismiss()
            async with self._answering():
                self._follow_ups += 1
                await self.interaction.followup.send(**message.parts, files=files or MISSING)
                self._thinking = False

    async def edit_source(self, message: Message, files: Sequence[discord.File] = ()) -> bool:
        """Replace the pressed message, and say whether that worked."""
        if thumbnail := await self._thumbnail_for(message):
            parts = thumbnail.on(message).parts
            if not thumbnails.is_on(self.source, thumbnail.name):  # an edit keeps what is attached
                parts["attachments"] = [thumbnail.file()]
            if await self._edit_source(parts):
                return True
        shown = self.source.embeds if self.source else []
        had_a_picture = any(_PICTURE in (each.image.url or "") for each in shown)
        # Discord would keep the last card's picture, and show it above the next.
        parts = message.parts
        if files or had_a_picture or thumbnails.is_on(self.source):
            parts["attachments"] = files
        return await self._edit_source(parts)

    async def _thumbnail_for(self, message: Message) -> Thumbnail | None:
        if message.portrait and self.interaction.app_permissions.attach_files:
            return await self._thumbnails.of(message.portrait)
        return None

    async def _edit_source(self, parts: dict[str, Any]) -> bool:
        async with self._answering() as first:
            if first:
                await self._response.edit_message(**parts)
            else:
                await self.interaction.edit_original_response(**parts)
            self._keep_token(self.source.id if self.source else None)
            return True
        return False

    async def send_private(self, message: Message, files: Sequence[discord.File] = ()) -> bool:
        """Send a private message, and say whether it arrived. Its portrait may be left off.

        Once the token has expired, one without files goes by direct message. A file can be sent
        only once, so its sender must open it again.
        """
        thumbnail = await self._thumbnail_for(message)
        if thumbnail and await self._send_private(thumbnail.on(message), [thumbnail.file()]):
            return True
        if await self._send_private(message, files):
            return True
        return self.has_expired and not files and await self.send_directly(message)

    async def send_directly(self, message: Message, files: Sequence[discord.File] = ()) -> bool:
        """Send the caller a direct message, and say whether it arrived."""
        with suppress(*NETWORK_FAULTS):
            return bool(await direct.post(self.controller, self.caller.user_id, message, files))
        return False

    async def _send_private(self, message: Message, files: Sequence[discord.File]) -> bool:
        if self.has_expired:  # Discord counts each refusal toward a ban
            return False
        async with self._answering() as first:
            if first:
                answer = await self._response.send_message(
                    **message.parts, files=files, ephemeral=True
                )
                self._keep_token(answer.message_id if message.has_a_menu else None)
            elif self._thinking:
                filled = await self.interaction.edit_original_response(
                    **message.parts, attachments=files
                )
                self._thinking = False
                self._keep_token(filled.id if message.has_a_menu else None)
            else:
                self._follow_ups += 1
                sent = await self.interaction.followup.send(
                    **message.parts, files=files or MISSING, ephemeral=True, wait=True
                )
                self._keep_token(sent.id if message.has_a_menu else None)
            return True
        return False

    async def show(
        self, message: Message, picture: bytes | None = None, alt_text: str | None = None
    ) -> None:
        """Show a private card, in place of the one that was pressed if there is one."""

        def files() -> list[discord.File]:
            if not picture:
                return []
            return [discord.File(io.BytesIO(picture), _PICTURE, description=alt_text)]

        if picture:
            message.embeds[0].set_image(url=f"attachment://{_PICTURE}")
        if not (self.on_panel and await self.edit_source(message, files())):
            await self.send_private(message, files())

    async def tell(self, *text: str) -> None:
        await self.show(messages.words(text))

    async def open_form(self, form: Form, custom_id: str) -> None:
        shown = self.refused_forms.filled_in(self.caller.user_id, custom_id, form)
        self._opened_forms.keep(self.caller.user_id, custom_id, form, shown)
        async with self._answering() as first:
            if not first:
                raise RuleError("That took me too long to open a form. Please try once more.")
            await self._response.send_modal(forms.form_of(shown, custom_id))
        if self.source and "values" in (self.interaction.data or {}):
            await self.reset_menus(self.source)

    async def reset_menus(self, source: discord.Message) -> None:
        """Clear the pick from a message's menus.

        Discord shows it until the message is edited, and will not send the same pick again.
        """
        view = discord.ui.View.from_message(source, timeout=None)
        view.stop()
        usual = self.interaction.edit_original_response if self.on_panel else source.edit
        with suppress(*NETWORK_FAULTS):
            await (self._tokens.edit_for(source.id) or usual)(view=view)

    def _keep_token(self, message_id: int | None) -> None:
        if message_id:
            self._tokens.keep(message_id, self.interaction)

    async def dismiss(self) -> None:
        """Finish with nothing private left on show."""
        await self.acknowledge()
        if self.on_panel or self._thinking:
            async with self._answering():
                if self._thinking:  # Discord turns the next follow-up into an unfilled deferral
                    await self.interaction.edit_original_response(**messages.words(["Done."]).parts)
                await self.interaction.delete_original_response()
                self.on_panel = self._thinking = False

    def _defer(self) -> None:
        self._deferring = asyncio.create_task(self.acknowledge())

    @asynccontextmanager
    async def _answering(self) -> AsyncIterator[bool]:
        """Take the turn to answer, and yield whether this is the first answer.

        A network fault is logged and not raised, because what was saved still stands.
        """
        self._timer.cancel()
        async with self._turn:
            try:
                yield not self._answered
                self._answered = True
            except NETWORK_FAULTS as error:
                code = getattr(error, "code", 0)
                self._answered |= code == limits.ALREADY_ANSWERED
                self.has_expired |= code == limits.TOKEN_EXPIRED or (
                    code == limits.UNKNOWN_WEBHOOK and self.interaction.is_expired()
                )
                log.warning("Could not answer an interaction: %s %s", type(error).__name__, code)

    @property
    def is_a_moderator(self) -> bool:
        granted = self.interaction.permissions
        return bool(self.caller.guild_id) and (granted.manage_guild or granted.administrator)
