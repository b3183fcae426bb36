"""Keeps programs that were written against release 1 working.

`moves.toml` is the one table of what went where, and `importer.py` applies it. The other modules
hold whatever only old callers need.
"""
