"""Questions as buttons, menus and forms, and presses read back.

Every control's id is `s1:verb:token:option`. Views and forms are stopped before they are sent,
so nothing is held in memory and a restart changes nothing.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import discord

from bot.rules.questions import Field, Form, Goto, Link, Option, Question, Row
from bot.rules.values import clipped
from bot.ui import embeds, limits

PREFIX = "s1"
GO = "go"
_MENU, _PAGE, _FORM, _MORE = "~", "^", "!", "~more"
_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "main": discord.ButtonStyle.primary,
    "good": discord.ButtonStyle.success,
    "danger": discord.ButtonStyle.danger,
}
Item = discord.ui.Button[Any] | discord.ui.Select[Any]


@dataclass(frozen=True)
class Address:
    verb: str
    token: str

    def id_for(self, option: str) -> str:
        return f"{PREFIX}:{self.verb}:{self.token}:{option}"


@dataclass(frozen=True)
class Screen:
    question: Question
    address: Address
    page: str = ""  # the option of the press that turned to this page


@dataclass(frozen=True)
class Press:
    address: Address
    option: str
    values: tuple[str, ...] = ()
    answers: Mapping[str, str] | None = None  # set when a form was submitted

    @property
    def opens_form(self) -> bool:
        return self.option.startswith(_FORM)


@dataclass
class Message:
    embeds: list[discord.Embed] = field(default_factory=list)
    view: discord.ui.View = field(default_factory=lambda: view_of([]))
    content: str | None = None

    @property
    def parts(self) -> dict[str, Any]:
        return {"content": self.content, "embeds": self.embeds, "view": self.view}


@lru_cache(maxsize=4096)
def code(option_id: str) -> str:
    """An option's id, short and plain enough for Discord."""
    if re.fullmatch(r"[a-z0-9-]{1,20}", option_id):
        return option_id
    return "#" + hashlib.sha256(option_id.encode()).hexdigest()[:10]


def words(text: Iterable[str]) -> Message:
    joined = "\n".join(map(embeds.escape, text))
    return Message(content=embeds.within(joined, limits.CONTENT))


def message_of(screen: Screen, told: Sequence[str] = ()) -> Message:
    question = screen.question
    pages = embeds.pages_of(question.lines)
    number = min(int(screen.page[1:]), len(pages) - 1) if screen.page.startswith(_PAGE) else 0
    shown = embeds.embed(question.title, pages[number])
    paged = len(pages) > 1
    rows = list(_rows([screen], limits.ROWS - paged))
    if paged:
        shown.set_footer(text=f"Page {number + 1} of {len(pages)}")
    if paged and len(rows) < limits.ROWS:
        turns = (("◀ Previous", number - 1), ("Next ▶", number + 1))
        rows.append(
            [
                discord.ui.Button(label=label, custom_id=screen.address.id_for(f"{_PAGE}{to}"))
                for label, to in turns
                if 0 <= to < len(pages)
            ]
        )
    return Message([shown], view_of(rows), words(told).content or None)


def controls_of(screens: Sequence[Screen]) -> discord.ui.View:
    return view_of(list(_rows(screens, limits.ROWS)))


def view_of(rows: list[list[Item]]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows[: limits.ROWS]):
        for item in row:
            item.row = number
            view.add_item(item)
    view.stop()
    return view


def form_of(form: Form, custom_id: str) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=clipped(form.title, limits.FORM_LABEL), custom_id=custom_id)
    for each in form.fields:
        modal.add_item(
            discord.ui.Label(text=clipped(each.label, limits.FORM_LABEL), component=_input(each))
        )
    modal.stop()
    return modal


def read_press(interaction: discord.Interaction) -> Press | None:
    data: dict[str, Any] = dict(interaction.data or {})
    parts = str(data.get("custom_id", "")).split(":", 3)
    if len(parts) != 4 or parts[0] != PREFIX:
        return None
    submitted = interaction.type is discord.InteractionType.modal_submit
    answers = dict(_answers(data.get("components", []))) if submitted else None
    return Press(Address(parts[1], parts[2]), parts[3], tuple(data.get("values", ())), answers)


def pressed(question: Question, press: Press) -> list[Option] | None:
    """The options that a press runs, or None if the question no longer offers one of them."""
    if press.option.startswith(_PAGE):
        return []
    offered = {code(option.id): option for option in question.options()}
    in_menu = press.option.startswith(_MENU)
    codes = (
        [value for value in press.values if value != _MORE]
        if in_menu
        else [press.option.removeprefix(_FORM)]
    )
    if any(each not in offered for each in codes):
        return None
    chosen = [offered[each] for each in codes]
    if not in_menu:
        return chosen
    number, start, size = _place(press.option)
    if number >= len(question.rows):
        return None
    row = question.rows[number]
    if row.most == 1 and chosen:
        return [option for option in chosen if not option.picked]
    unticked = [o for o in row.options[start : start + size] if o.picked and o not in chosen]
    return unticked + [option for option in chosen if not option.picked]


def page_after(press: Press) -> str:
    """Where a long menu stands after a press: on the same page, or the next if that was asked."""
    if _MORE not in press.values:
        return press.option if press.option.startswith((_MENU, _PAGE)) else ""
    number, start, size = _place(press.option)
    return f"{_MENU}{number}.{start + size}.{size}"


def _place(option: str) -> tuple[int, int, int]:
    number, start, size = map(int, option[1:].split("."))
    return number, start, size


def _rows(screens: Sequence[Screen], room: int) -> Iterator[list[Item]]:
    """A long menu spreads over the spare rows; past those, it turns pages."""
    spare = room - sum(len(screen.question.rows) for screen in screens)
    used: set[str] = set()
    for screen in screens:
        for number, row in enumerate(screen.question.rows):
            if not row.label:
                yield [_button(option, screen.address, used) for option in row.options]
                continue
            starts = range(0, len(row.options), limits.OPTIONS)
            if len(starts) - 1 <= max(spare, 0):
                spare -= len(starts) - 1
                yield from ([_menu(row, screen.address, number, s, limits.OPTIONS)] for s in starts)
                continue
            turned = _place(screen.page)[1] if screen.page.startswith(f"{_MENU}{number}.") else 0
            start = turned if turned < len(row.options) else 0
            yield [_menu(row, screen.address, number, start, limits.OPTIONS - 1)]


def _button(option: Option, address: Address, used: set[str]) -> Item:
    label = clipped("✓ " * option.picked + option.label, limits.BUTTON_LABEL)
    if isinstance(option.do, Link):
        return discord.ui.Button(label=label, url=option.do.url)
    custom_id = address.id_for(_FORM * isinstance(option.do, Form) + code(option.id))
    if isinstance(option.do, Goto):
        custom_id = Address(GO, address.token.partition(".")[0]).id_for(option.do.place)
    while custom_id in used:
        custom_id += "#"
    used.add(custom_id)
    style = _STYLES["main" if option.picked else option.tone]
    return discord.ui.Button(label=label, style=style, custom_id=custom_id)


def _menu(row: Row, address: Address, number: int, start: int, size: int) -> Item:
    shown = row.options[start : start + size]
    options = [
        discord.SelectOption(
            label=clipped(option.label, limits.OPTION_TEXT),
            value=code(option.id),
            description=clipped(option.hint, limits.OPTION_TEXT) or None,
            default=option.picked,
        )
        for option in shown
    ]
    label = row.label
    if len(shown) < len(row.options):
        label += f": {shown[0].label[:3].strip()} to {shown[-1].label[:3].strip()}"
    if size < limits.OPTIONS:
        options.append(discord.SelectOption(label="More…", value=_MORE))
    return discord.ui.Select(
        custom_id=address.id_for(f"{_MENU}{number}.{start}.{size}"),
        placeholder=clipped(label, limits.PLACEHOLDER),
        min_values=0 if any(option.picked for option in shown) and row.most > 1 else 1,
        max_values=min(row.most, len(options)),
        options=options,
    )


def _input(each: Field) -> discord.ui.Item[Any]:
    if each.choices:
        options = [
            discord.SelectOption(label=label, value=value, default=value == each.value)
            for value, label in each.choices
        ]
        return discord.ui.Select(
            custom_id=each.id,
            options=options,
            required=each.required,
            min_values=int(each.required),
        )
    return discord.ui.TextInput(
        custom_id=each.id,
        style=discord.TextStyle.long if each.long else discord.TextStyle.short,
        default=each.value or None,
        placeholder=each.hint or None,
        max_length=min(max(each.limit, len(each.value)), limits.TEXT_INPUT),
        required=each.required,
    )


def _answers(components: list[dict[str, Any]]) -> Iterator[tuple[str, str]]:
    for component in components:
        inner = (
            component.get("components") or [component["component"]]
            if "custom_id" not in component
            else []
        )
        yield from _answers(inner)
        if "custom_id" in component:
            yield (
                component["custom_id"],
                component.get("value") or "".join(component.get("values") or ()),
            )
