"""/help, /rules and /privacy."""

from discord import app_commands

from bot.journal import reference
from bot.ui import autocomplete, panels
from bot.ui.panels.reference import HELP, show_topic
from bot.ui.visit import Visit
from cogs.base import DeskCog, Lookup, visited

_topics = autocomplete.from_store(
    lambda db, seat, book: ((page.label, page.id) for page in reference.pages(book).values())
)


class Help(DeskCog):
    @app_commands.command(name="help", description="First steps, and what each command is for.")
    @app_commands.describe(topic="A page of help, or any rule")
    @app_commands.autocomplete(
        topic=autocomplete.from_store(lambda db, seat, book: ((key, key) for key in HELP))
    )
    @visited
    async def first_steps(self, visit: Visit, topic: Lookup = "start") -> None:
        page = topic.strip().lower()
        await (
            panels.show(self.desk, visit, f"help/{page}")
            if page in HELP
            else show_topic(self.desk, visit, topic)
        )

    @app_commands.command(description="Look up any rule, Trait, Key or Secret, or the odds.")
    @app_commands.describe(topic="What to look up")
    @app_commands.autocomplete(topic=_topics)
    @visited
    async def rules(self, visit: Visit, topic: Lookup = "") -> None:
        await (
            show_topic(self.desk, visit, topic) if topic else panels.show(self.desk, visit, "rules")
        )

    @app_commands.command(description="See what is kept about you, download it, or erase it.")
    @visited
    async def privacy(self, visit: Visit) -> None:
        await panels.show(self.desk, visit, "privacy")
