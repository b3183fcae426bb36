"""Reading Datasworn packages as games."""

import copy

import pytest

from bot.content.games.datasworn.read import join, read_game
from bot.content.games.stored import text_of
from bot.content.rulebook.loader import load_rulebook
from bot.play.library.campaign_packs import checked_copy
from bot.rules.engine.game_file.moves import Offer
from bot.rules.state.values import RuleError
from tests.support import datasworn_game as brine

SCHEMAS = [brine.OLD, brine.NEW]
PAIN, DRIFT = "brine/suffer/bear_the_pain", "brine/suffer/drift"
LOSE_WAY = f"[Drift](datasworn:move:{DRIFT})"


@pytest.fixture(params=SCHEMAS)
def game(request):
    return read_game(brine.ruleset(request.param)).game


def test_the_sheet(game):
    sheet = game.sheet
    assert sheet.stats.assign == (3, 2, 2, 1, 1)
    assert [each.name for each in sheet.meters if each.shared] == ["Supply"]
    assert [each.name for each in sheet.flags] == ["Wounded", "Marked"]  # Holed is the boat's
    assert sheet.flags[0].blocks == ("Health",)
    assert sheet.experience.per_box == 2


def test_assets(game):
    assert [each.name for each in game.assets if each.given] == ["Skiff"]
    assert [each.name for each in game.assets if not each.at_start] == ["Survivor"]
    assert game.asset("Skiff").flags[0].impact
    assert game.asset("Skiff").blanks == ("Name",)
    assert "by-nc" in game.asset("Otter").credit
    pilot = game.asset("Pilot").abilities[0]
    assert pilot.adds == 1
    assert pilot.offers == (Offer(track="Momentum", on=("strong", "weak")),)
    (otter,) = game.asset("Otter").abilities[0].helps
    assert otter.moves == tuple(each.id for each in game.moves if each.group == "Sea")


def test_the_world(game):
    assert [each.yes for each in game.oracle.odds] == [("1-10",), ("1-50",), ("1-90",)]
    assert game.given_names == ("Ysolt", "Perrin")
    assert game.family_names == ("Marsh", "Tern")
    assert game.pages[0].text == "Rank: extreme\nDrives: Keep what sinks"


def test_a_move_has_its_trigger_apart_from_its_outcomes(game):
    move = game.move("Brave the Shoals")
    assert move.text == "When you steer through bad water, roll."
    assert move.outcomes[2].text == "You run aground. Do not mark progress, and Pay the Sea."
    assert move.outcomes[2].offers == (Offer(move="brine/fate/pay_the_sea"),)
    assert move.before == ()


def test_a_reward_follows_the_rank(game):
    strong, weak, _ = game.move("Keep Your Word").outcomes
    assert strong.offers == (Offer(track="Quests", by_rank=(1, 2, 4, 8, 12)),)
    assert weak.offers == (Offer(track="Quests", by_rank=(0, 1, 2, 4, 8)),)
    assert "Strong hit: It is kept." in weak.text


@pytest.mark.parametrize(
    ("text", "offers"),
    [
        ("mark progress twice.", [{"progress": 2, "kind": "Vow"}]),
        ("don’t mark progress, and do not take +1 momentum.", []),
        ("if you have at least +1 supply, smile.", []),
        (f"{LOSE_WAY} (-2).", [{"track": "Momentum", "by": -2, "then": DRIFT}]),
        ("take up to +2 supply.",
         [{"track": "Supply", "by": 2, "choose": 1}, {"track": "Supply", "choose": 1}]),
        ("take +1 health, and choose two.\n\n* Take +2 momentum\n\nThen take +1 supply.",
         [{"track": "Health"}, {"track": "Momentum", "by": 2, "choose": 2}, {"track": "Supply"}]),
        ("mark two ticks on your quests legacy track.", [{"track": "Quests", "by": 2}]),
        ("your companion perks up. Give them +1 health.", [{"asset_meter": "Health"}]),
        ("they are spent and wounded.", [{"flag": "Spent"}]),
        ("if you are wounded, clear the impact.", [{"flag": "Wounded", "clear": True}]),
        ("on a __miss with a match__, take +1 supply.", [{"track": "Supply", "match": True}]),
        ("mark experience (troublesome=0; dangerous=1; formidable=2; extreme=3; epic=4).",
         [{"track": "Experience", "by_rank": (0, 1, 2, 3, 4)}]),
        ("clear the vow.", [{"end_track": "Vow"}]),
        ("fill a clock segment.", []),  # no move of this game starts that clock
    ],
)  # fmt: skip
def test_the_phrases_of_an_outcome(text, offers):
    package = brine.ruleset()
    package["moves"]["sea"]["contents"]["x"] = brine.move("X", "", outcomes=("a.", "b.", text))
    found = read_game(package).game.move("X").outcomes[2].offers
    assert found == tuple(Offer(**each) for each in offers)


def test_two_moves_with_one_name_are_told_apart():
    package = brine.ruleset()
    package["moves"]["race"] = brine.folder("Race Moves", drift=brine.move("Drift", "Coast."))
    read = read_game(package)
    assert read.game.move("Drift (Race)").text == "Coast."
    assert "Renamed, as their names were taken: Drift (Race)." in read.notes


@pytest.mark.parametrize("first", SCHEMAS)
@pytest.mark.parametrize("second", SCHEMAS)
def test_an_expansion_replaces_what_it_says_it_does(first, second):
    base = brine.ruleset(first)
    base["moves"]["sea"]["contents"]["learn"]["oracles"] = ["brine/oracles/sea/losses"]
    read = join(read_game(base), brine.expansion(second))
    (offer,) = read.game.move("Brave the Shoals").outcomes[2].offers
    assert read.game.move(offer.move).name == "Pay the Toll"
    assert read.game.move("Pay the Sea") is None
    assert Offer(table="Deep / Losses") in read.game.move("Learn").offers
    assert "Sea / Losses" not in [each.name for each in read.tables]
    assert Offer(move=PAIN) in read.game.move("Sound the Deep").outcomes[1].offers
    assert "It replaces these moves: Pay the Sea." in read.notes


def test_an_expansion_needs_its_own_ruleset():
    with pytest.raises(RuleError, match="Import its ruleset"):
        read_game(brine.expansion())
    with pytest.raises(RuleError, match="not an expansion of Brine"):
        join(read_game(brine.ruleset()), brine.expansion() | {"ruleset": "other"})


def test_a_broken_part_is_left_out_with_a_note():
    package = brine.ruleset()
    del package["moves"]["sea"]["contents"]["brave_the_shoals"]["outcomes"]["miss"]
    package["assets"]["command_vehicle"]["contents"]["skiff"]["controls"]["hull"]["max"] = -1
    package["oracles"]["sea"]["contents"]["losses"]["rows"][0]["text"] = "A [[lost table]]"
    read = read_game(package)
    assert "Left out, as I cannot read them, these moves: Brave the Shoals." in read.notes
    assert "Left out, as I cannot read them, these assets: Skiff." in read.notes
    assert any(note.endswith("only words in: Sea / Losses.") for note in read.notes)
    assert checked_copy(load_rulebook(), text_of(read), None)


def test_an_unknown_way_to_roll_is_named():
    package = brine.ruleset()
    del package["rules"]["stats"]["keel"]
    assert "Left out: rolling with “Keel”, which is not on the sheet." in read_game(package).notes


def places(data, place=()):
    items = data.items() if isinstance(data, dict) else enumerate(data)
    for key, value in items:
        yield (*place, key)
        if isinstance(value, dict | list):
            yield from places(value, (*place, key))


def with_value(data, place, value):
    changed = holder = copy.deepcopy(data)
    for key in place[:-1]:
        holder = holder[key]
    holder[place[-1]] = value
    return changed


ODD_VALUES = [None, -(10**9), "", "x" * 400, [[]], {"a": {}}, "\ud800‹m99›{}", True, 1.5]


@pytest.mark.parametrize("schema", SCHEMAS)
def test_a_value_of_any_type_anywhere_is_read_or_refused(schema):
    package, read = brine.ruleset(schema), 0
    some = list(places(package))[::5]
    for number, place in enumerate(some):
        try:
            text_of(read_game(with_value(package, place, ODD_VALUES[number % 9]))).encode()
            read += 1
        except RuleError:
            continue
    assert read > 0.9 * len(some)
