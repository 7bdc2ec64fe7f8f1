"""Stores a collection and its runs in one folder: an SQLite database, array files and a cache."""
