"""/table and /roll."""

from discord import Attachment, app_commands

from bot.content.tables import reading
from bot.content.tables.model import Hints
from bot.play import tables
from bot.rules import rolling
from bot.rules.offers import bound
from bot.rules.roll_forms import Request
from bot.store import own_tables
from bot.ui import autocomplete, panels
from bot.ui.panels import tables as cards
from bot.ui.visit import Visit
from cogs.base import DeskCog, Lookup, Name, Sentence, visited

_any_table = autocomplete.from_store(tables.choices)
_own_table = autocomplete.from_store(
    lambda db, seat, book: ((n, n) for n in own_tables.names(db, seat.user_id))
)


class Tables(DeskCog):
    table = app_commands.Group(name="table", description="The rulebooks' tables, and your own.")

    @table.command(name="roll", description="Roll on any table.")
    @app_commands.describe(
        table="Which table", times="How many rolls", pick="Choose an entry instead, or write one"
    )
    @app_commands.autocomplete(table=_any_table, pick=autocomplete.table_entries)
    @visited
    async def roll_table(
        self,
        visit: Visit,
        table: Lookup,
        times: app_commands.Range[int, 1, 20] = 1,
        pick: Sentence = "",
    ) -> None:
        await cards.roll(self.desk, visit, table, times, pick)

    @table.command(description="Page through a table.")
    @app_commands.describe(table="Which table")
    @app_commands.autocomplete(table=_any_table)
    @visited
    async def show(self, visit: Visit, table: Lookup) -> None:
        await cards.show(self.desk, visit, table)

    @table.command(
        name="import", description="Bring a table of your own. With no file, paste it into a form."
    )
    @app_commands.describe(
        file="A list, CSV, Markdown, YAML, or JSON from Foundry or Datasworn",
        name="What to call it",
        header="Whether the first line is a header, if I guess wrong",
        join="Whether several columns are one table, if I guess wrong",
    )
    @visited
    async def import_table(
        self,
        visit: Visit,
        file: Attachment | None = None,
        name: Name = "",
        header: bool | None = None,
        join: bool | None = None,
    ) -> None:
        if file is None:
            await cards.open_form(visit, name, Hints(header, join))
            return
        reading.check_size(file.size)
        await visit.think()
        await cards.preview(
            self.desk, visit, await file.read(), name, file.filename, Hints(header, join)
        )

    @table.command(name="list", description="Your own tables.")
    @visited
    async def list_tables(self, visit: Visit) -> None:
        await panels.show(self.desk, visit, "tables")

    @table.command(description="Delete one of your tables. It asks first.")
    @app_commands.describe(name="Which table")
    @app_commands.autocomplete(name=_own_table)
    @visited
    async def delete(self, visit: Visit, name: Lookup) -> None:
        found = await self.desk.read(visit, lambda db, seat: tables.own_named(db, seat, name))
        await panels.show(self.desk, visit, "untable", cards.token_of(found))

    @app_commands.command(description="Roll any dice, like 3d6+1 damage. Bare, it is /strive.")
    @app_commands.describe(dice="Like 2d6+1, 4d6kh3, d66, d% or 4dF; words after it are its label")
    @visited
    async def roll(self, visit: Visit, dice: Sentence = "") -> None:
        if dice:
            await self.desk.act_anywhere(visit, bound(tables.roll_dice, dice))
        else:
            await self.desk.act(visit, bound(rolling.strive, Request()))
