"""Panels by name, and the errands that a button can run without one."""

from bot.play.finding import Locator
from bot.rules.questions import Form, Goto
from bot.rules.values import RuleError
from bot.ui import controls
from bot.ui.controls import Address, Press, Screen
from bot.ui.desk import Desk
from bot.ui.panels import campaigns, heroes, keeping, privacy, reference, starting, tables, writing
from bot.ui.panels.panel import Draw, Errand, Panel
from bot.ui.visit import Visit

PANELS: dict[str, Draw] = {
    "start": starting.start_panel,
    "campaigns": campaigns.list_panel,
    "story": campaigns.story_panel,
    "end": campaigns.end_panel,
    "export": keeping.export_panel,
    "settings": keeping.settings_panel,
    "discard": keeping.delete_panel,
    "write": writing.write_panel,
    "remember": writing.callback_panel,
    "privacy": privacy.privacy_panel,
    "erase": privacy.erase_panel,
    "heroes": heroes.list_panel,
    "seat": heroes.seat_panel,
    "unmake": heroes.delete_panel,
    "paste": tables.paste_panel,
    "preview": tables.preview_panel,
    "table": tables.table_panel,
    "tables": tables.list_panel,
    "untable": tables.delete_panel,
    "help": reference.help_panel,
    "rules": reference.rules_panel,
}
ERRANDS: dict[str, Errand] = {
    "carry-on": campaigns.carry_on,
    "sequel": starting.sequel,
    "written": writing.open_passage,
}


async def show(desk: Desk, visit: Visit, place: str, token: str = "-") -> None:
    await Panel(desk, visit, Address(place, token)).redraw(PANELS[place.partition("/")[0]])


async def press(desk: Desk, visit: Visit, pressed: Press) -> str | None:
    """Run what was pressed. Returns a place if that is all there is to do."""
    address = pressed.address
    panel = Panel(desk, visit, address, pressed.answers or {})
    question = await PANELS[address.verb.partition("/")[0]](panel)
    options = controls.pressed(question, pressed)
    if options is None:
        raise RuleError("That is no longer on offer, so nothing changed. Run the command again.")
    if not options:
        await visit.show(
            controls.message_of(Screen(question, address, controls.page_after(pressed)))
        )
        return None
    option = options[0]
    if isinstance(option.do, Goto):
        return option.do.place
    if isinstance(option.do, Form) and pressed.answers is None:
        await visit.open_form(option.do, address.id_for(controls.code(option.id)))
    else:
        await panel.handlers[option.id]()
    return None


async def show_for(desk: Desk, visit: Visit, place: str, locate: Locator) -> None:
    await show(desk, visit, place, (await desk.read(visit, locate)).id)
