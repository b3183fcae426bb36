"""The saved values."""
