"""Applying a rule to a saved game, and taking it back."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.journal.compose import TITLE_CARD, Composed, compose
from bot.journal.entries import Card
from bot.play.finding import ENDED, Caller
from bot.rules.engine.dice import Dice
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.turn import Action
from bot.rules.state.game import Game
from bot.rules.state.tasks import Build, Task
from bot.rules.state.values import Line, RuleError, clipped
from bot.rules.story import creation, flow
from bot.store import entries, games, settings, snapshots
from bot.store.database import Db
from bot.store.entries import Entry
from bot.store.formats import load_game
from bot.store.games import Record
from bot.store.snapshots import Snapshot

TITLE_LIMIT = 100  # a thread's name
UNTITLED = "a new story"
NO_TASK = 0  # in a record's stamps, this stands for every control that no task owns


@dataclass(frozen=True)
class Kit:
    """What every action is played with."""

    rulebook: Rulebook
    dice: Dice


@dataclass
class Played:
    """A saved action, and what is still to be shown of it."""

    record: Record
    pending: list[Entry] = field(default_factory=list)
    notes: list[Line] = field(default_factory=list)
    told: list[str] = field(default_factory=list)
    focus: int = 0


def new_id() -> str:
    return secrets.token_hex(6)


def default_title(rulebook: Rulebook, game: Game) -> str:
    build = game.first(Build)
    whose = UNTITLED if build and not build.ready_made else game.hero.name
    return clipped(f"{rulebook.scenarios[game.scenario].name}: {whose}", TITLE_LIMIT)


def card_of(task: Task) -> str | None:
    """The card that carries a task's controls, if it is shown in the thread."""
    if isinstance(task, Build):
        return TITLE_CARD
    return task.card if task.public else None


def look(db: Db, record: Record) -> Played:
    return Played(record, entries.pending(db, record.id))


def on_server(db: Db, guild_id: int | None, game: Game) -> Game:
    allowed = settings.of_server(db, guild_id).mature
    return game if game.server_allows_mature == allowed else game.but(server_allows_mature=allowed)


def act(
    db: Db, kit: Kit, record: Record, caller: Caller, action: Action, answering: int = 0
) -> Played:
    if record.status == "ended":
        raise RuleError(ENDED)
    game = on_server(db, record.guild_id or caller.guild_id, record.game)
    return save(
        db,
        kit,
        record,
        caller,
        flow.apply(kit.rulebook, game, action, kit.dice, answering),
        answering,
    )


def act_loose(db: Db, kit: Kit, caller: Caller, action: Action) -> list[Card]:
    """A roll outside any campaign, which changes nothing."""
    game = on_server(
        db, caller.guild_id, creation.blank_game(kit.rulebook, kit.rulebook.default_scenario)
    )
    applied = flow.apply(kit.rulebook, game, action, kit.dice)
    return list(compose(kit.rulebook, applied.game, applied.events).cards.values())


def save(
    db: Db, kit: Kit, record: Record, caller: Caller, applied: flow.Applied, answering: int = 0
) -> Played:
    """Write the new game, the one before it, and the cards that tell of the change."""
    before, before_state, game = record.game, record.state, applied.game
    found: dict[str, Card | None] = {}

    def existing(key: str) -> Card | None:
        if key not in found:
            found[key] = entries.card(db, record.id, key)
        return found[key]

    made = compose(
        kit.rulebook,
        game,
        applied.events,
        existing=existing,
        joinable=record.tail if record.joinable else "",
        spare_key=f"n{record.revision}",
    )
    changed = {key: card for key, card in made.cards.items() if card != existing(key)}
    label = applied.label or _label(changed, made, existing)
    if not game.story:
        changed = {}

    old_tail = record.tail
    for order, (key, card) in enumerate(changed.items()):
        entries.put(db, record.id, key, card, caller.moment + order)
        if existing(key) is None:
            record.tail, record.joinable = key, True
    for key in made.recalled:
        entries.unpost(db, record.id, key, position=caller.moment)
        record.tail, record.joinable = key, True
    if label:
        earlier = {key: existing(key) for key in changed}
        snapshots.push(db, record.id, record.revision, Snapshot(label, earlier, before_state))

    renewed = {task.id for task in game.tasks if task not in before.tasks or task.id == answering}
    _commit(db, record, caller, game, renewed | ({NO_TASK} if label else set()))
    stale = _stale_cards(kit.rulebook, before, game, renewed)
    if label or record.tail != old_tail:
        stale.add(record.tail)
        entries.mark(db, record.id, {old_tail} - stale - set(changed), entries.UNTIDY)
    entries.mark(db, record.id, stale - set(changed), entries.DUE)
    if before.first(Build) and record.title == default_title(kit.rulebook, before):
        games.update(db, record, title=default_title(kit.rulebook, game))
    if game.story and game.story.ended:
        _retire(db, record, caller)
    return Played(record, entries.pending(db, record.id), made.notes, made.told, applied.focus)


def undo(db: Db, record: Record, caller: Caller) -> Played:
    if record.status == "ended":
        raise RuleError(ENDED)
    snapshot = snapshots.pop(db, record.id)
    if snapshot is None:
        raise RuleError("There is nothing left to undo. /hero edit can correct the sheet.")
    before, game, old_tail = record.game, load_game(snapshot.state), record.tail
    for key, card in snapshot.cards.items():
        if card:
            entries.put(db, record.id, key, card, caller.moment)
        else:
            entries.unpost(db, record.id, key)
    newest, last = (
        entries.newest(db, record.id, "card"),
        entries.newest(db, record.id, "card", "prose"),
    )
    record.tail, record.joinable = newest.key if newest else "", record.joinable and newest == last
    _commit(db, record, caller, game, {NO_TASK, *(task.id for task in game.tasks)})
    cards = {card_of(task) for task in (*before.tasks, *game.tasks)} | {old_tail, record.tail}
    entries.mark(db, record.id, filter(None, cards), entries.DUE)
    bring_open_cards(db, record)
    focus = game.pending_choices[0].id if game.first(Build) and game.pending_choices else 0
    return Played(
        record, entries.pending(db, record.id), told=[f"Took back {snapshot.label}."], focus=focus
    )


def bring_open_cards(db: Db, record: Record) -> None:
    """Every card with controls must be in the campaign's present thread."""
    tasks = record.game.tasks if record.status == "running" else ()
    for key in filter(None, (*map(card_of, tasks), record.tail)):
        entry = entries.get(db, record.id, key)
        if (
            entry
            and entry.channel_id != record.channel_id
            and (entry.channel_id or entry.position < record.since)
        ):
            entries.show_again(db, record.id, key)


def _commit(db: Db, record: Record, caller: Caller, game: Game, renewed: set[int]) -> None:
    """Controls carry their task's stamp. Revisions are never reused, so neither is a stamp."""
    record.revision += 1
    record.played = caller.moment
    record.stamps = {
        task_id: record.revision if task_id in renewed else record.stamps.get(task_id, 0)
        for task_id in (NO_TASK, *(task.id for task in game.tasks))
    }
    record.hold(game)
    games.save_play(db, record)


def _stale_cards(rulebook: Rulebook, before: Game, game: Game, renewed: set[int]) -> set[str]:
    """The cards whose controls are no longer the right ones."""
    ended = bool(game.story and game.story.ended) != bool(before.story and before.story.ended)
    moved = _bearing_on_controls(before) != _bearing_on_controls(game)
    stale = set()
    for task in before.tasks:
        if (key := card_of(task)) and (
            ended
            or task.id in renewed
            or game.task(task.id) is None
            or (moved and flow.ask(rulebook, before, task) != flow.ask(rulebook, game, task))
        ):
            stale.add(key)
    return stale


def _bearing_on_controls(game: Game) -> object:
    return game.heroes, game.mature, game.story and vars(game.story) | {"last_plan": None}


def _label(changed: dict[str, Card], made: Composed, existing: Callable[[str], Card | None]) -> str:
    new = [card for key, card in changed.items() if card.title and existing(key) is None]
    if new:
        return f"“{clipped(new[0].title, 100)}”"
    if made.notes:
        return f"“{clipped(str(made.notes[0]), 100)}”"
    return "your last change" if changed else ""


def _retire(db: Db, record: Record, caller: Caller) -> None:
    """An ended campaign keeps a frozen sheet, and its hero is free for a sequel."""
    games.update(db, record, status="ended")
    release_hero(db, record, caller)


def release_hero(db: Db, record: Record, caller: Caller) -> None:
    build = record.game.first(Build)
    if build is None or build.ready_made:
        alone = Record(new_id(), record.owner_id, "hero", record.hero_id, played=caller.moment)
        alone.hold(creation.unseated(record.game))
        games.insert(db, alone)
