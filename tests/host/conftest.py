import asyncio
from contextlib import asynccontextmanager

import discord as library
import pytest
import yarl

from bot.app import create_bot
from bot.config import Config
from tests.support.dice import LoadedDice
from tests.support.standin import TOKEN, StandIn


@pytest.fixture
async def discord():
    async with StandIn().serving() as standin:
        yield standin


@pytest.fixture
def database(tmp_path):
    return tmp_path / "data" / "strive.db"


@pytest.fixture
def strive(discord, database, tmp_path):
    async def run(*arguments, **how):
        process = await discord.launch(database, *arguments, cwd=tmp_path, **how)
        said = (await asyncio.wait_for(process.communicate(), 60))[0].decode()
        assert "Traceback" not in said
        return process.returncode, said

    return run


@pytest.fixture
def online(discord, database, monkeypatch, caplog):
    """The bot in this process, which starts sooner than `strive run` and has dice to load."""
    address = f"127.0.0.1:{discord.port}"
    monkeypatch.setattr(library.http.Route, "BASE", f"http://{address}/api")
    monkeypatch.setattr(
        library.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://{address}/gateway")
    )

    @asynccontextmanager
    async def connect():
        bot = create_bot(Config(database=database), LoadedDice(seed=5))
        bot._connection.guild_ready_timeout = 0.02
        playing = asyncio.create_task(bot.start(TOKEN))
        try:
            await discord.connected()
            await bot.wait_until_ready()
            yield bot
        finally:
            await bot.close()
            await playing

    yield connect
    assert [each.message for each in caplog.get_records("call") if each.levelname == "ERROR"] == []
