from functools import partial

import discord
import pytest

from bot.play.admin import servers
from bot.store.queries import games
from bot.store.records import ServerSettings
from tests.support.games import RULEBOOK, mara


async def saved_games(club):
    return await club.bot.controller.database.read(
        lambda db: db.execute("SELECT count(*) FROM games").fetchone()[0]
    )


def denying(club, permission):
    overwrite = discord.PermissionOverwrite(**{permission: False})
    return club.guild.create_text_channel("strict", overwrites={club.guild.me: overwrite})


async def test_the_story_has_begun_after_one_press(club):
    ana = await club.member("ana").slash("campaign start")
    assert {"Citywatch", "Storyworld", "Horror"} <= set(ana.reply.options)
    await ana.press("Surprise me")
    assert ana.presses == 1
    assert "Go to your story" in ana.reply.buttons
    there = ana.at(club.channel.threads[-1])
    pinned, scene = there.cards
    assert all(message.raw.type != 6 for message in there.visible)  # no notice of the pin
    assert "Keys (act on one for XP to grow):" in pinned.text
    assert "Principles:" in (await there.press("Story aims", on=pinned)).reply.text
    assert scene.title == "Scene 1 · The Beginning"
    assert "Strive" in scene.buttons
    assert ana.cards == []  # nothing is left in the channel


@pytest.mark.parametrize("scenario", [each for each in RULEBOOK.scenarios if each != "journal"])
async def test_each_scenario_starts(club, mod, scenario):
    await mod.slash("server setup", mature=True)
    ana = await club.member("ana").slash("campaign start")
    await ana.press(RULEBOOK.scenarios[scenario].name)
    if scenario not in RULEBOOK.games or RULEBOOK.games[scenario].needs_a_hero:
        await ana.press("Surprise me")
    ana.place = club.channel.threads[-1]
    assert ana.cards[0].title.startswith(RULEBOOK.scenarios[scenario].name)
    counts_days = scenario in ("a-small-god", "the-glasshouse")
    assert ana.card.title.startswith("The Beginning" if counts_days else "Scene 1 · ")
    assert len([card for card in ana.cards if card.title != "Truths"]) == 2
    assert (await ana.game()).hero.name in ana.cards[0].text


async def test_surprise_me_pressed_twice_makes_one_story(club):
    ana = await club.member("ana").slash("campaign start")
    await club.at_once(lambda: ana.press("Surprise me"), lambda: ana.press("Surprise me"))
    assert (len(club.channel.threads), await saved_games(club)) == (1, 1)


async def test_a_private_thread_holds_its_player(club):
    ana = await club.member("ana").start(private=True, title="The Icehouse")
    thread = club.env.backend.get_channel(ana.place.id)
    assert (thread.name, thread.type, ana.id in thread.thread_members) == ("The Icehouse", 12, True)


async def test_it_plays_right_there_in_a_dm_or_an_own_thread_or_post(club):
    bo, cy = club.member("bo"), club.member("cy")
    forum = club.guild.create_forum_channel("journals")
    for player in (
        club.in_dm("ana"),
        bo.at(await club.thread_of(bo)),
        cy.at(await club.thread_of(cy, forum)),
    ):
        await player.start(mara())
        await player.slash("strive", using="Guns", faces="4 2")
        assert player.card.title == "8 · You can't have both"
    assert len(club.channel.threads) == 1


async def test_another_members_thread_cannot_be_claimed(club, ana):
    bo = club.member("bo")
    for place in (ana.place, await club.thread_of(ana)):
        reply = (await bo.at(place).slash("campaign start", surprise=True)).reply
        assert "someone else's" in reply.text
    assert await saved_games(club) == 1
    assert "/campaign end" in (await ana.slash("campaign start", surprise=True)).reply.text


@pytest.mark.parametrize(
    ("permission", "name", "private"),
    [
        ("create_public_threads", "Create Public Threads", False),
        ("create_private_threads", "Create Private Threads", True),
        ("send_messages_in_threads", "Send Messages in Threads", False),
        ("embed_links", "Embed Links", False),
    ],
)
async def test_a_missing_permission_is_named_and_leaves_nothing(club, permission, name, private):
    channel = denying(club, permission)
    ana = (
        await club.member("ana").at(channel).slash("campaign start", surprise=True, private=private)
    )
    assert name in ana.reply.text
    assert (channel.threads, await saved_games(club)) == ([], 0)


@pytest.mark.parametrize("path", ["/channels/*/threads", "/channels/*/messages"])
async def test_a_start_that_discord_refuses_leaves_no_campaign_and_keeps_the_hero(club, path):
    ana = await club.member("ana").slash("hero new", name="Ash")
    await ana.press("Roll the rest")
    club.env.inject_error("POST", path, status=403, code=50013)
    assert "not allowed" in (await ana.slash("campaign start", hero="Ash")).reply.text
    assert "None yet" in (await ana.slash("campaign list")).reply.text
    assert "Ash: Calypso, free" in (await ana.slash("hero list")).reply.text


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("strive", {}), ("harm", {}), ("heal", {}), ("undo", {}), ("scene", {}), ("currency", {}),
        ("stuck", {}), ("story", {}), ("campaign end", {}), ("xp spend", {}), ("actor list", {}),
        ("condition add", {"name": "tired"}), ("key hit", {"key": "Answer"}),
    ],
)  # fmt: skip
async def test_a_command_that_needs_a_campaign_says_how_to_get_one(club, command, options):
    assert "/campaign start" in (await club.member("ana").slash(command, **options)).reply.text


async def test_loose_rolls_work_anywhere_but_stay_out_of_a_journal(club, ana):
    bo = club.member("bo")
    assert (await bo.slash("strive", modifier=2, faces="4 2")).card.title.startswith("8 ·")
    assert (await bo.slash("oracle", faces="6 4")).card.title == "Yes"
    assert (await bo.slash("move")).card.title == "Soft Move"
    assert "Wants:" in (await bo.slash("actor new")).card.text
    before = len(ana.cards)
    assert (await bo.at(ana.place).slash("oracle", faces="6 4")).reply.title == "Yes"
    assert len(ana.cards) == before


async def test_each_thread_rolls_its_own_hero(club, ana):
    other = await ana.at(club.channel).start(mara(name="Silas", banked=2), title="Second")
    assert (await ana.slash("strive", faces="6 4")).card.title.startswith("10 ·")
    assert (await other.slash("strive", faces="6 4")).card.title.startswith("12 ·")
    await other.slash("harm")
    assert ("unharmed" in (await ana.sheet()).text, "grazed" in (await other.sheet()).text) == (
        True,
        True,
    )
    assert "Second: Silas, scene 1" in (await ana.slash("campaign list")).reply.text


async def test_a_hero_is_made_by_hand_inside_the_campaign(club):
    ana = await club.member("ana").start(surprise=False)
    assert "not finished" in (await ana.slash("strive")).reply.text
    await ana.press("Make my hero")
    await (await ana.press("Type my own")).fill(text="*Ash_of_Vell")
    await ana.press("Wizard")
    await ana.press("Back")
    assert "So far" not in ana.reply.text
    await ana.press("Knight", "Lord")
    await ana.press("Take 10 XP instead")
    await ana.press("Joust", "[Virtue]", "Armor")
    await club.restart()
    await ana.press("Keep for later")
    await (await ana.press("Type my own")).fill(text="Mercy")
    await ana.press("Roll the rest")
    assert ana.card.title == "Scene 1 · The Beginning"
    assert "Make my hero" not in ana.cards[0].buttons
    assert ana.place.name == (await ana.record()).title == "Calypso: *Ash_of_Vell"
    sheet = await ana.sheet()
    assert sheet.title == r"\*Ash\_of\_Vell · 10 XP"
    assert "Knight: Joust, Armor, Mercy" in sheet.text
    assert "Free Tag picks: 13" in sheet.text


async def test_a_ready_made_hero_sits_in_one_campaign_at_a_time(club):
    ana = await club.member("ana").slash("hero new", name="Ka'ren")
    await ana.press("Roll the rest")
    await ana.start(surprise=False, title="First")
    await ana.press("Use one of my heroes")
    await ana.press("Ka'ren")
    assert ana.card.title == "Scene 1 · The Beginning"
    lobby = ana.at(club.channel)
    assert "/hero copy" in (await lobby.slash("campaign start", hero="ka’ren")).reply.text
    assert "“First”" in (await lobby.slash("hero delete", hero="KAREN")).reply.text

    await lobby.slash("hero edit", hero="Ka’ren")
    await (await lobby.press("Name and numbers")).fill(xp="7")
    assert "Corrected: XP 0 to 7" in ana.card.text
    await ana.slash("undo")
    assert (await ana.sheet()).title.endswith("0 XP")


async def test_heroes_are_copied_and_deleted(club, ana):
    assert (await ana.slash("hero copy")).reply.title == "Mara Voss (copy) · 0 XP"
    await ana.slash("hero copy")
    assert "#1 or" in (await ana.slash("sheet", hero="copy")).reply.text.replace("#2 or", "#1 or")
    choice = (await ana.suggestions("hero delete", "hero", "copy"))[0]
    await (await ana.slash("hero delete", hero=choice["value"])).press("Delete")
    assert (await ana.slash("hero list")).reply.text.count("Mara Voss") == 2


async def test_ending_offers_the_epilogue_freezes_the_sheet_and_frees_the_hero(club, ana):
    await (await ana.slash("campaign end")).press("Play the epilogue")
    assert ana.card.title == "Scene 2 · Epilogue"
    await ana.press("Finish the story")
    assert ana.card.title == "The End"
    assert [card.title for card in ana.cards[1:] if card.controls] == ["The End"]
    assert "/campaign reopen" in (await ana.slash("harm")).reply.text

    await ana.press("Begin a sequel")
    sequel = ana.at(club.channel.threads[-1])
    await sequel.slash("key hit", key="Answer")
    assert sequel.place.name.endswith(", book 2")
    assert ((await sequel.game()).hero.xp, (await ana.game()).hero.xp) == (1, 0)
    assert "book 2" in (await ana.slash("campaign reopen")).reply.text

    await (await sequel.slash("campaign end")).press("End it now")
    await ana.slash("campaign reopen")
    assert ana.card.title == "Scene 2 · Epilogue"
    assert (await ana.sheet()).title == "Mara Voss · 1 XP"
    assert len(await club.bot.controller.database.read(lambda db: games.heroes_of(db, ana.id))) == 1


async def test_a_seated_hero_gains_the_bonus_secret_and_cannot_be_displaced(club):
    ana = club.member("ana")
    for name in ("Alpha", "Beta"):
        await (await ana.slash("hero new", name=name, scenario="starfarer")).press("Roll the rest")
    await ana.start(scenario="citywatch", surprise=False)
    picker = (await ana.press("Use one of my heroes")).reply
    await club.at_once(
        *(lambda name=name: ana.press(name, on=picker) for name in ("Alpha", "Beta"))
    )
    assert ana.cards[0].buttons[0] == "Begin"
    await (await ana.press("Begin", on=ana.cards[0])).press("It all starts here")
    assert "Secret Identity" in [secret.name for secret in (await ana.game()).hero.secrets]
    listing = (await ana.slash("hero list")).reply.text
    assert ("Alpha: Starfarer, in" in listing, "Beta: Starfarer, free" in listing) == (True, True)


async def test_a_roll_made_from_elsewhere_links_to_its_thread(club, ana):
    lobby = await (await (await ana.at(club.channel).slash("sheet")).press("Strive")).fill()
    assert f"/{ana.place.id}" in (await lobby.press("Roll +0")).reply.text


async def test_in_an_own_thread_the_first_question_comes_below_the_first_cards(club):
    ana = club.member("ana")
    ana.place = await club.thread_of(ana)
    await ana.slash("campaign start", scenario="starfarer")
    assert [message.title for message in ana.visible if message.private] == ["Name your hero"]
    assert ana.visible[-1].title == "Name your hero"


async def test_a_title_alone_still_offers_the_scenarios(club):
    title = "*The* Icehouse: " + "語" * 84
    ana = await club.member("ana").slash("campaign start", title=title)
    assert (club.channel.threads, "Starfarer" in ana.reply.options) == ([], True)
    await ana.press("Starfarer")
    await club.restart()
    await ana.press("Surprise me")
    record = await ana.at(club.channel.threads[-1]).record()
    assert (record.title, record.game.story.scenario) == (title, "starfarer")


async def test_a_shape_alone_still_offers_the_scenarios(club):
    ana = await club.member("ana").slash("campaign start", structure="horror")
    await (await ana.press("Citywatch")).press("Surprise me")
    story = (await ana.at(club.channel.threads[-1]).game()).story
    assert (story.scenario, story.structure) == ("citywatch", "horror")


async def test_a_waiting_title_is_erased_with_the_player(club):
    ana = await club.member("ana").slash("campaign start", title="A private thing")
    card = ana.reply
    await (await (await ana.slash("privacy")).press("Erase my data")).press("Erase everything")
    assert b"A private thing" not in club.bot.config.database.read_bytes()
    assert "/campaign start again" in (await ana.press("Surprise me", on=card)).reply.text


async def test_two_starts_at_once_cannot_pass_the_servers_limit(club):
    limit = ServerSettings(campaigns_per_member=1)
    await club.bot.controller.database.write(
        lambda db: servers.save_settings(db, club.guild.id, limit)
    )
    ana = club.member("ana")
    start = partial(ana.slash, "campaign start", surprise=True)
    await club.at_once(start, start)
    assert (
        len(await club.bot.controller.database.read(lambda db: games.campaigns_of(db, ana.id))) == 1
    )


async def test_a_lock_that_is_taken_out_of_order_fails_its_test(club, logged_errors):
    locks = club.bot.controller.locks
    async with locks.campaign("g"), locks.posting("g"):
        assert logged_errors == ["Took the posting lock while holding the campaign lock"]
    logged_errors.clear()


async def test_one_campaign_does_not_wait_for_another_of_the_same_player(club, ana):
    other = await ana.at(club.channel).start()
    async with club.bot.controller.locks.campaign((await ana.record()).id):
        assert (await other.slash("oracle", faces="6 4")).card.title == "Yes"
