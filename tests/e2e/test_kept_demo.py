"""The demo across stops and kills. Every test keeps it in a folder of its own."""

import asyncio
import copy
import random
import re
import shutil
import sys
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

import pytest

from bot.host import demo_clock, demo_server
from bot.host.demo import demo
from bot.store.errors import StoreError
from bot.ui.files import quota
from tests.support.browser import CHROMIUM, DemoPage, phone
from tests.support.dice import LoadedDice
from tests.support.random_player import a_picture


def public(preview):
    messages = preview.env.backend.messages[preview.channel.id].values()
    return copy.deepcopy([each for each in messages if not each.is_ephemeral])


def set_the_computers_clock(monkeypatch, days):
    class Moved(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + timedelta(days=days)

    for module in (demo_clock, demo_server):
        monkeypatch.setattr(module, "datetime", Moved)


async def press(preview, label):
    """Press the newest button with this label."""
    visitor = preview.viewers[0]
    for message in reversed(preview.channel.history(viewer=visitor)):
        if any(
            getattr(c, "label", "") == label for row in message.components for c in row.children
        ):
            return await visitor.click(message, label=label)
    raise AssertionError(f"There is no {label} button.")


async def begin(preview):
    await preview.viewers[0].slash(preview.channel, "campaign start", surprise=True)
    await say(preview, "The latch was frozen.")


async def say(preview, text):
    return await preview.viewers[0].send(preview.channel, text)


async def book(preview):
    exported = await preview.viewers[0].slash(preview.channel, "campaign export", format="html")
    return (await exported.response.attachments[0].read()).decode()


async def test_the_next_demo_has_the_thread_as_it_was_and_carries_on(tmp_path):
    async with demo(folder=tmp_path) as first:
        await begin(first)
        (visitor, _), thread = first.viewers, first.channel
        await visitor.slash(thread, "attach", file=a_picture(random.Random(1)), text="The door.")
        await visitor.edit(await say(first, "A tpyo."), "A typo, mended.")
        await visitor.delete(await say(first, "Second thoughts."))
        await visitor.slash(thread, "roll", dice="2d6 cross the flats")
        before = public(first)
        (file,) = (file for each in before for file in each.attachments)
        picture = first.env.backend.cdn.get(file["url"])
    async with demo(folder=tmp_path) as second:
        assert public(second) == before
        assert second.env.backend.cdn.get(file["url"]) == picture
        await say(second, "By morning it had thawed.")
        text = await book(second)
    passages = ("The latch was frozen.", "A typo, mended.", "By morning", "Second thoughts", "tpyo")
    assert [text.count(each) for each in passages] == [1, 1, 1, 0, 0]
    assert "data:image/" in text
    assert "Cross the flats" in text
    assert b"Second thoughts" not in (tmp_path / "demo-server.db").read_bytes()


async def test_an_open_choice_is_answered_the_next_day(tmp_path, monkeypatch):
    dice = LoadedDice(seed=3)
    async with demo(dice=dice, folder=tmp_path) as first:
        await begin(first)
        form = await press(first, "Strive")
        await first.viewers[0].submit_modal(form, {})
        dice.faces += [6, 4]
        await press(first, "Roll +0")
    set_the_computers_clock(monkeypatch, days=1)
    async with demo(folder=tmp_path) as second:
        await press(second, "+2 on your next roll")
        assert "<b>Won</b>" in await book(second)


async def test_a_roll_is_undone_after_an_hours_pause(monkeypatch):
    monkeypatch.setattr(demo_clock, "_TICK_SECONDS", 0.01)
    async with demo() as preview:
        await begin(preview)
        await preview.viewers[0].slash(preview.channel, "roll", dice="2d6 cross the flats")
        later = preview.env.now() + timedelta(hours=1)
        monkeypatch.setattr(demo_clock, "_real_time", lambda: later)
        while preview.env.now() < later:
            await asyncio.sleep(0.01)
        await preview.viewers[0].slash(preview.channel, "undo")
        assert not any("cross the flats" in str(each.embeds) for each in public(preview))


async def test_a_jam_that_ended_while_the_demo_was_stopped_asks_for_its_story(
    tmp_path, monkeypatch
):
    async with demo(folder=tmp_path) as first:
        visitor = first.viewers[0]
        await visitor.slash(first.channel, "go")
        showcase = visitor.guild.channels["showcase"]
        await visitor.slash(first.channel, "server setup", showcase=showcase)
        await visitor.slash(first.channel, "jam start", name="Thaw", days=2, game="The Glasshouse")
        await press(first, "Join")
        await say(first, "The latch was frozen.")
        assert "'Answer'" not in str(public(first))
    set_the_computers_clock(monkeypatch, days=3)
    async with demo(folder=tmp_path) as second:
        assert "The latch was frozen." in str(public(second))
        assert "'Answer'" in str(public(second))


async def test_a_kill_between_a_message_and_the_bot_hearing_of_it_loses_nothing(tmp_path):
    running, killed = tmp_path / "running", tmp_path / "killed"
    running.mkdir()
    async with demo(folder=running) as first:
        await begin(first)
        listeners = first.env.backend.subscribers
        listeners.insert(1, lambda *_: killed.exists() or shutil.copytree(running, killed))
        await say(first, "Last words.")
    async with demo(folder=killed) as second:
        text = await book(second)
    assert (text.count("The latch was frozen."), text.count("Last words.")) == (1, 1)


async def test_a_roll_that_was_saved_but_not_posted_is_posted_once(tmp_path, monkeypatch):
    running, killed = tmp_path / "running", tmp_path / "killed"
    running.mkdir()
    async with demo(folder=running) as first:
        await begin(first)
        backend = first.env.backend
        post = backend.commit_message

        def killed_before_posting(message, **options):
            if not killed.exists():
                shutil.copytree(running, killed)
            return post(message, **options)

        monkeypatch.setattr(backend, "commit_message", killed_before_posting)
        await first.viewers[0].slash(first.channel, "roll", dice="2d6 cross the flats")
    for _ in range(2):
        async with demo(folder=killed) as later:
            cards = [each for each in public(later) if not each.pinned]
            assert sum("cross the flats" in str(each.embeds) for each in cards) == 1


async def test_ids_and_time_go_on_though_the_computers_clock_is_set_back(tmp_path, monkeypatch):
    started = datetime.now(UTC)
    async with demo(folder=tmp_path) as first:
        await begin(first)
        last = await say(first, "Before.")
    set_the_computers_clock(monkeypatch, days=-365)
    async with demo(folder=tmp_path) as second:
        following = await say(second, "After.")
    assert started < following.created_at and last.created_at < following.created_at


async def test_a_demo_left_before_any_story_offers_one_start_card_again(tmp_path):
    for _ in range(2):
        async with demo(folder=tmp_path) as preview:
            shown = preview.env.backend.messages[preview.channel.id].values()
            assert sum("Surprise me" in str(each.components) for each in shown) == 1


async def test_a_damaged_file_is_named_and_left_alone(tmp_path):
    (damaged := tmp_path / "demo-server.db").write_bytes(b"not a database" * 100)
    with pytest.raises(StoreError, match=r"demo-server\.db.*start again"):
        async with demo(folder=tmp_path):
            pass
    assert damaged.read_bytes() == b"not a database" * 100


@pytest.mark.skipif(not CHROMIUM, reason="It needs Chromium.")
async def test_a_reminder_comes_due_on_a_page_that_is_left_open(monkeypatch):
    monkeypatch.setattr(demo_clock, "_TICK_SECONDS", 0.2)
    async with demo() as preview, phone() as browser:
        await begin(preview)
        visitor, due = preview.viewers[0], datetime.now(UTC) + timedelta(hours=30)
        await visitor.slash(preview.channel, "remind", at=f"{due:%I:%M%p}", timezone="UTC")
        await visitor.slash(preview.channel, "go", place="Direct messages")
        await browser.goto(preview.url)
        page = DemoPage(browser)
        monkeypatch.setattr(demo_clock, "_real_time", lambda: due + timedelta(minutes=1))
        await page.sees("The latch was frozen.")
        await page.slash("go", then=browser.get_by_placeholder("Message #stories"))


@asynccontextmanager
async def process(*flags, kill=True):
    """Run `strive demo`, yield its address and what it says that it keeps, and end it."""
    command = ("-c", "from bot.cli import main; main()", "demo", "--no-browser", *map(str, flags))
    running = await asyncio.create_subprocess_exec(
        sys.executable, *command, stdout=asyncio.subprocess.PIPE
    )
    try:
        address = re.search(r"http\S+", (await running.stdout.readline()).decode())[0]
        yield address, (await running.stdout.readline()).decode()
    finally:
        if kill:
            running.kill()
        else:
            running.terminate()
        await running.wait()


@pytest.mark.skipif(not CHROMIUM, reason="It needs Chromium.")
async def test_a_story_goes_on_in_the_browser_after_a_kill(tmp_path):
    async with phone() as browser:
        page = DemoPage(browser)
        async with process("--folder", tmp_path) as (address, keeping):
            assert f"kept in {tmp_path}" in keeping
            await browser.goto(address)
            await page.press("Surprise me", then="Scene 1 · The Beginning")
            await page.say("The latch was frozen from inside.")
            async with process("--folder", tmp_path, kill=False) as (_, keeping):
                assert "Another demo has your stories open" in keeping and "throw-away" in keeping
        async with process("--folder", tmp_path) as (address, keeping):
            assert f"kept in {tmp_path}" in keeping
            await browser.goto(address)
            await page.sees("The latch was frozen from inside.")
            await page.fill("Strive", then="Strive at +0")
            await page.press("Roll +0", then=re.compile(r"^\d+ · "))
        async with process("--folder", tmp_path) as (address, _):
            await browser.goto(address)
            await page.sees(re.compile(r"^\d+ · "))
            await page.say("By morning it had thawed.")
            await page.slash("campaign export", then=page.thread.get_by_label("Download"))
    async with demo(folder=tmp_path) as preview:
        text = await book(preview)
    assert (text.count("frozen from inside."), text.count("By morning it had thawed.")) == (1, 1)


async def test_the_demo_never_asks_its_player_to_wait_for_an_export(monkeypatch):
    monkeypatch.setattr(quota, "ALLOWANCE_SECONDS", 0)
    async with demo() as preview:
        await begin(preview)
        for _ in range(2):
            assert "The latch was frozen." in await book(preview)
