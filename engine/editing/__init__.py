"""Keeps the working copy of the ontology, and finds concept hits and synonyms for its editors."""
