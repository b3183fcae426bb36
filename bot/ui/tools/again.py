"""The buttons that use a tool again."""

from functools import partial

from bot.play import locators
from bot.play.journal import lookups
from bot.play.locators import Caller
from bot.play.tables import roll
from bot.rules.engine.choices import bound
from bot.rules.engine.reports.facts import DiceFacts
from bot.rules.state.tools import ToolUse
from bot.rules.state.values import RuleError
from bot.rules.story.tools import dice_rolls, tracks
from bot.store.database import Db
from bot.ui.components import addresses
from bot.ui.controller import Controller
from bot.ui.responder import Responder
from bot.ui.tools import decks, dice, pins
from bot.ui.tools.pin_buttons import use_of


async def roll_again(controller: Controller, responder: Responder, game_id: str, key: str) -> None:
    """Repeat whatever made a card."""

    def read(db: Db, caller: Caller) -> tuple[ToolUse, tuple[str, ...]]:
        record = locators.with_id(game_id)(db, caller)
        card = lookups.card(db, record, key)
        use = use_of(record.game.running_story, card)
        if card is None or use is None:
            raise RuleError(pins.GONE)
        return use, card.facts.tracks if isinstance(card.facts, DiceFacts) else ()

    await _repeat(controller, responder, game_id, *await controller.read(responder, read))


async def roll_loose(controller: Controller, responder: Responder, _: str, packed: str) -> None:
    """Repeat a roll made outside any campaign.

    It is kept nowhere, so its button carries the dice.
    """
    typed = addresses.unpacked(packed)
    await dice.roll_here(controller, responder, bound(dice_rolls.roll_again, typed, ()))


async def use_again(controller: Controller, responder: Responder, game_id: str, code: str) -> None:
    locate = locators.with_id(game_id)
    use = await controller.read(
        responder, lambda db, caller: pins.with_code(db, locate(db, caller), code)
    )
    await _repeat(controller, responder, game_id, use)


async def _repeat(
    controller: Controller,
    responder: Responder,
    game_id: str,
    use: ToolUse,
    about: tuple[str, ...] = (),
) -> None:
    locate = locators.with_id(game_id)
    if use.kind == "deck":
        await decks.draw(controller, responder, locate, use.name, use.amount)
    elif use.kind == "track":
        await controller.act(responder, bound(tracks.tick, use.name, use.amount), locate)
    elif use.kind == "roll":
        rolling = partial(controller.act, responder, bound(dice_rolls.roll_named, use.name), locate)
        await dice.or_ask(responder, game_id, rolling)
    elif use.kind in ("table", "list"):
        await controller.act_on(
            responder,
            lambda db, _, caller: roll.roll_again(db, caller, controller.rulebook, use),
            locate,
        )
    else:
        again = bound(dice_rolls.roll_again, use.name, use.named, about)
        await dice.or_ask(responder, game_id, partial(controller.act, responder, again, locate))
