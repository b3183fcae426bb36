import pytest

from bot.rules.state.values import RuleError
from bot.rules.story import moves, scenes
from bot.rules.systems.calypso import conditions, ledger
from tests.support.dice import LoadedDice
from tests.support.games import RULEBOOK, Solo, mara

BANK = "+2 on your next roll"
PARTS = [
    "Status Quo",
    "Predicament",
    "First Obstacle",
    "Higher Obstacle",
    "Subplot",
    "Highest Obstacle",
    "New Tension",
    "Resolution",
]
ACTS = [1, 1, 2, 2, 2, 2, 3, 3]


def advance(solo, *type_dice, then="advance"):
    return solo.do(scenes.next_scene, then, dice=LoadedDice(*type_dice))


def at_part(structure, part_id, **story):
    solo = Solo(structure=structure)
    solo.game = solo.game.but(story=solo.story.but(part=part_id, **story))
    return solo


@pytest.mark.parametrize("structure", ["pulp", "horror"])
def test_eight_parts_and_an_epilogue(structure):
    solo = Solo(structure=structure)
    titles = [solo.card.title] + [advance(solo, *[4] * act).card.title for act in ACTS[1:]]
    assert titles == [f"Scene {number} · {name}" for number, name in enumerate(PARTS, 1)]
    assert solo.needs == ([("condition", 1)] if structure == "pulp" else [])
    assert advance(solo).card.title == "Scene 9 · Epilogue"
    with pytest.raises(RuleError, match="epilogue"):
        advance(solo)


def test_scene_type_is_the_highest_of_the_acts_dice():
    assert advance(Solo(structure="pulp"), 2).scene.scene_type == "Flashback"
    assert advance(at_part("pulp", "predicament"), 1, 6).scene.scene_type == "Obligatory"
    assert advance(at_part("pulp", "highest-obstacle"), 1, 4, 2).scene.scene_type == "Straight"


def test_an_interlude_scores_nothing_and_does_not_use_up_its_part():
    solo = advance(Solo(structure="horror"), 3)
    assert (solo.card.title, solo.offers("Core roll")) == ("Scene 2 · Interlude", False)
    assert advance(solo, 4).card.title == "Scene 3 · Predicament"
    assert advance(solo, then="interlude").card.title == "Scene 4 · Interlude"
    assert advance(solo, 4, 4).card.title == "Scene 5 · First Obstacle"


def test_staying_keeps_the_event_and_allows_no_second_core_challenge():
    solo = Solo(structure="horror")
    event = solo.scene.pieces["event"]
    advance(solo.strive("6 4", core=True).press(BANK), 4, then="stay")
    assert (solo.card.title, solo.scene.pieces["event"]) == ("Scene 2 · Status Quo", event)
    assert not solo.offers("Core roll")


def test_an_interrupt_takes_one_after_the_cap_from_the_core_challenge_only():
    solo = advance(Solo(structure="pulp"), 5)
    assert solo.strive("6 5", modifier=9).roll.modifier == 4
    assert solo.press("Mark as Core").roll.modifier == 3
    assert (
        advance(Solo(structure="pulp"), 5).strive("6 5", modifier=9, core=True).roll.modifier == 3
    )


@pytest.mark.parametrize(
    ("faces", "choice", "dice", "mine", "theirs"),
    [
        ("4 6", BANK, (), (6,), ()),
        ("4 3", "Win", (1, 2), (2,), ()),
        ("4 3", "Stay safe", (1, 5), (), (5,)),
        ("4 3", "Miss on purpose", (1, 1, 3), (), (3,)),
    ],
)
def test_score_dice(faces, choice, dice, mine, theirs):
    solo = (
        Solo(structure="horror")
        .strive(faces, core=True, goal="reach Nell")
        .press(choice, dice=dice)
    )
    assert (solo.story.score, solo.story.enemy_score) == (mine, theirs)
    assert solo.story.callbacks[0].text.endswith("reach Nell")


def test_an_ordinary_roll_scores_nothing():
    assert Solo(structure="horror").strive("6 4").press(BANK).story.score == ()


@pytest.mark.parametrize(
    ("mine", "theirs", "true_dice"),
    [
        ((6, 6, 6, 6), (5,), 4),
        ((3, 3), (6,), 0),
        ((2, 4), (2, 4), 1),
        ((1, 2, 3), (), 3),
        ((1, 3, 5, 5), (3, 6, 6), 1),
        ((), (), 0),
    ],
)
def test_true_dice(mine, theirs, true_dice):
    assert ledger.true_dice(mine, theirs) == true_dice


def test_winning_the_resolution_rerolls_each_enemy_die_once():
    solo = at_part("horror", "resolution", enemy_score=(6, 2)).strive("6 4", core=True).press(BANK)
    assert solo.press("Reroll the 2", dice=(5,)).story.enemy_score == (6, 5)
    assert (solo.offers("Reroll the 6"), solo.offers("Reroll the 5")) == (True, False)
    lost = (
        at_part("horror", "resolution", enemy_score=(6,))
        .strive("4 3", core=True)
        .press("Stay safe")
    )
    assert lost.needs == []


def test_true_dice_buy_outcomes_with_repeats_until_they_run_out():
    solo = advance(at_part("horror", "resolution", score=(6,), enemy_score=(1,)))
    solo.press("Someone survives", text="Mara").press("Someone survives", text="Nell")
    assert solo.story.outcomes == ("Mara survives", "Nell survives")
    assert solo.labels() == ["Finish the story"]


def test_moving_on_reminds_but_never_blocks():
    solo = advance(Solo(structure="pulp"), 4)
    assert "left undone: the event and the Core roll" in solo.told[0]
    solo.press("Event happened").strive("6 4", core=True).press(BANK)
    assert len(solo.story.callbacks) == 2
    assert advance(solo, 4, 4).told == []


def test_act_moves_join_the_draw_evenly():
    solo = at_part("pulp", "resolution")
    assert len(moves.in_force(RULEBOOK, solo.game)) == 18
    assert "Suffer severe harm (two steps)." in solo.do(moves.play, dice=(13,)).card.text
    assert "Lose an ally." in solo.do(moves.play, which="act three", dice=(4,)).card.text


def test_the_world_gets_half_of_the_draws():
    assert (
        "You or someone near you gets hurt."
        in Solo(structure="beats").do(moves.play, dice=(2, 1)).card.text
    )
    assert (
        RULEBOOK.tables["dramatic-moves"].entries[11]
        in Solo(structure="beats").do(moves.play, dice=(1, 12)).card.text
    )


@pytest.mark.parametrize(
    ("faces", "choice", "tally"),
    [
        ("6 4", BANK, (1, 0)),
        ("4 3", "Win", (1, 0)),
        ("4 3", "Stay safe", (0, 1)),
        ("4 3", "Miss on", (0, 1)),
    ],
)
def test_coin_and_debt(faces, choice, tally):
    story = Solo(structure="beats").strive(faces, core=True).press(choice).story
    assert (story.coin, story.debt) == tally


def test_a_bought_interlude_costs_a_debt_and_the_sequence_of_that_name_does_not():
    solo = advance(Solo(structure="beats"), then="interlude")
    assert (solo.story.debt, solo.offers("Core roll")) == (1, False)
    advance(solo)
    assert (solo.story.part, solo.story.debt, solo.offers("Core roll")) == ("interlude", 1, True)


def test_the_gains_and_losses_of_the_sequences():
    solo = advance(Solo(structure="beats")).press("a fast car")
    advance(solo).press("a safe house").press("a night nurse").do(conditions.add, "Eddie", "ally")
    solo.strive("6 4", core=True).press(BANK).press("Everything is going well")
    advance(solo).press("shaken").press("Lose Eddie")
    assert (solo.hero.conditions_of("resource"), solo.hero.conditions_of("ally")) == (
        (),
        ("a night nurse",),
    )
    assert advance(solo).press("Lose Good").hero.xp == 12
    hero = advance(solo).press("Good").hero
    assert (hero.traits[-1].name, hero.traits[-1].tags, hero.xp) == ("Good", (), 12)


def test_with_nothing_to_lose_a_loss_is_skipped():
    solo = Solo(mara(), "beats")
    solo.game = solo.game.but(story=solo.story.but(part="premise", core_done=True))
    assert advance(solo).needs == [("condition", 1)]


def test_debt_is_paid_first_and_what_is_unpaid_is_a_loose_end():
    assert "2 Coin to spend" in str(advance(at_part("beats", "finale", coin=5, debt=3)).card.aids)
    solo = advance(at_part("beats", "finale", coin=2, debt=5))
    assert ("3 Debt is never paid" in solo.card.text, solo.labels()) == (True, ["Finish the story"])


def test_the_collapse_takes_gains_that_were_never_named_and_the_midpoint_is_always_asked():
    solo = advance(advance(advance(Solo(structure="beats"))))
    assert [(pending.need, pending.subject) for pending in solo.game.pending_choices] == [
        ("midpoint", ""),
        ("condition", "ordinary"),
    ]


def test_the_enemy_can_be_changed_after_the_first_scene():
    solo = advance(Solo(structure="pulp"), 4)
    assert solo.labels().count("Reroll or pick") == 2


def test_a_second_epilogue_does_not_spend_the_same_coin():
    solo = (
        advance(at_part("beats", "finale", coin=1))
        .press("Someone is better off", text="Mara")
        .press("Finish")
    )
    assert advance(solo.do(scenes.reopen_story)).labels() == ["Finish the story"]
