"""Rolling on a player's table, with the dice and other tables that its rows call for."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from bot.content.tables import links, picks
from bot.content.tables.coverage import Coverage
from bot.content.tables.follow_ups import FurtherRoll
from bot.content.tables.model import CALL, DEEPEST, GameTable, OwnTable, Row, die_of
from bot.content.youth import YOUTH
from bot.rules.engine.data.entry_filter import check_suits_the_hero
from bot.rules.engine.data.tables import Table
from bot.rules.engine.dice import expressions
from bot.rules.engine.reports.events import Drawn
from bot.rules.engine.reports.facts import TableFacts
from bot.rules.engine.turn import Turn
from bot.rules.state import roles
from bot.rules.state.names import fold, same
from bot.rules.state.values import Line, RuleError, lines, tidy
from bot.rules.story.lists import rolling
from bot.rules.story.lists.rolling import Item, Rollable
from bot.rules.story.tools import credits, table_rolls

MOST_CALLS = 200
LONGEST_RESULT = 12_000
MOST_EFFORT = 2_000_000  # in rows looked at, which is about a tenth of a second
_EFFORT_OF_LOADING, _EFFORT_OF_MATCHING = 60, 8
_EFFORT_OF_DICE = 100  # for each character of a formula
_MOST_TRIES = 300
_MOST_SUGGESTED = 6
_AGAIN = re.compile(
    r"(?i)\W*(?:re-?)?roll(?: again)? "
    r"(?:(twice|two times|2 times|2x|x2)|thrice|three times|3 times)\b"
)
AnyTable = OwnTable | Table | Rollable
Finder = Callable[[str], OwnTable | Table | None]


def roll_table(
    turn: Turn, table: OwnTable, find: Finder, times: int = 1, pick: str = "", modifier: int = 0
) -> None:
    roller = Roller(turn, find)
    check_modifier(table, modifier)
    if pick := tidy(pick):
        rows = picks.rows_for(turn.rulebook, table, pick)
        if isinstance(table, GameTable):
            _check_pick(turn, rows, pick)
        text = [Line(label=row.card, text=roller.resolve(table, row, ())) for row in rows]
        text = text or [Line(text=pick)]
    else:
        text = []
        for _ in range(times):
            number, rows = roller.land(table, modifier=modifier)
            text += (_row_line(number, modifier, r, roller.resolve(table, r, ())) for r in rows)
    if isinstance(table, GameTable) and len(table.rows) == 1:  # it only puts others together
        text = [Line(text=line.text) for line in text]
    signed = tuple(line.but(author=turn.author) for line in text)  # a callback may quote them
    facts = TableFacts(short_name=_short_name(table), modifier=modifier, quotes=roller.quotes)
    turn.emit(Drawn(turn.new_card(), table.name, signed, aids=roller.suggested(), facts=facts))


def _check_pick(turn: Turn, rows: list[Row], pick: str) -> None:
    for entry in filter(turn.rulebook.is_plainly_mature, [row.text for row in rows] or [pick]):
        check_suits_the_hero(turn.rulebook, turn.game, entry)
        if not (turn.filter.mature or same(entry, pick)):
            raise RuleError("That entry is left out here. Pick another, or roll.")
        table_rolls.note_mature(turn, [entry])


def check_modifier(table: AnyTable, modifier: int) -> None:
    if modifier and (not isinstance(table, OwnTable) or table.rows[0].card):
        raise RuleError(
            f"The entries of “{table.name}” do not run from low to high, so a modifier would mean "
            "nothing. Roll without one, or pick an entry."
        )


def _row_line(number: int, modifier: int, row: Row, text: str) -> Line:
    label = f"{number - modifier} {modifier:+} = {number}" if modifier else row.card or str(number)
    is_numbered = not row.card or label.isdecimal()
    return Line(text=text, label=label, role=roles.NUMBERED_ROW if is_numbered else "")


def _short_name(table: OwnTable) -> str:
    """Shorten a path in a collection: `Core / Action and Theme / Action` is `Action`."""
    *folders, name = table.name.split(" / ") if table.collection else [table.name]
    return f"{folders[-1]} / {name}" if folders and name not in folders[-1] else name


def with_calls_rolled(turn: Turn, find: Finder) -> Callable[[str], str]:
    """Return a function that rolls the [[calls]] in a text, such as a deck's prompt."""
    roller = Roller(turn, find)
    return lambda text: CALL.sub(lambda call: roller.call(call[1].strip(), ()), text)


@dataclass
class Roller:
    """Rolls for one card, within limits on the calls, the text and the work that it takes."""

    turn: Turn
    find: Finder
    calls: int = 0
    written: int = 0
    effort: int = 0
    loaded: set[str] = field(default_factory=set)
    missing: set[str] = field(default_factory=set)
    suggestions: list[str] = field(default_factory=list)
    coverages: dict[int, Coverage] = field(default_factory=dict)  # by the id of their rows
    has_a_minor: bool = False
    has_a_mature_row: bool = False
    quotes: bool = False  # it has called on one of the story's lists

    def result(self, table: AnyTable, modifier: int = 0, path: tuple[str, ...] = ()) -> str:
        """Roll a table once, and return all that came up as one text."""
        check_modifier(table, modifier)
        if isinstance(table, Rollable):
            return self._from_a_list(table)
        if isinstance(table, Table):
            self._count(80)
            return ", ".join(map(str, table_rolls.roll_lines(self.turn, table)))
        self._note_loading(table)
        _, rows = self.land(table, modifier=modifier)
        return " + ".join(self.resolve(table, row, path) for row in rows)

    def _from_a_list(self, source: Rollable) -> str:
        is_mature = self.turn.rulebook.is_mature

        def is_a_minor(item: Item) -> bool:
            return item.minor or self._names_a_minor(item.text)

        def suits(item: Item) -> bool:
            if is_mature(item.text):
                return not self.has_a_minor
            return not (self.has_a_mature_row and is_a_minor(item))

        self._spend(len(source.items) * _EFFORT_OF_LOADING)
        drawn = rolling.call(self.turn, source, suits)
        self._count(len(drawn.text))
        self.has_a_minor |= is_a_minor(drawn)
        self.has_a_mature_row |= is_mature(drawn.text)
        self.quotes = True
        return drawn.text

    def suggested(self, also_rolled: Iterable[str] = ()) -> tuple[Line, ...]:
        """Return a line that names the tables which those rolled suggest next."""
        done = {fold(name.rpartition(" / ")[2]) for name in (*self.loaded, *also_rolled)}
        paths = (name.split(" / ") for name in dict.fromkeys(self.suggestions))
        left = [" / ".join(p[-2:]) for p in paths if fold(p[-1]) not in done][:_MOST_SUGGESTED]
        return lines(Line(label="Try next", text=" + ".join(left), author=self.turn.author))

    def land(
        self, table: OwnTable, among: list[Row] | None = None, modifier: int = 0
    ) -> tuple[int, list[Row]]:
        """Roll until a row is hit, and return the total and its rows. `among` limits the rows."""
        total, landed = self._land(table, among, modifier)
        if isinstance(table, GameTable):
            if not all(map(self._suits, landed)):
                self._spend(len(table.rows) * _EFFORT_OF_LOADING)
                rows = [*filter(self._suits, among or table.rows)]
                if not rows:
                    raise RuleError(f"No row of “{table.name}” can come up here. Roll again.")
                total, landed = self._land(table, rows, modifier)
            self._note_rows(landed)
        return total, landed

    def _suits(self, row: Row) -> bool:
        """Return whether a game's row may come up: a card never has a mature one and a minor."""
        if self.turn.rulebook.is_plainly_mature(row.text) and not self.turn.filter.mature:
            return False
        if self.turn.rulebook.is_mature(row.text):
            return not self.has_a_minor
        return not (self.has_a_mature_row and self._names_a_minor(row.text))

    def _names_a_minor(self, text: str) -> bool:
        return bool(YOUTH.search(text)) or self.turn.rulebook.makes_a_minor(text)

    def _note_rows(self, rows: list[Row]) -> None:
        self.has_a_minor |= any(self._names_a_minor(row.text) for row in rows)
        self.has_a_mature_row |= any(self.turn.rulebook.is_mature(row.text) for row in rows)
        texts = (row.text for row in rows)
        table_rolls.note_mature(self.turn, filter(self.turn.rulebook.is_plainly_mature, texts))

    def _land(
        self, table: OwnTable, among: list[Row] | None, modifier: int
    ) -> tuple[int, list[Row]]:
        rows, dice = among or table.rows, self.turn.dice
        coverage = self.coverages.setdefault(id(rows), Coverage(rows))
        for _ in range(_MOST_TRIES):
            self._spend(len(rows) + table.die.count + _EFFORT_OF_DICE * len(table.die.formula))
            total = table.die.roll(dice) + modifier
            number = _place_of(table, total, modifier)
            if found := coverage.rows_at(number):
                return total, found if table.every_match else found[:1]
            if self.effort > MOST_EFFORT // 4:
                break
        # A table that is nearly all gaps: each number that it has is then as likely as any other.
        self._spend(len(rows))
        row = coverage.any_row(dice)
        return row.low, [row]

    def resolve(self, table: OwnTable, row: Row, callers: tuple[str, ...]) -> str:
        self._count(len(row.text))
        credits.add(self.turn, table.credit)
        if len(callers) > DEEPEST:
            raise RuleError(_too_deep((*callers, table.name)))
        path = (*callers, table.name)
        self.suggestions += row.then.suggests if row.then else ()
        self.suggestions += () if callers else table.suggests
        text = CALL.sub(lambda call: self.call(call[1].strip(), path), row.text)
        results = [each for roll in _rolls_after(row) for each in self._further(table, roll, path)]
        return f"{text.rstrip('.')} → {' + '.join(results)}" if results else text

    def _further(self, own: OwnTable, roll: FurtherRoll, path: tuple[str, ...]) -> list[str]:
        """Make the rolls that follow a row. One on its own table never says to roll again."""
        table = self._found(roll.table) if roll.table else own
        if not isinstance(table, OwnTable):
            return [self.call(f"{roll.times}x {roll.table}", path)]
        if roll.dice:
            self._spend(_EFFORT_OF_DICE * 100 * len(roll.dice))
            table = table.but(die=die_of(roll.dice) or table.die)
        self._spend(len(table.rows) * _EFFORT_OF_MATCHING)
        is_own = table.name == own.name
        rows = [row for row in table.rows if not (is_own and _rolls_again(row))]
        if not rows:
            raise RuleError(
                f"Every row of “{table.name}” says to roll again. Import it with some results."
            )
        results: list[str] = []
        for _ in range(roll.times):
            _, landed = self.land(table, rows)
            if not roll.repeats:
                taken = set(map(id, landed))
                rows = [row for row in rows if id(row) not in taken] or rows
            results += (self.resolve(table, row, path) for row in landed)
        return results

    def call(self, text: str, path: tuple[str, ...]) -> str:
        expression, rest = expressions.split(text)
        if not (expression and not rest) and (table := self._linked(text)):
            return self.result(table, path=path)
        self._count(80)
        count, link = links.counted(text)
        if count:
            times = int(count) if count.isdecimal() else self._total(count)
            if table := self._linked(link):
                return ", ".join(self.result(table, path=path) for _ in range(times)) or "none"
            return f"{times} × {self.call(link, path)}"
        if expression:
            return f"{self._total(expression)} {rest}".strip()
        if expressions.has_two_readings(text):
            self.turn.tell(f"“{text}” can be read in two ways, so I left it. /roll asks which.")
            return text
        name = links.in_words(text)
        if name not in self.missing:
            self.missing.add(name)
            self.turn.tell(
                f"You have no table called “{name}”, so I left its name. /table import adds it."
            )
        return name

    def _total(self, expression: str) -> int:
        return expressions.roll_expression(expression, self.turn.dice).total

    def _linked(self, link: str) -> AnyTable | None:
        return next(filter(None, map(self._found, links.names_for(link))), None)

    def _count(self, characters: int) -> None:
        self.calls, self.written = self.calls + 1, self.written + characters
        if self.calls > MOST_CALLS or self.written > LONGEST_RESULT:
            raise RuleError(
                f"One roll can make {MOST_CALLS} calls and {LONGEST_RESULT:,} characters, and "
                "that made more. Roll fewer times, or look for tables that call each other."
            )

    def _found(self, name: str) -> AnyTable | None:
        table = self.find(name)
        if not isinstance(table, GameTable) and (
            source := rolling.meant(self.turn, name, beside_a_table=table is not None)
        ):
            return source
        if isinstance(table, OwnTable):
            self._note_loading(table)
        return table

    def _note_loading(self, table: OwnTable) -> None:
        if table.name not in self.loaded:
            self.loaded.add(table.name)
            self._spend(sum(_EFFORT_OF_LOADING + len(row.text) // 8 for row in table.rows))

    def _spend(self, effort: int) -> None:
        self.effort += effort
        if self.effort > MOST_EFFORT:
            raise RuleError(
                "That goes through too many rows for one roll. Roll fewer times, or call on "
                "smaller tables."
            )


def _place_of(table: OwnTable, total: int, modifier: int) -> int:
    """Return the number to look up. A modifier or an exploding die can go past the end rows."""
    die = table.die
    if not modifier and (not die.formula or total in die.results):
        return total
    number = picks.within_rows(table, total)
    if die.digits and number not in (results := die.results) and results[0] < number < results[-1]:
        place = bisect_left(results, number)  # a d66 has no 17, so go on to its next number
        return results[place if modifier > 0 else place - 1]
    return number


def _rolls_after(row: Row) -> tuple[FurtherRoll, ...]:
    """Return the rolls that a row's set gives it, or else that its words ask for."""
    if row.then and row.then.rolls:
        return row.then.rolls
    again = _AGAIN.match(row.text)
    if again and not CALL.search(row.text):
        return (FurtherRoll(times=2 if again[1] else 3),)
    return ()


def _rolls_again(row: Row) -> bool:
    return any(not roll.table for roll in _rolls_after(row))


def _too_deep(path: tuple[str, ...]) -> str:
    if path[-1] in path[:-1]:
        start = max(place for place, name in enumerate(path[:-1]) if name == path[-1])
        return (
            f"These tables go round in a loop: {' → '.join(path[start:])}. Change one, and import "
            "it again."
        )
    return (
        f"Tables can call each other {DEEPEST} deep, and “{path[0]}” goes deeper. Shorten the "
        "chain."
    )
