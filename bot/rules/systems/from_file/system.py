"""Any game file as a GameSystem."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from bot.rules.engine.game_file.model import SYSTEM_ID
from bot.rules.engine.game_file.oracle import Oracle, SceneEnd
from bot.rules.engine.open_items import OpenItem
from bot.rules.engine.questions import Goto, Option
from bot.rules.engine.reports.pages import Page
from bot.rules.engine.roll_forms import Request
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.system import Content, GameSystem, Rolls, SceneChange, SceneHooks
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game, Story
from bot.rules.state.names import among
from bot.rules.state.tasks import Frame
from bot.rules.story.scenes import frames
from bot.rules.systems.from_file import erasing
from bot.rules.systems.from_file.hero import FileHero, FileStory, file_of, hero_of, state_of
from bot.rules.systems.from_file.heroes import creation
from bot.rules.systems.from_file.heroes.sheet import FileSheet
from bot.rules.systems.from_file.menus import FileMenus
from bot.rules.systems.from_file.moves import builder, making, offers, untaken, ways
from bot.rules.systems.from_file.pages import pages_of
from bot.rules.systems.from_file.tasks import MadeMove, MoveDraft, PassedMove
from bot.rules.systems.from_file.turns import endings, scene_steps, table_top
from bot.rules.systems.from_file.turns.button import FileTurns


def _first_move(rulebook: Rulebook, game: Game) -> list[Option]:
    """Return the button of the move that the game opens with, until play has begun."""
    rules = file_of(rulebook, game.hero)
    first = rules.move(rules.first_move or "")
    has_begun = state_of(game).turns or any(hero_of(each).made for each in game.as_each_hero)
    return [builder.button_for(first)] if first and not has_begun else []


class FileRolls(Rolls):
    def button(self, rulebook: Rulebook, game: Game) -> Option | None:
        has_moves = bool(file_of(rulebook, game.hero).all_moves)
        return Option("moves", "Move", Goto(builder.PLACE), tone="main") if has_moves else None

    def pointed_to(self, rulebook: Rulebook, game: Game) -> list[Option]:
        if made := making.made_by(game):
            return offers.next_moves(rulebook, game, made[-1])
        return _first_move(rulebook, game) if frames.current_opening(game) else []

    def request(self, turn: Turn, asked: Request) -> None:
        builder.request(turn, asked)

    def named_moves(self, rulebook: Rulebook, game: Game) -> list[str]:
        return [each.name for each in ways.moves_of(file_of(rulebook, game.hero), hero_of(game))]

    def suggestions(
        self, rulebook: Rulebook, game: Game, option: str, earlier: list[str]
    ) -> Iterable[str]:
        rules, hero = file_of(rulebook, game.hero), hero_of(game)
        if option != "using" or earlier:
            return ()
        found = (w.name for m in ways.moves_of(rules, hero) for w in ways.ways_for(rules, game, m))
        return sorted(set(found), key=lambda name: (not among(name, hero.stats), name))

    def oracle(self, rulebook: Rulebook, game: Game) -> Oracle | None:
        return file_of(rulebook, game.hero).oracle

    def oracle_leads(self, rulebook: Rulebook, game: Game) -> bool:
        rules = file_of(rulebook, game.hero)
        return bool(rules.oracle) and not (rules.turn or rules.all_moves)

    def move_words(self, kind: str) -> tuple[str, str]:
        return "Twist", ""


class FileScenes(SceneHooks):
    interlude_aid = ""

    def how_to_begin(self, rulebook: Rulebook, game: Game) -> str:
        if file_of(rulebook, game.hero).turn:
            return (
                "The first button deals each prompt. Write your answer below it, then press again."
            )
        if file_of(rulebook, game.hero).all_moves:
            return "Write what happens, below. When the rules call for it, press Move."
        if oracle := file_of(rulebook, game.hero).oracle:
            return f"Write what happens, below. When you wonder, press {oracle.name}."
        return "Write what happens, below. When you wonder, ask the Oracle."

    def open_items(self, rulebook: Rulebook, game: Game, frame: Frame) -> Iterable[OpenItem]:
        return untaken.open_items(rulebook, game)

    def options(self, rulebook: Rulebook, game: Game, frame: Frame) -> Iterable[Option]:
        if not frame.opening or state_of(game).turns:
            return
        rules = file_of(rulebook, game.hero)
        yield from (replace(each, tone="good") for each in _first_move(rulebook, game))
        yield from table_top.switches(rules, game)[:2]

    def closing_question(self, rulebook: Rulebook, game: Game) -> SceneEnd | None:
        return file_of(rulebook, game.hero).scene_end

    def opened(self, turn: Turn) -> None:
        scene_steps.opened(turn)

    def after_change(self, turn: Turn, change: SceneChange) -> None:
        scene_steps.after_change(turn, change)

    def ended(self, turn: Turn) -> None:
        endings.keep_for_a_sequel(turn)

    def outcomes(self, story: Story) -> tuple[str, ...]:
        return tuple(filter(None, [story.state_as(FileStory).outcome]))

    def progress(self, story: Story) -> object:
        return None

    def seat_given_up(self, turn: Turn, seat: int) -> None:
        creation.forget_unfinished_truths(turn)

    def reworded(self, game: Game, change: Callable[[str], str]) -> Game:
        return erasing.reworded(game, change)


class FileContent(Content):
    def pages(self, rulebook: Rulebook) -> Iterator[Page]:
        for scenario_id, rules in rulebook.games.items():
            answers = (answer.text for truth in rules.truths for answer in truth.answers)
            yield from pages_of(scenario_id, rules, set(filter(rulebook.is_mature, answers)))


class FromFile(GameSystem):
    id = SYSTEM_ID
    name = "game file"
    sheet = FileSheet()
    menus = FileMenus()
    rolls = FileRolls()
    turns = FileTurns()
    scenes = FileScenes()
    content = FileContent()
    tasks = {MoveDraft: offers.ask_before, MadeMove: offers.ask, PassedMove: untaken.ask}
    choices = {
        "stat": creation.stat_choice,
        "asset": creation.asset_choice,
        "ability": creation.ability_choice,
        "truths": creation.truths_choice,
        "truth": creation.truth_choice,
    }

    def after_action(self, turn: Turn, before: Game) -> None:
        endings.announce(turn, before)
        untaken.follow_up(turn, before)

    def sheet_bearing_on_controls(self, hero: FileHero) -> object:
        """Leave out the counts of moves, which change at each one and only order a private menu."""
        return vars(hero) | {"made": bool(hero.made)}

    def credit(self, story: Story) -> str:
        return super().credit(story) if story.game_name else ""
