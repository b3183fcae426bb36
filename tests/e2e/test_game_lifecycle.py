"""A game from a file as players come and go, and as its story ends, moves and begins again."""

import pytest

from tests.support.packs import add_pack
from tests.support.together import contains, hero_of, seated
from tests.support.vow_game import VOW_GAME, sworn

TWO_TRUTHS = VOW_GAME.replace(
    "  truths:\n", "  truths:\n    - {name: The bells, answers: [They ring., They rust.]}\n"
)


@pytest.fixture
async def ana(club, mod):
    return await sworn(club, mod)


async def miss(player, **options):
    return await player.slash("strive", move="shoals", using="keel", faces="1 9 8", **options)


async def at_the_truths(club, mod, game=TWO_TRUTHS):
    await add_pack(mod, game, "Add")
    ana = await club.member("ana").start(scenario=None, surprise=None, pack="Salt Oaths")
    await (await ana.press("Make my hero")).press("Roll a name")
    for label in ("Keel", "Heart", "Iron", "Pilot", "Choose each"):
        await ana.press(label, on=ana.reply)
    return ana


def truths_on(player):
    return next(card for card in player.cards if card.title == "Truths").text


async def test_each_truth_can_be_picked_or_typed(club, mod):
    ana = await at_the_truths(club, mod)
    await ana.press("2", on=ana.reply)
    await (await ana.press("Type my own")).fill(text="It never came.")
    assert truths_on(ana) == "Truths\nThe bells: They rust.\nThe flood: It never came."


async def test_twenty_long_typed_truths_are_all_kept(club, mod):
    more = "".join(f"    - {{name: Truth {n}, answers: [So., Not so.]}}\n" for n in range(19))
    ana = await at_the_truths(club, mod, VOW_GAME.replace("  truths:\n", f"  truths:\n{more}"))
    for n in range(20):
        await (await ana.press("Type my own")).fill(text=f"{'salt ' * 58}end{n}.")
    assert "end19." in "".join(card.text for card in ana.cards)


async def test_truths_begin_afresh_when_their_chooser_leaves(club, mod):
    ana = await at_the_truths(club, mod)
    await (await ana.press("Type my own")).fill(text="Zebras ring them.")
    bo = await seated(ana, "bo")
    await (await ana.slash("campaign leave")).press("Leave and erase")
    assert await contains(club, "Zebras") == []
    await (await bo.slash("sheet")).press("Roll the rest")
    assert truths_on(bo).count("The bells") == 1


async def test_a_friend_who_joins_early_waits_for_the_first_hero(club, mod):
    ana = await at_the_truths(club, mod)
    bo = await seated(ana, "bo")
    assert "first hero is made" in (await miss(bo)).reply.text
    await (await ana.slash("sheet")).press("Roll the rest")
    assert (await miss(bo)).card.title.endswith("Miss")


async def test_a_friend_who_leaves_takes_their_offers_and_their_words(club, ana):
    bo = await seated(ana, "bo")
    await bo.slash("strive", move="swear", goal="Zebra hunt", faces="3 1 2")
    await (await bo.press("New vow")).fill(rank="Epic")
    await (await (await bo.slash("sheet")).press("Assets")).press("Skiff")
    await (await bo.press("Write on it")).fill(**{"blank-0": "Quagga"})
    await ana.slash("strive", move="keep your word", faces="1 2")
    await miss(bo, goal="an okapi")
    await (await bo.slash("campaign leave")).press("Leave and erase")
    assert not any("-2 Health" in card.buttons for card in ana.cards)
    assert await contains(club, "Zebra", "zebra", "okapi") == []
    assert (await hero_of(ana)).assets[0].written == {"Name": "something"}
    assert (await miss(ana)).card.title == "4 · Miss"


async def test_an_offer_pressed_twice_is_taken_once_and_outlasts_a_restart(club, ana):
    card = (await miss(ana)).card
    await club.restart()
    await club.at_once(*[lambda: ana.press("-2 Health", on=card)] * 2)
    assert (await hero_of(ana)).meters["Health"] == 3


async def test_offers_end_with_the_scene_and_with_the_story(ana):
    await miss(ana)
    assert "Maren" in (await ana.slash("story")).reply.text
    await ana.move_on()
    assert not any("-2 Health" in card.buttons for card in ana.cards)
    await (await (await miss(ana)).slash("campaign end")).press("End it now")
    assert not any("-2 Health" in card.buttons for card in ana.cards)
    await (await miss(await ana.slash("campaign reopen"))).press("-2 Health")
    assert (await hero_of(ana)).meters["Health"] == 3


async def test_a_backup_keeps_the_open_offers(club, ana):
    (backup,) = await (await (await miss(ana)).slash("campaign export", format="backup")).files()
    twin = await club.in_dm("bo").slash("campaign import", file=backup)
    assert (await hero_of(await twin.press("-2 Health"))).meters["Health"] == 3


async def test_each_hero_of_a_party_takes_their_own_offers(ana):
    await miss(ana)
    await ana.slash("hero add", surprise=True)
    await ana.press("-2 Health")
    assert [hero.meters["Health"] for hero in (await ana.game()).heroes] == [3, 5]


async def test_a_hero_whose_story_ended_begins_another(club, ana):
    await (await (await miss(ana)).slash("campaign end")).press("End it now")
    again = await ana.at(club.channel).start(scenario=None, surprise=None, pack="Salt Oaths")
    await (await again.press("Use one of my heroes")).press("Maren")
    await again.press("Roll them all")
    assert (await miss(again)).card.title == "4 · Miss"
