"""The rulebook as pages to look things up in."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any

from bot.rules.engine.dice import percent
from bot.rules.engine.rulebook import Rulebook, Topic
from bot.rules.state.names import fold, matches, near
from bot.rules.state.values import Line, RuleError, capitalised, clipped, lines
from bot.rules.story.oracle import ODDS, oracle_odds
from bot.rules.systems.calypso.odds import strive_odds
from bot.rules.systems.storyworld.conflict import conflict_odds


@dataclass(frozen=True)
class Page:
    id: str
    kind: str
    name: str
    also: tuple[str, ...]
    lines: tuple[Line, ...]

    @property
    def label(self) -> str:
        return f"{self.name} ({self.kind})"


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
    tagged = [
        known[f"trait-{t.id}"] for t in rulebook.traits.values() if wanted in map(fold, t.tags)
    ]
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
        yield Page(
            f"rule-{topic.id}", "rule", topic.name, topic.also, lines(*topic.text, *_odds(topic))
        )
    for trait in rulebook.traits.values():
        text = lines(
            "A Trait: +1 when it fits, and +1 for each fitting Tag.",
            ("Tags", ", ".join(trait.tags)),
        )
        yield Page(f"trait-{trait.id}", "Trait", trait.name, (), text)
    for key in rulebook.keys.values():
        text = lines(
            f"{key.title}. {key.about}".strip(),
            ("Earn 1 XP", key.hit),
            ("Buy it off, for 10 XP", key.buyoff),
        )
        yield Page(f"key-{key.id}", "Key", key.name, (key.title, f"Key of {key.name}"), text)
    for secret in rulebook.secrets.values():
        text = lines(
            f"{secret.title}.",
            secret.text,
            ("Conditions it may cost", ", ".join(secret.conditions)),
        )
        yield Page(
            f"secret-{secret.id}",
            "Secret",
            secret.name,
            (secret.title, f"Secret of {secret.name}"),
            text,
        )
    for scenario in rulebook.scenarios.values():
        text = lines(
            scenario.pitch,
            ("Agenda", " ".join(scenario.agenda)),
            ("Principles", " ".join(scenario.principles)),
            ("Traits", ", ".join(rulebook.traits[each].name for each in scenario.traits)),
            ("Keys", ", ".join(rulebook.keys[each].name for each in scenario.keys)),
            ("Secrets", ", ".join(rulebook.secrets[each].name for each in scenario.secrets)),
        )
        yield Page(f"scenario-{scenario.id}", "scenario", scenario.name, (), text)


def _odds(topic: Topic) -> Iterator[tuple[str, str]]:
    if topic.odds == "strive":
        bands = {"win": "10+", "mixed": "7-9", "miss": "miss"}
        yield from ((f"At {n:+}", _chances(strive_odds(n), bands)) for n in range(-2, 8))
    elif topic.odds == "storyworld":
        bands = {"strong": "15+", "mixed": "10-14", "missed": "miss"}
        yield from ((f"At {n:+}", _chances(conflict_odds(n), bands)) for n in range(-2, 6))
    elif topic.odds == "oracle":
        for odds, words in ODDS.items():
            chances = oracle_odds(odds)
            sums = {
                word: sum(c for a, c in chances.items() if a.startswith(word))
                for word in ("Yes", "No", "Int")
            }
            yield capitalised(words), _chances(sums, {"Yes": "yes", "No": "no", "Int": "interrupt"})


def _chances(chances: Mapping[Any, Any], bands: dict[str, str]) -> str:
    return " · ".join(f"{word} {percent(Fraction(chances[band]))}" for band, word in bands.items())
