import discord
import pytest

from tests.support.games import mara


@pytest.fixture
async def mod(club):
    role = club.guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
    return club.member("mod", roles=[role])


async def test_manage_server_is_checked_by_the_bot_itself(club, ana):
    command = club.env.backend.find_command("server", club.guild.id)
    command["default_member_permissions"] = None  # as when a server opens it to everyone
    for name, options in (
        ("server setup", {"mature": False}),
        ("server campaigns", {}),
        ("server release", {}),
    ):
        assert "needs Manage Server" in (await ana.slash(name, **options)).reply.text
    assert await ana.record()


async def test_setup_names_what_the_bot_lacks_at_home(club, mod):
    denied = discord.PermissionOverwrite(embed_links=False, attach_files=False)
    home = club.guild.create_text_channel("home", overwrites={club.guild.me: denied})
    assert (
        "I lack there: Embed Links and Attach Files"
        in (await mod.slash("server setup", home=home)).reply.text
    )
    assert "Embed Links in #home" in (await club.member("ana").slash("campaign start")).reply.text
    assert "any channel" in (await mod.slash("server setup", anywhere=True)).reply.text


async def test_stories_start_in_a_forum_that_requires_a_tag(club, mod):
    forum = club.guild.create_forum_channel("journals")
    stored = club.env.backend.get_channel(forum.id)
    stored.available_tags = [
        {"id": str(n), "name": name, "moderated": False, "emoji_id": None, "emoji_name": None}
        for n, name in ((71, "Chat"), (72, "Solo"))
    ]
    club.env.backend.announce_channel_update(forum.id)
    await club.env.settle(idle=0.0005)
    club.bot.get_channel(forum.id)._flags = discord.ChannelFlags(
        require_tag=True
    ).value  # not simulated
    assert (
        "It has Chat and Solo"
        in (await mod.slash("server setup", home=forum, tag="duet")).reply.text
    )
    await mod.slash("server setup", home=forum)
    await club.member("bo").slash("campaign start", surprise=True)
    await mod.slash("server setup", tag="solo")
    ana = await club.member("ana").slash("campaign start", surprise=True)
    assert [list(map(int, r.json["applied_tags"])) for r in club.requests("POST", "/threads")] == [
        [71],
        [72],
    ]
    assert (await ana.at(forum.threads[-1]).slash("oracle", faces="6 4")).card.title == "Yes"


async def test_a_server_can_limit_threads_campaigns_and_mature_entries(club, mod, ana):
    await mod.slash("server setup", private_threads=False, mature=False, campaigns_per_member=1)
    assert (
        "private threads off"
        in (await club.member("bo").slash("campaign start", private=True)).reply.text
    )
    lobby = ana.at(club.channel)
    assert "1 running campaign" in (await lobby.slash("campaign start", surprise=True)).reply.text
    for player in (ana, lobby):  # with "seduced" gone, the fifth of five is "provoked"
        assert (
            await player.slash("table roll", table="beginning/being", dice=(5,))
        ).card.text.endswith("provoked")
    assert "off on this server" in (await ana.slash("campaign settings")).reply.text
    refused = await club.member("cy").slash("campaign start", scenario="secrets-and-shadows")
    assert "mature entries off" in refused.reply.text
    await mod.slash("server setup", mature=True)
    await ana.slash("table roll", table="beginning/being", dice=(5,))
    assert ana.card.text.endswith("seduced")
    await (await ana.slash("campaign end")).press("End it now")
    await lobby.start()


async def test_moderators_list_and_release_without_seeing_or_deleting_a_story(club, mod):
    ana = await club.playing(mara(name="Hidden Hero"), title="Hidden Title", private=True)
    await ana.say("Hidden words.")
    listing = (await mod.slash("server campaigns")).reply.text
    assert f"<#{ana.place.id}> · <@{ana.id}> · running" in listing
    assert "Hidden" not in listing
    record = await ana.record()
    for command, options in (
        ("story", {"campaign": record.id}),
        ("sheet", {"hero": record.id}),
        ("campaign export", {"campaign": "Hidden Title"}),
    ):
        assert "You have no" in (await mod.slash(command, **options)).reply.text
    assert await mod.suggestions("sheet", "hero", "Hid") == []
    assert "no such campaign" in (await mod.slash("server release")).reply.text
    await mod.slash("server release", campaign=record.id)
    assert await ana.record() is None
    assert "Hidden words." in await ana.export()
