"""Chooses the labels and the title of each unit, and the name of each region."""
