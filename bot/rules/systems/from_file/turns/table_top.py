"""The decks, tracks and lists of a game file, as the story holds them."""

from bot.rules.engine.choices import bound
from bot.rules.engine.data.deck_kinds import PlayingCard
from bot.rules.engine.game_file.lists import ListShape
from bot.rules.engine.game_file.model import GameFile
from bot.rules.engine.game_file.tools import DeckShape, TrackShape
from bot.rules.engine.questions import Option
from bot.rules.engine.reports.events import Filed
from bot.rules.engine.rulebook import Rulebook, called
from bot.rules.engine.turn import Turn
from bot.rules.state.game import Game, Story
from bot.rules.state.lists import MOST_LISTS, NamedList
from bot.rules.state.names import among, fold
from bot.rules.state.tools import MOST_TRACKS, Deck, Track
from bot.rules.state.values import NAME_LIMIT, Line, check_room, clipped
from bot.rules.story.tools import dealing, named_rolls, tracks


def lay_out(turn: Turn, rules: GameFile) -> None:
    """Give a new story the game's decks, tracks and lists.

    In a sequel the game's tracks start afresh, while a list that came along stays as it was.
    """
    own = [shape.laid_out() for shape in rules.tracks]
    kept = (
        each
        for each in turn.story.tracks
        if not any(each.key == new.key or among(each.name, [new.name]) for new in own)
    )
    turn.change_story(tracks=(*own, *kept)[:MOST_TRACKS])
    new = (suiting(turn, s) for s in rules.lists if not called(s.name, turn.story.lists))
    turn.change_story(lists=(*turn.story.lists, *new)[:MOST_LISTS])
    named_rolls.lay_out(turn, rules.rolls)
    for shape in rules.decks:
        dealing.put(turn, _new_deck(turn, shape))


def suiting(turn: Turn, shape: ListShape) -> NamedList:
    """Lay out a list, without its sexual and romantic entries where those are off."""
    named, is_mature = shape.laid_out(), turn.rulebook.is_plainly_mature
    kept = (each for each in named.entries if turn.filter.mature or not is_mature(each.text))
    return named.but(entries=tuple(kept))


def _new_deck(turn: Turn, shape: DeckShape) -> Deck:
    names = names_of(shape)
    key = turn.new_key() if names else ""
    if names:
        turn.emit(Filed(key, "deck", shape.name, tuple(names)))
    return Deck(
        name=shape.name,
        kind=shape.kind or dealing.TABLE,
        size=len(turn.rulebook.decks[shape.kind].cards if shape.kind else names),
        table_card=key,
        reversals=shape.reversals,
        ordered=shape.ordered,
        ladder=shape.ladder or "",
        is_the_games=True,
    )


def names_of(shape: DeckShape) -> list[Line]:
    """Return the rows by which /deck knows a deck's cards. Their prompts stay in the game file."""
    if shape.kind:
        return []
    return [
        Line(label=each.card or "", text=each.title or clipped(each.text, NAME_LIMIT))
        for each in shape.cards
    ]


def cards_of(rulebook: Rulebook, deck: Deck, shape: DeckShape) -> list[PlayingCard]:
    return dealing.cards_of(rulebook, deck, names_of(shape))


def decks_in_play(rules: GameFile, story: Story) -> list[tuple[Deck, DeckShape]]:
    found = ((called(shape.name, story.decks), shape) for shape in rules.decks)
    return [(deck, shape) for deck, shape in found if deck and deck.is_the_games]


def deck_called(rules: GameFile, story: Story, name: str) -> tuple[Deck, DeckShape] | None:
    pairs = decks_in_play(rules, story)
    return next(((deck, shape) for deck, shape in pairs if among(name, [shape.name])), None)


def discards_like(rulebook: Rulebook, deck: Deck, shape: DeckShape, card: str) -> list[int]:
    """Return the places of the discards that are this card, or of this rank or suit."""
    cards = cards_of(rulebook, deck, shape)
    return [place for place in deck.drawn if among(card, cards[place].keys)]


def track_called(rules: GameFile, story: Story, name: str) -> Track | None:
    """Find the track that the game means by a name, even if the player has renamed it."""
    shape = called(name, rules.tracks)
    own = (each for each in story.tracks if shape and each.key == shape.key)
    return next(own, None) or called(name, story.tracks)


def switches(rules: GameFile, game: Game) -> list[Option]:
    """Return a button to turn each optional track off, or on again."""
    found = []
    for shape in (each for each in rules.tracks if each.optional):
        is_on = track_called(rules, game.running_story, shape.name) is not None
        label = f"Play {'without' if is_on else 'with'} {clipped(shape.name, 24)}"
        found.append(Option(f"switch:{fold(shape.name)}", label, bound(_switch, rules, shape)))
    return found


def _switch(turn: Turn, rules: GameFile, shape: TrackShape) -> None:
    if track := track_called(rules, turn.story, shape.name):
        tracks.drop(turn, track)
        turn.label = f"turning {shape.name} off"
        turn.tell(f"You are playing without {shape.name}. More can bring it back.")
        return
    check_room(len(turn.story.tracks), MOST_TRACKS, "tracks in a story")
    turn.change_story(tracks=(*turn.story.tracks, shape.laid_out()))
    turn.label = f"turning {shape.name} on"
    turn.tell(f"You are playing with {shape.name} again, from its start.")
