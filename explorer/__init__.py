"""Provides lexmap's web interface and command line, which call `engine` for all computation."""
