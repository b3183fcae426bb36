"""The tables of a saved game: those that its story used or pinned, and all that they call."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from bot.content.tables import links
from bot.content.tables.model import CALL, MOST_IN_A_COLLECTION, Die, OwnTable, Row
from bot.play.locators import Caller
from bot.play.tables import roll, several
from bot.play.tables.index import Folder, Found, InLibrary, TableIndex, handle_of, name_of
from bot.rules.engine.data.tables import Table
from bot.rules.engine.reports.facts import TableFacts
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Story
from bot.rules.state.lists import BUILT_IN
from bot.rules.state.names import among, fold
from bot.rules.state.values import RuleError
from bot.store.database import Db
from bot.store.queries import entries

KEY = "table:"  # in front of a table's handle, it is the key of its part


def on_offer(index: TableIndex) -> list[str | InLibrary]:
    """List the tables that a game would lack. It has its own and the rulebooks' already."""
    found: dict[str, str | InLibrary] = {}
    every: list[str | InLibrary] = [*index.own, *index.library]
    for each in every:
        if not index.game_tables.has(name_of(each)):
            found.setdefault(fold(name_of(each)), each)
    return list(found.values())


def used_or_pinned(db: Db, index: TableIndex, game_id: str, story: Story) -> set[str]:
    """Return the handles of the tables that a story's cards and pins name, if they still exist."""
    names = {h for use in story.pins if use.kind == "table" for h in use.tables or [use.name]}
    for card in entries.table_cards(db, game_id):
        facts = card.facts if isinstance(card.facts, TableFacts) else None
        names.add(facts.short_name if facts and facts.is_several else card.title)
    return {handle_of(table) for name in names for table in _tables_called(index, name)}


def _tables_called(index: TableIndex, name: str) -> Iterator[Found]:
    with suppress(RuleError):
        whole = index.named(name)
        found = [whole] if whole else several.meant(index, name) if " + " in name else []
        for each in found:
            yield from each.tables if isinstance(each, Folder) else [each]


@dataclass
class Gathered:
    """Copies tables into a game. A call that would lead nowhere there becomes plain words."""

    db: Db
    caller: Caller
    rulebook: Rulebook  # the story's
    index: TableIndex
    lists: list[str]  # the game's, which can be called as tables are
    tables: dict[str, OwnTable] = field(default_factory=dict)
    unfinished: list[tuple[OwnTable, bool]] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)

    def add(self, found: Found) -> None:
        table = roll.loaded(self.db, self.caller, self.rulebook, found)
        self._copy(table, is_shared=isinstance(found, InLibrary))

    def with_calls(self, text: str, *, is_shared: bool = False) -> str:
        """Return a text as the game has it, and add the tables that it calls."""

        def call(found: re.Match[str]) -> str:
            times, link = links.counted(found[1].strip())
            if links.is_dice(link):
                return found[0]
            if name := self._follow(link, is_shared=is_shared):
                return f"[[{times}x {name}]]" if times else f"[[{name}]]"
            return links.in_words(link)

        return CALL.sub(call, text)

    def finished(self) -> list[OwnTable]:
        while self.unfinished:
            table, is_shared = self.unfinished.pop()
            rows = tuple(self._row(row, is_shared=is_shared) for row in table.rows)
            self.tables[fold(table.name)] = table.but(rows=rows)
        return list(self.tables.values())

    def _row(self, row: Row, *, is_shared: bool) -> Row:
        then = row.then and row.then.but(
            rolls=tuple(
                each.but(table=name)
                for each in row.then.rolls
                if (name := each.table and self._follow(each.table, is_shared=is_shared))
                or not each.table
            )
        )
        return row.but(text=self.with_calls(row.text, is_shared=is_shared), then=then)

    def _follow(self, link: str, *, is_shared: bool) -> str:
        """Return the name by which the game knows what a link means, or nothing."""
        find = roll.finder(self.db, self.caller, self.rulebook, library_first=is_shared)
        for name in links.names_for(link):
            if among(name, (*self.lists, *BUILT_IN)) or self.index.game_tables.has(name):
                return name
            table = self.tables.get(fold(name)) or find(name)
            if isinstance(table, Table) and table.id in self._without_packs.tables:
                return name
            if isinstance(table, OwnTable | Table):
                self._copy(table, is_shared=is_shared)
                return table.name
        self.missing.append(links.in_words(link))
        return ""

    @property
    def _without_packs(self) -> Rulebook:
        return self.rulebook.without_packs or self.rulebook

    def _copy(self, table: OwnTable | Table, *, is_shared: bool) -> None:
        if fold(table.name) in self.tables:
            return
        if len(self.tables) >= MOST_IN_A_COLLECTION:
            raise RuleError(f"A game holds {MOST_IN_A_COLLECTION:,} tables. Leave some out.")
        for each in _with_dice(table) if isinstance(table, Table) else [table]:
            self.tables[fold(each.name)] = each
            self.unfinished.append((each, is_shared))


def _with_dice(table: Table) -> list[OwnTable]:
    """Convert a pack's table. One of several rows becomes a table for each, and one for all."""
    if not table.rows:
        return [_of_texts(table.name, table.entries)]
    whole = " · ".join(f"{row}: [[{table.name} / {row}]]" for row in table.rows)
    parts = (_of_texts(f"{table.name} / {row}", texts) for row, texts in table.rows.items())
    return [_of_texts(table.name, (whole,)), *parts]


def _of_texts(name: str, texts: tuple[str, ...]) -> OwnTable:
    rows = tuple(Row(low=n, high=n, text=text) for n, text in enumerate(texts, 1))
    return OwnTable(name=name, die=Die(sides=len(rows)), rows=rows)
