"""Importing a table as a player does."""


async def saved(player, text, **options):
    await player.slash("table import", file=("table.txt", text.encode()), **options)
    return await player.press("Save", on=player.reply)
