"""500 players at once, under Discord's rate limits."""

import asyncio
import random
from collections import Counter

from bot.ui.sync.background_edits import PAUSE_SECONDS
from tests.bench.seed import seed
from tests.support.service.players import Player
from tests.support.standin import PINNED_ID

SECONDS_TO_A_TURN = 12
TURNS_BEFORE_THE_BREAK, TURNS_AFTER_IT = 2, 1


async def measure(discord, folder, quick):
    players = [Player(discord, user, user * 10) for user in range(1001, 1051 if quick else 1501)]
    seed(folder / "strive.db", [(each.user, each.place) for each in players], {})
    tapping, typing, log = players[::2], players[1::2], (folder / "log").open("wb")

    async def take_a_turn(player, *, from_the_card=False):
        await asyncio.sleep(random.uniform(0, SECONDS_TO_A_TURN))
        await player.say(f"The ice held, for now. {random.random()}")
        roll = player.roll_from_the_card if from_the_card else player.roll_and_settle
        await roll("reach the icehouse")

    async def play(turns):
        for _ in range(turns):
            taps = (take_a_turn(each, from_the_card=True) for each in tapping)
            await asyncio.gather(*taps, *map(take_a_turn, typing))
        await discord.quiet(2)

    async def wait_for_catching_up():
        await asyncio.sleep(3)
        while discord.to_channels:
            discord.to_channels.clear()
            await asyncio.sleep(3)

    discord.limits.enforced = True
    async with discord.running(folder / "strive.db", cwd=folder, log=log):
        await asyncio.gather(*map(take_a_turn, players))  # each thread is read for the first time
        await wait_for_catching_up()
        await play(TURNS_BEFORE_THE_BREAK)
        requests = list(discord.to_channels)
    # The bot's own clock cannot be moved on, so a restart is what makes it forget its tokens.
    discord.world.pass_time(2 * 3600)
    async with discord.running(folder / "strive.db", cwd=folder, log=log):
        await wait_for_catching_up()
        await play(TURNS_AFTER_IT)
        await asyncio.sleep(PAUSE_SECONDS + 15)
        requests += discord.to_channels

    def per_roll(group):
        places = {str(each.place) for each in group}
        made = sum(line.split("/")[1] in places for line in requests)
        return round(made / ((TURNS_BEFORE_THE_BREAK + TURNS_AFTER_IT) * len(group)), 2)

    kinds = ("pin" if line.endswith(f"/{PINNED_ID}") else line.split()[0] for line in requests)
    return {
        "crowd_players": len(players),
        "crowd_slowest_answer_ms": round(discord.interactions.slowest * 1000),
        "crowd_429s": sum(discord.limits.refusals.values()),
        "crowd_requests": dict(Counter(kinds)),
        "requests_per_roll": per_roll(typing),
        "requests_per_builder_roll": per_roll(tapping),
    }
