"""The controls under the newest card: all that usual play needs, with no typing."""

from bot.journal.entries import Card
from bot.rules.engine.choices import bound
from bot.rules.engine.questions import (
    Goto,
    Option,
    Question,
    Undo,
    buttons,
    go,
    rows,
    wrapped,
)
from bot.rules.state.names import among
from bot.rules.state.values import SENTENCE_LIMIT, clipped, counted
from bot.rules.story import callbacks, cast, oracle, rolling, scenes, stuck
from bot.ui.menus.context import MenuContext


def quick_row(context: MenuContext) -> Question:
    rulebook, game, story = context.rulebook, context.game, context.game.running_story
    memory = _memory(context.card)
    unlisted = memory and not among(memory, (each.text for each in story.callbacks))
    on_the_scene = context.card is not None and context.card.kind == "scene"
    finished = story.event_done and story.core_done and scenes.can_go_on(game) and not on_the_scene
    changeable = game.changeable == context.record.tail
    waiting = counted(len(game.pending_choices), "choice")
    options = (
        rolling.roll_button(rulebook, game),
        Option("oracle", "Oracle", oracle.question_form(rulebook, game), timeless=True),
        rulebook.system(game).menus.quick(game),
        Option("change", "Change", Undo(quietly=True)) if changeable else None,
        go("More", "more"),
        Option("end", "End scene", Goto("scene"), tone="good") if finished else None,
        Option("remember", "Add callback", bound(callbacks.add, memory)) if unlisted else None,
        Option("next", f"{waiting} waiting", Goto("next"), tone="good")
        if game.pending_choices
        else None,
    )
    return Question(rows=wrapped([option for option in options if option]))


def more(context: MenuContext) -> Question:
    rulebook, game = context.rulebook, context.game
    own = rulebook.system(game).menus
    prompts = buttons(
        *own.prompts(rulebook, game),
        Option("actor", "New person", cast.meet),
        Option("stuck", "I'm stuck", stuck.prompt),
    )
    places = buttons(
        own.shortcut(),
        go("Sheet", "sheet"),
        go("Story", "story"),
        go("End scene", "scene") if scenes.can_go_on(game) else None,
        Option("undo", "Undo", Undo()),
    )
    return Question("What next?", rows=rows(prompts, own.more_row(rulebook, game), places))


def _memory(card: Card | None) -> str:
    """What the Plot Callback List would keep of a card."""
    if card is None or card.kind == "scene":
        return ""
    if card.kind == "actor":
        return card.title
    outcome = card.title.rpartition(" · ")[2] if card.kind in ("roll", "oracle") else ""
    return clipped(
        f"{card.gist} ({outcome})" if card.gist and outcome else card.gist, SENTENCE_LIMIT
    )
