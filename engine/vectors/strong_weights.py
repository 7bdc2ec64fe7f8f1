"""Making a strong weight felt. As a mere multiplier it would be undone by the topical idf, projection and context."""

import numpy as np

from engine.arrays import Array, Matrix, Sparse, unit_rows, with_values

PLAIN_WEIGHT = 2
"""Up to this a weight is only the paper's multiplier on tf-idf."""
PULL = 6
"""The most that stressed terms add to a point of length 1."""


def stress(weights: Array) -> Array:
    """0 for a plain weight, rising towards 1 for a very strong one."""
    return (1 - (PLAIN_WEIGHT / np.maximum(weights, PLAIN_WEIGHT)) ** 2).astype(np.float32)


def stressed_part(matrix: Sparse, weights: Array) -> Sparse | None:
    """The pull of the strongly weighted columns on each row, if there are any."""
    if not (shares := stress(weights)).any():
        return None
    part = with_values(matrix, matrix.data * (PULL * shares)[matrix.indices]).copy()
    part.eliminate_zeros()
    return part


def pulled(layers: list[Matrix], pull: Matrix) -> list[Matrix]:
    """The point map's points have further dimensions after those of the projection."""
    if extra := layers[0].shape[1] - pull.shape[1]:
        pull = np.pad(pull, ((0, 0), (0, extra)))
    return [unit_rows(points + pull) for points in layers]
