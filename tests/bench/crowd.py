"""500 players at once, under Discord's rate limits."""

import asyncio
import random
from collections import Counter

from bot.ui.sync.background_edits import PAUSE_SECONDS
from tests.bench.seed import seed
from tests.support.service.players import Player

SECONDS_TO_A_TURN = 12


async def measure(discord, folder, quick):
    players = [Player(discord, user, user * 10) for user in range(1001, 1051 if quick else 1501)]
    seed(folder / "strive.db", [(each.user, each.place) for each in players], {})

    async def take_a_turn(player):
        await asyncio.sleep(random.uniform(0, SECONDS_TO_A_TURN))
        await player.say(f"The ice held, for now. {random.random()}")
        await player.roll_and_settle("reach the icehouse")

    discord.limits.enforced, log = True, (folder / "log").open("wb")
    async with discord.running(folder / "strive.db", cwd=folder, log=log):
        await asyncio.gather(
            *map(take_a_turn, players)
        )  # each thread is also read for the first time
        while discord.to_channels:
            discord.to_channels.clear()
            await asyncio.sleep(3)
        # After the long break, no token is alive and every card is an old message.
        for turns, skipped in ((2, 2 * 3600), (1, 0)):
            for _ in range(turns):
                await asyncio.gather(*map(take_a_turn, players))
            await discord.quiet(2)
            discord.world.pass_time(skipped)
        await asyncio.sleep(PAUSE_SECONDS + 15)
    return {
        "crowd_players": len(players),
        "crowd_slowest_answer_ms": round(discord.interactions.slowest * 1000),
        "crowd_429s": sum(discord.limits.refusals.values()),
        "crowd_requests": dict(Counter(line.split()[0] for line in discord.to_channels)),
        "requests_per_roll": round(len(discord.to_channels) / (3 * len(players)), 2),
    }
