"""/campaign settings: a story's title, prose capture, mature entries and following."""

from bot.play import access, locators
from bot.play.admin.mature import WHERE_ELSE, Place, of_game
from bot.play.campaigns import manage
from bot.play.campaigns.titles import TITLE_LIMIT
from bot.play.locators import Caller
from bot.play.readers import following
from bot.rules.engine.data.entry_filter import minor_entries
from bot.rules.engine.questions import Field, Form, Option, Question, buttons, go, rows
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.values import counted, lines
from bot.store.database import Db
from bot.store.records import Record
from bot.ui.books import title
from bot.ui.controller import Work
from bot.ui.panel import Handler, Panel


async def settings_panel(panel: Panel) -> Question:
    controller, responder, locate = panel.controller, panel.responder, locators.with_id(panel.token)
    record, owned = await controller.read(responder, locate), locators.owned(locate, "change that")
    place = await controller.read(responder, lambda db, caller: of_game(db, caller, record))
    mature = place.saved_game(record.game).mature
    followers, is_off = await controller.database.read(
        lambda db: (following.count(db, record), following.is_off(db, record))
    )

    async def retitle() -> None:
        renamed = await title.rename(controller, responder, owned, panel.answers.get("title", ""))
        await panel.redraw(settings_panel, *await title.remarks(controller, renamed))
        await title.show_in_threads(controller, renamed)

    async def rename_game() -> None:
        text = panel.answers.get("game", "")
        await change(
            lambda db, caller: manage.rename_game(
                db, controller.kit, caller, owned(db, caller), text
            )
        )
        controller.background_edits.schedule(record.id, rename=True)

    async def change(work: Work[None]) -> None:
        async with controller.locks.campaign(record.id):
            await controller.write(responder, work)
        await panel.redraw(settings_panel)
        await controller.catch_up(responder, locate)

    async def toggle_capture() -> None:
        await controller.write(
            responder,
            lambda db, caller: manage.set_capture(
                db, caller, owned(db, caller), on=not record.capture
            ),
        )
        await panel.redraw(settings_panel)

    async def toggle_mature() -> None:
        def work(db: Db, caller: Caller) -> None:
            manage.set_mature(db, controller.kit, caller, locate(db, caller), on=not mature)

        await change(work)

    async def toggle_following() -> None:
        await controller.write(
            responder, lambda db, caller: following.switch(db, owned(db, caller), on=is_off)
        )
        await panel.redraw(settings_panel)

    def switch(option_id: str, what: str, is_on: bool, toggle: Handler) -> Option:
        to = "off" if is_on else "on"
        return panel.option(f"{option_id}-{to}", f"Turn {what} {to}", toggle)

    form = Form("Rename this story", (Field("title", "Title", record.title, limit=TITLE_LIMIT),))
    story = record.game.running_story
    names_its_game = controller.rulebook_of(record).scenarios[story.scenario].asks_for_game
    game_form = Form("Which game?", (Field("game", "Its name", story.game_name, required=False),))
    can_switch_mature = (mature or place.may_turn_on) and record.status == "running"
    mature_switch = switch("mature", "mature entries", mature, toggle_mature)
    options = buttons(
        panel.option("title", "Rename", retitle, form=form),
        panel.option("game", "Name the game", rename_game, form=game_form)
        if names_its_game
        else None,
        switch("capture", "prose capture", record.capture, toggle_capture),
        mature_switch if can_switch_mature else None,
        go("Remove a player", "unseat") if record.is_shared else None,
    )
    if not access.is_owner(record):
        options = buttons(mature_switch if can_switch_mature and mature else None)
    text = lines(
        ("Game", story.game_name),
        ("Prose capture", _capture_text(record)),
        ("Mature entries", _mature_text(controller.rulebook_of(record), record, place)),
        ("Following", _following_text(followers, is_off=is_off) if record.is_public else ""),
    )
    for_readers = buttons(
        switch("following", "following", not is_off, toggle_following)
        if record.is_public and access.is_owner(record)
        else None
    )
    return Question(record.title, text, rows(options, for_readers))


def _following_text(followers: int, *, is_off: bool) -> str:
    state = "off, so readers are sent nothing" if is_off else "on, so readers can hear of chapters"
    return f"{state} ({counted(followers, 'follower')})" if followers else state


def _capture_text(record: Record) -> str:
    if record.capture:
        return "on, so your messages here join the journal"
    return "off, so only /write and Add to journal keep words"


def _mature_text(rulebook: Rulebook, record: Record, place: Place) -> str:
    if not place.may_stay_on:
        return "off on this server"
    if not record.game.wants_mature:
        return "off" if place.may_turn_on else f"off. {WHERE_ELSE}"
    if minor_entries(rulebook, record.game):
        return "on, but none comes up while the hero is a minor"
    return "on, so sexual and romantic entries can be rolled"
