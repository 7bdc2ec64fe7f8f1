"""Searches a run's segments by words, by citation, or by similarity to a pasted text."""
