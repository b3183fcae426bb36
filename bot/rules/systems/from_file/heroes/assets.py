"""The assets that a hero holds: taking them, improving them, and their own meters and flags."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from bot.rules.engine.data.entry_filter import filter_for
from bot.rules.engine.derived import remembered
from bot.rules.engine.game_file.assets import Ability, Asset, Help
from bot.rules.engine.game_file.model import GameFile
from bot.rules.engine.game_file.moves import Offer
from bot.rules.engine.game_file.sheet import Meter
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.names import among, same
from bot.rules.state.values import RuleError, check_room, clipped
from bot.rules.story.tools import credits
from bot.rules.systems.from_file.hero import MOST_ASSETS, FileHero, Held, file_of, hero_of
from bot.rules.systems.from_file.heroes import sheet_changes

_MOST_IN_ONE_MENU = 25


@dataclass(frozen=True)
class Talent:
    """An ability that a hero has, on an asset that they can use."""

    asset: Asset
    place: int
    helps: tuple[Help, ...] = ()  # those that bear on the move at hand

    @property
    def adds(self) -> int:
        return self.ability.adds or max((each.adds for each in self.helps), key=abs, default=0)

    @property
    def offers(self) -> list[Offer]:
        return [*self.ability.offers, *(offer for each in self.helps for offer in each.offers)]

    @property
    def names_the_move(self) -> bool:
        return any(each.moves for each in self.helps)

    @property
    def id(self) -> str:
        return f"{self.asset.name}/{self.place}"

    @property
    def ability(self) -> Ability:
        return self.asset.abilities[self.place]


def held_by(rules: GameFile, hero: FileHero) -> list[tuple[Asset, Held]]:
    return [(asset, held) for held in hero.assets if (asset := rules.asset(held.name))]


@remembered
def talents(rules: GameFile, hero: FileHero) -> list[Talent]:
    return [
        Talent(asset, place)
        for asset, held in held_by(rules, hero)
        if not any(flag.disables and flag.name in held.flags for flag in asset.flags)
        for place in held.abilities
    ]


def with_meter(
    rules: GameFile, hero: FileHero, name: str, kinds: tuple[str, ...] = ()
) -> Iterator[tuple[Asset, Meter, int]]:
    """Yield each of the hero's assets that has this meter, with the meter and its value."""
    for asset, held in held_by(rules, hero):
        meter = called(name, asset.meters)
        if meter and (not kinds or among(asset.kind, kinds) or among(asset.name, kinds)):
            yield asset, _as_raised(meter, asset, held), held.meters[meter.name]


def _as_raised(meter: Meter, asset: Asset, held: Held) -> Meter:
    """Return an asset's meter at the size that its holder's abilities give it."""
    size = max((asset.abilities[n].raises.get(meter.name, 0) for n in held.abilities), default=0)
    return meter.but(size=size) if size > meter.size else meter


def not_held(rulebook: Rulebook, game: Game) -> list[Asset]:
    """List the assets that the hero could take, which leaves out mature ones where they are off."""
    held, allowed = {each.name for each in hero_of(game).assets}, filter_for(rulebook, game)
    everything = file_of(rulebook, game.hero).assets
    if len(everything) > _MOST_IN_ONE_MENU:  # each menu can then say which names it holds
        everything = tuple(sorted(everything, key=lambda each: each.name.casefold()))
    return [each for each in everything if each.name not in held and allowed.allows(each.name)]


def ability_text(ability: Ability, limit: int) -> str:
    text = " ".join(ability.text.split())
    return clipped(f"{ability.name}: {text}" if ability.name else text, limit)


def condition_text(ability: Ability, limit: int) -> str:
    """Return an ability's text from its first "When", as little room would cut off the rule."""
    _, when, rule = " ".join(ability.text.split()).partition("When ")
    return clipped(when + rule, limit) if when else ability_text(ability, limit)


def pitch_of(asset: Asset) -> str:
    first = ability_text(asset.abilities[0], 100) if asset.abilities else asset.text
    return clipped(f"{asset.kind} · {first}", 100)


def take(turn: Turn, asset: Asset) -> None:
    """Put an asset on the sheet. A shared one comes as the party has it."""
    hero = hero_of(turn.game)
    if called(asset.name, hero.assets):
        raise RuleError(f"{hero.name} has {asset.name} already. /sheet shows it.")
    check_room(len(hero.assets), MOST_ASSETS, "assets")
    others = (called(asset.name, hero_of(each).assets) for each in turn.game.as_each_other_hero)
    held = (asset.shared and next(filter(None, others), None)) or Held(
        name=asset.name,
        abilities=tuple(n for n, ability in enumerate(asset.abilities) if ability.starts),
        meters={meter.name: meter.first_value for meter in asset.meters},
    )
    sheet_changes.change_heroes(turn, lambda h: h.but(assets=(*h.assets, held)), shared=False)
    credits.add(turn, asset.credit)
    turn.note(asset.name, f"New {asset.kind.lower()}")
    if asset.abilities and not held.abilities:
        turn.add_choice("ability", subject=asset.name)


def discard(turn: Turn, asset: Asset) -> None:
    kept = tuple(each for each in hero_of(turn.game).assets if each.name != asset.name)
    turn.change_hero(assets=kept)
    turn.note(asset.name, "Discarded")


def change(turn: Turn, asset: Asset, changed: Callable[[Held], Held]) -> None:
    def with_it_changed(hero: FileHero) -> FileHero:
        held = (changed(each) if same(each.name, asset.name) else each for each in hero.assets)
        return hero.but(assets=tuple(held))

    sheet_changes.change_heroes(turn, with_it_changed, shared=asset.shared)


def set_ability(turn: Turn, asset: Asset, place: int, has_it: bool) -> None:
    def changed(held: Held) -> Held:
        others = set(held.abilities) - {place}
        return held.but(abilities=tuple(sorted(others | {place} if has_it else others)))

    change(turn, asset, changed)
    text = ability_text(asset.abilities[place], 120)
    turn.note(text, f"{asset.name} {'gains' if has_it else 'loses'}")


def can_move(meter: Meter, value: int, by: int) -> bool:
    return value < meter.size if by > 0 else value > meter.lowest


def meter_name(asset: Asset, meter: Meter) -> str:
    return f"{asset.name} {meter.name.lower()}"


def move_meter(turn: Turn, asset: Asset, meter: Meter, by: int) -> None:
    held = called(asset.name, hero_of(turn.game).assets)
    meter = _as_raised(meter, asset, held) if held else meter
    if held is None or not can_move(meter, held.meters[meter.name], by):
        raise RuleError(f"{meter_name(asset, meter)} can go no further that way. /sheet shows it.")
    old = held.meters[meter.name]
    new = min(max(old + by, meter.lowest), meter.size)
    change(turn, asset, lambda each: each.but(meters=each.meters | {meter.name: new}))
    sheet_changes.note_meter(turn, meter_name(asset, meter), old, by, new)


def set_flag(turn: Turn, asset: Asset, name: str, marked: bool) -> None:
    change(turn, asset, lambda h: h.but(flags=sheet_changes.with_flag(h.flags, name, marked)))
    turn.note(f"{asset.name}: {name}", "Marked" if marked else "Cleared")


def buy(turn: Turn, asset: Asset, ability: int | None = None) -> None:
    """Spend experience on a new asset, or on one more ability of an asset that the hero holds."""
    prices = file_of(turn.rulebook, turn.game.hero).sheet.experience
    assert prices is not None
    sheet_changes.move_experience(turn, -(prices.asset if ability is None else prices.upgrade))
    if ability is None:
        take(turn, asset)
    else:
        set_ability(turn, asset, ability, True)
