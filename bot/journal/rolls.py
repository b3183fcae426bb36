"""Cards for rolls. A title starts with the total, or with the Oracle's answer."""

from bot.journal.entries import Card, Mood
from bot.rules.engine.events import Consulted, Contested, Strove
from bot.rules.engine.roll_forms import sources
from bot.rules.state.tasks import OpenRoll, Plan, Wager
from bot.rules.state.values import Line, lines
from bot.rules.story.oracle import ODDS
from bot.rules.systems.calypso.settle import result_of
from bot.rules.systems.storyworld.conflict import read

_OPEN_STRIVE: dict[str, tuple[str, Mood, str]] = {
    "win": (
        "A clean win",
        "win",
        "You get the goal and dodge the risk. Pick a reward; Currency buys Oracle answers.",
    ),
    "mixed": ("You can't have both", "mixed", "Get the goal or dodge the risk: choose one."),
    "miss": ("A miss", "miss", "The goal slips away and the risk lands."),
}
_SETTLED_STRIVE: dict[str, tuple[str, Mood]] = {
    "won": ("Won", "win"),
    "won-at-a-price": ("Won, at a price", "mixed"),
    "safe": ("Safe, but short", "mixed"),
    "missed": ("Missed", "miss"),
}
_CONFLICT: dict[str, tuple[str, str, Mood, str]] = {
    "strong": ("Won", "Won", "win", ""),
    "mixed": ("In the balance", "A mixed outcome", "mixed", "Settle for less, or push on."),
    "missed": ("A miss", "Missed", "miss", "You do not get what you want, unless you push on."),
}
_ORACLE: dict[str, tuple[Mood, str]] = {
    "Yes": ("win", ""),
    "Yes, and": ("win", "It is so, and even more than you thought."),
    "Yes, but": ("mixed", "It is so, but there is a catch."),
    "No": ("miss", ""),
    "No, but": ("mixed", "It is not so, but something softens that."),
    "No, and": ("miss", "It is not so, and it goes further than that."),
    "Interrupt": ("twist", "Before you find out, something else happens."),
}


def strive_card(event: Strove) -> Card:
    roll, plan = event.roll, event.roll.plan
    dice = _dice(roll.faces, roll.modifier) + " · Core Challenge" * plan.core
    if event.outcome:
        words, mood = _SETTLED_STRIVE[event.outcome]
        return _card(roll, plan.goal, words, mood, _settled(plan.goal, dice))
    words, mood, meaning = _OPEN_STRIVE[result_of(roll)]
    return _card(roll, plan.goal, words, mood, _unsettled(roll, plan, dice), meaning)


def conflict_card(event: Contested) -> Card:
    roll, wager = event.roll, event.roll.wager
    open_words, settled_words, mood, meaning = _CONFLICT[read(roll.total)]
    dice = f"{_dice(roll.faces, roll.modifier)} · Conflict Risk {roll.stakes}"
    if event.outcome:
        text = _settled(wager.goal, dice) + lines(("Risk", wager.risk * (mood != "win")))
        return _card(roll, wager.goal, settled_words, mood, text)
    return _card(roll, wager.goal, open_words, mood, _unsettled(roll, wager, dice), meaning)


def oracle_card(event: Consulted) -> Card:
    mood, meaning = _ORACLE[event.answer]
    how = f"{_dice(event.faces, event.odds)} · {ODDS[event.odds].lower()}"
    text = lines(event.question, ("Dice", how) if event.faces else "Chosen, for 1 Currency")
    return Card(
        kind="oracle",
        title=event.answer,
        lines=text,
        aids=lines(meaning),
        mood=mood,
        gist=event.question,
    )


def _dice(faces: tuple[int, ...], modifier: int) -> str:
    return ", ".join(map(str, faces)) + f" {modifier:+}" * bool(modifier)


def _settled(goal: str, dice: str) -> tuple[Line, ...]:
    return lines(f"{goal} ({dice})" if goal else ("Dice", dice))


def _unsettled(roll: OpenRoll, aim: Plan | Wager, dice: str) -> tuple[Line, ...]:
    return lines(aim.goal, ("Risk", aim.risk), ("Dice", dice), sources(roll.points))


def _card(
    roll: OpenRoll, goal: str, words: str, mood: Mood, text: tuple[Line, ...], meaning: str = ""
) -> Card:
    title = f"{roll.total} · {words}"
    return Card(kind="roll", title=title, lines=text, aids=lines(meaning), mood=mood, gist=goal)
