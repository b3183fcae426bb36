"""/remind, by a clock that the test sets."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.e2e.test_restore import since_the_backup
from tests.support import prompt_games
from tests.support.clock import close_direct_messages, inbox
from tests.support.games import mara
from tests.support.together import contains, seated

LISBON = ZoneInfo("Europe/Lisbon")
MIXED = {"modifier": 1, "dice": (3, 4)}


def march(day, hour, minute=0):
    """A time in Lisbon in 2027, when the 22nd is a Monday and summer time begins on the 28th."""
    return datetime(2027, 3, day, hour, minute, tzinfo=LISBON).astimezone(UTC)


@pytest.fixture
async def at(club, clock):
    """Moves the bot's clock, and the simulator's too, which dates what players do."""

    async def move(time):
        club.env.backend.advance_clock(max((time - club.env.now()).total_seconds(), 0))
        await clock.set(time)

    await move(march(22, 9))
    return move


def reminders(player):
    return [each for each in inbox(player).cards if each.title]


def next_due(player):
    return datetime.fromtimestamp(int(re.search(r"<t:(\d+):F>", player.reply.text)[1]), UTC)


async def remind(player, **options):
    return await player.slash("remind", **{"at": "8pm", "timezone": "lisbon"} | options)


async def test_a_reminder_says_where_the_story_stands_and_stops_by_its_button(at, club, ana):
    await ana.say("The ice held. ||Nell lied.|| @everyone ((buy milk))")
    await at(march(23, 9))
    assert next_due(await remind(ana)) == march(23, 20)
    await at(march(23, 19, 59))
    assert reminders(ana) == []
    await at(march(23, 20))
    (card,) = reminders(ana)
    assert card.title.startswith((await ana.record()).title)
    assert "The ice held. ||Nell lied.||" in card.text
    assert "milk" not in card.text
    assert card.controls[0]["url"].endswith(f"/{club.guild.id}/{ana.place.id}")
    await club.restart()
    assert "is off" in (await inbox(ana).press("Stop", on=card)).reply.text
    await at(march(24, 20))
    assert len(reminders(ana)) == 1


async def test_the_waiting_prompt_is_shown_and_nothing_is_drawn(at, club):
    ana = await prompt_games.playing(club, prompt_games.LAMP, "The Lamp")
    drawn = (await ana.slash("next")).card
    before = await (await remind(ana)).game()
    await at(march(22, 20))
    assert drawn.title in reminders(ana)[0].text
    assert f"“{drawn.buttons[0]}” is ready" in reminders(ana)[0].text
    assert await ana.game() == before
    await ana.say("I went down.")
    await at(march(23, 20))
    assert drawn.title not in reminders(ana)[1].text


async def test_what_is_unclear_is_asked(at, club, ana):
    await remind(ana, at="8", timezone="IST", days="tue, thu")
    assert ana.reply.buttons[:3] == ["Dublin · 09:00", "Kolkata · 14:30", "Jerusalem · 11:00"]
    await club.restart()
    assert (await ana.press("Kolkata")).reply.buttons == ["8 am (08:00)", "8 pm (20:00)"]
    assert next_due(await ana.press("8 pm")) == march(23, 14, 30)
    assert next_due(await ana.slash("remind", days="weekends")) == march(27, 14, 30)
    await (await ana.slash("remind", timezone="lisbonn")).press("Lisbon")
    assert next_due(ana) == march(27, 20)


async def test_a_missing_zone_is_asked_for_and_the_form_changes_it(at, ana):
    await (await ana.slash("remind", at="9")).press("Somewhere else")
    await (await ana.fill(zone="UTC+5:30")).press("9 pm")
    assert next_due(ana) == march(22, 15, 30)
    await (await ana.press("Change")).fill(days="fri")
    assert next_due(ana) == march(26, 15, 30)


@pytest.mark.parametrize("bad", [{"at": "25:00"}, {"days": "someday"}, {"timezone": "Narnia"}])
async def test_bad_input_changes_nothing(at, ana, bad):
    await remind(ana, at="noon")
    assert "nothing changed" in (await remind(ana, **bad)).reply.text
    assert next_due(await ana.slash("remind")) == march(22, 12)


async def test_a_zone_given_to_stats_moves_the_reminder(at, ana):
    await (await remind(ana)).say("Some words.")
    await (await (await ana.slash("stats")).press("Time zone")).fill(zone="Tokyo")
    assert next_due(await ana.slash("remind")) == march(22, 11)


async def test_it_needs_a_story(club):
    assert "/campaign start" in (await remind(club.member("cy"))).reply.text


async def test_a_day_of_writing_is_skipped_and_three_ignored_are_the_last(at, ana):
    await (await remind(ana)).say("Today's words.")
    counts = []
    for day in range(22, 31):
        await at(march(day, 20))
        counts.append(len(reminders(ana)))
        if day == 24:
            await at(march(day, 21))
            await ana.say("Back again.")
    assert counts == [0, 1, 2, 3, 4, 5, 5, 5, 5]
    assert ["in peace" in each.text for each in reminders(ana)] == [False] * 4 + [True]
    assert "no reminder" in (await ana.slash("remind")).reply.text


async def test_summer_time_restarts_and_a_clock_set_back_double_nothing(at, club, ana):
    await at(march(27, 9))
    await remind(ana)
    for time, count in (
        (datetime(2027, 3, 27, 20, tzinfo=UTC), 1),
        (datetime(2027, 3, 27, 19, tzinfo=UTC), 1),
        (datetime(2027, 3, 27, 20, 1, tzinfo=UTC), 1),
        (datetime(2027, 3, 28, 18, 59, tzinfo=UTC), 1),
        (datetime(2027, 3, 28, 19, tzinfo=UTC), 2),
        (datetime(2027, 3, 28, 20, tzinfo=UTC), 2),
    ):
        await club.restart()
        await at(time)
        assert len(reminders(ana)) == count, time


@pytest.mark.parametrize(("back", "sent"), [((22, 21), 1), ((26, 4), 0), ((26, 20, 30), 1)])
async def test_an_outage_ends_in_at_most_one_reminder(at, ana, back, sent):
    await remind(ana)
    await at(march(*back))
    assert len(reminders(ana)) == sent
    assert next_due(await ana.slash("remind")) - march(*back) < timedelta(days=1)


@pytest.mark.parametrize("how", ["off", "end", "delete", "erase"])
async def test_it_stops(at, club, ana, how):
    await remind(ana)
    if how == "off":
        await ana.slash("remind", off=True)
    elif how == "end":
        await (await ana.slash("campaign end")).press("End it now")
    elif how == "delete":
        await (await ana.slash("campaign delete")).press("Delete for good")
    else:
        await (await (await ana.slash("privacy")).press("Erase my data")).press("Erase everything")
    await at(march(22, 20))
    assert reminders(ana) == []
    assert await contains(club, 'INTO "reminders"', 'INTO "scheduled"') == []


async def test_a_restore_does_not_repeat_one(at, club, ana):
    await remind(ana)
    async with since_the_backup(club):
        await at(march(22, 20))
    await at(march(22, 20, 5))
    assert len(reminders(ana)) == 1


async def test_a_restore_does_not_revive_any(club, ana, bo):
    await (await remind(bo)).press("Tell me when I am waited for")
    tables = ['INTO "reminders"', 'INTO "wait_notices"', 'INTO "scheduled"']
    assert await contains(club, *tables) == tables
    async with since_the_backup(club):
        await bo.slash("remind", off=True)
    assert await contains(club, *tables) == []


async def test_closed_direct_messages_are_told_of_at_once(at, ana, monkeypatch):
    with monkeypatch.context() as closed:
        close_direct_messages(ana, closed)
        assert "cannot send you direct messages" in (await remind(ana)).reply.text
    assert next_due(await ana.press("Try again")) == march(22, 20)
    close_direct_messages(ana, monkeypatch)
    await at(march(22, 20))
    assert "no reminder" in (await ana.slash("remind")).reply.text


@pytest.fixture
async def bo(at, ana):
    return await seated(ana, "bo", mara().but(name="Ivo Brandt"))


async def test_someone_who_cannot_see_the_thread_hears_nothing(at, club, ana, bo):
    await (await remind(bo)).press("Tell me when I am waited for")
    await bo.slash("strive", goal="hold the door", **MIXED)
    club.guild.remove_member(bo.actor)
    await at(march(22, 20))
    assert reminders(bo) == []
    assert (await ana.record()).title not in (await inbox(bo).slash("remind")).reply.text


async def test_a_player_who_asks_hears_once_of_each_wait(at, ana, bo):
    await (await bo.slash("remind")).press("Tell me when I am waited for")
    await ana.slash("strive", goal="reach Nell", **MIXED)
    await (await bo.slash("strive", goal="quickly", **MIXED)).press("Stay safe", on=bo.card)
    await at(march(22, 10))
    assert reminders(bo) == []
    his = (await bo.slash("strive", goal="hold the door", **MIXED)).card
    await at(march(22, 11))
    await ana.slash("oracle", question="Does it hold?")
    await at(march(22, 12))
    (card,) = reminders(bo)
    assert "hold the door" in card.text
    assert "reach Nell" not in card.text
    assert reminders(ana) == []
    await bo.press("Stay safe", on=his)
    his = (await bo.slash("strive", goal="bar it", **MIXED)).card
    await at(march(22, 13))
    assert len(reminders(bo)) == 2
    await inbox(bo).press("Stop")
    await bo.press("Stay safe", on=his)
    await bo.slash("strive", goal="run", **MIXED)
    await at(march(22, 14))
    assert len(reminders(bo)) == 2


async def test_leaving_ends_both(at, club, ana, bo):
    await (await remind(bo)).press("Tell me when I am waited for")
    await (await bo.slash("campaign leave")).press("Leave")
    assert await contains(club, 'INTO "reminders"', 'INTO "wait_notices"') == []


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("days_ahead", [3, 400])
async def test_reminders_go_on_once_a_clock_that_was_ahead_is_corrected(
    at, club, clock, ana, days_ahead, restarts
):
    await remind(ana)
    await clock.set(march(22, 20).astimezone(LISBON) + timedelta(days_ahead))
    assert len(reminders(ana)) == 1
    clock.time = march(22, 10)
    if restarts:
        await club.restart()
    await at(march(22, 10))
    await at(march(22, 20))
    assert len(reminders(ana)) == 1  # only ten hours may have passed since the first
    await at(march(23, 20))
    assert len(reminders(ana)) == 2
