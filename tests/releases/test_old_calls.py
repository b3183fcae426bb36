"""Code as it was written against release 1, run as it stands."""

import subprocess
import sys
from pathlib import Path

import pytest


def test_a_roll_with_the_old_rules():
    from bot.rules.book import Rulebook
    from bot.rules.events import Strove
    from bot.rules.heroes import Hero
    from bot.rules.offers import bound
    from bot.rules.roll_forms import Request
    from bot.rules.tasks import Owed, Strive

    from bot.content.loader import load_rulebook
    from bot.journal import rolls, sheets
    from bot.rules import creation, flow, rolling
    from tests.support.dice import FixedDice

    loaded = load_rulebook()
    fields = (
        "traits",
        "keys",
        "secrets",
        "tables",
        "scenarios",
        "structures",
        "suggestions",
        "chains",
        "topics",
    )
    book = Rulebook(**{name: getattr(loaded, name) for name in fields})
    assert isinstance(loaded, Rulebook)
    game = creation.blank_game(book=book, scenario_id="general", name="Ash")
    assert isinstance(game.calypso_hero, Hero)

    def action(turn):
        turn.owe("condition", why=turn.book.harm_step(turn.hero.harm + 1))
        bound(rolling.strive, Request(modifier=2))(turn)

    applied = flow.apply(book=book, game=game, action=action, dice=FixedDice(4, 2))
    assert applied.game.first(Strive).total == 8
    assert applied.game.owed == (Owed(id=1, need="condition", why="grazed"),)
    assert flow.ask_owed(book=book, game=applied.game, owed=applied.game.owed[0]).rows
    (event,) = [each for each in applied.events if isinstance(each, Strove)]
    assert rolls.strive_card(event=event).title == "8 · You can't have both"
    assert sheets.at_a_glance(book=book, hero=game.hero) == "unharmed · 0 XP"


async def test_a_saved_game_through_the_old_desk(club, ana):
    from bot.rules.calypso import conditions
    from bot.rules.offers import bound

    from bot.play import actions, finding
    from bot.ui.menus import MENUS, At

    desk, seat = club.bot.desk, finding.Seat(ana.id, ana.place.id, club.guild.id, 1)

    def work(db):
        record = finding.here(db=db, seat=seat)
        return actions.act(db, desk.kit, record, seat=seat, action=bound(conditions.add, "cold"))

    async with desk.turn_of(user_id=ana.id):
        played = await desk.database.write(work)
    sheet = MENUS["sheet"](At(book=desk.book, record=played.record))
    assert "Now: terrified, cold" in map(str, sheet.lines)


@pytest.mark.parametrize(
    "script",
    [
        "from cogs.character import Character; assert Character.harm.name == 'harm'",
        "import bot.rules.calypso.odds; assert bot.rules.calypso.odds.read(7) == 'mixed'",
        "from bot.rules.heroes import *; assert Hero(name='A', scenario='general').xp == 0",
        "from bot.rules.game import Game;"
        "Game.model_validate({'heroes': [{'game': 'calypso', 'name': 'A', 'scenario': 'x'}]})",
        "from bot.play.actions import *; assert save and act and MENUS == 0",
        "import pickle, bot.rules.flow as f; assert pickle.loads(pickle.dumps(f.apply)) is f.apply",
        "from bot.rules.tasks import Task; from pydantic import TypeAdapter;"
        "TypeAdapter(Task).validate_python({'kind': 'draft'})",
        "from bot.content.dice_expressions import roll; assert roll('2d1+1').total == 3",
    ],
)
def test_an_old_path_works_as_a_programs_first_import(script):
    assert (
        subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).returncode
        == 0
    )
