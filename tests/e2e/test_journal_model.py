"""Random things happen to a thread, and the book is held against a plain list."""

import os
import random
from dataclasses import dataclass

import pytest

from tests.support.messages import Thread, prose


@dataclass
class Passage:
    text: str
    thread: Thread | None = None  # where its message is, while the player can still change it
    message: object = None
    speaker: str = ""


class Model:
    def __init__(self, club, player, seed):
        self.club, self.player, self.thread = club, player, Thread(player)
        self.chance, self.book, self.count = random.Random(seed), [], 0
        self.reader = club.member("bo")

    def words(self):
        self.count += 1
        return f"words {self.count} here"

    def some(self, most):
        standing = [passage for passage in self.book if passage.thread]
        return self.chance.sample(standing, min(most, len(standing)))

    async def post(self):
        text = self.words()
        typed = self.chance.choice([text, f"((hm)) {text}", f"{text}\nOOC: tea"])
        self.book.append(Passage(text, self.thread, await self.thread.post(typed)))

    async def paste(self):
        text = self.words()
        await self.thread.post(attachments=[self.thread.file("message.txt", text.encode())])
        self.book.append(Passage(text))

    async def chat(self):
        await self.thread.proxy(self.words(), self.reader)

    async def proxy(self):
        text = self.words()
        copy = await self.thread.proxy(text, deleting_first=self.chance.random() < 0.5)
        self.book.append(Passage(text, self.thread, copy, "Mara"))

    async def edit(self):
        for passage in self.some(1):
            passage.text = self.words()
            await passage.thread.edit(passage.message, passage.text)

    async def delete(self):
        for passage in self.some(1):
            await passage.thread.delete(passage.message)
            self.book.remove(passage)

    async def purge(self):
        purged = [passage for passage in self.some(4) if passage.thread is self.thread]
        await self.thread.purge([passage.message for passage in purged] + self.player.cards[1:])
        for passage in purged:
            passage.thread = None

    async def write(self):
        self.book.append(Passage(self.words()))
        await self.player.slash("write", text=self.book[-1].text)

    async def failed_write(self):
        for path in ("/interactions/*/callback", "/channels/*/messages"):
            self.club.env.inject_error("POST", path, status=503, times=1)
        await self.write()

    async def downtime(self):
        async with self.club.offline():
            for event in self.chance.sample([self.post, self.paste, self.edit, self.delete], 3):
                await event()
            if self.chance.random() < 0.5:
                self.club.env.inject_error("GET", "/channels/*/messages", status=503, times=1)
        # Several deletions that are found together would count as a purge.
        await self.chance.choice([self.relocate, self.post])()
        await self.export()

    async def relocate(self):
        await self.player.at(self.club.channel).slash("campaign relocate")
        self.player = self.player.at(self.club.channel.threads[-1])
        self.thread = Thread(self.player)

    async def export(self):
        expected = []
        for passage in self.book:
            expected += [f"**{passage.speaker}**"] if passage.speaker else []
            expected.append(passage.text)
        assert await prose(self.player) == expected


EVENTS = {
    Model.post: 6, Model.paste: 1, Model.chat: 1, Model.proxy: 3, Model.edit: 3, Model.delete: 2,
    Model.purge: 1, Model.write: 2, Model.failed_write: 1, Model.downtime: 1, Model.relocate: 1,
    Model.export: 2,
}  # fmt: skip


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_PLAYER_SEEDS", "4"))))
async def test_the_book_holds_what_the_player_left_in_it(club, ana, seed):
    club.unanswered_is_fine = True
    model = Model(club, ana, seed)
    for event in model.chance.choices(list(EVENTS), list(EVENTS.values()), k=60):
        await event(model)
    await model.export()
