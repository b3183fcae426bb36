"""Tables in cells: CSV, TSV and Markdown."""

import csv
import re
from collections import Counter
from fractions import Fraction
from itertools import groupby, zip_longest

from bot.content.tables.drafts import (
    COLUMN_NAMES,
    HEADER_WORDS,
    Draft,
    check_file_rows,
    check_rows,
    check_tables,
    in_sequence,
    left_out,
    name_in,
    span_of,
    weighted,
)
from bot.content.tables.from_cards import read_card_grid
from bot.content.tables.model import MOST_TABLES, Die, Hints, die_in
from bot.rules.state.values import RuleError, clipped, listed

Grid = list[list[str]]
_ROLL_HEADER = re.compile(
    r"(?i)#|no\.?|num(ber)?|rolls?|die|dice|range|die roll|min|max|from|to|low|high"
)
_DETAIL_HEADER = re.compile(
    r"(?i)desc.*|effects?|notes?|details?|meaning|summary|comments?|cost|price|value"
)
_WEIGHT_HEADER = re.compile(r"(?i)weights?|frequency|chance|odds|counts?|copies|times|probability")
_WEIGHT = re.compile(r"([0-9]{1,6}(?:[.,][0-9]{1,2})?) ?%?")
_AS_DATE = re.compile(
    r"(?i)\d{1,2}[- ](jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*|[a-z]{3}-\d\d"
)


def cells_of(lines: list[str]) -> Grid | None:
    """The lines as cells, if some separator divides them as a spreadsheet would."""
    separators = "\t;,|"
    if stated := re.fullmatch(r"(?i)sep=(.)\W*", lines[0]):
        separators, lines = stated[1], lines[1:]
    text = "\n".join(lines)
    unquoted = re.sub(r'"[^"]*"', "", text)
    for separator in (each for each in separators if each in text):
        try:
            reader = csv.reader(
                (f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True
            )
            grid = [[cell.strip() for cell in row] for row in reader]
        except csv.Error:
            continue
        filled = [row for row in grid if any(row)]
        split = [row for row in filled if len(row) > 1]
        if len(split) * 2 <= len(filled) or (len(filled) == 1 and not stated):
            continue
        # People put a space after a comma; spreadsheets never do.
        typed = separator in ",;" and unquoted.count(f"{separator} ") * 2 >= unquoted.count(
            separator
        )
        thousands = len(re.findall(r"\d,\d{3}\b", unquoted)) == unquoted.count(separator)
        times = max(Counter(map(len, split)).values())
        if _is_roll_column([row[0] for row in split]) and not thousands:
            ragged = times < len(split) and separator in ",;" and f"{separator} " in unquoted
            return [[*row[:1], f"{separator} ".join(row[1:])] for row in grid] if ragged else grid
        has_a_header = len(filled[0]) > 1 and all(map(COLUMN_NAMES.fullmatch, filled[0]))
        if has_a_header and times == len(filled):
            return grid
        if not (typed or thousands) and (times * 3 >= len(filled) * 2 or separator == "\t"):
            return grid
    return None


def read_grid(grid: Grid, hints: Hints, *, has_header: bool | None = None) -> list[Draft]:
    if cards := read_card_grid(grid, hints):
        return [cards]
    drafts: list[Draft] = []
    for block in (each for part in _set_apart(grid, hints) for each in _stacked(part)):
        for draft in _read_block(block, hints, hints.header if has_header is None else has_header):
            last = drafts[-1] if drafts else None
            # A long table is often printed in several columns, or under a repeated header.
            if (
                last
                and last.spans
                and draft.spans
                and last.title == draft.title
                and in_sequence([last.spans[-1], draft.spans[0]])
            ):
                last.texts += draft.texts
                last.spans += draft.spans
            else:
                drafts.append(draft)
        check_tables(len(drafts))
    return drafts


def _set_apart(grid: Grid, hints: Hints) -> list[Grid]:
    """Blank rows divide tables, unless the numbers run on or a block is too short to be one."""
    blocks = [list(rows) for filled, rows in groupby(grid, any) if filled]
    parts = blocks[:1]
    for block in blocks[1:]:
        before, after = span_of(parts[-1][-1][0]), span_of(block[0][0])
        runs_on = before and after and after[0] > before[0]
        if (
            runs_on
            or hints.blocks is False
            or min(len(block), len(parts[-1])) < (2 if before else 3)
        ):
            parts[-1] += block
        else:
            parts.append(block)
    return parts


def _names_a_roll(cell: str) -> bool:
    return bool(
        _ROLL_HEADER.fullmatch(cell)
        or (die_in(cell) and (not name_in(cell) or _ROLL_HEADER.fullmatch(name_in(cell))))
    )


def _stacked(grid: Grid) -> list[Grid]:
    """A header in the middle of the roll column starts another table, with any title above it."""
    blocks: list[Grid] = [[]]
    for row in grid:
        block = blocks[-1]
        starts_again = (
            len(block) > 2
            and not span_of(block[-1][0])
            and span_of(block[-2][0])
            and (span_of(row[0]) or (0, 0))[0] == 1
        )
        if starts_again:
            blocks.append([block.pop()])
        elif _names_a_roll(row[0]) and any(span_of(each[0]) for each in block[-2:]):
            titled = not span_of(block[-1][0]) and not any(block[-1][1:])
            blocks.append([block.pop()] if titled else [])
        blocks[-1].append(row)
    return [block for block in blocks if block]


def _is_roll_column(cells: list[str], header: str = "") -> bool:
    filled = [cell for cell in cells if cell]
    spans = [span for span in map(span_of, filled) if span]
    if not spans or len(spans) * 2 < len(filled):
        return False
    ranged = sum(low != high for low, high in spans) * 2 > len(spans) and sorted(spans) == spans
    named = _names_a_roll(header) or _names_a_roll(filled[0])
    leftover = len(filled) == 1 < len(cells)  # the short last column of a printed table
    return (
        named or ranged or leftover or in_sequence(spans) >= 0.5 or in_sequence(sorted(spans)) == 1
    )


def _read_block(grid: Grid, hints: Hints, has_header: bool | None) -> list[Draft]:
    widest = max(sum(map(bool, row)) for row in grid)
    _check_size(grid, widest)
    grid = _with_titles_as_headers(grid)
    start = next(n for n, row in enumerate(grid) if sum(map(bool, row)) > 1 or widest == 1)
    if has_header and start == 1 and (not grid[0][0] or span_of(grid[1][0])):
        start = 0  # a header with a blank cell is still the header
    above, grid = [next(filter(None, row)) for row in grid[:start]], grid[start:]
    if len(grid) * max(map(len, grid)) > 2_000_000:
        raise RuleError("That sheet has too many cells. Delete its empty columns, and try again.")
    columns = [list(column) for column in zip_longest(*grid, fillvalue="") if any(column)]
    notes = left_out(above[1:], "above the table")
    if square := _as_d66(columns):
        return [
            Draft(
                square,
                title="".join(above[:1]),
                die=Die(count=2, sides=6, digits=True),
                notes=notes,
            )
        ]
    if sum(bool(_AS_DATE.fullmatch(cell)) for cell in columns[0]) and any(map(span_of, columns[0])):
        raise RuleError(
            "The spreadsheet has turned some ranges into dates. Format that column as text, "
            "retype them, and save again."
        )

    if counts := _counted_rows(columns, hints, has_header):
        counts.title, counts.notes = "".join(above[:1]), notes + counts.notes
        return [counts]
    rolls = _roll_columns(columns)
    unsure = False
    if has_header is None and rolls:
        has_header = not span_of(columns[rolls[0]][0])
    elif has_header is None:
        known = any(HEADER_WORDS.fullmatch(column[0]) for column in columns)
        has_header = known or (len(columns) > 1 and len(grid) > 1)
        if has_header and not known:
            names = clipped(listed(column[0] for column in columns), 80)
            notes.append(f"I took the first row ({names}) as names.")
            unsure = True
    headers = [column.pop(0) if has_header else "" for column in columns]
    if len(rolls) > 1 and rolls[1] == rolls[0] + 1:  # a column of lows, then one of highs
        lows, highs = columns[rolls[0]], columns.pop(rolls[1])
        columns[rolls[0]] = [
            f"{low}-{high}" if high else low for low, high in zip(lows, highs, strict=True)
        ]
        del headers[rolls[1]]
        rolls = [rolls[0], *(n - 1 for n in rolls[2:])]

    drafts = []
    for roll, members in _groups(rolls, len(columns)):
        drafts += _read_group(columns, headers, roll, members, hints)
    for draft in drafts:
        plain = not draft.title or HEADER_WORDS.fullmatch(draft.title)
        if above and (plain or len(drafts) == 1):
            draft.title = above[0]
        elif plain:
            draft.title = ""
    if drafts:
        drafts[0].notes[:0] = notes
    if drafts and unsure:
        drafts[0].offer("The first line is a row", header=False)
    return drafts


def _check_size(grid: Grid, widest: int) -> None:
    check_rows(len(grid) - 10)
    check_file_rows(sum(bool(cell) for row in grid for cell in row) // 5)  # columns may be joined
    if widest > 2 * MOST_TABLES:
        raise RuleError(
            f"That has too many columns: you can keep {MOST_TABLES} tables. Import fewer."
        )


def _roll_columns(columns: Grid) -> list[int]:
    rolls = [
        n
        for n, column in enumerate(columns)
        if _is_roll_column(column)
        and not _WEIGHT_HEADER.fullmatch(column[0])
        and not _DETAIL_HEADER.fullmatch(column[0])
    ]
    if len(rolls) == len(columns):  # every column is numbers, so all but the first are results
        return rolls[:1] if len(columns) > 1 else []
    return rolls


def _with_titles_as_headers(grid: Grid) -> Grid:
    """Tables side by side may each have a title, above the header of their rolls."""
    places = [n for n, cell in enumerate(grid[0]) if cell]
    headers = grid[1].copy() if len(grid) > 2 and len(places) > 1 else []
    if not all(n + 1 < len(headers) and _names_a_roll(headers[n]) for n in places):
        return grid
    for place in places:
        headers[place + 1] = grid[0][place]
    return [headers, *grid[2:]]


def _counted_rows(columns: Grid, hints: Hints, has_header: bool | None) -> Draft | None:
    """With no header, a column of numbers that are not rolls says how often each row comes up."""
    are_counts = [
        all(c.isdecimal() and len(c) < 4 and int(c) for c in column) for column in columns
    ]
    if has_header or hints.weights is False or len(columns) != 2 or sum(are_counts) != 1:
        return None
    counts, texts = columns if are_counts[0] else reversed(columns)
    spans = [(int(count), int(count)) for count in counts]
    if in_sequence(spans) >= (0.5 if are_counts[0] else 1) or (
        are_counts[0] and in_sequence(sorted(spans)) == 1
    ):
        return None
    draft = Draft(texts, weighted(map(int, counts)))
    draft.notes.append("I took the column of numbers as how often each row comes up.")
    draft.offer("The numbers are part of the rows", weights=False, header=False, join=True)
    return draft


def _groups(rolls: list[int], width: int) -> list[tuple[int | None, list[int]]]:
    """Each roll column with the columns that it numbers."""
    if len(rolls) < 2:
        return [(next(iter(rolls), None), [n for n in range(width) if n not in rolls])]
    ends = [*rolls[1:], width]
    return [
        (roll, [n for n in range(roll if roll != rolls[0] else 0, end) if n != roll])
        for roll, end in zip(rolls, ends, strict=True)
    ]


def _read_group(
    columns: Grid, headers: list[str], roll: int | None, members: list[int], hints: Hints
) -> list[Draft]:
    shares = {n: _weights(columns[n]) for n in members if _WEIGHT_HEADER.fullmatch(headers[n])}
    weights = next((n for n, found in shares.items() if found), None)
    members = [n for n in members if n != weights]
    detailed = weights is not None or any(_DETAIL_HEADER.fullmatch(headers[n]) for n in members[1:])
    join = detailed if hints.join is None else hints.join
    drafts = []
    for together in [members] if join else [[n] for n in members]:
        texts = [
            " · ".join(filter(None, cells))
            for cells in zip(*(columns[n] for n in together), strict=True)
        ]
        kept = [place for place, text in enumerate(texts) if text]
        draft = Draft([], title=headers[together[0]] if together else "")
        if roll is not None:
            spans = [span_of(cell) for cell in columns[roll]]
            stray = [
                text or cell
                for cell, text, span in zip(columns[roll], texts, spans, strict=False)
                if not span and (text or cell)
            ]
            kept = [place for place in kept if spans[place]]
            draft.spans, draft.die = (
                [span for place in kept if (span := spans[place])],
                die_in(headers[roll]),
            )
            draft.notes = left_out(stray, "with no roll")
        elif weights is not None:
            never = [texts[place] for place in kept if not shares[weights][place]]
            kept = [place for place in kept if shares[weights][place]]
            draft.spans = weighted(shares[weights][place] for place in kept)
            draft.notes = left_out(never, "with a weight of 0")
        draft.texts = [texts[place] for place in kept]
        if kept:
            drafts.append(draft)
    if drafts and len(members) > 1 and hints.join is None:
        drafts[0].notes.append(
            "I joined the columns into one table." if join else "I made a table of each column."
        )
    if drafts and len(members) > 1:
        drafts[0].offer("A table for each column" if join else "Join the columns", join=not join)
    return drafts


def _weights(cells: list[str]) -> list[int]:
    """Counts, percentages or fractions as whole numbers, or nothing if they are not all such."""
    found = [_WEIGHT.fullmatch(cell or "1") for cell in cells]
    numbers = [Fraction(each[1].replace(",", ".")) for each in found if each]
    if len(numbers) < len(cells) or not any(numbers):
        return []
    scale = next(s for s in (1, 10, 100) if all((n * s).denominator == 1 for n in numbers))
    return [int(number * scale) for number in numbers]


def _as_d66(columns: Grid) -> list[str] | None:
    """A six by six square, numbered along its top and down its side."""
    faces = list("123456")
    if [column[0] for column in columns[1:]] != faces or columns[0][1:] != faces:
        return None
    return [column[row] for row in range(1, 7) for column in columns[1:]]
