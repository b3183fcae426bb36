"""Answering interactions, routing presses, and showing cards as embeds."""
