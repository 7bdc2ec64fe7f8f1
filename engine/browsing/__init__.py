"""Answers a reader's questions about a run: its units, passages, documents and citations."""
