"""Release 1's Rulebook, which held both games' data in fields of its own."""

from collections.abc import Iterable

from bot.content.loader import load_rulebook
from bot.rules.engine import rulebook as engine
from bot.rules.engine.entry_filter import EntryFilter
from bot.rules.engine.rulebook import Suggestions, Topic
from bot.rules.engine.shapes import Scenario, Structure
from bot.rules.engine.tables import Table
from bot.rules.systems.calypso import catalogue
from bot.rules.systems.calypso.catalogue import KeyRules, TraitRules
from bot.rules.systems.calypso.secret_rules import SecretRules
from bot.rules.systems.registry import BUILT_IN
from bot.rules.systems.storyworld.chains import Chain

Entry = Scenario | Structure | SecretRules | Table | Chain


class _CountsEveryRulebook(type):
    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, engine.Rulebook)


class Rulebook(engine.Rulebook, metaclass=_CountsEveryRulebook):
    def __init__(
        self,
        traits: dict[str, TraitRules],
        keys: dict[str, KeyRules],
        secrets: dict[str, SecretRules],
        tables: dict[str, Table],
        scenarios: dict[str, Scenario],
        structures: dict[str, Structure],
        suggestions: dict[str, Suggestions],
        chains: dict[str, Chain],
        topics: dict[str, Topic],
    ) -> None:
        first, shipped = BUILT_IN[0].id, load_rulebook()
        super().__init__(
            tables=tables,
            scenarios={key: each.but(game=each.game or first) for key, each in scenarios.items()},
            structures={key: each.but(game=each.game or first) for key, each in structures.items()},
            suggestions=suggestions,
            topics=topics,
            systems={system.id: system for system in BUILT_IN},
            content={TraitRules: traits, KeyRules: keys, SecretRules: secrets, Chain: chains},
            phrases=shipped.phrases,
            sentences=shipped.sentences,
            clashes=shipped.clashes,
        )


traits = property(lambda self: self.all_of(TraitRules))
keys = property(lambda self: self.all_of(KeyRules))
secrets = property(lambda self: self.all_of(SecretRules))
chains = property(lambda self: self.all_of(Chain))


def suitable(self: engine.Rulebook, words: Iterable[str], *, mature: bool) -> tuple[str, ...]:
    return EntryFilter(self, mature=mature).keep(words)


def respelled(self: engine.Rulebook, tag: str) -> str:
    return catalogue.respelled(self, tag)


def harm_step(self: engine.Rulebook, harm: int) -> str:
    return catalogue.harm_step(self, harm)
