"""The games that a jam can be played in, which are those that every member can begin."""

from dataclasses import replace
from typing import NamedTuple

from bot.play.admin import mature
from bot.play.campaigns.start import StartOptions
from bot.play.games import shelf
from bot.play.games.shelf import Shelved
from bot.play.library import share
from bot.play.locators import Caller
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.names import find, matches, near, same
from bot.rules.state.values import tidy_name
from bot.store.database import Db
from bot.store.jam import Jam


class JamGame(NamedTuple):
    name: str
    key: str  # empty for a plain journal
    options: StartOptions


def on_offer(db: Db, caller: Caller, rulebook: Rulebook) -> list[JamGame]:
    """List the library's games and scenarios, and those that ship."""
    allowed, blank = mature.here(db, caller).may_turn_on, StartOptions("")
    found = [
        JamGame(each.name, f"game/{each.code}", replace(blank, game=each.code))
        for each in shelf.every(db, caller, rulebook)
        if each.where != "yours"
    ]
    found += (
        JamGame(each.name, f"scenario/{each.id}", replace(blank, scenario=each.id))
        for each in rulebook.offered_scenarios
        if not (each.asks_for_game or each.id in rulebook.games) and (allowed or not each.mature)
    )
    found += (
        JamGame(each.name, f"pack/{each.code}", replace(blank, pack=each.code))
        for each in share.beginnings(db, caller)
        if not each.listing.game
    )
    return found


def named(db: Db, caller: Caller, rulebook: Rulebook, text: str) -> JamGame | Shelved:
    """Find the game that a moderator means. One that I do not know is played in a plain journal.

    One that only they have is returned as it is on their shelf.
    """
    text = tidy_name(text)
    offered = [(each.name, each) for each in on_offer(db, caller, rulebook)]
    if exact := next((game for name, game in offered if same(name, text)), None):
        return exact
    if own := shelf.called(shelf.own(db, caller), text):
        shared = (game for name, game in offered if same(name, own.name))
        return next(shared, own)
    if matches(text, offered) or near(text, dict(offered)):
        return find(text, offered, "game", "Pick one of the suggestions, or leave “game” out.")
    return JamGame(text, "", StartOptions("", game_name=text))


def options_for(db: Db, caller: Caller, rulebook: Rulebook, jam: Jam, game_id: str) -> StartOptions:
    """Return how a member's story starts. If the jam's game is gone, they choose for themselves."""
    if not jam.game_key:
        return StartOptions(game_id, game_name=jam.game)
    still_there = (each for each in on_offer(db, caller, rulebook) if each.key == jam.game_key)
    return next((replace(g.options, game_id=game_id) for g in still_there), StartOptions(game_id))
