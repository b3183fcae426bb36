"""The Oracle: a yes or no, often with a twist."""

from fractions import Fraction
from itertools import product

from bot.rules.engine.choices import bound
from bot.rules.engine.dice.source import D6, read_faces
from bot.rules.engine.questions import (
    Answers,
    Field,
    Form,
    FormWhenOpened,
    Option,
    Question,
    buttons,
    rows,
)
from bot.rules.engine.reports.events import Consulted
from bot.rules.engine.reports.facts import OracleAnswer
from bot.rules.engine.roll_forms import reason_why, typed_why
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state import roles
from bot.rules.state.game import Game
from bot.rules.state.tasks import Interrupted
from bot.rules.state.values import SENTENCE_LIMIT, RuleError, tidy, whole_number
from bot.rules.story.prompts import callbacks, game_oracle, moves

ODDS = {
    3: "Very likely",
    2: "Likely",
    1: "A little likely",
    0: "Even odds",
    -1: "A little unlikely",
    -2: "Unlikely",
    -3: "Very unlikely",
}
_QUESTION = Field("question", "A yes or no question", limit=SENTENCE_LIMIT, required=False)


def read_oracle(first: int, second: int, odds: int) -> OracleAnswer:
    total = first + second + odds
    if first == second:
        return "Interrupt"
    if total >= 10:
        return "Yes"
    if total >= 7:
        return "Yes, and" if first > second else "Yes, but"
    return "No, and" if first > second else "No, but"


def oracle_odds(odds: int) -> dict[OracleAnswer, Fraction]:
    answers = [read_oracle(first, second, odds) for first, second in product(D6, D6)]
    return {answer: Fraction(answers.count(answer), len(answers)) for answer in answers}


def consult(turn: Turn, question: str = "", odds: int = 0, faces: str = "", why: str = "") -> None:
    if own := turn.system.rolls.oracle(turn.rulebook, turn.game):
        if why:
            raise RuleError("This game has its own oracle, which gives no “why”. Leave it out.")
        game_oracle.consult(turn, own, tidy(question), game_oracle.nearest_to(own, odds), faces)
    else:
        _consult(turn, tidy(question), odds, faces, typed_why(why))


def consult_again(turn: Turn, task: Interrupted) -> None:
    _consult(turn, task.question, task.odds, "", task.why)


def choose_answer(turn: Turn, question: str, yes: bool) -> None:
    turn.system.rolls.buy_answer(turn, question, yes)


def question_form(rulebook: Rulebook, game: Game) -> Form:
    if own := rulebook.system(game).rolls.oracle(rulebook, game):
        return game_oracle.form(own, _QUESTION)
    choices = [(str(odds), words) for odds, words in ODDS.items()]
    if price := rulebook.system(game).rolls.answer_price(game):
        choices += [(word, f"Make it {word} ({price})") for word in ("yes", "no")]

    def submit(turn: Turn, answers: Answers) -> None:
        question, odds = answers.get("question", ""), answers.get("odds", "")
        if odds in ("yes", "no"):
            choose_answer(turn, question, odds == "yes")
        else:
            consult(
                turn, question, whole_number(odds, "The odds", -3, 3), why=answers.get("why", "")
            )

    fields = (
        _QUESTION,
        Field("odds", "How likely is a yes?", "0", choices=tuple(choices), required=False),
        Field("why", "Why? A reason for each die, if you like", hint="Luck, Time", required=False),
    )
    asks_why = rulebook.system(game).rolls.asks_why
    return Form("Ask the Oracle", fields if asks_why else fields[:-1], submit)


def button(rulebook: Rulebook, game: Game) -> Option:
    rolls = rulebook.system(game).rolls
    own = rolls.oracle(rulebook, game)
    return Option(
        "oracle",
        own.name if own else "Oracle",
        FormWhenOpened(lambda: question_form(rulebook, game)),
        tone="main" if rolls.oracle_leads(rulebook, game) else "plain",
        timeless=True,
    )


def ask_again(rulebook: Rulebook, game: Game, task: Interrupted) -> Question:
    again = Option("again", "Ask again", bound(consult_again, task), tone="main")
    return Question(rows=rows(buttons(again)))


def _consult(turn: Turn, question: str, odds: int, faces: str, why: tuple[str, str] | None) -> None:
    with turn.rolling("oracle", question, faces):
        _answer(turn, question, odds, faces, why)


def _answer(turn: Turn, question: str, odds: int, faces: str, why: tuple[str, str] | None) -> None:
    first, second = read_faces(faces, 2) if faces else (turn.d6(), turn.d6())
    answer = read_oracle(first, second, odds)
    turn.drop(turn.game.first(Interrupted))
    if answer == "Interrupt" and turn.game.story:
        turn.card = turn.add(Interrupted(question=question, odds=odds, why=why)).card
    else:
        turn.new_card()
    turn.emit(Consulted(turn.card, question, odds, (first, second), answer))
    if why:
        turn.note(
            reason_why(why, (first, second), answer.startswith("Yes")), "Why", role=roles.REMARK
        )
    if answer == "Interrupt":
        turn.note(moves.draw_move(turn), turn.system.rolls.interrupt_label, role=roles.EVENT)
        callbacks.check(turn)
