"""The rulebook as pages to look things up in."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from bot.rules.engine.reports.pages import Page
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.names import fold, matches, near
from bot.rules.state.values import RuleError, clipped, lines
from bot.rules.story.odds import odds_lines

_MOST_BY_TEXT = 5
_SHORTEST_WORD = 3
_OF_A_QUESTION = {"and", "are", "can", "does", "for", "get", "how", "the", "what", "when", "work"}


@lru_cache(maxsize=8)
def pages(rulebook: Rulebook) -> dict[str, Page]:
    return {page.id: page for page in _pages(rulebook)}


class Pages(NamedTuple):
    """The pages, in the order in which a story looks through them."""

    own: list[Page]  # of the game file that it plays
    general: list[Page]
    of_other_games: list[Page]


def for_story(rulebook: Rulebook, scenario: str) -> Pages:
    every = pages(rulebook).values()
    return Pages(
        [page for page in every if page.scenario and page.scenario == scenario],
        [page for page in every if not page.scenario],
        [page for page in every if page.scenario not in ("", scenario)],
    )


def _pages(rulebook: Rulebook) -> Iterator[Page]:
    for term in rulebook.terms.values():
        see = f"rule-{term.see}" if term.see else ""
        yield Page(f"word-{term.id}", "word", term.name, term.also, lines(term.text), see=see)
    for topic in rulebook.topics.values():
        text = lines(*topic.text, *odds_lines(rulebook, topic.odds))
        yield Page(f"rule-{topic.id}", "rule", topic.name, topic.also, text, games=topic.games)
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


def named(known: Collection[Page], text: str) -> list[Page]:
    """Find the pages with exactly this name, or else this other name, or else this Tag."""
    wanted = fold(text)
    spellings = (wanted, wanted.removesuffix("s"), wanted + "s")
    for spelling in spellings:
        if own := [p for p in known if p.id == text or spelling in (fold(p.name), fold(p.label))]:
            return own
    for spelling in spellings:
        if other := [page for page in known if spelling in map(fold, page.also)]:
            return other
    holding = [page for page in known if wanted in map(fold, page.mentions)]
    # "Athletic" is a Tag of three Traits, and also begins the names of three others.
    begun = [page for page in known if holding and fold(page.name.partition(" (")[0]) == wanted]
    return begun + [page for page in holding if page not in begun]


def resembling(known: Collection[Page], text: str) -> list[Page]:
    """Suggest pages whose names contain the text or look like it, or that speak of it."""
    names = [(name, page) for page in known for name in (page.name, *page.also, *page.mentions)]
    close = near(text, dict(names))
    found = [page for _, page in matches(text, names)]
    found += [page for name, page in names if name in close]
    about = _speaking_of(known, text)
    found = [*(page for page in found if page in about), *about[:_MOST_BY_TEXT], *found]
    return list({page.id: page for page in found}.values())


def _speaking_of(known: Collection[Page], text: str) -> list[Page]:
    """Find the rules, words and commands that one word of the text names, or that use them all."""
    wanted = {word for word in _words(text) if len(word) >= _SHORTEST_WORD} - _OF_A_QUESTION
    general = [page for page in known if wanted and page.kind in ("rule", "word", "command")]
    by_name = [page for page in general if wanted & {fold(n) for n in (page.name, *page.also)}]
    return by_name + [p for p in general if wanted <= _words(" ".join(map(str, p.lines)))]


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def nothing_on(text: str) -> RuleError:
    return RuleError(f"I found nothing on “{clipped(text, 80)}”. /rules alone lists the topics.")
