"""Showing any table, rolling on it, and making a deck of it."""

from collections.abc import Iterator
from functools import partial

from bot.content.tables import sequences
from bot.content.tables.model import OwnTable, Row
from bot.content.tables.of_a_game import as_allowed
from bot.content.tables.picks import printed_die
from bot.play import locators, suggestions
from bot.play.tables import roll
from bot.play.tables.index import OWN, PRINTED, Folder, Found, InStory, TableIndex, handle_of
from bot.play.tools import decks
from bot.rules.engine.data.tables import Table
from bot.rules.engine.questions import Option, Question, buttons, go, menu, rows
from bot.rules.state.names import same
from bot.rules.state.tools import ToolUse
from bot.rules.state.values import NAME_LIMIT, clipped, counted, lines
from bot.rules.story.lists import by_name
from bot.ui import screens
from bot.ui.components import messages
from bot.ui.components.addresses import Address, table_token
from bot.ui.controller import Controller
from bot.ui.panel import Panel
from bot.ui.responder import Responder
from bot.ui.tables import folders
from bot.ui.tables.own import by_token, collection_panel, own_name
from bot.ui.tools import lists, pins

_ROWS_AT_ONCE, _TEXT_AT_ONCE = 1000, 100_000


def summary(table: OwnTable, size: int) -> str:
    kind = "By card" if table.rows[0].card else str(table.die)
    if sequences.is_a_ladder(table):
        kind = "A ladder"
    elif unit := sequences.days_of(table)[0]:
        kind = f"By {unit.lower()}, in order"
    return f"{kind} · {counted(size, 'row')}"


async def show(controller: Controller, responder: Responder, text: str) -> None:
    index = await suggestions.table_index(
        controller.database, responder.caller, controller.rulebook
    )
    for name in await suggestions.collections(controller.database, responder.caller.user_id):
        if name and same(name, text) and not index.game_tables.has(text):
            await Panel(controller, responder, Address("collection", table_token(name))).redraw(
                collection_panel
            )
            return
    found = index.table_or_folder(text)
    if isinstance(found, InStory) and (record := index.campaign):
        place = lists.place_of(by_name.named(record.game, found.name))
        screen = screens.of_menu(controller.rulebook, record, place, lists.lists_menu)
        await responder.show(messages.message_of(screen))
        return
    if isinstance(found, Folder):
        address = Address("folder", table_token(found.name))
        await Panel(controller, responder, address).redraw(folders.folder_panel)
        return
    token = found.id if isinstance(found, Table) else table_token(handle_of(found))
    await Panel(controller, responder, Address("table", token)).redraw(table_panel)


async def deck_offer(panel: Panel, table: OwnTable | Table) -> list[Option]:
    """Return the buttons that make a table a deck, if the player has a story running here."""
    controller = panel.controller
    here = await suggestions.game_here(
        controller.database, panel.responder.caller, controller.rulebook
    )
    token = table_token(table.name)
    if not here or isinstance(table, Table):
        return []
    if sequences.is_a_ladder(table):
        return [go("Make it a ladder", f"deck-of/{token}")]
    shuffled = go("Make it a deck", f"deck-of/{token}")
    if table.rows[0].card or sequences.days_of(table)[0]:
        return [shuffled]
    return [shuffled, go("Deal it in order", f"in-order/{token}")]


async def roll_on(controller: Controller, responder: Responder, _: str, token: str) -> None:
    await roll_table(
        controller,
        responder,
        OWN + await own_name(Panel(controller, responder, Address("table", token))),
    )


async def make_a_deck(
    controller: Controller, responder: Responder, _: str, token: str, ordered: bool | None = None
) -> None:
    table = await own_name(Panel(controller, responder, Address("table", token)))
    name = clipped(table.rpartition(" / ")[2], NAME_LIMIT)
    await controller.act_on(
        responder,
        lambda db, record, caller: decks.new(
            db, caller, controller.rulebook, name, "", OWN + table, None, ordered
        ),
    )


async def table_panel(panel: Panel) -> Question:
    controller, responder = panel.controller, panel.responder
    index = await suggestions.table_index(
        controller.database, responder.caller, controller.rulebook
    )
    not_own: list[Found] = [*index.of_the_game, *index.library]
    handles = by_token(map(handle_of, not_own))
    if panel.token in index.rulebook.tables:
        handles[panel.token] = PRINTED + panel.token
    handle = handles.get(panel.token) or OWN + await own_name(panel)
    table = await controller.read(
        responder, lambda db, caller: roll.named(db, caller, controller.rulebook, handle)
    )
    others = []
    allowed = await controller.read(
        responder, lambda db, caller: roll.filter_here(db, caller, controller.rulebook)
    )
    if isinstance(table, Table):
        text = lines(*_rulebook_rows(table, () if allowed.mature else table.mature))
    else:
        parts = _in_parts(as_allowed(table, allowed))
        shown = parts[min(int(panel.args[0]), len(parts) - 1) if panel.args else 0]
        text = lines(summary(table, len(table.rows)), *((row.span, row.text) for row in shown))
        others = [
            go(f"{part[0].span} to {part[-1].span}", f"table/{number}")
            for number, part in enumerate(parts)
            if part is not shown
        ]
    as_a_deck = []
    if isinstance(table, OwnTable) and panel.token not in handles:
        as_a_deck = await deck_offer(panel, table)
    return Question(
        table.name,
        text,
        rows(
            buttons(
                panel.option(
                    "roll", "Roll", partial(roll_table, controller, responder, handle), tone="main"
                ),
                *as_a_deck,
                _pin_offer(panel, index, handle),
            ),
            menu("Show other rows", others),
        ),
    )


def _pin_offer(panel: Panel, index: TableIndex, handle: str) -> Option | None:
    record = index.campaign
    if record is None or record.status != "running":
        return None
    use = ToolUse(kind="table", name=handle_of(index.find(handle)))
    story, locate = record.game.running_story, locators.with_id(record.id)
    return pins.switch(panel, story, use, locate, table_panel)


def _in_parts(table: OwnTable) -> list[list[Row]]:
    """Split a table's rows into parts, since laying out a very large one would hold everyone up."""
    parts: list[list[Row]] = [[]]
    size = 0
    for row in table.rows:
        if len(parts[-1]) == _ROWS_AT_ONCE or size > _TEXT_AT_ONCE:
            parts.append([])
            size = 0
        parts[-1].append(row)
        size += len(row.text)
    return parts


def _rulebook_rows(table: Table, barred: tuple[str, ...]) -> Iterator[str | tuple[str, str]]:
    for name, entries in table.all_rows.items():
        die = printed_die(entries)
        yield " · ".join(filter(None, (name, str(die))))
        shown = ("(left out here)" if each in barred else table.glossed(each) for each in entries)
        yield from zip(map(str, die.results), shown, strict=True)


async def roll_table(
    controller: Controller,
    responder: Responder,
    text: str,
    times: int = 1,
    pick: str = "",
    modifier: int = 0,
) -> None:
    await controller.act_with(
        responder,
        lambda db, caller: roll.roll(db, caller, controller.rulebook, text, times, pick, modifier),
    )
