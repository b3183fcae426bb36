"""/server: where and how a server's members play. It never shows what is in a story."""

import discord

from bot.play import campaigns
from bot.play.finding import Seat
from bot.rules.names import find
from bot.rules.values import RuleError, lines, listed
from bot.store import games, settings
from bot.store.database import Db
from bot.store.settings import ServerSettings
from bot.ui import embeds, permissions
from bot.ui.controls import Message
from bot.ui.desk import Desk
from bot.ui.venues import Parent
from bot.ui.visit import Visit

_PER_PAGE = 40


def moderated(visit: Visit) -> discord.Guild:
    """A server can open these commands to anyone, so the bot checks for itself."""
    guild = visit.interaction.guild
    if guild is None or permissions.lacking(visit.interaction.permissions, ("manage_guild",)):
        raise RuleError("That needs Manage Server. Ask one of this server's moderators.")
    return guild


async def set_up(
    desk: Desk,
    visit: Visit,
    home: Parent | None,
    tag: str,
    *,
    anywhere: bool,
    **given: bool | int | None,
) -> None:
    guild = moderated(visit)
    old = await desk.database.read(lambda db: settings.of_server(db, guild.id))
    new = old.but(**{name: value for name, value in given.items() if value is not None})
    if home or anywhere:
        new = new.but(home_id=home.id if home else None, tag_id=None)
    place = guild.get_channel(new.home_id or 0)
    if tag and not isinstance(place, discord.ForumChannel):
        raise RuleError("A tag belongs to a forum. Give a forum as “home” too.")
    if tag and isinstance(place, discord.ForumChannel):
        tags = [(each.name, each.id) for each in place.available_tags]
        new = new.but(
            tag_id=find(tag, tags, "tag in that forum", f"It has {listed(dict(tags)) or 'none'}.")
        )
    await desk.database.write(lambda db: settings.save_server(db, guild.id, new))
    (page,) = embeds.pages_of(lines(*_described(visit, guild, new)))
    await visit.whisper(Message([embeds.embed("Strive on this server", page)]))


def _described(visit: Visit, guild: discord.Guild, server: ServerSettings) -> list[tuple[str, str]]:
    home = guild.get_channel(server.home_id or 0)
    forum = home if isinstance(home, discord.ForumChannel) else None
    tag = forum.get_tag(server.tag_id or 0) if forum else None
    granted = home.permissions_for(guild.me) if home else visit.interaction.app_permissions
    needed = (
        *permissions.to_open(home, private=False),
        "attach_files",
        "read_message_history",
        "pin_messages",
        *["create_private_threads"] * (server.private_threads and not forum),
        *["manage_threads"] * bool(tag and tag.moderated),
    )
    missing = permissions.lacking(granted, needed)
    gone = "gone, or hidden from me. Choose another" if server.home_id else "any channel"
    unchosen = (
        "none chosen, so I use the first that I may" if forum and forum.flags.require_tag else ""
    )
    return [
        ("Stories start in", f"#{home.name}" if home else gone),
        ("Tag", tag.name if tag else unchosen),
        ("Private threads", "allowed" if server.private_threads else "not allowed"),
        ("Mature entries", "allowed" if server.mature else "off"),
        ("Campaigns per member", str(server.campaigns_per_member or "no limit")),
        (f"I lack {'there' if home else 'here'}", listed(missing) or "nothing"),
    ]


async def list_campaigns(desk: Desk, visit: Visit, page: int) -> None:
    guild = moderated(visit)
    records = await desk.database.read(lambda db: games.in_guild(db, guild.id))
    pages = max(-(-len(records) // _PER_PAGE), 1)
    start = (min(page, pages) - 1) * _PER_PAGE
    # Discord shows a thread's name only to those who may see it.
    rows = [
        f"<#{r.channel_id}> · <@{r.owner_id}> · {r.status} · `{r.id}`"
        for r in records[start : start + _PER_PAGE]
    ]
    shown = embeds.embed(f"Campaigns here: {len(records)}", "\n".join(rows) or "None yet.")
    if pages > 1:
        shown.set_footer(text=f"Page {min(page, pages)} of {pages}. Give “page” to see another.")
    await visit.whisper(Message([shown]))


async def release(desk: Desk, visit: Visit, text: str) -> None:
    guild = moderated(visit)

    def detach(db: Db, seat: Seat) -> None:
        wanted = text.strip("`<#> ").lower() or str(seat.channel_id)
        found = [r for r in games.in_guild(db, guild.id) if wanted in (r.id, str(r.channel_id))]
        if not found:
            raise RuleError(
                "I found no such campaign here. Use this in its thread, or give its id from "
                "/server campaigns."
            )
        campaigns.detach(db, found[0].channel_id)

    await desk.write(visit, detach)
    await visit.tell(
        "Released. Nothing is deleted: its player can still export it, or relocate it."
    )
