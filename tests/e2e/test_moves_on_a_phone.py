"""A game of moves keeps its cards short, and its next step under the newest one."""

import pytest

from tests.support.packs import add_pack
from tests.support.together import hero_of
from tests.support.vow_game import STATS, VOW_GAME, sworn, with_sheet


async def story_of(club, mod, game):
    await add_pack(mod, game, "Add")
    return await club.member("ana").start(scenario=None, pack="Salt Oaths")


@pytest.fixture
async def carrier(club):
    """A player of The Last Round, whose newest card is a long day on the road."""
    ana = club.member("ana")
    await (await (await ana.slash("campaign start")).press("The Last Round")).press("Surprise me")
    ana = ana.at(club.channel.threads[-1])
    legs = (await hero_of(ana)).stats["Legs"]
    await ana.slash("strive", move="Take the Road", using="Legs", faces="4 4", modifier=-legs)
    assert ana.card.title == "8 · A long day"
    return ana


async def test_a_moves_buttons_go_down_to_the_table_that_it_rolled(carrier):
    await carrier.press("Roll on Weather")
    move, table = carrier.cards[-2:]
    assert table.title == "Weather"
    assert table.buttons[:4] == ["-1 Autumn", "-1 Warmth", "Roll on Weather", "Knock"]
    assert move.buttons == []
    await carrier.press("-1 Autumn", on=table)
    assert "Autumn -1: now 7" in carrier.cards[-2].text
    assert "-1 Autumn" not in carrier.card.buttons
    await carrier.slash("strive", move="Knock", using="Heart", faces="6 6")
    assert "Knock" not in carrier.cards[-2].buttons


async def test_undoing_the_table_gives_the_move_its_buttons_back(carrier):
    await (await carrier.press("Roll on Weather")).slash("undo")
    assert carrier.card.title == "8 · A long day"
    assert "Knock" in carrier.card.buttons


async def test_change_takes_back_the_choices_on_both_sides_of_a_table_and_keeps_it(carrier):
    for label in ("-1 Warmth", "Roll on Weather", "-1 Autumn"):
        await carrier.press(label, on=carrier.card)
    await carrier.press("Change", on=carrier.card)
    assert (await hero_of(carrier)).meters == {"Warmth": 5, "Autumn": 8, "Delivered": 0}
    assert carrier.card.title == "Weather"
    assert carrier.card.buttons[:2] == ["-1 Autumn", "-1 Warmth"]


async def test_the_reward_of_a_vow_that_was_ended_first_is_on_the_newest_card(club, mod):
    ana = await sworn(club, mod)
    await ana.slash("track add", name="Bell", rank="dangerous", start=7)
    await (await ana.slash("strive", move="keep your word", faces="1 2")).press("End: Bell")
    assert ana.card.title == "Ended · Bell"
    assert "Quests +2 ticks" in ana.card.buttons


async def test_many_truths_take_one_short_card_and_are_whole_in_their_note(club, mod):
    answer = "The bells ring under the water " * 4
    more = "".join(f"    - {{name: Truth {n}, answers: [{answer}{n}.]}}\n" for n in range(13))
    ana = await story_of(club, mod, VOW_GAME.replace("  truths:\n", f"  truths:\n{more}"))
    (card,) = (each for each in ana.cards if each.title == "Truths")
    assert "Truth 0: The bells" in card.text
    assert "All 14 are in /note list" in card.text
    assert len(card.text) < 600
    await (await ana.slash("note list")).press("Truths")
    assert f"Truth 12: {answer}12." in ana.reply.text


async def test_the_moves_that_mark_the_newest_track_have_buttons(club, mod):
    idle = "".join(f"    - {{name: Idle {n}, text: Wait.}}\n" for n in range(6))
    marks = "    - {name: Make Headway, text: Go on., offers: [{progress: 1, kind: Vow}]}\n"
    ana = await story_of(club, mod, VOW_GAME.replace("  assets:\n", f"{idle}{marks}  assets:\n"))
    assert "Make Headway" not in (await ana.press("Move")).reply.buttons
    await ana.slash("strive", move="swear", goal="Raise the bell", faces="3 1 2")
    await (await ana.press("New vow")).fill(rank="Epic")
    assert (await ana.press("Move")).reply.buttons[0] == "Make Headway"


async def test_an_asset_for_any_move_is_told_of_once_from_its_condition(club, mod):
    ability = (
        "{text: 'It is old and tarred. When you steer by it, add 1.', starts: true, adds: 1,"
        " helps: [{roll: action}]}"
    )
    ana = await story_of(club, mod, VOW_GAME.replace("{text: It floats., starts: true}", ability))
    await (await ana.press("Move")).press("Swear on Salt")
    assert "steer by it" not in ana.reply.text
    offered = str(ana.reply.raw.components)
    assert "When you steer by it, add 1." in offered
    assert "tarred" not in offered


@pytest.mark.parametrize("faces", ["1 1", "4 4", "6 6"])
async def test_a_night_in_a_bed_leads_back_to_the_road(carrier, faces):
    await carrier.slash("strive", move="Beg a Bed", using="Eyes", faces=faces)
    assert "Take the Road" in carrier.card.buttons


async def test_story_leads_with_the_move_that_the_last_result_points_to(carrier):
    await carrier.slash("story")
    assert carrier.reply.buttons[:2] == ["Knock", "Move"]
    await carrier.press("Knock", on=carrier.reply)
    assert carrier.reply.title == "Knock"
    await carrier.press("Heart", on=carrier.reply, dice=(6, 6))
    assert (await carrier.slash("story")).reply.buttons[:2] == ["Draw a Letter", "Move"]


async def test_story_leads_with_the_first_move_until_it_is_made(club):
    ana = await club.member("ana").start(scenario="the-last-round")
    await (await ana.slash("story")).press("Draw a Letter", on=ana.reply)
    assert ana.card.title == "Draw a Letter"
    assert (await ana.slash("story")).reply.buttons[:2] == ["Take the Road", "Move"]


async def test_a_move_of_many_ways_is_brief_until_more_is_asked_for(club, mod):
    ways = ", ".join(
        f"{{of: [{n}], when: by {n.lower()}}}" for n in ("Keel", "Wits", "Iron", "Fog")
    )
    game = VOW_GAME.replace("using: [Keel, Wits]", f"text: When you steer.\n      using: [{ways}]")
    ana = await story_of(club, mod, game)
    await with_sheet(ana, stats=STATS)
    await ana.slash("strive", move="shoals")
    # At +3, 199 of the 600 throws beat both dice and 262 beat one.
    assert "Shoals\nOdds: Weak hit or better\nKeel 77%: by keel\n" in ana.reply.text
    assert ana.reply.buttons[4:] == ["+1", "Goal", "My own dice", "More"]
    await ana.press("More", on=ana.reply)
    assert "When you steer." in ana.reply.text
    assert "Keel +3: 33% · 44% · 23% (by keel)" in ana.reply.text
    assert {"Adds", "Other move"} <= set(ana.reply.buttons)
