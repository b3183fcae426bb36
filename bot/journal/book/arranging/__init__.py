"""Turning a journal into the chapters and back matter of a book."""
