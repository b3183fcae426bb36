"""The models of scenarios and structures. A system adds its own fields in subclasses."""

import re
from operator import not_
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from bot.rules.state.values import Frozen, Name

SLOT_MARK = re.compile(r"\{([a-z][a-z0-9-]*)\}")
# A slot's marks give its words, its person's whole name and short name, and its bare entries.
MARK_ENDINGS = ("", "-name", "-first", "-rolled")


class Slot(Frozen):
    """A rolled piece of a passage."""

    label: Name
    table: str = ""  # without one, it can only be typed
    count: int = 1
    reads: str = "{}"  # wraps the entry, or names a table's rows; "a/an" agrees with the next word
    say: dict[str, str] = {}  # entries that need other words in a sentence
    phrased: bool = False  # it is told in its table's Phrases, and `reads` and `say` are not used
    rerolls: tuple[str, ...] = ()  # entries that make no sense here, and can only be picked
    figure: str = ""  # it is a person, who joins the cast as this sentence, with {name} and {who}
    figure_for: tuple[str, ...] = ()  # only these entries are people
    known_as: str = ""  # later scenes can use its words, or its person's name, by this mark
    optional: bool = False  # left empty until the player asks
    after: dict[str, str] = {}  # offered only while another slot shows this entry
    condition: bool = False  # it says how the hero starts, and goes to `SceneHooks.start_with`


class Passage(Frozen):
    """Text with {slots}. It is shown once all of them are filled."""

    text: str
    label: str = ""
    also: tuple[str, ...] = ()  # other ways to say it
    in_a_sequel: str = ""  # said instead, where the others would treat the hero as a stranger
    on_request: bool = Field(False, exclude_if=not_)  # an opening keeps it behind a button
    is_a_heading: bool = Field(False, exclude_if=not_)

    @property
    def texts(self) -> tuple[str, ...]:
        return (self.text, *self.also, *filter(None, [self.in_a_sequel]))

    @property
    def slots(self) -> tuple[str, ...]:
        """Return the marks that any of its texts use."""
        return tuple(dict.fromkeys(SLOT_MARK.findall(" ".join(self.texts))))


class Script(Frozen):
    """Passages, and the slots that they use."""

    passages: tuple[Passage, ...] = ()
    slots: dict[str, Slot] = {}


class Opening(Script):
    id: str
    label: str = ""  # how it is offered, where a scenario has several


class Prompt(Frozen):
    """A question about a new hero's background, and the table that answers it."""

    id: str
    ask: str
    table: str
    reads: str
    phrased: bool = False


# For a field with a few set words, which a file may write with capitals.
ANY_CASE = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)

# What a game feels like, which suggests a design for the covers of its books.
CoverMood = Literal[
    "plain", "adventure", "city", "dark", "fantasy", "gentle", "myth", "romance", "space"
]


class Scenario(Frozen):
    id: str
    name: Name
    game: str = ""  # the id of its system; the loader fills it in if the file does not
    pitch: str
    offered_as: str = ""  # its name in lists of scenarios, if that differs
    default: bool = False  # the one that its game is played in, unless another is chosen
    asks_for_game: bool = False  # it stands for any game, which the player names
    mature: bool = False  # never chosen by surprise
    mood: Annotated[CoverMood, ANY_CASE] = "plain"
    agenda: tuple[str, ...] = ()
    principles: tuple[str, ...] = ()
    given_names: tuple[Name, ...]
    family_names: tuple[Name, ...]
    prompts: tuple[Prompt, ...] = ()
    people_table: str = ""
    structure: str = ""  # one that it always uses
    which_opening: str = ""
    beginning: Script = Script()  # comes before whichever opening is used
    ending: Script = Script()  # and this comes after it
    openings: tuple[Opening, ...] = ()

    @property
    def label(self) -> str:
        return self.offered_as or self.name


class Part(Script):
    id: str
    name: Name
    act: str = ""
    type_dice: int = 0  # how many d6 decide the Scene Type
    moves: str = ""
    reminder: str = ""
    show: str = ""
    go_on: str = ""


class SceneType(Frozen):
    name: str
    meaning: str
    interlude: bool = False
    interrupt: bool = False


class Structure(Frozen):
    id: str
    name: Name
    pitch: str
    game: str = ""  # the id of its system; the loader fills it in if the file does not
    suits: tuple[str, ...] = ()  # the scenarios that Surprise me pairs it with, if not all
    enemy_name: str = ""  # as it reads in the middle of a sentence
    enemy: Script = Script()
    unknown: dict[str, str] = {}  # what each `known_as` mark says until its piece is rolled
    favoured_moves: str = ""
    scene_types: tuple[SceneType, ...] = ()
    scene: Script = Script()  # rolled afresh for every scene
    parts: tuple[Part, ...] = ()
    epilogue: str = ""

    def part(self, part_id: str) -> Part | None:
        return next((part for part in self.parts if part.id == part_id), None)

    def part_after(self, part_id: str) -> Part | None:
        ids = [part.id for part in self.parts]
        index = ids.index(part_id) + 1 if part_id in ids else 0
        return self.parts[index] if index < len(ids) else None
