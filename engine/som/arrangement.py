"""Swapping whole units on the grid until like ones touch. It changes no unit's contents, and so no error."""

import numpy as np

from engine.arrays import Array
from engine.som.grid import squared_distances
from engine.som.paths import Shape

AFFINITIES = (1.0, 0.35, 0.2, 0.1, 0.05)
"""How much a unit wants to touch its nearest, its second nearest, and so on."""


def arrange(unlikeness: Array, shape: Shape, retries: int, random: np.random.Generator) -> Array:
    """For each cell, the unit that goes there. Row u of `unlikeness` is lowest for the units most like u.

    Each retry shakes a few units loose, to get past a dead end.
    """
    units = len(unlikeness)
    nearest = np.argsort(unlikeness + np.diag(np.full(units, np.inf)), axis=1, kind="stable")
    affinity = np.zeros((units, units))
    np.put_along_axis(affinity, nearest[:, : min(len(AFFINITIES), units - 1)], AFFINITIES[: units - 1], axis=1)
    affinity += affinity.T
    distances = squared_distances(shape).astype(np.float64)
    closeness = np.where(distances > 0, (distances <= 2) + 0.6 / np.sqrt(np.maximum(distances, 1)), 0)
    best, merit = _swap(affinity, closeness, np.arange(units))
    for _ in range(retries):
        shaken, loose = best.copy(), random.choice(units, max(units // 4, 2), replace=False)
        shaken[loose] = shaken[np.roll(loose, 1)]
        order, other = _swap(affinity, closeness, shaken)
        if other > merit + 1e-9:
            best, merit = order, other
    return best


def _swap(affinity: Array, closeness: Array, order: Array) -> tuple[Array, float]:
    """Makes the best swap of two cells' units until none helps."""
    while True:
        placed = affinity[order][:, order]
        moves = placed @ closeness
        stays = moves.diagonal()
        gains = moves + moves.T - stays - stays[:, None] + 2 * placed * closeness
        first, second = divmod(int(gains.argmax()), len(order))
        if gains[first, second] < 1e-9:
            return order, float(stays.sum())
        order[[first, second]] = order[[second, first]]
