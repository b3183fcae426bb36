"""How many presses each everyday thing takes, by buttons alone. Rolls are in test_rolling.py."""

import pytest

from tests.support.together import seated


async def from_the_newest_card(player, *labels):
    await player.press(labels[0], on=player.card)
    for label in labels[1:]:
        await player.press(label, on=player.reply)
    return player


async def test_from_help_to_the_first_word_is_two_presses_and_two_cards(club):
    ana = await club.member("ana").slash("help")
    await (await ana.press("Begin a story")).press("Surprise me")
    ana.place = club.channel.threads[-1]
    assert [card.title.startswith("Scene 1") for card in ana.cards] == [False, True]


async def test_another_game_is_one_press_and_a_form(club):
    ana = await club.in_dm("ana").slash("campaign start")
    await (await ana.press("Another game")).fill(game="Lanterns of Ys")
    assert ana.card.title.startswith("Scene 1")


@pytest.mark.parametrize(
    ("labels", "shows"),
    [
        (["+1 Harm"], "Harm"),
        (["End scene", "Next scene"], "Scene 2"),
    ],
)
async def test_a_step_of_play(ana, labels, shows):
    assert shows in (await from_the_newest_card(ana, *labels)).card.text


async def test_the_sheet_and_the_book_are_each_two_presses_away(ana):
    await ana.say("The latch was frozen.")
    assert "Spend XP" in (await from_the_newest_card(ana, "More", "Sheet")).reply.buttons
    ((_, book),) = await (await (await ana.press("Export", on=ana.cards[0])).press("Book")).files()
    assert b"The latch was frozen." in book


async def test_a_friend_is_playing_after_two_presses_and_adds_none_to_a_roll(club, ana):
    bo = club.member("bo").at(ana.place)
    await ana.slash("campaign invite", member=bo.actor)
    await (await bo.press("Join")).press("Roll the rest")
    await seated(ana, "cy")
    await bo.slash("strive", faces="6 4")
    assert (await from_the_newest_card(bo, "+2 on your next roll")).card.title.endswith("Won")
