"""Every release's files open and play, and what was written against it keeps working."""

import json
import shutil
from pathlib import Path

import pytest

from bot.store import backups
from tests.releases.freeze import names, surface
from tests.support.club import open_club

RELEASES = sorted(Path(__file__).parent.glob("v[0-9]*"))
GAMES = [
    ("calypso", "Win, and the risk lands", "8 · Won, at a price"),
    ("storyworld", "Take a mixed outcome", "13 · A mixed outcome"),
]
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
each_game = pytest.mark.parametrize(("game", "choice", "settled"), GAMES)


def saved(release, name):
    return json.loads((release / f"{name}.json").read_text())


def test_the_first_release_is_on_file():
    assert RELEASES[0].name == "v1"


@each_release
async def test_commands_ids_and_settings_are_only_ever_added_to(club, release):
    old, now = set(saved(release, "commands")), set(surface(club.bot))
    assert old - now == set()
    assert set(saved(release, "names")) - set(names()) == set()
    commands = {path.partition(" (")[0] for path in old}
    newly_required = [path for path in now - old if "required" in path]
    assert [
        path for path in newly_required if path.partition(" (")[0].rpartition(" ")[0] in commands
    ] == []


@each_release
@each_game
async def test_its_backups_import_and_play(club, release, game, choice, settled):
    ana = await club.in_dm("ana").slash(
        "campaign import", file=("b.json", (release / f"{game}.strive.json").read_bytes())
    )
    assert (await ana.press(choice)).card.title == settled
    assert "The latch was *frozen* from inside." in await ana.export()


@each_release
@each_game
async def test_its_database_opens_and_its_posted_buttons_work(
    tmp_path, release, game, choice, settled
):
    database = shutil.copy(release / "database.sqlite", tmp_path / "strive.db")
    async with open_club(database) as club:
        ana = club.in_dm("ana")

        def adopt(db):  # the simulator hands out ids of its own
            db.execute("UPDATE own_tables SET owner_id = ?", (ana.id,))
            db.execute(
                "UPDATE games SET owner_id = ?, channel_id = NULL, guild_id = NULL", (ana.id,)
            )
            db.execute("UPDATE entries SET channel_id = 1")

        await club.bot.controller.database.write(adopt)
        await ana.slash("campaign relocate", campaign=game)
        ana.card.raw.components = saved(release, "buttons")[game]
        assert (await ana.press(choice)).card.title == settled
        for _ in range(2):
            await ana.slash("undo")
        book = await ana.export()
        assert ("The latch was *frozen*" in book, "### Nell" in book, "reach Nell" in book) == (
            True,
            True,
            False,
        )
        assert (await ana.slash("table roll", table="sky", dice=(5,))).card.text == "Sky\n5: Fog"
        await (await ana.slash("sheet", hero="Unfinished")).press("Roll the rest")
        assert ana.reply.title == "Unfinished · 0 XP"
        backups.verify(database)
