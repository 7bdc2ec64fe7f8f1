"""Stores people's remarks, and finds their text again in other runs and in other versions of a document."""
