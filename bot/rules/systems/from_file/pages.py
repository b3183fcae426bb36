"""The pages of /rules for a game file: its moves, its assets, and whatever else it describes."""

from collections.abc import Container, Iterator

from bot.rules.engine.data.wording import number_for
from bot.rules.engine.game_file import intro
from bot.rules.engine.game_file.assets import Asset
from bot.rules.engine.game_file.model import SYSTEM_ID, GameFile
from bot.rules.engine.game_file.moves import Move
from bot.rules.engine.reports.pages import Page
from bot.rules.state.values import Line, clipped, lines
from bot.rules.systems.from_file import oracle_page

_PAGE = 3500  # characters


def pages_of(scenario_id: str, rules: GameFile, left_out: Container[str] = ()) -> Iterator[Page]:
    def pages(kind: str, name: str, text: str, credit: str, *also: str) -> Iterator[Page]:
        for number, part in enumerate(_parts(text), 1):
            title = name if number == 1 else f"{name}, part {number}"
            page_id = f"game-{number_for(scenario_id, kind, title, text):x}"
            paragraphs = map(intro.line_of, part) if name == intro.PAGE else part
            shown = lines(*paragraphs, ("From", credit))
            yield Page(
                page_id, kind.lower(), title, also, shown, games=(SYSTEM_ID,), scenario=scenario_id
            )

    if whole := intro.laid_out(rules.intro).whole:
        yield from pages("rule", intro.PAGE, whole, rules.credit)
    for move in rules.all_moves:
        yield from pages("move", move.name, _move_text(move), move.credit)
    if oracle := rules.oracle:
        text = "\n".join(oracle_page.paragraphs(rules, oracle))
        yield from pages("rule", oracle.name, text, oracle.credit, "oracle", "odds", "yes or no")
    for asset in rules.assets:
        yield from pages(asset.kind, asset.name, _asset_text(asset), asset.credit)
    for truth in rules.truths:
        for_all = (each for each in truth.answers if each.text not in left_out)
        answers = (f"({n}) {a.text}\n{a.detail}" for n, a in enumerate(for_all, 1))
        yield from pages("truth", truth.name, "\n".join(answers), truth.credit)
    for each in rules.pages:
        yield from pages(each.kind, each.name, each.text, each.credit)


def _parts(text: str) -> Iterator[list[str]]:
    """Yield a text's paragraphs, as many at a time as fit on a page."""
    part: list[str] = []
    size = 0
    for paragraph in (clipped(each.strip(), _PAGE) for each in text.splitlines()):
        if size + len(paragraph) > _PAGE:
            yield part
            part, size = [], 0
        part.append(paragraph)
        size += len(paragraph) + 1
    yield part


def _move_text(move: Move) -> str:
    outcomes = (str(Line(label=each.name, text=each.text)) for each in move.outcomes)
    return "\n".join((move.text, *outcomes))


def _asset_text(asset: Asset) -> str:
    abilities = (
        f"{'●' if a.starts else '○'} {Line(label=a.name or '', text=a.text)}"
        for a in asset.abilities
    )
    meters = (f"{meter.name}: up to {meter.size}" for meter in asset.meters)
    return "\n".join((asset.text, *abilities, *meters))
