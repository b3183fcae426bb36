"""Moving, setting up and deleting campaigns."""

from collections.abc import Callable

from bot.play import access
from bot.play.actions import act, save
from bot.play.actions.controls import bring_open_cards
from bot.play.actions.played import Kit, Played, look
from bot.play.admin import mature
from bot.play.books import details
from bot.play.campaigns.titles import TITLE_LIMIT
from bot.play.journal import portraits
from bot.play.library import campaign_packs
from bot.play.locators import Caller
from bot.play.players import leave
from bot.rules.engine.reports.events import Coined
from bot.rules.engine.turn import Turn
from bot.rules.state.values import NAME_LIMIT, RuleError, counted, tidy
from bot.store.database import Db
from bot.store.queries import games, settings
from bot.store.queries.sync import offers, spans, threads
from bot.store.queries.together import phrases
from bot.store.records import NO_END, Record, Span


def check_allowance(db: Db, caller: Caller, besides: str = "") -> None:
    most = settings.of_server(db, caller.guild_id).campaigns_per_member
    running = [
        record
        for record in (games.campaigns_of(db, caller.user_id) if most else ())
        if record.status == "running" and record.channel_id and record.id != besides
        if record.guild_id == caller.guild_id and access.is_owner(record)
    ]
    if most and len(running) >= most:
        raise RuleError(
            f"This server allows {counted(most, 'running campaign')} for each member. "
            "Finish one with /campaign end first."
        )


def check_vacant(db: Db, caller: Caller) -> Record | None:
    """Refuse a channel that is in use. Return the player's ended campaign, if it holds one."""
    occupant = games.in_channel(db, caller.channel_id)
    if occupant and occupant.owner_id != caller.user_id:
        raise RuleError("This is someone else's story. Use /campaign start in a channel instead.")
    if occupant and occupant.status == "running":
        raise RuleError(
            f"“{occupant.title}” is being played here. Finish it with /campaign end, or use "
            "/campaign start in a channel for a new thread."
        )
    return occupant


def played_here(db: Db, caller: Caller) -> bool:
    """Return whether a story of the player's has left this thread, or was deleted in it."""
    return threads.vacated_by(db, caller.channel_id) == caller.user_id or any(
        span.channel_id == caller.channel_id
        for record in games.campaigns_of(db, caller.user_id)
        if record.guild_id == caller.guild_id and record.channel_id and access.is_owner(record)
        for span in spans.with_prose(db, record.id)
    )


def attach(db: Db, caller: Caller, record: Record) -> None:
    if occupant := check_vacant(db, caller):
        leave_thread(db, occupant, caller.moment)
    threads.forget_vacated(db, caller.channel_id)
    _stop_listening(db, record, caller.moment)
    offers.close(db, record.id, caller.channel_id, caller.moment)
    offers.make_due(db, record.id)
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
    """Part a campaign from its thread. Nothing is deleted."""
    if channel_id and (record := games.in_channel(db, channel_id)):
        games.update(db, record, channel_id=None, pin_id=None)


def leave_thread(db: Db, record: Record, moment: int) -> None:
    """Detach a campaign from a thread that still exists, noting the stretch to read back later."""
    _stop_listening(db, record, moment)
    detach(db, record.channel_id)


def _stop_listening(db: Db, record: Record, moment: int) -> None:
    """End a story's stretch of its thread. What its players write there later is offered."""
    spans.close(db, record, moment)
    if record.channel_id and record.capture:
        offers.add(db, record.id, Span(record.guild_id, record.channel_id, moment, NO_END))


def relocate(db: Db, caller: Caller, record: Record) -> Played:
    """Bring a campaign to the caller's channel, with every card that still has a choice on it."""
    attach(db, caller, record)
    if not record.unquoted:
        bring_open_cards(db, record)
    played = look(db, record)
    if record.game.wants_mature and not mature.here(db, caller).may_turn_on:
        record.hold(record.game.but(wants_mature=False))
        games.save_play(db, record)
        played.told.append(mature.NOW_OFF)
    return played


def move_in(
    db: Db, caller: Caller, record: Record, put: Callable[[Db, Caller], Played], *, private: bool
) -> Played:
    """Save a campaign into its new thread. Another start may have used up the allowance by now."""
    if record.status == "running":
        check_allowance(db, caller, besides=record.id)
    played = put(db, caller)
    games.update(db, played.record, private=private)
    return played


def allow_quoting(db: Db, record: Record) -> None:
    """Let its thread show its words, now that the thread is private or the player has chosen."""
    games.update(db, record, unquoted=False)


def set_pin(db: Db, record: Record, message_id: int) -> None:
    games.update(db, record, pin_id=message_id)


def note_pin_shown(db: Db, record: Record, digest: str) -> None:
    threads.set_pin_digest(db, record.id, digest)


def forget_pin(db: Db, record: Record) -> None:
    games.forget_pin(db, record)


def rename(db: Db, caller: Caller, record: Record, text: str) -> None:
    """Set the one title of a story and its book."""
    access.check_owner(record, "rename it")
    if not (title := tidy(text, TITLE_LIMIT)):
        raise RuleError("That title is blank. Type at least one letter.")
    games.update(db, record, title=title)
    phrases.add(db, record.id, record.player_id, [Coined("title", title)])
    if details.details_of(db, record).title:
        details.change(db, caller, record, title="")


def rename_game(db: Db, kit: Kit, caller: Caller, record: Record, text: str) -> None:
    """Correct the name of the game that a journal is for. An ended story's can be corrected too."""

    def change(turn: Turn) -> None:
        turn.change_story(game_name=tidy(text, NAME_LIMIT))
        turn.label = "renaming the game"

    applied = act.apply(db, kit, record, caller, change)
    if record.status == "running":
        save.save(db, kit, record, caller, applied)
    else:
        phrases.add(db, record.id, record.player_id, [Coined("game", tidy(text, NAME_LIMIT))])
        record.hold(applied.game)
        games.save_play(db, record)


def set_mature(db: Db, kit: Kit, caller: Caller, record: Record, *, on: bool) -> None:
    def change(turn: Turn) -> None:
        turn.game = turn.game.but(wants_mature=on)
        turn.label = "changing the mature setting"

    if on:  # any player can turn them off
        access.check_owner(record, "turn mature entries on")
        if not mature.of_game(db, caller, record).may_turn_on:
            raise RuleError(f"Mature entries cannot be turned on here. {mature.WHERE_ELSE}")
    act.act(db, kit, record, caller, change)


def set_capture(db: Db, caller: Caller, record: Record, *, on: bool) -> None:
    """Turn capture on or off. What was written while it was off stays out, even on a reread."""
    spans.close(db, record, caller.moment)
    games.update(db, record, capture=on, since=caller.moment)


def delete(db: Db, caller: Caller, record: Record) -> None:
    """Delete a campaign, and keep its heroes as free ones. Sweeping then removes its journal."""
    if leave.heir_of(db, record):
        raise RuleError("Someone else has joined that story. Use /campaign delete again.")
    seats = record.from_each_seat() if record.status == "running" else []
    kept = [(seat, portraits.of_hero(db, seat)) for seat in seats]
    games.disown(db, record.id)
    for seat, portrait in kept:
        save.release_hero(db, seat, caller, portrait)
    if record.guild_id and record.channel_id:
        threads.note_vacated(db, record.channel_id, record.owner_id)


def thread_deleted(db: Db, channel_id: int) -> None:
    detach(db, channel_id)
    threads.forget_vacated(db, channel_id)


def check_can_move(db: Db, caller: Caller, record: Record) -> None:
    if caller.guild_id != record.guild_id:
        campaign_packs.check_usable(db, caller.guild_id, record.packs)
    if record.is_shared and caller.guild_id != record.guild_id:
        raise RuleError(
            "Its other players could not follow it here. Move it within its own server, or take "
            "a copy with a backup from /campaign export."
        )
