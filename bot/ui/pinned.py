"""The story card, and its pinned copy."""

from bot.journal import markup, previously
from bot.journal.entries import Prose
from bot.rules.engine.questions import Goto, Link, Option, Question, buttons, go, rows
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Game
from bot.rules.state.tasks import Build
from bot.rules.story import rolling, scenes
from bot.store.records import Entry, Record
from bot.ui.components import addresses, messages
from bot.ui.components.addresses import Address, Screen
from bot.ui.components.messages import Message


def link_to(guild_id: int | None, channel_id: int | None, message_id: int | None = None) -> str:
    parts = filter(None, (guild_id or "@me", channel_id, message_id))
    return "https://discord.com/channels/" + "/".join(map(str, parts))


def story_card(
    rulebook: Rulebook, record: Record, prose: Entry | None, *, away: bool = False
) -> Question:
    game = record.game
    running, built = record.status == "running", not game.first(Build)
    first = []
    if running and not away:
        first = [Option("carry-on", _onward(rulebook, game), Goto("carry-on"), tone="main")]
    elif away and record.channel_id:
        first = [
            Option("thread", "Go to the story", Link(link_to(record.guild_id, record.channel_id)))
        ]
    if prose and prose.message_id:
        first.append(
            Option(
                "words",
                "My last words",
                Link(link_to(prose.guild_id, prose.channel_id, prose.message_id)),
            )
        )
    more = buttons(
        go("Sheet", "sheet") if built else None,
        go("Cast", "cast") if running and built else None,
        go("Callbacks", "callbacks") if running and built else None,
        go("End scene", "scene") if running and not away and scenes.can_go_on(game) else None,
        go("Export", "export"),
    )
    last_words = markup.to_plain(prose.body) if prose and isinstance(prose.body, Prose) else ""
    text = previously.story_lines(rulebook, game, last_words)
    return Question(
        f"{record.title} · {previously.place_in_story(rulebook, game)}",
        tuple(line for line in text if str(line) != record.title),  # a title may be the game's name
        rows(buttons(*first), more),
    )


def _onward(rulebook: Rulebook, game: Game) -> str:
    if game.open_roll:
        return "Settle that roll"
    if game.first(Build):
        return "Make my hero"
    return "Answer that" if game.pending_choices else rolling.roll_button(rulebook, game).label


def pinned_copy(rulebook: Rulebook, record: Record, prose: Entry | None = None) -> Message:
    return messages.message_of(
        Screen(story_card(rulebook, record, prose), Address(addresses.GO, record.id))
    )
