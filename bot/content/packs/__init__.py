"""Packs: scenarios, tables and a game's own entries, which a server adds without its host."""
