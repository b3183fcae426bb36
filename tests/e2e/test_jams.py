"""Jams, from the card to the anthology."""

from datetime import timedelta

import pytest
from discord.utils import snowflake_time

from bot.play.jams import manage
from bot.store.queries.accounts import user_data
from bot.store.queries.showcase import jams
from tests.e2e.test_game_keeping import BRINE, SALT, keep
from tests.e2e.test_restore import since_the_backup
from tests.support.clock import Clock, inbox
from tests.support.together import contains, seated

SHARE = "Share it and start"
LINES = {
    "ana": "The latch was frozen from inside.",
    "bo": "Nobody rang the bell.",
    "cy": "Three herons waited.",
}


@pytest.fixture
def clock(club, monkeypatch):
    return Clock(club, monkeypatch)


@pytest.fixture
def shelf(clock, shelf):
    return shelf


async def start(mod, **options):
    given = {"name": "Winter Tales", "game": "The Glasshouse"} | options
    return await mod.slash("jam start", **{k: v for k, v in given.items() if v})


async def writer(club, name):
    member = await club.member(name).press("Join")
    member = member.at(club.channel.threads[-1])
    if name in LINES:
        await member.say(LINES[name])
    return member


async def end(mod):
    await (await mod.slash("jam end")).press("End it now")


async def answer(author, label="Yes, put it in"):
    await (await author.press("Answer")).press(label, on=author.reply)


async def my_story(author):
    return await author.at(author.club.channel).press("My story")


def questions(author):
    return [each for each in author.visible if "Answer" in each.buttons]


def book(shelf):
    """The web page of the one anthology in the showcase."""
    (page,) = (
        file
        for message in shelf.visible
        for file in message.raw.attachments
        if file["filename"].endswith(".html")
    )
    return shelf.club.env.backend.cdn.get(page["url"]).decode()


async def rebound(club):
    """Wait for the binding that follows a story's leaving."""
    await club.env.settle(idle=0.05)
    (jam_id,) = await club.bot.controller.database.read(
        lambda db: db.execute("SELECT id FROM jams").fetchone()
    )
    async with club.bot.controller.locks.publishing(jam_id):
        pass


def inside(shelf):
    return [name for name, line in LINES.items() if line in book(shelf)]


async def test_three_members_write_a_jam_to_its_anthology(club, mod, shelf, clock):
    await start(mod, days=2)
    assert (mod.card.title, mod.card.buttons) == ("Winter Tales", ["Join"])
    ana, bo, cy = [await writer(club, name) for name in LINES]
    assert "Glasshouse" in ana.cards[0].text
    await clock.advance(minutes=10)
    assert "3 writing · 13 words in all" in mod.card.text

    await clock.advance(days=2)
    await club.restart()
    await clock.advance(hours=1)
    assert [len(questions(each)) for each in (ana, bo, cy)] == [1, 1, 1]
    assert mod.card.buttons == ["My story"]
    await answer(ana)
    await answer(bo)
    await clock.advance(days=2)
    assert shelf.cards == []
    await clock.advance(days=1)
    assert (shelf.card.title, inside(shelf)) == ("Winter Tales", ["ana", "bo"])
    assert "holds 2 stories" in mod.card.text
    assert mod.card.buttons == ["Read the anthology", "My story"]

    await bo.say("Written after the binding.")
    await answer(cy)
    assert inside(shelf) == ["ana", "bo", "cy"]
    assert "after the binding" not in book(shelf)
    await (await my_story(ana)).press("Take it back")
    await rebound(club)
    assert inside(shelf) == ["bo", "cy"]
    await (await bo.slash("campaign delete")).press("Delete for good")
    await rebound(club)
    assert inside(shelf) == ["cy"]
    assert "holds 1 story" in mod.card.text
    await (await (await cy.slash("privacy")).press("Erase my data")).press("Erase everything")
    assert (shelf.cards, mod.card.buttons) == ([], ["My story"])
    assert await contains(club, cy.id) == []
    assert len(questions(ana)) == 1


async def test_it_is_bound_once_all_have_answered_and_a_yes_can_lapse(club, mod, shelf, clock):
    await start(mod)
    ana, bo, silent = [await writer(club, name) for name in ("ana", "bo", "wrote nothing")]
    await end(mod)
    assert questions(silent) == []
    await answer(ana)
    await ana.say("An afterthought.")
    await answer(bo, "No")
    assert shelf.cards == []
    assert "since your yes" in questions(ana)[1].text
    await answer(ana)
    assert inside(shelf) == ["ana"]
    await (await ana.slash("campaign publish")).press("Take it")
    await answer(bo)
    assert inside(shelf) == ["bo"]
    await answer(ana)
    assert inside(shelf) == ["ana", "bo"]


async def test_a_shared_story_needs_each_author_and_nobody_else_can_answer(club, mod, shelf, clock):
    await start(mod)
    ana = await writer(club, "ana")
    bo = await seated(ana, "bo")
    await bo.say(LINES["bo"])
    await clock.advance(minutes=10)
    assert "2 writing · 10 words" in mod.card.text
    assert (await bo.at(club.channel).press("Join")).reply.buttons == ["Go to your story"]
    await end(mod)
    assert "another player" in (await mod.at(ana.place).press("Answer")).reply.text
    assert "no story in this jam" in (await mod.press("My story")).reply.text
    await answer(ana)
    await clock.advance(days=4)
    assert shelf.cards == []
    assert "no anthology so far" in mod.card.text
    await answer(bo)
    assert inside(shelf) == ["ana", "bo"]
    await (await (await bo.slash("privacy")).press("Erase my data")).press("Erase everything")
    await clock.advance(hours=1)
    assert shelf.cards == []
    assert await contains(club, bo.id) == []


async def test_join_starts_one_story_and_then_leads_to_it(club, mod, shelf, clock):
    await start(mod)
    ana = club.member("ana")
    await club.at_once(lambda: ana.press("Join"), lambda: ana.press("Join"))
    (thread,) = club.channel.threads
    assert (await ana.press("Join")).reply.controls[0]["url"].endswith(f"/{thread.id}")
    rows = await club.bot.controller.database.read(lambda db: user_data.rows_of_owner(db, ana.id))
    assert len(rows["jam_stories"]) == 1
    await (await ana.at(thread).slash("campaign delete")).press("Delete for good")
    await ana.press("Join")
    assert len(club.channel.threads) == 2


async def test_without_a_game_each_member_chooses(club, mod, shelf, clock):
    in_a_thread = mod.at(await club.thread_of(mod))
    assert "card is in #stories" in (await start(in_a_thread, game="")).reply.text
    ana, bo = await club.member("ana").press("Join"), await club.member("bo").press("Join")
    await ana.press("Surprise me")
    await clock.advance(minutes=10)
    assert "1 writing · 0 words" in mod.card.text
    await end(mod)
    await bo.press("Surprise me")
    assert "1 took part" in (await mod.slash("jam list")).reply.text


@pytest.mark.parametrize(
    ("typed", "shown"), [("glasshouse", "The Glasshouse"), ("Quill and Ink", "Quill and Ink")]
)
async def test_a_game_is_found_as_typed_or_is_a_plain_journal(club, mod, shelf, typed, shown):
    await start(mod, game=typed)
    assert f"Game: {shown}" in mod.card.text
    assert shown in (await writer(club, "ana")).cards[0].text


async def test_a_doubled_press_shares_a_game_and_starts_one_jam(club, mod, shelf):
    await keep(mod, BRINE)
    await start(mod, game="Brine")
    await club.restart()
    await club.at_once(*[lambda: mod.press(SHARE)] * 2)
    assert len([each for each in mod.cards if "Join" in each.buttons]) == 1


async def test_a_jam_that_cannot_start_shares_no_game(club, mod, shelf):
    await keep(mod, BRINE)
    await start(mod, game="Brine")
    await start(mod)
    assert "running already" in (await mod.press(SHARE)).reply.text
    assert "running already" in (await start(mod, game="Brine")).reply.text
    assert "Brine" not in (await mod.slash("library list")).reply.text


async def test_a_mature_game_is_not_offered_for_a_jam_where_nobody_could_begin_it(club, mod, shelf):
    await keep(mod, (SALT[0], SALT[1] + b"\nmature: true\n"), name="Salt")
    refusal = (await start(mod, game="Salt")).reply
    assert ("mature entries, which are off here" in refusal.text, refusal.buttons) == (True, [])


async def test_a_shared_game_is_found_by_its_subtitle(club, mod, shelf):
    await keep(mod, BRINE, name="Salt: Oaths")
    await mod.slash("library share", game="Salt: Oaths")
    assert "Game: Salt: Oaths" in (await start(mod, game="oaths")).card.text


@pytest.mark.parametrize("name", ["Winter: 100% @ sea, #1/2 ❄️", "W" * 59, "W" * 80])
async def test_one_press_shares_a_moderators_own_game_and_starts_the_jam(club, mod, shelf, name):
    await keep(mod, BRINE)
    offer = (await start(mod, name=name, days=14, game="brine")).reply
    assert "Only you can play" in offer.text
    assert "no jam yet" in (await mod.slash("jam list")).reply.text
    assert "Brine" not in (await mod.slash("library list")).reply.text
    await mod.press(SHARE, on=offer)
    (jam,) = await club.bot.controller.database.read(
        lambda db: jams.of_server(db, club.guild.id, 9)
    )
    assert (jam.name, jam.game) == (name, "Brine")
    assert round((snowflake_time(jam.ends) - club.env.now()) / timedelta(days=1)) == 14
    assert not any(SHARE in each.buttons for each in mod.visible)
    assert "Brine" in (await writer(club, "ana")).cards[0].text
    await (await mod.slash("library remove", name="Brine")).press("Remove")
    assert (await club.member("bo").press("Join")).reply.title == "Begin a story"


async def test_with_no_showcase_the_asking_waits_for_one(club, mod, clock):
    assert "needs a showcase" in (await start(mod)).reply.text
    assert "no showcase" in mod.card.text
    ana = await writer(club, "ana")
    await clock.advance(days=8)
    assert questions(ana) == []
    assert "no showcase" in (await mod.slash("jam list")).reply.text
    shelf = mod.at(club.guild.create_text_channel("books"))
    await mod.slash("server setup", showcase=shelf.place)
    await clock.advance(hours=1)
    await answer(ana)
    assert inside(shelf) == ["ana"]


async def test_a_jam_that_nobody_joined_ends_quietly(club, mod, shelf, clock):
    await start(mod)
    stale = mod.card
    await clock.advance(days=7)
    assert ("Nobody joined" in mod.card.text, mod.card.buttons, shelf.cards) == (True, [], [])
    assert "No jam is running" in (await mod.slash("jam end")).reply.text
    assert stale.id == mod.card.id
    assert await club.bot.controller.database.read(
        lambda db: db.execute("SELECT count(*) FROM scheduled").fetchone()
    ) == (0,)


async def test_the_card_is_edited_only_when_it_changes_and_can_be_posted_again(
    club, mod, shelf, clock
):
    await start(mod)
    ana, card_id = await writer(club, "ana"), mod.card.id
    await clock.advance(minutes=10)
    edits = len(club.requests("PATCH", f"/messages/{card_id}"))
    await clock.advance(hours=5)
    await ana.say("One.")
    await ana.say("Two.")
    assert len(club.requests("PATCH", f"/messages/{card_id}")) == edits
    del club.env.backend.messages[club.channel.id][card_id]
    for _ in range(3):
        await clock.advance(minutes=10)
    assert len(club.requests("PATCH", f"/messages/{card_id}")) == edits + 1
    assert (await club.member("bo").slash("jam list")).reply.buttons == ["Join"]
    await (await mod.slash("jam list")).press("Post its card here")
    assert "1 writing · 8 words" in mod.card.text


async def test_an_author_whose_thread_is_gone_is_asked_directly(club, mod, shelf, clock):
    await start(mod)
    ana = await writer(club, "ana")
    await mod.at(ana.place).slash("server release")
    await end(mod)
    await answer(inbox(ana))
    assert inside(shelf) == ["ana"]


async def test_words_written_while_the_bot_was_off_are_asked_about(club, mod, shelf, clock):
    await start(mod)
    dee = await writer(club, "dee")
    async with club.offline():
        await dee.say(LINES["ana"])
        clock.time += timedelta(days=20)
    await clock.advance(days=2)
    assert (len(questions(dee)), "once all have answered" in mod.card.text) == (1, True)
    await answer(dee)
    assert LINES["ana"] in book(shelf)


async def test_a_restore_asks_nobody_twice_and_revives_no_yes(club, mod, shelf, clock):
    await start(mod)
    ana, bo, cy = [await writer(club, name) for name in LINES]
    async with since_the_backup(club):
        await end(mod)
    await answer(ana)
    await answer(bo)
    (club.bot.config.database.parent / "backups" / "copy.db").unlink()
    async with since_the_backup(club):
        await answer(ana, "No")
    await clock.advance(days=3)
    assert [len(questions(each)) for each in (ana, bo, cy)] == [1, 1, 1]
    assert inside(shelf) == ["bo"]


async def test_a_private_story_is_warned_of_and_a_failed_post_is_tried_again(
    club, mod, shelf, clock
):
    await start(mod)
    ana = await writer(club, "ana")
    await ana.at(club.channel).slash("campaign relocate", private=True)
    ana = ana.at(club.channel.threads[-1])
    await end(mod)
    assert "has been private" in (await ana.press("Answer")).reply.text
    club.env.inject_error("POST", f"/channels/{shelf.place.id}/messages", status=403, code=50013)
    await ana.press("Yes, put it in")
    assert ("anthology is waiting" in mod.card.text, shelf.cards) == (True, [])
    await clock.advance(hours=1)
    assert inside(shelf) == ["ana"]
    assert "holds 1 story" in mod.card.text


async def test_what_is_refused(club, mod, shelf, monkeypatch):
    ana = club.member("ana")
    assert "no jam yet" in (await ana.slash("jam list")).reply.text
    assert "Manage Server" in (await start(ana)).reply.text
    assert "blank" in (await start(mod, name="\u200b")).reply.text
    assert "Did you mean The Glasshouse" in (await start(mod, game="The Glashouse")).reply.text
    post = await club.thread_of(mod, await club.forum("posts"))
    assert "text channel" in (await start(mod.at(post))).reply.text
    await start(mod, name="@everyone *one*")
    assert mod.card.title == r"@everyone \*one\*"
    assert "running already" in (await start(mod, name="@Everyone *ONE*")).reply.text
    assert "Manage Server" in (await ana.slash("jam end")).reply.text
    monkeypatch.setattr(manage, "MOST_STORIES", 1)
    await ana.press("Join")
    assert "jam is full" in (await club.member("bo").press("Join")).reply.text
    for name in ("Two", "Three", "Four", "Five"):
        await start(mod, name=name)
    assert "5 jams at once" in (await start(mod, name="Six")).reply.text
    assert "Several jams" in (await mod.slash("jam end")).reply.text
    opened = (await (await ana.slash("jam list")).press("Two")).reply
    await (await mod.slash("jam end", name="two")).press("End it now")
    assert "has ended" in (await ana.press("Join", on=opened)).reply.text


async def test_a_jam_goes_on_once_a_clock_that_was_ahead_is_corrected(club, mod, shelf, clock):
    await start(mod, days=2)
    ana = await writer(club, "ana")
    await clock.advance(days=400)
    await clock.advance(days=-400)
    assert mod.card.buttons == ["Join"]
    await writer(club, "bo")
    await answer(ana)
    await clock.advance(days=2)
    await clock.advance(days=3)
    assert inside(shelf) == ["ana"]


async def test_stories_of_one_title_are_told_apart_by_their_first_words(club, mod, shelf, clock):
    await start(mod)
    ana, bo, dee = [await writer(club, name) for name in ("ana", "bo", "dee")]
    await dee.say("||Nell lied|| to me.")
    await end(mod)
    for each in (ana, bo, dee):
        await answer(each)
    await clock.advance(minutes=10)
    await rebound(club)
    assert "The latch was frozen from inside, by ana" in shelf.card.text
    assert "Nobody rang the bell · bo" in book(shelf)
    assert "Nell" not in shelf.card.text


async def test_a_follower_hears_once_of_the_anthology_that_holds_the_story(club, mod, shelf, clock):
    await start(mod)
    ana, bo, cy = [await writer(club, name) for name in LINES]
    fan, other = club.member("fan"), club.member("other")
    await (await fan.at(ana.place).slash("story")).press("Follow")
    await (await other.at(cy.place).slash("story")).press("Follow")
    await end(mod)
    for author, label in ((ana, "Yes, put it in"), (bo, "Yes, put it in"), (cy, "No")):
        await answer(author, label)
    await clock.advance(minutes=10)
    await (await my_story(bo)).press("Take it back")
    await rebound(club)
    await clock.advance(minutes=10)
    _, news = inbox(fan).cards
    assert "published in an anthology" in news.text
    assert news.controls[0]["url"].endswith(f"/{shelf.card.id}")
    assert len(inbox(other).cards) == 1


async def test_an_author_is_told_that_an_untitled_story_may_be_renamed(club, mod, shelf):
    await start(mod)
    ana = await writer(club, "ana")
    await end(mod)
    assert "by its first words" in (await ana.press("Answer")).reply.text
    await (await ana.slash("campaign book")).press("Title, byline, blurb")
    await ana.fill(title="Frost")
    assert "by its first words" not in (await ana.press("Answer")).reply.text
