"""Applying a rule to a saved game or a blank one, under the server's settings."""

from bot.journal.cards.compose import compose
from bot.journal.entries import Card
from bot.play import access
from bot.play.actions import save
from bot.play.actions.played import Kit, Played
from bot.play.admin import mature
from bot.play.library import campaign_packs
from bot.play.locators import ENDED, Caller
from bot.rules.engine.data.entry_filter import minor_entries
from bot.rules.engine.turn import Action
from bot.rules.state.values import RuleError
from bot.rules.story import flow
from bot.rules.story.hero import creation, party
from bot.store.database import Db
from bot.store.queries import games
from bot.store.records import Record


def act(
    db: Db, kit: Kit, record: Record, caller: Caller, action: Action, answering: int = 0
) -> Played:
    if record.status == "ended":
        raise RuleError(ENDED)
    party.check_has_begun(record.game)
    applied = apply(db, kit, record, caller, action, answering)
    if applied.game.story and applied.game.story.ended:
        access.check_owner(record, "end it")
    return save.save(db, kit, record, caller, applied, answering)


def apply(
    db: Db, kit: Kit, record: Record, caller: Caller, action: Action, answering: int = 0
) -> flow.Applied:
    """Apply a rule to the record's game, without saving the result."""
    game = mature.of_game(db, caller, record).saved_game(record.game)
    rulebook = campaign_packs.rulebook_of(kit.rulebook, record)
    return flow.apply(rulebook, game, action, kit.dice, answering, record.fallen, record.authors)


def act_loose(db: Db, kit: Kit, caller: Caller, action: Action) -> list[Card]:
    """Apply a rule to a blank game, for a roll outside any campaign, and return its cards."""
    game = creation.blank_game(kit.rulebook, kit.rulebook.default_scenario)
    game = mature.here(db, caller).new_game(game)
    here = games.in_channel(db, caller.channel_id)
    if here and (
        not here.game.wants_mature
        or minor_entries(campaign_packs.rulebook_of(kit.rulebook, here), here.game)
    ):
        game = game.but(wants_mature=False)
    applied = flow.apply(kit.rulebook, game, action, kit.dice)
    return list(compose(kit.rulebook, applied.game, applied.events).cards.values())
