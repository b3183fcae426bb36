"""Whatever could not be saved is made up by itself, and what is not kept is said at once."""

import io

import docx
import pytest

from bot.play.worker.process import off_the_loop
from bot.rules.state.values import RuleError
from bot.store.queries import entries
from bot.ui.files import reading
from tests.support.club import Shown
from tests.support.messages import Thread, notices, picture, prose


@pytest.fixture
def thread(ana):
    return Thread(ana)


async def saved(player):
    """The passages in the database, without the rereading that an export does."""
    record = await player.record()
    found = await player.club.bot.controller.database.read(
        lambda db: list(entries.in_order(db, record.id))
    )
    return [each.body for each in found if each.kind == "prose"]


async def texts(player):
    return [each.text for each in await saved(player)]


async def test_all_that_happens_while_nothing_can_be_written_is_made_up(
    club, ana, thread, logged_errors
):
    database = club.bot.controller.database
    edited, deleted = await ana.say("Old."), await ana.say("Regretted.")
    await database.write(lambda db: db.execute("PRAGMA query_only = 1"))
    await ana.say("Typed.")
    await thread.proxy("Proxied.")
    await ana.actor.edit(edited, "New.")
    await ana.actor.delete(deleted)
    await club.env.advance_time(200)
    assert await texts(ana) == ["Old.", "Regretted."]
    database._writing.submit(database._writer.execute, "PRAGMA query_only = 0").result()
    await club.env.advance_time(61)
    assert await texts(ana) == ["New.", "Typed.", "Proxied."]
    logged_errors.clear()


@pytest.mark.parametrize("event", ["guild_join", "guild_available"])
async def test_a_server_that_comes_back_is_read_back(club, ana, event):
    backend = club.env.backend
    emit, backend.emit = backend.emit, lambda *event, **how: None
    await ana.say("Unheard.")
    backend.emit = emit
    for listener in club.bot.extra_events[f"on_{event}"]:
        await listener(club.bot.get_guild(club.guild.id))
    await club.env.settle()
    assert await texts(ana) == ["Unheard."]


async def test_a_failed_catch_up_is_tried_again(club, ana):
    async with club.offline():
        await ana.say("Unheard.")
        club.env.inject_error("GET", f"/channels/{ana.place.id}/messages", status=403, code=50001)
    assert await texts(ana) == []
    await club.env.advance_time(60)
    assert await texts(ana) == ["Unheard."]


@pytest.mark.parametrize("restarting", [False, True])
async def test_a_picture_whose_helper_is_killed_is_tried_again(club, ana, monkeypatch, restarting):
    async def killed(*job):
        raise RuleError("Too heavy.")

    monkeypatch.setattr(reading, "off_the_loop", killed)
    await ana.say("Look.", attachments=[("map.png", picture())])
    await ana.say("Later.")
    if restarting:
        await club.restart()
    monkeypatch.setattr(reading, "off_the_loop", off_the_loop)
    await (club.restart() if restarting else club.env.advance_time(60))
    assert len((await saved(ana))[0].pictures) == 1
    assert len(notices(ana)) == 1


def document():
    made, data = docx.Document(), io.BytesIO()
    made.add_heading("The Ford", 2)
    paragraph = made.add_paragraph("It was ")
    paragraph.add_run("very ").bold = True
    paragraph.add_run("cold").italic = True
    paragraph.add_run(", 2*3 below.")
    made.add_table(1, 1).cell(0, 0).text = "In a cell."
    made.save(data)
    return data.getvalue()


DOCUMENT = "## The Ford\n\nIt was **very** *cold*, 2\\*3 below.\n\nIn a cell."


async def test_a_word_document_is_kept_as_markup(ana):
    await ana.say("", attachments=[("Chapter.DOCX", document())])
    assert await texts(ana) == [DOCUMENT]
    assert notices(ana) == []


async def test_a_word_document_can_be_added_by_hand(club, ana, thread):
    await (await ana.slash("campaign settings")).press("Turn prose capture off")
    sent = await thread.post(attachments=[thread.file("one.docx", document())])
    await ana.actor.context_menu(ana.place, "Add to journal", Shown(club.env, sent).handle)
    assert await texts(ana) == [DOCUMENT]


async def test_a_damaged_document_is_named_and_told_of(ana):
    await ana.say("", attachments=[("one.docx", b"PK not really")])
    assert await prose(ana) == ["*Attached: one.docx*"]
    assert ["Save it as .txt" in each for each in notices(ana)] == [True]


async def test_files_that_are_not_kept_get_one_notice_unless_in_an_aside(club, ana):
    await ana.say("((look at this))", attachments=[("joke.mp4", b"x")])
    sent = await ana.say("Hear it.", attachments=[("song.mp3", b"x"), ("map.pdf", b"%PDF")])
    await ana.actor.edit(sent, "Hear it now.")
    await club.restart()
    await ana.export()
    (notice,) = notices(ana)
    assert "only the name of song.mp3 and map.pdf" in notice


async def test_words_written_in_a_released_thread_are_offered(club, ana, mod):
    await ana.say("Before.")
    await mod.at(ana.place).slash("server release")
    await ana.say("Written into nothing.")
    await ana.say("((an aside))")
    await club.member("bo").at(ana.place).say("A passer-by.")
    await ana.at(club.channel).slash("campaign relocate")
    moved = ana.at(club.channel.threads[-1])
    assert "You wrote 1 message (3 words)" in notices(moved)[-1]
    assert await prose(moved) == ["Before."]
    await mod.at(moved.place).press("Add my words")
    assert await prose(moved) == ["Before."]
    await moved.press("Add my words")
    assert "Nothing of yours" in (await moved.press("Add my words")).reply.text
    assert await prose(moved) == ["Before.", "Written into nothing."]


async def test_writing_on_in_the_old_thread_brings_one_offer(club, ana):
    await ana.at(club.channel).slash("campaign relocate")
    moved = ana.at(club.channel.threads[-1])
    assert notices(moved) == []
    await ana.say("Wrong place.")
    await ana.say("Still wrong.")
    assert len(notices(moved)) == 1
    await moved.press("Add my words")
    assert await prose(moved) == ["Wrong place.", "Still wrong."]
