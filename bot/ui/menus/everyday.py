"""The controls under the newest card: all that usual play needs, with no typing."""

from bot.journal.entries import Card
from bot.rules.engine.choices import bound
from bot.rules.engine.questions import Goto, Option, Question, Undo, buttons, menu, rows, wrapped
from bot.rules.engine.roll_forms import Request
from bot.rules.state.heroes import CalypsoHero
from bot.rules.state.names import among, fold
from bot.rules.state.values import SENTENCE_LIMIT, clipped, counted
from bot.rules.story import callbacks, cast, lookups, moves, oracle, rolling, scenes, stuck
from bot.rules.systems.calypso import keys, secrets
from bot.rules.systems.storyworld import conflict
from bot.ui.menus.context import MenuContext, go

STRIVE = Option("strive", "Strive", bound(rolling.strive, Request()), tone="main", timeless=True)


def quick_row(context: MenuContext) -> Question:
    game, hero = context.game, context.game.hero
    memory = _memory(context.card)
    unlisted = memory and not among(memory, (each.text for each in game.running_story.callbacks))
    story = game.running_story
    on_the_scene = context.card is not None and context.card.kind == "scene"
    finished = story.event_done and story.core_done and scenes.can_go_on(game) and not on_the_scene
    waiting = counted(len(game.pending_choices), "choice")
    options = (
        STRIVE,
        Option("oracle", "Oracle", oracle.form(game), timeless=True),
        Option("harm", "+1 Harm", secrets.take_harm)
        if isinstance(hero, CalypsoHero)
        else go("Sheet", "sheet"),
        Option("change", "Change", Undo()) if game.changeable == context.record.tail else None,
        go("More", "more"),
        Option("end", "End scene", Goto("scene"), tone="good") if finished else None,
        Option("remember", "Add callback", bound(callbacks.add, memory)) if unlisted else None,
        Option("next", f"{waiting} waiting", Goto("next"), tone="good")
        if game.pending_choices
        else None,
    )
    return Question(rows=wrapped([option for option in options if option]))


def more(context: MenuContext) -> Question:
    game, hero = context.game, context.game.hero
    if isinstance(hero, CalypsoHero):
        prompts = [
            Option("soft", "Soft Move", bound(moves.play, "soft")),
            Option("hard", "Hard Move", bound(moves.play, "hard")),
            Option(
                "trouble",
                "Complication",
                bound(lookups.roll_table, context.rulebook.tables["complications"]),
            ),
        ]
    else:
        seed = context.rulebook.tables["storyworld/two-part-seed"]
        prompts = [
            Option("soft", "Move", moves.play),
            Option("consequence", "Consequence", conflict.roll_consequence),
            Option("seed", "Seed", bound(lookups.roll_table, seed)),
        ]
    return Question(
        "What next?",
        rows=rows(
            buttons(
                *prompts,
                Option("actor", "New person", cast.meet),
                Option("stuck", "I'm stuck", stuck.prompt),
            ),
            menu("Earn 1 XP from a Key", key_hits(context)),
            buttons(
                go("Conditions" if isinstance(hero, CalypsoHero) else "Facts", "conditions"),
                go("Sheet", "sheet"),
                go("Story", "story"),
                go("End scene", "scene") if scenes.can_go_on(game) else None,
                Option("undo", "Undo", Undo()),
            ),
        ),
    )


def key_hits(context: MenuContext, label: str = "{}") -> list[Option]:
    hero = context.game.hero
    return [
        Option(
            f"hit:{fold(key.name)}",
            label.format(key.name),
            bound(keys.hit, key.name),
            keys.in_words(context.rulebook, key)[0],
        )
        for key in (hero.keys if isinstance(hero, CalypsoHero) else ())
    ]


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
