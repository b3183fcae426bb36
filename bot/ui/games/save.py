"""/game save: the private preview of a game that is made from a story's set-up."""

from functools import partial

from bot.content.packs import games
from bot.play import access, locators
from bot.play.admin import cleanup
from bot.play.games import shelf
from bot.play.games.saving import build, tables
from bot.play.games.saving import draft as drafts
from bot.play.games.saving.draft import Choices, Draft, Part
from bot.play.locators import Caller
from bot.play.players import consent
from bot.play.tables import roll
from bot.play.tables.index import handle_of, name_of
from bot.play.worker.process import FOR_A_FILE
from bot.rules.engine.game_file.intro import line_of
from bot.rules.engine.questions import MENU_LENGTH, Question, Row, buttons, go, menu, rows
from bot.rules.state.values import Line, as_many_as_fit, clipped, lines, listed, tidy_name
from bot.store.database import Db
from bot.store.records import Record
from bot.ui.components import embeds, messages
from bot.ui.components.addresses import GO, Address, Screen
from bot.ui.controller import Controller
from bot.ui.files import send
from bot.ui.games import save_form
from bot.ui.games.browse import begin_option
from bot.ui.panel import Panel
from bot.ui.players.consent import ask
from bot.ui.responder import Responder
from bot.ui.sync import notices

PLACE = "set-up"
_GROUPS = ("Decks", "Tracks", "Lists", "Rolls", "Tables", "Words")
_ROOM = 250  # characters, for each of the preview's lines


async def begin(controller: Controller, responder: Responder, name: str) -> None:
    """Preview this story's set-up. One that was left unsaved keeps what was chosen in it."""
    name, record = tidy_name(name), await controller.read(responder, locators.campaign_here)
    build.check_can_be_saved(controller.rulebook, record)
    earlier = await controller.read(responder, partial(drafts.held, story=record.id))
    choices = earlier.choices.but(name=name) if earlier else Choices(story=record.id, name=name)
    await _make(controller, responder, choices)
    await _show(controller, responder, record.id)


async def _make(controller: Controller, responder: Responder, choices: Choices) -> Draft:
    (await controller.room(responder)).check_some_is_left()
    with send.one_at_a_time(controller, responder):
        job = (controller.database.path, controller.systems, responder.caller, choices)
        draft, pack = await send.in_the_helper(controller, partial(build.build, *job), FOR_A_FILE)
    await controller.add(responder, partial(drafts.hold, draft=draft, pack=pack))
    await cleanup.delete_unused_packs(controller.database)
    return draft


async def _show(controller: Controller, responder: Responder, story: str, *told: str) -> None:
    await Panel(controller, responder, Address(PLACE, story)).redraw(preview_panel, *told)


async def preview_panel(panel: Panel) -> Question:
    controller, responder, story = panel.controller, panel.responder, panel.token
    record = await controller.read(responder, locators.with_id(story))
    draft = await controller.read(responder, partial(drafts.waiting, story=story))
    choices, scenario = draft.choices, games.scenario_id_of(draft.choices.name)
    mine = await controller.read(responder, shelf.own)
    old = next((each for each in mine if each.scenario == scenario), None)

    async def edit() -> None:
        await _make(controller, responder, save_form.read(draft, panel.answers))
        await _show(controller, responder, story)

    async def cancel() -> None:
        await controller.write(responder, partial(drafts.cancel, story=story))
        await responder.tell("Nothing was kept.")
        await cleanup.after_erasing(controller.database)

    # Its id changes with the game and with its label, so an older card cannot save something else.
    label, saving = "Replace" if old else "Save", partial(_save, panel, draft)
    save = panel.option(f"{label}-{draft.version}".lower(), label, saving, tone="good")
    awaited = [each.user_id for each in draft.others if not each.is_given]
    asking = partial(_ask_the_others, panel, record, choices)
    options = buttons(
        save if draft.version else None,
        panel.option("edit", "Describe and edit", edit, form=save_form.of(draft)),
        panel.option("ask", "Ask for their yes", asking)
        if any(map(record.player, awaited))
        else None,
        panel.option("cancel", "Cancel", cancel),
    )
    text = lines(
        f"⚠ {draft.fault}" if draft.fault else "",
        f"It replaces your “{old.name}”. Stories that have begun keep their version."
        if old
        else "",
        *_contents(draft, record),
    )
    return Question(choices.name, text, rows(*await _menus(panel, draft), options))


def _contents(draft: Draft, record: Record) -> tuple[Line, ...]:
    def labels(parts: list[Part]) -> str:
        starts = {f"Tracks:{name}": f" at {value}" for name, value in draft.starts.items()}
        return as_many_as_fit([each.label + starts.get(each.key, "") for each in parts], _ROOM)

    taken = [each for each in draft.parts if each.is_taken]
    opening = " ".join(line_of(each).text for each in draft.intro[: 2 * _ROOM].splitlines())
    return lines(
        draft.about or "It has no line to describe it yet.",
        ("It opens", clipped(opening, _ROOM)),
        f"It is all of {draft.based_on}, with what follows." if draft.based_on else "",
        ("Sheet", clipped(" · ".join(draft.sheet.splitlines()), 2 * _ROOM)),
        *((group, labels([each for each in taken if each.group == group])) for group in _GROUPS),
        ("Tables that those call", as_many_as_fit(draft.called, _ROOM)),
        ("Its button draws from", draft.turn),
        ("Left out", labels([each for each in draft.parts if not each.is_taken])),
        *(
            (f"Left out until {access.name_of(record, each.user_id)} says yes", _some(each.labels))
            for each in draft.others
            if not each.is_given
        ),
        *(f"⚠ {note}" for note in draft.notes),
        "Your prose, cast, notes, discards and progress stay in your story.",
    )


def _some(labels: tuple[str, ...]) -> str:
    return as_many_as_fit(labels, _ROOM // 2, ", ")


async def _menus(panel: Panel, draft: Draft) -> list[Row]:
    """Return the menus that leave parts out, and that add them or any of the player's tables."""
    controller, responder, choices = panel.controller, panel.responder, draft.choices
    index = await controller.read(responder, partial(roll.index, rulebook=controller.rulebook))
    parts = {each.key: each for each in draft.parts}
    for table in tables.on_offer(index):
        key = tables.KEY + handle_of(table)
        parts.setdefault(key, Part(key, "Tables", name_of(table), is_taken=False))

    async def change(*, is_wanted: bool) -> None:
        picks = {each.id[1:]: is_wanted for each in panel.chosen}
        sheet = None if "sheet" in picks else choices.sheet
        await _make(controller, responder, choices.but(picks=choices.picks | picks, sheet=sheet))
        await _show(controller, responder, choices.story)

    def row(label: str, mark: str, *, is_wanted: bool) -> Row:
        options = (
            panel.option(mark + p.key, p.label, partial(change, is_wanted=is_wanted), hint=p.group)
            for p in parts.values()
            if p.is_taken != is_wanted
        )
        return menu(label, options, MENU_LENGTH)

    return [row("Leave out", "-", is_wanted=False), row("Add", "+", is_wanted=True)]


async def _save(panel: Panel, draft: Draft) -> None:
    controller, responder = panel.controller, panel.responder
    saving = partial(drafts.save, story=panel.token, version=draft.version)
    game = await controller.write(responder, saving)
    text = lines(
        "It is yours, on any server and in a direct message with me.",
        f"/library share game: {game.name} lets everyone on a server begin it by its name.",
        "/game export gives its file.",
    )
    options = buttons(begin_option(game), go("My games", "games"))
    question = Question(f"Saved {game.name}", text, rows(options))
    await responder.show(messages.message_of(Screen(question, Address(GO, "-"))))
    await cleanup.delete_unused_packs(controller.database)


async def _ask_the_others(panel: Panel, record: Record, choices: Choices) -> None:
    """Ask each author who has not been asked about these words, and take in any yes since."""
    controller, responder = panel.controller, panel.responder
    draft, asked = await _make(controller, responder, choices), []
    for yes in (each for each in draft.others if not each.is_given):
        if (author := record.player(yes.user_id)) is None:
            continue
        asked.append(author.name)
        asking = partial(consent.ask, game_id=record.id, audience=yes.audience, needed=[author])
        if (await controller.database.write(asking))[1]:
            theirs = embeds.escape(as_many_as_fit(yes.labels, 800))
            text = (
                f"<@{record.player_id}> is saving this story's set-up as a game, which anyone may "
                f"then be given. May it have these, which you typed? {theirs}"
            )
            options = (go(said, f"lend/{yes.audience}/{said.lower()}") for said in ("Yes", "No"))
            await ask(controller, record, [author], text, *options)
    told = f"I have asked {listed(asked)}. After a yes, use /game save again. Or save without it."
    await _show(controller, responder, record.id, *([told] if asked else []))


async def answer(controller: Controller, responder: Responder, game_id: str, place: str) -> None:
    audience, _, said = place.partition("/")

    def write(db: Db, caller: Caller) -> Record:
        record = locators.as_author(game_id)(db, caller)
        consent.answer(db, record, int(audience), agrees=said == "yes")
        return record

    record = await controller.write(responder, write)
    name = embeds.escape(access.name_of(record, record.player_id))
    if said == "yes":
        await responder.tell("You have said yes.")
        news = f"{name} has said yes. /game save now takes in their part."
    else:
        await responder.tell("Your words stay where they are.")
        news = f"{name} has said no, so the game is saved without their part."
    await notices.post(controller.client, record.channel_id, [news])
