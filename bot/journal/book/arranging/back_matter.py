"""What stands after the story: the cast, the sheets, notes, tracks, lists and credits."""

from dataclasses import replace

from bot.journal.book.arranging import cast, summaries
from bot.journal.book.arranging.typed import about_a_person
from bot.journal.book.languages import Language
from bot.journal.book.model import PLAYED_WITH, Aside, Manuscript
from bot.journal.entries import Card
from bot.rules.engine.reports.facts import Edition as Rolls
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state.game import Game
from bot.rules.state.tasks import Actor
from bot.rules.state.values import Line, with_spoilers_closed
from bot.rules.story.lists import text as list_text
from bot.rules.story.tools import notes, tracks


def with_back_matter(
    rulebook: Rulebook, game: Game, book: Manuscript, cards: dict[str, Card], rolls: Rolls
) -> Manuscript:
    story, system = game.running_story, rulebook.system(game)
    is_full, word = rolls == "full", book.language.word

    def portrait_of(actor: Actor) -> tuple[Line, ...]:
        if rolls == "notes":
            return cast.portrait_of(actor)
        return actor.facts if is_full else summaries.portrait_of(actor)

    people = [
        Aside(
            each.name,
            word("From book {n}", n=each.from_book) if each.from_book else "",
            lines=with_spoilers_closed(about_a_person(portrait_of(each), each.entries)),
            picture=each.picture,
        )
        for each in story.cast
    ]
    describe = system.sheet.lines if is_full else system.sheet.introduction
    heroes = [
        Aside(
            (system.sheet.title(hero) if is_full else hero.name)
            if hero.name
            else word("The sheet"),
            lines=with_spoilers_closed(
                about_a_person(describe(rulebook, hero)) + list_text.sheet_in_a_book(hero.lists)
            ),
            picture=hero.picture,
            hero=hero,
        )
        for hero in game.heroes
        if (hero.name and (hero.name in game.hero_names or not game.is_a_party))
        or (not hero.name and any(each.entries for each in hero.lists))
    ]
    return replace(
        book,
        cast=people,
        sheet=heroes[0] if len(heroes) == 1 else None,
        party=heroes if len(heroes) > 1 else [],
        credit=f"{word(PLAYED_WITH)} {system.credit(story)}".strip(),
        sources=story.credits,
        notes=_notes(game, cards, book.language),
        tracks=tracks.track_lines(story),
        lists=[Aside(e.name, lines=list_text.in_a_book(e)) for e in story.lists if e.entries],
    )


def _notes(game: Game, cards: dict[str, Card], language: Language) -> dict[str, list[Aside]]:
    found: dict[str, list[Aside]] = {heading: [] for heading in notes.HEADINGS.values()}
    for note in game.running_story.notes:
        card = cards.get(note.card, Card(kind="jotting"))
        state = "Still open" if note.kind == "thread" else ""
        state = language.word("Closed" if note.closed else state)
        aside = Aside(note.name, state, card.told, picture=card.picture)
        found[notes.HEADINGS[note.kind]].append(aside)
    return found
