"""The controls of a scene: its card's buttons, ending it, and changing its pieces."""

from collections.abc import Callable, Iterator
from functools import partial

from bot.rules.engine.choices import bound
from bot.rules.engine.questions import (
    Goto,
    Option,
    Question,
    buttons,
    buttons_or_menu,
    menu,
    rows,
    typed,
    wrapped,
)
from bot.rules.engine.roll_forms import Request
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.shapes import Outcome
from bot.rules.engine.turn import Action, Turn
from bot.rules.state.game import Game
from bot.rules.state.heroes import CalypsoHero
from bot.rules.state.names import fold
from bot.rules.state.tasks import Frame, Piece
from bot.rules.state.values import NAME_LIMIT, RuleError, lines, listed, tidy, tidy_name
from bot.rules.story import pieces, scenes
from bot.rules.story.rolling import strive
from bot.rules.story.scene_text import describe
from bot.rules.systems.calypso import conditions, currency, ledger

SCENE_TYPE = "scene-type"


def ask(rulebook: Rulebook, game: Game, frame: Frame) -> Question:
    if frame.subject == "epilogue":
        return _epilogue(rulebook, game, frame)
    changeable = frame.scene_type or pieces.slots(rulebook, game, frame)
    change = Option("pieces", "Reroll or pick", Goto(f"pieces/{frame.id}")) if changeable else None
    slots = list(pieces.slots(rulebook, game, frame).items())
    if len(slots) == 1 and slots[0][1].optional and not frame.pieces:
        first_roll = _changing(frame, partial(pieces.roll, name=slots[0][0]))
        change = Option("idea", "Give me an idea", first_roll)
    if frame.subject == "enemy":
        return Question(rows=rows(buttons(change)))
    return Question(rows=rows(buttons(*_scene_options(rulebook, game, frame), change)))


def _scene_options(rulebook: Rulebook, game: Game, frame: Frame) -> Iterator[Option]:
    structure, story, hero = ledger.structure_of(rulebook, game), game.running_story, game.hero
    part = structure.part(story.part)
    if ledger.is_interlude(structure, frame):
        if isinstance(hero, CalypsoHero) and hero.harm:
            yield Option("heal", "Heal", conditions.heal, tone="good")
        yield Option(
            "mend", "Conditions" if isinstance(hero, CalypsoHero) else "Facts", Goto("conditions")
        )
    elif part:
        if ledger.core_is_open(rulebook, game):
            yield Option(
                "core", "Core roll", bound(strive, Request(core=True)), tone="main", timeless=True
            )
        if not story.event_done:
            yield Option("event", "Shown" if part.show else "Event happened", scenes.mark_event)
        elif part.show:
            label = "Continue: +1 XP" if part.go_on else "To the epilogue"
            yield Option("continue", label, scenes.next_scene, tone="good")
    yield Option("end", "End scene", Goto("scene"))


def ask_ending(rulebook: Rulebook, game: Game) -> Question:
    structure, story = ledger.structure_of(rulebook, game), game.running_story
    if not scenes.can_go_on(game):
        raise RuleError("There is no scene to end just now. /story shows what is next.")
    coming, part = scenes.coming_part(rulebook, game), structure.part(story.part)
    undone = scenes.left_undone(rulebook, game)
    onward = f"Move on: {coming.name if coming else 'Epilogue'}" if part else "Next scene"
    pause = "Buy a rest (+1 Debt)" if structure.ledger == "coin" else "Interlude"
    rests = structure.ledger != "xp"

    leave = partial(bound, scenes.next_scene, reminded=True)
    pools = currency.expiring(game.hero) if isinstance(game.hero, CalypsoHero) else ()

    def titled(turn: Turn, title: str) -> None:
        leave("advance", title)(turn)

    options = buttons(
        Option("advance", onward, leave("advance"), tone="main"),
        Option("stay", "Stay in this part", leave("stay")) if part else None,
        Option("interlude", pause, leave("interlude")) if rests else None,
        Option("titled", "Move on, with a title", typed("The next scene", "Its title", titled)),
    )
    text = lines(
        ("Not done yet", listed(undone)),
        "A pause between scenes lets Harm and Conditions mend." * rests,
    )
    return Question(
        f"End scene {story.scene}",
        text,
        rows(options, menu("Has any Currency expired?", pools, len(pools))),
    )


def _epilogue(rulebook: Rulebook, game: Game, frame: Frame) -> Question:
    structure = ledger.structure_of(rulebook, game)
    left = ledger.to_spend(structure, game.running_story) - len(game.running_story.outcomes)

    def option(outcome: Outcome) -> Option:
        def buy(turn: Turn, whom: str) -> None:
            bought = outcome.reads.format(tidy_name(whom))
            turn.label = f"the outcome “{bought}”"
            turn.change_story(outcomes=(*turn.story.outcomes, bought))
            scenes.show(turn, frame)

        who = {"hero": game.hero.name, "enemy": structure.enemy_name, "anyone": ""}[outcome.about]
        return Option(
            outcome.id, outcome.label, typed(outcome.label, "Who, or what?", buy, value=who)
        )

    outcomes = [option(outcome) for outcome in structure.outcomes if left > 0]
    finish = Option("finish", "Finish the story", scenes.end_story, tone="good")
    return Question(rows=rows(*wrapped(outcomes[:3]), *wrapped(outcomes[3:]), buttons(finish)))


def ask_pieces(rulebook: Rulebook, game: Game, frame: Frame) -> Question:
    title, text, _ = describe(rulebook, game, frame)
    shown = {SCENE_TYPE: ("Scene Type", frame.scene_type)} if frame.scene_type else {}
    rerolls = [Option(SCENE_TYPE, "Scene Type", _changing(frame, scenes.set_scene_type))] * bool(
        shown
    )
    for name, slot in pieces.slots(rulebook, game, frame).items():
        now = ", ".join(frame.pieces[name].values) if name in frame.pieces else "not yet"
        shown[name] = (slot.label, now)
        if slot.table:
            reroll = _changing(frame, partial(pieces.roll, name=name))
            rerolls.append(Option(name, slot.label, reroll, now))
    picks = [
        Option(f"pick:{name}", f"{label}…", Goto(f"pieces/{frame.id}/{name}"), now)
        for name, (label, now) in shown.items()
    ]
    return Question(
        title, text, rows(menu("Roll a piece again", rerolls), menu("Pick or type a piece", picks))
    )


def ask_piece(rulebook: Rulebook, game: Game, frame: Frame, name: str) -> Question:
    title, text, _ = describe(rulebook, game, frame)
    back = Option("back", "Back", Goto(f"pieces/{frame.id}"))
    slot = pieces.slots(rulebook, game, frame).get(name)
    if slot is None:
        types = [
            Option(
                each.name,
                each.name,
                _changing(frame, partial(scenes.set_scene_type, name=each.name)),
                each.meaning,
            )
            for each in ledger.structure_of(rulebook, game).scene_types
            if frame.scene_type
        ]
        return Question(title, text, rows(menu("Scene Type", types), buttons(back)))

    menus = []
    if table := rulebook.tables.get(slot.table):
        allowed = pieces.scene_filter(rulebook, game, frame, name)
        for place, row in enumerate(table.all_rows):
            options = (
                Option(
                    f"{row}:{fold(entry)}",
                    entry,
                    _changing(frame, partial(_pick, name=name, entry=entry, place=place)),
                )
                for entry in allowed.choices(table, row)
            )
            menus.append(buttons_or_menu(row or slot.label, options))

    def take(turn: Turn, words: str) -> None:
        words = tidy_name(words) if slot.condition else tidy(words) or tidy_name(words)
        piece = Piece(values=(words,), typed=True)
        _changing(frame, partial(pieces.place, name=name, piece=piece))(turn)

    limit = NAME_LIMIT if slot.condition else 200
    own = Option("own", "Type my own", typed(slot.label, "In your words", take, limit=limit))
    return Question(title, text, rows(*menus, buttons(own, back)))


def _pick(turn: Turn, frame: Frame, name: str, entry: str, place: int) -> None:
    """Set one row of a piece, or push one entry into a piece that holds several."""
    slot = pieces.slots(turn.rulebook, turn.game, frame)[name]
    table = turn.rulebook.tables[slot.table]
    if name not in frame.pieces or frame.pieces[name].typed:
        pieces.roll(turn, frame, name)
    old = turn.current(frame).pieces[name].values
    if table.rows:
        values = (*old[:place], entry, *old[place + 1 :])
        if table.is_minor(values):
            values = tuple(
                turn.filter.for_a_minor().choices(table, row)[0] if value in table.mature else value
                for row, value in zip(table.rows, values, strict=True)
            )
    else:
        values = (entry, *(value for value in old if value != entry))[: slot.count]
    pieces.place(turn, frame, name, Piece(values=values))


def _changing(frame: Frame, change: Callable[[Turn, Frame], None]) -> Action:
    def action(turn: Turn) -> None:
        turn.label = "changing a piece of the scene"
        change(turn, frame)
        scenes.show(turn, frame)

    return action
