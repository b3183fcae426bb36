"""Reading a whole `.game.md` file as a game."""

import re
from dataclasses import replace

from bot.content.games.converted import Converted
from bot.content.games.game_md import cards
from bot.content.games.game_md.blocks import Block, blocks_of
from bot.content.games.game_md.rules import rules
from bot.content.packs.source import PackError
from bot.content.tables import links
from bot.content.tables.readers.drafts import clean
from bot.rules.engine.game_file.intro import LONGEST_INTRO, as_a_heading
from bot.rules.engine.game_file.model import GameFile, Reference
from bot.rules.engine.game_file.steps import LONGEST_ENDING
from bot.rules.state.values import NAME_LIMIT, SENTENCE_LIMIT, RuleError, clipped, listed

_LONGEST_FILE = 500_000  # characters
_FRONT_MATTER = re.compile(r"(?ms)\A\s*---+[ \t]*\n(.*?)^---+[ \t]*$")
_FIELD = re.compile(r"([\w -]{1,40}):(.*)")
_LONGEST = {
    "title": NAME_LIMIT, "subtitle": SENTENCE_LIMIT, "author": SENTENCE_LIMIT,
    "win-message": LONGEST_ENDING, "lose-message": LONGEST_ENDING,
}  # fmt: skip


def read_game(text: str, fallback_name: str) -> Converted:
    if len(text) > _LONGEST_FILE:
        raise RuleError(f"A .game.md file holds {_LONGEST_FILE:,} characters. Shorten that one.")
    notes: list[str] = []
    fields, body = _front_matter(text, notes)
    intro, sections = _split(_readable(list(blocks_of(body)), notes), notes)
    if not sections:
        raise RuleError(
            "That has no cards. Start each with a heading such as “### Event”, or give a plain "
            "table of prompts another name than .game.md."
        )
    if len(intro) > LONGEST_INTRO:
        raise PackError([(1, f"An introduction holds {LONGEST_INTRO:,} characters. Shorten it.")])
    shared = rules()
    if missing := [name for name in shared.unwritten if name not in fields]:
        notes.append(f"It has no {listed(missing, 'or')}, so I wrote a plain one.")
    words = shared.unwritten | fields
    game = GameFile(
        intro=intro,
        credit=fields.get("author", ""),
        pages=(Reference(name="How to play", text=shared.how_to_play.strip()),),
        decks=(shared.deck.but(cards=tuple(cards.prompts_of(sections, notes))),),
        tracks=shared.tracks,
        turn=shared.turn,
        endings=tuple(each.but(text=words[each.text]) for each in shared.endings),
    )
    name = fields.get("title") or fallback_name
    return Converted(name, fields.get("subtitle", ""), game, notes=tuple(notes))


def _front_matter(text: str, notes: list[str]) -> tuple[dict[str, str], str]:
    """Return the fields at the top, and the rest of the text with its lines where they were.

    The fields are not YAML: the format lets a message hold a colon, or start with a quotation.
    """
    found = _FRONT_MATTER.match(text)
    if found is None:
        return {}, text
    fields: dict[str, str] = {}
    places: dict[str, int] = {}
    name = ""
    for number, line in enumerate(found[1].split("\n"), text.count("\n", 0, found.start(1)) + 1):
        if not line[:1].isspace() and (field := _FIELD.match(line)):
            name = re.sub("[ _]", "-", field[1].strip().lower())
            fields[name], places[name] = field[2].strip().lstrip(">|-"), number
        elif name and not line.startswith("#"):
            fields[name] += f" {line}"
    if unknown := [f"“{each}”" for each in fields if each not in _LONGEST]:
        notes.append(f"I left out {listed(unknown)}, of the front matter.")
    kept = {n: _unquoted(clean(words)) for n, words in fields.items() if n in _LONGEST}
    if too_long := [n for n, words in kept.items() if len(words) > _LONGEST[n]]:
        raise PackError(
            [(places[n], f"Shorten `{n}` to {_LONGEST[n]} characters.") for n in too_long]
        )
    rest = "\n" * found[0].count("\n") + text[found.end() :]
    return {name: words for name, words in kept.items() if words}, rest


def _unquoted(words: str) -> str:
    found = re.fullmatch(r""""((?:[^"\\]|\\.)*)"|'((?:[^']|'')*)'""", words)
    if found is None:
        return words
    return (found[1] or "").replace('\\"', '"') or (found[2] or "").replace("''", "'")


def _readable(blocks: list[Block], notes: list[str]) -> list[Block]:
    """Return the blocks that have words. A [[link]] becomes words, since there are no tables."""
    if pictures := [str(each.line) for each in blocks if each.has_a_picture]:
        notes.append(f"I left out the pictures, at line {listed(pictures)}.")
    plain = links.as_words
    return [replace(b, text=plain(b.text), bold=plain(b.bold)) for b in blocks if b.text]


def _split(blocks: list[Block], notes: list[str]) -> tuple[str, list[cards.Section]]:
    """Return the introduction, and each card's section."""
    intro: list[Block] = []
    sections: list[cards.Section] = []
    strays: list[list[Block]] = []
    filling = intro
    has_a_deck_heading = any(map(_heads_the_deck, blocks))
    for block in blocks:
        is_in_the_deck = filling is not intro or not has_a_deck_heading
        if is_in_the_deck and (section := cards.section_under(block)):
            sections.append(section)
            filling = section.body
        elif _heads_the_deck(block) or (
            filling is not intro and 0 < block.level <= _level_of_the_last(sections)
        ):
            strays.append(filling := [block])
        elif not (filling is intro and block.level and block.text.lower() == "introduction"):
            filling.append(block)
    notes += [
        f"I left out the text under “{clipped(heading.text, 60)}” at line {heading.line}, which "
        "is no kind of card."
        for heading, *rest in strays
        if rest
    ]
    told = (as_a_heading(each.text) if each.level else each.text for each in intro)
    return "\n".join(told), sections


def _heads_the_deck(block: Block) -> bool:
    return bool(block.level) and block.text.lower() == "card deck"


def _level_of_the_last(sections: list[cards.Section]) -> int:
    return sections[-1].heading.level if sections else 6
