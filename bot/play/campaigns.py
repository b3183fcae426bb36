"""Beginning, moving, reopening and deleting campaigns."""

import re
from dataclasses import dataclass

from bot.play import actions, finding, heroes
from bot.play.actions import TITLE_LIMIT, Kit, Played
from bot.play.finding import Seat
from bot.rules import creation, flow
from bot.rules.dice import choose
from bot.rules.structures import scenes
from bot.rules.tasks import Build
from bot.rules.turn import Turn
from bot.rules.values import RuleError, clipped, counted, tidy
from bot.store import games, settings, snapshots
from bot.store.database import Db
from bot.store.games import Record


@dataclass(frozen=True)
class Wish:
    """The options of /campaign start."""

    game_id: str
    title: str = ""
    scenario: str = ""
    structure: str = ""
    hero: str = ""
    private: bool = False
    surprise: bool = False


@dataclass(frozen=True)
class Prepared:
    """A campaign that is rolled but not saved, so that a thread that fails leaves nothing."""

    record: Record
    applied: flow.Applied
    hero: Record | None


def prepare(db: Db, kit: Kit, seat: Seat, wish: Wish) -> Prepared:
    book = kit.book
    if games.by_id(db, wish.game_id):
        raise RuleError("That story has begun already. /campaign list links to it.")
    check_allowance(db, seat)
    hero = finding.hero(wish.hero)(db, seat) if wish.hero else None
    if hero:
        heroes.check_free(hero)
    scenario = wish.scenario or (hero.game.hero.scenario if hero else _unasked_scenario(kit, wish))
    story = creation.new_story(book, scenario, wish.structure)

    def begin(turn: Turn) -> None:
        creation.begin_campaign(turn, story)
        if hero:
            creation.seat(turn, hero.game)
        if wish.surprise:
            flow.roll_the_rest(turn)

    blank = actions.on_server(db, seat.guild_id, creation.blank_game(book, scenario))
    if book.scenarios[scenario].mature and not blank.mature:
        raise RuleError(
            "This server has mature entries off. Pick another scenario, or play this one in a "
            "direct message with me."
        )
    applied = flow.apply(book, blank, begin, kit.dice)
    title = tidy(wish.title, TITLE_LIMIT) or actions.default_title(book, applied.game)
    hero_id = hero.hero_id if hero else actions.new_id()
    record = Record(wish.game_id, seat.user_id, "running", hero_id, title=title)
    record.hold(blank)
    return Prepared(record, applied, hero)


def begin(db: Db, kit: Kit, seat: Seat, prepared: Prepared) -> Played:
    """Save a prepared campaign into the seat's channel."""
    if prepared.hero:
        heroes.delete(db, finding.with_id(prepared.hero.id)(db, seat))
    games.insert(db, prepared.record)
    attach(db, seat, prepared.record)
    played = actions.save(db, kit, prepared.record, seat, prepared.applied)
    snapshots.clear(db, prepared.record.id)
    return played


def check_allowance(db: Db, seat: Seat, besides: str = "") -> None:
    most = settings.of_server(db, seat.guild_id).campaigns_per_member
    running = [
        record
        for record in (games.campaigns_of(db, seat.user_id) if most else ())
        if record.status == "running" and record.channel_id and record.id != besides
        if record.guild_id == seat.guild_id
    ]
    if most and len(running) >= most:
        raise RuleError(
            f"This server allows {counted(most, 'running campaign')} for each member. "
            "Finish one with /campaign end first."
        )


def check_vacant(db: Db, seat: Seat) -> Record | None:
    """Returns the player's ended campaign, if that is all that the channel holds."""
    tenant = games.in_channel(db, seat.channel_id)
    if tenant and tenant.owner_id != seat.user_id:
        raise RuleError("This is someone else's story. Use /campaign start in a channel instead.")
    if tenant and tenant.status == "running":
        raise RuleError(
            f"“{tenant.title}” is being played here. Finish it with /campaign end, or use "
            "/campaign start in a channel for a new thread."
        )
    return tenant


def attach(db: Db, seat: Seat, record: Record) -> None:
    if tenant := check_vacant(db, seat):
        detach(db, tenant.channel_id)
    games.update(
        db,
        record,
        guild_id=seat.guild_id,
        channel_id=seat.channel_id,
        pin_id=None,
        since=seat.moment,
        cursor=seat.moment,
        joinable=False,
    )


def detach(db: Db, channel_id: int | None) -> None:
    """The campaign loses its thread and nothing else."""
    if channel_id and (record := games.in_channel(db, channel_id)):
        games.update(db, record, channel_id=None, pin_id=None)


def relocate(db: Db, seat: Seat, record: Record) -> Played:
    """Bring a campaign to the seat's channel, with every card that still has a choice on it."""
    attach(db, seat, record)
    actions.bring_open_cards(db, record)
    return actions.look(db, record)


def set_capture(db: Db, seat: Seat, record: Record, *, on: bool) -> None:
    """What was written while capture was off stays out, even once the thread is read again."""
    games.update(db, record, capture=on, since=seat.moment)


def reopen(db: Db, kit: Kit, seat: Seat, record: Record) -> Played:
    """The hero comes back as they are now; a deleted one comes back as they were."""
    if record.status != "ended":
        raise RuleError("That story is still running. /story shows where it stands.")
    if record.channel_id:
        check_allowance(db, Seat(seat.user_id, record.channel_id, record.guild_id, seat.moment))
    living = games.holding(db, record.hero_id)
    if living:
        heroes.delete(db, living)

    def resume(turn: Turn) -> None:
        if living and living.game != creation.unseated(turn.game):
            turn.drop(*creation.unseated(turn.game).owed)
            turn.game = turn.game.but(heroes=living.game.heroes)
            for owed in living.game.owed:
                turn.add(owed)
        scenes.reopen_story(turn)

    games.update(db, record, status="running")
    played = actions.act(db, kit, record, seat, resume)
    snapshots.clear(db, record.id)  # the hero may have lived on since those
    if not record.game.first(Build):
        played.told.append(f"“{record.title}” is open again.")
    return played


def delete(db: Db, seat: Seat, record: Record) -> None:
    """The hero is not the campaign's to take with it."""
    games.delete(db, record.id)
    if record.status == "running":
        actions.release_hero(db, record, seat)


def sequel_title(title: str) -> str:
    numbered = re.fullmatch(r"(.*), book (\d{1,3})", title)
    stem, number = (numbered[1], int(numbered[2]) + 1) if numbered else (title, 2)
    return f"{clipped(stem, TITLE_LIMIT - 11)}, book {number}"


def _unasked_scenario(kit: Kit, wish: Wish) -> str:
    if not wish.surprise:
        return "general"
    fitting = [
        scenario.id
        for scenario in kit.book.scenarios.values()
        if scenario.traits and not scenario.mature
    ]
    return choose(kit.dice, fitting)
