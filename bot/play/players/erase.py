"""Erasing one player from a story that others go on with, and from its sequels.

A journal can be long, so it is gone through in batches. The erasure is recorded with the first
write and struck off with the last, so one that is cut short can be done again from the start.
"""

from functools import partial

from bot.journal.cards.compose import ending_card
from bot.journal.entries import Card, Prose
from bot.play.actions.controls import find_tail
from bot.play.actions.played import Kit
from bot.play.adoptions.saving import ADOPTED_ROLL
from bot.play.books.series import series_key
from bot.play.campaigns.titles import TITLE_LIMIT
from bot.play.journal import passages, portraits
from bot.play.library import campaign_packs
from bot.play.locators import Caller
from bot.play.players import authors, leave
from bot.play.players.without_author import WithoutAuthor, quotes_of
from bot.play.revising.changes import AT_ONCE
from bot.play.worker.batches import BATCH_BYTES
from bot.rules.engine.reports.events import Coined
from bot.rules.state.values import clipped
from bot.store.database import Database, Db
from bot.store.queries import entries, games, snapshots
from bot.store.queries.accounts import erasures
from bot.store.queries.accounts.erasures import Erasure
from bot.store.queries.journal import bin_rows, pictures, revisions
from bot.store.queries.library import own_games
from bot.store.queries.showcase import anthologies, jams, published
from bot.store.queries.sync import adoptions, postings
from bot.store.queries.together import authorship, consents, phrases, players, quoted_authors
from bot.store.records import OLD_ROW, Entry, Record

_PHRASES_IN_A_FULL_BATCH = 100  # every card is searched for each, so more make a batch smaller


def leave_and_erase(db: Db, kit: Kit, caller: Caller, record: Record) -> None:
    """Unseat the player, and order their erasure from a story and the sequels that quote it."""
    user_id, number = caller.user_id, record.game.running_story.book_number
    order(db, kit, caller, record)
    for each in games.quoting_query(user_id).run(db):
        if series_key(each) == series_key(record) and each.game.running_story.book_number > number:
            published.take_back(db, each.id)
            erasures.add(db, Erasure(each.id, user_id, bool(each.player(user_id))))


def order(db: Db, kit: Kit, caller: Caller, record: Record) -> None:
    """Unseat the player, take down a book that has their words, and record the erasure."""
    user_id = caller.user_id
    if any(each.user_id == user_id for each in authors.with_a_say(db, record)):
        published.take_back(db, record.id)
    elif anthologies.has_words_by(db, record.id, user_id):
        anthologies.take_out(db, record.id)
    if record.player(user_id):
        leave.unseat(db, kit, caller, record, user_id)
    erasures.add(db, Erasure(record.id, user_id))


def unfinished(db: Db, user_id: int = 0) -> list[Erasure]:
    """List one player's unfinished erasures, or everyone's."""
    return [each for each in erasures.unfinished(db) if user_id in (0, each.user_id)]


async def carry_out(database: Database, kit: Kit, erasure: Erasure) -> None:
    """Erase what a player typed. The results of their rolls stay."""
    without = await database.write(partial(_begin, kit=kit, erasure=erasure))
    if without is None:
        return
    while not erasure.only_recap and await database.write(
        partial(
            revisions.erase_some, game_id=erasure.game_id, author_id=erasure.user_id, count=AT_ONCE
        )
    ):
        pass
    erase_some = partial(_erase_some, erasure=erasure, without=without)
    before = await database.write(partial(erase_some, before=None))
    while before:
        before = await database.write(partial(erase_some, before=before))
    await database.write(partial(_finish, kit=kit, erasure=erasure, without=without))


def _begin(db: Db, kit: Kit, erasure: Erasure) -> WithoutAuthor | None:
    game_id, user_id = erasure.game_id, erasure.user_id
    record = games.by_id(db, game_id)
    if record is None or erasure not in erasures.unfinished(db):
        return None
    snapshots.clear(db, game_id)  # they could bring a card back as it was
    bin_rows.delete_all_of(db, user_id, game_id)
    files = pictures.names_from(db, game_id, user_id)
    # A hero who is still in the story may share a name with theirs.
    staying = {Coined("hero", name): games.NOBODY for name in record.game.hero_names}
    authors = phrases.authors_in(db, game_id) | staying
    if quotes := quotes_of(user_id, authors):
        phrases.hand_over(db, game_id, user_id, quotes)
        authors = phrases.authors_in(db, game_id) | staying
    return WithoutAuthor(user_id, authors, files)


def _erase_some(
    db: Db, erasure: Erasure, without: WithoutAuthor, before: tuple[int, int] | None
) -> tuple[int, int] | None:
    """Go through one batch of the journal, and return where the next begins."""
    size = BATCH_BYTES // (1 + without.phrase_count // _PHRASES_IN_A_FULL_BATCH)
    page = entries.newest_first(db, erasure.game_id, before, size)
    for entry in page.entries:
        if entry.kind != "gone" and (not erasure.only_recap or entry.body.kind == "recap"):
            _erase_entry(db, entry, erasure, without)
    return page.before


def _erase_entry(db: Db, entry: Entry, erasure: Erasure, without: WithoutAuthor) -> None:
    game_id, is_theirs = erasure.game_id, entry.author_id == erasure.user_id
    if entry.kind == "prose" and not is_theirs:
        return
    body = entry.body
    if isinstance(body, Prose):
        passages.take_out(db, game_id, entry)
    elif is_theirs and (body.kind in ("hero", "chapter") or entry.key.startswith(ADOPTED_ROLL)):
        postings.unpost(db, game_id, entry.key)
    else:
        card = without.card(body, is_theirs=is_theirs)
        if body.kind == "ending" and (record := games.by_id(db, game_id)):
            card = card.but(lines=ending_card(record.game, body.gist).lines)
        if card != body or is_theirs:  # a card of theirs is posted under their name
            _show_again(db, game_id, entry, card)
        if is_theirs:
            authorship.forget_author(db, game_id, entry.key)


def _show_again(db: Db, game_id: str, entry: Entry, card: Card) -> None:
    entries.put(db, game_id, entry.key, card, entry.position, pending=False)
    postings.mark(db, game_id, [entry.key], OLD_ROW)


def _finish(db: Db, kit: Kit, erasure: Erasure, without: WithoutAuthor) -> None:
    """Take them out of the saved game, and delete their own rows."""
    game_id, user_id = erasure.game_id, erasure.user_id
    erasures.finish(db, erasure)
    record = games.by_id(db, game_id)
    if record is None or record.owner_id == games.NOBODY or erasure.only_recap:
        return
    game = without.game(campaign_packs.rulebook_of(kit.rulebook, record), record.game)
    portraits.renew_cards(db, game_id, record.game, game)
    record.hold(game)
    find_tail(db, record)
    games.save_play(db, record)
    games.update(db, record, title=clipped(without.text(record.title), TITLE_LIMIT))
    for player in (each for each in record.players if each.last_title):
        title = clipped(without.text(player.last_title), TITLE_LIMIT)
        players.put(db, record, player._replace(last_title=title))
    snapshots.clear(db, game_id)  # one that was taken meanwhile may hold a card as it was
    bin_rows.rename_notes(db, game_id, {old: new.text for old, new in without.numbered.items()})
    pictures.drop_unused(db, game_id)
    pictures.forget_owner(db, game_id, user_id)  # another player has posted what is left too
    phrases.forget(db, game_id, user_id)
    phrases.add(db, game_id, games.NOBODY, without.numbered.values())
    adoptions.forget(db, game_id, user_id)
    jams.forget(db, user_id, game_id)
    consents.forget(db, game_id, user_id)
    own_games.release_set_ups(db, game_id)
    quoted_authors.forget(db, game_id, user_id)
    players.delete(db, record, user_id)
