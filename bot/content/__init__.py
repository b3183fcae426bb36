"""Loads data/ into a validated Rulebook, and reads what players bring: tables and dice."""
