"""Dice, decks, tracks, notes and collections, played through the real bot."""

import json
import re

import pytest

from tests.support.messages import picture
from tests.support.oracles import STAR_SET

DAYS = "Hearts\nA: A letter comes.\n7: Who do you miss?\nSpades\nQ: Something is knocking."


@pytest.fixture
async def bo(club):
    return await club.member("bo").start(scenario="journal", surprise=False, game="The Keeper")


async def saved(player, text, **options):
    await player.slash("table import", file=("table.txt", text.encode()), **options)
    return await player.press("Save", on=player.reply)


async def restored(club, player):
    """Another member's copy of the story, from its backup."""
    await player.slash("campaign export", format="backup")
    (file,) = await player.files()
    other = await club.member("cy").slash("campaign import", file=file)
    return other.at(club.channel.threads[-1])


async def test_again_rolls_the_same_dice_from_any_of_their_cards(club, ana):
    await ana.slash("roll", dice="1d1+4 the lock")
    first = ana.card
    await ana.slash("roll", dice="2d1")
    await club.restart()
    await ana.press("Again", on=next(card for card in ana.cards if card.id == first.id))
    assert [card.title for card in ana.cards[-3:]] == ["5 · the lock", "2 · 2d1", "5 · the lock"]


async def test_again_works_outside_a_campaign(club):
    bo = await club.member("bo").slash("roll", dice="2#d1*6/2 # 50% @home")
    await bo.press("Again")
    assert [card.title for card in bo.cards] == ["3, 3 · 50% @home"] * 2


async def test_a_day_of_a_card_game_is_one_tap(club, bo):
    await saved(bo, DAYS, name="Prompts")
    await bo.slash("deck new", name="Days", table="prompts")
    assert "no prompt for 2 of Hearts" in bo.reply.text
    await bo.slash("deck draw", dice=(51,))
    assert bo.card.text == "Queen of Spades · Days\nSomething is knocking.\n51 cards left"
    await bo.say("I do not answer.")
    await bo.press("Draw", on=bo.card, dice=(7,))
    assert bo.card.text == "7 of Hearts · Days\nWho do you miss?\n50 cards left"
    assert "**7 of Hearts · Days** · Who do you miss?" in await bo.export()

    cy = await restored(club, bo)  # who has no such table
    await cy.slash("deck draw", dice=(1,))
    assert cy.card.text == "Ace of Hearts · Days\nA letter comes.\n49 cards left · Aces drawn: 1"


@pytest.mark.parametrize(
    ("kind", "size"), [("playing", 52), ("playing-jokers", 54), ("tarot", 78), ("major-arcana", 22)]
)
async def test_every_card_comes_once_and_then_the_deck_offers_a_shuffle(ana, kind, size):
    await ana.slash("deck new", name="D", kind=kind, reversals=False)
    before = len(ana.cards)
    for count in [8] * (size // 8) + [size % 8]:
        await ana.slash("deck draw", count=count)
    names = [name for card in ana.cards[before:] for name in card.title[:-4].split(", ")]
    assert (len(names), len(set(names))) == (size, size)
    await ana.slash("deck draw")
    assert "D is empty" in ana.reply.text
    await ana.press("Shuffle", on=ana.reply)
    assert f"{size - 1} cards left" in (await ana.slash("deck draw")).card.text


async def test_a_tarot_card_can_be_reversed(ana):
    await ana.slash("deck new", name="Fate", kind="major-arcana")
    assert (await ana.slash("deck draw", dice=(17, 2))).card.title == "The Tower, reversed · Fate"


async def test_a_table_is_a_deck_and_its_calls_are_rolled(bo):
    await saved(bo, "[[2d1]] wolves\nRain", name="Road")
    await bo.slash("deck new", name="Miles", table="Road")
    assert (await bo.slash("deck draw", dice=(1,))).card.title == "2 wolves · Miles"
    assert (await bo.slash("deck draw")).card.title == "Rain · Miles"


async def test_a_card_is_put_back_by_hand_or_by_undo(ana):
    await ana.slash("deck draw", count=2, dice=(1, 12))
    assert (
        ana.card.text
        == "Ace of Hearts, King of Hearts · Deck\n50 cards left · Kings drawn: 1 · Aces drawn: 1"
    )
    await ana.slash("deck list")
    assert "Discards, newest first: King of Hearts, Ace of Hearts" in ana.reply.text
    await ana.press("Ace of Hearts", on=ana.reply)
    assert "Hearts left: Ace, 2, " in (await ana.slash("deck list")).reply.text
    await ana.slash("deck remove")
    await ana.slash("undo")
    await ana.slash("undo")
    assert "50 cards left of 52" in (await ana.slash("deck list")).reply.text


async def test_the_next_draw_is_not_in_a_backup(club, ana):
    await ana.slash("deck draw", dice=(5,))
    (deck,) = json.loads(await ana.export("backup"))["game"]["story"]["decks"]
    assert [value for value in deck.values() if isinstance(value, list)] == [[4]]


async def test_a_clock_ticks_from_a_button_and_says_when_it_is_full(club, bo):
    await bo.slash("track add", name="The thaw", size=3)
    await bo.press("+1 The thaw", on=bo.card)
    await club.env.advance_time(5)
    assert "The thaw: ●○○ 1/3" in (await bo.slash("story")).reply.text
    assert "The thaw: ●○○ 1/3" in bo.cards[0].text
    await bo.slash("track tick", name="thaw", by=5)
    assert (bo.card.title, "stops at 3" in bo.reply.text) == ("The thaw is full", True)
    assert "full already" in (await bo.slash("track tick", name="thaw")).reply.text
    await bo.slash("undo")
    assert "## Tracks\n\n- **The thaw:** ●○○ 1/3" in await bo.export()


async def test_a_meter_is_a_number_in_a_roll(ana):
    await ana.slash("track add", name="STR", kind="meter", size=4, start=-1)
    assert (await ana.slash("roll", dice="2d1 - str")).card.title == "3 · 2d1 - str"
    await ana.slash("track list")
    await ana.press("+1 STR", on=ana.reply)
    await ana.press("+1 STR", on=ana.reply)
    assert "STR: ●○○○ 1/4" in ana.reply.text
    assert (await ana.slash("roll", dice="2d1 - str")).card.text.endswith("STR: 1")
    assert (await ana.slash("track tick", name="STR", by=-2)).card.title == "STR has run out"


async def test_a_tower_loses_its_ones_until_it_falls(bo):
    await bo.slash("track add", name="Tower", kind="tower", size=3)
    await bo.press("Pull Tower", on=bo.card, dice=(1, 4, 6))
    assert bo.card.text == "2 dice left · Tower\nRolled 3 dice, and lost 1."
    await bo.press("Pull Tower", on=bo.card, dice=(1, 1))
    assert (bo.card.title, "Pull Tower" in bo.card.buttons) == ("Tower falls", False)
    await (await bo.slash("track list")).press("Tower", on=bo.reply)
    assert "3 of 3 dice left" in (await bo.press("Build it again")).reply.text


async def test_a_journals_newest_card_offers_the_tools_used_last(bo):
    await saved(bo, "Rain\nFog", name="Sky")
    await bo.slash("table roll", table="sky")
    await bo.slash("roll", dice="d1+1")
    await bo.slash("deck draw")
    assert bo.card.buttons[:3] == ["Draw", "d1+1", "Sky"]
    assert (await bo.press("Sky", on=bo.card, dice=(2,))).card.text == "Sky\n2: Fog"
    assert (await bo.press("d1+1", on=bo.card)).card.title == "2 · d1+1"


async def test_an_open_thread_shows_until_it_is_closed_and_stays_in_the_book(club, bo):
    await bo.slash("note add", name="Who sent it?", kind="thread", text="No stamp.")
    await bo.slash("note add", name="who sent it", text="It smells of *tar*.")
    assert "Open: Who sent it?" in (await bo.slash("story")).reply.text
    assert "It bears on: Who sent it?" in (await bo.slash("stuck")).reply.text
    await (await bo.slash("note list")).press("Who sent it?", on=bo.reply)
    await bo.press("Close")
    assert "Open:" not in (await bo.slash("story")).reply.text
    expected = "## Threads\n\n### Who sent it?\n\nNo stamp.\n\nIt smells of \\*tar\\*.\n\n*Closed*"
    assert expected in await (await restored(club, bo)).export()


async def test_a_note_is_edited_and_removed_and_undo_brings_back_its_words(ana):
    await ana.slash("note add", name="Mill", kind="place", text="Burnt.")
    await (await ana.slash("note list")).press("Mill", on=ana.reply)
    await (await ana.press("Edit", on=ana.reply)).fill(name="Old mill", text="Rebuilt.")
    await (await ana.slash("note list")).press("Old mill", on=ana.reply)
    await ana.press("Remove", on=ana.reply)
    assert "Rebuilt" not in await ana.export("backup")
    await ana.slash("undo")
    assert "### Old mill\n\nRebuilt." in await ana.export()
    await ana.slash("undo")
    assert "### Mill\n\nBurnt." in await ana.export()


async def pictures_in_book(player):
    return len(re.findall("<img ", await player.export("html")))


async def test_notes_heroes_and_the_cast_keep_their_pictures(club, ana):
    await ana.slash("note add", name="Map", picture=("map.png", picture(colour="red")))
    await (await ana.slash("actor new", name="Nell")).press("Keep in the cast")
    await ana.slash("actor picture", name="nell", picture=("n.png", picture(colour="green")))
    await ana.slash("hero picture", picture=("me.png", picture(colour="blue")))
    await ana.slash("hero picture")
    await (await ana.say("", attachments=[("x.png", picture(colour="black"))])).delete()
    await ana.slash("undo")
    assert await pictures_in_book(ana) == 3
    assert await pictures_in_book(await restored(club, ana)) == 3
    await (await ana.slash("sheet")).press("Picture", on=ana.reply)
    assert [name[-4:] for name, _ in await ana.files()] == [".png"]

    name = (await ana.game()).hero.name
    await (await ana.slash("campaign delete")).press("Delete", on=ana.reply)
    await ana.at(club.channel).slash("campaign start", scenario="general", hero=name)
    assert await pictures_in_book(ana.at(club.channel.threads[-1])) == 1


async def test_a_broken_picture_keeps_the_typed_words(ana):
    await ana.slash("note add", name="Map", text="X marks it", picture=("map.png", b"no"))
    assert "cannot use that picture" in ana.reply.text
    assert "X marks it" in ana.reply.text


async def test_a_set_is_listed_rolled_exported_and_deleted_as_one(club, bo):
    await saved(bo, json.dumps(STAR_SET))
    assert (
        await bo.slash("table list")
    ).reply.text == "Your tables\nFar Lanterns: a collection of 3 tables"
    await bo.slash("table roll", table="desert feature", dice=(2, 1, 2))
    assert bo.card.text == "Planets / Desert / Feature\n2: Mend + Signal"

    await bo.slash("table export", table="far lanterns")
    (file,) = await bo.files()
    await bo.slash("table import", file=file, name="Copy")
    await bo.press("Save", on=bo.reply)
    await (await bo.slash("table delete", name="Far Lanterns")).press("Delete", on=bo.reply)
    assert (
        await bo.slash("table list")
    ).reply.text == "Your tables\nCopy: a collection of 3 tables"
    await bo.slash("table roll", table="desert feature", dice=(2, 2, 1))
    assert bo.card.text == "Copy / Planets / Desert / Feature\n2: Chase + Debt"


async def test_the_preview_has_a_button_for_the_other_reading(club, bo):
    await (await bo.slash("table import")).fill(table="Inns\nElk\nOar")
    await club.restart()
    await bo.press("The first line is a title")
    assert bo.reply.text == "Inns\nd2 · 2 rows\n1 · Elk\n2 · Oar"


async def test_a_link_to_no_table_is_warned_of_and_still_rolls(bo):
    await bo.slash("table import", file=("Road.txt", b"A [[beast]] and [[d1]] more"))
    assert "No table is called “beast”" in bo.reply.text
    await (await bo.press("Save")).slash("table roll", table="road")
    assert (bo.card.text, "“beast”" in bo.reply.text) == ("Road\n1: A beast and 1 more", True)
