"""The real bot in a browser, against a simulated Discord. Both are kept in one folder."""

import asyncio
import os
import sys
import tempfile
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, closing
from pathlib import Path

import discord
import simcord
from filelock import FileLock, Timeout
from platformdirs import user_data_path
from simcord.backend.access import can_access_channel

from bot.app import StriveBot
from bot.config import Config, ConfigError
from bot.host.demo_clock import DemoClock
from bot.host.demo_commands import DemoCommands
from bot.host.demo_page import DemoPageServer
from bot.host.demo_server import KeptServer
from bot.host.serve import stop_signal
from bot.host.simulator import Env, simulated_bot
from bot.rules.engine.dice.source import Dice
from bot.store.shelf import Shelf

_THROW_AWAY = "This is a demo on a throw-away database: nothing is kept once it stops."
_KEPT = "This is a demo. What you write is kept on this computer, and is here when you come back."
_WELCOME = (
    "To take a story with you, use /campaign export. To post a picture, use /attach. "
    "Reminders come as direct messages, which /go shows.\n"
    "For a second story, use /go to reach #stories, and /campaign start there. To play together, "
    "use /campaign invite, and then switch to the other member. You are also this server's "
    "moderator."
)


def usual_folder() -> Path:
    return user_data_path("strive", False) / "demo"


@asynccontextmanager
async def demo(
    port: int = 0, dice: Dice | None = None, folder: Path | None = None
) -> AsyncIterator[simcord.Preview]:
    """Serve the demo's page, open at the thread last used. With no folder, nothing is kept."""
    async with AsyncExitStack() as stack:
        welcome = f"{_KEPT if folder else _THROW_AWAY} {_WELCOME}"
        if folder is None:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="strive-demo-")))
        shelf = stack.enter_context(closing(Shelf(folder / "demo-server.db")))
        bot = _demo_bot(folder / "demo.db", dice)
        await bot.add_cog(extras := DemoCommands())
        stack.push_async_callback(bot.close)
        env = Env(bot, check_errors=False, settle_timeout=30)
        env.backend.bot_user.name = "Strive"
        server = KeptServer(env.backend, shelf)
        if not env.backend.guilds:
            _furnish(env, welcome)
        server.follow()
        await env.start()
        stack.push_async_callback(env.shutdown)

        guild = simcord.GuildHandle(env, *env.backend.guilds.values())
        users = {each.name: simcord.UserHandle(env, each) for each in env.backend.users.values()}
        members = [simcord.MemberActor(env, guild, users[name]) for name in ("visitor", "friend")]
        extras.members, extras.channels = members, list(guild.channels.values())
        place = _last_used(env, extras.channels, members[0])
        if not any(each.components for each in env.backend.messages[place.id].values()):
            await members[0].slash(place, "campaign start")
        try:
            preview = env.preview(place, viewers=members, layout="channel", port=port or None)
            preview._server = DemoPageServer(preview, port)
            await stack.enter_async_context(preview)
        except (OSError, simcord.SetupError) as error:
            raise ConfigError(
                f"Cannot serve the demo on port {port}: {error} Try another --port."
            ) from None
        extras.preview = preview
        clock = DemoClock(preview, server, bot.schedule)
        stack.callback(asyncio.create_task(clock.run()).cancel)
        yield preview


async def serve_demo(port: int, folder: Path | None, *, open_browser: bool) -> None:
    stop = stop_signal()
    with ExitStack() as locks:
        keeping = f"Your stories are kept in {folder}." if folder else _THROW_AWAY
        if folder and not _claim(folder, locks):
            folder, keeping = None, f"Another demo has your stories open. {_THROW_AWAY}"
        async with demo(port, folder=folder) as preview:
            print(f"Strive is at {preview.url}\n{keeping} Press Ctrl-C to stop.", flush=True)
            has_screen = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
            if open_browser and has_screen:
                await asyncio.to_thread(webbrowser.open, preview.url)
            endings = [asyncio.create_task(stop.wait()), asyncio.create_task(preview.wait_closed())]
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
            for ending in endings:
                ending.cancel()


def _claim(folder: Path, locks: ExitStack) -> bool:
    """Lock the folder, and return whether it was free. The system frees it after a crash."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        locks.enter_context(FileLock(folder / "demo.db.lock", blocking=False))
    except Timeout:
        return False
    except OSError as error:
        raise ConfigError(
            f"Cannot keep the demo in {folder}: {error.strerror}. Give another --folder, or "
            "use --fresh."
        ) from None
    return True


def _demo_bot(database: Path, dice: Dice | None) -> StriveBot:
    bot = simulated_bot(Config(database=database), dice)
    # The demo runs no long timer, so the edits that wait for a pause in play are made at once.
    edits = bot.controller.background_edits
    edits.pause_seconds = edits.rest_seconds = 0
    # Nobody else needs a turn here, and the clock that forgives heavy work stands still.
    bot.controller.workload.is_rationed = False

    @bot.listen("on_ready")
    async def post_what_a_kill_left_unposted() -> None:
        """Do now what a host leaves until a thread is next used, since the page opens on one."""
        for game_id in list(bot.controller.deliveries.in_doubt):
            await bot.controller.update_thread(game_id)

    return bot


def _furnish(env: simcord.Env, welcome: str) -> None:
    """Make the server, its two members, and a thread for the first story."""
    guild = env.create_guild("Strive demo")
    role = guild.create_role("Moderator", permissions=discord.Permissions(manage_guild=True))
    visitor = guild.add_member(env.create_user("visitor", global_name="Visitor"), roles=[role])
    guild.add_member(env.create_user("friend", global_name="Friend"))
    channel = guild.create_text_channel("stories")
    guild.create_text_channel("showcase")
    thread = env.backend.create_thread(channel.id, "Your story", visitor.id)
    env.backend.create_message(thread.id, env.backend.bot_user.id, welcome)


def _last_used(
    env: simcord.Env, channels: list[simcord.ChannelHandle], visitor: simcord.MemberActor
) -> simcord.ChannelHandle:
    """Return the visitor's thread with the newest message, or else the first channel."""
    threads = (thread for channel in channels for thread in channel.threads)
    return max(
        (each for each in threads if can_access_channel(env, each.id, visitor)),
        key=lambda each: env.backend.channels[each.id].last_message_id or each.id,
        default=channels[0],
    )
