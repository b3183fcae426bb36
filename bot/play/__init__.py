"""The one way to change a game: load, apply a rule, save, in one transaction."""
