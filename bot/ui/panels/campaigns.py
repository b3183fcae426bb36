"""A player's campaigns: the list, where one stands, and ending it."""

from dataclasses import replace
from functools import partial

import discord

from bot.journal import previously
from bot.play import browsing, finding, journals
from bot.play.finding import Caller
from bot.rules.engine.choices import bound
from bot.rules.engine.questions import Question, buttons, go, menu, rows
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.values import RuleError, counted, lines, listed
from bot.rules.story import frames, scenes
from bot.store.database import Db
from bot.store.records import Entry, Record
from bot.ui import pinned
from bot.ui.controller import Controller
from bot.ui.panels import dice
from bot.ui.panels.panel import Panel
from bot.ui.responder import Responder


async def list_panel(panel: Panel) -> Question:
    rulebook = panel.controller.rulebook
    mine = await browsing.campaigns(panel.controller.database, panel.responder.caller.user_id)
    text = lines(*((label, _about(rulebook, record)) for label, record in mine))
    options = (go(label, f"story@{record.id}") for label, record in mine)
    return Question(
        "Your campaigns",
        text or lines("None yet. Begin one with /campaign start."),
        rows(menu("Open one", options)),
    )


def _about(rulebook: Rulebook, record: Record) -> str:
    parts = (
        record.hero_name or frames.game_name(rulebook, record.game),
        previously.place_in_story(rulebook, record.game),
        "" if record.channel_id else "no thread",
    )
    return ", ".join(filter(None, parts))


async def story_panel(panel: Panel) -> Question:
    def read(db: Db, caller: Caller) -> tuple[Record, Entry | None]:
        record = finding.with_id(panel.token)(db, caller)
        return record, journals.newest_prose(db, record.id)

    record, prose = await panel.controller.read(panel.responder, read)
    caller = panel.responder.caller
    card = pinned.story_card(
        panel.controller.rulebook, record, prose, away=record.channel_id != caller.channel_id
    )
    last = max(record.played, prose.position if prose else 0)
    days = (discord.utils.snowflake_time(caller.moment) - discord.utils.snowflake_time(last)).days
    ago = counted(days // 7, "week") if days >= 14 else counted(days, "day")
    extra = lines(
        f"Last played {ago} ago." if days > 0 else "",
        "" if record.channel_id else "It has no thread. Bring it to one with /campaign relocate.",
    )
    return replace(card, lines=(*card.lines, *extra))


async def carry_on(controller: Controller, responder: Responder, game_id: str, _: str) -> None:
    locate = finding.with_id(game_id)
    game = (await controller.read(responder, locate)).game
    if game.pending_choices and not game.open_roll:
        await controller.open_menu(responder, "next", locate)
    else:
        await dice.main_roll(controller, responder, locate)


async def end_panel(panel: Panel) -> Question:
    controller, responder, locate = panel.controller, panel.responder, finding.with_id(panel.token)
    record = await controller.read(responder, locate)
    if record.status != "running":
        raise RuleError(finding.ENDED)
    playing = scenes.can_go_on(record.game)
    epilogue = partial(
        controller.act, responder, bound(scenes.next_scene, "epilogue", reminded=True), locate
    )
    text = lines(
        ("Not done yet", listed(scenes.left_undone(controller.rulebook, record.game))),
        "An epilogue is one last scene, to show how it all came out." if playing else "",
        "Nothing is deleted. You can begin a sequel, or carry on with /campaign reopen.",
    )
    options = buttons(
        panel.option("epilogue", "Play the epilogue", epilogue, tone="main") if playing else None,
        panel.option(
            "end",
            "End it now",
            partial(controller.act, responder, scenes.end_story, locate, unready=True),
        ),
    )
    return Question(f"End {record.title}?", text, rows(options))
