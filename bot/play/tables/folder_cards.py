"""What can be done with a folder's card: rolling a line again, and keeping the whole."""

from bot.content.tables import together
from bot.content.tables.roll import Roller
from bot.journal.cards.compose import fits_one_card
from bot.journal.entries import Card
from bot.play.locators import Caller
from bot.play.tables import roll
from bot.rules.engine.reports.events import Coined
from bot.rules.engine.reports.facts import TableFacts
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Action, Turn
from bot.rules.state.tasks import Actor
from bot.rules.state.tools import NoteKind
from bot.rules.state.values import RuleError, clipped, tidy_name
from bot.rules.story.cast import actors
from bot.rules.story.tools import notes
from bot.store.database import Db
from bot.store.queries import entries
from bot.store.records import Record

_STALE = "That card has changed since, so nothing happened. Use its buttons as they are now."
_SUMMARY_LENGTH = 300


def open_card(
    db: Db, record: Record, key: str, rerolls: int | None = None
) -> tuple[Card, TableFacts]:
    """Return a folder's card and its facts, unless it has been kept, undone or rolled again."""
    card = entries.card(db, record.id, key)
    if card is None or not isinstance(card.facts, TableFacts) or not card.facts.rolled:
        raise RuleError(_STALE)
    if rerolls not in (None, card.facts.rerolls):
        raise RuleError(_STALE)
    if card.gist_author not in (0, record.player_id):
        raise RuleError("That is another player's roll. Make your own with /table roll.")
    return card, card.facts


def roll_again(
    db: Db, caller: Caller, rulebook: Rulebook, record: Record, key: str, rerolls: int, place: int
) -> Action:
    card, facts = open_card(db, record, key, rerolls)
    old = facts.rolled[place]
    found = roll.index(db, caller, rulebook).by_handle(old.handle)
    table = roll.loaded(db, caller, rulebook, found)

    def action(turn: Turn) -> None:
        roller = Roller(turn, roll.finder_for(db, caller, turn.rulebook, found))
        new = together.roll_line(roller, table, old.handle, old.label, facts.modifier)
        rolled = (*facts.rolled[:place], new, *facts.rolled[place + 1 :])
        # One that runs over several messages may come to need more or fewer, so is posted anew.
        fits = all(fits_one_card(together.lines_of(each)) for each in (facts.rolled, rolled))
        if not fits:
            _close(turn, key, card, facts)
        changed = facts.but(
            short_name=facts.folder,
            rolled=rolled,
            rerolls=rerolls + 1,
            quotes=facts.quotes or roller.quotes,
        )
        aids = roller.suggested(each.label for each in rolled) or card.aids
        together.show(turn, key if fits else turn.new_card(), changed, rolled, aids)
        turn.label = f"rerolling {clipped(old.label, 80)}"

    return action


def keep_as_a_note(db: Db, record: Record, key: str, name: str, kind: NoteKind) -> Action:
    card, facts = open_card(db, record, key)

    def action(turn: Turn) -> None:
        notes.add(turn, name, kind, "\n".join(map(str, together.lines_of(facts.rolled))), None)
        _close(turn, key, card, facts)

    return action


def keep_as_a_person(db: Db, record: Record, key: str, name: str) -> Action:
    card, facts = open_card(db, record, key)
    name = tidy_name(name)

    def action(turn: Turn) -> None:
        about = together.lines_of((each for each in facts.rolled if each.text != name), turn.author)
        if sum(len(line.text) for line in about) > notes.TEXT_LIMIT:
            raise RuleError(
                f"A person holds {notes.TEXT_LIMIT:,} characters. Roll a smaller folder."
            )
        summary = clipped(" · ".join(map(str, about)), _SUMMARY_LENGTH)
        actors.join(turn, Actor(name=name, facts=about, summary=summary), "Choose another name.")
        turn.emit(Coined("person", name))
        turn.emit(Coined("words", summary))
        _close(turn, key, card, facts)
        turn.card, turn.label = key, f"keeping {name}"
        turn.note(f"{name} joins the cast", shared=True)

    return action


def _close(turn: Turn, key: str, card: Card, facts: TableFacts) -> None:
    """Take the controls off a card. They are on its last page, and its first has the bare key."""
    closed = facts.but(short_name=facts.folder, rolled=())
    together.show(turn, key.partition(".")[0], closed, facts.rolled, card.aids)
