"""Turns events into Discord-free cards, and a journal into a book."""
