"""The "previously" card: where a story stands, and what is waiting."""

from collections.abc import Iterable, Sequence

from bot.journal.book.arranging import summaries
from bot.journal.entries import Card
from bot.journal.markup.plain import without_emphasis
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state import roles, spoilers
from bot.rules.state.game import Game
from bot.rules.state.tasks import Build
from bot.rules.state.values import Line, capitalised, clipped, lines
from bot.rules.story import next_steps
from bot.rules.story.lists import text as list_text
from bot.rules.story.scenes import frames
from bot.rules.story.tools import notes, tracks

_QUOTE = 200
_GIST = 100
_GLANCE_IN_A_PARTY = 60


def place_in_story(rulebook: Rulebook, game: Game) -> str:
    story, structure = game.running_story, frames.structure_of(rulebook, game)
    part, frame = structure.part(story.part), frames.current_scene(game)
    if story.ended:
        return "ended"
    if frame is None:
        return "not begun"
    if frame.subject == "epilogue":
        return "the epilogue"
    if frame.is_a_turn and (frame.title or frame.opening):
        return frame.title or "the beginning"
    if part is None:
        return f"scene {story.scene}"
    return f"{part.name}, part {structure.parts.index(part) + 1} of {len(structure.parts)}"


def story_lines(
    rulebook: Rulebook,
    game: Game,
    last_words: str,
    lately: Iterable[Card] = (),
    *,
    pinned: bool = False,
    writer: str = "You",
    title: str = "",
    prompt: Card | None = None,
) -> tuple[Line, ...]:
    """Say where a story stands. The pinned card heads the thread, so it also introduces it."""
    system, scenario = rulebook.system(game), rulebook.scenarios[game.scenario]
    has_room = pinned and not game.first(Build) and not game.is_a_party
    brief = system.sheet.in_brief(rulebook, game.hero) if has_room else ()
    return lines(
        _what_is_played(rulebook, game, title),
        scenario.pitch if pinned and not scenario.asks_for_game else "",
        (f"{writer} last wrote", quoted(last_words)),
        *_lately(rulebook, (card for card in lately if card is not prompt)),
        Line(label=prompt.title, text=prompt.gist, role=roles.QUOTE) if prompt else None,
        *next_steps.waiting_lines(rulebook, game),
        *tracks.track_lines(game.running_story),
        *notes.open_lines(game.running_story),
        *list_text.at_a_glance(game.running_story.lists),
        *(_at_a_glance(rulebook, each) for each in game.as_each_hero if not each.first(Build)),
        *brief,
        system.scenes.standing(rulebook, game) if game.running_story.scene else "",
    )


def _what_is_played(rulebook: Rulebook, game: Game, title: str) -> str:
    """Name the game, unless the title does, and its structure if there was a choice of them."""
    played, structure = frames.game_name(rulebook, game), frames.structure_of(rulebook, game)
    if sum(each.game == structure.game for each in rulebook.structures.values()) > 1:
        return f"{played} · {structure.name}"
    return "" if title.startswith(played) else played


def current_prompt(rulebook: Rulebook, game: Game, lately: Sequence[Card]) -> Card | None:
    """Return the newest draw, in a game whose turns deal the prompts."""
    if not next_steps.turn_button(rulebook, game):
        return None
    return next((card for card in reversed(lately) if card.kind == "draw"), None)


def _lately(rulebook: Rulebook, cards: Iterable[Card]) -> list[str]:
    told = [
        f"› {retold(card)} {clipped(summaries.price_of(rulebook, card), _GIST)}".strip()
        for card in cards
    ]
    return ["Lately:", *told] if told else []


def _at_a_glance(rulebook: Rulebook, game: Game) -> str | tuple[str, str]:
    glance = rulebook.system(game).sheet.at_a_glance(rulebook, game.hero)
    if game.is_a_party:
        glance = clipped(glance, _GLANCE_IN_A_PARTY)
    return (game.hero.name, glance) if glance else game.hero.name


def recap(
    title: str, lately: Iterable[Card], outcomes: Iterable[str], last_words: Line
) -> tuple[Line, ...]:
    """Tell how a story came out, for the first page of its sequel."""
    told = [
        Line(text=retold(card), role=roles.QUOTE, author=card.gist_author)
        for card in lately
        if card.kind in ("roll", "oracle")
    ]
    ending = " ".join(each if each.endswith(".") else f"{each}." for each in outcomes)
    return lines(
        f"This story follows “{without_emphasis(title)}”.",
        *told,
        clipped(ending, 1000),
        last_words.but(text=quoted(last_words.text), label="It ended", role=roles.QUOTE),
    )


def is_an_outcome(card: Card) -> bool:
    """Say whether a card tells something about the story that a recap could repeat."""
    return bool(card.gist) and card.kind in ("roll", "oracle", "move", "draw") and not card.is_open


def retold(card: Card) -> str:
    gist = clipped(card.gist, _GIST)
    if card.kind == "roll":
        whose = f" ({card.hero})" if card.hero else ""
        return f"{capitalised(gist).removesuffix('.')}{whose}: {card.outcome.lower()}."
    if card.kind == "oracle":
        return (
            f"{gist} {card.outcome}." if gist.endswith("?") else f"{gist}: {card.outcome.lower()}."
        )
    return gist if gist.endswith((".", "!", "?", "…")) else f"{gist}."


def quoted(text: str) -> str:
    """Quote the end of a passage, from the start of a word."""
    words = " ".join(text.split())
    if len(words) > _QUOTE:
        start = words.find(" ", len(words) - _QUOTE) + 1
        tail = spoilers.cut(words, start, len(words)) if start else ""
        words = f"…{tail}" if tail else clipped(words, _QUOTE)
    return f"“{words}”" if words else ""
