import re

from tests.support.messages import prose


async def found(player, text):
    listing = (await player.slash("recall", text=text)).reply.text
    return re.findall(r"(?m)^\d+ (.+?)(?: \[Jump\].*)?$", listing)


async def test_whole_words_and_prose_come_first_and_every_hit_can_be_reached(ana):
    await ana.say("The ice, at last.")
    await ana.say("A nice day.")
    for _ in range(9):
        await ana.slash("roll", dice="1d6 slice")
    assert (await found(ana, "ice"))[:2] == ["The ice, at last.", "A nice day."]
    seen = []
    while "Next ▶" in ana.reply.buttons:
        seen += ana.reply.buttons
        await ana.press("Next ▶", on=ana.reply)
    assert {f"Open {number}" for number in range(1, 12)} <= {*seen, *ana.reply.buttons}


async def test_punctuation_is_ignored_and_quotes_ask_for_the_phrase(ana):
    await ana.say("Don't go: the ice-house is black.")
    await ana.say("The house of ice was nice.")
    assert await found(ana, "dont, go!") == ["Don't go: the ice-house is black."]
    assert len(await found(ana, "ice house")) == 2
    assert await found(ana, "“ice house”") == ["Don't go: the ice-house is black."]
    assert await found(ana, '"hous"') == []


async def test_the_snippet_is_centred_on_the_rarest_word(ana):
    await ana.say("The lake.")
    await ana.say(
        "The lake lay still. " + "Nothing stirred. " * 40 + "A heron rose. " + "On. " * 40
    )
    (snippet,) = await found(ana, "lake heron")
    assert 50 < snippet.index("heron") < 90


async def test_a_correction_or_removal_outlives_rereading_the_thread(club, ana):
    await ana.say("Teh heron rose.")
    await ana.say("A regret.")
    await (await ana.slash("recall", text="heron")).press("Open 1")
    await (await ana.press("Edit", on=ana.reply)).fill(text="The heron rose.")
    await (await ana.slash("recall", text="regret")).press("Open 1")
    await (await ana.press("Remove", on=ana.reply)).press("Remove for good")
    await club.restart()
    assert await prose(ana) == ["The heron rose."]


async def test_imported_prose_too_long_for_a_form_is_corrected_a_part_at_a_time(club, ana):
    paragraphs = [f"Paragraph {number}. " + "Snow fell. " * 150 + "Still." for number in range(4)]
    await ana.say("", attachments=[("message.txt", "\n\n".join(paragraphs).encode())])
    backup = ("story.json", (await ana.export("backup")).encode())
    bo = await club.member("bo").slash("campaign import", file=backup)
    bo.place = club.channel.threads[-1]
    await (await (await bo.slash("recall", text="snow fell")).press("Open 1")).press("Next ▶")
    await (await bo.press("Edit", on=bo.reply)).fill(text="Shorter.")
    assert await prose(bo) == [paragraphs[0], "Shorter.", *paragraphs[2:]]


async def test_a_mention_is_found_by_its_name_and_never_by_its_id(club, ana):
    await ana.say(f"Met <@{club.member('Bozena').id}> and <:heron:123456789012345678>.")
    assert await found(ana, "bozena heron") == ["Met @Bozena and :heron:."]
    assert await found(ana, "1234567") == []
