"""Measures, inspects and compares runs."""
