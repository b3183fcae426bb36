"""Declaring a Core Challenge."""

from collections.abc import Callable

from bot.rules.engine.questions import Answers, Field, Form, Option
from bot.rules.engine.roll_forms import Request
from bot.rules.engine.turn import Turn
from bot.rules.state.plan import Plan
from bot.rules.state.values import SENTENCE_LIMIT, tidy
from bot.rules.story import rolling


def roll_option() -> Option:
    """It asks what is at stake, and then opens the builder."""

    def declare(turn: Turn, goal: str, risk: str) -> None:
        rolling.strive(turn, Request(goal, risk, core=True))

    return Option("core", "Core roll", stakes_form(Plan(), declare), tone="main", timeless=True)


def stakes_form(plan: Plan, then: Callable[[Turn, str, str], None]) -> Form:
    def submit(turn: Turn, answers: Answers) -> None:
        then(turn, tidy(answers.get("goal", "")), tidy(answers.get("risk", "")))

    fields = (
        Field("goal", "What must you achieve?", plan.goal, "reach Nell in time", SENTENCE_LIMIT),
        Field("risk", "What could go wrong?", plan.risk, limit=SENTENCE_LIMIT, required=False),
    )
    return Form("Your Core Challenge", fields, submit)
