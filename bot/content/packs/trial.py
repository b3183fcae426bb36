"""Playing a pack's openings, to show one and to be sure that they can be played."""

from bot.content.packs import checks, game_trial, model, source, stored_form, turn_trial
from bot.content.packs.model import Pack
from bot.content.packs.source import PackError
from bot.content.random_dice import RandomDice
from bot.rules.engine.data.shapes import Scenario
from bot.rules.engine.dice.source import Dice
from bot.rules.engine.reports.events import Framed
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.values import Line, RuleError
from bot.rules.story import flow
from bot.rules.story.hero import creation


def accepted(rulebook: Rulebook, text: str) -> Pack:
    """Parse a pack, check it and play its openings. Return it, or raise RuleError."""
    (stored_form if stored_form.is_one(text) else source).check_size(len(text.encode()))
    pack = model.parse(rulebook, text)
    checks.check(rulebook, pack)
    merged = model.with_packs(rulebook, [text])
    for number, scenario in enumerate(pack.scenarios):
        for seed in range(len(scenario.openings) + 1):
            try:
                opening(merged, scenario.id, RandomDice(seed), mature=scenario.mature or seed > 0)
            except RuleError as refusal:
                line = pack.source.line_of(("scenarios", number))
                raise PackError([(line, f"A hero could not be rolled for it. {refusal}")]) from None
    if own := pack.game_scenario:
        play_its_game(merged, pack, own)
    return pack


def play_its_game(merged: Rulebook, pack: Pack, scenario: Scenario) -> None:
    try:
        for mature in (True, scenario.mature):
            first = begun(merged, scenario.id, RandomDice(int(mature)), mature=mature)
    except RuleError as refusal:
        line = pack.source.line_of(("game",))
        raise PackError([(line, f"A hero could not be rolled for it. {refusal}")]) from None
    checks.refuse(pack, list(game_trial.faults(merged, pack, first.game)))
    checks.refuse(pack, list(turn_trial.faults(merged, first.game)))


def opening(
    rulebook: Rulebook, scenario_id: str, dice: Dice, *, mature: bool
) -> tuple[str, tuple[Line, ...]]:
    """Roll a hero for a scenario, and return their name and the text of their first scene."""
    applied = begun(rulebook, scenario_id, dice, mature=mature)
    scenes = [each for each in applied.events if isinstance(each, Framed)]
    return applied.game.hero.name, scenes[-1].lines


def begun(rulebook: Rulebook, scenario_id: str, dice: Dice, *, mature: bool) -> flow.Applied:
    def begin(turn: Turn) -> None:
        creation.begin_campaign(turn, creation.new_story(rulebook, scenario_id))
        flow.roll_the_rest(turn)

    blank = creation.blank_game(rulebook, scenario_id).but(server_allows_mature=mature)
    return flow.apply(rulebook, blank, begin, dice)
