"""A change that a move offers is never lost before the player has been told."""

import pytest

from tests.support.prompt_games import playing
from tests.support.together import hero_of, seated
from tests.support.vow_game import sworn, with_sheet

FORAGE = """
name: Forage
game:
  sheet: {meters: [{name: Food, size: 9, start: 4}, {name: Wood, size: 9, start: 4}]}
  turn: {name: Day, chapters: true, steps: [{say: The sun is up.}]}
  moves:
    - {name: Wait, text: Time passes.}
    - {name: Gather, text: Take both., offers: [{track: Food}, {track: Wood}]}
    - name: Trade
      text: Choose two.
      offers: [{track: Food, choose: 2}, {track: Wood, choose: 2}, {next_roll: 1, choose: 2}]
"""


@pytest.fixture
async def carrier(club):
    """A player of The Last Round, whose Knock has offered +1 Delivered."""
    ana = await club.member("ana").start(scenario="the-last-round")
    await ana.slash("strive", move="Knock", using="Heart", faces="6 6", modifier=3)
    assert ana.card.buttons[0] == "+1 Delivered"
    return ana


async def take_the_road(player, total=12):
    legs = (await hero_of(player)).stats["Legs"]
    road = {"move": "Take the Road", "using": "Legs", "faces": "4 4"}
    return await player.slash("strive", **road, modifier=total - 8 - legs)


def reminders(player):
    return [each for each in player.visible if each.title.startswith("Not taken")]


async def test_it_is_offered_again_after_the_next_roll_and_joins_its_own_card(carrier):
    await take_the_road(carrier)
    assert carrier.reply.title == "Not taken from Knock"
    assert carrier.reply.buttons == ["+1 Delivered", "Leave it"]
    await carrier.press("+1 Delivered", on=carrier.reply)
    assert (await hero_of(carrier)).meters["Delivered"] == 1
    assert "Delivered +1: now 1" in carrier.cards[-2].text
    assert not reminders(carrier)
    await carrier.slash("undo")
    assert (await hero_of(carrier)).meters["Delivered"] == 0
    assert "+1 Delivered" in carrier.reply.buttons


async def test_a_roll_from_the_builder_asks_too_and_it_can_be_left(carrier):
    await (await carrier.press("Move")).press("Take the Road", on=carrier.reply)
    await carrier.press("Legs", on=carrier.reply, dice=(6, 6))
    await carrier.press("Leave it")
    assert (await hero_of(carrier)).meters["Delivered"] == 0
    assert "Not taken" not in (await carrier.slash("story")).reply.text


async def test_it_is_asked_about_once(carrier):
    (await take_the_road(carrier)).dismiss_private()
    assert "Not taken: +1 Delivered" in (await carrier.slash("story")).reply.text
    assert not reminders(await take_the_road(carrier))


async def test_a_change_that_was_impossible_at_the_time_is_not_owed_later(carrier):
    await take_the_road(carrier)  # the Knock's +1 Warmth found it full
    await carrier.slash("track tick", name="Warmth", by=-1)
    assert "+1 Warmth" not in (await carrier.slash("story")).reply.text


async def test_the_other_side_of_a_choice_is_not_asked_about(carrier):
    await take_the_road(await carrier.press("+1 Delivered"), total=8)
    await take_the_road(await carrier.press("-1 Autumn"), total=8)
    assert not reminders(carrier)
    await take_the_road(carrier)
    assert carrier.reply.buttons == ["-1 Autumn", "-1 Warmth", "Leave it"]


async def test_story_takes_it_in_one_press(carrier):
    await (await carrier.slash("story")).press("+1 Delivered", on=carrier.reply)
    assert (await hero_of(carrier)).meters["Delivered"] == 1
    assert "+1 Delivered" not in carrier.card.buttons


@pytest.mark.parametrize("command", ["scene", "campaign end"])
async def test_leaving_warns_of_it_and_offers_it(carrier, command):
    await carrier.slash(command)
    assert "Not taken: +1 Delivered" in carrier.reply.text
    assert (await carrier.game()).story.scene == 1
    await carrier.press("+1 Delivered", on=carrier.reply)
    assert (await hero_of(carrier)).meters["Delivered"] == 1


async def test_a_scene_that_is_left_anyway_does_not_ask_again(carrier):
    await carrier.move_on()
    assert (await carrier.game()).story.scene == 2
    assert not reminders(carrier)


async def test_a_backup_keeps_it(club, carrier):
    await (await take_the_road(carrier)).export("backup")
    bo = await club.in_dm("bo").slash("campaign import", file=(await carrier.files())[0])
    assert "Not taken: +1 Delivered" in (await bo.slash("story")).reply.text


async def test_a_new_day_asks_about_each_change_until_none_is_left(club):
    ana = await (await playing(club, FORAGE, "Forage")).slash("next")
    await (await ana.slash("strive", move="Gather")).slash("next")
    await ana.press("+1 Food", on=ana.reply)
    await ana.press("+1 Wood", on=reminders(ana)[-1])
    assert (await hero_of(ana)).meters == {"Food": 5, "Wood": 5}


async def test_moves_with_no_roll_ask_about_the_one_that_they_push_out(club):
    ana = await playing(club, FORAGE, "Forage")
    await (await ana.slash("strive", move="Trade")).press("+1 Food")
    for _ in range(3):
        await ana.slash("strive", move="Wait")
    assert ana.reply.buttons == ["+1 Wood", "+1 next move", "Leave it"]
    await ana.press("+1 Wood", on=ana.reply)
    assert not reminders(ana)


async def test_story_opens_several_changes(club):
    ana = await playing(club, FORAGE, "Forage")
    await (await ana.slash("strive", move="Gather")).slash("story")
    await (await ana.press("Take changes")).press("+1 Wood", on=ana.reply)
    assert (await hero_of(ana)).meters == {"Food": 4, "Wood": 5}


async def test_a_vow_that_was_sworn_and_never_added_is_asked_about(club, mod):
    ana = await sworn(club, mod)
    await ana.slash("strive", move="swear", goal="Raise the bell", faces="3 1 2")
    await ana.slash("strive", move="shoals", using="keel", faces="1 9 10")
    await (await ana.press("New vow", on=ana.reply)).fill(rank="Epic")
    assert [each.name for each in (await ana.game()).story.tracks] == ["Raise the bell"]


async def test_one_mark_among_several_tracks_is_enough(club, mod):
    ana = await sworn(club, mod)
    await with_sheet(ana, meters={"Momentum": 10})
    for name in ("Bell", "Well"):
        await ana.slash("track add", name=name, rank="epic")
    await (await ana.slash("strive", move="shoals", using="keel", faces="6 1 2")).press("Mark Bell")
    assert not reminders(await ana.slash("strive", move="shoals", using="keel", faces="6 1 2"))


async def test_in_a_party_each_hero_is_asked_only_about_their_own(carrier):
    bo = await seated(carrier, "bo")
    assert not reminders(await take_the_road(bo))
    assert (await take_the_road(carrier)).reply.title == "Not taken from Knock"
