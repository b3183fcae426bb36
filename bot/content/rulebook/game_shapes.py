"""Choosing the model for a scenario or structure, since each system may have its own."""

from collections.abc import Collection
from typing import Any, get_args

from bot.rules.engine.data.shapes import Scenario, Structure
from bot.rules.engine.system import Content, GameSystem
from bot.rules.state.values import Frozen


def for_its_game(
    systems: Collection[GameSystem], model: type[Frozen], raw: Any
) -> tuple[type[Any], Any]:
    """Return the model that an entry's game reads it with, and the values to give that model.

    Fields that only other games have are left out. They have always been accepted and ignored, so
    stored packs and other packages' data may hold them.
    """
    if model not in (Scenario, Structure) or not isinstance(raw, dict):
        return model, raw
    game = str(raw.get("game") or next(iter(systems)).id).lower()
    content = next((each.content for each in systems if each.id.lower() == game), Content())
    if model is Scenario:
        scenario_types = [each.content.scenario_type for each in systems]
        return content.scenario_type, _own_fields(raw, content.scenario_type, scenario_types)

    structure_types = [each.content.structure_type for each in systems]
    values = _own_fields(raw, content.structure_type, structure_types)
    if isinstance(parts := values.get("parts"), list):
        own, part_types = _part_type(content.structure_type), list(map(_part_type, structure_types))
        values["parts"] = [_own_fields(part, own, part_types) for part in parts]
    return content.structure_type, values


def _own_fields(raw: Any, own: type[Frozen], others: Collection[type[Frozen]]) -> Any:
    """Drop the fields that only the other models have. Unknown ones stay, to be reported."""
    if not isinstance(raw, dict):
        return raw
    foreign = {name for model in others for name in model.model_fields} - set(own.model_fields)
    return {name: value for name, value in raw.items() if name not in foreign}


def _part_type(structure_type: type[Structure]) -> Any:
    return get_args(structure_type.model_fields["parts"].annotation)[0]
