"""The `strive` command."""

import asyncio
import logging
import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.config import ConfigError, load_config
from bot.content.loader import ContentError, load_rulebook
from bot.store.schema import StoreError

app = typer.Typer(
    help="Strive: a Discord bot for solo tabletop play.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
ConfigFile = Annotated[
    Path | None,
    typer.Option(
        "--config", "-c", help="A settings file. By default, config.toml if there is one."
    ),
]


@app.command()
def run(config: ConfigFile = None) -> None:
    """Connect to Discord, and play until stopped."""
    settings = load_config(config)
    _log_at(settings.log_level)
    load_rulebook()
    from bot.running import serve  # the cogs need sound data, and discord.py is slow to import

    asyncio.run(serve(settings))


@app.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="By default, any free port.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Try the real bot in a browser, with no token. Nothing is kept."""
    _log_at("error")
    load_rulebook()
    try:
        from bot.demo import serve_demo
    except ModuleNotFoundError as error:
        raise ConfigError(
            'The demo needs an extra. In the checkout, run: pip install ".[demo]"'
        ) from error
    asyncio.run(serve_demo(port, open_browser=browser))


def main() -> None:
    try:
        app()
    except (ConfigError, ContentError, StoreError) as error:
        sys.exit(str(error))


def _log_at(level: str) -> None:
    logging.basicConfig(
        level=level.upper(), format="%(asctime)s %(levelname)s %(name)s: %(message)s"
    )
    # At debug level, discord.py logs whole messages and tokens.
    logging.getLogger("discord").setLevel(max(logging.INFO, logging.root.level))
    logging.getLogger("discord.client").addFilter(
        lambda record: "voice will NOT" not in record.getMessage()
    )
