"""Recognises a text again after it was edited, renamed or read by another reader. Nothing here knows of storage."""
