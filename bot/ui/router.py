"""The one listener for every button, menu and form."""

from contextlib import nullcontext
from dataclasses import dataclass

from bot.play import actions, finding
from bot.play.actions import MENUS, Played
from bot.play.finding import Seat
from bot.rules.questions import Form, Goto, Option, Reply, Undo, answer
from bot.rules.turn import Turn
from bot.rules.values import RuleError
from bot.store import entries
from bot.store.database import Db
from bot.store.games import Record
from bot.ui import controls, menus, panels, screens
from bot.ui.controls import Press, Screen
from bot.ui.desk import Desk
from bot.ui.visit import Visit

STALE = "That card is out of date, so nothing changed. /story shows where things stand."


@dataclass
class _Unplayed:
    """A press that changes nothing: it opens something, turns a page, or came too late."""

    played: Played
    screen: Screen | None = None
    option: Option | None = None
    stale: bool = False


async def route(desk: Desk, visit: Visit, press: Press) -> None:
    verb = press.address.verb
    name = verb.partition("/")[0]
    if verb == controls.GO:
        await go(desk, visit, press.option.rstrip("#"), press.address.token)
    elif name in panels.PANELS:
        if place := await panels.press(desk, visit, press):
            await go(desk, visit, place, press.address.token)
    elif name == screens.TASK or name in menus.MENUS:
        await _press_in_game(desk, visit, press)
    else:
        raise RuleError(STALE)


async def go(desk: Desk, visit: Visit, place: str, token: str) -> None:
    """Open a menu or a panel. A place may name its own token, after an @."""
    place, _, own_token = place.partition("@")
    token, name = own_token or token.partition(".")[0], place.partition("/")[0]
    if name in panels.ERRANDS:
        await panels.ERRANDS[name](desk, visit, token, place.partition("/")[2])
    elif name in panels.PANELS:
        await panels.show(desk, visit, place, token)
    elif name == "next" or name in menus.MENUS:
        await desk.open_menu(visit, place, finding.with_id(token))
    else:
        raise RuleError(STALE)


async def _press_in_game(desk: Desk, visit: Visit, press: Press) -> None:
    verb = press.address.verb
    # A form cannot follow a deferred answer, so opening one never waits behind another action.
    run = desk.read if press.opens_form else desk.write
    async with nullcontext() if press.opens_form else desk.turn_of(visit.seat.user_id):
        outcome = await run(visit, lambda db, seat: _play(db, seat, desk, press))
        if isinstance(outcome, Played):
            stay = "" if verb == screens.TASK else menus.place_after(verb)
            await desk.present(visit, outcome, stay, controls.page_after(press))
            return

    screen, option = outcome.screen, outcome.option
    if outcome.stale and visit.on_panel and screen and press.answers is None:
        await visit.show(
            controls.message_of(
                screen, ["That was out of date, so nothing changed. Here it is now."]
            )
        )
    elif outcome.stale or screen is None:
        if outcome.played.pending:
            await visit.acknowledge()
            await desk.catch_up(visit, finding.with_id(outcome.played.record.id))
        raise RuleError(STALE)
    elif option and isinstance(option.do, Form):
        await visit.open_form(option.do, screen.address.id_for(controls.code(option.id)))
    elif option and isinstance(option.do, Goto):
        await go(desk, visit, option.do.place, press.address.token)
    elif visit.on_panel:
        await visit.show(
            controls.message_of(Screen(screen.question, screen.address, controls.page_after(press)))
        )
    else:
        await visit.acknowledge()


def _play(db: Db, seat: Seat, desk: Desk, press: Press) -> Played | _Unplayed:
    """Check a press against the game as it is now, and apply it, in one transaction."""
    game_id, task_id, _ = press.address.token.split(".")
    record = finding.with_id(game_id)(db, seat)
    screen = _screen(db, desk, record, press.address.verb, int(task_id))
    options = controls.pressed(screen.question, press) if screen else None
    if screen is None or options is None:
        return _Unplayed(actions.look(db, record), screen, stale=True)
    fresh = screen.address == press.address
    opens = next(
        (
            o
            for o in options
            if isinstance(o.do, Goto) or (isinstance(o.do, Form) and press.answers is None)
        ),
        None,
    )
    if opens or not options:
        return _Unplayed(Played(record), screen, opens)
    if not (fresh or all(option.timeless for option in options)):
        return _Unplayed(actions.look(db, record), screen, stale=True)
    if isinstance(options[0].do, Undo):
        played = actions.undo(db, record, seat)
        if options[0].id != "undo":  # the card or step that comes back says it all
            played.told.clear()
        return played

    def reply(turn: Turn) -> None:
        answer(turn, screen.question, Reply(tuple(o.id for o in options), press.answers or {}))

    answering = MENUS if options[0].timeless else int(task_id)
    return actions.act(db, desk.kit, record, seat, reply, answering)


def _screen(db: Db, desk: Desk, record: Record, verb: str, task_id: int) -> Screen | None:
    if verb != screens.TASK:
        card = entries.card(db, record.id, record.tail) if verb == "row" else None
        return screens.of_menu(desk.book, record, verb, card)
    task = record.game.task(task_id)
    return screens.of_task(desk.book, record, task) if task else None
