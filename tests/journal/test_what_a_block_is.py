"""Which lines are verse, dates, captions and maps, and which marks are elisions."""

import pytest

from bot.journal.book.arranging import typed
from bot.journal.entries import Prose
from bot.journal.markup import setting
from bot.journal.markup.quotes import curled
from bot.rules.state.pictures import Picture
from bot.rules.state.values import Line


def kinds(text, **more):
    return " ".join(block.kind for block in setting.blocks_of(Prose(text=text, **more)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("an old pond\na frog jumps in\nthe sound of water", "verse"),
        ("She sang:\nThe sea is wide,\nI cannot cross.", "paragraph verse"),
        ("The night is cold.\nThe moon is bright.\nThe tale is old.\nI douse the light.", "verse"),
        ("The sea is wide,\nI cannot cross.\n\nI have no wings.\nI have no boat.", "verse verse"),
        ('"Come down," she sang,\n"and follow me,\nbelow the weir,\nand out to sea."', "verse"),
        ('"Come down to the water,\nand follow me."', "verse"),
        ("I ran.\nIt followed.\nI stopped.\nIt waited.", "paragraph"),
        ('"Wait—"\n"No."\n"But I"\n"No."', "paragraph"),
        ("'Who is it?'\n'Me,' he said,\n'Go away.'", "paragraph"),
        ("— Qui est là\n— Moi\n— Entre", "paragraph"),
        ("Mara: who is it\nIvo: me", "paragraph"),
        ("Dear diary,\nToday the boat did not come, and I am out of tea.", "paragraph"),
        ("**The Mill**\nI went there at noon.", "paragraph"),
    ],
)
def test_verse_is_told_from_prose(text, expected):
    assert kinds(text) == expected


@pytest.mark.parametrize(
    "line",
    [
        "**4 March**", "3 March 1987", "Day 12", "Tuesday, 4th", "1987-03-04", "March 4th, 1987",
        "Sunday.", "Mon 4 Mar", "4. März 1987", "lundi 1er août", "3 de marzo de 1987", "4/3/87",
        "Whitby, 3 May", "Day Twenty-one — the ice", "1987年3月4日", "*14th of Frostfall*",
    ],
)  # fmt: skip
def test_a_date_line(line):
    assert kinds(f"{line}\nIt rained.") == "date paragraph"


@pytest.mark.parametrize(
    "line",
    ["May I come in?", "3 March was the day.", '"Tuesday."', "Day 12, and we are lost.", "March!"],
)
def test_a_sentence_is_no_date(line):
    assert kinds(f"{line}\nIt rained.") == "paragraph"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The weir", "caption"),
        ("4 March", "date"),
        ('"Look."', "paragraph"),
        ("So " * 50, "paragraph"),
    ],
)
def test_only_a_short_line_is_a_caption(text, expected):
    assert kinds(text, pictures=(Picture(file=f"{'0' * 32}.png"),)) == expected


@pytest.mark.parametrize(("code", "columns"), [("#.." * 30 + "\n#", 90), ("All is well. " * 20, 0)])
def test_a_map_is_shrunk_and_sentences_wrap(code, columns):
    (block,) = setting.blocks_of(Prose(text=f"```\n{code}\n```"))
    assert block.columns == columns


@pytest.mark.parametrize(
    "expected",
    [
        "’Ello, guv. Back in ’79 it was.",
        "‘I saw ’im at ’ome in ’79,’ she said.",
        "“’Orace, ’urry up, I’m goin’ out.”",
        "‘Everyone knows,’ he said. ‘Ask ’em.’",
        "‘It began in May, and runs on.",
        "‘’Ello,’ he said.",
        "‘79 Elm Street,’ she said.",
        "Rock ’n’ roll, the word ‘cause’ and ‘the old cabin’.",
    ],
)
def test_elisions_and_speech(expected):
    assert curled(expected.translate(str.maketrans("‘’“”", "''\"\""))) == expected


def test_the_games_asterisks_are_text():
    assert [run.text for run in typed.runs_of_line(Line(text="2*3*4"))] == ["2*3*4"]


def test_a_spoiler_in_a_typed_lines_code_stays_hidden():
    runs = typed.runs_of_typed("`a ||b|| c`")
    assert [run.text for run in runs if "spoiler" in run.styles] == ["b"]
