"""The growing hierarchical self-organising map (GHSOM), on plain arrays.

A *point* is the vector of one segment. Each *unit* of a map has a weight vector, and a point's *winner* is the unit
whose vector is nearest. Equation numbers are those of the 2001 paper.
"""
