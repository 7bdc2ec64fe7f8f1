"""Adds documents to a workspace, tracks their versions, purges them, and recovers from interrupted work."""
