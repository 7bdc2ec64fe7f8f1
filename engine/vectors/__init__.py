"""Finds the terms of a collection, and turns its segments into the vectors on which maps are trained."""
