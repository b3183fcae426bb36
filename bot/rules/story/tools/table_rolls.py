"""Rolling on any of the rulebooks' tables by name."""

from collections.abc import Collection, Iterable

from bot.rules.engine.data.entry_filter import check_suits_the_hero
from bot.rules.engine.data.tables import Table
from bot.rules.engine.reports.events import Drawn
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.names import among, same
from bot.rules.state.values import SENTENCE_LIMIT, Line, clipped, lines, listed, tidy


def tables_for(rulebook: Rulebook, *prefixes: str) -> list[Table]:
    """List every table: those of this scenario and structure first, then the general ones."""

    def rank(table: Table) -> int:
        prefix, slash, _ = table.id.partition("/")
        if prefix in prefixes:
            return prefixes.index(prefix)
        return len(prefixes) + 1 if slash else len(prefixes)

    return sorted(rulebook.tables.values(), key=rank)


def note_mature(turn: Turn, entries: Iterable[str], marked: Collection[str] = ()) -> None:
    """Record the story's first mature entry, so that no minor joins it later."""
    found = [each for each in entries if turn.rulebook.is_mature(each) or among(each, marked)]
    if found and turn.game.story and not turn.story.mature_entry:
        turn.change_story(mature_entry=clipped(found[0], SENTENCE_LIMIT))


def roll_lines(turn: Turn, table: Table) -> tuple[Line, ...]:
    allowed = turn.filter
    drawn = tuple(map(turn.rulebook.plain_word, allowed.draw(table, turn.dice)))
    note_mature(turn, drawn, table.mature)
    if table.rows:
        return lines(*zip(table.rows, drawn, strict=True))
    more: list[str] = []
    for table_id in (each for entry in drawn for each in table.expands.get(entry, ())):
        more.append(allowed.draw_one(turn.rulebook.tables[table_id], turn.dice, avoid=more))
    return lines(
        listed(map(table.glossed, drawn)), " ".join([*more[:1], ", ".join(more[1:])]).strip()
    )


def roll_table(turn: Turn, table: Table, times: int = 1, pick: str = "") -> None:
    if pick := tidy(pick):
        check_suits_the_hero(turn.rulebook, turn.game, pick, table.mature)
        note_mature(turn, [pick], table.mature)
        printed = (entry for row in table.all_rows.values() for entry in row)
        picked = next((entry for entry in printed if same(entry, pick)), pick)
        text = lines(Line(text=picked, author=turn.author))
    else:
        rolls = [roll_lines(turn, table) for _ in range(times)]
        text = rolls[0] if times == 1 else lines(*(" · ".join(map(str, roll)) for roll in rolls))
    turn.emit(Drawn(turn.new_card(), table.name, text))
