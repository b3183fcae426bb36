"""Storyworld as a GameSystem."""

from collections.abc import Iterable, Iterator
from typing import Any

from bot.rules.engine.data.tables import Table
from bot.rules.engine.questions import Form
from bot.rules.engine.reports.pages import chances_text
from bot.rules.engine.roll_forms import Request
from bot.rules.engine.rulebook import Rulebook, unknown_ids
from bot.rules.engine.system import Content, GameSystem, Lines, Rolls
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game, Story
from bot.rules.state.values import lines
from bot.rules.systems.storyworld import builder, conflict, creation, facts
from bot.rules.systems.storyworld.chains import Chain
from bot.rules.systems.storyworld.hero import storyworld_hero
from bot.rules.systems.storyworld.menus import StoryworldMenus
from bot.rules.systems.storyworld.odds import conflict_odds
from bot.rules.systems.storyworld.scene_hooks import StoryworldScenes
from bot.rules.systems.storyworld.sheet import StoryworldSheet
from bot.rules.systems.storyworld.tasks import Conflict, WagerDraft


class StoryworldRolls(Rolls):
    has_main_roll = True
    interrupt_label = "Move"

    def request(self, turn: Turn, asked: Request) -> None:
        builder.request(turn, asked)

    def form(self, rulebook: Rulebook, game: Game) -> Form:
        return builder.form(game)

    def suggestions(
        self, rulebook: Rulebook, game: Game, option: str, earlier: list[str]
    ) -> Iterable[str]:
        return builder.usables(storyworld_hero(game)) if option == "using" else ()

    def move_lists(self, rulebook: Rulebook, game: Game) -> list[Table]:
        return [rulebook.tables["storyworld/open-ended-move"]]


class StoryworldContent(Content):
    files = {Chain: "chains.yaml"}

    def faults(self, rulebook: Rulebook) -> Iterator[tuple[Any, str]]:
        for chain in rulebook.all_of(Chain).values():
            called = [chain.id, *(face.roll for face in chain.faces)]
            yield from ((chain, fault) for fault in unknown_ids("table", called, rulebook.tables))

    def odds(self, name: str) -> Lines:
        if name != "storyworld":
            return ()
        bands = {"strong": "15+", "mixed": "10-14", "missed": "miss"}
        return lines(*((f"At {n:+}", chances_text(conflict_odds(n), bands)) for n in range(-2, 6)))


class Storyworld(GameSystem):
    id = "storyworld"
    name = "Storyworld"
    sheet = StoryworldSheet()
    menus = StoryworldMenus()
    rolls = StoryworldRolls()
    scenes = StoryworldScenes()
    content = StoryworldContent()
    tasks = {WagerDraft: builder.ask, Conflict: conflict.ask}
    choices = {
        "fact": creation.fact_choice,
        "strong": creation.approach_choice,
        "weak": creation.approach_choice,
        "mark-fact": facts.mark_choice,
    }

    def credit(self, story: Story) -> str:
        return "Calypso and Storyworld are by katamoiran."
