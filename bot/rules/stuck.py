"""A prompt for a stuck player: a Move, tied to something that is already in the story."""

from bot.rules import moves
from bot.rules.book import Rulebook
from bot.rules.calypso import keys
from bot.rules.dice import choose
from bot.rules.events import Drawn
from bot.rules.game import Game
from bot.rules.heroes import Hero
from bot.rules.offers import bound
from bot.rules.questions import Option, Question, buttons, rows
from bot.rules.tasks import Nudge
from bot.rules.turn import Turn
from bot.rules.values import Line, lines, listed


def prompt(turn: Turn) -> None:
    turn.drop(turn.game.first(Nudge))
    tie = choose(turn.dice, choose(turn.dice, _ties(turn)))
    turn.focus = turn.add(Nudge(move=moves.draw_move(turn), tie=tie)).id


def ask(book: Rulebook, game: Game, nudge: Nudge) -> Question:
    controls = buttons(
        Option("keep", "Keep it", bound(_keep, nudge), tone="good"),
        Option("reroll", "Another", prompt),
    )
    return Question("What if…", lines(nudge.move, nudge.tie), rows(controls))


def _ties(turn: Turn) -> list[list[Line]]:
    """Each kind of thing is equally likely, so a long list does not crowd out the rest."""
    story, hero, allowed = turn.story, turn.game.hero, turn.filter
    kinds = [
        [("It involves", actor.name) for actor in story.cast],
        [
            ("It goes back to", callback.text)
            for callback in story.callbacks
            if allowed.allows(callback.text)
        ],
    ]
    if isinstance(hero, Hero):
        hits = [(key.name, keys.in_words(turn.book, key)[0]) for key in hero.keys]
        kinds += [
            [
                (f"It tests your Key, {name}", f"will you {hit}?" if hit else "how?")
                for name, hit in hits
            ],
            [("It plays on", condition.name) for condition in hero.conditions],
        ]
    else:
        kinds.append([("It turns on", fact.text) for fact in hero.facts])
    if not any(kinds):
        table = turn.book.tables["scene-keywords"]
        kinds = [[("Sparks", listed(allowed.draw_different(table, turn.dice, 2)))]]
    return [list(lines(*kind)) for kind in kinds if kind]


def _keep(turn: Turn, nudge: Nudge) -> None:
    turn.drop(nudge)
    turn.emit(Drawn(turn.new_card(), "The story turns", lines(nudge.move, nudge.tie), "move"))
