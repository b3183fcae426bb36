"""The steps that make a hero: stats, assets, and the truths of their world."""

from collections.abc import Iterator
from itertools import accumulate, groupby

from bot.rules.engine.choices import Choice, bound
from bot.rules.engine.data.entry_filter import filter_for
from bot.rules.engine.game_file import intro
from bot.rules.engine.game_file.model import Answer, GameFile, Truth
from bot.rules.engine.questions import Option, typed
from bot.rules.engine.reports.events import Drawn
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.engine.system import CreationStep
from bot.rules.engine.turn import Turn
from bot.rules.state import roles
from bot.rules.state.game import Game
from bot.rules.state.lists import MOST_ON_A_SHEET
from bot.rules.state.names import among
from bot.rules.state.tasks import Build, PendingChoice
from bot.rules.state.tools import MOST_NOTES
from bot.rules.state.values import NAME_LIMIT, SENTENCE_LIMIT, Line, clipped, counted, lines, tidy
from bot.rules.story.tools import credits, notes, table_rolls
from bot.rules.systems.from_file import tables
from bot.rules.systems.from_file.hero import FileHero, change_state, file_of, hero_of, state_of
from bot.rules.systems.from_file.heroes import assets, sheet_changes
from bot.rules.systems.from_file.turns import first_pins, table_top

_TRUTHS = "Truths"
_GOES_ON = " (continued)"
_ON_ONE_SCREEN = 700  # characters, on a phone
_ROOM_FOR_TRUTHS = 3600  # characters, so that they fit one note
_TRUTHS_ON_A_CARD = 450  # characters, which leaves room on the screen for the first scene
_LONG_TRUTHS_ON_A_CARD = 5


def blank(rules: GameFile, scenario_id: str, name: str) -> FileHero:
    return FileHero(
        name=name,
        scenario=scenario_id,
        text=rules.sheet.text,
        meters={meter.name: meter.first_value for meter in rules.sheet.all_meters},
        legacies={legacy.name: 0 for legacy in rules.sheet.legacies},
    )


def steps(turn: Turn, build: Build) -> Iterator[CreationStep]:
    rules, story = file_of(turn.rulebook, turn.game.hero), turn.game.story
    if not build.ready_made:
        values = rules.sheet.stats.assign
        for value in sorted(set(values), reverse=True)[:-1]:  # the rest get the lowest
            asking = bound(Turn.add_choice, "stat", values.count(value), subject=str(value))
            yield f"stat/{value}", asking
        yield "given", _give_the_rest
        if rules.sheet.assets and any(each.at_start and not each.given for each in rules.assets):
            yield "assets", bound(Turn.add_choice, "asset", rules.sheet.assets)
    if rules.truths and story and story.book_number == 1 and not build.joins:
        yield "truths", _ask_for_truths


def _ask_for_truths(turn: Turn) -> None:
    forget_unfinished_truths(turn)
    turn.add_choice("truths")


def forget_unfinished_truths(turn: Turn) -> None:
    """Drop the truths settled so far if nobody is settling the rest, since all are asked again."""
    if not any(isinstance(t, PendingChoice) and t.need == "truth" for t in turn.game.tasks):
        change_state(turn, truths=())


def _give_the_rest(turn: Turn) -> None:
    rules, hero = file_of(turn.rulebook, turn.game.hero), hero_of(turn.game)
    stats = rules.sheet.stats
    turn.change_hero(stats={name: hero.stats.get(name, min(stats.assign)) for name in stats.names})
    for asset in rules.assets:
        if asset.given:
            assets.take(turn, asset)


def stat_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    stats, hero, value = (
        file_of(rulebook, game.hero).sheet.stats,
        hero_of(game),
        int(pending.subject),
    )

    def assign(turn: Turn, name: str) -> None:
        turn.change_hero(stats=hero_of(turn.game).stats | {name: value})

    free = tuple(Option(n, n, bound(assign, n)) for n in stats.names if n not in hero.stats)
    in_order = ", ".join(f"{each:+}" for each in sorted(stats.assign, reverse=True))
    so_far = ", ".join(f"{name} {number:+}" for name, number in hero.stats.items())
    return Choice(
        f"Choose {counted(pending.count, 'stat')} at {value:+}",
        ((f"At {value:+}", free),),
        lines(f"Your stats get {in_order}, in any order.", ("So far", so_far)),
        skip="",
    )


def asset_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    hero = hero_of(game)
    options = tuple(
        Option(f"asset:{each.name}", each.name, bound(assets.take, each), assets.pitch_of(each))
        for each in assets.not_held(rulebook, game)
        if each.at_start
    )
    text = lines(
        "/rules shows any asset in full.", ("So far", ", ".join(each.name for each in hero.assets))
    )
    return Choice(f"Choose {counted(pending.count, 'asset')}", (("Pick assets", options),), text)


def ability_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    asset = file_of(rulebook, game.hero).asset(pending.subject)
    title = f"Choose an ability of {pending.subject}"
    if asset is None or not called(asset.name, hero_of(game).assets):
        return Choice(title)
    options = tuple(
        Option(f"ability-{n}", each.name or str(n + 1), bound(assets.set_ability, asset, n, True))
        for n, each in enumerate(asset.abilities)
    )
    text = lines(
        *((o.label, clipped(a.text, 500)) for o, a in zip(options, asset.abilities, strict=True))
    )
    return Choice(title, (("Pick one", options),), text, skip="")


def _truths(rulebook: Rulebook, game: Game) -> list[Truth]:
    """Return the game's truths, without their mature answers where those are off."""
    allowed = filter_for(rulebook, game)
    return [
        truth.but(answers=tuple(each for each in truth.answers if allowed.allows(each.text)))
        for truth in file_of(rulebook, game.hero).truths
    ]


def truths_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    truths = _truths(rulebook, game)

    def roll_all(turn: Turn) -> None:
        for truth in truths:
            answers = _by_weight(truth)
            _settle(turn, truth, answers[turn.dice.roll(len(answers)) - 1])

    def one_by_one(turn: Turn) -> None:
        for truth in truths:
            turn.add_choice("truth", subject=truth.name)

    rolled = Option("all", "Roll them all", roll_all)
    options = (rolled, Option("each", "Choose each", one_by_one))
    text = lines(f"These settle what your world is like: {', '.join(t.name for t in truths)}.")
    return Choice("The truths of your world", (("Truths", options),), text, rolls=(rolled,))


def truth_choice(rulebook: Rulebook, game: Game, pending: PendingChoice) -> Choice:
    truth = called(pending.subject, _truths(rulebook, game))
    if truth is None:
        return Choice(pending.subject)

    def write(turn: Turn, text: str) -> None:
        _keep(turn, Line(label=truth.name, text=tidy(text), author=turn.author))

    by_answer = {
        id(answer): Option(f"answer-{n}", str(n), bound(_settle, truth, answer))
        for n, answer in enumerate(truth.answers, 1)
    }
    texts, more = [f"{each.text} {each.detail}" for each in truth.answers], ""
    if sum(map(len, texts)) > _ON_ONE_SCREEN and any(each.detail for each in truth.answers):
        texts, more = [each.text for each in truth.answers], f"/rules {truth.name} tells more."
    told = ((f"{n}", clipped(text, 1800 // len(texts))) for n, text in enumerate(texts, 1))
    return Choice(
        truth.name,
        (("Pick one", tuple(by_answer.values())),),
        lines(*told, more),
        own=typed(truth.name, "What is true?", write, limit=SENTENCE_LIMIT),
        rolls=tuple(by_answer[id(answer)] for answer in _by_weight(truth)),
    )


def _by_weight(truth: Truth) -> list[Answer]:
    return [answer for answer in truth.answers for _ in range(answer.weight)]


def _settle(turn: Turn, truth: Truth, answer: Answer) -> None:
    credits.add(turn, truth.credit)
    table_rolls.note_mature(turn, [answer.text])
    more = f"({tables.result(turn, answer.table)})" if answer.table else ""
    text = clipped(f"{answer.text} {more}".strip(), _room_left(turn) - len(truth.name))
    _keep(turn, Line(label=truth.name, text=text))


def _room_left(turn: Turn) -> int:
    """Return the next truth's share of the note, with what the earlier ones left of theirs."""
    share = _ROOM_FOR_TRUTHS // len(file_of(turn.rulebook, turn.game.hero).truths)
    earlier = state_of(turn.game).truths
    return share + max(sum(share - len(each.label) - len(each.text) for each in earlier), 0)


def _keep(turn: Turn, truth: Line) -> None:
    change_state(turn, truths=(*state_of(turn.game).truths, truth))


def finish(turn: Turn, build: Build) -> None:
    """Credit the game, and lay out its tools and truths or give a joining hero what is shared."""
    rules = file_of(turn.rulebook, turn.game.hero)
    if not build.ready_made:
        held, shapes = turn.game.hero.lists, rules.sheet.lists  # a sequel may have brought some
        own = (called(each.name, held) or table_top.suiting(turn, each) for each in shapes)
        added = (each for each in held if not called(each.name, shapes))
        turn.change_hero(lists=(*own, *added)[:MOST_ON_A_SHEET])
    if turn.game.story is None:
        return
    credits.add(turn, rules.credit)
    for asset, _ in assets.held_by(rules, hero_of(turn.game)):
        credits.add(turn, asset.credit)
    if build.joins:
        _share_with_the_party(turn, rules)
        return
    _restart_the_meters_of_endings(turn, rules)
    table_top.lay_out(turn, rules)
    if turn.story.book_number == 1:
        _lead_in(turn, rules)
    first_pins.lay_out(turn, rules)
    if truths := state_of(turn.game).truths:
        change_state(turn, truths=())
        _set_down(turn, truths)


def _set_down(turn: Turn, truths: tuple[Line, ...]) -> None:
    """Keep the truths in a note, and post the first few, or all if no note can show them."""
    is_noted = len(turn.story.notes) < MOST_NOTES and not called(_TRUTHS, turn.story.notes)
    lengths = list(accumulate(len(each.label + each.text) for each in truths))
    if is_noted and lengths[-1] <= _ROOM_FOR_TRUTHS:
        shown = truths[: max(sum(length <= _TRUTHS_ON_A_CARD for length in lengths), 1)]
        rest = f"All {len(truths)} are in /note list, as {_TRUTHS}." if shown != truths else ""
        turn.emit(Drawn(turn.new_key(), _TRUTHS, shown, "note", aids=lines(rest)))
    else:
        for start in range(0, len(truths), _LONG_TRUTHS_ON_A_CARD):
            some = truths[start : start + _LONG_TRUTHS_ON_A_CARD]
            turn.emit(Drawn(turn.new_key(), _TRUTHS, some, "note"))
    if is_noted:
        text = (Line(text=str(t), role=roles.PARAGRAPH, author=t.author) for t in truths)
        notes.file(turn, _TRUTHS, "other", tuple(text), None)


def _restart_the_meters_of_endings(turn: Turn, rules: GameFile) -> None:
    """Put back each meter that ends a story, or a returning hero would begin at its ending."""
    named = [each.when.track for each in rules.endings if each.when and each.when.track]
    fresh = {m.name: m.first_value for m in rules.sheet.all_meters if among(m.name, named)}
    if fresh:
        sheet_changes.change_heroes(turn, lambda h: h.but(meters=h.meters | fresh), shared=True)


def _lead_in(turn: Turn, rules: GameFile) -> None:
    """Post as much of a long introduction as comes before the first scene's card."""
    title = intro.PAGE
    for card in intro.laid_out(rules.intro).lead_in:
        told = list(map(intro.line_of, card))
        if told[1:] and told[0].role == roles.HEADING and len(told[0].text) <= NAME_LIMIT:
            title = told.pop(0).text
        runs = groupby(told, lambda line: line.role)
        text = (Line(text="\n\n".join(each.text for each in run), role=role) for role, run in runs)
        turn.emit(Drawn(turn.new_key(), title, tuple(text), "draw"))
        title = f"{title.removesuffix(_GOES_ON)}{_GOES_ON}"


def _share_with_the_party(turn: Turn, rules: GameFile) -> None:
    """Give a joining hero what the party shares, unless all who had it have left meanwhile."""
    made = [each for each in turn.game.as_each_other_hero if not each.first(Build)]
    if not made:
        return
    first, sheet = hero_of(made[0]), rules.sheet
    shared_flags = [flag.name for flag in sheet.flags if flag.shared]
    theirs = {held.name: held for asset, held in assets.held_by(rules, first) if asset.shared}

    def joined(hero: FileHero) -> FileHero:
        own_flags = (name for name in hero.flags if name not in shared_flags)
        return hero.but(
            meters=hero.meters | {m.name: first.meters[m.name] for m in sheet.meters if m.shared},
            legacies=hero.legacies
            | {t.name: first.legacies[t.name] for t in sheet.legacies if t.shared},
            flags=(*own_flags, *(name for name in first.flags if name in shared_flags)),
            assets=tuple(theirs.get(held.name, held) for held in hero.assets),
        )

    sheet_changes.change_heroes(turn, joined, shared=False)
