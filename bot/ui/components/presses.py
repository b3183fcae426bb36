"""Reading a press or a submitted form, and finding the options that it chose."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import discord

from bot.rules.engine.questions import Option, Question
from bot.rules.state.names import without_number_marks
from bot.ui.components.addresses import (
    FORM_MARK,
    MENU_MARK,
    MORE,
    PAGE_MARK,
    PREFIX,
    VERSION_MARK,
    Address,
    code,
    menu_place,
)


@dataclass(frozen=True)
class Press:
    address: Address
    option: str
    values: tuple[str, ...] = ()
    answers: Mapping[str, str] | None = None  # set when a form was submitted
    typed: tuple[str, ...] = ()  # those of its answers that were typed, and not picked
    version: str = ""  # of the form

    @property
    def opens_form(self) -> bool:
        return self.option.startswith(FORM_MARK)


def read_press(interaction: discord.Interaction) -> Press | None:
    data: dict[str, Any] = dict(interaction.data or {})
    parts = str(data.get("custom_id", "")).split(":", 3)
    if len(parts) != 4 or parts[0] != PREFIX:
        return None
    submitted = interaction.type is discord.InteractionType.modal_submit
    inputs = list(_inputs(data.get("components", [])))
    answers = {each["custom_id"]: _answer(each) for each in inputs} if submitted else None
    typed = tuple(each["value"] for each in inputs if each.get("value"))
    address = Address(parts[1], parts[2])
    option, _, version = parts[3].partition(VERSION_MARK)
    return Press(address, option, tuple(data.get("values", ())), answers, typed, version)


def pressed(question: Question, press: Press) -> list[Option] | None:
    """Return the options that a press runs, or None if one of them is no longer on offer."""
    if press.option.startswith(PAGE_MARK):
        return []
    answerable = question.answerable()
    offered = {code(without_number_marks(option.id)): option for option in answerable}
    offered |= {code(option.id): option for option in answerable}
    in_menu = press.option.startswith(MENU_MARK)
    codes = (
        [value for value in press.values if value != MORE]
        if in_menu
        else [press.option.removeprefix(FORM_MARK)]
    )
    if any(each not in offered for each in codes):
        return None
    chosen = [offered[each] for each in codes]
    if not in_menu:
        return chosen
    number, start, size = menu_place(press.option)
    if number >= len(question.rows):
        return None
    row = question.rows[number]
    if row.most == 1 and chosen:
        return [option for option in chosen if not option.picked]
    unticked = [o for o in row.options[start : start + size] if o.picked and o not in chosen]
    return unticked + [option for option in chosen if not option.picked]


def page_after(press: Press) -> str:
    """Return the page to show after a press: the same one, or the next if that was asked for."""
    if MORE not in press.values:
        return press.option if press.option.startswith((MENU_MARK, PAGE_MARK)) else ""
    number, start, size = menu_place(press.option)
    return f"{MENU_MARK}{number}.{start + size}.{size}"


def _inputs(components: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Yield a form's fields, from inside the rows or labels that hold them."""
    for component in components:
        if "custom_id" in component:
            yield component
        else:
            yield from _inputs(component.get("components") or [component["component"]])


def _answer(field: dict[str, Any]) -> str:
    return field.get("value") or "\n".join(field.get("values") or ())
