"""Dividing a map into regions: groups of similar units that hang together by their sides."""

import numpy as np

from engine.arrays import Array, unit_rows
from engine.som.grid import squared_distances
from engine.som.paths import Shape

FEWEST_UNITS = 9
"""A smaller map can be taken in at a glance, and has no regions."""
MOST_UNITS = 150
MOST_REGIONS = 9
SIZE_PENALTY = 0.02
"""Subtracted from two groups' mean cosine for each unit that they would have together, to keep sizes even."""


def region_count(units: int) -> int:
    """Five regions for 12 units, and eight for 36. 0 if a map of this size has none."""
    return min(round(1.35 * units**0.5), MOST_REGIONS) if FEWEST_UNITS <= units <= MOST_UNITS else 0


def find_regions(centroids: Array, shape: Shape, count: int, apart: Array) -> Array:
    """Each unit's region, numbered from 0 in the order of the grid.

    This is average-linkage clustering in which only groups that share a side can merge. Units that are `apart` merge
    with each other first, and never with others.
    """
    centred = unit_rows(centroids - centroids[~apart].mean(axis=0)) if not apart.all() else centroids
    cosines = np.where(apart[:, None] & apart, 2, centred @ centred.T)
    beside = (squared_distances(shape) == 1) & (apart[:, None] == apart)
    members = np.eye(len(centroids))
    while len(members) > count:
        sizes, can_merge = members.sum(axis=1), members @ beside @ members.T > 0
        np.fill_diagonal(can_merge, False)
        if not can_merge.any():
            break
        merit = members @ cosines @ members.T / np.outer(sizes, sizes) - SIZE_PENALTY * (sizes[:, None] + sizes)
        first, second = sorted(divmod(int(np.where(can_merge, merit, -np.inf).argmax()), len(members)))
        members[first] += members[second]
        members = np.delete(members, second, axis=0)
    return members.argmax(axis=0)
