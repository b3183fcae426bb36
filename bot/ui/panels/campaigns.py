"""A player's campaigns: the list, where one stands, and ending it."""

from dataclasses import replace
from functools import partial

import discord

from bot.journal import previously
from bot.play import finding
from bot.play.finding import Seat
from bot.rules import rolling
from bot.rules.offers import bound
from bot.rules.questions import Question, buttons, menu, rows
from bot.rules.roll_forms import Request
from bot.rules.structures import scenes
from bot.rules.values import RuleError, counted, lines, listed
from bot.store import entries
from bot.store.database import Db
from bot.store.entries import Entry
from bot.store.games import Record
from bot.ui import pinned
from bot.ui.desk import Desk
from bot.ui.menus.at import go
from bot.ui.panels.panel import Panel
from bot.ui.visit import Visit


async def list_panel(panel: Panel) -> Question:
    book = panel.desk.book
    mine = await panel.desk.read(panel.visit, lambda db, seat: finding.campaigns(db, seat.user_id))
    text = lines(
        *(
            (
                label,
                f"{r.hero_name}, {previously.place_in_story(book, r.game)}"
                + ", no thread" * (not r.channel_id),
            )
            for label, r in mine
        )
    )
    options = (go(label, f"story@{record.id}") for label, record in mine)
    return Question(
        "Your campaigns",
        text or lines("None yet. Begin one with /campaign start."),
        rows(menu("Open one", options)),
    )


async def story_panel(panel: Panel) -> Question:
    def read(db: Db, seat: Seat) -> tuple[Record, Entry | None]:
        record = finding.with_id(panel.token)(db, seat)
        return record, entries.newest(db, record.id, "prose")

    record, prose = await panel.desk.read(panel.visit, read)
    seat = panel.visit.seat
    card = pinned.story_card(
        panel.desk.book, record, prose, away=record.channel_id != seat.channel_id
    )
    last = max(record.played, prose.position if prose else 0)
    days = (discord.utils.snowflake_time(seat.moment) - discord.utils.snowflake_time(last)).days
    ago = counted(days // 7, "week") if days >= 14 else counted(days, "day")
    extra = lines(
        f"Last played {ago} ago." * (days > 0),
        "It has no thread. Bring it to one with /campaign relocate." * (not record.channel_id),
    )
    return replace(card, lines=(*card.lines, *extra))


async def carry_on(desk: Desk, visit: Visit, game_id: str, _: str) -> None:
    locate = finding.with_id(game_id)
    game = (await desk.read(visit, locate)).game
    if game.owed and not game.open_roll:
        await desk.open_menu(visit, "next", locate)
    else:
        await desk.act(visit, bound(rolling.strive, Request()), locate)


async def end_panel(panel: Panel) -> Question:
    desk, visit, locate = panel.desk, panel.visit, finding.with_id(panel.token)
    record = await desk.read(visit, locate)
    if record.status != "running":
        raise RuleError(finding.ENDED)
    playing = scenes.can_go_on(record.game)
    epilogue = partial(desk.act, visit, bound(scenes.next_scene, "epilogue", reminded=True), locate)
    text = lines(
        ("Not done yet", listed(scenes.left_undone(desk.book, record.game))),
        "An epilogue is one last scene, to show how it all came out." * playing,
        "Nothing is deleted. Your hero is free for a sequel, and /campaign reopen carries on.",
    )
    options = buttons(
        panel.option("epilogue", "Play the epilogue", epilogue, tone="main") if playing else None,
        panel.option(
            "end", "End it now", partial(desk.act, visit, scenes.end_story, locate, unready=True)
        ),
    )
    return Question(f"End {record.title}?", text, rows(options))
