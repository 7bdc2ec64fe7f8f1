"""Dividing a map into regions: groups of similar units that hang together by their sides."""

import numpy as np

from engine.arrays import Array, unit_rows
from engine.som.grid import squared_distances
from engine.som.paths import Shape

FEWEST_UNITS = 9
"""A smaller map can be taken in at a glance, and has no regions."""
MOST_UNITS = 150
MOST_REGIONS = 9
SIZE_PENALTY = 0.015
"""Subtracted from two groups' mean cosine for each unit that they would have together, to keep sizes even."""


def has_regions(units: int) -> bool:
    return FEWEST_UNITS <= units <= MOST_UNITS


def find_regions(weights: Array, apart: Array, shape: Shape) -> Array:
    """Each unit's region, numbered from 0 in the order of the units. 12 units get five, and 36 or more get nine.

    This is average-linkage clustering of the units' weights in which only groups that share a side can merge.
    Units that are `apart` merge with each other first, and never with others.
    """
    count = min(round(1.5 * len(weights) ** 0.5), MOST_REGIONS)
    directions = unit_rows(weights)
    centred = directions if apart.all() else unit_rows(directions - directions[~apart].mean(axis=0))
    cosines = np.where(apart[:, None] & apart, 2, centred @ centred.T)
    beside = (apart[:, None] == apart) & (squared_distances(shape) == 1)
    members = np.eye(len(weights))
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
