"""/campaign settings: a story's title, prose capture and mature entries."""

from bot.play import actions, campaigns, finding
from bot.play.actions import TITLE_LIMIT
from bot.rules.engine.entry_filter import minor_entries
from bot.rules.engine.questions import Field, Form, Question, buttons, rows
from bot.rules.engine.turn import Turn
from bot.rules.state.values import RuleError, lines, tidy
from bot.store import games, settings
from bot.ui.panels.panel import Panel


async def settings_panel(panel: Panel) -> Question:
    controller, responder, locate = panel.controller, panel.responder, finding.with_id(panel.token)
    record = await controller.read(responder, locate)
    allowed = (
        await controller.database.read(lambda db: settings.of_server(db, record.guild_id))
    ).mature
    mature = record.game.wants_mature and allowed

    async def retitle() -> None:
        if not (title := tidy(panel.answers.get("title", ""), TITLE_LIMIT)):
            raise RuleError("That title is blank. Type at least one letter.")
        await controller.write(
            responder, lambda db, caller: games.update(db, locate(db, caller), title=title)
        )
        controller.background_edits.schedule(record.id)
        await panel.redraw(settings_panel)
        await controller.background_edits.rename_thread(record.channel_id, title)

    async def toggle_capture() -> None:
        await controller.write(
            responder,
            lambda db, caller: campaigns.set_capture(
                db, caller, locate(db, caller), on=not record.capture
            ),
        )
        await panel.redraw(settings_panel)

    def set_mature(turn: Turn) -> None:
        turn.game, turn.label = (
            turn.game.but(wants_mature=not mature),
            "changing the mature setting",
        )

    async def toggle_mature() -> None:
        await controller.write(
            responder,
            lambda db, caller: actions.act(
                db, controller.kit, locate(db, caller), caller, set_mature
            ),
        )
        await panel.redraw(settings_panel)
        await controller.catch_up(responder, locate)

    def switch(on: bool) -> str:
        return "off" if on else "on"

    form = Form("Rename this story", (Field("title", "Title", record.title, limit=TITLE_LIMIT),))
    options = buttons(
        panel.option("title", "Rename", retitle, form=form),
        panel.option(
            f"capture-{switch(record.capture)}",
            f"Turn prose capture {switch(record.capture)}",
            toggle_capture,
        ),
        panel.option(
            f"mature-{switch(mature)}", f"Turn mature entries {switch(mature)}", toggle_mature
        )
        if allowed and record.status == "running"
        else None,
    )
    has_a_minor = bool(minor_entries(controller.rulebook, record.game))
    text = lines(
        (
            "Prose capture",
            "on, so your messages here join the journal"
            if record.capture
            else "off, so only /write and Add to journal keep words",
        ),
        (
            "Mature entries",
            "on, so sexual and romantic entries can be rolled"
            if mature
            else "off" + " on this server" * (not allowed),
        ),
        "The hero is a minor, so none comes up whatever this says." if has_a_minor else "",
    )
    return Question(record.title, text, rows(options))
