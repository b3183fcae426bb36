"""The card that sets a book's edition, its back pages and its days."""

from dataclasses import replace
from functools import partial

from bot.journal.zones import time_zones
from bot.play import locators
from bot.play.books.details import choose_edition, details_of
from bot.rules.engine.questions import Field, Form, Question, buttons, go, menu, rows
from bot.rules.engine.reports.facts import Days, Edition
from bot.rules.state.values import NAME_LIMIT, lines, tidy
from bot.ui.panel import Panel

EDITIONS: dict[Edition, str] = {
    "notes": "Your words, with the rolls and prompts at the back",
    "brief": "Each roll as one line in the text",
    "full": "The whole log",
    "none": "Your words alone, with no back pages",
}
_DAYS: dict[Days, str] = {
    "": "No dates",
    "dates": "The date above each day's writing",
    "chapters": "A chapter for each day",
}


async def edition_panel(panel: Panel) -> Question:
    controller, responder, locate = panel.controller, panel.responder, locators.with_id(panel.token)
    details = await controller.read(
        responder, lambda db, caller: details_of(db, locate(db, caller))
    )
    chosen = details.edition
    zone = chosen.time_zone or time_zones.guess_for(str(responder.interaction.locale))

    async def save(**changes: object) -> None:
        await controller.write(
            responder, lambda db, caller: choose_edition(db, caller, locate(db, caller), **changes)
        )
        await panel.redraw(edition_panel)

    async def save_zone() -> None:
        await save(time_zone=time_zones.name_from(tidy(panel.answers.get("zone", ""), NAME_LIMIT)))

    editions = (
        replace(
            panel.option(name, name.capitalize(), partial(save, rolls=name), hint=hint),
            picked=name == chosen.rolls,
        )
        for name, hint in EDITIONS.items()
    )
    days = (
        replace(
            panel.option(f"days-{way}", label, partial(save, days=way, time_zone=zone)),
            picked=way == chosen.days,
        )
        for way, label in _DAYS.items()
    )
    has_sheet = chosen.shows_the_sheet
    sheet = panel.option(
        "no-sheet" if has_sheet else "sheet",
        "Leave out sheet and tracks" if has_sheet else "Add sheet and tracks",
        partial(save, has_sheet=not has_sheet),
    )
    form = Form("Your time zone", (Field("zone", "A large city near you, or UTC-5", zone),))
    text = lines(
        (chosen.rolls.capitalize(), f"{EDITIONS[chosen.rolls]}."),
        ("Sheet and tracks", "at the back" if has_sheet else "left out"),
        ("Days", f"by the time in {zone}. A night's writing stays on its evening.")
        if chosen.days
        else None,
    )
    more = buttons(
        sheet if chosen.rolls != "none" else None,
        panel.option("zone", "Time zone", save_zone, form=form) if chosen.days else None,
        replace(go("Get the book", "export"), tone="main"),
    )
    return Question("Edition", text, rows(menu("Edition", editions), menu("Dates", days), more))
