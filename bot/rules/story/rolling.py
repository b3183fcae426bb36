"""/strive, in whichever game the hero plays."""

from dataclasses import replace

from bot.rules.engine.events import Recalled
from bot.rules.engine.roll_forms import Request
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.heroes import CalypsoHero
from bot.rules.state.values import RuleError
from bot.rules.systems.calypso import one_line
from bot.rules.systems.storyworld import builder


def usable(rulebook: Rulebook, game: Game, earlier: list[str]) -> list[str]:
    hero = game.hero
    return (
        one_line.suggestions(rulebook, hero, earlier)
        if isinstance(hero, CalypsoHero)
        else builder.usables(hero)
    )


def strive_alone(turn: Turn, asked: Request) -> None:
    """A roll with no hero behind it."""
    if asked.using or asked.against or not asked.is_complete:
        raise RuleError(
            "That needs a hero. Begin a story with /campaign start, or roll without one by "
            "giving just a “modifier”."
        )
    faces = asked.faces or f"{turn.d6()} {turn.d6()}"
    one_line.request(turn, replace(asked, faces=faces))


def strive(turn: Turn, asked: Request) -> None:
    if waiting := turn.game.open_roll:
        turn.emit(Recalled(waiting.card))
        typed = " / ".join(filter(None, (asked.goal, asked.risk)))
        turn.tell("Settle this roll first, then roll again." + f" You typed: {typed}" * bool(typed))
    elif isinstance(turn.game.hero, CalypsoHero):
        one_line.request(turn, asked)
    else:
        builder.request(turn, asked)
