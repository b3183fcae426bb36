"""Private cards that reach beyond one game. Like menus, they are derived afresh for each press."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.rules.questions import Answers, Form, Option, Question, Tone
from bot.ui import controls
from bot.ui.controls import Address, Screen
from bot.ui.desk import Desk
from bot.ui.visit import Visit

Handler = Callable[[], Awaitable[None]]


@dataclass
class Panel:
    """What a panel is drawn from, and what its options do."""

    desk: Desk
    visit: Visit
    address: Address
    answers: Answers = field(default_factory=dict)
    handlers: dict[str, Handler] = field(default_factory=dict)

    @property
    def token(self) -> str:
        return self.address.token

    @property
    def args(self) -> list[str]:
        return self.address.verb.split("/")[1:]

    def option(
        self,
        option_id: str,
        label: str,
        handler: Handler,
        *,
        tone: Tone = "plain",
        hint: str = "",
        form: Form | None = None,
    ) -> Option:
        self.handlers[option_id] = handler
        return Option(option_id, label, form, hint, tone)

    async def redraw(self, draw: "Draw", *told: str) -> None:
        question = await draw(Panel(self.desk, self.visit, self.address))
        await self.visit.show(controls.message_of(Screen(question, self.address), told))


Draw = Callable[[Panel], Awaitable[Question]]
Errand = Callable[[Desk, Visit, str, str], Awaitable[None]]
