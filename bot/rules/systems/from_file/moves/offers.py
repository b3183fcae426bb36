"""The buttons under a move's card: burning momentum, and whatever its outcome names.

Much of an outcome is a choice or has a condition, so nothing is applied unasked.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from bot.rules.engine.choices import bound
from bot.rules.engine.derived import remembered
from bot.rules.engine.game_file.model import GameFile
from bot.rules.engine.game_file.moves import Move, Offer, span_of
from bot.rules.engine.questions import (
    ROW_WIDTH,
    Form,
    Option,
    Question,
    buttons,
    buttons_or_menu,
    go,
    menu,
    rows,
    wrapped,
)
from bot.rules.engine.reports.events import Drawn
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.engine.turn import Action, Turn
from bot.rules.state.game import Game
from bot.rules.state.names import among, fold
from bot.rules.state.tasks import Build
from bot.rules.state.tools import Track
from bot.rules.state.values import clipped
from bot.rules.story.tools import tracks
from bot.rules.systems.from_file import tables
from bot.rules.systems.from_file.hero import FileHero, file_of, hero_of
from bot.rules.systems.from_file.heroes import assets, sheet_changes
from bot.rules.systems.from_file.moves import builder, making, progress, scoring, ways
from bot.rules.systems.from_file.tasks import MadeMove, MoveDraft, PassedMove
from bot.rules.systems.from_file.turns import endings

_NAME = 24  # characters of a name on a button
_MOST_TRACKS = 4


def ask(rulebook: Rulebook, game: Game, made: MadeMove) -> Question:
    rules, hero = file_of(rulebook, game.hero), hero_of(game)
    move = making.move_of(rulebook, game, made.attempt)
    burn = None
    if (better := making.outcome_if_burned(rules, hero, move, made)) is not None:
        momentum = sheet_changes.momentum_of(rules, hero)
        label = f"Burn momentum {momentum}: {move.outcomes[better].name}"
        burn = Option("burn", label, bound(making.burn, made), tone="good")
    own = _Buttons(rulebook, game, rules, hero, made)
    offered, for_allies = own.of(move), menu("For an ally", own.for_allies(move))
    if len(offered) > 2 * ROW_WIDTH:
        first, rest = offered[:ROW_WIDTH], offered[ROW_WIDTH:]
        more = menu("More of it", rest)
        return Question(move.name, rows=rows(buttons(burn), buttons(*first), more, for_allies))
    return Question(move.name, rows=rows(buttons(burn), *wrapped(offered), for_allies))


@remembered
def untaken(rulebook: Rulebook, game: Game, made: MadeMove) -> list[Option]:
    """Return the buttons of the changes that a move's player may still be owed, or owe."""
    own = _Buttons(rulebook, game, file_of(rulebook, game.hero), hero_of(game), made)
    found = own.still_due(making.move_of(rulebook, game, made.attempt))
    return [each for each in found if not isinstance(made, PassedMove) or each.id in made.left]


def next_moves(rulebook: Rulebook, game: Game, made: MadeMove) -> list[Option]:
    """Return the buttons of the moves that a result points to."""
    own = _Buttons(rulebook, game, file_of(rulebook, game.hero), hero_of(game), made)
    found = own.of(making.move_of(rulebook, game, made.attempt))
    return [each for each in found if each.id.startswith(builder.BEGINS_A_MOVE)]


def ask_before(rulebook: Rulebook, game: Game, draft: MoveDraft) -> Question:
    """Return a move's builder, with a row for what may change ahead of its roll."""
    question, rules = builder.ask(rulebook, game, draft), file_of(rulebook, game.hero)
    move = rules.move(draft.attempt.move)
    if move is None or not move.before:
        return question
    unmade = _Buttons(rulebook, game, rules, hero_of(game), MadeMove(attempt=draft.attempt))
    first = buttons_or_menu("Before the roll", unmade.ahead_of(move))
    return replace(question, rows=rows(first, *question.rows))


def _offers(rules: GameFile, hero: FileHero, move: Move, made: MadeMove) -> list[Offer]:
    """Return the offers of the outcome, of the move itself, and of the assets that helped."""
    if not move.roll:
        extra = (each for talent in ways.bearing_on(rules, hero, move) for each in talent.offers)
        return [*move.offers, *(each for each in extra if not (each.on or each.match))]
    outcome = move.outcomes[scoring.outcome_of(move, made)]
    found = [*outcome.offers, *move.offers]
    for talent in ways.bearing_on(rules, hero, move):
        if talent.id in made.attempt.helping:
            found += talent.offers
    return [
        each
        for each in found
        if not each.match or scoring.is_a_match(move, made)
        if not each.on or span_of(outcome.on) in map(span_of, each.on)
    ]


@dataclass(frozen=True)
class _Buttons:
    """Turns a move's offers into buttons, leaving out those that could change nothing."""

    rulebook: Rulebook
    game: Game
    rules: GameFile
    hero: FileHero
    made: MadeMove

    def of(self, move: Move) -> list[Option]:
        found = [self._as_pressed(option, place) for place, option in self._unpressed(move)]
        return [*found, self._finish(track)] if (track := self._rolled_track) else found

    def still_due(self, move: Move) -> list[Option]:
        """Return the unpressed changes, less those that the player has picked another over."""
        offers, answered = _offers(self.rules, self.hero, move, self.made), self.made.answered
        picks = sum(bool(each.choose) for n, each in enumerate(offers) if n in answered)
        return [
            self._as_pressed(option, place)
            for place, option in self._unpressed(move)
            if place not in answered and not 0 < offers[place].choose <= picks
            if isinstance(option.do, _Once | Form) and not self._is_under_way(move, offers[place])
        ]

    def _is_under_way(self, move: Move, offer: Offer) -> bool:
        """Say whether this adds a second track, where the move is made again to mark the first."""
        kind = offer.new_track
        marked = (
            each.kind for outcome in move.outcomes for each in outcome.offers if each.progress
        )
        return bool(kind and kind in marked and ways.progress_tracks(self.game, kind))

    def _unpressed(self, move: Move) -> Iterator[tuple[int, Option]]:
        """Yield each button that is left, after the place of the offer that gives it."""
        seen: list[str] = []
        for place, offer in enumerate(_offers(self.rules, self.hero, move, self.made)):
            options = list(self._for(offer))
            for option in (*options, *self._led_to(offer, options)):
                # An asset may give again what the outcome gives, and each can be taken once.
                again = seen.count(option.id)
                seen.append(option.id)
                key = f"{option.id}/{again}"
                if (not again or isinstance(option.do, _Once)) and key not in self.made.taken:
                    yield place, replace(option, id=key)

    def for_allies(self, move: Move) -> list[Option]:
        """Return the gains that another hero can take: a shared reward, or those of aiding them."""
        if not self.game.is_a_party:
            return []
        offers = _offers(self.rules, self.hero, move, self.made)
        rewards = [each for each in offers if move.shares_reward and self._is_a_reward(each)]
        is_aid = _can_aid(self.rules, move)
        gains = [
            each for each in offers if is_aid and each not in rewards and self._is_a_gain(each)
        ]
        found: dict[str, Option] = {}
        for ally in (each for each in self.game.as_each_other_hero if not each.first(Build)):
            theirs, seat = replace(self, game=ally, hero=hero_of(ally)), ally.hero.seat
            for offer in (*rewards, *gains):
                for option in theirs._for(offer):
                    key = f"ally:{seat}:{option.id}"
                    # A gain goes to one hero, so it uses up the roller's own button.
                    uses_up = key if offer in rewards else f"{option.id}/0"
                    if isinstance(option.do, _Once) and uses_up not in self.made.taken:
                        label = f"{clipped(ally.hero.name, _NAME)}: {option.label}"
                        given = _once(uses_up, label, _as_ally, seat, option.do)
                        place = None if offer in rewards else offers.index(offer)
                        found[key] = replace(self._as_pressed(given, place), id=key)
        return list(found.values())

    def _is_a_reward(self, offer: Offer) -> bool:
        legacy = called(offer.track or "", self.rules.sheet.legacies)
        return bool(legacy and not legacy.shared and max(offer.by_rank or [offer.by]) > 0)

    def _is_a_gain(self, offer: Offer) -> bool:
        meter = called(offer.track or "", self.rules.sheet.all_meters)
        return offer.next_roll > 0 or bool(meter and not meter.shared and offer.by > 0)

    def ahead_of(self, move: Move) -> list[Option]:
        found = {option.id: option for offer in move.before for option in self._for(offer)}
        return [each for each in found.values() if isinstance(each.do, _Once)]

    def _led_to(self, offer: Offer, options: list[Option]) -> Iterator[Option]:
        """Yield the move that follows a change once it is taken, or that says what to do when
        a hero's meter can fall no further.
        """
        if move := offer.then and self.rules.move(offer.then):
            taken = (each.rpartition("/")[0] for each in self.made.taken)
            is_taken = any(each.startswith(self._key_of(offer)) for each in taken)
            if (is_taken and move.roll) or (offer.track and not options):
                yield builder.button_for(move)

    def _key_of(self, offer: Offer) -> str:
        """Return how the ids of the buttons that move this offer's meter begin."""
        kind = "number" if offer.track else "asset"
        return f"{kind}:{fold(offer.track or offer.asset_meter or '')}:{offer.by}:"

    @property
    def _rolled_track(self) -> Track | None:
        in_play = self.game.story.tracks if self.game.story else ()
        return next((each for each in in_play if each.identity == self.made.track), None)

    def _as_pressed(self, option: Option, place: int | None) -> Option:
        """Make a change use up its button, and become a line on the card."""
        if not isinstance(option.do, _Once):
            return option
        change = option.do.change

        def press(turn: Turn) -> None:
            self._use_up(turn, option.id, place)
            change(turn)
            turn.label = f"“{option.label}”"
            if self.made.public:
                turn.changeable = self.made.card

        return replace(option, do=press)

    def _use_up(self, turn: Turn, option_id: str, place: int | None = None) -> None:
        now = turn.current(self.made)
        answered = now.answered if place is None else (*now.answered, place)
        turn.card = turn.put(now.but(taken=(*now.taken, option_id), answered=answered)).card

    def _drawing(self, rule: Callable[..., object], *args: object) -> Action:
        """Make a rule that draws a card take the move's buttons down to that card."""

        def press(turn: Turn) -> None:
            rule(turn, *args)
            if drawn := [event.card for event in turn.events if isinstance(event, Drawn)]:
                turn.put(turn.current(self.made).but(followed_by=drawn[-1]))

        return press

    def _finish(self, track: Track) -> Option:
        ending = self._drawing(tracks.finish, track.name, "Ended")
        return Option(f"finish:{track.identity}", f"End: {clipped(track.name, _NAME)}", ending)

    def _for(self, offer: Offer) -> Iterator[Option]:
        if offer.track:
            yield from self._number(offer.track, offer)
        elif offer.asset_meter:
            yield from self._asset_meters(offer.asset_meter, offer)
        elif offer.progress:
            yield from self._marks(offer)
        elif offer.new_track and offer.size:
            name = offer.new_track
            yield _once(f"clock:{name}", f"Start {name}", progress.start_clock, name, offer.size)
        elif offer.end_track:
            in_play = ways.progress_tracks(self.game, offer.end_track)
            yield from map(self._finish, in_play[:_MOST_TRACKS])
        elif offer.new_track:
            yield self._new_track(offer.new_track)
        elif offer.flag:
            yield from self._flags(offer.flag, not offer.clear)
        elif offer.move and (move := self.rules.move(offer.move)):
            if not endings.reached(self.rulebook, self.game):  # the ending has the next step
                yield builder.button_for(move)
        elif offer.table and tables.exists(self.rulebook, self.game, offer.table):
            label = f"Roll on {clipped(offer.table.rpartition(' / ')[2], _NAME)}"
            yield Option(f"table:{offer.table}", label, self._drawing(tables.roll, offer.table))
        elif offer.next_roll:
            yield _once("next", f"{offer.next_roll:+} next move", _bank, offer.next_roll)
        elif offer.recommit and (track := self._rolled_track):
            yield _once("recommit", "Recommit", progress.recommit, track, offer.keeps)
        elif offer.spend and self.rules.sheet.experience:
            yield go(f"Spend {self.rules.sheet.experience.name.lower()}", "xp")

    def _number(self, name: str, offer: Offer) -> Iterator[Option]:
        amounts = [offer.by]
        if offer.by_rank:  # with no rank to go by, the player says which it is
            rank = self.made.rank
            amounts = list(dict.fromkeys(offer.by_rank)) if rank is None else [offer.by_rank[rank]]
        sheet, story = self.rules.sheet, self.game.story
        meter, legacy = called(name, sheet.all_meters), called(name, sheet.legacies)
        track = called(name, story.tracks) if story else None
        for by in filter(None, amounts):
            key = f"number:{fold(name)}:{by}:"
            if meter and sheet_changes.why_stuck(self.rules, self.hero, meter, by):
                continue
            if legacy:
                label = f"{legacy.name} {sheet_changes.ticks_text(by)}"
                yield _once(key, label, sheet_changes.mark_legacy, legacy, by)
            elif among(name, sheet_changes.number_names(self.rules)):
                label = f"{by:+} {meter.name if meter else name}"
                yield _once(key, label, sheet_changes.move_number, name, by)
            elif track and tracks.can_tick(track, by):
                yield _once(key, f"{by:+} {clipped(track.name, _NAME)}", tracks.tick, name, by)

    def _asset_meters(self, name: str, offer: Offer) -> Iterator[Option]:
        """Yield a button for each asset with this meter, or only for the one that was rolled."""
        by, kinds = offer.by, tuple(filter(None, [offer.kind]))
        found = list(assets.with_meter(self.rules, self.hero, name, kinds))
        for asset, meter, value in [f for f in found if f[0].name == self.made.asset] or found:
            if assets.can_move(meter, value, by):
                label = f"{by:+} {assets.meter_name(asset, meter)}"
                yield _once(
                    self._key_of(offer) + asset.name, label, assets.move_meter, asset, meter, by
                )

    def _marks(self, offer: Offer) -> Iterator[Option]:
        by, found = offer.progress, ways.progress_tracks(self.game, offer.kind)
        verb = {1: "Mark", 2: "Mark twice:", -1: "Clear a mark:"}.get(by, f"{by:+} marks:")
        for track in [each for each in found if tracks.can_tick(each, by)][:_MOST_TRACKS]:
            label = f"{verb} {clipped(track.name, _NAME)}"
            yield _once(f"mark:{track.identity}:{by}", label, tracks.tick, track.name, by)
        if not found and by > 0:
            yield self._new_track(offer.kind)

    def _new_track(self, kind: str | None) -> Option:
        key = f"new:{kind}"
        use_up = bound(self._use_up, f"{key}/0")
        form = progress.new_track_form(kind, self.made.goal, use_up)
        return Option(key, f"New {(kind or 'track').lower()}", form)

    def _flags(self, name: str, marked: bool) -> Iterator[Option]:
        verb, flag = "Mark" if marked else "Clear", called(name, self.rules.sheet.flags)
        if flag and (flag.name in self.hero.flags) != marked and (marked or not flag.permanent):
            label = f"{verb} {flag.name}"
            yield _once(f"flag:{label}", label, sheet_changes.set_flag, flag, marked)
        found = [f for f in assets.held_by(self.rules, self.hero) if called(name, f[0].flags)]
        for asset, held in [f for f in found if f[0].name == self.made.asset] or found:
            own = called(name, asset.flags)
            if own and (own.name in held.flags) != marked:
                label = f"{verb} {asset.name} {own.name.lower()}"
                yield _once(f"flag:{label}", label, assets.set_flag, asset, own.name, marked)


@dataclass(frozen=True)
class _Once:
    """A change that a card offers only until it is taken."""

    change: Action

    def __call__(self, turn: Turn) -> None:
        self.change(turn)


def _once(option_id: str, label: str, rule: Callable[..., object], *args: object) -> Option:
    return Option(option_id, label, _Once(bound(rule, *args)))


def _can_aid(rules: GameFile, move: Move) -> bool:
    """Say whether this is one of the moves by which a hero aids an ally."""
    named = (offer.move for each in rules.moves if each.aids for offer in each.offers)
    return any(rules.move(name) == move for name in named if name)


def _as_ally(turn: Turn, seat: int, change: Action) -> None:
    with turn.as_seat(seat):
        change(turn)


def _bank(turn: Turn, adds: int) -> None:
    total = hero_of(turn.game).next_roll + adds
    turn.change_hero(next_roll=total)
    turn.note(f"{total:+}", "Next move")
