"""Deciding which of a story's parts a saved game takes: the player's picks, and others' yes."""

from collections import defaultdict

from bot.play.games.saving.draft import Choices, Part, Yes
from bot.rules.engine.data.wording import number_for
from bot.store.database import Db
from bot.store.queries.games import NOBODY
from bot.store.queries.together import consents, phrases
from bot.store.records import Record

_NAMES_OF_TOOLS = ("track", "deck", "rows", "list", "roll")


class Picker:
    """Records each part that is offered to it, and says whether the game takes it.

    Another player's words are taken only if they are among `agreed`. A yes is to all that is
    wanted of its author, so the parts are gone through once to learn what that is.
    """

    def __init__(self, db: Db, record: Record, choices: Choices, agreed: set[int]) -> None:
        self._db, self._record, self._picks = db, record, choices.picks
        self._free = {record.player_id, NOBODY, *agreed}
        self._authors: dict[str, set[int]] = defaultdict(set)
        for phrase, author in phrases.authors_in(db, record.id).items():
            if phrase.kind in _NAMES_OF_TOOLS:
                self._authors[phrase.text].add(author)
        self._wanted: dict[int, list[tuple[str, str]]] = defaultdict(list)
        self.parts: list[Part] = []

    def takes(self, key: str, group: str, label: str, *, usually: bool) -> bool:
        """Offer a part that holds nobody else's words."""
        self.parts.append(Part(key, group, label, self._picks.get(key, usually)))
        return self.parts[-1].is_taken

    def takes_tool(
        self, group: str, phrase: str, label: str, words: object, *, usually: bool
    ) -> bool:
        """Offer a tool, which is the work of whoever typed this phrase. `words` is all it says."""
        if not self.takes(f"{group}:{phrase}", group, label, usually=usually):
            return False
        authors = self._authors.get(phrase, {self._record.owner_id})
        answers = [self.may_quote(each, label, words) for each in sorted(authors)]
        if not all(answers):
            self.parts[-1] = self.parts[-1]._replace(group="")
        return all(answers)

    def may_quote(self, author: int, label: str, words: object) -> bool:
        if author not in (self._record.player_id, NOBODY):
            self._wanted[author].append((label, repr(words)))
        return author in self._free

    def others(self) -> list[Yes]:
        found = []
        for author, wanted in self._wanted.items():
            audience = number_for(self._record.player_id, sorted(wanted))
            answers = consents.answers(self._db, self._record.id, audience)
            labels = tuple(dict.fromkeys(label for label, _ in wanted))
            found.append(Yes(author, audience, labels, answers.get(author, False)))
        return found
