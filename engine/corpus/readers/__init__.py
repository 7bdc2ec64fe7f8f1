"""Reads each file format into a `MarkedText`. `table.py` chooses the reader for a file."""
