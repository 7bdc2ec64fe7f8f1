"""Finishing a batch-trained map.

Growth by whole rows leaves some units astride two subjects and others splitting one. Refinement moves units from
where they are least needed to where they are most, then swaps units on the grid until like ones touch.
"""

import numpy as np

from engine.arrays import Array, Matrix, group_sums, ratio, squared_norms
from engine.som.grid import squared_distances
from engine.som.paths import Shape
from engine.som.training import NO_NEIGHBOURS, scores, train_batch, winners

MOST_UNITS = 150
"""A larger map is a landscape, whose smoothness matters more than each unit's fit."""
THOROUGH_FROM = 500
"""Maps of fewer points get less effort: they are many, and little can go wrong in them."""
AFFINITIES = (1.0, 0.6, 0.35, 0.15, 0.05)
"""How much a unit wants to touch its nearest, its second nearest, and so on."""


def refine(points: Matrix, weights: Array, shape: Shape, random: np.random.Generator) -> Array:
    if len(weights) > MOST_UNITS:
        return train_batch(points, weights, shape, [0.3, NO_NEIGHBOURS])
    thorough = points.shape[0] >= THOROUGH_FROM
    for _ in range((6 if thorough else 2) if isinstance(points, np.ndarray) else 0):
        weights, moved = relocate(points, weights, random)
        if not moved:
            break
        weights = train_batch(points, weights, shape, [NO_NEIGHBOURS] * 3)
    weights = train_batch(points, weights, shape, [NO_NEIGHBOURS] * 10)
    return weights[arrange(weights, shape, 12 if thorough else 0, random)]


def relocate(points: Array, weights: Array, random: np.random.Generator) -> tuple[Array, bool]:
    """Merges two like units and splits another, wherever the split gains more than the merger loses."""
    units = len(weights)
    members = winners(points, weights)
    sizes = np.bincount(members, minlength=units).astype(np.float32)
    residuals = points - weights[members]
    halves = group_sums(residuals, members, units, random.standard_normal(len(points)))
    for _ in range(4):
        sides = np.sign(np.einsum("ij,ij->i", residuals, halves[members]))
        halves = group_sums(residuals, members, units, sides) / np.maximum(sizes, 1)[:, None]
    balance = ratio(np.bincount(members, sides, units), sizes) ** 2
    gains = ratio(sizes * squared_norms(halves), 1 - balance)
    apart = scores(weights, weights) + squared_norms(weights)[:, None]
    losses = apart * ratio(np.outer(sizes, sizes), sizes[:, None] + sizes) + np.diag(np.full(units, np.inf))

    weights, moved = weights.copy(), False
    while True:
        split = int(gains.argmax())
        losses[split] = losses[:, split] = np.inf
        freed, kept = sorted(divmod(int(losses.argmin()), units), key=sizes.__getitem__)
        if not losses[freed, kept] + 1e-4 < gains[split]:
            return weights, moved
        weights[kept] += (weights[freed] - weights[kept]) * ratio(sizes[freed], sizes[freed] + sizes[kept])
        weights[freed], weights[split] = weights[split] + halves[split], weights[split] - halves[split]
        gains[[split, freed, kept]] = 0
        losses[[freed, kept]] = losses[:, [freed, kept]] = np.inf
        moved = True


def arrange(weights: Array, shape: Shape, retries: int, random: np.random.Generator) -> Array:
    """For each cell, the unit that goes there. Each retry shakes a few units loose, to get past a dead end."""
    units = len(weights)
    nearest = np.argsort(scores(weights, weights) + np.diag(np.full(units, np.inf)), axis=1, kind="stable")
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
