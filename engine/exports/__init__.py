"""Exports a run, or some of its passages, as a file."""
