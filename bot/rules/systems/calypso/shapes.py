"""The fields that Calypso adds to scenarios and structures."""

from typing import Literal

from bot.rules.engine.data.shapes import Part, Scenario, Structure
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Game
from bot.rules.state.values import Frozen, Name
from bot.rules.systems.calypso.hero import CalypsoHero


class CalypsoScenario(Scenario):
    traits: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()
    required_traits: tuple[tuple[str, ...], ...] = ()
    bonus_secrets: tuple[str, ...] = ()
    ingrained: int = 2
    ingrained_table: str = "ingrained-conditions"


class Step(Frozen):
    """A change to the sheet that a part of the story calls for."""

    do: Literal["gain", "lose", "lose-all", "gain-or-lose"]
    what: Literal["ordinary", "ally", "resource", "trait"]
    why: str = ""
    suggest: str = ""  # the list of suggestions for a gain, if not the usual one


class CalypsoPart(Part):
    steps: tuple[Step, ...] = ()
    midpoint: bool = False
    rerolls_enemy: bool = False


class Outcome(Frozen):
    id: str
    label: Name
    reads: str  # with {} for whom it is about
    for_anyone: str = ""  # the same, in words that also suit several people
    about: Literal["hero", "enemy", "anyone"] = "hero"


class CalypsoStructure(Structure):
    ledger: Literal["none", "score", "coin", "xp"] = "none"
    parts: tuple[CalypsoPart, ...] = ()
    outcomes: tuple[Outcome, ...] = ()

    def part(self, part_id: str) -> CalypsoPart | None:
        return next((part for part in self.parts if part.id == part_id), None)


def scenario_of(rulebook: Rulebook, game: Game) -> CalypsoScenario:
    """Return the game's scenario, or refuse if it is not one of Calypso's."""
    scenario = rulebook.scenarios[game.scenario]
    if isinstance(scenario, CalypsoScenario):
        return scenario
    raise game.hero.refuse(CalypsoHero)


def structure_of(rulebook: Rulebook, game: Game) -> CalypsoStructure:
    """Return the story's structure, or refuse if it is not one of Calypso's."""
    structure = rulebook.structures[game.running_story.structure]
    if isinstance(structure, CalypsoStructure):
        return structure
    raise game.hero.refuse(CalypsoHero)
