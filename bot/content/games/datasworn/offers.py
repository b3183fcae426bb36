"""Reading the regular phrases and the links in a text as offers.

The phrases are in data/from_file/datasworn.yaml, and each names a method of `_Reading`.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from bot.content.games.datasworn.conventions import NUMBER_WORDS, Phrase, conventions
from bot.content.games.datasworn.index import Index
from bot.content.games.datasworn.text import BULLET, TEMPLATE, plain, sentences
from bot.content.tables.readers.markup import LINK
from bot.rules.engine.game_file.moves import Offer
from bot.rules.engine.game_file.sheet import LARGEST_NUMBER
from bot.rules.state.names import fold

MOST_OFFERS = 25
_MOST_SENTENCES = 60
_TICKS_IN_A_BOX, _FULL_TRACK = 4, 40
_RANK = re.compile(r"=\+?(\d{1,2})( box)?")
_IN_TITLE_CASE = re.compile(r"\b[A-Z][a-z]{1,20}(?: (?:an? |the )?[A-Z][a-z]{1,20}){1,3}")
_GOES_ON = ("if you do", "then", "also", "otherwise", "•")


@dataclass(frozen=True)
class Setting:
    """Whose text is being read."""

    move: str = ""  # its id. An ability has none
    kind: str | None = None  # of the progress tracks that it is about
    rolls_a_track: bool = False
    legacy: str = ""  # the legacy track that it rolls
    tables: tuple[str, ...] = ()  # its own
    asset: str = ""
    asset_meters: tuple[str, ...] = ()


@dataclass
class Marked:
    """Plain text in which ‹m0› stands for a move, and ‹t1› for a table. `targets` has each."""

    text: str
    targets: list[str]


def marked(markdown: str, index: Index, tables: tuple[str, ...] = ()) -> Marked:
    targets: list[str] = []

    def mark(kind: str, target: str) -> str:
        targets.append(target)
        return f"‹{kind}{len(targets) - 1}›"

    def link(found: re.Match[str]) -> str:
        if move := index.move(found[2], found[1]):
            return mark("m", move)
        return mark("t", table) if (table := index.tables.of(found[2])) else found[1]

    def embed(found: re.Match[str]) -> str:
        table = index.tables.of(re.sub(r"^\w+[:>]", "", found[1]))
        return " ".join(mark("t", each) for each in ((table,) if table else tables[:5]))

    def unlinked(found: re.Match[str]) -> str:
        return mark("m", move) if (move := index.move_names.get(fold(found[0]))) else found[0]

    text = TEMPLATE.sub(embed, LINK.sub(link, markdown.replace("‹", "")))
    return Marked(_IN_TITLE_CASE.sub(unlinked, plain(text)), targets)


def offers_in(text: Marked, index: Index, setting: Setting) -> list[Offer]:
    reading = _Reading(index, setting, text.targets)
    said = (each.lower() for line in text.text.splitlines() for each in sentences(line))
    return distinct(reading.of(islice(said, _MOST_SENTENCES)))


def distinct(offers: Iterable[Offer]) -> list[Offer]:
    firsts: dict[Offer, Offer] = {}
    for offer in offers:
        firsts.setdefault(offer.but(choose=0), offer)
    found, always = list(firsts.values()), set(firsts)
    # Outside an ability, a match's offer that is there anyway is the same offer.
    return [o for o in found if o.on or not (o.match and o.but(match=False, choose=0) in always)][
        :MOST_OFFERS
    ]


def _is_another_amount(one: Offer, other: Offer) -> bool:
    if one.progress and other.progress:
        return one.progress != other.progress
    is_one_number = (one.track, one.asset_meter) == (other.track, other.asset_meter)
    return is_one_number and one.by != other.by and one.by * other.by > 0


@dataclass(frozen=True)
class _Said:
    """A phrase as it was found."""

    phrase: Phrase
    found: re.Match[str]
    sentence: str

    def __getitem__(self, group: str) -> str:
        return self.found.groupdict().get(group) or ""

    @property
    def number(self) -> int:
        size = NUMBER_WORDS.get(self["n"]) or int(self["n"] or 1)
        return -size if self["sign"] == "-" else size

    @property
    def amounts(self) -> list[int]:
        found = (self.number * times for times in self.phrase.times)
        return [each for each in found if 0 < abs(each) <= LARGEST_NUMBER]


@dataclass
class _Reading:
    index: Index
    setting: Setting
    targets: list[str]
    last_meter: str = ""  # the one that a bare number after it is about
    last_scope: dict[str, Any] = field(default_factory=dict)
    last_choice: int = 0  # how many are chosen from the list that is being read

    def of(self, text: Iterable[str]) -> Iterator[Offer]:
        for sentence in text:
            if self.setting.move or not sentence.startswith(_GOES_ON):
                self.last_scope = {}
            scopes = list(conventions().outcome.finditer(sentence))[:MOST_OFFERS]
            if asked := conventions().choose.search(sentence):
                self.last_choice = NUMBER_WORDS[asked["n"]]
            phrases = self._phrases_in(sentence)
            found = [(s, offer) for s in phrases for offer in getattr(self, s.phrase.does)(s)]
            for said, offer in found:
                choose = self._choice(said, offer, [each for _, each in found])
                scoped = offer.but(**self._scope(said, offer, scopes), choose=choose)
                if self.setting.move or scoped.on or not (offer.flag or offer.table):
                    yield scoped
            # An outcome at the end of a sentence is about that sentence alone.
            if leads := [each for each in scopes if sentence[each.end() :].strip(" .")]:
                self.last_scope = self._scope_of(leads[-1])

    def _choice(self, said: _Said, offer: Offer, beside: list[Offer]) -> int:
        """Return how many are taken of the changes that this one is among, if it is a choice."""
        if not self.setting.move or offer.move or offer.table:
            return 0
        follows_the_asking = conventions().choose.search(said.sentence[: said.found.start()])
        if self.last_choice and (follows_the_asking or said.sentence.startswith(BULLET)):
            return self.last_choice
        has_amounts = any(_is_another_amount(offer, other) for other in beside[:MOST_OFFERS])
        return int(has_amounts or said.phrase.does == "suffer_any")

    def _phrases_in(self, sentence: str) -> list[_Said]:
        found, rest = [], sentence
        for phrase in conventions().phrases:
            applies = self.setting.move or not phrase.in_moves
            if applies and (matches := list(phrase.says.finditer(rest))):
                found += [_Said(phrase, each, sentence) for each in matches if phrase.does]
                rest = phrase.says.sub(lambda each: " " * len(each[0]), rest)
        return sorted(found, key=lambda said: said.found.start())[:MOST_OFFERS]

    def _scope(self, said: _Said, offer: Offer, scopes: list[re.Match[str]]) -> dict[str, Any]:
        """Return the outcomes that a phrase is for: those named just after it, or else before."""
        start, end = said.found.span()
        after = next((s for s in scopes if s.start() >= end and s[0].startswith("on ")), None)
        between = said.sentence[end : after.start()] if after else ""
        is_a_cost = offer.by < 0 and between.strip()  # which is paid whatever the outcome
        if after and not is_a_cost and not re.search("[;,] (and )?$", between):
            return self._scope_of(after)
        before = [each for each in scopes if each.end() <= start]
        return self._scope_of(before[-1]) if before else self.last_scope

    def _scope_of(self, found: re.Match[str]) -> dict[str, Any]:
        on = tuple(each for each in ("strong", "weak", "miss") if each in found["on"])
        on = ("strong", "weak", *on) if found["on"].startswith("hit") else on
        return {"match": "match" in found[0], "on": () if self.setting.move else on}

    def _target(self, place: str) -> str:
        return self.targets[int(place)] if int(place) < len(self.targets) else ""

    def _changes(self, word: str, amounts: list[int], sentence: str) -> Iterator[Offer]:
        """Yield the changes to a meter, which may be the hero's, an asset's, or both."""
        own, of_assets = self.index.number(word), self.index.asset_meters.get(fold(word))
        is_both = bool(conventions().both.search(sentence))
        may_be_theirs = fold(word) == conventions().companions_meter
        is_theirs = not own or (may_be_theirs and conventions().theirs.search(sentence))
        if own or of_assets:
            self.last_meter = word
        for by in amounts:
            if own and (is_both or not (is_theirs and of_assets)):
                yield Offer(track=own, by=by)
            if of_assets and (is_theirs or (is_both and may_be_theirs)):
                is_its_own = of_assets in self.setting.asset_meters
                kind = self.setting.asset if is_its_own else None
                yield Offer(asset_meter=of_assets, by=by, kind=kind)

    def meter(self, said: _Said) -> Iterator[Offer]:
        for word in re.findall("[a-z]+", said["what"] or self.last_meter):
            yield from self._changes(word, said.amounts, said.sentence)

    def up_to(self, said: _Said) -> Iterator[Offer]:
        return self._changes(said["what"], list(range(min(said.number, 3), 0, -1)), said.sentence)

    def refill(self, said: _Said) -> Iterator[Offer]:
        for meter in self.index.sheet.meters:
            if meter.name.lower() in said["what"]:
                yield from self._changes(meter.name, [meter.size], said.sentence)

    def more_ticks(self, said: _Said) -> Iterator[Offer]:
        if any(fold(each.name) == fold(self.last_meter) for each in self.index.sheet.legacies):
            yield from self.meter(said)

    def reward(self, said: _Said) -> Iterator[Offer]:
        found, sign = _RANK.findall(said["ranks"]), said.phrase.times[0]
        by_rank = tuple(sign * int(n) * (_TICKS_IN_A_BOX if box else 1) for n, box in found)
        if len(by_rank) == 5 and (track := self.index.number(said["what"])):
            yield Offer(track=track, by_rank=by_rank)

    def clear_legacy(self, said: _Said) -> Iterator[Offer]:
        if self.setting.legacy:
            yield Offer(track=self.setting.legacy, by=-_FULL_TRACK)

    def suffer(self, said: _Said) -> Iterator[Offer]:
        move = self._target(said["move"])
        loss = self.index.losses.get(move)
        if loss:
            yield from (loss.but(by=-by) for by in said.amounts)
        if not loss or (said["n"] and move in self.index.resisted):
            yield from self.move(said)

    def suffer_any(self, said: _Said) -> Iterator[Offer]:
        losses = sorted(self.index.losses.values(), key=lambda loss: not loss.track)
        return (loss.but(by=-said.number) for loss in losses if said.number)

    def progress(self, said: _Said) -> Iterator[Offer]:
        return (Offer(progress=by, kind=self.setting.kind) for by in said.amounts)

    def extra_harm(self, said: _Said) -> Iterator[Offer]:
        """A move's extra harm includes the hero's own. An ability's comes on top of the move's."""
        for own in said.phrase.times if self.setting.move else (0,):
            if by := min(own + said.number, LARGEST_NUMBER):
                yield Offer(progress=by, kind=self.setting.kind)

    def new_track(self, said: _Said) -> Iterator[Offer]:
        yield Offer(new_track=self.setting.kind or "Track")

    def end_track(self, said: _Said) -> Iterator[Offer]:
        if self.setting.kind:
            yield Offer(end_track=self.setting.kind)

    def new_clock(self, said: _Said) -> Iterator[Offer]:
        yield Offer(new_track=said["what"].capitalize(), size=min(max(said.number, 2), 12))

    def recommit(self, said: _Said) -> Iterator[Offer]:
        if self.setting.rolls_a_track:
            yield from self.fixed(said)

    def next_roll(self, said: _Said) -> Iterator[Offer]:
        return (Offer(next_roll=by) for by in said.amounts)

    def _flags(self, said: _Said) -> Iterator[str]:
        words = re.findall(r"\w+", said["what"])
        for start in range(len(words)):
            for end in range(start + 1, min(start + 3, len(words)) + 1):
                if name := self.index.flags.get(fold(" ".join(words[start:end]))):
                    yield name

    def flag(self, said: _Said) -> Iterator[Offer]:
        return (Offer(flag=name) for name in self._flags(said))

    def their_flag(self, said: _Said) -> Iterator[Offer]:
        own = {each.name for each in self.index.sheet.flags}
        return (Offer(flag=name) for name in self._flags(said) if name not in own)

    def unflag(self, said: _Said) -> Iterator[Offer]:
        return (Offer(flag=name, clear=True) for name in self._flags(said))

    def clear_conditions(self, said: _Said) -> Iterator[Offer]:
        return (Offer(flag=each.name, clear=True) for each in self.index.sheet.flags if each.blocks)

    def fixed(self, said: _Said) -> Iterator[Offer]:
        yield Offer(**said.phrase.gives)

    def sized(self, said: _Said) -> Iterator[Offer]:
        return (Offer(**said.phrase.gives, by=by) for by in said.amounts)

    def table(self, said: _Said) -> Iterator[Offer]:
        if table := self._target(said["table"]):
            yield Offer(table=table)

    def move(self, said: _Said) -> Iterator[Offer]:
        """Offer a move. Where this one's category has its own version of it, that is meant."""
        move = self._target(said["move"])
        nearby = f"{self.setting.move.rpartition('/')[0]}/{move.rpartition('/')[2]}"
        move = self.index.moves.get(nearby, move)
        if move and move != self.setting.move and move not in self.index.oracle_moves:
            yield Offer(move=move)
