"""Writing a game as JSON with its format's number, and reading one of any format."""

import hashlib
import json
from typing import NamedTuple

from bot.content.rulebook.plugins import installed_systems
from bot.rules.state.game import Game
from bot.store.upgrades.games import UPGRADERS, Raw

VERSION = 3


def upgraded(raw: Raw, version: int) -> Raw:
    """Return a game of the given format in the present one."""
    for older in range(version, VERSION):
        for step in UPGRADERS[older]:
            raw = step(raw)
    return raw


def _wrapper() -> str:
    return f'{{"version":{VERSION},"game":'


class Head(NamedTuple):
    """A stored game up to the end of its story, which most actions leave as it is."""

    text: str
    digest: str


def dump_head(game: Game) -> Head:
    story = game.story.model_dump_json() if game.story else "null"
    text = f'{_wrapper()}{{"story":{story},'
    return Head(text, hashlib.sha256(text.encode()).hexdigest()[:24])


def dump_game(game: Game, head: Head | None = None) -> str:
    """Return a game as it is stored. Give `head` if `dump_head` has been called already."""
    rest = game.model_dump_json(exclude={"story"}).removeprefix("{")
    return f"{(head or dump_head(game)).text}{rest}}}"


def load_game(text: str) -> Game:
    installed_systems()
    if text.startswith(wrapper := _wrapper()):
        return Game.model_validate_json(text[len(wrapper) : -1])
    saved = json.loads(text)
    return Game.model_validate(upgraded(saved["game"], saved["version"]))
