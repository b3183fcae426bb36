"""What Calypso does as scenes come and go."""

from collections.abc import Callable, Iterable, Iterator

from bot.rules.engine.choices import bound
from bot.rules.engine.data.shapes import Part
from bot.rules.engine.open_items import OpenItem, Reach
from bot.rules.engine.questions import Option, Row, menu
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.system import IfLeft, Lines, SceneChange, SceneHooks
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game, Story
from bot.rules.state.tasks import Frame
from bot.rules.state.values import lines
from bot.rules.story.scenes import frames
from bot.rules.story.scenes.scene_text import checkbox
from bot.rules.systems.calypso.hero import calypso_hero
from bot.rules.systems.calypso.roll import settle
from bot.rules.systems.calypso.roll.resolve import settle_unchosen
from bot.rules.systems.calypso.scenes import epilogue, ledger, open_items, opening, steps, unplayed
from bot.rules.systems.calypso.secrets import use
from bot.rules.systems.calypso.secrets.guards import Scope
from bot.rules.systems.calypso.shapes import structure_of
from bot.rules.systems.calypso.sheet import currency, losses
from bot.rules.systems.calypso.story_state import OpeningGift, change_state, state_of
from bot.rules.systems.calypso.tasks import CalypsoChoice, StriveRoll


class CalypsoScenes(SceneHooks):
    passing_needs = frozenset({"expire", "enemy-dice", "midpoint"})
    recurring_needs = frozenset({"expire"})

    def cost_of_going(self, rulebook: Rulebook, game: Game, then: str) -> str:
        if then == "interlude" and structure_of(rulebook, game).ledger == "coin":
            return "A rest costs 1 Debt."
        return unplayed.warning(rulebook, game) if then == "epilogue" else ""

    def before_leaving(self, turn: Turn, reach: Reach) -> None:
        """Concede the Midpoint's Sequence now, so that its question is asked before it ends."""
        part = structure_of(turn.rulebook, turn.game).part(turn.story.part)
        frame = frames.current_scene(turn.game)
        ends_at_the_midpoint = reach >= Reach.PART and part and part.midpoint
        if frame and ends_at_the_midpoint and ledger.core_is_owed(turn.rulebook, turn.game):
            turn.card = frame.card
            ledger.concede(turn)

    def if_left(self, pending: CalypsoChoice) -> IfLeft:
        return steps.if_left(pending)

    def before_change(self, turn: Turn, change: SceneChange) -> None:
        turn.for_each_hero(bound(Turn.drop_choices, "opening-harm"))
        if not (change.moves_on or change.ends):
            return
        if self.roll_cost(turn.rulebook, turn.game):
            card = turn.card
            self.settle_roll(turn)
            turn.card = card
        if ledger.core_is_owed(turn.rulebook, turn.game):
            ledger.concede(turn)
        turn.for_each_hero(steps.close_the_part)
        turn.for_each_hero(losses.take_the_rest)
        if change.ends:
            unplayed.concede(turn)
            turn.for_each_hero(bound(Turn.drop_choices, "enemy-dice"))

    def part_begins(self, turn: Turn) -> None:
        change_state(turn, core_done=state_of(turn.story).all_scored)

    def seat_given_up(self, turn: Turn, seat: int) -> None:
        state = state_of(turn.story)
        change_state(
            turn,
            losses_due={at: due for at, due in state.losses_due.items() if at != seat},
            last_plans={at: plan for at, plan in state.last_plans.items() if at != seat},
        )
        if (scene := frames.current_scene(turn.game)) and scene.seat == seat:
            change_state(turn, opening_gift=OpeningGift())

    def progress(self, story: Story) -> object:
        state = state_of(story)
        tally = (state.score, state.enemy_score, state.coin, state.debt)
        return state.core_done, state.extra_core, state.losses_due, tally

    def reworded(self, game: Game, change: Callable[[str], str]) -> Game:
        state = state_of(game.running_story)
        state = state.but(outcomes=tuple(map(change, state.outcomes)))
        game = game.but(story=game.running_story.but(state=state))
        return opening.with_gift_reworded(game, change)

    def outcomes(self, story: Story) -> tuple[str, ...]:
        return state_of(story).outcomes

    def sequel_begins(self, turn: Turn) -> None:
        hero = calypso_hero(turn.game)
        lasting = tuple(pool for pool in hero.pools if pool.secret)
        turn.change_hero(pools=lasting, banked=0)
        if lasting != hero.pools:
            turn.tell("Unspent Currency stayed with the story that earned it.")

    def opened(self, turn: Turn) -> None:
        turn.for_each_hero(lambda turn: use.fire(turn, "scene", Scope()))

    def after_change(self, turn: Turn, change: SceneChange) -> None:
        structure, story = structure_of(turn.rulebook, turn.game), turn.story
        state = state_of(story)
        extra = (
            state.core_done and not state.outcomes and ledger.allows_extra_core(structure, story)
        )
        change_state(turn, extra_core=extra)
        if change.ends:  # an unanswered question of Currency must not hold up the ending
            turn.for_each_hero(lambda each: each.drop_choices("expire"))
            return
        if change.moves_on and (part := structure.part(story.part)):
            turn.for_each_hero(bound(steps.take, part))
        if change.then == "interlude" and structure.ledger == "coin":
            ledger.add_debt(turn)
        turn.for_each_hero(bound(_ask_what_expires, reminded=change.reminded))

    def ended(self, turn: Turn) -> None:
        turn.for_each_hero(steps.close_the_part)

    def open_items(self, rulebook: Rulebook, game: Game, frame: Frame) -> Iterable[OpenItem]:
        return open_items.open_items(rulebook, game, frame)

    def roll_cost(self, rulebook: Rulebook, game: Game) -> str:
        roll = game.first(StriveRoll)
        if roll is None or not roll.plan.core:
            return ""
        return f"it is settled as “{settle.unchosen_outcome(roll).label}”"

    def settle_roll(self, turn: Turn) -> None:
        settle_unchosen(turn)

    def start_with(self, turn: Turn, frame: Frame, state: str) -> None:
        opening.start_with(turn, frame, state)

    def checklist(self, rulebook: Rulebook, game: Game, frame: Frame, part: Part) -> Lines:
        story = game.running_story
        state = state_of(story)
        roll = f"{checkbox(state.core_done)} The Core roll, which counts toward your ending"
        if state.extra_core:
            roll += ". This scene may have one more"
        if penalty := ledger.core_penalty(rulebook, game):
            roll += f" ({penalty} here)"
        due = losses.open_items(rulebook, game)
        return lines(
            ("Remember", part.reminder),
            f"{checkbox(story.event_done)} What must happen",
            roll,
            *(f"☐ {item.text}, when the story is ready" for item in due),
        )

    def options(self, rulebook: Rulebook, game: Game, frame: Frame) -> Iterator[Option]:
        structure, story = structure_of(rulebook, game), game.running_story
        if frames.is_interlude(structure, frame):
            if calypso_hero(game).harm:
                yield open_items.HEAL
            yield open_items.MEND
        elif structure.part(story.part):
            if ledger.core_is_open(rulebook, game):
                yield open_items.core_roll(rulebook, game)
            if not story.event_done:
                yield open_items.EVENT_HAPPENED

    def rest_name(self, rulebook: Rulebook, game: Game) -> str:
        return "A Rest" if structure_of(rulebook, game).ledger == "coin" else "Interlude"

    def rest(self, rulebook: Rulebook, game: Game) -> tuple[str, str]:
        bought = structure_of(rulebook, game).ledger == "coin"
        label = "Buy a rest (+1 Debt)" if bought else "Interlude"
        if not calypso_hero(game).harm or _is_resting(rulebook, game):
            return label, ""
        pause = "A bought rest" if bought else "A pause between scenes"
        return label, f"{pause} lets Harm and Conditions mend."

    def ending_row(self, game: Game) -> Row:
        pools = currency.expiring(calypso_hero(game))
        return menu("Drop Currency whose situation is over", pools, len(pools))

    def standing(self, rulebook: Rulebook, game: Game) -> str:
        return ledger.standing(structure_of(rulebook, game), game.running_story)

    def epilogue_text(self, rulebook: Rulebook, game: Game) -> tuple[Lines, Lines]:
        return epilogue.text(structure_of(rulebook, game), game.running_story)

    def epilogue_rows(self, rulebook: Rulebook, game: Game, frame: Frame) -> tuple[Row, ...]:
        return epilogue.outcome_rows(structure_of(rulebook, game), game, frame)

    def epilogue_working(self, rulebook: Rulebook, game: Game) -> Option | None:
        return epilogue.working(structure_of(rulebook, game))


def _is_resting(rulebook: Rulebook, game: Game) -> bool:
    frame = frames.current_scene(game)
    return bool(frame and frames.is_interlude(structure_of(rulebook, game), frame))


def _ask_what_expires(turn: Turn, *, reminded: bool) -> None:
    """Ask which Currency expires, unless this hero's End scene menu has just done so."""
    turn.drop_choices("expire")
    if turn.on_behalf or not reminded:
        turn.add_choice("expire", len(currency.expiring(calypso_hero(turn.game))))
