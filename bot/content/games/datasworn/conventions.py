"""The rules and the turns of phrase that every Datasworn game shares, read from data/."""

import re
from functools import cache
from typing import Annotated, Any

import yaml
from pydantic import BeforeValidator

from bot.content.rulebook.loader import DATA
from bot.rules.state.values import Frozen

NUMBER_WORDS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4}
_PLACEHOLDERS = {
    "<n>": rf"(?P<n>\d{{1,2}}|{'|'.join(NUMBER_WORDS)})\b",
    "<m>": r"‹m(?P<move>\d{1,4})›",
    "<t>": r"‹t(?P<table>\d{1,4})›",
}


def _filled(pattern: str) -> str:
    return re.sub("(?<!P)<[nmt]>", lambda found: _PLACEHOLDERS[found[0]], pattern)


Pattern = Annotated[re.Pattern[str], BeforeValidator(_filled)]


class Phrase(Frozen):
    says: Pattern
    does: str = ""
    times: tuple[int, ...] = (1,)
    gives: dict[str, Any] = {}  # fields of the offer
    in_moves: bool = False  # in an asset's ability, these words mean something else


class Conventions(Frozen):
    about: str
    intro: str
    stats: tuple[int, ...]
    assets: int
    legacy_pays: dict[str, int]
    given: tuple[str, ...]
    earned: tuple[str, ...]
    suffer_moves: str
    first_move: str
    oracle_move: str
    companions_meter: str
    truths_of_a_setting: int
    given_names: Pattern
    family_names: Pattern
    odds: Pattern
    pages: dict[str, str]
    page_fields: dict[str, str]
    phrases: tuple[Phrase, ...]
    outcome: Pattern
    choose: Pattern
    no_burning: Pattern
    any_move: Pattern
    like_another: Pattern
    rank_lower: Pattern
    full_reward: Pattern
    aids: Pattern
    shares_reward: Pattern
    theirs: Pattern
    both: Pattern
    adds: Pattern


@cache
def conventions() -> Conventions:
    text = (DATA / "from_file" / "datasworn.yaml").read_bytes()
    return Conventions.model_validate(yaml.safe_load(text))
