"""/jam start, /jam list and /jam end."""

import discord
from discord.utils import format_dt, snowflake_time

from bot.play.admin import cleanup, servers
from bot.play.jams import answers, manage
from bot.play.jams.manage import Tally, Unshared
from bot.rules.engine.questions import Goto, Option, Question, buttons, go, rows
from bot.rules.state.values import RuleError, counted, lines, tidy_name
from bot.store.database import Db
from bot.store.jam import Jam
from bot.ui import clock
from bot.ui.admin.server import moderated
from bot.ui.books import showcase
from bot.ui.campaigns import threads
from bot.ui.components import embeds, messages, views
from bot.ui.components.addresses import GO, Address, Screen
from bot.ui.components.messages import Message
from bot.ui.controller import Controller
from bot.ui.jams import card
from bot.ui.panel import Panel
from bot.ui.responder import Responder

_NO_CARD = "I could not post the jam's card here. /jam list can post it in another channel."
_MOST_SHOWN = 10
_ROOM_FOR_A_NAME = 60  # in a button's id


async def start(
    controller: Controller, responder: Responder, name: str, days: int, game: str
) -> None:
    moderated(responder)
    place = await _place_for_the_card(controller, responder)
    jam = await controller.write(
        responder,
        lambda db, caller: manage.start(
            db, caller, controller.rulebook, name, days, game, clock.now()
        ),
    )
    if isinstance(jam, Unshared):
        await responder.show(_offer_to_share(controller, name, days, jam))
    else:
        await _announce(controller, responder, jam, place)


def _offer_to_share(controller: Controller, name: str, days: int, unshared: Unshared) -> Message:
    text = lines(
        f"Only you can play “{unshared.game.name}”. For a jam it must be in this server's library, "
        "where anyone here can begin it.",
        "It would replace the library's pack of that name." if unshared.replaces else "",
        f"“{tidy_name(name)}” then starts, and runs for {counted(days, 'day')}.",
    )
    place = f"jam-share/{days}/{controller.carried.token(name, room=_ROOM_FOR_A_NAME)}"
    share = Option("share", "Share it and start", Goto(place), tone="main")
    question = Question("Share your game?", text, rows(buttons(share)))
    return messages.message_of(Screen(question, Address(GO, unshared.game.code)))


async def share_and_start(
    controller: Controller, responder: Responder, game_code: str, args: str
) -> None:
    moderated(responder)
    days, _, token = args.partition("/")
    (name,) = controller.carried.words(token, "/jam start")
    place = await _place_for_the_card(controller, responder)
    jam, told = await controller.add(
        responder,
        lambda db, caller: manage.share_and_start(
            db, caller, controller.rulebook, name, int(days), game_code, clock.now()
        ),
    )
    await responder.tell(*told)
    await _announce(controller, responder, jam, place)
    await cleanup.delete_unused_packs(controller.database)


async def _announce(controller: Controller, responder: Responder, jam: Jam, place: int) -> None:
    """Post a new jam's card, and tell the moderator of anything that it lacks."""
    told = await _post(controller, responder, jam.id, place)
    try:
        await showcase.of_server(controller, jam.guild_id)
    except RuleError as refusal:
        settings = await controller.read(responder, servers.settings_of)
        remedy = refusal if settings.showcase_id else "Choose its channel with /server setup."
        told.append(f"The jam has begun, but its anthology needs a showcase. {remedy}")
    if jam.game and not jam.game_key:
        told.append(f"I do not have the rules of “{jam.game}”, so each story is a plain journal.")
    await _finish(responder, told)


async def _place_for_the_card(controller: Controller, responder: Responder) -> int:
    """Return a channel from which Join can open threads: this one, or the one above this thread."""
    here = responder.interaction.channel
    if not isinstance(here, discord.Thread):
        destination = await threads.choose(controller, responder)
        responder.caller = threads.caller_in(destination, responder.caller)
        return responder.caller.channel_id
    if not isinstance(here.parent, discord.TextChannel):
        raise RuleError("Use this in a text channel, so that members can join from its card.")
    return here.parent.id


async def _post(controller: Controller, responder: Responder, jam_id: str, place: int) -> list[str]:
    """Post a jam's card, and return what to tell the moderator if it is not in front of them."""
    if not await card.post(controller, responder, jam_id, place):
        return [_NO_CARD]
    here = responder.interaction.channel
    return [f"The card is in #{here.parent}."] if isinstance(here, discord.Thread) else []


async def _finish(responder: Responder, told: list[str]) -> None:
    if told:
        await responder.send_private(messages.words(told))
    elif not responder.answered:
        await responder.dismiss()


async def show_list(controller: Controller, responder: Responder) -> None:
    def read(db: Db) -> list[Tally]:
        return [
            manage.tally(db, each) for each in manage.newest(db, responder.caller)[:_MOST_SHOWN]
        ]

    found, now = await controller.database.read(read), clock.now()
    if not found:
        await responder.tell("This server has had no jam yet. A moderator can use /jam start.")
    elif len(found) == 1:
        await show_one(controller, responder, found[0].jam.id)
    else:
        text = "\n\n".join(_in_a_list(each, now) for each in found)
        options = (Option(t.jam.id, t.jam.name, Goto(f"jam@{t.jam.id}")) for t in found)
        question = Question(rows=rows(*(buttons(*each) for each in _in_twos(list(options)))))
        controls = views.controls_of([Screen(question, Address(GO, "-"))])
        await responder.show(Message([embeds.embed("Jams here", text)], controls))


def _in_twos(options: list[Option]) -> list[list[Option]]:
    return [options[at : at + 2] for at in range(0, len(options), 2)]


def _in_a_list(tally: Tally, now: int) -> str:
    jam = tally.jam
    ends = (
        f"{'ends' if jam.is_running(now) else 'ended'} {format_dt(snowflake_time(jam.ends), 'R')}"
    )
    return f"**{embeds.escape(jam.name)}** · {ends}\n{card.totals(tally, now)}"


async def show_one(controller: Controller, responder: Responder, jam_id: str, _: str = "") -> None:
    """Show a private copy of a jam's card, with a moderator's own buttons."""
    tally = await controller.read(
        responder, lambda db, caller: manage.tally(db, manage.here(db, caller, jam_id))
    )
    now, more = clock.now(), []
    if responder.is_a_moderator:
        more.append(go("Post its card here", "jam-card"))
        if tally.jam.is_running(now):
            more.append(go("End it", "jam-end"))
        elif tally.writers and (tally.jam.trouble or not tally.jam.answers_due):
            more.append(go("Try again now", "jam-retry"))
    await responder.show(card.message_of(tally, now, *more))


async def post_card(controller: Controller, responder: Responder, jam_id: str, _: str) -> None:
    moderated(responder)
    await controller.read(responder, lambda db, caller: manage.here(db, caller, jam_id))
    place = await _place_for_the_card(controller, responder)
    await _finish(responder, await _post(controller, responder, jam_id, place))


async def retry(controller: Controller, responder: Responder, jam_id: str, _: str) -> None:
    await showcase.of_server(controller, moderated(responder).id)
    await controller.write(
        responder,
        lambda db, caller: manage.look_again(db, manage.here(db, caller, jam_id).id, clock.now()),
    )
    await responder.tell("I am going on with the anthology. The jam's card shows how it stands.")


async def offer_to_end(controller: Controller, responder: Responder, name: str) -> None:
    moderated(responder)
    jam = await controller.read(
        responder, lambda db, caller: manage.to_end(db, caller, name, clock.now())
    )
    await Panel(controller, responder, Address("jam-end", jam.id)).redraw(end_panel)


async def end_panel(panel: Panel) -> Question:
    """Ask before ending a jam early, since that cannot be undone."""
    controller, responder = panel.controller, panel.responder
    moderated(responder)
    tally = await controller.read(
        responder, lambda db, caller: manage.tally(db, manage.here(db, caller, panel.token))
    )
    jam = tally.jam
    if not jam.is_running(clock.now()):
        raise RuleError(f"“{jam.name}” has ended already. /jam list shows how it stands.")
    if not tally.writers:
        what_follows = "Nobody has joined, so there is no anthology."
    elif not tally.has_a_showcase:
        what_follows = card.NO_SHOWCASE
    else:
        what_follows = (
            f"I ask each author about the anthology, and wait up to {answers.DAYS_TO_ANSWER} days "
            "for their answers."
        )

    async def end() -> None:
        await controller.database.write(lambda db: manage.end(db, jam.id, clock.now()))
        await responder.tell(f"“{jam.name}” has ended.", what_follows)

    text = lines("Nobody else can then join. Its stories stay open to their writers.", what_follows)
    options = buttons(panel.option("end", "End it now", end, tone="danger"), go("Not yet", "jam"))
    return Question(f"End {jam.name}?", text, rows(options))
