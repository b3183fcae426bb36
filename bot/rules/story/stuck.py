"""A prompt for a stuck player: a Move, tied to something that is already in the story."""

from bot.rules.engine.choices import bound
from bot.rules.engine.dice import choose
from bot.rules.engine.events import Drawn
from bot.rules.engine.questions import Option, Question, buttons, rows
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.heroes import CalypsoHero
from bot.rules.state.tasks import StuckPrompt
from bot.rules.state.values import Line, lines, listed
from bot.rules.story import moves
from bot.rules.systems.calypso import keys


def prompt(turn: Turn) -> None:
    turn.drop(turn.game.first(StuckPrompt))
    tie = choose(turn.dice, choose(turn.dice, _ties(turn)))
    turn.focus = turn.add(StuckPrompt(move=moves.draw_move(turn), tie=tie)).id


def ask(rulebook: Rulebook, game: Game, shown: StuckPrompt) -> Question:
    controls = buttons(
        Option("keep", "Keep it", bound(_keep, shown), tone="good"),
        Option("reroll", "Another", prompt),
    )
    return Question("What if…", lines(shown.move, shown.tie), rows(controls))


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
    if isinstance(hero, CalypsoHero):
        hits = [(key.name, keys.in_words(turn.rulebook, key)[0]) for key in hero.keys]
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
        table = turn.rulebook.tables["scene-keywords"]
        kinds = [[("Sparks", listed(allowed.draw_different(table, turn.dice, 2)))]]
    return [list(lines(*kind)) for kind in kinds if kind]


def _keep(turn: Turn, shown: StuckPrompt) -> None:
    turn.drop(shown)
    turn.emit(Drawn(turn.new_card(), "The story turns", lines(shown.move, shown.tie), "move"))
