"""Finding which table a name means: the game's, the player's, the server's or a rulebook's."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.content.tables.of_a_game import TablesOfAGame
from bot.play.admin.mature import Place
from bot.play.library import campaign_packs
from bot.rules.engine.data.entry_filter import filter_for
from bot.rules.engine.data.tables import Table
from bot.rules.engine.data.wording import number_for
from bot.rules.engine.game_file.model import OF_THE_GAME
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.state.lists import BUILT_IN
from bot.rules.state.names import among, find, fold, same, without_number_marks
from bot.rules.state.values import RuleError
from bot.rules.story.lists import by_name
from bot.rules.story.tools import table_rolls
from bot.store.records import LibraryPack, Listing, Record

PRINTED = "book/"  # in front of an id, it means the rulebook's even if the player has a namesake
SHARED = "library/"  # in front of a name, it means the server's
OWN = "own/"  # in front of a name, it means the player's even if the game has a namesake
FOLDER = "folder/"  # in front of a path, it means the folder even if a table has that name
LIST = "list/"  # in front of a name, it means the list even if a table has that name
_ADVICE = "Pick from the suggestions, or add it with /table import."


class InLibrary(NamedTuple):
    """A table that a member shared, or one of a pack."""

    name: str
    pack: Listing | None = None
    id: str = ""

    @property
    def handle(self) -> str:
        if self.pack:
            return f"{SHARED}{number_for(without_number_marks(fold(self.pack.name))):x}/{self.id}"
        return SHARED + self.name


class InGame(NamedTuple):
    """A table of the game that this story is played in."""

    name: str
    tables: TablesOfAGame

    @property
    def handle(self) -> str:
        return OF_THE_GAME + self.name


class InStory(NamedTuple):
    """A list of this story or of the player's sheet, which can be rolled but is no table."""

    name: str

    @property
    def handle(self) -> str:
        return LIST + self.name


Found = str | Table | InLibrary | InGame | InStory  # one of the player's own is known by its name


class Folder(NamedTuple):
    """The tables whose names start with one path, such as `Settlements / `."""

    name: str
    tables: tuple[Found, ...]

    @property
    def handle(self) -> str:
        return FOLDER + self.name

    @property
    def label(self) -> str:
        return f"{self.name} (folder)"

    @property
    def main_tables(self) -> list[Found]:
        """List its tables, without those that lie under another, which that one's rows lead to."""
        names = set(map(name_of, self.tables))
        return [each for each in self.tables if name_of(each).rpartition(" / ")[0] not in names]

    def label_of(self, table: Found) -> str:
        return name_of(table).removeprefix(f"{self.name} / ")


@dataclass(frozen=True)
class TableIndex:
    rulebook: Rulebook
    own: tuple[str, ...]  # the names of the player's tables
    campaign: Record | None  # whose tables come first
    library: tuple[InLibrary, ...] = ()

    @cached_property
    def game_tables(self) -> TablesOfAGame:
        return tables_of_its_game(self.rulebook, self.campaign)

    @cached_property
    def of_the_game(self) -> tuple[InGame, ...]:
        return tuple(InGame(name, self.game_tables) for name in self.game_tables.names)

    @cached_property
    def lists(self) -> list[InStory]:
        refs = by_name.refs(self.campaign.game) if self.campaign else []
        return [InStory(name) for name in dict.fromkeys(ref.name for ref in refs)]

    def choices(self) -> list[tuple[str, str]]:
        """List each table's name and handle: the story's, then the player's, then the rest."""
        near, own = self._prefixes(), set(map(fold, self.own))
        hidden = self.game_tables.has
        first = [(each.name, each.handle) for each in self.of_the_game]
        mine = [(f"{n} (yours)", OWN + n) if hidden(n) else (n, n) for n in self.own]
        rest: list[tuple[str, str]] = []
        for table in table_rolls.tables_for(self.rulebook, *near):
            pair = (table.name, table.id)
            if any(fold(each) in own or hidden(each) for each in (table.id, table.name)):
                pair = (f"{table.name} (rulebook)", PRINTED + table.id)
            group = first if table.id.partition("/")[0] in near else rest
            group.append(pair)
        taken = own | {fold(name) for name, _ in (*first, *rest)}
        shared = []
        for each in self.library:
            where = each.pack.name if each.pack else "library"
            shared.append(
                (f"{each.name} ({where})" if fold(each.name) in taken else each.name, each.handle)
            )
            taken.add(fold(each.name))
        return [*first, *mine, *shared, *rest]

    @cached_property
    def folders(self) -> list[Folder]:
        """List the folders that hold several tables. The game's hide the player's, and so on."""
        found: dict[str, list[Found]] = {}
        for tables in (
            [each for each in self.library if not each.pack],
            self.own,
            self.of_the_game,
        ):
            inside: dict[str, list[Found]] = {}
            for table in tables:
                steps = name_of(table).split(" / ")
                for end in range(1, len(steps)):
                    inside.setdefault(" / ".join(steps[:end]), []).append(table)
            found |= inside
        return [Folder(name, tuple(tables)) for name, tables in found.items() if len(tables) > 1]

    def with_folders(self) -> list[tuple[str, str]]:
        """List the choices, with each folder ahead of its first table, and the story's lists."""
        ahead: dict[str, list[tuple[str, str]]] = {}
        for folder in self.folders:
            ahead.setdefault(handle_of(folder.tables[0]), []).append((folder.label, folder.handle))
        tables = [each for pair in self.choices() for each in (*ahead.get(pair[1], ()), pair)]
        own = [(f"{e.name} (list)", e.handle) for e in self.lists if e.name not in BUILT_IN]
        usual = [(f"{e.name} (list)", e.handle) for e in self.lists if e.name in BUILT_IN]
        return [*own, *tables, *usual]

    def table_or_folder(self, text: str) -> Found | Folder:
        found = self.named(text)
        return found or self.table_or_folder(find(text, self.with_folders(), "table", _ADVICE))

    def find(self, text: str) -> Found:
        """Find a table by its id, its name, its short name in this story, or a unique part."""
        found = self._by_its_name(text) or self._by_its_end(text)
        return found or self.find(find(text, self.choices(), "table", _ADVICE))

    def named(self, text: str) -> Found | Folder | None:
        """Find what the text is the whole name of, or the whole last step of.

        A named list comes after the game's tables, and those that every story has come last.
        """
        listed = self._list(text)
        if listed and listed.name not in BUILT_IN and not self._in_the_game(text):
            return listed
        return self._table_or_folder_named(text) or listed

    def _list(self, text: str) -> InStory | None:
        names = (text, text.removeprefix(LIST), text.removesuffix(" (list)"))
        return next((each for each in self.lists if among(each.name, names)), None)

    def _table_or_folder_named(self, text: str) -> Found | Folder | None:
        folders = self.folders
        by_path = (f for f in folders if among(text, (f.name, f.label, f.handle)))
        found = self._by_its_name(text) or next(by_path, None) or self._by_its_end(text)
        by_end = [each for each in folders if same(each.name.rpartition(" / ")[2], text)]
        return found or (by_end[0] if len(by_end) == 1 and not self._ending_in(text) else None)

    def by_handle(self, handle: str) -> Found:
        """Return a button's own table, and never one with a name like it."""
        found = self._own(handle) or self._by_its_name(handle)
        if found and same(handle_of(found), handle):
            return found
        if handle.startswith(LIST):
            if listed := self._list(handle):
                return listed
            raise RuleError("That list is gone, or is on another sheet. /list show has yours.")
        if handle.startswith(OF_THE_GAME):
            raise RuleError("That table is one of another story's game. Roll it in that story.")
        if handle.startswith(SHARED):
            raise RuleError("That table has left the library. /library list shows the rest.")
        raise RuleError(f"You have no table called “{handle}” now. /table import adds one.")

    def folder_by_handle(self, handle: str) -> Folder:
        if found := next((each for each in self.folders if each.handle == handle), None):
            return found
        name = handle.removeprefix(FOLDER)
        raise RuleError(f"You have no folder called “{name}” now. /table import adds one.")

    def _by_its_name(self, text: str) -> Found | None:
        if text.startswith(OWN) and (own := self._own(text.removeprefix(OWN))):
            return own
        if found := self._in_the_game(text) or self._own(text):
            return found
        if printed := printed_exactly(self.rulebook, text):
            return printed
        for shared in self.library:
            if text == shared.handle or among(text, (shared.name, shared.id or shared.name)):
                return shared
        near = self._prefixes()
        for each in table_rolls.tables_for(self.rulebook, *near):
            local = each.id.partition("/")[0] in near and same(each.name.rpartition(": ")[2], text)
            if local or same(each.id, text):
                return each
        return None

    def _own(self, text: str) -> str | None:
        return next((name for name in self.own if same(name, text)), None)

    def _in_the_game(self, text: str) -> InGame | None:
        """Find a table by its name, or by its last step unless a folder is called that."""
        name, tables = text.removeprefix(OF_THE_GAME), self.game_tables
        if not tables.has(name):
            return None
        whole = tables.whole_name(name)
        is_a_folder = not same(whole, name) and among(name, (f.name for f in self.folders))
        return None if is_a_folder else InGame(whole, tables)

    def _by_its_end(self, text: str) -> Found | None:
        found = self._ending_in(text)
        return found[0] if len(found) == 1 else None

    def _ending_in(self, text: str) -> list[Found]:
        for tables in (self.of_the_game, self.own, self.library):
            if found := [t for t in tables if same(name_of(t).rpartition(" / ")[2], text)]:
                return [*found]
        return []

    def _prefixes(self) -> tuple[str, ...]:
        if self.campaign is None:
            return ()
        story = self.campaign.game.running_story
        slots = self.rulebook.structures[story.structure].scene.slots.values()
        others = (slot.table.partition("/")[0] for slot in slots if "/" in slot.table)
        return (story.scenario, story.structure, *others)


def index_of(
    rulebook: Rulebook,
    campaign: Record | None,
    own: Iterable[str],
    shared: Iterable[str],
    packs: Iterable[LibraryPack],
    place: Place,
) -> TableIndex:
    """Index the tables on offer. A campaign's own copy of a pack replaces the library's."""
    rulebook = campaign_packs.rulebook_of(rulebook, campaign)
    mature = (
        filter_for(rulebook, place.saved_game(campaign.game)).mature if campaign else place.start_on
    )
    in_play = [each.contents.name for each in campaign.packs] if campaign else []
    library = [InLibrary(name) for name in shared]
    for _, pack in packs:
        if (mature or not pack.mature) and not among(pack.name, in_play):
            named = pack.names.get("tables", {})
            library += (InLibrary(name, pack, table_id) for table_id, name in named.items())
    return TableIndex(rulebook, tuple(own), campaign, tuple(library))


def tables_of_its_game(rulebook: Rulebook, campaign: Record | None) -> TablesOfAGame:
    """Return the tables of a campaign's game. The rulebook is that campaign's."""
    found = rulebook.game_tables.get(campaign.game.scenario) if campaign else None
    return found if isinstance(found, TablesOfAGame) else TablesOfAGame()


def name_of(found: Found) -> str:
    return found if isinstance(found, str) else found.name


def handle_of(found: Found | Folder) -> str:
    """Return the text that finds this table again, and never one with a name like it."""
    if isinstance(found, Table):
        return PRINTED + found.id
    return found if isinstance(found, str) else found.handle


def printed_exactly(rulebook: Rulebook, text: str) -> Table | None:
    by_id = rulebook.tables.get(text.strip().lower().removeprefix(PRINTED))
    return by_id or called(text, rulebook.tables.values())
