"""Finishing a batch-trained map.

Growth by whole rows leaves some units with two subjects, and some subjects split over two units. Refinement merges and
splits units to mend that, then runs k-means steps.
"""

import numpy as np

from engine.arrays import Array, Matrix, group_sums, ratio, squared_norms
from engine.som.paths import Shape
from engine.som.training import NO_NEIGHBOURS, scores, train_batch, winners

MOST_UNITS = 150
"""Larger maps are not refined or rearranged: there, a smooth surface matters more than each unit's fit."""
THOROUGH_FROM = 500
"""Maps with fewer points than this get fewer rounds of refinement. They are many, and little goes wrong in them."""


def refine(points: Matrix, weights: Array, shape: Shape, random: np.random.Generator) -> Array:
    if len(weights) > MOST_UNITS:
        return train_batch(points, weights, shape, [0.3, NO_NEIGHBOURS])
    thorough = points.shape[0] >= THOROUGH_FROM
    for _ in range((6 if thorough else 2) if isinstance(points, np.ndarray) else 0):
        weights, moved = relocate(points, weights, random)
        if not moved:
            break
        weights = train_batch(points, weights, shape, [NO_NEIGHBOURS] * 3)
    return train_batch(points, weights, shape, [NO_NEIGHBOURS] * 10)


def relocate(points: Array, weights: Array, random: np.random.Generator) -> tuple[Array, bool]:
    """Merges two similar units and splits another, for as long as a split saves more error than a merger adds.

    A split's gain is estimated by a few steps of 2-means, and a merger's loss is Ward's. Returns the weights, and
    whether any unit moved.
    """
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
