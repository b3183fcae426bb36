"""The menus of the lists: all of them, one list, and one entry."""

import re
from collections.abc import Mapping

from bot.rules.engine.choices import bound
from bot.rules.engine.data.entry_filter import filter_for
from bot.rules.engine.questions import (
    MENU_LENGTH,
    Answers,
    Field,
    Form,
    Option,
    Question,
    Row,
    buttons,
    buttons_or_menu,
    go,
    menu,
    rows,
    typed,
    wrapped,
)
from bot.rules.engine.rulebook import called
from bot.rules.engine.turn import Turn
from bot.rules.state import spoilers
from bot.rules.state.game import Game
from bot.rules.state.lists import CALLBACKS, CAST, HEAVIEST, MOST_ENTRIES, ListEntry, NamedList
from bot.rules.state.names import fold
from bot.rules.state.tools import ToolUse
from bot.rules.state.values import SENTENCE_LIMIT, RuleError, counted, lines, whole_number
from bot.rules.story.lists import by_name, keeping, rolling, text
from bot.rules.story.lists.keeping import Ref
from bot.ui.components import limits
from bot.ui.components.addresses import code
from bot.ui.menus import story
from bot.ui.menus.context import MenuContext
from bot.ui.tools import pin_buttons

PLACE = "lists"
_BACK = go("Back", PLACE)
_BULLET = re.compile(r"^\s*[-*•]\s+")
_WEIGHT_HINT = "How many chances it has in a roll"


def place_of(ref: Ref) -> str:
    return f"{PLACE}/{_code_of(ref)}"


def _code_of(ref: Ref) -> str:
    return code(f"{'sheet' if ref.on_sheet else 'story'}:{fold(ref.name)}").lstrip("#")


def _entry_code(entry: ListEntry) -> str:
    return code(f"entry:{fold(entry.text)}").lstrip("#")


def lists_menu(context: MenuContext) -> Question:
    game, held = context.game, keeping.held(context.game)
    if game.story and game.story.ended:
        return Question("Lists", text.on_a_card(held.values()) or lines("This story had none."))
    ref = next((r for r in by_name.refs(game) if (_code_of(r),) == context.args[:1]), None)
    if ref is None:
        return _overview(game, held)
    if ref.name == CALLBACKS:
        return story.callbacks_menu(context)
    if source := called(ref.name, rolling.built_in(game.story)):
        return _built_in_menu(game, source)
    entry = next((e for e in held[ref].entries if (_entry_code(e),) == context.args[1:]), None)
    return _entry_menu(ref, entry) if entry else _list_menu(context, ref, held[ref])


def _overview(game: Game, held: Mapping[Ref, NamedList]) -> Question:
    """Show every list. Adding, ticking and striking out are here, as many prompts ask for them."""
    built_in = [each for each in rolling.built_in(game.story) if each.items]
    opening = (go(ref.name, place_of(ref)) for ref in (*held, *(Ref(b.name) for b in built_in)))
    controls = buttons(
        Option("add", "Add", _add_form(held), tone="main", timeless=True) if held else None,
        Option("new", "New list", _new_form(game), timeless=True),
        go("Sheet", "sheet") if game.hero.lists else None,
        go("Story", "story") if game.story else None,
    )
    shown = text.on_a_card(held.values()) or lines(
        "None yet. Keep rivals, skills or anything else to roll on, tick or strike out."
    )
    return Question(
        "Lists", shown, rows(*_marking(held), buttons_or_menu("Open a list", opening), controls)
    )


def _marking(held: Mapping[Ref, NamedList]) -> tuple[Row, Row]:
    """Return the menus that tick and strike out the standing entries of these lists."""
    ticks, strikes = {}, {}
    for ref, named in held.items():
        hint = ref.name if len(held) > 1 else ""
        for each in named.standing:
            key = f"{_code_of(ref)}:{fold(each.text)}"
            tick = bound(keeping.tick, ref, each, not each.ticked)
            ticks[key] = Option(f"tick:{key}", each.text, tick, hint, picked=each.ticked)
            strike = bound(keeping.strike, ref, each, True)
            strikes[key] = Option(f"strike:{key}", each.text, strike, hint)
    most = max(len(ticks), 2)  # a menu of one cannot be unticked
    return menu("Tick or untick", ticks.values(), most), menu("Strike out", strikes.values(), most)


def _list_menu(context: MenuContext, ref: Ref, named: NamedList) -> Question:
    def roll(turn: Turn) -> None:
        rolling.roll(turn, rolling.of_a_list(named, turn.author if ref.on_sheet else 0))

    allowed = filter_for(context.rulebook, context.game)
    barred = sum(not allowed.allows(each.text) for each in named.standing)
    is_full = 0 < named.most <= len(named.standing)
    shown = lines(
        *(text.one_to_a_line(named) or ["Nothing is on it yet."]),
        "It is full. Strike out or remove one to make room." if is_full else "",
        f"{counted(barred, 'entry', 'entries')} cannot come up in this story." if barred else "",
    )
    add = Option("add", "Add", _add_form({ref: named}), tone="main", timeless=True)
    can_roll = context.game.story and len(named.standing) > barred
    controls = buttons(
        None if is_full else add,
        Option("roll", "Roll", roll) if can_roll else None,
        _pin(context.game, named.name),
        Option("correct", "Name and limit", _correction(ref, named), timeless=True),
        Option("remove", "Remove", bound(keeping.remove, ref), tone="danger"),
        _BACK,
    )
    each = {_entry_code(entry): text.marked(entry) for entry in named.entries}
    opening = (go(label, f"{place_of(ref)}/{key}") for key, label in each.items())
    more = menu("Reweigh, edit, bring back or remove", opening)
    return Question(
        text.heading(named),
        shown,
        rows(*_marking({ref: named}), more, *wrapped(controls.options)),
        retired=(add,) if is_full else (),
    )


def _pin(game: Game, name: str) -> Option | None:
    return pin_buttons.switch(game.story, ToolUse(kind="list", name=name)) if game.story else None


def _entry_menu(ref: Ref, entry: ListEntry) -> Question:
    def save(turn: Turn, answers: Answers) -> None:
        keeping.rewrite(turn, ref, entry, answers.get("text", ""), _weight(answers) or 1)

    fields = (
        Field("text", "The entry", entry.text, limit=SENTENCE_LIMIT, long=True),
        Field("weight", "Weight", str(entry.weight), _WEIGHT_HINT, required=False),
    )
    strike = bound(keeping.strike, ref, entry, not entry.struck)
    controls = buttons(
        Option("edit", "Edit or reweigh", Form("Edit this entry", fields, save), timeless=True),
        Option("strike", "Bring back" if entry.struck else "Strike out", strike),
        Option("drop", "Remove", bound(keeping.remove_entry, ref, entry), tone="danger"),
        go("Back", place_of(ref)),
    )
    state = "It is struck out, so it never comes up." if entry.struck else ""
    return Question(ref.name, lines(text.marked(entry), state), rows(controls))


def _built_in_menu(game: Game, source: rolling.Rollable) -> Question:
    """Show the cast or the open threads as a list. Their own menus do the rest."""

    def reweighing(item: rolling.Item) -> Option:
        def save(turn: Turn, weight: str) -> None:
            number = whole_number(weight, "The weight", 1, HEAVIEST)
            by_name.reweigh(turn, source.name, item.text, number)

        form = typed(item.text, "Weight", save, value=str(item.weight), hint=_WEIGHT_HINT)
        return Option(f"weigh:{item.text}", item.text, form, timeless=True)

    def add(turn: Turn, answers: Answers) -> None:
        for entry in _typed_entries(answers) or [""]:
            by_name.add(turn, source.name, entry, None)

    form = Form(f"Add to {source.name}", (_entries_field(),), add)
    controls = buttons(
        Option("add", "Add", form, tone="main", timeless=True),
        Option("roll", "Roll", bound(rolling.roll, source)) if source.items else None,
        _pin(game, source.name),
        go("The cast", "cast") if source.name == CAST else go("Notes", "notes"),
        _BACK,
    )
    shown = lines(*(f"• {text.weighted(each.text, each.weight)}" for each in source.items))
    return Question(
        source.name,
        shown or lines("Nothing is on it yet."),
        rows(menu("Reweigh one", map(reweighing, source.items)), controls),
    )


def _add_form(held: Mapping[Ref, NamedList]) -> Form:
    refs = {_code_of(ref): ref for ref in list(held)[:MENU_LENGTH]}
    only = next(iter(held)) if len(held) == 1 else None

    def add(turn: Turn, answers: Answers) -> None:
        ref = refs.get(answers.get("list", "")) if "list" in answers else only
        if ref is None:
            raise RuleError("That list is gone, or has a new name. Press Add, and pick another.")
        keeping.add(turn, ref, _typed_entries(answers), _weight(answers))

    if only:
        weight = Field("weight", "Weight, if not 1", hint=_WEIGHT_HINT, required=False)
        return Form(f"Add to {only.name}", (_entries_field(), weight), add)
    choices = tuple((key, text.heading(held[ref])) for key, ref in refs.items())
    return Form("Add to a list", (Field("list", "List", choices=choices), _entries_field()), add)


def _new_form(game: Game) -> Form:
    def start(turn: Turn, answers: Answers) -> None:
        on_sheet = answers.get("where") == "sheet"
        ref = keeping.start(turn, answers.get("name", ""), _limit(answers), on_sheet=on_sheet)
        if entries := _typed_entries(answers):
            keeping.add(turn, ref, entries)

    places = (("story", "The story"), ("sheet", "My sheet"))
    where = (Field("where", "It belongs to", "story", choices=places),) if game.story else ()
    fields = (Field("name", "Name"), _entries_field(required=False), _limit_field(0), *where)
    return Form("A new list", fields, start)


def _correction(ref: Ref, named: NamedList) -> Form:
    def save(turn: Turn, answers: Answers) -> None:
        keeping.correct(turn, ref, answers.get("name", ""), _limit(answers))

    return Form("Name and limit", (Field("name", "Name", ref.name), _limit_field(named.most)), save)


def _entries_field(*, required: bool = True) -> Field:
    label = "Entries, one to a line"
    return Field("entries", label, limit=limits.TEXT_INPUT, required=required, long=True)


def _typed_entries(answers: Answers) -> list[str]:
    given = answers.get("entries", "").splitlines()
    closed = spoilers.closed_by_line([_BULLET.sub("", line) for line in given])
    return [line for line in closed if line.strip()]


def _limit_field(most: int) -> Field:
    return Field("most", "The most it holds", str(most or ""), "Blank for no limit", required=False)


def _limit(answers: Answers) -> int:
    return whole_number(answers.get("most", ""), "The limit", 0, MOST_ENTRIES)


def _weight(answers: Answers) -> int | None:
    given = answers.get("weight", "").strip()
    return whole_number(given, "The weight", 1, HEAVIEST) if given else None
