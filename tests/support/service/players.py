"""A member at the stand-in, who presses things by their labels."""

from tests.support.service.world import TAVERN
from tests.support.standin import first_choice, until


def text_of(message):
    parts = (each.get(key, "") for each in message["embeds"] for key in ("title", "description"))
    return "\n".join([message["content"], *parts]).replace("**", "").strip()


def controls_of(message):
    return [control for row in message["components"] for control in row["components"]]


class Player:
    def __init__(self, discord, user, place=TAVERN):
        self.discord, self.user, self.place, self.answer = discord, user, place, None

    @property
    def thread(self):
        return self.discord.world.public(self.place)

    async def slash(self, command, **options):
        self.answer = await self.discord.slash(self.user, self.place, command, **options)
        return self.answer

    async def say(self, text, *files):
        return await self.discord.say(self.user, self.place, text, *files)

    async def reply(self, words=""):
        """Wait for a reply to the last thing that they did, which has these words."""
        replies = self.discord.replies
        try:
            found = await until(
                lambda: [m for m in replies(self.answer) if text_of(m) and words in text_of(m)]
            )
        except TimeoutError:
            raise AssertionError([text_of(each) for each in replies(self.answer)]) from None
        return found[-1]

    async def press(self, label, message):
        for control in controls_of(message):
            for each in control.get("options", [control]):
                if label in each["label"]:
                    values = [each["value"]] if "value" in each else None
                    self.answer = await self.discord.press(
                        self.user, self.place, message, control["custom_id"], values
                    )
                    return self.answer
        raise AssertionError(f"nothing is labelled {label!r} in {controls_of(message)}")

    async def start(self, **options):
        """Start a campaign, and go to its thread."""
        given = {"scenario": "general", "surprise": True} | options
        await self.slash("campaign start", **{k: v for k, v in given.items() if v is not None})
        if self.place in self.discord.world.channels:
            link = await self.reply("Your thread is ready")
            self.place = int(link["content"].strip("<#>"))
        await until(lambda: len(self.thread) >= 2)
        return self

    async def roll_and_settle(self, goal):
        answer = await self.slash("strive", goal=goal, modifier=0)
        while choice := first_choice(answer):
            answer = await self.discord.press(self.user, self.place, answer, choice)
        return answer

    async def roll_from_the_card(self, goal):
        """As on a phone: Strive under the newest card, its form, the builder, and the choice."""
        card = self._newest_card()
        form = await self.press("Strive", card)
        if "data" not in form:  # the bot took two seconds, and so asks for another press
            await self.reply("too long to open a form")
            form = await self.press("Strive", card)
        self.answer = await self.discord.submit(self.user, self.place, form, card, goal=goal)
        await self.press("Roll +", await self.reply("Strive at"))
        await until(lambda: self._newest_card() is not card)
        answer = {"id": self._newest_card()["id"], "data": self._newest_card()}
        while choice := first_choice(answer):
            answer = await self.discord.press(self.user, self.place, answer, choice)

    def _newest_card(self):
        return next(each for each in reversed(self.thread) if each["embeds"])

    async def book(self, kind="markdown"):
        await self.slash("campaign export", format=kind)
        await self.discord.upload(self.answer)
        files = await until(
            lambda: [f for m in self.discord.replies(self.answer) for f in m["attachments"]]
        )
        return self.discord.world.file(files[0]["id"]).decode()
