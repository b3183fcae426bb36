"""What a story is waiting for, in each place that shows it."""

import pytest

from tests.support.games import mara, wren


async def test_story_the_pin_the_newest_card_and_end_scene_agree(club):
    ana = await club.playing(structure="horror")
    await ana.slash("oracle", faces="6 4")
    for place in ((await ana.slash("story")).reply, ana.cards[0]):
        assert "☐ Your Core Challenge\n☐ Must happen: " in place.text
        assert place.buttons[:2] == ["Core roll", "Event happened"]
    assert ana.card.buttons[-2:] == ["Core roll", "Event happened"]
    ending = (await ana.press("End scene", on=ana.cards[0])).reply
    assert "If you go on, you concede it, which costs a die for The Entity." in ending.text

    await ana.press("Event happened", on=ana.card)
    await (await ana.press("Core roll", on=ana.cards[0])).fill(goal="reach Nell")
    await (await ana.press("Roll +0", dice=(6, 4))).press("+2 on your next roll")
    assert (await ana.game()).story.callbacks[-1].text == "Won: reach Nell"
    assert (await ana.slash("story")).reply.buttons[0] == ana.cards[0].buttons[0] == "End scene"
    assert "End scene" in ana.card.buttons


async def test_a_button_of_an_earlier_scene_does_nothing_to_this_one(club):
    ana = await club.playing(structure="horror")
    old = (await ana.slash("story")).reply
    await ana.slash("scene", dice=(1, 4))
    assert "out of date" in (await ana.press("Event happened", on=old)).reply.text
    assert not (await ana.game()).story.event_done


async def test_marking_a_roll_core_in_the_builder_asks_for_its_goal(club):
    ana = await club.playing(structure="horror")
    await (await (await ana.slash("strive")).press("Core", on=ana.reply)).press("Roll +0")
    assert "reach Nell" in (await ana.fill(goal="reach Nell", dice=(4, 4))).card.text


async def test_every_waiting_choice_is_named_and_within_reach(club):
    ana = await club.playing(structure="beats")
    for _ in range(2):
        await ana.slash("scene")
    assert (
        "3 choices are waiting\n· Choose a Resource\n· Choose an Ally\n· Choose a Resource"
        in (await ana.slash("story")).reply.text
    )
    await (await ana.press("3 choices waiting", on=ana.reply)).press("Another choice")
    assert ana.reply.title == "Choose an Ally"


async def test_a_rest_and_the_epilogues_coin_are_open_items(club):
    ana = await club.playing(structure="beats")
    await (await ana.slash("strive", faces="6 4", core=True)).press("+2 on your next roll")
    await (await ana.slash("harm")).slash("scene", then="interlude")
    story = (await ana.slash("story")).reply
    assert ("You are resting" in story.text, story.buttons[0]) == (True, "Heal")
    await ana.arrange(lambda game: game.but(story=game.story.but(coin=3)))
    await (await ana.slash("campaign end")).press("Play the epilogue")
    assert "☐ 2 Coin to spend on the ending" in (await ana.slash("story")).reply.text
    await (await ana.press("Choose an outcome", on=ana.reply)).press(
        "Someone is spared", on=ana.reply
    )
    assert "Nell is spared" in (await ana.fill(text="Nell")).card.text


async def test_storyworld_shows_its_segment_and_marked_facts(club):
    ana = await club.playing(wren(), scenario="storyworld")
    await ana.slash("fact mark", fact="debt")
    story = (await ana.slash("story")).reply
    assert "☐ Show: life as it is, and what you long for\n☐ To deal with: Owes a debt" in story.text
    after = (await ana.press("Shown", on=story)).reply
    assert ("☐ Continue: adventure calls" in after.text, after.buttons[0]) == (
        True,
        "Continue: +2 XP",
    )


async def test_after_weeks_away_the_last_outcomes_are_retold(club, ana):
    await (await ana.slash("strive", faces="4 4", goal="reach Nell")).press(
        "Win, and the risk lands"
    )
    await ana.slash("oracle", question="Is the lake frozen?", faces="1 3")
    assert "Lately" not in (await ana.slash("story")).reply.text
    await club.env.advance_time(21 * 24 * 3600)
    retold = (
        "Lately: You went for “reach Nell”: won, at a price. "
        "You asked “Is the lake frozen?”: no, but."
    )
    assert retold in (await ana.slash("story")).reply.text


async def test_an_old_end_scene_menu_cannot_skip_a_part(club):
    ana = await club.playing(structure="horror")
    old = (await ana.press("End scene")).reply
    opened = (await ana.press("Move on, with a title", on=old)).last
    await ana.slash("scene", dice=(1, 4))
    assert "That scene is over" in (await ana.press("Move on, with a title", on=old)).reply.text
    ana.last = opened
    assert "Too soon" in (await ana.fill(text="Too soon")).reply.raw.embeds[0]["description"]
    assert (await ana.game()).story.part == "predicament"


async def test_a_form_on_an_outdated_menu_is_as_stale_as_its_buttons(ana):
    old = (await (await ana.slash("sheet")).press("Conditions")).reply
    await ana.slash("harm")
    rename = old.controls[-2]
    ana.last = await ana.actor.select(
        old.handle, [rename["options"][0]["value"]], custom_id=rename["custom_id"]
    )
    assert (ana.last.modal, "out of date" in ana.reply.text) == (None, True)


async def test_settling_a_choice_leaves_an_open_end_scene_menu_good(ana):
    await (await ana.slash("strive", faces="6 4")).press("Change a Condition")
    choice = ana.reply
    ending = (await ana.press("End scene")).reply
    await ana.press("No longer terrified", on=choice)
    assert (await ana.press("Next scene", on=ending)).card.title == "Scene 2"


async def test_a_menu_that_did_not_warn_of_a_loss_asks_before_it(club):
    ana = await club.playing(structure="horror")
    ending = (await ana.press("End scene")).reply
    await ana.slash("strive", faces="4 4", core=True)
    assert (await ana.press("Move on: Predicament", on=ending)).reply.title == "Before you move on"
    assert (
        "Win, and the risk lands"
        in (await ana.press("Settle that roll", on=ana.reply)).card.buttons
    )


async def test_the_reroll_of_the_enemys_dice_is_listed_once(club):
    ana = await club.playing(structure="horror")
    await ana.arrange(
        lambda game: game.but(story=game.story.but(part="resolution", enemy_score=(5,)))
    )
    await (await ana.slash("strive", faces="6 4", core=True)).press("+2 on your next roll")
    story = (await ana.slash("story")).reply
    assert (story.buttons[0], "waiting" in story.text) == ("Reroll their dice", False)
    assert "1 choice waiting" not in ana.card.buttons


async def test_strive_brings_back_a_core_goal_as_a_core_challenge(club):
    ana = await club.playing(structure="horror")
    await (await ana.press("Core roll")).fill(goal="reach Nell")
    builder = (await ana.press("Strive", on=ana.card)).reply
    assert (builder.title, "reach Nell" in builder.text) == ("Strive at +0 · Core Challenge", True)
    assert (await ana.slash("strive", goal="find a lamp")).reply.title == "Strive at +0"


async def test_settle_that_roll_does_not_speak_of_rolling_again(ana):
    await (await ana.slash("strive", faces="4 4")).slash("scene")
    await ana.press("Settle that roll", on=ana.card)
    assert "Win, and the risk lands" in ana.card.buttons
    assert not any("roll again" in message.text for message in ana.visible)


@pytest.mark.parametrize(
    ("hero", "start", "line"),
    [
        (mara(), {"structure": "horror"}, "☐ What must happen in this part"),
        (wren(), {"scenario": "storyworld"}, "If you go on, continuing earns no XP"),
    ],
)
async def test_a_rest_does_not_hide_what_its_part_still_needs(club, hero, start, line):
    ana = await club.playing(hero, **start)
    await ana.slash("scene", then="interlude")
    ending = (await ana.press("End scene", on=ana.card)).reply
    assert (line in ending.text, ending.buttons.count("Back to this part")) == (True, 1)
    await ana.press("Back to this part", on=ending)
    assert (await ana.game()).story.scene == 3


async def test_a_dead_hero_is_not_asked_to_die_again(ana):
    await (await (await ana.slash("harm", steps=7)).slash("harm")).press("Dies")
    await ana.slash("harm")
    assert (await ana.game()).pending_choices == ()


async def test_two_waiting_rewards_say_that_they_are_two(ana):
    for _ in range(2):
        await (await ana.slash("strive", faces="6 4")).press("Change a Condition", on=ana.card)
    assert "You have 2 of these rewards waiting." in ana.reply.text
    assert "rewards waiting" not in (await ana.press("No longer terrified")).reply.text


async def test_a_rolled_interlude_within_a_part_is_not_before_it(club):
    ana = await club.playing(structure="horror")
    await ana.slash("scene", then="stay", dice=(3,))
    assert "The dice call for a pause during Status Quo." in ana.card.text
