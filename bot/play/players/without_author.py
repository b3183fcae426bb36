"""What a card or a game is without one player's words.

Their lines go. A name that they typed gives way to a neutral one, so that the thing itself can
still be played with. Whatever another player typed is left as it is, even about them.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from bot.journal.entries import Card
from bot.rules.engine.reports.events import Coined
from bot.rules.engine.reports.facts import (
    BookFacts,
    DiceFacts,
    DrawFacts,
    DrawnCard,
    PersonFacts,
    SceneFacts,
    TableFacts,
)
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state import roles
from bot.rules.state.game import Game
from bot.rules.state.lists import NamedList
from bot.rules.state.names import fold
from bot.rules.state.pictures import Picture
from bot.rules.state.tasks import Actor, Frame, Meeting, PendingChoice, StuckPrompt, Task
from bot.rules.state.tools import Deck
from bot.rules.state.values import NAME_LIMIT, SENTENCE_LIMIT, Line, capitalised, clipped
from bot.rules.story.tools.dealing import TABLE

_NUMBERED = {"person": "Stranger", "note": "Note", "track": "Track", "deck": "Deck", "list": "List"}
_PLAIN = {
    "hero": "Someone",
    "title": "A story",
    "game": "A game",
    "piece": "something",
    "entry": "something",
    "outcome": "It is settled",
}
_A_CARD = "A card"
_TALLIES = (roles.CLOCK, roles.TRACK, roles.BEGUN)


class WithoutAuthor:
    def __init__(self, user_id: int, authors: dict[Coined, int], files: set[str]) -> None:
        self._user_id, self._files, self.phrase_count = user_id, files, len(authors)
        self._others = {each.text for each, author in authors.items() if author != user_id}
        typed = [each for each, author in authors.items() if author == user_id]
        theirs = [each for each in typed if each.text not in self._others]
        self._words = {each.text for each in theirs if each.kind == "words"}
        self._quotes = {each.text for each in theirs if each.kind == "quote"}
        self._titles = {each.text for each in theirs if each.kind == "title"}
        self._rolls = {each.text for each in theirs if each.kind == "roll"}
        self._decks_of_rows = {each.text for each in typed if each.kind == "rows"}
        self._stand_ins = {e.text: _PLAIN[e.kind] for e in theirs if e.kind in _PLAIN}
        self.numbered = _numbered(theirs, set(map(fold, self._others)))
        self._lists = {e.text for e in theirs if e.kind == "list"}
        self._stand_ins |= {old: new.text for old, new in self.numbered.items()}

    def text(self, text: str, keeping: Iterable[str] = ()) -> str:
        """Replace their phrases in finished text, except inside what another player typed."""
        found = {
            form: new if form == old else capitalised(new)
            for old, new in self._stand_ins.items()
            for form in (capitalised(old), old)
            if form in text
        }
        if not found:
            return text
        kept = {each: each for each in (*self._others, *keeping) if each and each in text}
        found = kept | found | {each: each for each in keeping if each}
        either = "|".join(map(re.escape, sorted(found, key=len, reverse=True)))
        return re.sub(rf"(?<!\w)(?:{either})(?!\w)", lambda match: found[match[0]], text)

    def card(self, card: Card, *, is_theirs: bool) -> Card:
        # A table's card is all one player's, and its facts may repeat its lines.
        if is_theirs or (isinstance(card.facts, TableFacts) and card.gist_author == self._user_id):
            card = _result_alone(card)
        card = self._with_quotes_replaced(card)
        typed = [line.text for line in card.lines if line.author not in (0, self._user_id)]
        if isinstance(card.facts, DiceFacts):
            typed.append(card.facts.label)
        is_quoted = any(e.author == self._user_id or e.text in self._quotes for e in card.lines)
        names_theirs = card.use and self.text(card.use.name) != card.use.name
        card = self._with_facts(card).with_lines(self._lines)
        return card.but(
            title=self.text(card.title, typed),
            gist="" if is_quoted else self.text(card.gist, typed),
            aids=tuple(self._lines(card.aids)),
            picture=self._picture(card.picture),
            use=None if is_theirs or names_theirs else card.use,
        )

    def game(self, rulebook: Rulebook, game: Game) -> Game:
        game = rulebook.system(game).scenes.reworded(game, self._sentence)
        story = game.running_story
        story = story.but(
            callbacks=tuple(
                each if each.author else each.but(text=self._sentence(each.text))
                for each in story.callbacks
                if each.author != self._user_id and (each.author or each.text not in self._words)
                if each.text not in self._quotes
            ),
            game_name="" if story.game_name in self._stand_ins else story.game_name,
            cast=tuple(map(self._actor, story.cast)),
            notes=tuple(each.but(name=self._name(each.name)) for each in story.notes),
            tracks=tuple(t.but(name=self._name(t.name), first_name="") for t in story.tracks),
            lists=tuple(map(self._list, story.lists)),
            decks=tuple(filter(None, map(self._deck, story.decks))),
            rolls=tuple(
                each.but(dice=self._sentence(each.dice))
                for each in story.rolls
                if str(each) not in self._rolls
            ),
            known={mark: self._name(said) for mark, said in story.known.items()},
            recent_tools=(),
            pins=tuple(
                each
                for each in story.pins
                if each.kind in ("deck", "track")  # the rest may hold anyone's words
                and each.name not in (*self._stand_ins, *self._decks_of_rows)
            ),
        )
        tasks = (task for task in game.tasks if not isinstance(task, StuckPrompt))  # it may quote
        return game.but(story=story, tasks=tuple(map(self._task, tasks)))

    def _deck(self, deck: Deck) -> Deck | None:
        """Return a deck without their name for it or their rows, or None if it was only rows."""
        if deck.is_the_games:
            return deck
        if deck.name not in self._decks_of_rows:
            return deck.but(name=self._name(deck.name))
        return None if deck.kind == TABLE else deck.but(name=self._name(deck.name), table_card="")

    def _list(self, named: NamedList) -> NamedList:
        entries = tuple(each for each in named.entries if each.author != self._user_id)
        name = named.name if named.is_the_games else self._name(named.name)
        return named.but(name=name, entries=entries)

    def _with_quotes_replaced(self, card: Card) -> Card:
        """Reword another player's table roll, if lists were called into its lines."""
        facts = card.facts
        if not (isinstance(facts, TableFacts) and facts.quotes):
            return card
        text = (e.but(text=self.text(e.text), label=self.text(e.label)) for e in card.lines)
        rolled = tuple(each._replace(text=self.text(each.text)) for each in facts.rolled)
        facts = facts.but(short_name=self._sentence(facts.short_name), rolled=rolled)
        return card.but(lines=tuple(text), facts=facts)

    def _name(self, name: str) -> str:
        return self._stand_ins.get(name, name)

    def _sentence(self, text: str) -> str:
        return clipped(self.text(text), SENTENCE_LIMIT)

    def _picture(self, picture: Picture | None) -> Picture | None:
        return None if picture and picture.file in self._files else picture

    def _lines(self, lines: Iterable[Line]) -> Iterator[Line]:
        for line in lines:
            if line.author == self._user_id or (not line.author and line.text in self._words):
                continue
            if line.text in self._quotes:
                continue
            if line.author:
                yield line.but(label=self._name(line.label)) if line.label in self._lists else line
            elif not (
                line.role == roles.CHANGE and any(each in line.text for each in self._decks_of_rows)
            ):  # putting a card back quotes its row
                yield line.but(
                    text=clipped(self.text(line.text), 20_000),
                    label=self._sentence(line.label),
                    hero=clipped(self.text(line.hero), NAME_LIMIT),
                )

    def _with_facts(self, card: Card) -> Card:
        match facts := card.facts:
            case SceneFacts() if facts.name in self._words:
                return card.but(facts=facts.but(name=""), title=facts.but(name="").title)
            case DrawFacts() if facts.deck in self._decks_of_rows:
                bare = DrawFacts(deck=self._name(facts.deck), cards=(DrawnCard(_A_CARD),))
                return card.but(title=f"{_A_CARD} · {bare.deck}", lines=(), gist="", facts=bare)
            case DrawFacts():
                return card.but(facts=facts.but(deck=self._name(facts.deck)))
            case DiceFacts():
                tracks = tuple(map(self._name, facts.tracks))
                named = facts.named and [(n, self._name(track)) for n, track in facts.named]
                return card.but(facts=facts.but(tracks=tracks, named=named))
            case PersonFacts():
                return card.but(facts=facts.but(summary=self._summary(facts.summary)))
            case BookFacts():
                kept = {n: name for n, name in facts.chapters.items() if name not in self._words}
                title = "" if card.title in self._titles else card.title
                return card.but(title=title, facts=facts.but(chapters=kept))
        if card.kind == "deck" and card.title in self._decks_of_rows:
            return card.but(title="", lines=())
        return card

    def _summary(self, text: str) -> str:
        return "" if text in self._words else clipped(self.text(text), 3000)

    def _actor(self, actor: Actor) -> Actor:
        return actor.but(
            name=self._name(actor.name),
            facts=tuple(self._lines(actor.facts)),
            summary=self._summary(actor.summary),
            picture=self._picture(actor.picture),
        )

    def _task(self, task: Task) -> Task:
        if isinstance(task, Meeting):
            return task.but(actor=self._actor(task.actor))
        if isinstance(task, PendingChoice):
            return task.but(why=self._sentence(task.why))
        if not isinstance(task, Frame):
            return task
        pieces = {
            slot: piece.but(
                values=tuple(map(self._name, piece.values)) if piece.typed else piece.values,
                name=self._name(piece.name),
            )
            for slot, piece in task.pieces.items()
        }
        return task.but(title="" if task.title in self._words else task.title, pieces=pieces)


def quotes_of(user_id: int, authors: dict[Coined, int]) -> list[str]:
    """Return the callbacks that repeat a roll into which this player's phrases were called."""
    quotes = {each.text for each in authors if each.kind == "quote"}
    rest = {each: author for each, author in authors.items() if each.text not in quotes}
    without = WithoutAuthor(user_id, rest, set())
    return [text for text in quotes if without.text(text) != text]


def _numbered(theirs: list[Coined], taken: set[str]) -> dict[str, Coined]:
    """Give each thing that must have a name of its own the next free one, such as “Track 2”."""
    numbers = {kind: count(1) for kind in _NUMBERED}
    names: dict[str, Coined] = {}
    for each in theirs:
        if each.kind in _NUMBERED and each.text not in names:
            offered = (f"{_NUMBERED[each.kind]} {number}" for number in numbers[each.kind])
            names[each.text] = Coined(each.kind, next(n for n in offered if fold(n) not in taken))
    return names


def _result_alone(card: Card) -> Card:
    """Strip a player's own roll or question to its result. Other cards lose the hero's name."""
    joined = (each for each in card.changes if each.author or each.role in _TALLIES)
    bare = Card(kind=card.kind, mood=card.mood, changes=tuple(joined))
    if isinstance(card.facts, DiceFacts):
        rolled = DiceFacts(result=card.facts.result, dice=card.facts.dice, totals=card.facts.totals)
        return bare.but(title=rolled.result, facts=rolled)
    if isinstance(card.facts, TableFacts):  # its name and its rows are the player's own
        return bare.but(title="A table", facts=TableFacts(short_name="A table"))
    if card.kind in ("roll", "oracle"):
        return bare.but(title=card.title, facts=card.facts)
    return card.but(hero="")
