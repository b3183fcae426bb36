"""What Calypso does as scenes come and go."""

from collections.abc import Iterator

from bot.rules.engine.choices import bound
from bot.rules.engine.questions import Goto, Option, Row, menu
from bot.rules.engine.roll_forms import Request
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.shapes import Part
from bot.rules.engine.system import Lines, SceneChange, SceneHooks
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game
from bot.rules.state.tasks import Frame
from bot.rules.state.values import lines
from bot.rules.story import frames, rolling, scenes
from bot.rules.story.scene_text import checkbox
from bot.rules.systems.calypso import conditions, currency, epilogue, ledger, secrets, steps
from bot.rules.systems.calypso.guards import Scope
from bot.rules.systems.calypso.hero import MOST_CONDITIONS, calypso_hero


class CalypsoScenes(SceneHooks):
    passing_needs = frozenset({"expire"})

    def before_change(self, turn: Turn, change: SceneChange) -> None:
        leaves_midpoint = change.moves_on and change.leaving and change.leaving.midpoint
        if leaves_midpoint and not turn.story.core_done:
            turn.add_choice("midpoint", detail="bad")
        if change.ends:
            turn.drop_choices("enemy-dice")

    def opened(self, turn: Turn) -> None:
        secrets.fire(turn, "scene", Scope())

    def after_change(self, turn: Turn, change: SceneChange) -> None:
        if change.ends:
            return
        if change.moves_on and change.arriving:
            steps.take(turn, change.arriving)
        keeps_debt = frames.structure_of(turn.rulebook, turn.game).ledger == "coin"
        if change.then == "interlude" and keeps_debt:
            ledger.add_debt(turn)
        turn.drop_choices("expire")
        if not change.reminded:
            turn.add_choice("expire", len(currency.expiring(calypso_hero(turn.game))))

    def start_with(self, turn: Turn, frame: Frame, state: str) -> None:
        """Put the opening state on the sheet, in place of any that was rolled before it."""
        events = len(turn.events)
        if frame.gave and conditions.holds(calypso_hero(turn.game), frame.gave):
            conditions.remove(turn, frame.gave)
        turn.change_hero(harm=max(calypso_hero(turn.game).harm - frame.harm_given, 0))
        track, hero = turn.rulebook.tables["harm-track"].entries, calypso_hero(turn.game)
        frame = frame.but(gave="", harm_given=0)
        if state in track:
            turn.change_hero(harm=max(track.index(state) + 1, hero.harm))
            frame = frame.but(harm_given=calypso_hero(turn.game).harm - hero.harm)
        elif not conditions.holds(hero, state) and len(hero.conditions) < MOST_CONDITIONS:
            conditions.gain(turn, state)
            frame = frame.but(gave=state)
        turn.put(frame)
        del turn.events[events:]  # the opening says it, so it needs no note as well

    def checklist(self, rulebook: Rulebook, game: Game, frame: Frame, part: Part) -> Lines:
        story = game.running_story
        core = f"{checkbox(story.core_done)} The Core roll, which counts toward your ending"
        if penalty := ledger.core_penalty(rulebook, game):
            core += f" ({penalty} here)"
        return lines(
            ("Remember", part.reminder), f"{checkbox(story.event_done)} What must happen", core
        )

    def undone(self, game: Game, part: Part) -> list[str]:
        story = game.running_story
        done = {"the event": story.event_done, "the Core roll": story.core_done}
        return [what for what, is_done in done.items() if not is_done]

    def options(self, rulebook: Rulebook, game: Game, frame: Frame) -> Iterator[Option]:
        structure, story = frames.structure_of(rulebook, game), game.running_story
        if frames.is_interlude(structure, frame):
            if calypso_hero(game).harm:
                yield Option("heal", "Heal", conditions.heal, tone="good")
            yield Option("mend", "Conditions", Goto("conditions"))
        elif structure.part(story.part):
            if ledger.core_is_open(rulebook, game):
                roll = bound(rolling.strive, Request(core=True))
                yield Option("core", "Core roll", roll, tone="main", timeless=True)
            if not story.event_done:
                yield Option("event", "Event happened", scenes.mark_event)

    def rest(self, rulebook: Rulebook, game: Game) -> tuple[str, str]:
        bought = frames.structure_of(rulebook, game).ledger == "coin"
        label = "Buy a rest (+1 Debt)" if bought else "Interlude"
        return label, "A pause between scenes lets Harm and Conditions mend."

    def ending_row(self, game: Game) -> Row:
        pools = currency.expiring(calypso_hero(game))
        return menu("Has any Currency expired?", pools, len(pools))

    def standing(self, rulebook: Rulebook, game: Game) -> str:
        return ledger.standing(frames.structure_of(rulebook, game), game.running_story)

    def epilogue_text(self, rulebook: Rulebook, game: Game) -> tuple[Lines, Lines]:
        return epilogue.text(frames.structure_of(rulebook, game), game.running_story)

    def epilogue_rows(self, rulebook: Rulebook, game: Game, frame: Frame) -> tuple[Row, ...]:
        return epilogue.outcome_rows(frames.structure_of(rulebook, game), game, frame)
