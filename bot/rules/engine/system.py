"""The classes that a game subclasses to plug into Strive.

Shared code asks its system, and never asks which system it is. A system has six parts. Each part's
defaults suit a game that has nothing of that kind, so a game overrides only what it has.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from bot.rules.engine.choices import ChoiceBuilder
from bot.rules.engine.data.entry_filter import EntryFilter
from bot.rules.engine.data.shapes import Part, Scenario, Structure
from bot.rules.engine.data.tables import Table
from bot.rules.engine.game_file.oracle import Oracle, SceneEnd
from bot.rules.engine.game_file.steps import Steps
from bot.rules.engine.open_items import OpenItem, Reach
from bot.rules.engine.questions import Form, Option, Question, Row, go
from bot.rules.engine.reports.pages import Page
from bot.rules.engine.roll_forms import Request
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Action, Turn
from bot.rules.state.game import Game, Story
from bot.rules.state.heroes import BaseHero
from bot.rules.state.tasks import BaseTask, Build, Frame, PendingChoice
from bot.rules.state.tools import Deck
from bot.rules.state.values import Frozen, Line, RuleError

Lines = tuple[Line, ...]
CreationStep = tuple[str, Action]  # a name that is saved once the step is done, and the step
# A private card about one game. The last argument is the rest of its place, as in "gain/ally".
Menu = Callable[[Rulebook, Game, tuple[str, ...]], Question]
# What becomes of a choice that its story leaves unanswered. A price is rolled, and is asked first.
IfLeft = Literal["price", "rolled", "lapses", "stays"]
TaskAsker = Callable[[Rulebook, Game, Any], Question]


class Sheet:
    """A game's hero: making one, showing one, and spending experience."""

    hero_type: type[BaseHero]
    optional = False  # a story begins at once, and may never have a hero

    def is_optional(self, rulebook: Rulebook, scenario_id: str) -> bool:
        """Return `optional`, for a system in which that depends on the scenario."""
        return self.optional

    def blank(self, rulebook: Rulebook, scenario_id: str, name: str) -> BaseHero:
        return self.hero_type(name=name, scenario=scenario_id)

    def creation_steps(self, turn: Turn, build: Build) -> Iterable[CreationStep]:
        """Return the steps that follow the name. A ready-made hero goes through them too."""
        return ()

    def finish_creation(self, turn: Turn, build: Build) -> None:
        pass

    def counts_as_a_step(self, name: str) -> bool:
        """Return whether a creation step asks anything, and so is in the count of steps."""
        return True

    def suits(self, rulebook: Rulebook, hero: Any, scenario: Scenario) -> bool:
        """Return whether a ready-made hero of this system can play in one of its scenarios."""
        return True

    def title(self, hero: Any) -> str:
        return str(hero.name)

    def introduction(self, rulebook: Rulebook, hero: Any) -> Lines:
        """Return the lines that say who the hero is, without numbers that change in play."""
        return ()

    def typed_text(self, hero: Any) -> str:
        """Return any free text on the sheet, which goes to the bin if it is replaced or undone."""
        return ""

    def numbers(self, hero: Any) -> dict[str, int]:
        """Return the stats that /roll may name."""
        return {}

    def unclear_numbers(self, hero: Any) -> dict[str, tuple[int, ...]]:
        """Return the stats that could each be one of several numbers, which /roll asks about."""
        return {}

    def lines(self, rulebook: Rulebook, hero: Any) -> Lines:
        return self.introduction(rulebook, hero)

    def in_brief(self, rulebook: Rulebook, hero: Any) -> Lines:
        """Return a line or two about the hero for the pinned card."""
        return ()

    def at_a_glance(self, rulebook: Rulebook, hero: Any) -> str:
        return ""

    def ties(self, rulebook: Rulebook, hero: Any) -> list[Lines]:
        """Return what /stuck may tie a prompt to, in a group for each kind of thing."""
        return []

    def relationships(self, rulebook: Rulebook, allowed: EntryFilter) -> tuple[str, ...]:
        """Return the ways in which a person of the cast can go on the sheet."""
        return ()

    def add_relationship(self, turn: Turn, name: str) -> None:
        raise self.refusal("relationships")

    def meters(self, rulebook: Rulebook, hero: Any) -> list[str]:
        """Return the numbers on the sheet that /track tick can move."""
        return []

    def move_meter(self, turn: Turn, name: str, by: int) -> None:
        raise self.refusal("meters")

    def for_sale(self, rulebook: Rulebook, game: Game) -> list[str]:
        return []

    def buy(self, turn: Turn, text: str) -> None:
        raise self.refusal("XP")

    def losable(self, game: Game) -> list[str]:
        """Return what the story could take from the hero, in return for XP."""
        return []

    def lose(self, turn: Turn, text: str) -> None:
        raise self.refusal("XP for losses")

    def faults(self, rulebook: Rulebook, hero: Any) -> Iterable[str]:
        """Return the reasons why a hero from a backup cannot be played."""
        return ()

    def refusal(self, what: str) -> RuleError:
        return RuleError(f"I keep no {what} in this game. {self.hero_type.instead}")


class Rolls:
    """A game's main roll, its lists of Moves, and buying the Oracle's answer."""

    has_main_roll = False  # without one, the same buttons roll plain dice
    interrupt_label = "Twist"  # what the Move on the Oracle's doubles is called
    sparks_label = "Think of"  # comes before the two words of a prompt that has nothing to tie to
    asks_why = False  # the Oracle's form asks for a reason for each die

    def request(self, turn: Turn, asked: Request) -> None:
        """Answer /strive, by rolling or by opening a builder."""
        raise RuleError(f"/strive is for a game whose rules I run. {turn.game.hero.instead}")

    def button(self, rulebook: Rulebook, game: Game) -> Option | None:
        """Return the button that takes the place of Strive, if the game has its own."""
        return None

    def pointed_to(self, rulebook: Rulebook, game: Game) -> list[Option]:
        """Return the moves that the hero's last result leads to, which /story offers."""
        return []

    def named_moves(self, rulebook: Rulebook, game: Game) -> list[str]:
        """Return the moves that /strive can name."""
        return []

    def oracle(self, rulebook: Rulebook, game: Game) -> Oracle | None:
        """Return the game's own oracle, if it has one."""
        return None

    def oracle_leads(self, rulebook: Rulebook, game: Game) -> bool:
        """Return whether asking the oracle is the game's main action, and so its first button."""
        return False

    def form(self, rulebook: Rulebook, game: Game) -> Form | None:
        """Return the form, if any, that the Strive button shows before the builder opens."""
        return None

    def suggestions(
        self, rulebook: Rulebook, game: Game, option: str, earlier: list[str]
    ) -> Iterable[str]:
        """Return what an option of /strive could name, after the names that it holds already."""
        return ()

    def move_lists(self, rulebook: Rulebook, game: Game) -> list[Table]:
        return [rulebook.tables["journal/twists"]]

    def move_words(self, kind: str) -> tuple[str, str]:
        """Return the title of a soft or a hard Move's card, and what that kind means."""
        return "Move", ""

    def answer_price(self, game: Game) -> str:
        """Return what choosing the Oracle's answer costs, if the hero can pay it."""
        return ""

    def buy_answer(self, turn: Turn, question: str, yes: bool) -> None:
        raise RuleError("This game has no way to buy an answer. Ask without “answer”.")


class Turns:
    """A game that runs itself: the one button that does its next step, and its own decks."""

    def button(self, rulebook: Rulebook, game: Game) -> Option | None:
        """Return the button that comes first under the newest card. /next presses it too."""
        return None

    def standing(self, rulebook: Rulebook, game: Game) -> Lines:
        """Return where the turn stands, for /story and the pinned card."""
        return ()

    def taken(self, rulebook: Rulebook, game: Game) -> str:
        """Count the turns so far by the game's own name for them, as in "9 days", if it has one."""
        return ""

    def has_an_ending(self, rulebook: Rulebook, game: Game) -> bool:
        """Return whether the story has reached one of the game's endings."""
        return False

    def faults(self, rulebook: Rulebook, game: Game) -> Iterable[str]:
        """Say why a turn or a deck from a backup could not be played."""
        decks = (each for each in game.running_story.decks if each.is_the_games)
        return (f"the deck “{each.name}” is of another game" for each in decks)

    def follow(self, turn: Turn, steps: Steps, total: int) -> None:
        """Take the steps that an answer of the game's oracle leads to, on that answer's card."""

    def reading(self, rulebook: Rulebook, game: Game, track: str) -> tuple[int, int]:
        """Return a track's value and its lowest. One that was removed reads as it began."""
        return 0, 0

    def draw(self, turn: Turn, deck: Deck, count: int) -> None:
        """Draw from a deck that the system laid out, outside any turn."""
        raise RuleError(f"This game cannot deal {deck.name}. Make another deck with /deck new.")


@dataclass(frozen=True)
class SceneChange:
    leaving: Part | None
    arriving: Part | None
    then: str  # what the player asked for: advance, stay, interlude or epilogue
    ends: bool  # the new scene is the epilogue
    reminded: bool  # the player has just seen the End scene menu
    before: Story
    answer: str = ""  # to the game's `closing_question`

    @property
    def moves_on(self) -> bool:
        return self.arriving is not self.leaving


class SceneHooks:
    """What a game does as scenes come and go, and what it adds to their cards."""

    opening_aid = (
        "Write what happens, below. When success is in doubt, Strive. Oracle answers yes or no."
    )
    interlude_aid = "Nothing is scored here, and time may mend what it can."
    passing_needs: frozenset[str] = frozenset()  # choices that need no reminder when a scene ends
    recurring_needs: frozenset[str] = frozenset()  # asked by each scene, and never waited for

    def how_to_begin(self, rulebook: Rulebook, game: Game) -> str:
        """Return `opening_aid`, for a system in which that depends on the game."""
        return self.opening_aid

    def open_items(self, rulebook: Rulebook, game: Game, frame: Frame) -> Iterable[OpenItem]:
        """Return what the game's rules are waiting for in this scene, with the next step first."""
        return ()

    def roll_cost(self, rulebook: Rulebook, game: Game) -> str:
        """Say what leaving the scene does to the open roll, if it cannot stay open."""
        return ""

    def settle_roll(self, turn: Turn) -> None:
        """Settle the open roll as `roll_cost` said."""

    def cost_of_going(self, rulebook: Rulebook, game: Game, then: str) -> str:
        """Say in a sentence what this way on costs, besides the open items that it leaves."""
        return ""

    def before_leaving(self, turn: Turn, reach: Reach) -> None:
        """Do whatever raises a question that belongs in the scene which is being left."""

    def if_left(self, pending: Any) -> IfLeft:
        """Say what becomes of a choice that is unanswered when its hero's story is over."""
        return "stays"

    def closing_question(self, rulebook: Rulebook, game: Game) -> SceneEnd | None:
        """Return the question, if any, that must be answered on the way to the next scene."""
        return None

    def before_change(self, turn: Turn, change: SceneChange) -> None:
        pass

    def part_begins(self, turn: Turn) -> None:
        """Reset what the game keeps for each part, before the next part's first scene opens."""

    def opened(self, turn: Turn) -> None:
        """Act after any scene has opened, including the first and the epilogue."""

    def after_change(self, turn: Turn, change: SceneChange) -> None:
        pass

    def ended(self, turn: Turn) -> None:
        pass

    def sequel_begins(self, turn: Turn) -> None:
        """Clear from the sheet whatever belonged to the story before."""

    def seat_given_up(self, turn: Turn, seat: int) -> None:
        """Remove from the story's state whatever belonged to a hero who has just left."""

    def progress(self, story: Story) -> object:
        """Return what a scene's card shows of the story's state. It is redrawn if this changes."""
        return story.state

    def reworded(self, game: Game, change: Callable[[str], str]) -> Game:
        """Apply `change` to what the system has made from typed words, when a player is erased."""
        return game

    def outcomes(self, story: Story) -> tuple[str, ...]:
        """Return the sentences that the ending made true, for the recap of a sequel."""
        return ()

    def start_with(self, turn: Turn, frame: Frame, state: str) -> None:
        """Put on the sheet the state that an opening says the hero starts in, such as "hungry"."""

    def checklist(self, rulebook: Rulebook, game: Game, frame: Frame, part: Part) -> Lines:
        return ()

    def options(self, rulebook: Rulebook, game: Game, frame: Frame) -> Iterable[Option]:
        """Return the buttons that go before End scene on a scene's card."""
        return ()

    def rest_name(self, rulebook: Rulebook, game: Game) -> str:
        """Return the title of a pause between scenes."""
        return "Interlude"

    def rest(self, rulebook: Rulebook, game: Game) -> tuple[str, str] | None:
        """Return the label and meaning of the Interlude in the End scene menu, if it has one."""
        return None

    def ending_row(self, game: Game) -> Row | None:
        """Return a last row for the End scene menu."""
        return None

    def standing(self, rulebook: Rulebook, game: Game) -> str:
        """Return the story's tally, in one line."""
        return ""

    def epilogue_text(self, rulebook: Rulebook, game: Game) -> tuple[Lines, Lines]:
        """Return the lines that the epilogue's card adds to its text, and its help with play."""
        return (), ()

    def epilogue_rows(self, rulebook: Rulebook, game: Game, frame: Frame) -> tuple[Row, ...]:
        return ()

    def epilogue_working(self, rulebook: Rulebook, game: Game) -> Option | None:
        """Return the button that shows how the epilogue's result was worked out."""
        return None


class Menus:
    """A game's private cards, and its buttons on the shared ones. Places end up in posted ids."""

    places: Mapping[str, Menu]  # it must hold "sheet" and "edit"
    after: Mapping[str, str] = {}  # where a place leads once it has been used, if not to itself
    keeps_subject: frozenset[str] = frozenset()  # places that are shown again for their argument
    offers_recent_tools = False  # it has no effect, but is a released name of `bot.api`
    offers_callbacks = False  # its cards lead to the Plot Callback List; /callback always does
    rolls_people = False  # its cards offer a person with a rolled personality
    stuck_label = "Twist"  # the button for /stuck
    help: Mapping[str, Lines] = {}  # the lines about its own commands, by their page of /help

    def quick(self, game: Game) -> Option:
        """Return the button that follows Oracle under the newest card."""
        return go("Sheet", "sheet")

    def prompts(self, rulebook: Rulebook, game: Game) -> list[Option]:
        """Return up to three buttons for the first row of More."""
        return []

    def more_row(self, rulebook: Rulebook, game: Game) -> Row | None:
        return None

    def shortcut(self) -> Option | None:
        """Return a button to go before Sheet in More."""
        return None


class Content:
    """A game's data files, and its pages of /rules."""

    folder: Path | None = None  # for a game from another package, its own data/
    files: Mapping[type[Frozen], str] = {}  # its own kinds of entry, and the file that holds each
    in_packs: Mapping[str, type[Frozen]] = {}  # those that a pack may add, by its section
    pack_limits: Mapping[str, int] = {}  # the most that a list of its own may hold, by field
    scenario_type: type[Scenario] = Scenario  # a subclass, if its scenarios have more fields
    structure_type: type[Structure] = Structure  # the same, for its structures and their parts

    def faults(self, rulebook: Rulebook) -> Iterable[tuple[Any, str]]:
        """Return each entry of the data that is faulty, with what is wrong with it."""
        return ()

    def hero_tables(self, rulebook: Rulebook) -> Iterable[str]:
        """Return the ids of the tables whose entries this game writes on a sheet."""
        return ()

    def mature_names(self, rulebook: Rulebook) -> Iterable[str]:
        return ()

    def suits_a_surprise(self, scenario: Scenario) -> bool:
        """Return whether Surprise me may pick this scenario unasked."""
        return False

    def pages(self, rulebook: Rulebook) -> Iterable[Page]:
        return ()

    def scenario_lines(self, rulebook: Rulebook, scenario: Scenario) -> Lines:
        return ()

    def proofs(self, structure: Structure) -> Iterable[str]:
        """Return the sentences that a structure's own fields can make, for `strive proof`."""
        return ()

    def odds(self, name: str) -> Lines:
        """Return the table of chances that a topic's `odds` names, if it is this game's."""
        return ()


class GameSystem:
    """The rules of one game. `id` is the `game` of its hero, its state and its scenarios."""

    id: str
    name: str
    sheet: Sheet
    menus: Menus
    rolls = Rolls()
    turns = Turns()
    scenes = SceneHooks()
    content = Content()
    choices: Mapping[str, ChoiceBuilder] = {}  # by the `need` of a PendingChoice
    choice_type: type[PendingChoice] = PendingChoice  # what `Turn.add_choice` makes
    tasks: Mapping[type[BaseTask], TaskAsker] = {}

    def after_action(self, turn: Turn, before: Game) -> None:
        """Keep the game's own records in line with whatever an action changed."""

    def bearing_on_controls(self, story: Story) -> object:
        """Return the part of the story's state that the controls of posted cards depend on.

        Their questions are derived again when it changes, so leaving something out saves time.
        """
        return story.state

    def sheet_bearing_on_controls(self, hero: Any) -> object:
        """Return the part of a hero that the controls of posted cards depend on, likewise."""
        return hero

    def credit(self, story: Story) -> str:
        """Return the sentence that ends the book."""
        name = story.game_name or self.name
        return f"The game is {name}" if name.endswith((".", "!", "?")) else f"The game is {name}."
