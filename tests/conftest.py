import logging

import discord
import pytest
from hypothesis import HealthCheck, settings

from tests.support.club import open_club

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
async def club(tmp_path):
    async with open_club(tmp_path / "strive.db") as opened:
        yield opened


@pytest.fixture
async def ana(club):
    """A player in the thread of a free-play campaign whose hero is Mara."""
    return await club.playing()


@pytest.fixture(autouse=True)
def logged_errors():
    """A test fails if an error is logged, unless it clears this list."""
    errors = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: errors.append(handler.format(record))
    logging.root.addHandler(handler)
    yield errors
    logging.root.removeHandler(handler)
    assert not errors, "\n".join(errors)


@pytest.fixture
async def mod(club):
    role = club.guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
    return club.member("mod", roles=[role])
