"""Scenes, and the structures that lead them to an ending."""
