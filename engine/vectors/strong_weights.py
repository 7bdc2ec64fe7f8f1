"""Lets a high ontology weight move segments on the map.

As a mere multiplier on tf-idf it would be undone by the topical idf, the projection and the context. So the heavily
weighted (*stressed*) columns are also added to the finished points, as a *pull*.
"""

import numpy as np

from engine.arrays import Array, Matrix, Sparse, scale_rows, squared_norms, unit_rows, with_values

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
    """Adds the pull to the points of each layer, and brings them back to length 1."""
    return [unit_rows(points + _as_wide_as(points, pull)) for points in layers]


def unpulled(points: Array, pull: Array) -> Array:
    """The reverse of `pulled`: the points of length 1 that this pull has turned into these."""
    pull = _as_wide_as(points, pull)
    along = np.einsum("ij,ij->i", points, pull)
    # The sum of point and pull had the length t for which |t × points - pull| = 1.
    lengths = along + np.sqrt(np.maximum(along**2 - squared_norms(pull) + 1, 0))
    return unit_rows(scale_rows(points, lengths) - pull)


def _as_wide_as(points: Matrix, pull: Matrix) -> Matrix:
    """The point map's points have further dimensions after those of the projection."""
    extra = points.shape[1] - pull.shape[1]
    return np.pad(pull, ((0, 0), (0, extra))) if extra else pull
