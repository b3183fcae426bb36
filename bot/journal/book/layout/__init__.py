"""Fitting an arranged book to pages and files."""
