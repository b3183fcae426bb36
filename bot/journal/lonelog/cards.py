"""The cards that Lonelog's rolls, questions, draws and tables become."""

import re

from bot.journal.entries import Card
from bot.journal.lonelog import card_codes, steps
from bot.journal.lonelog.steps import Step
from bot.rules.engine.reports.events import Mood
from bot.rules.engine.reports.facts import (
    Die,
    DrawFacts,
    DrawnCard,
    OracleAnswer,
    OracleFacts,
    RollFacts,
    TableFacts,
)
from bot.rules.state import roles
from bot.rules.state.values import NAME_LIMIT, Line, lines

_PLAYER = 1  # stands for whoever imports the log
_WORKINGS = {
    steps.ROLL: ("Roll", roles.ROLLED),
    steps.TABLE: ("Table", roles.LOOKED_UP),
    steps.GENERATOR: ("Generator", roles.GENERATED),
}
_ACTOR = re.compile(rf"\(([^()]{{1,{NAME_LIMIT}}}+)\)")
_CONTEXT = re.compile(r"\[[^\[\]]*+\]|\([^()]*+\)")
_AGAINST = re.compile(r"\bvs\b|[≥≤<>]")
_DICE = re.compile(r"(?<![\w.])(\d{0,2}+)d(\d{1,4}+)([+-]\d{1,4}+(?![d\d]))?")
_TOTAL = re.compile(r"= ?([+-]?\d{1,6}+)(?!, ?\d)")
_FACES = re.compile(r"= ?(\d{1,4}+(?:, ?\d{1,4}+){0,99})")
_LAST_NUMBER = re.compile(r"(?<!\S)(\d{1,6}+) ?$")
_FLAG = re.compile(r"(?<=\d) ([SF]$|(?:Hit|Miss|Success|Fail)\b.*+)")
_ROW = re.compile(r"(?<!\S)(?:\d{0,2}+d[\d%]|\d[\d–-]{0,12}+$)")
_ANSWER = re.compile(r"(?i)\b(yes|no)\b(?:\W{1,3}+(and|but)\b)?")
_SHORT_ANSWER = re.compile(r"([YN])([abn]?)(\d{0,3})")
_ANSWERS: dict[tuple[str, str], OracleAnswer] = {
    ("y", ""): "Yes", ("y", "a"): "Yes, and", ("y", "b"): "Yes, but", ("y", "n"): "Yes, and",
    ("n", ""): "No", ("n", "a"): "No, and", ("n", "b"): "No, but", ("n", "n"): "No, and",
}  # fmt: skip
_MOODS: tuple[tuple[Mood, re.Pattern[str]], ...] = (
    ("mixed", re.compile(r"(?i)\b(?:but|partial|mixed|weak|cost|price|tie)\b")),
    ("miss", re.compile(r"(?i)\b(?:no|fail\w*+|miss\w*+|lost)\b")),
    ("win", re.compile(r"(?i)\b(?:yes|succe\w*+|hit|won)\b")),
)


def actor_and_action(text: str) -> tuple[str, str]:
    """Divide `(Ivo) Hold the lamp`."""
    found = _ACTOR.match(text)
    return (found[1].strip(), text[found.end() :].strip()) if found else ("", text)


def roll(action: str, working: str, outcome: str) -> Card:
    hero, goal = actor_and_action(action)
    if not outcome and (flag := _FLAG.search(working)):
        working, outcome = working[: flag.start()], flag[1]
    outcome = {"S": "Success", "F": "Fail"}.get(outcome, outcome)
    total, dice, modifier = _thrown(working)
    facts = None
    if total is not None:
        facts = RollFacts(total=total, outcome=outcome, dice=dice, modifier=modifier)
    text = lines(
        Line(text=goal, label="Goal", role=roles.GOAL, author=_PLAYER),
        _working(steps.ROLL, working),
    )
    mood = _mood(outcome)
    return Card(
        kind="roll", title=outcome, lines=text, gist=goal, hero=hero, mood=mood, facts=facts
    )


def oracle(question: str, lookup: Step | None, answer: str) -> Card:
    symbol, working = lookup or (steps.ROLL, "")
    words, bracket, inside = answer.rpartition(" (")
    if bracket and not working and inside.endswith(")") and "=" in inside:
        answer, working = words, inside[:-1]
    if short := _SHORT_ANSWER.fullmatch(answer):
        answer, working = _ANSWERS[short[1].lower(), short[2]], f"{working} {short[3]}".strip()
    facts = _oracle_facts(answer, _thrown(working)[1]) if symbol == steps.ROLL else None
    return Card(
        kind="oracle",
        title=(facts.words or facts.answer) if facts else answer,
        lines=lines(
            Line(text=question, role=roles.QUESTION, author=_PLAYER), _working(symbol, working)
        ),
        gist=question,
        mood=_mood(facts.answer) if facts else "plain",
        facts=facts,
    )


def draw(working: str, outcome: str) -> Card | None:
    """Return the card of a draw or a spread, or None if what was rolled is not one."""
    drawn: list[DrawnCard] = []
    named: list[str] = []
    for part in working.partition(" //")[0].split(","):
        position, _, code = (each.strip() for each in part.rpartition("="))
        card = card_codes.card_of(code)
        if code == "reversed" and drawn:
            drawn[-1] = DrawnCard(drawn[-1].name, is_reversed=True)
            named[-1] += ", reversed"
            continue
        if card is None and not (code and working.startswith("draw=")):
            return None
        drawn.append(card or DrawnCard(code))
        label = "" if position in ("", "draw") else f"{position}: "
        named.append(label + card_codes.in_words(drawn[-1]))
    is_plain = working == "draw=" + ", ".join(map(card_codes.code_of, drawn)) and not outcome
    return Card(
        kind="draw",
        title=" · ".join(named),
        lines=lines(None if is_plain else _working(steps.ROLL, working), outcome),
        gist=outcome,
        facts=DrawFacts(deck="Cards", cards=tuple(drawn)),
    )


def table(working: str, result: str) -> Card:
    name, rolled = _name_and_roll(working)
    row = Line(text=result, label=rolled, role=roles.NUMBERED_ROW)
    return Card(
        kind="table", title=name, lines=(row,), gist=result, facts=TableFacts(short_name=name)
    )


def generated(working: str, results: list[str]) -> Card:
    facts = TableFacts(short_name=_name_and_roll(working)[0], is_several=True)
    gist = " · ".join(results)
    return Card(kind="table", title=working, lines=lines(*results), gist=gist, facts=facts)


def _name_and_roll(working: str) -> tuple[str, str]:
    found = _ROW.search(working)
    if found is None or len(working) - found.start() > NAME_LIMIT:
        return working, ""
    return working[: found.start()].strip(), working[found.start() :]


def _working(symbol: str, text: str) -> Line:
    label, role = _WORKINGS[symbol]
    return Line(text=text, label=label, role=role)


def _oracle_facts(answer: str, dice: tuple[Die, ...]) -> OracleFacts | None:
    found = _ANSWER.search(answer)
    if answer == "Interrupt":
        return OracleFacts(answer="Interrupt", dice=dice)
    if found is None or len(answer) > NAME_LIMIT:
        return None
    plain = _ANSWERS[found[1][0].lower(), (found[2] or "")[:1].lower()]
    return OracleFacts(
        answer=plain, dice=dice, words="" if found[0] == answer.rstrip(".…") else answer
    )


def _thrown(working: str) -> tuple[int | None, tuple[Die, ...], int]:
    """Return a roll's total, its dice and its modifier, as far as its player wrote them down."""
    own = _AGAINST.split(_CONTEXT.sub("", working), maxsplit=1)[0]
    thrown = _DICE.search(own)
    totals = _TOTAL.findall(own) or _LAST_NUMBER.findall(own)
    total = int(totals[-1]) if totals else None
    if thrown is None:
        return total, (), 0
    count, sides, modifier = int(thrown[1] or 1), int(thrown[2]), int(thrown[3] or 0)
    listed = _FACES.match(own[thrown.end() :].lstrip())
    faces = [int(face) - modifier for face in listed[1].split(",")] if listed else []
    are_its_faces = len(faces) == count and all(1 <= face <= sides for face in faces)
    dice = tuple(Die(sides, face) for face in faces) if are_its_faces else ()
    return total, dice, modifier


def _mood(outcome: str) -> Mood:
    return next((mood for mood, words in _MOODS if words.search(outcome)), "plain")
