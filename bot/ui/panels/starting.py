"""Starting a campaign."""

from dataclasses import replace
from functools import partial

from bot.play import actions, campaigns, finding
from bot.play.actions import Played
from bot.play.campaigns import StartOptions
from bot.rules.engine.questions import Goto, Link, Option, Question, buttons, menu, rows
from bot.rules.state.values import RuleError, lines
from bot.store import games, settings
from bot.store.database import Db
from bot.store.games import Record
from bot.ui import pinned, threads
from bot.ui.components import addresses, messages
from bot.ui.components.addresses import Address, Screen
from bot.ui.controller import Controller, Work
from bot.ui.panels.panel import Panel
from bot.ui.responder import Responder

_UNCHOSEN = "-"
NO_PROSE = (
    "I cannot read messages in this server, so what you type will not reach your book by itself. "
    "Use /write, or hold a message and choose Apps, Add to journal."
)


def start_place(*, private: bool, scenario: str = "", structure: str = "") -> str:
    return f"start/{private:d}/{scenario or _UNCHOSEN}/{structure or _UNCHOSEN}"


async def start_panel(panel: Panel) -> Question:
    """Its token is the id that the campaign will have, so a second press cannot make another."""
    controller, responder, rulebook = panel.controller, panel.responder, panel.controller.rulebook
    private = panel.args[0] == "1"
    scenario_id, structure_id = (arg if arg != _UNCHOSEN else "" for arg in panel.args[1:])
    scenario = rulebook.scenarios.get(scenario_id)
    if scenario and scenario.structure:
        structure_id = ""
    options = StartOptions(
        panel.token, scenario=scenario_id, structure=structure_id, private=private
    )
    mature = (
        await controller.read(responder, lambda db, caller: settings.of_server(db, caller.guild_id))
    ).mature
    place = partial(start_place, private=private, scenario=scenario_id, structure=structure_id)

    scenarios = sorted(rulebook.scenarios.values(), key=lambda each: (each.game, bool(each.traits)))
    worlds = (
        Option(
            each.id, each.name, Goto(place(scenario=each.id)), each.pitch, picked=each is scenario
        )
        for each in scenarios
        if mature or not each.mature
    )
    shapes = (
        Option(
            f"shape-{each.id}",
            each.name,
            Goto(place(structure=each.id)),
            each.pitch,
            picked=each.id == structure_id,
        )
        for each in sorted(rulebook.structures.values(), key=lambda each: len(each.parts))
        if each.game == "calypso" and not (scenario and scenario.structure)
    )
    text = lines(
        "You write the story. I roll the dice, keep the sheet, and turn it all into a book.",
        (scenario.name, scenario.pitch)
        if scenario
        else "Press Surprise me, or choose for yourself.",
    )
    begin = buttons(
        panel.option(
            "surprise",
            "Surprise me",
            partial(start, controller, responder, replace(options, surprise=True)),
            tone="main",
        ),
        panel.option("begin", "Let me choose", partial(start, controller, responder, options)),
    )
    return Question(
        "Begin a story",
        text,
        rows(begin, menu("A scenario", worlds), menu("A shape for the story", shapes)),
    )


async def start(controller: Controller, responder: Responder, options: StartOptions) -> None:
    async with controller.turn_of(responder.caller.user_id):
        prepared = await controller.read(
            responder, lambda db, caller: campaigns.prepare(db, controller.kit, caller, options)
        )
        preview = replace(prepared.record)
        preview.hold(prepared.applied.game)
        await _settle_in(
            controller,
            responder,
            preview,
            lambda db, caller: campaigns.begin(db, controller.kit, caller, prepared),
            options.private,
        )


async def move_in(
    controller: Controller,
    responder: Responder,
    record: Record,
    save: Work[Played],
    *,
    private: bool,
) -> None:
    """Give a campaign that exists already, here or in a backup, a new thread."""
    async with controller.turn_of(responder.caller.user_id):
        if record.status == "running":
            await controller.read(
                responder, lambda db, caller: campaigns.check_allowance(db, caller, record.id)
            )
        await _settle_in(controller, responder, record, save, private)


async def _settle_in(
    controller: Controller, responder: Responder, record: Record, save: Work[Played], private: bool
) -> None:
    destination = await threads.choose(controller, responder, private=private)
    await responder.acknowledge()
    opened = await threads.open_thread(
        controller,
        responder,
        destination,
        record.title,
        pinned.pinned_copy(controller.rulebook, record),
    )

    def save_here(db: Db) -> Played:
        played = save(db, opened.caller)
        games.update(db, played.record, private=destination.private)
        return played

    try:
        played = await controller.database.write(save_here)
    except Exception:
        await threads.abandon(controller, opened)
        raise
    await controller.background_edits.pin(played.record, opened.first_message_id)
    if responder.caller.guild_id and not controller.client.intents.message_content:
        played.told.append(NO_PROSE)
    await _arrive(controller, responder, played, moved=opened.thread is not None)


async def _arrive(
    controller: Controller, responder: Responder, played: Played, *, moved: bool
) -> None:
    """Fill the campaign's thread; if that is elsewhere, leave a private link to it here."""
    record = played.record
    if moved:
        link = Option(
            "go", "Go to your story", Link(pinned.link_to(record.guild_id, record.channel_id))
        )
        question = Question(
            record.title, lines("Your thread is ready.", *played.told), rows(buttons(link))
        )
        message = messages.message_of(Screen(question, Address(addresses.GO, record.id)))
        message.content = f"<#{record.channel_id}>"
        await responder.show(message)
        responder.on_panel, played.told = False, []  # the link stays on show
        played.focus = 0
    responder.caller = replace(responder.caller, channel_id=record.channel_id or 0)
    await controller.present(responder, played)


async def sequel(controller: Controller, responder: Responder, game_id: str, _: str) -> None:
    ended = await controller.read(responder, finding.with_id(game_id))
    hero = await controller.read(responder, lambda db, caller: games.holding(db, ended.hero_id))
    if hero is None:
        raise RuleError(f"{ended.hero_name} is no longer among your heroes. Use /campaign start.")
    story = ended.game.running_story
    options = StartOptions(
        actions.new_id(), scenario=story.scenario, structure=story.structure, hero=hero.id
    )
    await start(controller, responder, replace(options, title=campaigns.sequel_title(ended.title)))
