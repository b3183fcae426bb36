"""The Plot Callback List: 36 slots, most of them blank at first."""

from bot.rules.engine.reports.events import Drawn
from bot.rules.engine.turn import Turn
from bot.rules.state import roles
from bot.rules.state.game import CALLBACK_SLOTS, Callback, Story
from bot.rules.state.names import among, find, same
from bot.rules.state.values import SENTENCE_LIMIT, Line, RuleError, clipped, tidy
from bot.rules.story.lists import rolling


def slot_name(slot: int) -> str:
    """Write a slot's number as its d66 roll."""
    return f"{(slot - 1) // 6 + 1}{(slot - 1) % 6 + 1}"


def log(turn: Turn, new: Callback) -> Callback | None:
    """Fill the next free slot. Returns the oldest entry if it had to make way."""
    story = turn.story
    if any(same(new.text, each.text) for each in story.callbacks):
        return None
    free = set(range(1, CALLBACK_SLOTS + 1)) - {each.slot for each in story.callbacks}
    oldest = None if free else story.callbacks[0]
    new = new.but(slot=oldest.slot if oldest else min(free))
    turn.change_story(callbacks=(*(each for each in story.callbacks if each != oldest), new))
    return oldest


def add(turn: Turn, text: str, replace: str = "") -> None:
    keep(turn, Callback(text=tidy(text), author=turn.author), replace)


def quote(turn: Turn, text: str, author: int) -> None:
    """Add words as their first author's, if they have one, so that an erasure finds them."""
    keep(turn, Callback(text=tidy(text), author=author or turn.author))


def keep(turn: Turn, new: Callback, replace: str = "") -> None:
    """Put an entry on the list because the player asked, and say so."""
    if not new.text:
        raise RuleError("That is blank. Type something that could come back later.")
    if any(same(new.text, each.text) for each in turn.story.callbacks):
        raise RuleError("That is on the Plot Callback List already. /callback list shows it.")
    if replace:
        named = [(each.text, each) for each in turn.story.callbacks]
        remove(turn, find(replace, named, "callback", "/callback list shows them.").slot)
    oldest = log(turn, new)
    role = roles.REMARK if new.text.endswith(".") else roles.CHANGE  # a sentence stands alone
    turn.note_line(Line(text=new.text, label="Callback added", role=role, author=new.author))
    if oldest:
        turn.tell(f"The list was full, so the oldest entry made way: {oldest.text}")


def remove(turn: Turn, slot: int) -> None:
    turn.label = "removing a callback"
    turn.change_story(callbacks=tuple(each for each in turn.story.callbacks if each.slot != slot))


def check(turn: Turn) -> None:
    """Roll on the list. A blank slot is silent, and an entry that comes up stays."""
    if turn.game.story and (drawn := _roll_a_slot(turn)).text:
        turn.note_line(drawn.line(roles.NEWS, "It comes back"))


def roll(turn: Turn) -> None:
    if (drawn := _roll_a_slot(turn)).text:
        turn.emit(Drawn(turn.new_card(), "It comes back", (drawn.line(roles.NEWS),), "move"))
    else:
        turn.tell("A blank slot, so nothing comes back this time.")


def _roll_a_slot(turn: Turn) -> rolling.Item:
    is_empty = not turn.story.callbacks
    return rolling.BLANK if is_empty else rolling.draw(turn, rolling.callback_slots(turn))


def about_a_roll(goal: str, outcome: str, author: int) -> Callback:
    """Make an entry that quotes a goal, since a goal can be typed in any grammar."""
    return _quoting("The time you went for", goal, outcome, author)


def about_a_question(question: str, answer: str, author: int) -> Callback:
    return _quoting("The time you asked", question, answer, author)


def _quoting(lead: str, words: str, outcome: str, author: int) -> Callback:
    about = clipped(words, 240)
    text = clipped(f"{lead} “{about}” ({outcome})", SENTENCE_LIMIT)
    return Callback(text=text, about=about, author=author)


def is_listed(story: Story, new: Callback) -> bool:
    """Say whether the list has this entry, or the same roll or question with any outcome."""
    return among(new.about or new.text, (each.about or each.text for each in story.callbacks))
