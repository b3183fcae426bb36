"""Starting a campaign."""

from dataclasses import replace
from functools import partial

from bot.play import actions, campaigns, finding
from bot.play.actions import Played
from bot.play.campaigns import Wish
from bot.rules.questions import Goto, Link, Option, Question, buttons, menu, rows
from bot.rules.values import RuleError, lines
from bot.store import games, settings
from bot.store.database import Db
from bot.store.games import Record
from bot.ui import controls, pinned, venues
from bot.ui.controls import Address, Screen
from bot.ui.desk import Desk, Work
from bot.ui.panels.panel import Panel
from bot.ui.visit import Visit

_UNCHOSEN = "-"
NO_PROSE = (
    "I cannot read messages in this server, so what you type will not reach your book by itself. "
    "Use /write, or hold a message and choose Apps, Add to journal."
)


def start_place(*, private: bool, scenario: str = "", structure: str = "") -> str:
    return f"start/{private:d}/{scenario or _UNCHOSEN}/{structure or _UNCHOSEN}"


async def start_panel(panel: Panel) -> Question:
    """Its token is the id that the campaign will have, so a second press cannot make another."""
    desk, visit, book = panel.desk, panel.visit, panel.desk.book
    private = panel.args[0] == "1"
    scenario_id, structure_id = (arg if arg != _UNCHOSEN else "" for arg in panel.args[1:])
    scenario = book.scenarios.get(scenario_id)
    if scenario and scenario.structure:
        structure_id = ""
    wish = Wish(panel.token, scenario=scenario_id, structure=structure_id, private=private)
    mature = (await desk.read(visit, lambda db, seat: settings.of_server(db, seat.guild_id))).mature
    place = partial(start_place, private=private, scenario=scenario_id, structure=structure_id)

    scenarios = sorted(book.scenarios.values(), key=lambda each: (each.game, bool(each.traits)))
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
        for each in sorted(book.structures.values(), key=lambda each: len(each.parts))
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
            partial(start, desk, visit, replace(wish, surprise=True)),
            tone="main",
        ),
        panel.option("begin", "Let me choose", partial(start, desk, visit, wish)),
    )
    return Question(
        "Begin a story",
        text,
        rows(begin, menu("A scenario", worlds), menu("A shape for the story", shapes)),
    )


async def start(desk: Desk, visit: Visit, wish: Wish) -> None:
    async with desk.turn_of(visit.seat.user_id):
        prepared = await desk.read(
            visit, lambda db, seat: campaigns.prepare(db, desk.kit, seat, wish)
        )
        preview = replace(prepared.record)
        preview.hold(prepared.applied.game)
        await _settle_in(
            desk,
            visit,
            preview,
            lambda db, seat: campaigns.begin(db, desk.kit, seat, prepared),
            wish.private,
        )


async def move_in(
    desk: Desk, visit: Visit, record: Record, save: Work[Played], *, private: bool
) -> None:
    """Give a campaign that exists already, here or in a backup, a new thread."""
    async with desk.turn_of(visit.seat.user_id):
        if record.status == "running":
            await desk.read(visit, lambda db, seat: campaigns.check_allowance(db, seat, record.id))
        await _settle_in(desk, visit, record, save, private)


async def _settle_in(
    desk: Desk, visit: Visit, record: Record, save: Work[Played], private: bool
) -> None:
    venue = await venues.choose(desk, visit, private=private)
    await visit.acknowledge()
    opened = await venues.open_up(
        desk, visit, venue, record.title, pinned.pinned_copy(desk.book, record)
    )

    def save_here(db: Db) -> Played:
        played = save(db, opened.seat)
        games.update(db, played.record, private=venue.private)
        return played

    try:
        played = await desk.database.write(save_here)
    except Exception:
        await venues.abandon(desk, opened)
        raise
    await desk.tidier.pin(played.record, opened.first_message_id)
    if visit.seat.guild_id and not desk.client.intents.message_content:
        played.told.append(NO_PROSE)
    await _arrive(desk, visit, played, moved=opened.thread is not None)


async def _arrive(desk: Desk, visit: Visit, played: Played, *, moved: bool) -> None:
    """Fill the campaign's thread; if that is elsewhere, leave a private link to it here."""
    record = played.record
    if moved:
        link = Option(
            "go", "Go to your story", Link(pinned.link_to(record.guild_id, record.channel_id))
        )
        question = Question(
            record.title, lines("Your thread is ready.", *played.told), rows(buttons(link))
        )
        message = controls.message_of(Screen(question, Address(controls.GO, record.id)))
        message.content = f"<#{record.channel_id}>"
        await visit.show(message)
        visit.on_panel, played.told = False, []  # the link stays on show
        played.focus = 0
    visit.seat = replace(visit.seat, channel_id=record.channel_id or 0)
    await desk.present(visit, played)


async def sequel(desk: Desk, visit: Visit, game_id: str, _: str) -> None:
    ended = await desk.read(visit, finding.with_id(game_id))
    hero = await desk.read(visit, lambda db, seat: games.holding(db, ended.hero_id))
    if hero is None:
        raise RuleError(f"{ended.hero_name} is no longer among your heroes. Use /campaign start.")
    story = ended.game.running_story
    wish = Wish(actions.new_id(), scenario=story.scenario, structure=story.structure, hero=hero.id)
    await start(desk, visit, replace(wish, title=campaigns.sequel_title(ended.title)))
