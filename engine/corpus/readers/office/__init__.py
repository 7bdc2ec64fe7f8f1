"""Reads the files of word processors: DOCX, ODT and RTF."""
