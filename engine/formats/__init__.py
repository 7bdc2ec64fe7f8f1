"""Reads and writes general formats: text encodings, tables, dates, XML and Word files."""
