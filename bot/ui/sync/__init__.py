"""Keeping the thread and the journal in step: posting, capture and background edits."""
