"""The cover's designs, and the card that shows them."""

import base64
import io
import re
from contextlib import AsyncExitStack
from dataclasses import replace
from typing import get_args

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat

from bot.journal.book import covers
from bot.journal.book.formats import pdf
from bot.journal.book.model import Manuscript
from bot.rules.engine.data.shapes import CoverMood
from bot.rules.state.pictures import Picture
from bot.ui.books import cover
from tests.support.book_files import members
from tests.support.messages import picture

BOOK = Manuscript("Kira", "A journal", [], [], None, ended=False, byline="Ana")
FILE = f"{'a' * 32}.png"


def small(data):
    image = data if isinstance(data, Image.Image) else Image.open(io.BytesIO(data))
    return image.convert("RGB").resize((33, 51), Image.Resampling.BOX)


def are_alike(one, other):
    return max(ImageStat.Stat(ImageChops.difference(small(one), small(other))).mean) < 5


async def on_the_card(player):
    card = next(each for each in reversed(player.visible) if "Another cover" in each.buttons)
    (file,) = card.handle.attachments
    assert file.filename in card.raw.embeds[0]["image"]["url"]
    return await file.read()


async def file_of(player, kind):
    await player.slash("campaign export", format=kind)
    return (await player.files())[0][1]


async def test_the_cover_that_was_picked_is_the_same_in_every_format(club):
    ana = await club.playing()
    await ana.say("It rained.")
    first = await on_the_card(await ana.slash("campaign book"))
    picked = await on_the_card(await ana.press("Another cover"))
    assert not are_alike(first, picked)
    page = pypdfium2.PdfDocument(await file_of(ana, "pdf"))[0].render(2).to_pil()
    assert are_alike(picked, page)
    assert are_alike(picked, members(await file_of(ana, "epub"))["book/pictures/cover.jpg"])
    encoded = re.search(rb'base64,([^"]+)', await file_of(ana, "html"))[1]
    assert are_alike(picked, base64.b64decode(encoded))


async def test_a_new_picture_fills_the_cover(club):
    ana = await club.playing()
    await (await ana.slash("campaign book")).press("Another cover")
    await ana.slash("campaign book", cover=("c.png", picture(colour="red")))
    assert small(await on_the_card(ana)).getpixel((3, 3)) == pytest.approx((255, 0, 0), abs=9)


async def test_the_picture_does_not_stay_on_the_next_card(club):
    ana = await club.playing()
    await (await ana.slash("campaign book")).press("Edition")
    assert ana.visible[-1].title == "Edition"
    assert not ana.visible[-1].raw.attachments


async def test_the_card_waits_for_no_export_and_only_briefly_for_other_covers(club, monkeypatch):
    ana, workload = await club.playing(), club.bot.controller.workload
    async with AsyncExitStack() as held:
        while not workload.helpers.locked():
            await held.enter_async_context(workload.helpers)
        assert await on_the_card(await ana.slash("campaign book"))
        await held.enter_async_context(workload.covers)
        monkeypatch.setattr(cover, "_LONGEST_WAIT", 0)
        assert "Another cover" in (await ana.slash("campaign book")).reply.buttons
        assert not ana.reply.raw.attachments


async def test_the_kind_of_game_suggests_the_design(club):
    shown = []
    for name, scenario in (("ana", "starfarer"), ("bo", "darkness-falls")):
        player = await club.member(name).start(scenario=scenario, title="Kira")
        shown.append(await on_the_card(await player.slash("campaign book")))
    assert not are_alike(*shown)


def test_a_titles_words_come_before_the_mood_and_every_mood_has_a_design():
    assert covers.cover_of(replace(BOOK, title="The Salt Sea", mood="space")).design.id == "tide"
    for mood in get_args(CoverMood):
        assert mood in covers.cover_of(replace(BOOK, mood=mood)).design.moods


def test_another_cover_reaches_them_all_and_comes_round():
    book, seen = BOOK, []
    while (name := covers.after(book).name) not in seen:
        seen.append(name)
        book = replace(book, design=name)
    assert len(seen) == sum(len(d.colours) for d in covers.designs() if not d.needs_a_picture)


def test_lettering_stands_out_from_every_ground():
    def light(colour):
        red, green, blue = ((each / 255) ** 2.2 for each in ImageColor.getrgb(colour))
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    for design in covers.designs():
        for palette in design.colours:
            darker, lighter = sorted(map(light, palette.split()[:2]))
            assert lighter / darker > 7, palette


@pytest.mark.parametrize("design", [each.id for each in covers.designs()])
@pytest.mark.parametrize("title", ["W" * 100, "The Long Way Round " * 5, "#let *a*", "\U0010fffd"])
def test_any_title_stays_inside_the_page(design, title):
    book = replace(BOOK, title=title, design=f"{design}-1", cover=Picture(file=FILE))
    page = pypdfium2.PdfDocument(pdf.render(replace(book, pictures={FILE: picture()})))[0]
    inside = page.get_textpage().get_text_bounded(
        20, 20, page.get_width() - 20, page.get_height() - 20
    )
    assert "".join(filter(str.isalpha, title)).lower() in re.sub(r"\W", "", inside).lower()
    assert "ANA" in inside.replace(" ", "")
