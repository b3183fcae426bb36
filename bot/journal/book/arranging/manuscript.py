"""A journal arranged as a book: chapters of prose, with the game set quietly apart."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import takewhile

from bot.journal.book.arranging import endnotes, names, short_scenes, summaries
from bot.journal.book.arranging.back_matter import with_back_matter
from bot.journal.book.details import KEY, BookDetails
from bot.journal.book.languages import Language, english
from bot.journal.book.model import Aside, Chapter, Manuscript
from bot.journal.entries import Card, Prose, Role
from bot.journal.headings import said_once
from bot.journal.manuscripts.labels import has_a_number, is_unnumbered, without_its_number
from bot.rules.engine.reports.facts import Edition as Rolls
from bot.rules.engine.reports.facts import EditionChoices, SceneFacts
from bot.rules.engine.rulebook import Rulebook
from bot.rules.state import roles
from bot.rules.state.game import Game
from bot.rules.state.values import listed, with_spoilers_closed
from bot.rules.story.scenes import frames

_DONE_BY_A_HERO = ("roll", "dice")
_FRONT_MATTER: tuple[Role, ...] = ("dedication", "foreword")
_NEVER_TOLD = ("ending", "jotting", "deck", "book")


def arrange(
    rulebook: Rulebook,
    game: Game,
    title: str,
    journal: Mapping[str, Card | Prose],
    chosen: EditionChoices,
    *,
    is_a_log: bool = False,
    language: Language | None = None,
) -> Manuscript:
    """Make a book of a journal, whose entries are given in order, by their keys.

    A log keeps every scene apart. In `notes`, the play is still to be gathered by `endnotes`.
    """
    cards = {key: entry for key, entry in journal.items() if isinstance(entry, Card)}
    details, rolls = BookDetails.of(cards.get(KEY)), chosen.rolls
    front = [each for each in journal.values() if isinstance(each, Prose) and each.role]
    story = [each for each in journal.values() if isinstance(each, Card) or not each.role]
    told, afterword = _split_at_the_end(list(said_once(story)), game)
    language = language or english()
    title, subtitle = _titles(rulebook, game, details.title or title, language)
    chapters = _chapters(rulebook, told, details, rolls, is_a_log, language)
    book = Manuscript(
        title,
        subtitle,
        _with_front_matter(front, chapters, title, language),
        cast=[],
        sheet=None,
        ended=game.running_story.ended,
        credit="",
        afterword=afterword,
        byline=details.byline,
        blurb=tuple(line.text for line in with_spoilers_closed(details.blurb)),
        cover=details.cover,
        design=details.design,
        mood=rulebook.scenarios[game.scenario].mood,
        language=language,
        game=game,
        game_name=frames.game_name(rulebook, game),
        edition=rolls,
    )
    if rolls != "none":
        book = with_back_matter(rulebook, game, book, cards, rolls)
    if is_a_log:
        return book
    book = names.unmarked(book)
    return book if chosen.shows_the_sheet else replace(book, sheet=None, party=[], tracks=())


def with_authors_marked(book: Manuscript) -> Manuscript:
    """Put the author's name above each passage where the author changes."""
    chapters = [replace(each, passages=_with_bylines(each.passages)) for each in book.chapters]
    afterword = [each for each in _with_bylines(book.afterword) if isinstance(each, Prose)]
    return replace(book, chapters=chapters, afterword=afterword)


def _with_bylines(passages: Iterable[Prose | Aside]) -> list[Prose | Aside]:
    marked, last_author = [], ""
    for passage in passages:
        if isinstance(passage, Prose) and passage.author not in ("", last_author):
            name = last_author = passage.author
            passage = passage.but(
                speaker=f"{passage.speaker} ({name})" if passage.speaker else name
            )
        marked.append(passage)
    return marked


def _chapters(
    rulebook: Rulebook,
    told: list[Card | Prose],
    details: BookDetails,
    rolls: Rolls,
    is_a_log: bool,
    language: Language,
) -> list[Chapter]:
    chapters = [Chapter("")]
    recap, previously = [], language.word("Previously")
    played = (each.facts for each in told if isinstance(each, Card))
    first = min((each.number for each in played if isinstance(each, SceneFacts)), default=0)
    for entry in told:
        if isinstance(entry, Prose):
            chapters[-1].passages.append(entry)
        elif entry.kind == "chapter":
            name = without_its_number(entry.title)
            chapters.append(
                Chapter(name, without_its_number=name, numbers_itself=has_a_number(name))
            )
        elif entry.kind == "recap" and rolls == "notes":
            if endnotes.is_reworded(entry.lines):
                own: list[Prose | Aside] = [endnotes.as_prose(entry.lines)]
                recap = [Chapter(previously, passages=own, is_a_recap=True)]
            else:
                chapters[0].passages.insert(0, Aside(previously, lines=entry.lines, card=entry))
        elif entry.kind == "reworded" and rolls == "notes":
            chapters[-1].passages.append(endnotes.as_prose(entry.lines))
        elif entry.kind == "recap":
            recap = [Chapter(previously, entry.lines, is_a_recap=True)] if rolls != "none" else []
        elif isinstance(scene := entry.facts, SceneFacts):
            name = details.chapters.get(str(scene.number), scene.name)
            chapter = Chapter(name, scene=scene.number, without_its_number=name)
            chapter.numbers_itself = scene.is_a_turn and bool(name) and name == scene.name
            came_of_it = entry.notes + entry.changes
            if rolls == "full":
                chapter.above = "" if chapter.numbers_itself else scene.numbered_stage
                chapter.opening = entry.lines
                chapter.without_its_number = ": ".join(filter(None, (scene.stage, name)))
            elif scene.is_the_epilogue:
                chapter.above, chapter.without_its_number = language.word(scene.stage), None
                came_of_it = entry.told  # its lines hold the outcomes that were made true
            elif rolls == "notes":
                prompts = [line for line in entry.lines if line.role != roles.STAGE]
                chapter.passages += endnotes.as_passage(with_spoilers_closed(prompts))
            elif rolls == "brief" and scene.number == first:
                chapter.opening = summaries.opening_of(entry)
            changes = Card(kind="note", changes=came_of_it)
            chapter.passages += told_as(rulebook, changes, rolls)
            chapters.append(chapter)
        else:
            chapters[-1].passages += told_as(rulebook, entry, rolls)
    before, *scenes = chapters
    if rolls == "notes":
        if not before.is_written and any(each.is_written for each in scenes):
            before, scenes = Chapter(""), [before, *scenes]
        scenes = endnotes.without_unwritten(scenes)
    elif rolls != "full":
        scenes = _without_empty(scenes)
    if rolls != "full" and not is_a_log:
        played_apart, scenes = len(scenes), short_scenes.run_on(scenes)
        is_all_one = len(scenes) == 1 and (played_apart > 1 or rolls == "notes")
        if is_all_one and not (scenes[0].heading or before.passages or recap):
            return scenes
    short_scenes.share_pages(scenes)
    numbered = (c for c in scenes if not (c.above or is_unnumbered(language.in_english(c.title))))
    for number, chapter in enumerate(list(numbered), 1):
        chapter.above = "" if chapter.numbers_itself else language.word("Chapter {n}", n=number)
    for chapter in scenes:
        if not chapter.title:
            chapter.is_only_a_number = chapter.without_its_number == ""
            chapter.title, chapter.above = chapter.above, ""
    return [before, *recap, *scenes]


def _without_empty(scenes: list[Chapter]) -> list[Chapter]:
    """Drop the empty chapters, and move the premise of one to the first that is left.

    It never moves back, since what was written before the game began did not follow from it.
    """
    kept = [each for each in scenes if each.passages]
    if not kept:
        return [each for each in scenes if each.opening]
    unwritten = takewhile(lambda each: not each.passages, scenes)
    premise = next((each.opening for each in unwritten if each.opening), ())
    return [replace(kept[0], opening=premise or kept[0].opening), *kept[1:]]


def _with_front_matter(
    front: list[Prose], chapters: list[Chapter], title: str, language: Language
) -> list[Chapter]:
    """Set the dedication and the foreword first, and keep the story from running on in them."""
    if not front:
        return chapters
    matter = [
        Chapter(language.word(role.capitalize()), passages=[*passages], role=role)
        for role in _FRONT_MATTER
        if (passages := [each for each in front if each.role == role])
    ]
    before, *rest = chapters
    title = language.word("Prologue") if rest else title
    opening = [replace(before, title=title)] if before.passages else []
    return [Chapter(""), *matter, *opening, *rest]


def told_as(rulebook: Rulebook, card: Card, rolls: Rolls) -> list[Aside]:
    """Return what an edition makes of a card, which may be nothing."""
    if rolls == "none" or card.kind in _NEVER_TOLD or not card.text:
        return []
    aside: Aside | None = Aside(card.title, lines=card.told, mood=card.mood, card=card)
    if rolls != "full":
        aside = summaries.aside_for(rulebook, card, is_a_note=rolls == "notes")
    if aside and card.hero and card.kind in _DONE_BY_A_HERO:
        aside = replace(aside, title=f"{card.hero}: {aside.title}")
    endings = summaries.endings_on(card) if rolls != "full" else []
    return [aside, *endings] if aside else endings


def _split_at_the_end(
    journal: list[Card | Prose], game: Game
) -> tuple[list[Card | Prose], list[Prose]]:
    endings = [at for at, entry in enumerate(journal) if entry.kind == "ending"]
    if not (endings and game.running_story.ended):
        return journal, []
    before, after = journal[: endings[-1]], journal[endings[-1] :]
    cards = [entry for entry in after if isinstance(entry, Card)]
    return before + cards, [entry for entry in after if isinstance(entry, Prose)]


def _titles(rulebook: Rulebook, game: Game, title: str, language: Language) -> tuple[str, str]:
    """Return a title and a subtitle that do not repeat each other."""
    scenario, name = rulebook.scenarios[game.scenario], game.hero.name
    played = game.running_story.game_name if scenario.asks_for_game else scenario.name
    if name and title.startswith(f"{frames.game_name(rulebook, game)}: {name}"):
        title = title.removeprefix(f"{frames.game_name(rulebook, game)}: ")
    names_the_game = not played or title.startswith(played)
    if len(game.hero_names) > 1:
        is_unnamed, name = title == name, listed(game.hero_names, language.word("and"))
        title = name if is_unnamed else title
    if not name or name in title:
        return title, language.word(
            "A journal" if names_the_game else "A story of {game}", game=played
        )
    subtitle = language.word("The story of {name}", name=name)
    return title, subtitle + ("" if names_the_game else f" · {played}")
