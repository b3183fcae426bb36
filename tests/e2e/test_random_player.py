"""A player who presses anything, with the longest text allowed.

The fixtures fail the test if an interaction goes unanswered, a request breaks one of Discord's
limits, or an error is logged.
"""

import os
import random

import pytest

from bot.store import games
from tests.support import invariants
from tests.support.club import open_club
from tests.support.messages import prose
from tests.support.packs import add_pack
from tests.support.random_player import (
    commands_of,
    fill_the_form,
    longest,
    play_together,
    press_something,
    take_a_step,
)
from tests.support.together import seated

STORIES = [
    ("citywatch", "pulp"),
    ("darkness-falls", "horror"),
    ("fantastic-journey", "beats"),
    ("starfarer", "free"),
    ("storyworld", "free"),
    ("journal", "free"),
]
SEEDS = range(int(os.environ.get("RANDOM_PLAYER_SEEDS", len(STORIES))))


@pytest.mark.parametrize("seed", SEEDS)
async def test_pressing_everything(tmp_path, seed):
    chance, (scenario, structure) = random.Random(seed), STORIES[seed % len(STORIES)]
    async with open_club(tmp_path / "strive.db", seed) as club:
        commands = commands_of(club.bot)
        player = await club.member("ana").start(
            scenario=scenario,
            structure=structure,
            surprise=seed % 3 > 0,
            title=longest(chance, 100),
        )
        if seed % 3 == 0 and scenario != "journal":
            await player.press("Make my hero")
            for _ in range(25):
                await (
                    fill_the_form(chance, player)
                    if player.last.modal
                    else press_something(chance, player)
                )
            if not (await player.game()).story.scene:
                await player.press("Roll a hero for me")

        def now(db):
            return invariants.moment(db, games.in_channel(db, player.place.id))

        for _ in range(260):
            invariants.check_scores(await club.bot.controller.database.read(now))
            await take_a_step(chance, player, commands)
        assert len(player.cards) > 6
        backup = (await player.export("backup")).encode()
        twin = await club.in_dm("bo").slash("campaign import", file=("b.json", backup))
        assert await twin.export("html", rolls="full") == await player.export("html", rolls="full")


TOGETHER = [
    {"scenario": "darkness-falls", "structure": "beats"},
    {"scenario": "storyworld"},
    {"scenario": "journal"},
    {"scenario": None, "pack": "The Night Ferry", "structure": "horror"},
]


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_PLAYER_SEEDS", len(TOGETHER)))))
async def test_three_players_and_an_outsider(tmp_path, seed):
    chance = random.Random(seed)
    async with open_club(tmp_path / "strive.db", seed) as club:
        ana = await add_pack(club.member("ana"))
        await ana.start(**TOGETHER[seed % len(TOGETHER)])
        players = [ana, await seated(ana, "bo"), await seated(ana, "cy")]
        outsider, commands = club.member("dee").at(ana.place), commands_of(club.bot)
        for _ in range(300):
            player = chance.choice([*players, *players, outsider])
            await play_together(chance, player, commands)
        assert len(ana.cards) > 6
        owner_id = (await ana.record()).owner_id
        owner = next(each for each in (*players, outsider) if each.id == owner_id)
        backup = (await owner.export("backup")).encode()
        twin = await club.in_dm("eve").slash("campaign import", file=("b.json", backup))
        assert await prose(twin, authors=True) == await prose(owner, authors=True)
