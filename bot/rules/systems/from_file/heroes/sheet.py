"""The sheet of a hero in a game from a file."""

from collections.abc import Iterable, Iterator

from bot.rules.engine.data.shapes import Scenario
from bot.rules.engine.game_file.model import GameFile
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.system import CreationStep, Lines, Sheet
from bot.rules.engine.turn import Action, Turn
from bot.rules.state.game import Game
from bot.rules.state.names import find, same
from bot.rules.state.tasks import Build
from bot.rules.state.values import as_many_as_fit, lines, meter
from bot.rules.story.hero import free_text
from bot.rules.systems.from_file.hero import FileHero, Held, file_of, hero_of
from bot.rules.systems.from_file.heroes import assets, creation, sheet_changes, xp_menu
from bot.rules.systems.from_file.moves import ways

_MOST_DOTS = 10


class FileSheet(Sheet):
    hero_type = FileHero

    def is_optional(self, rulebook: Rulebook, scenario_id: str) -> bool:
        return not rulebook.games[scenario_id].needs_a_hero

    def blank(self, rulebook: Rulebook, scenario_id: str, name: str) -> FileHero:
        return creation.blank(rulebook.games[scenario_id], scenario_id, name)

    def creation_steps(self, turn: Turn, build: Build) -> Iterable[CreationStep]:
        return creation.steps(turn, build)

    def finish_creation(self, turn: Turn, build: Build) -> None:
        creation.finish(turn, build)

    def counts_as_a_step(self, name: str) -> bool:
        return name != "given"

    def suits(self, rulebook: Rulebook, hero: FileHero, scenario: Scenario) -> bool:
        return hero.scenario == scenario.id and not any(self.faults(rulebook, hero))

    def title(self, hero: FileHero) -> str:
        return hero.name or "Your sheet"

    def introduction(self, rulebook: Rulebook, hero: FileHero) -> Lines:
        held = as_many_as_fit([each.title for each in hero.assets], 1000, ", ")
        return lines(_stats(hero), ("Assets", held), *hero.text.splitlines())

    def typed_text(self, hero: FileHero) -> str:
        written = (text for held in hero.assets for text in held.written.values())
        return "\n".join(filter(None, (*written, hero.text)))

    def numbers(self, hero: FileHero) -> dict[str, int]:
        return free_text.numbers(hero.text) | ways.numbers_of(hero)

    def unclear_numbers(self, hero: FileHero) -> dict[str, tuple[int, ...]]:
        return free_text.unclear_numbers(hero.text)

    def lines(self, rulebook: Rulebook, hero: FileHero) -> Lines:
        rules = file_of(rulebook, hero)
        legacies = (f"{n} {sheet_changes.legacy_text(rules, t)}" for n, t in hero.legacies.items())
        experience = rules.sheet.experience
        return lines(
            _stats(hero),
            *_meter_lines(rules, hero),
            ("Marked", ", ".join(hero.flags)),
            ("Next move", f"{hero.next_roll:+}" if hero.next_roll else ""),
            *((asset.kind, held_text(held)) for asset, held in assets.held_by(rules, hero)),
            ("Legacy", " · ".join(legacies)),
            (experience.name, str(hero.xp)) if experience else None,
            *hero.text.splitlines(),
        )

    def in_brief(self, rulebook: Rulebook, hero: FileHero) -> Lines:
        return self.introduction(rulebook, hero.but(text=""))

    def at_a_glance(self, rulebook: Rulebook, hero: FileHero) -> str:
        meters = (f"{name} {value}" for name, value in hero.meters.items())
        return as_many_as_fit([*meters, *hero.flags], 200) or free_text.at_a_glance(hero.text)

    def ties(self, rulebook: Rulebook, hero: FileHero) -> list[Lines]:
        return [lines(*(("It involves", each.title) for each in hero.assets))]

    def meters(self, rulebook: Rulebook, hero: FileHero) -> list[str]:
        rules = file_of(rulebook, hero)
        own = (assets.meter_name(a, m) for a, _ in assets.held_by(rules, hero) for m in a.meters)
        return [*sheet_changes.number_names(rules), *own]

    def move_meter(self, turn: Turn, name: str, by: int) -> None:
        for asset, _ in assets.held_by(file_of(turn.rulebook, turn.game.hero), hero_of(turn.game)):
            for each in asset.meters:
                if same(name, assets.meter_name(asset, each)):
                    assets.move_meter(turn, asset, each, by)
                    return
        sheet_changes.move_number(turn, name, by)

    def for_sale(self, rulebook: Rulebook, game: Game) -> list[str]:
        return list(_purchases(rulebook, game))

    def buy(self, turn: Turn, text: str) -> None:
        if not file_of(turn.rulebook, turn.game.hero).sheet.experience:
            raise self.refusal("XP")
        found = _purchases(turn.rulebook, turn.game).items()
        find(text, found, "thing to buy", "/xp spend alone lists them.")(turn)

    def faults(self, rulebook: Rulebook, hero: FileHero) -> Iterator[str]:
        rules = rulebook.games.get(hero.scenario)
        if rules is None:
            yield "its hero's game is missing"
            return
        fresh = creation.blank(rules, hero.scenario, hero.name)
        if (set(hero.meters), set(hero.legacies)) != (set(fresh.meters), set(fresh.legacies)):
            yield "its hero's meters are not those of the game"
        for asset, held in assets.held_by(rules, hero):
            has_its_meters = set(held.meters) == {each.name for each in asset.meters}
            if not has_its_meters or any(n >= len(asset.abilities) for n in held.abilities):
                yield f"its hero's {asset.name} is not that of the game"


def _purchases(rulebook: Rulebook, game: Game) -> dict[str, Action]:
    offered = (*xp_menu.upgrades(rulebook, game), *xp_menu.new_assets(rulebook, game))
    return {option.label: option.do for option in offered if callable(option.do)}


def _stats(hero: FileHero) -> str:
    return " · ".join(f"{name} {value}" for name, value in hero.stats.items())


def _meter_lines(rules: GameFile, hero: FileHero) -> Iterator[tuple[str, str]]:
    for each in rules.sheet.all_meters:
        value, top = hero.meters[each.name], sheet_changes.top_of(rules, hero, each)
        if each is rules.sheet.momentum:
            yield each.name, f"{value:+} of {top}, resets to {sheet_changes.reset_of(rules, hero)}"
        else:
            dots = meter(value, top) if each.lowest == 0 and top <= _MOST_DOTS else ""
            yield each.name, f"{dots} {value}/{top}".strip()


def held_text(held: Held) -> str:
    meters = (f"{name.lower()} {value}" for name, value in held.meters.items())
    return ", ".join((held.title, *meters, *(flag.lower() for flag in held.flags)))
