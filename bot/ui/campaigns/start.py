"""Starting a campaign."""

from dataclasses import replace
from functools import partial

from bot.play.actions.played import Played
from bot.play.admin import mature
from bot.play.campaigns import start
from bot.play.campaigns.start import StartOptions
from bot.play.campaigns.titles import TITLE_LIMIT
from bot.play.games import shelf
from bot.play.games.shelf import Shelved
from bot.play.library import campaign_packs, loaded_packs, share
from bot.play.locators import Caller
from bot.rules.engine.data.shapes import Structure
from bot.rules.engine.questions import (
    Field,
    Form,
    Goto,
    Option,
    Question,
    buttons,
    menu,
    rows,
)
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.values import lines
from bot.store.database import Db
from bot.ui.campaigns import threads
from bot.ui.campaigns.open_thread import open_and_save
from bot.ui.components.addresses import Address
from bot.ui.controller import Controller
from bot.ui.panel import Panel
from bot.ui.responder import Responder

_UNCHOSEN = "-"
_TITLED = "titled"
FROM_A_PACK = "+"  # in place of a scenario's id, it comes before the code of one in the library
FROM_THE_SHELF = "="  # and this before the code of a game in /game list


def start_place(
    *, private: bool, scenario: str = "", structure: str = "", titled: bool = False
) -> str:
    place = f"start/{private:d}/{scenario or _UNCHOSEN}/{structure or _UNCHOSEN}"
    return f"{place}/{_TITLED}" if titled else place


def begin_place(game: Shelved) -> str:
    return _as_begin(start_place(private=False, scenario=FROM_THE_SHELF + game.code))


def _as_begin(place: str) -> str:
    return place.replace("start", "begin", 1)


async def begin_a_game(
    controller: Controller, responder: Responder, game_id: str, args: str
) -> None:
    """Begin a game in one press or, if it has a hero to make, offer to roll one."""
    panel, rulebook = (
        Panel(controller, responder, Address(f"start/{args}", game_id)),
        controller.rulebook,
    )
    options = await _chosen_so_far(panel)
    games = await controller.read(responder, partial(shelf.every, rulebook=rulebook))
    game = shelf.with_code(games, options.game)
    await loaded_packs.load(rulebook, game.copies)
    if campaign_packs.with_copies(rulebook, game.copies).games[game.scenario].needs_a_hero:
        await panel.redraw(start_panel)
    else:
        await start_campaign(controller, responder, options)


async def start_or_offer(
    controller: Controller, responder: Responder, options: StartOptions
) -> None:
    """Begin a campaign at once, or show the start card with the options given so far."""
    if options.settle_the_scenario:
        await start_campaign(controller, responder, options)
        return
    private = bool(options.private)
    await threads.choose(controller, responder, private=private)  # refuse before offering
    (await controller.room(responder)).check_some_is_left()
    if options.title:
        await controller.write(responder, lambda db, caller: start.keep_title(db, caller, options))
    place = start_place(private=private, structure=options.structure, titled=bool(options.title))
    await Panel(controller, responder, Address(place, options.game_id)).redraw(start_panel)


async def start_panel(panel: Panel) -> Question:
    """Draw the start card.

    Its token is the id that the campaign will have, so a second press cannot make another.
    """
    threads.check_can_play_here(panel.responder)
    rulebook, options = panel.controller.rulebook, await _chosen_so_far(panel)
    await threads.look_ahead(panel.controller, panel.responder, private=bool(options.private))
    allowed = (await panel.controller.read(panel.responder, mature.here)).may_turn_on
    begin = partial(start_campaign, panel.controller, panel.responder)
    place = partial(
        start_place,
        private=bool(options.private),
        scenario=_scenario_in_a_place(options),
        structure=options.structure,
        titled=_TITLED in panel.args[3:],
    )
    scenario = rulebook.scenarios.get(options.scenario)
    pitch = (scenario.name, scenario.pitch) if scenario else None
    shared, label = [], "Or one from this server's library"
    games = await panel.controller.read(panel.responder, partial(shelf.every, rulebook=rulebook))

    def choice(game: Shelved, hint: str = "") -> Option:
        goto = Goto(_as_begin(place(scenario=FROM_THE_SHELF + game.code)))
        return Option(f"game-{game.code}", game.name, goto, hint, picked=game.code == options.game)

    for game in games:
        if game.code == options.game:
            pitch = (game.name, game.about or "A game from a file.")
        if game.where == "yours":
            shared.append(choice(game, "Your own game"))
            label = "Or one of yours, or the library's"
    for each in await panel.controller.read(panel.responder, share.beginnings):
        about, is_chosen = each.listing.about, each.code == options.pack
        goto = Goto(place(scenario=FROM_A_PACK + each.code))
        shared.append(Option(f"pack-{each.code}", each.name, goto, about, picked=is_chosen))
        pitch = (each.name, about or "From this server's library.") if is_chosen else pitch
    worlds = (
        Option(
            each.id, each.name, Goto(place(scenario=each.id)), each.pitch, picked=each is scenario
        )
        for each in rulebook.offered_scenarios
        if not (each.asks_for_game or each.id in rulebook.games) and (allowed or not each.mature)
    )
    shapes = (
        Option(
            f"shape-{each.id}",
            each.name,
            Goto(place(structure=each.id)),
            each.pitch,
            picked=each.id == options.structure,
        )
        for each in _shapes(rulebook, options.scenario)
        if not options.game
    )
    shipped = (choice(each, each.about) for each in games if each.where == "built in")
    text = lines(
        "Play and write, and end with a book.",
        ("Title", options.title),
        pitch or "Press Surprise me for a hero and an opening, or pick from the menus.",
    )
    first_row = buttons(
        panel.option(
            "surprise", "Surprise me", partial(begin, replace(options, surprise=True)), tone="main"
        ),
        panel.option("begin", "Let me choose", partial(begin, options)),
        _another_game(panel, options),
    )
    return Question(
        "Begin a story",
        text,
        rows(
            first_row,
            menu("A scenario", worlds),
            menu("A shape for the story", shapes),
            menu("Or a short game", shipped),
            menu(label, shared),
        ),
    )


async def _chosen_so_far(panel: Panel) -> StartOptions:
    controller = panel.controller
    private, scenario, structure, *rest = ("" if arg == _UNCHOSEN else arg for arg in panel.args)
    pack = game = ""
    if scenario.startswith(FROM_THE_SHELF):
        scenario, structure, game = "", "", scenario.removeprefix(FROM_THE_SHELF)
    if scenario.startswith(FROM_A_PACK):
        scenario, pack = "", scenario.removeprefix(FROM_A_PACK)
    if structure not in (each.id for each in _shapes(controller.rulebook, scenario)):
        structure = ""
    title = ""
    if _TITLED in rest:
        title = await controller.database.read(lambda db: start.kept_title(db, panel.token))
    return StartOptions(
        panel.token, title, scenario, structure, private=private == "1", pack=pack, game=game
    )


def _scenario_in_a_place(options: StartOptions) -> str:
    if options.game:
        return FROM_THE_SHELF + options.game
    return FROM_A_PACK + options.pack if options.pack else options.scenario


def _shapes(rulebook: Rulebook, scenario_id: str) -> list[Structure]:
    scenario = rulebook.scenarios[scenario_id or rulebook.default_scenario]
    if scenario.structure:
        return []
    return [each for each in rulebook.offered_structures if each.game == scenario.game]


def _another_game(panel: Panel, options: StartOptions) -> Option:
    scenario = panel.controller.rulebook.any_game_scenario
    fields = (
        Field("game", "Which game?", hint="Ironsworn, a card game, your own…", required=False),
        Field("title", "A title for the story", options.title, limit=TITLE_LIMIT, required=False),
    )
    name = panel.answers.get("game", "").strip()
    answered = replace(
        options,
        scenario="" if name else scenario.id,  # a name may be that of a game that I can run
        game="",
        structure="",
        pack="",
        game_name=name,
        title=panel.answers.get("title", options.title),
    )
    begin = partial(start_campaign, panel.controller, panel.responder, answered)
    return panel.option("another", scenario.label, begin, form=Form(scenario.label, fields))


async def start_campaign(
    controller: Controller,
    responder: Responder,
    options: StartOptions,
    *,
    offers_the_past: bool = True,
) -> None:
    threads.check_can_play_here(responder)
    async with controller.locks.moving(options.game_id):
        await threads.look_ahead(controller, responder, private=bool(options.private))
        prepared = await controller.read(
            responder, lambda db, caller: start.prepare(db, controller.kit, caller, options)
        )
        preview = replace(prepared.record)
        preview.hold(prepared.applied.game)

        def begin(db: Db, caller: Caller) -> Played:
            with controller.kit.allowance.adding(db, caller.user_id):
                return start.begin(db, controller.kit, caller, prepared)

        await open_and_save(
            controller,
            responder,
            preview,
            begin,
            bool(options.private),
            offers_the_past=offers_the_past,
            writer=options.writer,
        )
