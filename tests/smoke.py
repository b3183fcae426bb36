"""Start a story and roll in it, with only what the demo needs: `make newest` runs this."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.club import open_club


async def play():
    with TemporaryDirectory() as folder:
        async with open_club(Path(folder) / "strive.db") as club:
            ana = await club.playing()
            await ana.slash("strive", using="Investigator", dice=(4, 3))
            assert ana.card.title == "8 · You can't have both", ana.card
            club.dice.faces += [2, 6, 1, 4]
            assert (await ana.slash("roll", dice="4d6kh3")).card.title == "12 · 4d6kh3", ana.card


if __name__ == "__main__":
    asyncio.run(play())
    print(f"Strive played a roll on Python {sys.version.split()[0]}.")
