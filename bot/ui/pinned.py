"""The story card, and its pinned copy."""

from bot.journal import markup, previously
from bot.journal.entries import Prose
from bot.rules.engine.questions import Goto, Link, Option, Question, buttons, go, rows
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.tasks import Build
from bot.rules.story import scenes
from bot.store.entries import Entry
from bot.store.games import Record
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
    onward = (
        "Make my hero" if game.first(Build) else "Answer that" if game.pending_choices else "Strive"
    )
    if game.open_roll:
        onward = "Settle that roll"
    running, built = record.status == "running", not game.first(Build)
    first = [Option("carry-on", onward, Goto("carry-on"), tone="main")] * (running and not away)
    if away and record.channel_id:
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
    return Question(
        f"{record.title} · {previously.place_in_story(rulebook, game)}",
        previously.story_lines(
            rulebook,
            game,
            markup.to_plain(prose.body) if prose and isinstance(prose.body, Prose) else "",
        ),
        rows(buttons(*first), more),
    )


def pinned_copy(rulebook: Rulebook, record: Record, prose: Entry | None = None) -> Message:
    return messages.message_of(
        Screen(story_card(rulebook, record, prose), Address(addresses.GO, record.id))
    )
