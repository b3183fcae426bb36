"""Every word of the player's is in every format, in every edition."""

import random
import re
from itertools import count
from typing import get_args

import pytest

from bot.play.books.export import Format, Order, fill
from bot.rules.engine.reports.facts import Edition
from tests.support.book_files import words_in
from tests.support.messages import picture

MARKS = [
    "*", "**", "_", "__", "~~", "~~~", "||", "`", "```", "\n", "\n\n", "\n> ", "\n>>> ", "\n-# ",
    "\n# ", "\n#### ", "\n- ", "\n  1. ", "\n99999. ", " ", "<", "&", "[", "](", ")", "[[", "]]",
    "\\", "---", " * * * ", "#", "$", '"', "'", "\t", "\x0b", "\n    ", "\n=> ", "\n@ ", "<!--",
    "%%", "é ",
]  # fmt: skip
SHAPES = [
    "**4 March**\n{} {}",
    "{},\n    {},\n{}\n\n{}\n  {}",
    "> {}\n> {}\n>\n> Dear {},\n>\n> {}",
    "```\n{}" + " ." * 45 + " {}\n```",
    "~~~~ {} ~~~~",
    "[{}](https://example.com/a_b) [[{}]]",
    "||{}\n{}\n\n- {}||",
    "{}",
]
_AS_LETTERS = str.maketrans("0123456789", "bcdghjkmnp")  # with no vowels, so no word is hyphenated
_WORD = re.compile(r"zq[b-p]+qz")


class Writer:
    """Writes at random, and never uses a word twice."""

    def __init__(self, seed):
        self.chance, self._numbers = random.Random(seed), count()

    def word(self):
        return f"zq{next(self._numbers)}qz".translate(_AS_LETTERS)

    def passage(self):
        if self.chance.random() < 0.3:
            return re.sub("{}", lambda _: self.word(), self.chance.choice(SHAPES))
        marks = self.chance.choices(MARKS, k=self.chance.randint(2, 12))
        return "".join(m + self.word() * (self.chance.random() < 0.4) for m in marks) + self.word()

    def line(self):
        return self.chance.choice(["{}", "*{}*", "||{}||", "`{}` <&", "'{}"]).format(self.word())


async def a_random_journal(club, seed):
    """Return the player, the words of their story, and those that `rolls: none` leaves out."""
    writer = Writer(seed)
    story, play = [writer.word()], []
    ana = await club.member("ana").start(title=story[0])
    for scene in range(3):
        for _ in range(20):
            has_a_picture = writer.chance.random() < 0.08
            story.append(writer.line() if has_a_picture else writer.passage())
            name = writer.chance.choice(["a.png", "SPOILER_a.png"])
            await ana.say(story[-1], attachments=[(name, picture())] if has_a_picture else [])
        play += [writer.line(), writer.word(), writer.line(), writer.word()]
        await ana.slash("oracle", question=play[-4])
        kind = ("person", "place", "thread")[scene]
        await ana.slash("note add", name=play[-3], kind=kind, text=play[-2])
        await ana.slash("roll", dice=f"2d6 for {play[-1]}")
        story += [writer.line()] * scene
        await ana.slash("scene", **({"title": story[-1]} if scene else {}))
    story += [writer.passage(), writer.passage()]
    await ana.say(story[-2])
    await (await ana.slash("campaign end")).press("End it now", on=ana.reply)
    await ana.say(story[-1])
    return ana, _WORD.findall(" ".join(story)), _WORD.findall(" ".join(play))


@pytest.mark.parametrize("seed", range(2))
async def test_every_word_is_in_every_format(club, seed):
    ana, story, play = await a_random_journal(club, seed)
    database, game_id = club.bot.controller.database.path, (await ana.record()).id
    lost = {}
    for edition in get_args(Edition):
        for kind in sorted(set(get_args(Format)) - {"backup"}):
            first = fill(Order(database, game_id, kind, edition), 10**7).files[0]  # or interior
            text = re.sub(r"[\W_]", "", words_in(first.name, first.data)).lower()
            wanted = story if edition == "none" else story + play
            lost[edition, kind] = [word for word in wanted if word not in text]
    assert {where: words for where, words in lost.items() if words} == {}
