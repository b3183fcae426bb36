"""Storyworld's Basic Roll: three dice, escalating, and what follows."""

from contextlib import nullcontext

from bot.rules.engine.choices import bound
from bot.rules.engine.dice.source import example_faces, read_faces
from bot.rules.engine.questions import Answers, Field, Form, Option, Question, buttons, menu, rows
from bot.rules.engine.reports.events import Drawn
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state import roles
from bot.rules.state.game import Game
from bot.rules.state.names import among
from bot.rules.state.tasks import Point
from bot.rules.state.values import RuleError, counted, listed
from bot.rules.story.prompts import moves
from bot.rules.story.scenes import transitions
from bot.rules.systems.storyworld.advancement import REFILL_PRICE
from bot.rules.systems.storyworld.chains import Chain
from bot.rules.systems.storyworld.facts import mark_fact
from bot.rules.systems.storyworld.hero import LUCKY, StoryworldHero, storyworld_hero
from bot.rules.systems.storyworld.odds import OUTCOMES, escalation_price, read
from bot.rules.systems.storyworld.roll_card import Contested
from bot.rules.systems.storyworld.tasks import Conflict, Wager, WagerDraft

FREE_FACTS = 2
MIXED_OUTCOME = "storyworld/mixed-outcome"
CONSEQUENCES = "storyworld/consequences"


def fitted(hero: StoryworldHero, wager: Wager) -> Wager:
    return wager.but(facts=tuple(fact for fact in hero.usable_facts if among(fact, wager.facts)))


def fact_price(wager: Wager) -> int:
    return max(len(wager.facts) - FREE_FACTS, 0)


def points_for(hero: StoryworldHero, wager: Wager) -> tuple[Point, ...]:
    points = [Point(label=name, value=hero.approaches[name]) for name in (*wager.approaches, LUCKY)]
    points += [Point(label=fact, value=1) for fact in wager.facts]
    if wager.modifier:
        points.append(
            Point(label="bonus" if wager.modifier > 0 else "penalty", value=wager.modifier)
        )
    return tuple(points)


def stakes_of(turn: Turn, wager: Wager) -> int:
    """Return the Conflict Risk, and roll it if the wager has none."""
    (stakes,) = turn.throw((6,), wager.goal, (wager.stakes,) if wager.stakes else None, "stakes")
    return stakes


def roll(turn: Turn, wager: Wager) -> None:
    turn.game.check_no_open_roll()
    hero = storyworld_hero(turn.game)
    wager = fitted(hero, wager)
    price = fact_price(wager)
    if price > hero.ap:
        raise RuleError(f"Those Facts cost {price} AP, and you have {hero.ap}. Use fewer.")
    turn.drop(turn.game.first(WagerDraft))
    stakes = stakes_of(turn, wager)
    faces = turn.throw((6, 6, 6), wager.goal, wager.faces)
    task = turn.add(
        Conflict(wager=wager, stakes=stakes, points=points_for(hero, wager), faces=faces)
    )
    turn.card = task.card
    turn.emit(_open_roll_event(turn, task, hero.ap - price))
    if price:
        _pay(turn, price, counted(price, "extra Fact"))
    _settle_if_no_choice(turn, task)


def ask(rulebook: Rulebook, game: Game, task: Conflict) -> Question:
    hero, price = storyworld_hero(game), escalation_price(task)
    in_play = (*task.wager.approaches, "", "")[:2]
    swaps = [
        Option(
            f"swap:{old}:{new}",
            f"{new} {value:+}" + (f" instead of {old} {hero.approaches[old]:+}" if old else ""),
            bound(_escalate, task, old, new),
        )
        for old in dict.fromkeys(in_play)
        for new, value in hero.approaches.items()
        if price <= hero.ap and new not in (*in_play, LUCKY)
    ]
    escalate = menu(f"Roll again for {price} AP (of {hero.ap})", swaps)
    mixed = read(task.total) == "mixed"
    chain = rulebook.all_of(Chain)[MIXED_OUTCOME if mixed else CONSEQUENCES]
    distinct = {effect.text: face for face, effect in enumerate(chain.faces, 1)}
    picks = menu(
        f"Or pick the {chain.label}",
        (Option(f"pick:{f}", text, bound(_accept, task, f)) for text, f in distinct.items()),
    )
    if mixed:
        accept = buttons(
            Option("accept", "Take a mixed outcome", bound(_accept, task), tone="main")
        )
    elif task.wager.consequence:
        accept = buttons(Option("accept", "Take the miss", bound(_accept, task), tone="danger"))
    else:
        accept = buttons(
            Option("plain", "Take the miss", bound(_accept, task, None), tone="danger"),
            Option("accept", "Miss, and roll a Consequence", bound(_accept, task), tone="danger"),
        )
    by_hand = _typed_reroll_option(task, swaps) if task.wager.faces and swaps else None
    return Question(rows=rows(accept, escalate, picks, buttons(by_hand)))


def _typed_reroll_option(task: Conflict, swaps: list[Option]) -> Option:
    """Return the option to escalate with dice that the player rolls by hand."""

    def submit(turn: Turn, answers: Answers) -> None:
        if answers.get("which") not in [swap.id for swap in swaps]:
            raise RuleError("Pick which Approach you go with, and try again.")
        _, old, new = answers["which"].split(":")
        _escalate(turn, task, old, new, read_faces(answers.get("faces", ""), 3))

    fields = (
        Field("which", "Which Approach?", choices=tuple((swap.id, swap.label) for swap in swaps)),
        Field("faces", "Your 3 dice, in the order rolled", hint=example_faces(3)),
    )
    label = f"Roll my own dice again ({escalation_price(task)} AP)"
    return Option("by-hand", label, Form("My own dice", fields, submit))


def roll_consequence(turn: Turn) -> None:
    turn.emit(Drawn(turn.new_card(), "Things go wrong", (), "move"))
    _follow_chain(turn, None, CONSEQUENCES)


def staked_consequence(rulebook: Rulebook, wager: Wager) -> str:
    """Return the text of the Consequence that was agreed before the roll, if one was."""
    face = wager.consequence
    return rulebook.all_of(Chain)[CONSEQUENCES].faces[face - 1].text if face else ""


def _open_roll_event(turn: Turn, task: Conflict, ap: int) -> Contested:
    return Contested(task, ap=ap, staked=staked_consequence(turn.rulebook, task.wager))


def _pay(turn: Turn, price: int, why: str) -> None:
    turn.change_hero(ap=storyworld_hero(turn.game).ap - price)
    turn.note(f"{why} ({storyworld_hero(turn.game).ap} left)", f"AP -{price}")


def _escalate(turn: Turn, task: Conflict, old: str, new: str, given: tuple[int, ...] = ()) -> None:
    turn.card, turn.label = task.card, f"escalating the roll of {task.total}"
    _pay(turn, escalation_price(task), f"escalated from {task.total}, going {new}")
    kept = task.wager.approaches
    wager = task.wager.but(
        approaches=tuple(new if a == old else a for a in kept) if old else (*kept, new)
    )
    points = points_for(storyworld_hero(turn.game), wager)
    faces = given or (turn.d6(), turn.d6(), turn.d6())
    task = turn.put(task.but(wager=wager, points=points, faces=faces))
    turn.emit(_open_roll_event(turn, task, storyworld_hero(turn.game).ap))
    _settle_if_no_choice(turn, task)


def _settle_if_no_choice(turn: Turn, task: Conflict) -> None:
    outcome = read(task.total)
    if outcome == "strong":
        _settle(turn, task)
    elif outcome == "missed" and storyworld_hero(turn.game).ap == 0:
        _settle(turn, task)
        if task.wager.consequence:
            _follow_chain(turn, task, CONSEQUENCES)
        table = turn.rulebook.tables["storyworld/dire-straits"]
        prompt = moves.as_a_prompt(turn.rulebook, table, turn.filter.draw_one(table, turn.dice))
        turn.note(prompt, "Dire Straits", role=roles.EVENT)
        turn.note(f"none left, so this miss ends the scene. A refill costs {REFILL_PRICE} XP", "AP")
        if turn.game.story and transitions.can_go_on(turn.game):
            transitions.next_scene(turn, "stay")


def _accept(turn: Turn, task: Conflict, face: int | None = 0) -> None:
    """Settle the roll, and apply the entry that follows from it.

    `face` picks that entry, 0 rolls it, and None takes a miss with no Consequence.
    """
    turn.card = turn.changeable = task.card
    turn.label = f"your choice on the roll of {task.total}"
    _settle(turn, task)
    if face is not None:
        table_id = MIXED_OUTCOME if read(task.total) == "mixed" else CONSEQUENCES
        _follow_chain(turn, task, table_id, face)


def _settle(turn: Turn, task: Conflict) -> None:
    outcome = read(task.total)
    turn.drop(task)
    turn.emit(Contested(task, outcome))
    telling = sorted(task.faces)[OUTCOMES.index(outcome)]
    names = (*(*task.wager.approaches, "", "")[:2], LUCKY)
    why = [name for name, face in zip(names, task.faces, strict=True) if name and face == telling]
    if why:
        words = [reversal(turn.rulebook, name) for name in why] if outcome == "missed" else why
        turn.note(f"it came down to being {listed(words)}", "Why", role=roles.REMARK)


def _follow_chain(
    turn: Turn, task: Conflict | None, table_id: str, face: int = 0, role: str = ""
) -> None:
    """Roll on a table, and then on any that its result calls for."""
    chain, table = turn.rulebook.all_of(Chain).get(table_id), turn.rulebook.tables[table_id]
    staked = task.wager.consequence if task and table_id == CONSEQUENCES else None
    with turn.keeping(task, table_id) if task else nullcontext():
        if chain is None:
            entry = turn.filter.draw_one(table, turn.dice)
            prompt = moves.as_a_prompt(turn.rulebook, table, entry)
            turn.note(prompt, table.name.rpartition(": ")[2], role=role)
            return
        effect = chain.faces[(face or staked or turn.d6()) - 1]
    usable = storyworld_hero(turn.game).usable_facts
    if effect.marks and not usable:
        effect = chain.faces[effect.otherwise - 1]
    # The line that names the marked Fact tells of it, so this one need not.
    turn.note(effect.text, chain.label, role=roles.REMARK if effect.marks else chain.role)
    if effect.marks and len(usable) == 1:
        mark_fact(turn, usable[0], effect.marks)
    elif effect.marks:
        turn.add_choice("mark-fact", why=effect.text, detail=effect.marks)
    if effect.roll:
        _follow_chain(turn, task, effect.roll, role=effect.role)


def reversal(rulebook: Rulebook, approach: str) -> str:
    approaches, reversals = (
        rulebook.tables[f"storyworld/{t}"].entries for t in ("approach", "reversal")
    )
    return dict(zip(approaches, reversals, strict=True)).get(approach, f"un{approach}")
