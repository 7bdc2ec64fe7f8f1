"""Finds the parts, paragraph numbers, headings and voices of judgments, acts and contracts."""
