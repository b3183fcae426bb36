"""Storyworld: heroes and the Basic Roll."""
