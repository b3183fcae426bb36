"""What the sheets of all games have in common."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.rules.engine.questions import (
    ROW_WIDTH,
    Answers,
    Field,
    Form,
    Option,
    Question,
    Row,
    Undo,
    buttons,
    go,
    rows,
)
from bot.rules.engine.reports.events import HeroShown
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.heroes import BaseHero
from bot.rules.state.values import lines, tidy_name, whole_number
from bot.rules.story import unanswered
from bot.rules.story.hero import main_roll
from bot.rules.story.lists import text as list_text

BACK = go("Back", "sheet")
_SHARED_OF_A_LIST = 120  # characters


@dataclass(frozen=True)
class Number:
    """A number on a sheet that can be corrected."""

    label: str
    most: int
    also_sets: Mapping[str, object] = field(default_factory=dict)


def sheet_question(rulebook: Rulebook, game: Game, *controls: Row | None) -> Question:
    """Show the sheet with a game's own rows, or read-only once its story has ended."""
    sheet = rulebook.system(game).sheet
    title, text = sheet.title(game.hero), sheet.lines(rulebook, game.hero)
    text += list_text.on_a_card(game.hero.lists)
    if game.story and game.story.ended:
        return Question(title, lines("As the story left them.", *text), portrait=game.hero.picture)
    shown = rows(*controls)
    if game.hero.lists and shown and len(shown[-1].options) < ROW_WIDTH:
        shown = (*shown[:-1], buttons(go("Lists", "lists"), *shown[-1].options))
    if game.hero.picture and shown and len(shown[-1].options) < ROW_WIDTH:
        picture = go("Picture", f"picture/{game.hero.picture.file}")
        shown = (*shown[:-1], buttons(*shown[-1].options, picture))
    return Question(title, text, shown, portrait=game.hero.picture)


def last_row(rulebook: Rulebook, game: Game, *own: Option) -> Row:
    is_owed = unanswered.owed(rulebook, game)
    return buttons(
        main_roll.roll_button(rulebook, game) if game.story else None,
        *own,
        Option("share", "Share", _share) if game.story else Option("undo", "Undo", Undo()),
        replace(go("Choices waiting", "next"), tone="good") if is_owed else None,
    )


def edit_question(rulebook: Rulebook, game: Game, *controls: Row | None) -> Question:
    introduction = rulebook.system(game).sheet.introduction(rulebook, game.hero)
    text = lines("Corrections cost nothing, and earn nothing.", *introduction)
    return Question(f"Edit {game.hero.name or 'the sheet'}", text, rows(*controls))


def name_and_numbers_form(hero: BaseHero, numbers: Mapping[str, Number]) -> Form:
    """Build the form that corrects a hero's name and `numbers`, which is keyed by field."""

    def submit(turn: Turn, answers: Answers) -> None:
        typed = answers.get("name", hero.name)
        if (hero.name or typed.strip()) and (name := tidy_name(typed)) != hero.name:
            turn.change_hero(name=name)
            turn.note(f"{hero.name or 'The hero'} is now {name}", "Corrected")
        for key, number in numbers.items():
            old = getattr(hero, key)
            new = (
                whole_number(answers[key], number.label, 0, number.most) if key in answers else old
            )
            if new != old:
                turn.change_hero(**{key: new}, **number.also_sets)
                turn.note(f"{number.label} {old} to {new}", "Corrected")

    fields = (Field(key, number.label, str(getattr(hero, key))) for key, number in numbers.items())
    name = Field("name", "Name", hero.name, required=bool(hero.name))
    return Form("Name and numbers", (name, *fields), submit)


def _share(turn: Turn) -> None:
    turn.emit(HeroShown(turn.new_card()))
    sheet, hero = turn.system.sheet, turn.game.hero
    if sheet.lines(turn.rulebook, hero) != sheet.introduction(turn.rulebook, hero):
        turn.note(sheet.at_a_glance(turn.rulebook, hero), "Now")
    for named in (each for each in hero.lists if each.standing):
        turn.note(list_text.in_short(named, _SHARED_OF_A_LIST), named.name)
