"""The names that other programs may rely on. Everything else in Strive can change."""

from bot.app import create_bot
from bot.config import Config, ConfigError, load_config
from bot.content.rulebook.loader import ContentError, load_rulebook
from bot.rules.engine.choices import Choice, bound, options_for
from bot.rules.engine.data.shapes import Part, Scenario, Structure
from bot.rules.engine.dice.source import Dice
from bot.rules.engine.open_items import OpenItem, Reach
from bot.rules.engine.questions import Field, Form, Option, Question, buttons, go, menu, rows, typed
from bot.rules.engine.reports.events import Drawn, RollEvent, RollSummary
from bot.rules.engine.reports.facts import Die, RollFacts
from bot.rules.engine.roll_forms import Request
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.system import Content, GameSystem, Menus, Rolls, SceneHooks, Sheet
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.heroes import BaseHero
from bot.rules.state.story_state import BaseStoryState
from bot.rules.state.tasks import BaseTask, OpenRoll, PendingChoice, Point
from bot.rules.state.values import Frozen, Line, RuleError, lines
from bot.rules.story.flow import Applied, apply, ask
from bot.rules.story.hero.creation import blank_game
from bot.rules.story.hero.sheet_menus import last_row, sheet_question

__all__ = [
    "Applied",
    "BaseHero",
    "BaseStoryState",
    "BaseTask",
    "Choice",
    "Config",
    "ConfigError",
    "Content",
    "ContentError",
    "Dice",
    "Die",
    "Drawn",
    "Field",
    "Form",
    "Frozen",
    "Game",
    "GameSystem",
    "Line",
    "Menus",
    "OpenItem",
    "OpenRoll",
    "Option",
    "Part",
    "PendingChoice",
    "Point",
    "Question",
    "Reach",
    "Request",
    "RollEvent",
    "RollFacts",
    "RollSummary",
    "Rolls",
    "RuleError",
    "Rulebook",
    "Scenario",
    "SceneHooks",
    "Sheet",
    "Structure",
    "Turn",
    "apply",
    "ask",
    "blank_game",
    "bound",
    "buttons",
    "create_bot",
    "go",
    "last_row",
    "lines",
    "load_config",
    "load_rulebook",
    "menu",
    "options_for",
    "rows",
    "sheet_question",
    "typed",
]
