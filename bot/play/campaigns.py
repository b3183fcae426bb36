"""Beginning, moving, reopening and deleting campaigns."""

import re
from dataclasses import dataclass

from bot.play import actions, finding, heroes
from bot.play.actions import TITLE_LIMIT, Kit, Played
from bot.play.finding import Caller
from bot.rules.engine.dice import choose
from bot.rules.engine.turn import Turn
from bot.rules.state.tasks import Build
from bot.rules.state.values import RuleError, clipped, counted, tidy
from bot.rules.story import creation, flow, scenes
from bot.store import games, settings, snapshots
from bot.store.database import Db
from bot.store.games import Record


@dataclass(frozen=True)
class StartOptions:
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


def prepare(db: Db, kit: Kit, caller: Caller, options: StartOptions) -> Prepared:
    rulebook = kit.rulebook
    if games.by_id(db, options.game_id):
        raise RuleError("That story has begun already. /campaign list links to it.")
    check_allowance(db, caller)
    hero = finding.hero(options.hero)(db, caller) if options.hero else None
    if hero:
        heroes.check_free(hero)
    scenario = options.scenario or (
        hero.game.hero.scenario if hero else _unasked_scenario(kit, options)
    )
    story = creation.new_story(rulebook, scenario, options.structure)

    def begin(turn: Turn) -> None:
        creation.begin_campaign(turn, story)
        if hero:
            creation.seat(turn, hero.game)
        if options.surprise:
            flow.roll_the_rest(turn)

    blank = actions.on_server(db, caller.guild_id, creation.blank_game(rulebook, scenario))
    if rulebook.scenarios[scenario].mature and not blank.mature:
        raise RuleError(
            "This server has mature entries off. Pick another scenario, or play this one in a "
            "direct message with me."
        )
    applied = flow.apply(rulebook, blank, begin, kit.dice)
    title = tidy(options.title, TITLE_LIMIT) or actions.default_title(rulebook, applied.game)
    hero_id = hero.hero_id if hero else actions.new_id()
    record = Record(options.game_id, caller.user_id, "running", hero_id, title=title)
    record.hold(blank)
    return Prepared(record, applied, hero)


def begin(db: Db, kit: Kit, caller: Caller, prepared: Prepared) -> Played:
    """Save a prepared campaign into the seat's channel."""
    if prepared.hero:
        heroes.delete(db, finding.with_id(prepared.hero.id)(db, caller))
    games.insert(db, prepared.record)
    attach(db, caller, prepared.record)
    played = actions.save(db, kit, prepared.record, caller, prepared.applied)
    snapshots.clear(db, prepared.record.id)
    return played


def check_allowance(db: Db, caller: Caller, besides: str = "") -> None:
    most = settings.of_server(db, caller.guild_id).campaigns_per_member
    running = [
        record
        for record in (games.campaigns_of(db, caller.user_id) if most else ())
        if record.status == "running" and record.channel_id and record.id != besides
        if record.guild_id == caller.guild_id
    ]
    if most and len(running) >= most:
        raise RuleError(
            f"This server allows {counted(most, 'running campaign')} for each member. "
            "Finish one with /campaign end first."
        )


def check_vacant(db: Db, caller: Caller) -> Record | None:
    """Returns the player's ended campaign, if that is all that the channel holds."""
    occupant = games.in_channel(db, caller.channel_id)
    if occupant and occupant.owner_id != caller.user_id:
        raise RuleError("This is someone else's story. Use /campaign start in a channel instead.")
    if occupant and occupant.status == "running":
        raise RuleError(
            f"“{occupant.title}” is being played here. Finish it with /campaign end, or use "
            "/campaign start in a channel for a new thread."
        )
    return occupant


def attach(db: Db, caller: Caller, record: Record) -> None:
    if occupant := check_vacant(db, caller):
        detach(db, occupant.channel_id)
    games.update(
        db,
        record,
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        pin_id=None,
        since=caller.moment,
        cursor=caller.moment,
        joinable=False,
    )


def detach(db: Db, channel_id: int | None) -> None:
    """The campaign loses its thread and nothing else."""
    if channel_id and (record := games.in_channel(db, channel_id)):
        games.update(db, record, channel_id=None, pin_id=None)


def relocate(db: Db, caller: Caller, record: Record) -> Played:
    """Bring a campaign to the seat's channel, with every card that still has a choice on it."""
    attach(db, caller, record)
    actions.bring_open_cards(db, record)
    return actions.look(db, record)


def set_capture(db: Db, caller: Caller, record: Record, *, on: bool) -> None:
    """What was written while capture was off stays out, even once the thread is read again."""
    games.update(db, record, capture=on, since=caller.moment)


def reopen(db: Db, kit: Kit, caller: Caller, record: Record) -> Played:
    """The hero comes back as they are now; a deleted one comes back as they were."""
    if record.status != "ended":
        raise RuleError("That story is still running. /story shows where it stands.")
    if record.channel_id:
        check_allowance(
            db, Caller(caller.user_id, record.channel_id, record.guild_id, caller.moment)
        )
    living = games.holding(db, record.hero_id)
    if living:
        heroes.delete(db, living)

    def resume(turn: Turn) -> None:
        if living and living.game != creation.unseated(turn.game):
            turn.drop(*creation.unseated(turn.game).pending_choices)
            turn.game = turn.game.but(heroes=living.game.heroes)
            for pending in living.game.pending_choices:
                turn.add(pending)
        scenes.reopen_story(turn)

    games.update(db, record, status="running")
    played = actions.act(db, kit, record, caller, resume)
    snapshots.clear(db, record.id)  # the hero may have lived on since those
    if not record.game.first(Build):
        played.told.append(f"“{record.title}” is open again.")
    return played


def delete(db: Db, caller: Caller, record: Record) -> None:
    """The hero is not the campaign's to take with it."""
    games.delete(db, record.id)
    if record.status == "running":
        actions.release_hero(db, record, caller)


def sequel_title(title: str) -> str:
    numbered = re.fullmatch(r"(.*), book (\d{1,3})", title)
    stem, number = (numbered[1], int(numbered[2]) + 1) if numbered else (title, 2)
    return f"{clipped(stem, TITLE_LIMIT - 11)}, book {number}"


def _unasked_scenario(kit: Kit, options: StartOptions) -> str:
    if not options.surprise:
        return kit.rulebook.default_scenario
    fitting = [
        scenario.id
        for scenario in kit.rulebook.scenarios.values()
        if kit.rulebook.system_of(scenario.id).content.suits_a_surprise(scenario)
        and not scenario.mature
    ]
    return choose(kit.dice, fitting)
