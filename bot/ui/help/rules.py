"""/rules, and the help on one command."""

from collections.abc import Mapping
from dataclasses import replace

from discord.ext.commands.bot import BotBase

from bot.journal.cards import rules_pages
from bot.play import suggestions
from bot.play.journal import lookups
from bot.rules.engine.questions import Option, Question, buttons, go, menu, rows, wrapped
from bot.rules.engine.reports.pages import Page
from bot.rules.state.names import same
from bot.rules.state.values import lines
from bot.ui.components import addresses, messages
from bot.ui.components.addresses import Address, Screen
from bot.ui.controller import Controller
from bot.ui.help.commands import command_pages
from bot.ui.panel import Panel
from bot.ui.responder import Responder


async def rules_panel(panel: Panel) -> Question:
    pages = await _pages_here(panel.controller, panel.responder)
    known = _by_id(*pages) | help_pages(panel.controller)
    if page := known.get(panel.token):
        return _answer(known, [page], go("All topics", "rules@-"))
    here = await panel.controller.read(
        panel.responder, lambda db, caller: lookups.in_thread(db, caller.channel_id)
    )
    topics = [page for page in (*pages.own, *pages.general) if page.kind == "rule"]
    if here:
        topics = [page for page in topics if not page.games or here.game.hero.game in page.games]
    text = lines("Pick a topic, or give /rules any word that you have seen on a card.")
    return Question("The rules", text, rows(menu("A topic", map(_page_option, topics))))


async def show_topic(
    controller: Controller, responder: Responder, text: str, *, commands_first: bool = False
) -> None:
    """Show the page with exactly this name, or else offer the nearest ones."""
    own, general, others = await _pages_here(controller, responder)
    commands = list(help_pages(controller).values())
    known = _by_id(own, general, commands)
    is_a_command = commands_first or text.startswith("/")
    groups = (commands, own, general, others) if is_a_command else (own, general, commands, others)
    found = next(filter(None, (rules_pages.named(group, text) for group in groups)), [])
    if found and all(same(page.name, found[0].name) for page in found):
        question = _answer(known, found)
    elif found and any(page.kind == "word" for page in found):
        question = _answer(known, [page for page in found if page.kind == "word"][:1])
    elif candidates := found or rules_pages.resembling(known.values(), text):
        options = [replace(_page_option(page), label=page.label) for page in candidates[:20]]
        title = "Which do you mean?" if found else "Did you mean…"
        question = Question(title, rows=wrapped(options))
    else:
        raise rules_pages.nothing_on(text)
    await responder.show(messages.message_of(Screen(question, Address(addresses.GO, "-"))))


def _page_option(page: Page) -> Option:
    return go(page.name if page.kind == "rule" else page.label, f"rules@{page.id}")


async def _pages_here(controller: Controller, responder: Responder) -> rules_pages.Pages:
    return await suggestions.pages_here(controller.database, responder.caller, controller.rulebook)


def _by_id(*groups: list[Page]) -> dict[str, Page]:
    return {page.id: page for group in groups for page in group}


def help_pages(controller: Controller) -> dict[str, Page]:
    assert isinstance(controller.client, BotBase)
    return command_pages(controller.client.tree, controller.rulebook)


def _answer(known: Mapping[str, Page], found: list[Page], *more: Option) -> Question:
    """Build one card from the pages that share a name, with links to further reading."""
    text = tuple(line for page in found for line in page.lines)
    further = [known[page.see] for page in found if page.see in known]
    links = (go(f"More: {page.name}", f"rules@{page.id}") for page in further if page not in found)
    return Question(found[0].name, text, rows(buttons(*links, *more)))
