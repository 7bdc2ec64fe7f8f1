"""Holds each language's stop words and set phrases, detects languages, and splits words and sentences."""
