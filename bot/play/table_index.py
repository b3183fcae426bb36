"""Which table a name means: one of the player's own, or one of the rulebooks'."""

from dataclasses import dataclass

from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.engine.tables import Table
from bot.rules.state.names import find, fold, same
from bot.rules.story import lookups
from bot.store.records import Record

PRINTED = "book/"  # in front of an id, it means the rulebook's even if the player has a namesake


@dataclass(frozen=True)
class TableIndex:
    rulebook: Rulebook
    own: tuple[str, ...]  # the names of the player's tables
    campaign: Record | None  # whose tables come first

    def choices(self) -> list[tuple[str, str]]:
        """Each table's name and handle: this story's first, then the player's, then the rest."""
        near, own = self._prefixes(), set(map(fold, self.own))
        first: list[tuple[str, str]] = []
        rest: list[tuple[str, str]] = []
        for table in lookups.tables_for(self.rulebook, *near):
            pair = (table.name, table.id)
            if fold(table.id) in own or fold(table.name) in own:
                pair = (f"{table.name} (rulebook)", PRINTED + table.id)
            group = first if table.id.partition("/")[0] in near else rest
            group.append(pair)
        return [*first, *((name, name) for name in self.own), *rest]

    def find(self, text: str) -> str | Table:
        """By id, by name, by the short name of one of this story's tables, or by a unique part.

        One of the player's own is given by its name.
        """
        if found := next((name for name in self.own if same(name, text)), None):
            return found
        if printed := printed_exactly(self.rulebook, text):
            return printed
        near = self._prefixes()
        for each in lookups.tables_for(self.rulebook, *near):
            local = each.id.partition("/")[0] in near and same(each.name.rpartition(": ")[2], text)
            if local or same(each.id, text):
                return each
        advice = "Pick from the suggestions, or add it with /table import."
        return self.find(find(text, self.choices(), "table", advice))

    def _prefixes(self) -> tuple[str, ...]:
        if self.campaign is None:
            return ()
        story = self.campaign.game.running_story
        slots = self.rulebook.structures[story.structure].scene.slots.values()
        others = (slot.table.partition("/")[0] for slot in slots if "/" in slot.table)
        return (story.scenario, story.structure, *others)


def printed_exactly(rulebook: Rulebook, text: str) -> Table | None:
    by_id = rulebook.tables.get(text.strip().lower().removeprefix(PRINTED))
    return by_id or called(text, rulebook.tables.values())
