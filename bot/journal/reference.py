"""The rulebook as pages to look things up in."""

from collections.abc import Iterator
from functools import cache

from bot.rules.engine.pages import Page
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.names import fold, matches, near
from bot.rules.state.values import RuleError, clipped, lines
from bot.rules.story.odds import odds_lines


@cache
def pages(rulebook: Rulebook) -> dict[str, Page]:
    return {page.id: page for page in _pages(rulebook)}


def look_up(rulebook: Rulebook, text: str) -> list[Page]:
    """The pages that the text could mean: by name, by a Tag, or by a near miss."""
    known = pages(rulebook)
    if text in known:
        return [known[text]]
    wanted = fold(text)
    names = [(name, page) for page in known.values() for name in (page.name, *page.also)]
    exact = [page for page in known.values() if wanted in (fold(page.name), fold(page.label))]
    tagged = [page for page in known.values() if wanted in map(fold, page.mentions)]
    found = (
        exact
        or [page for _, page in matches(text, names)]
        or tagged
        or [page for close in near(text, dict(names), 1) for name, page in names if name == close]
    )
    if not found:
        raise RuleError(f"I found nothing on “{clipped(text, 80)}”. /rules alone lists the topics.")
    return list({page.id: page for page in found}.values())


def _pages(rulebook: Rulebook) -> Iterator[Page]:
    for topic in rulebook.topics.values():
        text = lines(*topic.text, *odds_lines(rulebook, topic.odds))
        yield Page(f"rule-{topic.id}", "rule", topic.name, topic.also, text)
    for system in rulebook.systems.values():
        yield from system.content.pages(rulebook)
    for scenario in rulebook.scenarios.values():
        text = lines(
            scenario.pitch,
            ("Agenda", " ".join(scenario.agenda)),
            ("Principles", " ".join(scenario.principles)),
            *rulebook.system_of(scenario.id).content.scenario_lines(rulebook, scenario),
        )
        yield Page(f"scenario-{scenario.id}", "scenario", scenario.name, (), text)
