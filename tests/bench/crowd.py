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

    tapping = set(players[::2])  # the rest type /strive in one line

    async def take_a_turn(player):
        await asyncio.sleep(random.uniform(0, SECONDS_TO_A_TURN))
        await player.say(f"The ice held, for now. {random.random()}")
        has_a_card = any(each["embeds"] for each in player.thread[-2:])
        roll = (
            player.roll_from_the_card
            if player in tapping and has_a_card
            else player.roll_and_settle
        )
        await roll("reach the icehouse")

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

    def per_roll(group):
        places = {str(each.place) for each in group}
        requests = sum(line.split("/")[1] in places for line in discord.to_channels)
        return round(requests / (3 * len(group)), 2)

    return {
        "crowd_players": len(players),
        "crowd_slowest_answer_ms": round(discord.interactions.slowest * 1000),
        "crowd_429s": sum(discord.limits.refusals.values()),
        "crowd_requests": dict(Counter(line.split()[0] for line in discord.to_channels)),
        "requests_per_roll": per_roll(players[1::2]),
        "requests_per_builder_roll": per_roll(tapping),
    }
