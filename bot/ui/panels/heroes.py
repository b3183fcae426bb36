"""A player's heroes: the list, seating one, and deleting one."""

from functools import partial

from bot.play import finding, heroes
from bot.play.actions import Played
from bot.play.finding import Seat
from bot.rules.questions import Question, buttons, menu, rows
from bot.rules.tasks import Build
from bot.rules.values import RuleError, lines
from bot.store.database import Db
from bot.store.games import Record
from bot.ui.menus.at import go
from bot.ui.panels.panel import Panel


def _about(panel: Panel, record: Record) -> str:
    where = f"in {record.title}" if record.status == "running" else "free"
    scenario = panel.desk.book.scenarios[record.game.hero.scenario].name
    return f"{scenario}, {'unfinished' if record.game.first(Build) else where}"


async def _mine(panel: Panel) -> list[tuple[str, Record]]:
    return await panel.desk.read(panel.visit, lambda db, seat: finding.heroes(db, seat.user_id))


async def list_panel(panel: Panel) -> Question:
    mine = await _mine(panel)
    text = lines(*((label, _about(panel, record)) for label, record in mine))
    options = (go(label, f"sheet@{record.id}") for label, record in mine)
    return Question(
        "Your heroes",
        text or lines("None yet. Make one with /hero new."),
        rows(menu("Open a sheet", options)),
    )


async def seat_panel(panel: Panel) -> Question:
    desk, visit, locate = panel.desk, panel.visit, finding.with_id(panel.token)
    game = (await desk.read(visit, locate)).game

    def seat_in(db: Db, seat: Seat, hero_id: str) -> Played:
        return heroes.seat_in(
            db, desk.kit, seat, locate(db, seat), finding.with_id(hero_id)(db, seat)
        )

    options = [
        panel.option(
            record.id,
            label,
            partial(desk.play, visit, partial(seat_in, hero_id=record.id)),
            hint=_about(panel, record),
        )
        for label, record in await _mine(panel)
        if record.status == "hero"
        and record.game.hero.game == game.hero.game
        and not record.game.first(Build)
    ]
    if not options:
        raise RuleError("None of your heroes is free for this game. Make one here, or roll one.")
    return Question("Who is this story about?", rows=rows(menu("Pick a hero", options)))


async def delete_panel(panel: Panel) -> Question:
    desk, visit, locate = panel.desk, panel.visit, finding.with_id(panel.token)
    record = await desk.read(visit, locate)
    heroes.check_free(record)

    async def delete() -> None:
        await desk.write(visit, lambda db, seat: heroes.delete(db, locate(db, seat)))
        await visit.tell(f"{record.hero_name} is deleted.")

    text = lines("This cannot be undone. Stories that have ended keep their own copy of the sheet.")
    options = buttons(panel.option("delete", "Delete", delete, tone="danger"), go("Keep", "sheet"))
    return Question(f"Delete {record.hero_name}?", text, rows(options))
