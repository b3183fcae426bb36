"""Running against Discord until told to stop."""

import asyncio
import gc
import logging
import signal
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

import aiohttp
import discord

from bot.app import StriveBot, create_bot
from bot.config import DEFAULT_BACKUPS_KEPT, NEW_TOKEN, PORTAL, Config, ConfigError
from bot.play import upkeep
from bot.store import backups
from bot.store.errors import StoreError
from bot.ui.sync import showcase

log = logging.getLogger(__name__)
_HOUR = 3600


def stop_signal() -> asyncio.Event:
    """An event that Ctrl-C and SIGTERM set."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels the main task instead
            loop.add_signal_handler(number, stop.set)
    return stop


async def serve(config: Config) -> None:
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
        raise ConfigError(f"Discord refused the token. {NEW_TOKEN}") from None
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        raise ConfigError(
            f"Cannot reach Discord ({type(error).__name__}). Check the network, and try again."
        ) from None


async def _connect(config: Config, stop: asyncio.Event) -> None:
    bot = create_bot(config)
    bot.shard_count = None  # type: ignore[assignment]  # let Discord say how many
    await bot.controller.database.open()
    gc.freeze()  # the rulebook and the libraries live for ever, so collections can skip them
    playing = asyncio.create_task(bot.start(config.usable_token()))
    stopping = asyncio.create_task(stop.wait())
    housekeeping = asyncio.create_task(_housekeeping(config, bot))
    try:
        await asyncio.wait((playing, stopping), return_when=asyncio.FIRST_COMPLETED)
        if playing.done():
            playing.result()
    finally:
        housekeeping.cancel()
        await bot.close()
        playing.cancel()
        stopping.cancel()


async def _housekeeping(config: Config, bot: StriveBot) -> None:
    while True:
        now = datetime.now(UTC)
        try:
            if bot.is_ready():
                await showcase.take_down(bot.controller, retrying=True)
            await bot.controller.database.write(
                partial(upkeep.expire_unfinished, moment=discord.utils.time_snowflake(now))
            )
            days = config.backups_kept or DEFAULT_BACKUPS_KEPT
            for path in backups.expire_safety_copies(config.database, days, now.date()):
                log.info("Deleted the old copy %s", path)
            made = await asyncio.to_thread(
                backups.daily,
                config.database,
                config.backup_folder,
                config.backups_kept,
                now.date(),
            )
            if made:
                log.info("Backed up to %s", made)
        except (StoreError, OSError) as error:
            log.error("The daily backup failed, and will be tried again in an hour. %s", error)
        await asyncio.sleep(_HOUR)
