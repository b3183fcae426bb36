"""The private cards of a hero's assets."""

from bot.rules.engine.choices import bound
from bot.rules.engine.data.wording import number_for
from bot.rules.engine.game_file.assets import Asset
from bot.rules.engine.questions import (
    Answers,
    Field,
    Form,
    Option,
    Question,
    buttons,
    buttons_or_menu,
    go,
    menu,
    rows,
)
from bot.rules.engine.reports.events import Coined
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.names import fold
from bot.rules.state.values import NAME_LIMIT, lines, tidy
from bot.rules.story.hero.sheet_menus import BACK
from bot.rules.systems.from_file.hero import Held, file_of, hero_of
from bot.rules.systems.from_file.heroes import assets
from bot.rules.systems.from_file.heroes.sheet import held_text

_ROOM_FOR_ABILITIES = 3000


def assets_menu(rulebook: Rulebook, game: Game, args: tuple[str, ...]) -> Question:
    rules, hero = file_of(rulebook, game.hero), hero_of(game)
    held = {str(number_for(fold(a.name))): (a, h) for a, h in assets.held_by(rules, hero)}
    if args and args[0] in held:
        return _asset_card(*held[args[0]])
    gifts = (
        Option(f"take:{each.name}", each.name, bound(assets.take, each), assets.pitch_of(each))
        for each in assets.not_held(rulebook, game)
    )
    controls = rows(
        buttons_or_menu(
            "Open one", (go(a.name, f"assets/{code}") for code, (a, _) in held.items())
        ),
        menu("Add one, at no price", gifts),
        buttons(BACK),
    )
    text = lines(*((asset.kind, held_text(each)) for asset, each in held.values()))
    return Question("Assets", text or lines("None yet."), controls)


def _asset_card(asset: Asset, held: Held) -> Question:
    room = _ROOM_FOR_ABILITIES // max(len(asset.abilities), 1)
    text = lines(
        (asset.kind, held_text(held)),
        *(
            f"{'●' if place in held.abilities else '○'} {assets.ability_text(ability, room)}"
            for place, ability in enumerate(asset.abilities)
        ),
    )
    steps = (
        Option(f"meter:{m.name}:{by}", f"{by:+} {m.name}", bound(assets.move_meter, asset, m, by))
        for m in asset.meters
        for by in (-1, 1)
    )
    flags = (
        Option(
            f"flag:{flag.name}",
            flag.name,
            bound(assets.set_flag, asset, flag.name, flag.name not in held.flags),
            picked=flag.name in held.flags,
        )
        for flag in asset.flags
    )
    abilities = [
        Option(
            f"ability-{place}",
            ability.name or f"Ability {place + 1}",
            bound(assets.set_ability, asset, place, place not in held.abilities),
            assets.ability_text(ability, 100),
            picked=place in held.abilities,
        )
        for place, ability in enumerate(asset.abilities)
    ]
    last = buttons(
        Option("write", "Write on it", _blanks_form(asset, held)) if asset.blanks else None,
        Option("discard", "Discard", bound(assets.discard, asset), tone="danger"),
        go("Back", "assets"),
    )
    controls = rows(
        buttons_or_menu("Move a meter", steps),
        buttons_or_menu("Mark or clear", flags, len(asset.flags)),
        menu("Correct its abilities", abilities, max(len(abilities), 2)),
        last,
    )
    return Question(asset.name, text, controls)


def _blanks_form(asset: Asset, held: Held) -> Form:
    def submit(turn: Turn, answers: Answers) -> None:
        given = {
            b: tidy(answers.get(f"blank-{n}", ""), NAME_LIMIT) for n, b in enumerate(asset.blanks)
        }
        written = {blank: text for blank, text in given.items() if text}
        assets.change(turn, asset, lambda each: each.but(written=written))
        for text in written.values() if asset.shared else ():
            if text not in held.written.values():
                turn.emit(Coined("piece", text))
        turn.label = f"writing on {asset.name}"

    fields = (
        Field(f"blank-{n}", blank, held.written.get(blank, ""), required=False)
        for n, blank in enumerate(asset.blanks)
    )
    return Form(asset.name, tuple(fields), submit)
