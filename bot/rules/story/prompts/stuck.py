"""A prompt for a stuck player: a Move, tied to something that is already in the story."""

from collections.abc import Iterable
from dataclasses import replace

from bot.rules.engine.choices import bound
from bot.rules.engine.dice.source import choose
from bot.rules.engine.questions import Option, Question, buttons, rows
from bot.rules.engine.reports.events import Drawn
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.tasks import StuckPrompt
from bot.rules.state.tools import NoteKind
from bot.rules.state.values import lines
from bot.rules.story.lists import rolling
from bot.rules.story.lists.rolling import Item
from bot.rules.story.prompts import moves

_NOTES: dict[NoteKind, str] = {
    "place": "It leads to",
    "thread": "It bears on",
    "item": "It involves",
    "clue": "It goes back to",
    "other": "It involves",
}


def prompt(turn: Turn) -> None:
    turn.drop(turn.game.first(StuckPrompt))
    tie = rolling.draw(turn, choose(turn.dice, _ties(turn))).line()
    turn.focus = turn.add(StuckPrompt(move=moves.draw_move(turn), tie=tie)).id


def ask(rulebook: Rulebook, game: Game, shown: StuckPrompt) -> Question:
    controls = buttons(
        Option("keep", "Keep it", bound(_keep, shown), tone="good"),
        Option("reroll", "Another", prompt),
    )
    return Question("What if…", lines(shown.move, shown.tie), rows(controls))


def _ties(turn: Turn) -> list[list[Item]]:
    """Group what a Move can be tied to by kind, so that a long list does not crowd out the rest."""

    def tied(label: str, items: Iterable[Item]) -> list[Item]:
        return [replace(each, label=label) for each in rolling.allowed(turn, items)]

    story, allowed = turn.story, turn.filter
    listed = (item for each in rolling.named_lists(turn.game, turn.author) for item in each.items)
    on_the_sheet = turn.system.sheet.ties(turn.rulebook, turn.game.hero)
    kinds = [
        tied("It involves", rolling.cast(story).items),
        tied("It goes back to", rolling.callbacks(story).items),
        [i for kind, label in _NOTES.items() for i in tied(label, rolling.open_notes(story, kind))],
        tied("It involves", listed),
        [Item(track.name, label="It moves") for track in story.tracks],
        *([Item(e.text, author=e.author, label=e.label) for e in kind] for kind in on_the_sheet),
    ]
    if any(kinds):
        return [kind for kind in kinds if kind]
    table = turn.rulebook.tables["scene-keywords"]
    sparks = allowed.draw_different(table, turn.dice, 2)
    words = turn.rulebook.phrases_of(table.id).of_roll(table, sparks)
    return [[Item(words, label=turn.system.rolls.sparks_label)]]


def _keep(turn: Turn, shown: StuckPrompt) -> None:
    turn.drop(shown)
    turn.emit(Drawn(turn.new_card(), "The story turns", lines(shown.move, shown.tie), "move"))
