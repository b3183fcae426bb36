"""Where sexual and romantic entries start on, and where a player may turn them on."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.play.locators import Caller
from bot.rules.engine.data.shapes import Scenario
from bot.rules.state.game import Game
from bot.rules.state.values import RuleError
from bot.store.database import Db
from bot.store.queries import settings
from bot.store.records import PackCopy, Record, ServerSettings

WHERE_ELSE = (
    "They can be on in an age-restricted channel, in a direct message with me, or once a moderator "
    "turns them on with /server setup."
)
NOW_OFF = "Mature entries are off in this story now. /campaign settings says where they can be on."


@dataclass(frozen=True)
class Place:
    """What a channel permits."""

    start_on: bool  # for a new story, a free hero or a loose roll
    may_turn_on: bool
    may_stay_on: bool  # in a story that has them on already

    def new_game(self, game: Game, *, asked_for: bool = False) -> Game:
        wanted = self.start_on or (asked_for and self.may_turn_on)
        return game.but(wants_mature=wanted, server_allows_mature=self.may_stay_on)

    def saved_game(self, game: Game) -> Game:
        """Return a game as it is played here. Only a story has a setting of its own."""
        if game.story is None:
            return self.new_game(game, asked_for=game.wants_mature)
        if game.server_allows_mature == self.may_stay_on:
            return game
        return game.but(server_allows_mature=self.may_stay_on)

    def check_suits(self, scenario: Scenario | None, packs: Iterable[PackCopy] = ()) -> bool:
        """Say whether the scenario or one of the packs is mature, and refuse it if need be."""
        is_mature = bool(scenario and scenario.mature) or any(p.contents.mature for p in packs)
        if is_mature and not self.may_stay_on:
            raise RuleError(
                "This server has mature entries off. Pick another scenario, or play this one in a "
                "direct message with me."
            )
        if is_mature and not self.may_turn_on:
            raise RuleError(f"That needs mature entries, which are off here. {WHERE_ELSE}")
        return is_mature


def place_of(server: ServerSettings, caller: Caller) -> Place:
    start_on = caller.is_age_restricted if server.mature is None else server.mature
    is_a_direct_message = bool(caller.channel_id) and caller.guild_id is None
    return Place(start_on, start_on or is_a_direct_message, server.mature is not False)


def here(db: Db, caller: Caller) -> Place:
    return place_of(settings.of_server(db, caller.guild_id), caller)


def of_game(db: Db, caller: Caller, record: Record) -> Place:
    """Return what a game's own place permits.

    Discord tells only of the caller's channel, so any other is taken to have no age restriction.
    """
    if record.status == "hero" or record.channel_id == caller.channel_id:
        return here(db, caller)
    there = Caller(caller.user_id, record.channel_id or 0, record.guild_id, caller.moment)
    return here(db, there)
