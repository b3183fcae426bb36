"""Bringing in what a player wrote before: once, only theirs, and to no wider audience."""

from dataclasses import replace

import pytest

from bot.play.allowance import Allowance
from bot.store.backups import ledger
from bot.store.queries.accounts import usage, user_data
from bot.ui.components import limits
from tests.e2e.test_restore import invite, since_the_backup
from tests.support.messages import Thread, notices, picture, prose
from tests.support.together import contains

DAY = 24 * 3600


async def old_thread(club, player, *texts, private=False):
    backend = club.env.backend
    made = backend.create_thread(club.channel.id, "Old times", player.id, type=11 + private)
    await club.env.settle()
    there = player.at(next(each for each in club.channel.threads if each.id == made.id))
    return there, [await there.say(text) for text in texts]


async def preview(player, source, **options):
    return await player.slash("campaign import", source=f"<#{source.place.id}>", **options)


async def adopt(player, source, **options):
    return await (await preview(player, source, **options)).press("Bring them in")


async def bin_of(player):
    return (await player.slash("recall", deleted=True)).reply.text


async def test_a_start_offers_earlier_messages_with_their_files(club):
    ana, _ = await old_thread(club, club.member("ana"), "One.", "(( brb ))")
    thread = Thread(ana)
    await club.member("bo").at(ana.place).say("Not hers.")
    await thread.post("Two.", attachments=[thread.file("map.png", picture())])
    await thread.post(attachments=[thread.file("message.txt", b"A long paste.")])
    await ana.start()
    assert "You wrote 3 messages" in notices(ana)[-1]
    await ana.say("Live.")
    assert await prose(ana) == ["Live."]
    await (await ana.press("Preview them")).press("Bring them in")
    assert await prose(ana) == ["One.", "*A picture*  \nTwo.", "A long paste.", "Live."]
    await ana.press("Preview them")
    assert "nothing more" in ana.reply.text
    assert len(await prose(ana)) == 4


async def test_a_start_in_a_direct_message_or_in_ones_own_channel_offers_too(club):
    ana, bo = club.in_dm("ana"), club.member("bo")
    for player in (ana, bo):
        await player.say("Before.")
        await player.start()
        await (await player.press("Preview them")).press("Bring them in")
        assert await prose(player) == ["Before."]


async def test_a_source_becomes_a_new_story_only_once(club):
    ana = club.member("ana")
    source, _ = await old_thread(club, ana, "One.")
    await preview(ana, source)
    await club.at_once(*[lambda: ana.press("Bring them in")] * 2)
    _, made = club.channel.threads
    assert (await ana.at(made).record()).title == "Old times"
    assert await prose(ana.at(made)) == ["One."]
    assert "in a story already" in (await preview(ana, source)).reply.text


async def test_a_direct_message_takes_a_link(club):
    ana = club.member("ana")
    source, _ = await old_thread(club, ana, "One.")
    direct = type(ana)(club, ana.actor.user, ana.actor.user.dm_channel)
    link = f"https://discord.com/channels/{club.guild.id}/{source.place.id}"
    await (await direct.slash("campaign import", source=link)).press("Bring them in")
    assert await prose(direct) == ["One."]


async def test_headings_name_chapters_once_and_follow_their_messages(club, ana):
    texts = ("# The ford\nWe crossed.", "Still wet.", "# The hill", "We climbed.")
    source, sent = await old_thread(club, ana, *texts)
    assert "2 chapters" in (await preview(ana, source)).reply.text
    book = await (await ana.press("Bring them in")).export()
    assert book.count("The ford") == 1
    assert book.index("We crossed.") < book.index("The hill") < book.index("We climbed.")
    await ana.actor.edit(sent[0], "# The bridge\nWe crossed.")
    await ana.actor.delete(sent[2])
    book = await ana.export()
    assert book.count("The bridge") == 1
    assert "The ford" not in book
    assert "The hill" not in book


async def test_gaps_propose_chapters_which_can_be_declined(club, ana):
    source, _ = await old_thread(club, ana, "One.", "Two.")
    await club.env.advance_time(2 * DAY)
    await source.say("Three.")
    assert "1 January 2026 · 3 January 2026" in (await preview(ana, source)).reply.text
    await (await ana.press("No chapters")).press("Bring them in")
    assert "January" not in await ana.export()


@pytest.mark.parametrize("source", ["private", "nonsense"])
async def test_a_place_that_the_player_cannot_read_is_refused(club, ana, source):
    theirs, _ = await old_thread(club, club.member("bo"), "Secret.", private=True)
    await ana.slash("campaign import", source={"private": f"<#{theirs.place.id}>"}.get(source, "x"))
    assert "cannot find" in ana.reply.text
    assert "Old times" not in str(await ana.suggestions("campaign import", "source"))


async def test_private_words_are_never_quoted_in_a_public_story(club, ana):
    source, (sent,) = await old_thread(club, ana, "A secret.", private=True)
    await adopt(ana, source)
    await ana.actor.edit(sent, "A secret, edited.")
    assert "secret" not in (await ana.slash("story")).reply.text
    assert await prose(ana) == ["A secret, edited."]
    await ana.slash("campaign end")
    await ana.press("End")
    await club.bot.controller.background_edits.finish()
    assert (await ana.record()).status == "ended"
    await (await ana.press("sequel")).press("Begin")
    sequel = ana.at(club.channel.threads[-1])
    assert "Previously" in await sequel.export()
    shown = (each.text for player in (ana, sequel) for each in player.visible if not each.private)
    assert "secret" not in " ".join(shown)


async def test_a_private_source_gives_a_private_story_or_lends_no_title(club):
    ana = club.member("ana")
    for options, title in (({}, True), ({"private": False}, False)):
        source, _ = await old_thread(club, ana, "A secret.", private=True)
        await adopt(ana, source, **options)
        record = await ana.at(club.channel.threads[-1]).record()
        assert bool(record.private) == title
        assert (record.title == "Old times") == title


async def test_inviting_asks_first_and_a_shared_story_refuses_private_words(club, ana):
    source, _ = await old_thread(club, ana, "A secret.", private=True)
    await adopt(ana, source)
    bo = club.member("bo").at(ana.place)
    await ana.slash("campaign invite", member=bo.actor)
    assert "fewer readers" in ana.reply.text
    assert not (await ana.record()).players
    await ana.press("Invite them")
    assert (await ana.record()).player(bo.id).state == "invited"
    await source.say("Another.")
    assert "brought nothing in" in (await preview(ana, source)).reply.text


async def test_publishing_asks_first(club, mod, ana):
    await mod.slash("server setup", showcase=club.guild.create_text_channel("books"))
    source, _ = await old_thread(club, ana, "A secret.", private=True)
    await adopt(ana, source)
    await (await ana.slash("campaign publish")).press("Publish")
    assert ana.find("Yes, publish it")[0].text.count("fewer readers") == 1


@pytest.mark.parametrize("other", ["nobody", "a writer", "a silent member"])
async def test_a_character_is_offered_only_where_it_can_only_be_theirs(club, ana, other):
    source, _ = await old_thread(club, ana, "Plain.")
    await Thread(source).proxy("In character.")
    bo = club.member("bo").at(source.place)
    if other == "a writer":
        await bo.say("Hello.")
    elif other == "a silent member":
        club.env.backend.add_thread_member(source.place.id, bo.id)
    assert ("Mara" in (await preview(ana, source)).reply.options) == (other == "nobody")
    if other == "nobody":
        await ana.press("Mara")
    await ana.press("Bring them in")
    assert ("In character." in await prose(ana)) == (other == "nobody")


async def test_a_deletion_bins_them_whether_or_not_the_bot_saw_it(club):
    ana, sent = await old_thread(club, club.member("ana"), "One.", "Two.", "Three.")
    await adopt(ana, ana)
    source, elsewhere = await old_thread(club, ana, "Four.", "Five.")
    await adopt(ana, source)
    async with club.offline():
        await ana.actor.delete(sent[0])
        await ana.actor.delete(elsewhere[0])
    await ana.actor.delete(sent[1])
    assert await prose(ana) == ["Three.", "Five."]
    binned = await bin_of(ana)
    assert all(each in binned for each in ("One.", "Two.", "Four."))
    assert "nothing more" in (await preview(ana, ana)).reply.text


@pytest.mark.parametrize("loss", ["a purge", "the thread"])
async def test_an_unseen_loss_of_many_removes_none(club, ana, loss):
    texts = ["One.", "Two.", "Three.", "Four."]
    source, sent = await old_thread(club, ana, *texts)
    await adopt(ana, source)
    async with club.offline():
        for each in sent[1:]:
            await ana.actor.delete(each)
        if loss == "the thread":
            club.env.backend.delete_channel(source.place.id)
    assert await prose(ana) == texts


async def test_an_unseen_edit_in_a_busy_channel_is_found_without_reading_its_chatter(
    club, ana, monkeypatch
):
    source, bo, sent = ana.at(club.channel), club.member("bo"), []
    for text in ("First.", "Secnod.", "Thrid."):
        sent.append(await source.say(text))
        for _ in range(20):
            club.env.backend.create_message(club.channel.id, bo.id, "Chatter.")
    await adopt(ana, source)
    async with club.offline():
        await ana.actor.edit(sent[0], "First, mended.")
        await ana.actor.edit(sent[2], "Third.")
        await source.say("Later chat.")
    monkeypatch.setattr(limits, "HISTORY_PAGE", 5)
    history = f"/channels/{club.channel.id}/messages"
    before = len(club.requests("GET", history))
    assert await prose(ana) == ["First, mended.", "Secnod.", "Third."]
    assert len(club.requests("GET", history)) - before == 3


async def test_an_edit_in_a_channel_follows(club, ana):
    source = ana.at(club.channel)
    sent = await source.say("Old words.")
    await adopt(ana, source)
    await ana.actor.edit(sent, "Old words, mended.")
    await source.say("Later chat.")
    assert await prose(ana) == ["Old words, mended."]


async def test_taking_back_keeps_live_words_and_allows_another_try(club, ana):
    source, sent = await old_thread(club, ana, "# One\nFirst.", "# Two\nSecond.")
    await ana.say("Live.")
    await adopt(ana, source)
    await ana.actor.edit(sent[0], "# One\nFirst, changed.")
    await (await ana.slash("campaign import")).press("Old times")
    await (await ana.press("Take them back")).press("Yes, take them back")
    assert await prose(ana) == ["Live."]
    assert "changed" in await bin_of(ana)
    await adopt(ana, source)
    assert "Second" not in await bin_of(ana)
    assert await prose(ana) == ["First, changed.", "Second.", "Live."]


async def test_it_stops_at_the_allowance_and_says_so(club, ana):
    source, _ = await old_thread(club, ana, *["Long. " * 300] * 3)
    controller = club.bot.controller
    used = await controller.database.read(lambda db: usage.of(db, ana.id))
    controller.kit = replace(controller.kit, allowance=Allowance(used.total + 2000))
    await adopt(ana, source)
    assert "too full" in ana.find("Take them back")[0].text
    assert await prose(ana) == []


async def test_a_story_from_a_backup_does_not_get_its_messages_twice(club, ana):
    await ana.say("Kept.")
    backup = await ana.export("backup")
    await (await ana.slash("campaign delete")).press("Delete for good")
    await ana.say("New.")
    await ana.slash("campaign import", file=("story.json", backup.encode()))
    await adopt(ana, ana)
    assert await prose(ana) == ["Kept.", "New."]


async def test_a_restore_adopts_again_and_takes_back_again(club, ana):
    regretted, _ = await old_thread(club, ana, "Regretted.")
    await adopt(ana, regretted)
    source, _ = await old_thread(club, ana, "# Secret one\nFirst.", "# Two\nSecond.", private=True)
    async with since_the_backup(club, "the database"):
        await (await ana.press("Take them back")).press("Yes, take them back")
        await adopt(ana, source)
    assert await prose(ana) == ["First.", "Second."]
    assert "Second" not in (await ana.slash("story")).reply.text
    assert b"Secret" not in ledger.path_of(club.bot.config.database).read_bytes()


async def test_privacy_shows_and_erases_adoptions(club, ana):
    bo = club.member("bo").at(ana.place)
    await invite(ana, bo)
    source, _ = await old_thread(club, bo, "# Quince\nFirst.", "# Quince again\nSecond.")
    await adopt(bo, source)
    await source.say("# Quince anew")
    await preview(bo.at(club.channel), source)
    rows = await club.bot.controller.database.read(lambda db: user_data.rows_of_owner(db, bo.id))
    assert len(rows["adoptions"]) == 2
    await (await (await bo.slash("privacy")).press("Erase my data")).press("Erase everything")
    assert await contains(club, "Quince", "Old times") == []


async def test_a_chapter_is_numbered_once_and_its_heading_is_on_the_desk_once(club, ana):
    texts = ("Chapter 1: The quay\nFirst.", "Session 2: The stairs\nSecond.", "Chapter 3\nThird.")
    source, _ = await old_thread(club, ana, *texts)
    await adopt(ana, source)
    headings = [each for each in (await ana.export()).splitlines() if each.startswith("## ")]
    assert headings[:3] == ["## Chapter 1: The quay", "## Session 2: The stairs", "## Chapter 3"]
    desk = (await ana.slash("revise")).reply.text
    assert (desk.count("The stairs"), ": Second." in desk) == (1, True)
