"""Several players in one story."""

import json

import discord
import pytest

from bot.rules.engine.data.entry_filter import has_mature_entries
from bot.rules.state.tasks import Actor
from bot.store.queries import games
from tests.support.games import RULEBOOK, calypso_state, mara
from tests.support.messages import Thread, picture, prose
from tests.support.packs import add_pack
from tests.support.together import contains, hero_of, seated, whose

MIXED = {"using": "Perceptive", "faces": "4 2"}  # 6, +1 for the Trait and +1 for the Tag


@pytest.fixture
async def bo(club, ana):
    return await seated(ana, "bo", mara(name="Ivo Brandt"))


@pytest.mark.parametrize("scenario", ["citywatch", "storyworld", "journal"])
async def test_a_friend_joins_writes_and_is_in_the_book(club, scenario):
    ana = await club.member("ana").start(scenario=scenario)
    bo, cy = club.member("bo").at(ana.place), club.member("cy").at(ana.place)
    await bo.say("Before the invitation.")
    await ana.slash("campaign invite", member=bo.actor)
    assert "no invitation" in (await cy.press("Join")).reply.text
    assert "/campaign join" in (await bo.slash("scene")).reply.text
    await bo.press("Join")
    if scenario != "journal":
        await bo.press("Roll the rest")
    for player, words in ((ana, "One."), (bo, "Two."), (cy, "A reader's remark."), (ana, "Three.")):
        await player.say(words)
    assert whose((await bo.slash("oracle", faces="6 4")).card).endswith("bo")
    assert (await cy.slash("oracle", faces="6 4")).reply.private
    assert await prose(bo) == ["One.", "Two.", "Three."]
    assert "By ana and bo" in await bo.export()
    assert await prose(ana, authors=True) == [
        "**ana**",
        "One.",
        "**bo**",
        "Two.",
        "**ana**",
        "Three.",
    ]
    assert len((await bo.slash("hero list")).reply.options) == (scenario != "journal")
    assert "someone else's story" in (await cy.slash("campaign export")).reply.text


async def test_a_hero_who_exists_can_join_and_goes_home_again(club, ana):
    bo = club.member("bo").at(ana.place)
    await (await bo.slash("hero new", name="Ivo")).press("Roll the rest")
    await ana.slash("campaign invite", member=bo.actor)
    await (await bo.press("Join")).press("Use one of my heroes")
    await bo.press("Ivo", on=bo.reply)
    assert bo.card.title == "Ivo"
    await bo.slash("harm")
    await bo.say("I was here.")
    await (await bo.slash("campaign leave")).press("Leave")
    await bo.say("And now I am not.")
    assert "grazed" in (await bo.sheet()).text
    assert "free" in (await bo.slash("hero list")).reply.text
    assert [hero.name for hero in (await ana.game()).heroes] == ["Mara Voss"]
    assert await prose(ana) == ["I was here."]
    assert "By ana and bo" in await ana.export()
    await (await bo.slash("campaign leave")).press("Erase my words")
    assert await prose(ana) == []
    assert "By ana\n" in await ana.export()


async def test_each_has_their_own_roll_and_sheet(ana, bo):
    hers = (await ana.slash("strive", goal="reach Nell", **MIXED)).card
    his = (await bo.slash("strive", goal="hold the door", **MIXED)).card
    assert (whose(hers), whose(his)) == ("Mara Voss · ana", "Ivo Brandt · bo")
    assert "for ana to answer" in (await bo.press("Stay safe", on=hers)).reply.text
    story = (await ana.slash("story")).reply.text
    assert "Waiting for: ana and bo" in story
    assert "Ivo Brandt · A roll of 8 (hold the door) is unsettled" in story
    await ana.press("Stay safe", on=hers)
    assert "Waiting for: bo\n" in (await ana.slash("story")).reply.text
    await ana.slash("harm")
    assert "Mara Voss · Harm +1" in ana.card.text
    assert ((await hero_of(ana)).harm, (await hero_of(bo)).harm) == (1, 0)
    assert "no hero of yours" in (await bo.slash("sheet", hero="Mara Voss")).reply.text


async def test_a_friends_action_does_not_put_an_open_sheet_out_of_date(ana, bo):
    sheet = await bo.sheet()
    await ana.slash("oracle", faces="6 4")
    stale = sheet.controls[0]["custom_id"]
    await bo.press("+1 XP", on=sheet)
    assert (await hero_of(bo)).xp == 1
    sheet.raw.components[0]["components"][0]["custom_id"] = stale  # a second tap on the same card
    await bo.actor.click(sheet.handle, custom_id=stale)
    assert (await hero_of(bo)).xp == 1


async def test_undo_takes_back_only_ones_own(ana, bo):
    await (await ana.slash("strive", **MIXED)).press("Stay safe")
    await bo.slash("harm")
    assert "last action was bo's" in (await ana.slash("undo")).reply.text
    assert "That roll is ana's" in (await bo.press("Change")).reply.text
    await bo.slash("undo")
    await ana.press("Change")
    assert ((await hero_of(bo)).harm, ana.card.title) == (0, "8 · You can't have both")


async def test_the_core_challenge_is_one_for_the_scene(club):
    ana = await club.playing(structure="pulp")
    bo = await seated(ana, "bo", mara(name="Ivo Brandt"))
    await (await bo.press("Core roll")).fill(goal="get there first")
    builder = bo.reply
    roll = (await ana.slash("strive", goal="reach Nell", core=True, **MIXED)).card
    assert "one Core roll" in (await bo.slash("strive", core=True, **MIXED)).reply.text
    assert "ordinary roll now" in (await bo.press("Roll +0", on=builder)).reply.text
    assert "Mara Voss has a roll" in (await bo.slash("scene")).reply.text
    await ana.press("Win, and the risk lands", on=roll)
    await bo.move_on()
    game = await ana.game()
    state = calypso_state(game)
    assert (len(state.score), len(state.enemy_score), game.story.scene) == (1, 0, 2)


async def test_a_scene_pays_every_storyworld_hero(club):
    ana = await club.member("ana").start(scenario="storyworld")
    bo = await seated(ana, "bo")
    await (await bo.press("Shown")).press("Continue: +2 XP")
    assert [hero.xp for hero in (await ana.game()).heroes] == [2, 2]


async def test_acting_at_the_same_instant(club, ana, bo):
    await ana.slash("deck new", name="Days")
    before = len(ana.cards)
    for _ in range(4):
        await club.at_once(lambda: ana.slash("deck draw"), lambda: bo.slash("deck draw"))
    drawn = [card.title for card in ana.cards[before:]]
    assert len(set(drawn)) == 8
    log = await ana.export(rolls="full")
    assert sorted(drawn, key=log.index) == drawn
    await ana.slash("move")
    await club.at_once(lambda: ana.press("+1 Harm"), lambda: bo.press("+1 Harm"))
    assert [hero.harm for hero in (await ana.game()).heroes] == [1, 1]


async def test_the_book_has_the_threads_order_when_the_later_press_is_saved_first(club, ana, bo):
    backend, held = club.env.backend, []
    emit, backend.emit = backend.emit, lambda *event, **how: held.append((event, how))
    await ana.slash("oracle", question="First asked?", faces="6 4")
    backend.emit = emit
    await bo.slash("oracle", question="First saved?", faces="6 4")
    for event, how in held:
        emit(*event, **how)
    await club.env.settle(idle=0.0005)
    book = await ana.export()
    assert book.index("First saved?") < book.index("First asked?")


async def test_only_the_owner_ends_deletes_moves_or_invites(club, ana, bo):
    cy = club.member("cy")
    for command, options in (
        ("campaign end", {}),
        ("campaign delete", {}),
        ("campaign invite", {"member": cy.actor}),
        ("campaign remove", {"member": ana.actor}),
    ):
        assert "Only ana" in (await bo.slash(command, **options)).reply.text
    assert "Only ana" in (await bo.at(club.channel).slash("campaign relocate")).reply.text
    await (await ana.slash("campaign end")).press("Play the epilogue")
    assert "Only ana" in (await bo.press("Finish the story")).reply.text
    await ana.press("Finish the story")
    assert "Mara Voss and Ivo Brandt" in ana.card.text
    for label in ("Reopen", "Begin a sequel"):
        assert "Only ana" in (await bo.press(label)).reply.text
    assert "Only ana" in (await bo.slash("undo")).reply.text
    assert "Ivo Brandt: Calypso, free" in (await bo.slash("hero list")).reply.text
    await ana.press("Reopen")
    assert "free" not in (await bo.slash("hero list")).reply.text


async def test_reopening_does_not_take_a_hero_from_their_next_story(club, ana, bo):
    await (await ana.slash("campaign end")).press("End it now")
    elsewhere = await bo.at(club.channel).start(hero=None, surprise=False, scenario="general")
    await (await elsewhere.press("Use one of my heroes")).press("Ivo Brandt", on=elsewhere.reply)
    assert "bo needs a new /campaign invite" in (await ana.slash("campaign reopen")).reply.text
    assert [hero.name for hero in (await ana.game()).heroes] == ["Mara Voss"]
    assert (await elsewhere.game()).hero.name == "Ivo Brandt"


async def test_six_seats_and_no_more(club, ana):
    friends = [club.member(f"friend{n}").at(ana.place) for n in range(6)]
    for friend in friends:
        await ana.slash("campaign invite", member=friend.actor)
    assert "room for 6 players" in ana.reply.text
    await friends[0].press("No, thanks")
    await ana.slash("campaign invite", member=friends[5].actor)
    for friend in friends[1:]:
        await friend.slash("campaign join", surprise=True)
    assert len((await ana.game()).heroes) == 6
    assert "no invitation" in (await friends[0].slash("campaign join")).reply.text


async def test_a_removed_player_keeps_their_hero_and_loses_their_say(club):
    ana = await club.playing(private=True)
    bo = await seated(ana, "bo", mara(name="Ivo Brandt"))
    roll = (await bo.slash("strive", **MIXED)).card
    await ana.slash("campaign remove", member=bo.actor)
    assert club.requests("DELETE", f"/thread-members/{bo.id}")
    assert "Stay safe, and fall short" not in next(c for c in ana.cards if c.id == roll.id).buttons
    assert (await bo.at(club.channel).sheet()).title == "Ivo Brandt · 0 XP"


async def test_nobody_changes_anothers_words(ana, bo):
    said = await ana.say("The latch was frozen.")
    await ana.slash("write", text="It gave at last.")
    assert "Only ana" in (await bo.press("Edit")).reply.text
    await (await bo.slash("recall", text="latch")).press("Open 1")
    assert bo.reply.buttons == ["Revise", "Jump"]
    bo.last = await bo.actor.context_menu(bo.place, "Add to journal", said)
    assert "Only your own" in bo.reply.text


async def test_words_written_while_the_bot_was_away_or_by_proxy_keep_their_author(club, ana, bo):
    async with club.offline():
        await bo.say("Unheard.")
    await Thread(ana).proxy("Spoken.", bo, speaker="Ivo")
    assert await prose(ana, authors=True) == ["**bo**", "Unheard.", "**Ivo**", "Spoken."]
    await (await bo.slash("campaign leave")).press("Leave and erase my words")
    assert await prose(ana) == []


async def test_an_erased_owners_story_passes_on_without_a_trace_of_them(club, ana, bo):
    await ana.say("Her secret sentence.", attachments=[("hers.png", picture())])
    await (await ana.slash("strive", goal="her secret goal", **MIXED)).press("Stay safe")
    await ana.press("Add callback")
    await ana.slash("note add", name="Icehouse", text="Her secret note.")
    await bo.say("His sentence.")
    await (await (await ana.slash("privacy")).press("Erase my data")).press("Erase everything")
    record = await bo.record()
    assert (record.owner_id, record.game.hero_names) == (bo.id, ["Ivo Brandt"])
    assert await prose(bo) == ["His sentence."]
    assert "By bo\n" in await bo.export()
    assert await contains(club, "secret sentence", "secret goal", "secret note", ana.id) == []
    assert await club.bot.controller.database.read(
        lambda db: db.execute("SELECT count(*) FROM pictures").fetchone()
    ) == (0,)
    await (await bo.slash("campaign end")).press("End it now")
    assert bo.card.title == "The End"


async def test_erasing_takes_ones_own_lines_and_no_others_from_a_story_and_its_sequel(club, ana):
    await ana.slash("note add", name="Well", text="Her first line.")
    bo = await seated(ana, "bo", mara())  # a namesake of her hero
    await bo.slash("note add", name="Well", text="His added line.")
    await bo.slash("note add", name="Mill", text="His first line.")
    await ana.slash("note add", name="Mill", text="Her added line.")
    await bo.slash("callback add", text="His callback")
    await ana.slash("callback add", text="Her callback")
    await (await bo.slash("campaign book")).press("Byline, blurb")
    await bo.fill(blurb="His blurb.")
    await ana.slash("harm")
    await (await ana.slash("campaign end")).press("End it now")
    await (await ana.press("Begin a sequel")).press("All of it")
    await (await (await bo.slash("privacy")).press("Erase my data")).press("Erase everything")
    hers = ["Her first line.", "Her added line.", "Her callback", "Harm +1"]
    assert await contains(club, "His ", bo.id, *hers) == hers


async def test_leaving_is_no_way_to_roll_the_core_challenge_again(club):
    ana = await club.playing(structure="pulp")
    bo = await seated(ana, "bo", mara(name="Ivo Brandt"))
    await bo.slash("strive", goal="hold the door", core=True, faces="4 4")
    await (await bo.slash("campaign leave")).press("Leave")
    state = calypso_state(await ana.game())
    assert (state.core_done, len(state.score + state.enemy_score)) == (True, 1)


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("table roll", {"pick": "old flame"}),
        ("table roll", {"dice": (6,)}),
        ("deck new", {"name": "Passengers", "kind": "table"}),
    ],
)
async def test_a_minor_cannot_join_once_a_table_has_given_a_mature_entry(
    club, mod, command, options
):
    await mod.slash("server setup", mature=True)
    ana = await add_pack(club.member("ana"))
    await ana.start(hero=mara(), scenario="citywatch")
    assert not has_mature_entries(RULEBOOK, await ana.game())
    await ana.slash(command, table="Night Ferry: Passenger", **options)
    assert "“old flame” is marked" in (await a_teenager_joins(ana)).reply.text


async def test_a_friend_can_make_their_hero_while_the_owner_does(club):
    ana = await club.member("ana").start(surprise=False)
    bo = await seated(ana, "bo")
    assert "begins once its first hero" in (await bo.slash("scene")).reply.text
    assert "Waiting for: ana" in (await bo.slash("story")).reply.text
    await (await ana.slash("campaign leave")).press("Leave")
    assert bo.card.title == "Scene 1 · The Beginning"


async def test_a_backup_gives_every_hero_to_whoever_imports_it(club, ana, bo):
    await ana.say("One.")
    await bo.say("Two.")
    await bo.slash("strive", goal="hold the door", **MIXED)
    backup = await bo.export("backup")
    assert str(ana.id) not in backup
    cy = await club.in_dm("cy").slash("campaign import", file=("b.json", backup.encode()))
    assert (await cy.slash("hero list")).reply.options == ["Mara Voss", "Ivo Brandt"]
    assert (await cy.press("Stay safe")).card.title.startswith("8 · ")
    assert await prose(cy, authors=True) == ["**ana**", "One.", "**bo**", "Two."]
    assert "By ana and bo" in await cy.export()
    edited = json.loads(backup)
    edited["game"]["tasks"][-1]["seat"] = 1
    dee = await club.in_dm("dee").slash(
        "campaign import", file=("b.json", json.dumps(edited).encode())
    )
    assert "wrong seats" in dee.reply.text


async def test_one_player_runs_a_party(club, ana):
    await (await ana.slash("hero new", name="Ivo")).press("Roll the rest")
    await ana.slash("hero add", hero="Ivo")
    await ana.slash("harm")
    maras = (await ana.slash("sheet", hero="Mara Voss")).reply
    await ana.press("+1 XP", on=maras)
    assert ((await ana.game()).hero.harm, (await ana.game()).hero.xp) == (0, 1)
    await (await ana.slash("story")).press("Play Mara Voss")
    assert whose((await ana.slash("strive", **MIXED)).card) == "Mara Voss"
    assert "playing Ivo" in (await ana.slash("hero switch")).reply.text
    await ana.press("Stay safe")
    assert "## The heroes" in await ana.export()
    await (await ana.slash("campaign end")).press("End it now")
    await ana.press("Begin a sequel")
    if "All of it" in ana.reply.buttons:
        await ana.press("All of it")
    sequel = ana.at(club.channel.threads[-1])
    assert sorted((await sequel.game()).hero_names) == ["Ivo", "Mara Voss"]
    await sequel.slash("campaign leave", hero="Ivo")
    assert (await sequel.game()).hero_names == ["Mara Voss"]


async def a_teenager_joins(ana):
    club = ana.club
    bo = club.member("bo").at(ana.place)
    await (await bo.slash("hero new", name="Kit")).press("Roll the rest")
    teenager = mara(name="Kit")
    traits = (teenager.traits[0].but(tags=("Teenager",)),)
    await club.give_sheet(bo, teenager.but(traits=traits))
    await ana.slash("campaign invite", member=bo.actor)
    return await bo.slash("campaign join", hero="Kit")


async def test_a_minor_cannot_join_a_story_that_has_had_a_mature_entry(club, mod):
    await mod.slash("server setup", mature=True)
    bo = await a_teenager_joins(await club.member("ana").start(scenario="secrets-and-shadows"))
    assert "never go together" in bo.reply.text
    assert "Kit: Calypso, free" in (await bo.slash("hero list")).reply.text


async def test_a_solo_story_says_nothing_of_players(ana):
    assert whose((await ana.slash("strive", **MIXED)).card) == ""
    story = (await ana.slash("story")).reply
    assert "Players" not in story.text and "Your roll of 8" in story.text
    assert "Nobody else" in (await ana.slash("campaign leave")).reply.text


async def test_who_cannot_be_invited(club, ana):
    hidden = club.member("bo")
    parent = club.guild.create_text_channel(
        "closed", overwrites={hidden.actor: discord.PermissionOverwrite(view_channel=False)}
    )
    there = await ana.at(parent).start()
    assert "View Channel" in (await there.slash("campaign invite", member=hidden.actor)).reply.text
    assert "seat here already" in (await ana.slash("campaign invite", member=ana.actor)).reply.text
    assert await club.bot.controller.database.read(
        lambda db: [each.players for each in games.campaigns_of(db, ana.id)]
    ) == [(), ()]


async def test_a_corrected_name_reaches_the_rolls_in_the_book(ana, bo):
    await bo.slash("strive", goal="search the body", faces="6 6")
    await (await bo.slash("hero edit")).press("Name and numbers")
    await bo.fill(name="Marlow Finch")
    book = await ana.export()
    assert ("Marlow Finch: " in book, "Ivo" in book) == (True, False)
    await bo.slash("undo")
    assert "Ivo Brandt: " in await ana.export()


async def test_a_friend_is_not_offered_the_ending_that_only_the_owner_can_make(ana):
    bo = await seated(ana, "bo")
    await (await ana.slash("campaign end")).press("Play the epilogue")
    assert "Finish the story" in (await ana.slash("story")).reply.buttons
    assert "Finish the story" not in (await bo.slash("story")).reply.buttons


async def test_the_end_card_never_promises_to_settle_anothers_core_roll(club):
    ana = await club.playing(structure="horror")
    bo = await seated(ana, "bo")
    await bo.slash("strive", goal="bar the door", faces="6 4", core=True)
    card = (await ana.slash("campaign end")).reply.text
    assert ("the scene waits for it" in card, "it is settled as" in card) == (True, False)


async def test_an_untitled_book_is_named_for_every_hero(ana):
    bo = await seated(ana, "bo")
    await ana.say("We went together.")
    record = await ana.record()
    title = f"Calypso: {record.game.hero.name}"
    await (await (await ana.slash("campaign settings")).press("Rename")).fill(title=title)
    assert (await ana.export()).startswith(f"# Mara Voss and {(await hero_of(bo)).name}\n")


async def test_a_friend_who_presses_finish_is_refused_at_once(club):
    ana = await club.playing(structure="horror")
    bo = await seated(ana, "bo")
    await (await ana.slash("campaign end")).press("epilogue")
    await bo.press("Finish the story", on=bo.card)
    assert bo.reply.text.startswith("Only ana, who owns this story, can end it.")


async def test_a_loss_that_needs_a_pick_waits_for_its_player(club):
    ana = await club.playing(structure="beats")
    bo = await seated(ana, "bo")
    for _ in range(3):
        await ana.move_on()
    await ana.press("Move on anyway", on=ana.reply)  # past the Midpoint
    for name in ("Eddie", "Rose"):
        await bo.slash("condition add", name=name, kind="ally")
    await ana.move_on()
    assert {"Eddie", "Rose"} <= set((await hero_of(bo)).conditions_of("ally"))
    assert "Pick the lost Ally" in (await bo.slash("story")).reply.buttons
    assert "or the dice will when the story ends" in (await ana.slash("campaign end")).reply.text
    await ana.press("End it now")
    assert "Never picked: the dice answered “Which Ally" in ana.card.text
    assert len((await hero_of(bo)).conditions_of("ally")) == 1


async def test_the_shared_row_leads_each_player_to_their_own_choice(club):
    ana = await club.playing(structure="beats")
    bo = await seated(ana, "bo")
    for _ in range(2):
        await ana.move_on()
    assert "Gain a Resource" not in ana.card.buttons
    for player in (ana, bo):
        assert (
            await player.press("Choices waiting", on=player.card)
        ).reply.title == "Choose an Ally"


async def test_a_rolled_hero_never_takes_the_name_of_someone_in_the_cast(club, ana):
    scenario = RULEBOOK.scenarios["general"]
    taken = f"{scenario.given_names[0]} {scenario.family_names[0]}"
    await ana.arrange(lambda game: game.but(story=game.story.but(cast=(Actor(name=taken),))))
    club.dice.faces += (1, 1)
    assert (await hero_of(await seated(ana, "bo"))).name != taken


async def test_a_concession_is_recorded_though_the_acting_hero_is_still_being_made(club):
    ana = await club.playing(structure="beats")
    await ana.slash("hero add")
    await (await ana.slash("campaign end")).press("Play the epilogue")
    assert calypso_state(await ana.game()).debt == 6
    assert "the Core roll" in await ana.export(rolls="full")
