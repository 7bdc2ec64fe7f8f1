"""Writes the report on a study's method and results."""
