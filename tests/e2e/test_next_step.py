"""What a story is waiting for, in each place that shows it."""

import pytest

from bot.rules.story.scenes import frames
from bot.rules.systems.calypso.hero import Pool
from tests.support.games import RULEBOOK, in_part, mara, secret, with_state, wren
from tests.support.messages import picture
from tests.support.together import seated


async def test_story_the_pin_the_newest_card_and_end_scene_agree(club):
    ana = await club.playing(structure="horror")
    await ana.slash("oracle", faces="6 4")
    for place in ((await ana.slash("story")).reply, ana.cards[0]):
        assert "counts toward your ending\n☐ Must happen: " in place.text
        assert place.buttons[:2] == ["Core roll", "Event happened"]
    assert ana.card.buttons[-2:] == ["Core roll", "Event happened"]
    ending = (await ana.press("End scene", on=ana.cards[0])).reply
    assert "If you go on, you concede it, which costs a die for the Entity." in ending.text

    await ana.press("Event happened", on=ana.card)
    await (await ana.press("Core roll", on=ana.cards[0])).fill(goal="reach Nell")
    await (await ana.press("Roll +0", dice=(6, 4))).press("+2 on your next roll")
    assert (await ana.game()).story.callbacks[-1].text == "The time you went for “reach Nell” (won)"
    assert (await ana.slash("story")).reply.buttons[0] == ana.cards[0].buttons[0] == "End scene"
    assert "End scene" in ana.card.buttons


async def test_a_button_of_an_earlier_scene_does_nothing_to_this_one(club):
    ana = await club.playing(structure="horror")
    old = (await ana.slash("story")).reply
    await ana.move_on(dice=(1, 4))
    assert "out of date" in (await ana.press("Event happened", on=old)).reply.text
    assert not (await ana.game()).story.event_done


async def test_marking_a_roll_core_in_the_builder_asks_for_its_goal(club):
    ana = await club.playing(structure="horror")
    await (await (await ana.slash("strive")).press("Core", on=ana.reply)).press("Roll +0")
    assert "reach Nell" in (await ana.fill(goal="reach Nell", dice=(4, 4))).card.text


async def test_every_waiting_choice_is_named_and_within_reach(club):
    ana = await club.playing(structure="beats")
    for _ in range(2):
        await ana.move_on()
    assert "“Choose a Resource” no longer applies" in ana.visible[-1].text + ana.visible[-2].text
    assert "☐ Gain an Ally\n☐ Gain a Resource" in (await ana.slash("story")).reply.text
    await (await ana.press("Gain a Resource", on=ana.reply)).press("Another choice")
    assert ana.reply.title == "Choose an Ally"


async def test_a_rest_and_the_epilogues_coin_are_open_items(club):
    ana = await club.playing(structure="beats")
    await (await ana.slash("strive", faces="6 4", core=True)).press("+2 on your next roll")
    await (await ana.slash("harm")).move_on(then="interlude")
    story = (await ana.slash("story")).reply
    assert ("You are resting" in story.text, story.buttons[0]) == (True, "Heal")
    await ana.arrange(lambda game: with_state(game, coin=8))  # less a rest and five Sequences
    await (await ana.slash("campaign end")).press("Play the epilogue")
    assert "☐ 2 things to choose about the ending" in (await ana.slash("story")).reply.text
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
    await (await ana.slash("strive", faces="4 4", goal="reach Nell", risk="I fall in")).press(
        "Win, and the risk lands"
    )
    await ana.slash("oracle", question="Is the lake frozen?", faces="1 3")
    assert "Lately" not in (await ana.slash("story")).reply.text
    await club.env.advance_time(21 * 24 * 3600)
    retold = (
        "Lately:\n› Reach Nell: won, at a price. The price: I fall in.\n"
        "› Is the lake frozen? No, but."
    )
    assert retold in (await ana.slash("story")).reply.text


async def test_an_old_end_scene_menu_cannot_skip_a_part(club):
    ana = await club.playing(structure="horror")
    old = (await ana.press("End scene")).reply
    opened = (await ana.press("Move on, with a title", on=old)).last
    await ana.move_on(dice=(1, 4))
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


async def winning_the_last_roll_against(club, *theirs):
    ana = await club.playing(structure="horror")
    await ana.arrange(lambda game: in_part(game, "resolution", enemy_score=theirs))
    return await (await ana.slash("strive", faces="6 4", core=True)).press("+2 on your next roll")


async def test_a_reroll_of_the_enemys_dice_that_could_not_help_is_not_offered(club):
    ana = await winning_the_last_roll_against(club, 5)
    assert not (await ana.game()).pending_choices


async def test_the_reroll_of_the_enemys_dice_is_listed_once(club):
    ana = await winning_the_last_roll_against(club, 5, 4)
    story = (await ana.slash("story")).reply
    assert (story.buttons[0], "waiting" in story.text) == ("Reroll their dice", False)
    assert "1 choice waiting" not in ana.card.buttons


async def test_strive_brings_back_a_core_goal_as_a_core_challenge(club):
    ana = await club.playing(structure="horror")
    await (await ana.press("Core roll")).fill(goal="reach Nell")
    builder = (await (await ana.press("Strive", on=ana.card)).fill()).reply
    assert (builder.title, "reach Nell" in builder.text) == ("Strive at +0 · Core roll", True)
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


@pytest.mark.parametrize(("faces", "verdict"), [("6 5", "Won"), ("2 1", "Failed")])
async def test_a_core_roll_in_one_line_rolls_and_then_asks_for_its_goal(club, faces, verdict):
    ana = await club.playing(structure="horror")
    await ana.slash("strive", core=True, faces=faces)
    await (await ana.press("Name the goal", on=ana.reply)).fill(text="reach Nell")
    if verdict == "Won":
        await ana.press("+2 on your next roll")
    assert "reach Nell" in ana.card.text
    assert [each.text for each in (await ana.game()).story.callbacks] == [
        f"The time you went for “reach Nell” ({verdict.lower()})"
    ]


async def test_core_roll_opens_no_form_while_another_roll_is_unsettled(club):
    ana = await club.playing(structure="horror")
    await ana.slash("oracle", faces="6 4")  # the scene's card is then left as it was posted
    await ana.slash("strive", faces="4 3")
    await ana.press("Core roll", on=ana.cards[1])
    assert "Settle this roll first" in ana.reply.text


async def test_toughness_is_not_paid_for_once_it_has_nothing_to_mend(club):
    ana = await club.playing(mara(secret("toughness", 1, kind="physical"), conditions=(), harm=1))
    await ana.slash("secret", secret="Toughness")
    await ana.slash("heal")
    game = await ana.game()
    assert (game.pending_choices, game.hero.secret("toughness").charge) == ((), 1)
    assert "nothing to mend" in (await ana.slash("secret", secret="Toughness")).reply.text


async def test_a_part_keeps_its_event_when_the_epilogue_is_left(club):
    ana = await club.playing(structure="beats")
    rolled = frames.current_scene(await ana.game()).pieces
    await (await ana.slash("campaign end")).press("Play the epilogue")
    await ana.slash("scene", then="stay", dice=(1, 1, 1, 1))
    events = RULEBOOK.structures["beats"].parts[0].slots
    kept = frames.current_scene(await ana.game()).pieces
    assert [kept[name] for name in events] == [rolled[name] for name in events]


async def test_a_scenes_card_tells_of_things_in_the_order_they_happened(club):
    ana = await club.playing(structure="beats")
    await ana.slash("harm")
    await ana.move_on()
    first = next(card.text for card in ana.cards if card.title.startswith("Scene 1"))
    assert first.index("Harm +1") < first.index("Conceded")


async def test_undo_calls_moving_on_by_that_name(club):
    ana = await club.playing(structure="horror")
    await ana.slash("strive", core=True, goal="reach Nell", faces="6 5")
    await (await ana.slash("scene")).press("Move on anyway")
    assert "Took back moving on." in (await ana.slash("undo")).reply.text


async def test_a_builder_whose_id_has_passed_to_a_roll_is_called_out_of_date(ana):
    builder = (await ana.slash("strive")).reply
    await ana.slash("undo")
    await ana.slash("strive", faces="4 4")
    assert "out of date" in (await ana.press("Investigator", on=builder)).reply.text


async def test_resting_is_no_task_to_tick(club):
    ana = await (await club.playing()).slash("scene", then="interlude")
    menu = (await ana.press("End scene", on=ana.card)).reply.text
    assert ("You are resting" in menu, "Not done yet" in menu, "☐" in menu) == (True, False, False)


async def test_help_inside_a_story_leads_back_to_it(ana):
    assert (await ana.slash("help")).reply.buttons[0] == "Where was I?"
    assert "scene 1" in (await ana.press("Where was I?")).reply.title


async def test_a_picture_alone_does_not_hide_the_last_words(ana):
    await ana.say("The ice holds.")
    await ana.say("", attachments=[("map.png", picture())])
    assert "You last wrote: “The ice holds.”" in (await ana.slash("story")).reply.text


async def test_the_end_of_a_scene_speaks_of_mending_only_to_the_hurt(club):
    ana = await club.playing(structure="horror")
    assert "mend" not in (await ana.press("End scene")).reply.text
    await ana.slash("harm")
    assert (
        "lets Harm and Conditions mend"
        in (await ana.press("End scene", on=ana.cards[0])).reply.text
    )


@pytest.mark.parametrize(
    ("shape", "scenario"), [("horror", "darkness-falls"), ("beats", "citywatch")]
)
async def test_a_surprise_suits_the_shape_that_was_asked_for(club, shape, scenario):
    bo = await club.member("bo").start(scenario=None, structure=shape)
    assert (await bo.game()).scenario == scenario


async def test_a_core_roll_is_not_offered_as_a_second_callback(club):
    ana = await club.playing(structure="horror")
    await ana.slash("strive", faces="4 4", goal="reach Nell", core=True)
    assert "Add callback" not in (await ana.press("Win, and the risk lands")).card.buttons


async def test_the_epilogue_offers_its_outcomes_once(club):
    ana = await club.playing(structure="beats")
    await ana.arrange(lambda game: with_state(game, coin=8))
    await (await ana.slash("campaign end")).press("Play the epilogue")
    assert "Someone is spared" in ana.card.buttons
    assert "Choose an outcome" not in ana.card.buttons


EXPIRED = "Has any Currency expired?"


def with_currency(game):
    pool = Pool(kind="failure", label="the bridge", count=1)
    return game.but(heroes=tuple(hero.but(pools=(pool,)) for hero in game.heroes))


async def test_the_question_of_currency_is_asked_and_then_never_shown_as_owed(club):
    ana = await club.playing(structure="horror")
    await ana.arrange(with_currency)
    assert (await ana.move_on()).reply.title == EXPIRED
    await ana.slash("roll", dice="2d6")
    story, sheet = (await ana.slash("story")).reply, (await ana.slash("sheet")).reply
    for card in (ana.card, story, sheet, (await ana.slash("campaign end")).reply):
        assert "choice" not in f"{card.text} {card.buttons}".lower()
    assert story.buttons[0] != EXPIRED
    await (await ana.press(EXPIRED, on=story)).press("1 reroll")
    assert (await ana.game()).hero.pools == ()


async def test_a_party_does_not_wait_for_an_answer_about_currency(club):
    ana = await club.playing()
    bo = await seated(ana, "bo")
    await ana.arrange(with_currency)
    await (await ana.press("End scene")).press("Next scene")
    assert not any("waiting" in each.lower() for each in ana.card.buttons)
    assert "Waiting for" not in (await ana.slash("story")).reply.text
    assert EXPIRED not in ana.reply.buttons
    assert (await (await bo.slash("story")).press(EXPIRED)).reply.title == EXPIRED
