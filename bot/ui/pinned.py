"""The story card, and its pinned copy."""

from collections.abc import Iterable

from bot.journal import markup, previously
from bot.journal.entries import PROSE_LIMIT, Card, Prose
from bot.play.played import NO_TASK
from bot.rules.engine.questions import Goto, Link, Option, Question, buttons, go, rows, wrapped
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Story
from bot.rules.state.tasks import Build
from bot.rules.state.values import Line
from bot.rules.story import next_steps, notes, scenes, tracks
from bot.store.records import Entry, Record
from bot.ui import embeds, limits
from bot.ui.components import messages
from bot.ui.components.addresses import Address, Screen
from bot.ui.components.messages import Message


def link_to(guild_id: int | None, channel_id: int | None, message_id: int | None = None) -> str:
    parts = filter(None, (guild_id or "@me", channel_id, message_id))
    return "https://discord.com/channels/" + "/".join(map(str, parts))


def story_card(
    rulebook: Rulebook,
    record: Record,
    prose: Entry | None,
    *,
    away: bool = False,
    lately: Iterable[Card] = (),
    pinned: bool = False,
) -> Question:
    game = record.game
    running, built = record.status == "running", not game.first(Build)
    steps = next_steps.options(rulebook, game) if running and not away else []
    if away and record.channel_id:
        steps = [
            Option("thread", "Go to the story", Link(link_to(record.guild_id, record.channel_id)))
        ]
    can_end = running and not away and scenes.can_go_on(game)
    is_a_step = any(step.do == Goto("scene") for step in steps)
    if prose and prose.message_id:
        link = link_to(prose.guild_id, prose.channel_id, prose.message_id)
        steps.append(Option("words", "My last words", Link(link)))
    if pinned and rulebook.scenarios[game.scenario].agenda:
        steps.append(go("Agenda", f"rules@scenario-{game.scenario}"))
    more = buttons(
        go("Sheet", "sheet") if built else None,
        go("Cast", "cast") if running and built else None,
        go("Callbacks", "callbacks") if running and built else None,
        go("End scene", "scene") if can_end and not is_a_step else None,
        go("Export", "export"),
    )
    story = game.running_story
    kept = buttons(
        go("Tracks", "tracks") if story.tracks else None,
        go("Decks", "decks") if story.decks else None,
        go("Notes", "notes") if story.notes else None,
    )
    text = previously.story_lines(rulebook, game, _last_words(prose), lately, pinned=pinned)
    shown = [line for line in text if str(line) != record.title]  # a title may be the game's name
    return Question(
        f"{record.title} · {previously.place_in_story(rulebook, game)}",
        _on_one_page(shown, story),
        rows(*wrapped(steps)[: limits.ROWS - 2], kept, more),
    )


def _on_one_page(text: list[Line], story: Story) -> tuple[Line, ...]:
    """This card cannot turn pages, so what has a list of its own gives way, last first."""
    spare = [
        line for line in (*notes.open_lines(story), *tracks.track_lines(story)) if line in text
    ]
    shown = list(text)
    while spare and len(embeds.pages_of(shown)) > 1:
        text.remove(spare.pop())
        shown = [*text, Line(text="Tracks and Notes, below, show the rest.")]
    return tuple(shown)


def _last_words(prose: Entry | None) -> str:
    """Only the end is shown, so a long paste need not be parsed."""
    if prose is None or not isinstance(prose.body, Prose):
        return ""
    return markup.to_plain(prose.body.but(text=prose.body.text[-PROSE_LIMIT:]), hide_spoilers=True)


def address_of(record: Record) -> Address:
    """Its buttons are those of the menu of next steps, and none of them needs a stamp."""
    return Address(next_steps.PLACE, f"{record.id}.{NO_TASK}.0")


def pinned_copy(rulebook: Rulebook, record: Record, prose: Entry | None = None) -> Message:
    return messages.message_of(
        Screen(story_card(rulebook, record, prose, pinned=True), address_of(record))
    )
