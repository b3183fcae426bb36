"""Running against Discord until told to stop."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord

from bot.app import create_bot
from bot.config import Config, ConfigError

log = logging.getLogger(__name__)
PORTAL = "https://discord.com/developers/applications"
_NEW_TOKEN = (
    f"Get one at {PORTAL} (your application, Bot, Reset Token), then set DISCORD_TOKEN or put "
    'token = "..." in config.toml.'
)


def stop_signal() -> asyncio.Event:
    """An event that Ctrl-C and SIGTERM set."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels the main task instead
            loop.add_signal_handler(number, stop.set)
    return stop


def check_token(config: Config) -> str:
    token = config.token.get_secret_value()
    if not token:
        raise ConfigError(f"There is no bot token. {_NEW_TOKEN}")
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise ConfigError(f"The token has spaces or odd characters in it. {_NEW_TOKEN}")
    return token


async def serve(config: Config) -> None:
    check_token(config)
    stop = stop_signal()
    try:
        try:
            await _connect(config, stop)
        except discord.PrivilegedIntentsRequired:
            log.warning(
                "Starting without the Message Content intent, so players must use /write. To grant "
                "it: %s, your application, Bot, Privileged Gateway Intents. Then restart.",
                PORTAL,
            )
            await _connect(config.model_copy(update={"message_content": False}), stop)
    except discord.LoginFailure:
        raise ConfigError(f"Discord refused the token. {_NEW_TOKEN}") from None
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        raise ConfigError(
            f"Cannot reach Discord ({type(error).__name__}). Check the network, and try again."
        ) from None


async def _connect(config: Config, stop: asyncio.Event) -> None:
    bot = create_bot(config)
    bot.shard_count = None  # type: ignore[assignment]  # let Discord say how many
    await bot.desk.database.open()
    playing = asyncio.create_task(bot.start(check_token(config)))
    stopping = asyncio.create_task(stop.wait())
    try:
        await asyncio.wait((playing, stopping), return_when=asyncio.FIRST_COMPLETED)
        if playing.done():
            playing.result()
    finally:
        await bot.close()
        playing.cancel()
        stopping.cancel()
