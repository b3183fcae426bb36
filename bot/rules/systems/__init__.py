"""The games, one to a folder."""
