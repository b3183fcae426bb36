"""The people of a story."""

import re
from collections.abc import Callable

from bot.rules.engine.choices import bound, options_for
from bot.rules.engine.data.entry_filter import filter_for
from bot.rules.engine.questions import (
    Answers,
    Field,
    Form,
    Option,
    Question,
    Row,
    buttons,
    menu,
    rows,
)
from bot.rules.engine.reports.events import Coined, Drawn
from bot.rules.engine.reports.facts import PersonFacts
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.engine.turn import Turn
from bot.rules.state import roles, spoilers
from bot.rules.state.game import MOST_CAST, Game
from bot.rules.state.pictures import Picture
from bot.rules.state.tasks import Actor, Meeting
from bot.rules.state.values import (
    NAME_LIMIT,
    Line,
    RuleError,
    check_room,
    clipped,
    lines,
    tidy,
    tidy_name,
    with_spoilers_closed,
)
from bot.rules.story.cast.people import roll_actor
from bot.rules.story.scenes import figures, transitions
from bot.rules.story.tools.notes import TEXT_LIMIT

_ABOUT_LIMIT = 1500


def meet(turn: Turn, name: str = "") -> None:
    name = tidy(name, NAME_LIMIT)
    turn.drop(turn.game.first(Meeting))
    if name:
        turn.emit(Coined("person", name))
    _show(turn, turn.add(Meeting(actor=roll_actor(turn, name), named=bool(name))))


def new_person(rulebook: Rulebook, game: Game, option_id: str) -> Option:
    """Return the button that rolls a person or, in a game that rolls none, asks for one."""
    if rulebook.system(game).menus.rolls_people:
        return Option(option_id, "New person", meet)

    def submit(turn: Turn, answers: Answers) -> None:
        note_person(turn, answers.get("name", ""), answers.get("facts", ""), None)

    about = Field("facts", "What you know", limit=_ABOUT_LIMIT, required=False, long=True)
    form = Form("A new person", (Field("name", "Name"), about), submit)
    return Option("person", "New person", form, timeless=True)


def ask(rulebook: Rulebook, game: Game, meeting: Meeting) -> Question:
    def rewrite(turn: Turn, actor: Actor) -> None:
        turn.label = f"editing {meeting.actor.name}"
        _show(turn, turn.put(meeting.but(actor=actor, named=True)))

    controls = buttons(
        Option("keep", "Keep in the cast", bound(keep, meeting), tone="good"),
        Option("reroll", "Reroll", bound(_reroll, meeting)),
        Option("edit", "Edit", edit_form(meeting.actor, rewrite)),
    )
    return Question(rows=rows(controls, bonds(rulebook, game, meeting.actor, meeting)))


def bonds(
    rulebook: Rulebook, game: Game, actor: Actor, meeting: Meeting | None = None
) -> Row | None:
    def bond(turn: Turn, kind: str) -> None:
        if meeting:
            keep(turn, meeting)
        turn.system.sheet.add_relationship(turn, clipped(f"{kind} {actor.name}", NAME_LIMIT))

    allowed = filter_for(rulebook, game)
    if actor.minor:
        allowed = allowed.for_a_minor()
    kinds = rulebook.system(game).sheet.relationships(rulebook, allowed)
    return menu("Keep as a relationship", options_for(kinds, bond))


def edit_form(actor: Actor, save: Callable[[Turn, Actor], None]) -> Form:
    def submit(turn: Turn, answers: Answers) -> None:
        name, text = tidy_name(answers.get("name", "")), answers.get("facts", "")
        old = actor.facts
        if name != actor.name:
            text = _with_new_name(text, actor.name, name)
            old = tuple(each.but(text=_with_new_name(each.text, actor.name, name)) for each in old)
        facts = _edited_facts(text, old)
        edited = actor.but(name=name, facts=facts, summary=_summary(actor, name, facts))
        _note_typed(turn, actor, edited)
        save(turn, edited)

    known = "\n".join(map(str, actor.facts))
    fields = (
        Field("name", "Name", actor.name),
        Field("facts", "What you know", known, limit=_ABOUT_LIMIT, required=False, long=True),
    )
    return Form("Edit this person", fields, submit)


def _edited_facts(text: str, old: tuple[Line, ...]) -> tuple[Line, ...]:
    """Read an edited description. A rolled note that is still there, word for word, stays one."""
    rolled = {str(line): line for line in old if line.role == roles.QUIRK}
    for note in (each for each in rolled if each.endswith((".", "?"))):
        # The player may have written on its line, before it or after it.
        among_sentences = rf"(?m)(?:^|(?<=[.!?] )){re.escape(note)}(?= |$)"
        text = re.sub(among_sentences, lambda found: f"\n{found[0]}\n", text)
    return tuple(rolled.get(str(line), line) for line in _typed_facts(text))


def _typed_facts(text: str) -> tuple[Line, ...]:
    typed = (tidy(line, TEXT_LIMIT).partition(": ") for line in text.splitlines())
    return lines(
        *(
            (label, text) if text and len(label) <= 30 else label + gap + text
            for label, gap, text in typed
        )
    )


def note_person(turn: Turn, name: str, text: str, picture: Picture | None) -> None:
    """Put someone in the cast with only what the player wrote, or add that to what is known."""
    name, written = tidy_name(name), _typed_facts(text)
    known = called(name, turn.story.cast)
    if known and not (written or picture):
        raise RuleError(f"The cast has a {known.name} already. /actor list edits them.")
    old = known or Actor(name=name)
    facts = (*old.facts, *written)
    if len("\n".join(map(str, facts))) > TEXT_LIMIT:
        raise RuleError(f"A person holds {TEXT_LIMIT:,} characters. Start a note for the rest.")
    new = old.but(
        facts=facts,
        summary=old.summary or _summary(old, name, facts),
        picture=picture or old.picture,
    )
    _note_typed(turn, old, new)
    if known:
        replace(turn, known, new)
        turn.tell(f"That is added to what you know of {known.name}.")
        return
    join(turn, new, "Choose another name.")
    turn.emit(Coined("person", name))
    turn.label = f"noting {name}"
    turn.note(f"{name} joins the cast", apart=True)


def join(turn: Turn, actor: Actor, if_taken: str) -> None:
    if called(actor.name, turn.story.cast):
        raise RuleError(f"The cast has a {actor.name} already. {if_taken}")
    check_room(len(turn.story.cast), MOST_CAST, "people in the cast")
    turn.change_story(cast=(*turn.story.cast, actor))


def replace(turn: Turn, old: Actor, new: Actor | None) -> None:
    if new and called(new.name, (other for other in turn.story.cast if other != old)):
        raise RuleError(f"The cast has a {new.name} already. Choose another name.")
    turn.label = f"{'editing' if new else 'removing'} {old.name}"
    cast = (new if actor == old else actor for actor in turn.story.cast)
    turn.change_story(cast=tuple(actor for actor in cast if actor))
    if new and new.name != old.name:
        for frame in figures.rename(turn, old.name, new.name):
            transitions.show_changed(turn, frame)


def _note_typed(turn: Turn, old: Actor, new: Actor) -> None:
    """Mark what an edit has changed in a person as the player's words."""
    if new.name != old.name:
        turn.emit(Coined("person", new.name))
    before = (old.summary, *(line.text for line in old.facts))
    kept = {*before, *(_with_new_name(each, old.name, new.name) for each in before)}
    for text in (new.summary, *(line.text for line in new.facts)):
        if text not in kept:
            turn.emit(Coined("words", text))


def _show(turn: Turn, meeting: Meeting) -> None:
    turn.card = meeting.card
    actor, facts = meeting.actor, PersonFacts(summary=meeting.actor.summary)
    turn.emit(Drawn(meeting.card, actor.name, actor.facts, "actor", facts=facts))


def _summary(old: Actor, name: str, facts: tuple[Line, ...]) -> str:
    """Keep an edited person's summary if it still stands, or else take the first typed sentence."""
    told = (line for line in with_spoilers_closed(facts) if line.role != roles.QUIRK)
    first, kept = str(next(told, "")), _with_new_name(old.summary, old.name, name)
    if kept and first.startswith(kept):
        return kept
    sentence = spoilers.cut(first, 0, len(re.split(r"(?<=[.!?]) ", first)[0]))
    return clipped(sentence, _ABOUT_LIMIT)


def _reroll(turn: Turn, meeting: Meeting) -> None:
    turn.label = f"rerolling {meeting.actor.name}"
    actor = roll_actor(turn, meeting.actor.name if meeting.named else "")
    _show(turn, turn.put(meeting.but(actor=actor)))


def keep(turn: Turn, meeting: Meeting) -> None:
    actor = meeting.actor
    join(turn, actor, "Press Edit to rename this one.")
    turn.drop(meeting)
    turn.card = meeting.card
    turn.note(f"{actor.name} joins the cast", shared=True)


def _with_new_name(text: str, old: str, new: str) -> str:
    """Rename a person in a paragraph, which may use their whole name or its first word."""
    first = old.partition(" ")[0]
    if re.search(rf"\b{re.escape(new)}\b", text) and not old.startswith(new):
        return text  # the player has put it in already
    name = old if old in text or first.lower() in ("a", "an", "the") else first
    return re.sub(rf"\b{re.escape(name)}\b", lambda _: new, text)
