"""Adding a pack's game to a Rulebook, as a scenario that the one system for game files runs."""

from dataclasses import replace

from bot.rules.engine.data.shapes import Opening, Passage, Scenario
from bot.rules.engine.data.wording import number_for
from bot.rules.engine.game_file import intro
from bot.rules.engine.game_file.model import SYSTEM_ID, GameFile, GameTables
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state import roles
from bot.rules.state.names import fold

_NO_BRACES = str.maketrans("{}", "()")
_READ_ON = f"The introduction goes on in /rules {intro.PAGE}."


def scenario_id_of(name: str) -> str:
    return f"game-{number_for(fold(name)):x}"


def scenario_of(rulebook: Rulebook, name: str, about: str, game: GameFile) -> Scenario:
    """Make the scenario of a game. It borrows the plain journal's names if it has none."""
    plain = rulebook.any_game_scenario
    told = intro.laid_out(game.intro)
    paragraphs = [*told.opening, _READ_ON] if told.is_cut else told.opening
    passages = tuple(
        Passage(text=line.text.translate(_NO_BRACES), is_a_heading=line.role == roles.HEADING)
        for line in map(intro.line_of, paragraphs)
    )
    return Scenario(
        id=scenario_id_of(name),
        name=name,
        game=SYSTEM_ID,
        pitch=about,
        mood=game.mood,
        structure=next(s.id for s in rulebook.structures.values() if s.game == SYSTEM_ID),
        given_names=game.given_names or plain.given_names,
        family_names=game.family_names or plain.family_names,
        openings=(Opening(id="beginning", passages=passages),),
    )


def with_game(
    rulebook: Rulebook, scenario: Scenario, game: GameFile, tables: GameTables
) -> Rulebook:
    return replace(
        rulebook,
        scenarios=rulebook.scenarios | {scenario.id: scenario},
        games=rulebook.games | {scenario.id: game},
        game_tables=rulebook.game_tables | {scenario.id: tables},
    )
