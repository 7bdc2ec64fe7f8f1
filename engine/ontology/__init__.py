"""Ontologies: their concepts and rules, their files, editing them, and applying them to term counts."""
