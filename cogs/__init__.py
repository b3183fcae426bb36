"""Slash commands. Each reads its options, makes one call, and shows the result."""

import bot  # noqa: F401  (importing it makes the old paths under `cogs` work)
