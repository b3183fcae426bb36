"""The buttons that repeat a tool: a story's pins, and whatever made the newest card."""

from bot.journal.entries import Card
from bot.play.tables.index import PRINTED, SHARED
from bot.rules.engine.choices import bound
from bot.rules.engine.game_file.model import OF_THE_GAME
from bot.rules.engine.questions import Goto, Option, go
from bot.rules.engine.reports.facts import DiceFacts, DrawFacts
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.state.game import Game, Story
from bot.rules.state.names import among
from bot.rules.state.tools import LONGEST_ROLL, ToolUse
from bot.rules.state.values import NAME_LIMIT, clipped
from bot.rules.story.tools import pins, tracks
from bot.rules.story.tools.named_numbers import as_called_now
from bot.ui.components.addresses import code

_LABEL, _LONGEST_TABLE = 24, 30
_AGAIN = {"dice": "Again", "roll": "Again", "deck": "Draw again", "track": "Pull again"}


def code_of(use: ToolUse) -> str:
    modifier = f"{use.modifier:+}" if use.modifier else ""
    tracks_in_it = "".join(f":{each.track}" for each in use.named or ())
    return code(f"{use.kind}:{use.amount}{modifier}:{use.name}{tracks_in_it}").lstrip("#")


def use_of(story: Story, card: Card | None) -> ToolUse | None:
    """Return the use that made a card, if it can be repeated."""
    if card is None:
        return None
    use = card.use
    if isinstance(card.facts, DrawFacts):
        use = ToolUse(kind="deck", name=card.facts.deck[:NAME_LIMIT], amount=len(card.facts.cards))
    is_gone = use and use.kind == "track" and not called(use.name, story.tracks)
    if use and not is_gone and pins.works(story, use):
        return use
    named = card.facts.named if isinstance(card.facts, DiceFacts) else None
    return ToolUse(kind="dice", name=card.typed[:LONGEST_ROLL], named=named) if card.typed else None


def again(key: str, use: ToolUse) -> Option:
    return go(_AGAIN.get(use.kind, "Roll again"), f"again/{key}")


def pin_button(use: ToolUse) -> Option:
    return go("Pin", f"pin/{code_of(use)}")


def switch(story: Story, use: ToolUse) -> Option:
    """Return Pin or Unpin, for a tool's own menu."""
    if pins.is_pinned(story, use):
        return Option("unpin", "Unpin", bound(pins.unpin, use))
    return Option("pin", "Pin", bound(pins.pin, use))


def buttons_for(rulebook: Rulebook, game: Game, use: ToolUse) -> list[Option]:
    """Return a use's buttons: two for a meter, and none for a clock that is full."""
    story = game.running_story
    if use.kind != "track":
        label = name_of(rulebook, story, use)
        if use.kind == "deck":
            verb = "Draw" if use.amount == 1 else f"Draw {use.amount}"
            label = f"{verb} · {clipped(use.name, _LABEL)}" if len(story.decks) > 1 else verb
        return [Option(f"use:{code_of(use)}", label, Goto(f"use/{code_of(use)}"))]
    if track := called(use.name, story.tracks):
        return [tracks.button(track, by) for by in tracks.usual_steps(track, use.amount)]
    if among(use.name, tracks.tickable(rulebook, game)):
        return [tracks.meter_button(use.name, by) for by in (1, -1)]
    return []


def first_draw(rulebook: Rulebook, game: Game) -> Option | None:
    decks = (use for use in game.running_story.pins if use.kind == "deck")
    return next((buttons_for(rulebook, game, use)[0] for use in decks), None)


def name_of(rulebook: Rulebook, story: Story, use: ToolUse) -> str:
    if use.kind == "table":
        name = _table_label(rulebook, use.name)
    else:
        name = clipped(as_called_now(use.name, use.named or (), story), _LABEL)
    name += f" {use.modifier:+}" if use.modifier else ""
    return f"{name} ×{use.amount}" if use.amount > 1 and use.kind != "track" else name


def _table_label(rulebook: Rulebook, handle: str) -> str:
    """Shorten a table's name to the last parts of its path that fit a button on a phone."""
    printed = rulebook.tables.get(handle.removeprefix(PRINTED))
    name = printed.name if printed and handle.startswith(PRINTED) else handle
    if name.startswith(SHARED):
        name = name.removeprefix(SHARED).rpartition("/")[2].strip()
    parts = name.removeprefix(OF_THE_GAME).split(" / ")
    two = " / ".join(parts[-2:])
    return two if len(two) <= _LONGEST_TABLE else clipped(parts[-1], _LONGEST_TABLE)
