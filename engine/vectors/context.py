"""A segment's context. Much of a judgment is procedure that reads alike everywhere, so alone it says little."""

import numpy as np

from engine.arrays import Array, Matrix, from_entries, group_sums, ratio, scale_rows, squared_norms, unit_rows


def with_context(vectors: Matrix, documents: Array, strength: float) -> list[Matrix]:
    """Unit-length points for the top layer and for those below. The rows of one document are consecutive."""
    if not strength:
        return [unit_rows(vectors)]
    present = squared_norms(vectors) > 0
    count = len(documents)
    near = 0
    for step, weight in ((1, 0.6), (2, 0.36)):
        first = np.flatnonzero(documents[step:] == documents[:-step])
        pairs = from_entries(first, first + step, np.full(len(first), weight), (count, count))
        near = near + pairs + pairs.T
    near = near @ vectors
    means = scale_rows(group_sums(vectors, documents, int(documents[-1]) + 1), ratio(1, np.bincount(documents)))
    whole = means[documents]
    return [
        unit_rows(scale_rows(vectors + strength * (near + 2 * whole), present)),
        unit_rows(scale_rows(vectors + strength * 0.5 * near, present)),
    ]
