"""Turns files into documents with structure, metadata and citations, and cuts documents into segments."""
