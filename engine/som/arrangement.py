"""Swapping whole units on the grid until similar ones touch. No unit's contents change, nor its error."""

import numpy as np

from engine.arrays import Array
from engine.som.grid import squared_distances
from engine.som.paths import Shape

AFFINITIES = (1.0, 0.35, 0.2, 0.1, 0.05)
"""The reward for a unit's lying close to its most similar unit, its second most similar, and so on."""


def arrange(
    unlikeness: Array, shape: Shape, retries: int, random: np.random.Generator, last: Array | None = None
) -> Array:
    """Returns the unit to put in each cell of the grid.

    `unlikeness` is (units, units), and row u is lowest for the units most like u. The search is greedy. Each retry
    shuffles a quarter of the units and searches again, to escape a local optimum.
    The units that `last` marks take the last cells.
    """
    last = np.zeros(len(unlikeness), bool) if last is None else last
    free, units = np.flatnonzero(~last), int((~last).sum())
    if units < 2:
        return np.argsort(last, kind="stable")
    nearest = np.argsort(unlikeness[free][:, free] + np.diag(np.full(units, np.inf)), axis=1, kind="stable")
    affinity = np.zeros((units, units))
    np.put_along_axis(affinity, nearest[:, : min(len(AFFINITIES), units - 1)], AFFINITIES[: units - 1], axis=1)
    affinity += affinity.T
    distances = squared_distances(shape)[:units, :units].astype(np.float64)
    closeness = np.where(distances > 0, (distances <= 2) + 0.6 / np.sqrt(np.maximum(distances, 1)), 0)
    best, merit = _swap(affinity, closeness, np.arange(units))
    for _ in range(retries):
        shaken, loose = best.copy(), random.choice(units, max(units // 4, 2), replace=False)
        shaken[loose] = shaken[np.roll(loose, 1)]
        order, other = _swap(affinity, closeness, shaken)
        if other > merit + 1e-9:
            best, merit = order, other
    return np.append(free[best], np.flatnonzero(last))


def _swap(affinity: Array, closeness: Array, order: Array) -> tuple[Array, float]:
    """Makes the best swap of two units until none helps. Returns the order and its total reward."""
    while True:
        placed = affinity[order][:, order]
        moves = placed @ closeness
        stays = moves.diagonal()
        gains = moves + moves.T - stays - stays[:, None] + 2 * placed * closeness
        first, second = divmod(int(gains.argmax()), len(order))
        if gains[first, second] < 1e-9:
            return order, float(stays.sum())
        order[[first, second]] = order[[second, first]]
