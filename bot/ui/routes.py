"""The table of routes: what each name in a command or a posted control leads to.

A place is a route's name, then any arguments after slashes. Names end up in posted ids, so none is
ever removed. A game system adds menus of its own through `Menus.places`.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from bot.play import locators
from bot.play.locators import Locator
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.system import GameSystem
from bot.rules.state.values import RuleError
from bot.store.records import Record
from bot.ui import screens
from bot.ui.admin import privacy, server
from bot.ui.adoptions import cards as adoptions
from bot.ui.adoptions.previews import from_the_offer
from bot.ui.backups import imports as file_imports
from bot.ui.books import publish
from bot.ui.books.cover import language_panel
from bot.ui.books.details import book_panel
from bot.ui.books.edition import edition_panel
from bot.ui.books.export import branch_panel, export_panel
from bot.ui.campaigns import heroes, overview, relocate, sequels, settings
from bot.ui.campaigns.delete import delete_panel
from bot.ui.campaigns.start import begin_a_game, start_panel
from bot.ui.components import messages
from bot.ui.components.addresses import Address, Screen
from bot.ui.components.presses import Press
from bot.ui.controller import Controller
from bot.ui.files.send import collect
from bot.ui.games import browse as games
from bot.ui.games import imports as game_imports
from bot.ui.games import save as game_saving
from bot.ui.help import pages, rules
from bot.ui.jams import answer as jam_answer
from bot.ui.jams import commands as jams
from bot.ui.jams import join as jam_join
from bot.ui.journal import hidden, passages, pictures, recall, waste_bin, write
from bot.ui.library import browse as library
from bot.ui.library import packs
from bot.ui.menus import more, quick_row, story
from bot.ui.menus.context import DrawMenu, system_menu
from bot.ui.panel import Draw, Panel
from bot.ui.players import consent, join, leave, own_words, remove
from bot.ui.progress.stats import stats_panel
from bot.ui.readers import card as readers
from bot.ui.reminders import setting as reminding
from bot.ui.reminders import status as reminders
from bot.ui.responder import Responder
from bot.ui.revising import chapters, desk, history, moving, preview, replace
from bot.ui.sync import offers
from bot.ui.tables import browse as tables
from bot.ui.tables import folders, imports
from bot.ui.tables import own as own_tables
from bot.ui.tools import again, decks, dice, lists, named_rolls, notes, pins, tracks

STALE = "That card is out of date, so nothing changed. /story shows where things stand."


@dataclass(frozen=True)
class MenuRoute:
    """A card about one game, whose options are rules."""

    draw: DrawMenu
    about_the_story: bool = False  # any hero's action puts it out of date, not only this hero's
    closes: bool = False  # once it has been used
    keeps_subject: bool = False  # once used, it is shown again for its first argument


@dataclass(frozen=True)
class StepRoute:
    """A game's unfinished work. The function is given the place's arguments."""

    screen: Callable[[Rulebook, Record, str], Screen]


@dataclass(frozen=True)
class PanelRoute:
    """A private card that reaches beyond one game, whose options have handlers."""

    draw: Draw


@dataclass(frozen=True)
class ActionRoute:
    """A button that acts at once. The function is given the token and the place's arguments."""

    run: Callable[[Controller, Responder, str, str], Awaitable[None]]


@dataclass(frozen=True)
class PressRoute:
    """Controls that a feature draws, and reads the presses of, by itself."""

    run: Callable[[Controller, Responder, Press], Awaitable[None]]


Route = MenuRoute | StepRoute | PanelRoute | ActionRoute | PressRoute

ROUTES: dict[str, Route] = {
    # Play
    "task": StepRoute(screens.of_task_at),
    "next": StepRoute(screens.of_next_step),
    "row": MenuRoute(quick_row.quick_row, closes=True),
    "more": MenuRoute(more.more, closes=True),
    "open": MenuRoute(story.open_menu, about_the_story=True),
    "scene": MenuRoute(story.scene_menu, about_the_story=True),
    "opening": MenuRoute(story.opening_menu, about_the_story=True, keeps_subject=True),
    "pieces": MenuRoute(story.pieces_menu, about_the_story=True, keeps_subject=True),
    "cast": MenuRoute(story.cast_menu, about_the_story=True),
    "callbacks": MenuRoute(story.callbacks_menu, about_the_story=True),
    "carry-on": ActionRoute(overview.carry_on),
    "redo": ActionRoute(overview.redo),
    # Campaigns and heroes
    "start": PanelRoute(start_panel),
    "begin": ActionRoute(begin_a_game),
    "campaigns": PanelRoute(overview.list_panel),
    "story": PanelRoute(overview.story_panel),
    "end": PanelRoute(overview.end_panel),
    "reopen": ActionRoute(overview.reopen_campaign),
    "settings": PanelRoute(settings.settings_panel),
    "discard": PanelRoute(delete_panel),
    "relocate": ActionRoute(relocate.carry_on_elsewhere),
    "sequel": ActionRoute(sequels.from_the_end),
    "follow": PanelRoute(sequels.sequel_panel),
    "heroes": PanelRoute(heroes.list_panel),
    "seat": PanelRoute(heroes.seat_panel),
    "unmake": PanelRoute(heroes.delete_panel),
    "import": ActionRoute(file_imports.confirm),
    "no-import": ActionRoute(file_imports.cancel),
    # Players
    "join": ActionRoute(join.accept),
    "invite": ActionRoute(join.invite_anyway),
    "switch": ActionRoute(join.play_as),
    "decline": ActionRoute(leave.decline),
    "leave": PanelRoute(leave.leave_panel),
    "unseat": PanelRoute(remove.remove_panel),
    "own-words": ActionRoute(own_words.send),
    "allow": ActionRoute(consent.answer),
    # Readers
    "reader": PanelRoute(readers.reader_panel),
    "unfollow": ActionRoute(readers.unfollow),
    # The journal
    "write": PanelRoute(write.write_panel),
    "written": ActionRoute(write.open_passage),
    "remember": PanelRoute(write.callback_panel),
    "passage": ActionRoute(passages.show_entry),
    "found": ActionRoute(partial(passages.show_entry, below=True)),
    "unwrite": PanelRoute(passages.remove_panel),
    "missing": PanelRoute(passages.missing_panel),
    "hidden": PanelRoute(hidden.hidden_panel),
    "list-hidden": ActionRoute(hidden.open_below),
    "asides": ActionRoute(hidden.show_or_hide),
    "bin": PanelRoute(waste_bin.bin_panel),
    "binned": PanelRoute(waste_bin.item_panel),
    "recall": ActionRoute(recall.turn_page),
    "take-in": ActionRoute(offers.take_in),
    "earlier": ActionRoute(from_the_offer),
    "adoption": PanelRoute(adoptions.adoption_panel),
    "adoptions": PanelRoute(adoptions.list_panel),
    "stats": PanelRoute(stats_panel),
    "picture": ActionRoute(pictures.show),
    # Reminders
    "remind": PanelRoute(reminding.reminder_panel),
    "remind-zone": PanelRoute(reminding.zone_panel),
    "remind-set": ActionRoute(reminding.answered),
    "unremind": ActionRoute(reminders.stop),
    "wait": ActionRoute(reminders.hear_of_waits),
    "unwait": ActionRoute(reminders.stop_waits),
    # Find and replace
    "find": ActionRoute(replace.open_form),
    "finding": PanelRoute(replace.form_panel),
    "replace": PanelRoute(replace.preview_panel),
    "replace-all": ActionRoute(replace.replace_at_once),
    "unreplace": ActionRoute(replace.take_back),
    # Books
    "book": PanelRoute(book_panel),
    "edition": PanelRoute(edition_panel),
    "language": PanelRoute(language_panel),
    "export": PanelRoute(export_panel),
    "collect": ActionRoute(collect),
    "branch": PanelRoute(branch_panel),
    "publish": PanelRoute(publish.publish_panel),
    # Jams
    "jam": ActionRoute(jams.show_one),
    "jam-join": ActionRoute(jam_join.join),
    "jam-share": ActionRoute(jams.share_and_start),
    "jam-card": ActionRoute(jams.post_card),
    "jam-retry": ActionRoute(jams.retry),
    "jam-end": PanelRoute(jams.end_panel),
    "jam-mine": PanelRoute(jam_answer.my_story_panel),
    "jam-answer": PanelRoute(jam_answer.answer_panel),
    # Revising
    "desk": PanelRoute(desk.desk_panel),
    "revise": ActionRoute(desk.open_at),
    "chapters": PanelRoute(chapters.chapters_panel),
    "put": PanelRoute(moving.moving_panel),
    "changes": PanelRoute(history.changes_panel),
    "proof": PanelRoute(preview.preview_panel),
    # Tools
    "dice": ActionRoute(dice.open_form),
    "roll": PanelRoute(dice.roll_panel),
    "rolls": MenuRoute(named_rolls.rolls_menu, about_the_story=True),
    "reading": ActionRoute(dice.answer),
    "retype": ActionRoute(dice.retype),
    "again": ActionRoute(again.roll_again),
    "reroll": ActionRoute(again.roll_loose),
    "use": ActionRoute(again.use_again),
    "pin": ActionRoute(pins.pin),
    "pins": PanelRoute(pins.pins_panel),
    "decks": PanelRoute(decks.list_panel),
    "deck": PanelRoute(decks.deck_panel),
    "notes": PanelRoute(notes.list_panel),
    "note": PanelRoute(notes.note_panel),
    "tracks": MenuRoute(tracks.tracks_menu, about_the_story=True, keeps_subject=True),
    "lists": MenuRoute(lists.lists_menu, about_the_story=True, keeps_subject=True),
    # Tables
    "tables": PanelRoute(own_tables.list_panel),
    "collection": PanelRoute(own_tables.collection_panel),
    "table": PanelRoute(tables.table_panel),
    "folder": PanelRoute(folders.folder_panel),
    "rolled": PanelRoute(folders.card_panel),
    "untable": PanelRoute(own_tables.delete_panel),
    "roll-on": ActionRoute(tables.roll_on),
    "deck-of": ActionRoute(tables.make_a_deck),
    "in-order": ActionRoute(partial(tables.make_a_deck, ordered=True)),
    "paste-one": ActionRoute(imports.paste_one),
    "paste": PanelRoute(imports.paste_panel),
    "preview": PanelRoute(imports.preview_panel),
    # Games from files
    "games": PanelRoute(games.list_panel),
    "game": PanelRoute(games.game_panel),
    "ungame": PanelRoute(games.delete_panel),
    "new-game": PanelRoute(game_imports.preview_panel),
    "as-game": ActionRoute(game_imports.uploads.take_waiting),
    "set-up": PanelRoute(game_saving.preview_panel),
    "lend": ActionRoute(game_saving.answer),
    # The library
    "as-pack": ActionRoute(packs.uploads.take_waiting),
    "library": PanelRoute(library.list_panel),
    "shared": PanelRoute(library.item_panel),
    "unshare": PanelRoute(library.remove_panel),
    "pack": PanelRoute(packs.preview_panel),
    # Help, privacy and moderating
    "help": PanelRoute(pages.help_panel),
    "rules": PanelRoute(rules.rules_panel),
    "privacy": PanelRoute(privacy.privacy_panel),
    "erase": PanelRoute(privacy.erase_panel),
    "idle": PressRoute(server.press_in_list),
}


def resolve(rulebook: Rulebook, place: str) -> Route | None:
    """Find a place's route in the table, or else among the game systems' own menus."""
    name = place.partition("/")[0]
    if name in ROUTES:
        return ROUTES[name]
    is_a_systems = any(name in each.menus.places for each in rulebook.systems.values())
    return MenuRoute(system_menu) if is_a_systems else None


def screen_at(rulebook: Rulebook, record: Record, place: str) -> Screen:
    """Build the screen of a menu or a step of this game."""
    match resolve(rulebook, place):
        case MenuRoute(draw):
            return screens.of_menu(rulebook, record, place, draw)
        case StepRoute(screen):
            return screen(rulebook, record, place.partition("/")[2])
    raise RuleError(STALE)


def place_after(route: MenuRoute, system: GameSystem, place: str) -> str:
    """Return where a menu leads once it has been used. An empty place closes it."""
    name, *args = place.split("/")
    if route.closes:
        return ""
    if route.keeps_subject or name in system.menus.keeps_subject:
        return "/".join((name, *args[:1]))
    return system.menus.after.get(name, name)


async def show(controller: Controller, responder: Responder, place: str, token: str = "-") -> None:
    """Open a place. The token says what it is about, which is usually a game's id."""
    match resolve(controller.rulebook, place):
        case ActionRoute(run):
            await run(controller, responder, token, place.partition("/")[2])
        case PanelRoute(draw):
            await Panel(controller, responder, Address(place, token)).redraw(draw)
        case MenuRoute() | StepRoute():
            await show_for(controller, responder, place, locators.with_id(token))
        case _:
            raise RuleError(STALE)


async def show_for(
    controller: Controller, responder: Responder, place: str, locate: Locator = locators.here
) -> None:
    """Open a place for the game that the locator finds."""
    record = await controller.read(responder, locate)
    if isinstance(resolve(controller.rulebook, place), MenuRoute | StepRoute):
        await responder.show(messages.message_of(screen_at(controller.rulebook, record, place)))
    else:
        await show(controller, responder, place, record.id)
