"""A .game.md file is read whole, and plays to its end."""

from fractions import Fraction
from math import comb

import pytest

from bot.content.games.game_md.read import read_game
from bot.content.games.game_md.rules import rules
from bot.content.packs.source import PackError
from tests.support.card_game_md import CARDS, FRONT, LONG_TITLE, SALT_STAIR
from tests.support.prompt_games import to_the_end

ACE_OF_HEARTS, THREE = 1, 3


async def previewed(player, text=SALT_STAIR, command="game import", name="stair.game.md"):
    return (await player.slash(command, file=(name, text.encode()))).reply


async def begun(club, text=SALT_STAIR):
    ana = club.member("ana")
    await previewed(ana, text)
    await ana.press("Play now")
    return ana.at(club.channel.threads[-1])


def prompts_of(text):
    return {each.card: each for each in read_game(text, "").game.decks[0].cards}


async def test_the_preview_says_what_it_holds(club):
    preview = await previewed(club.member("ana"))
    assert preview.title == "The Salt Stair"
    for words in ("A descent in 52", "52 prompts", "Each day: draw d6", "Tower (optional)"):
        assert words in preview.text
    assert "The fourth King (lost), The last token (won)" in preview.text
    assert "⚠" not in preview.text


async def test_the_whole_introduction_is_told_in_order_and_is_in_the_book(club):
    ana = await begun(club)
    assert [each.title for each in ana.cards[1:3]] == ["Who You Are", "What Happened"]
    assert "The pumps stopped at noon." in ana.cards[2].text
    assert "Climb to the door." in ana.card.text
    assert ana.card.buttons[0] == "First day"
    await ana.say("I climb.")
    book = await ana.export()
    assert book.index("last surveyor") < book.index("at noon") < book.index("Climb to the door")


async def test_an_introduction_too_long_to_post_goes_on_in_the_rules(club):
    ana = await begun(club, SALT_STAIR.replace("The pumps stopped", "Drip, drip. " * 900 + "So"))
    assert len(ana.cards) == 2
    assert "/rules Introduction" in ana.card.text
    await ana.slash("rules", topic="Introduction")
    assert "last surveyor" in ana.reply.text


async def test_a_prompt_keeps_its_title_and_paragraphs_and_a_challenge_pulls(club):
    ana = await begun(club)
    await ana.press("First day", dice=(2, THREE, 1, *[2] * 9))
    assert ana.card.title == "3 of Hearts · Day 1"
    assert "**A rotten rung:** You stop, and you listen.\n\nWhat do you hear?" in ana.card.markup
    assert "9 of 10 dice left" in ana.card.text
    await ana.slash("next", dice=(ACE_OF_HEARTS, 5))
    assert f"**{LONG_TITLE}:**" in ana.card.markup
    assert "Countdown: 5 on d6" in ana.card.text


@pytest.mark.parametrize(
    ("face", "ending"),
    [(2, "Won · The last token: You reach the door: it opens"), (1, "falls: The water closes")],
)
async def test_the_last_token_is_followed_by_a_final_pull(club, face, ending):
    ana = await begun(club)
    await ana.slash("track tick", name="Tokens", by=-9)
    await ana.slash("next", dice=(1, ACE_OF_HEARTS, 6, *[face] * 10))
    assert ending in ana.card.text


async def test_without_its_tower_it_plays_to_the_fourth_king(club):
    ana = await begun(club)
    await ana.press("Play without Tower")
    cards = await to_the_end(ana)
    assert "The fourth King: The water closes over the last step." in cards[-2].text


def test_the_tower_falls_in_about_a_third_of_stories():
    dice = rules().tracks[0].size
    pulls = {k: Fraction(comb(k + 3, 3), comb(20, 4)) for k in range(17)}  # before the last King
    falls = sum(odds * (1 - Fraction(5, 6) ** k) ** dice for k, odds in pulls.items())
    assert 0.3 < falls < 0.4


def test_cards_are_assigned_around_those_that_name_their_own():
    cards = prompts_of(SALT_STAIR)
    assert len(cards) == 52
    assert cards["3 of Diamonds"].title == "A slip 1"
    assert cards["Ace of Diamonds"].then[0].put_back == "King"
    assert cards["Ace of Clubs"].title == "An old name"
    assert cards["Ace of Spades"].then[0].spare == "Tower"
    assert cards["Queen of Spades"].title == "A landing 28"


@pytest.mark.parametrize(
    ("old", "new"),
    [("\n\n---", "\n---"), ("\n---\n\n###", "\n###"), ("### ", "#### "), ("### ", "###")],
)
def test_other_ways_to_type_it_read_the_same(old, new):
    assert prompts_of(SALT_STAIR.replace(old, new)) == prompts_of(SALT_STAIR)


@pytest.mark.parametrize(
    ("new", "advice"), [("K-hearts", "is no Challenge card"), ("3-hearts", "is given at line")]
)
def test_a_card_that_cannot_be_assigned_is_refused_with_its_line(new, advice):
    text = SALT_STAIR.replace("### Challenge\n", f"### Challenge: {new}\n", 1)
    with pytest.raises(PackError) as refusal:
        read_game(text, "")
    ((line, said),) = refusal.value.faults
    assert advice in said
    assert text.split("\n")[line - 1].startswith("### Challenge: ")


async def test_the_preview_names_all_that_is_left_out(club):
    text = SALT_STAIR.replace("subtitle:", "theme: dark\nsubtitle:").replace("skip-damage", "fly")
    text = text.replace("### Event\n\n**A landing 28", "### Evnet\n\n**A landing 28")
    text += "\n### Failure Counter\n\n**A fifth** ![](king.png)\n"
    preview = await previewed(club.member("ana"), text)
    for words in (
        "“theme”",
        "“fly”",
        "“Evnet”",
        "Queen of Spades",
        "4 Failure Counter",
        "pictures",
    ):
        assert words in preview.text


@pytest.mark.parametrize("name", ["stair.game.md", "message.txt"])
async def test_given_as_tables_it_is_offered_as_a_game(club, name):
    preview = await previewed(club.member("ana"), command="table import", name=name)
    assert preview.buttons == ["Play now", "Save", "Cancel"]


async def test_a_library_takes_it(club):
    assert "52 prompts" in (await previewed(club.member("ana"), command="library add")).text


async def test_its_export_imports_again(club):
    ana = club.member("ana")
    await previewed(ana)
    await ana.press("Save")
    ((name, data),) = await (await ana.slash("game export", game="The Salt Stair")).files()
    assert "You have this already" in (await previewed(ana, data.decode(), name=name)).text


async def test_a_game_of_days_counts_no_scene_before_its_first_day(club):
    ana = await begun(club)
    assert ana.card.title == "The Beginning"
    assert (await ana.slash("story")).reply.title == "The Salt Stair · the beginning"
    assert "scene 1" not in str(ana.visible).lower()
    await ana.press("First day")
    assert ana.cards[-2].title == "Day 1"


async def test_the_headings_of_a_short_introduction_stand_out(club):
    intro = "## Who are you?\n\nNobody knows\n\n### The *one* rule\n\nClimb.\n\n## Card Deck\n"
    ana = await begun(club, FRONT + intro + CARDS)
    assert "**Who are you?**\nNobody knows\n**The one rule**\nClimb." in ana.card.markup
    await ana.say("I climb.")
    assert "**Who are you?**" in await ana.export()
    assert "<strong>The one rule</strong>" in await ana.export("html", rolls="notes")


async def test_the_headings_of_a_long_introduction_stand_out_on_each_card_and_in_the_rules(club):
    ana = await begun(club, SALT_STAIR.replace("mine.**", "mine.**\n\n### Your kit"))
    assert "\n**Your kit**\n" in ana.cards[1].markup
    assert "**Your Goal**" in ana.card.markup
    assert "**Who You Are**" in (await ana.slash("rules", topic="Introduction")).reply.markup
