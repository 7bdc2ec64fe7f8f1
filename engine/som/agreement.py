"""How far two groupings of the same points agree."""

import numpy as np

from engine.arrays import Array, Sparse, from_entries, group_sums, ratio, unit_rows


def adjusted_rand(first: Array, second: Array) -> float:
    """The adjusted Rand index: 1 for the same grouping under any numbering, near 0 for unrelated ones."""
    table = from_entries(first, second, None, (int(first.max()) + 1, int(second.max()) + 1))
    both, one, other = (_pairs(sizes) for sizes in (table.data, np.bincount(first), np.bincount(second)))
    chance = one * other / max(_pairs(np.array([len(first)])), 1)
    most = (one + other) / 2
    return 1.0 if most == chance else (both - chance) / (most - chance)


def normalised_information(table: Sparse) -> float:
    """The mutual information of a contingency table's rows and columns, over the mean of their entropies."""
    rows, columns = _entropy(table.sum(axis=1)), _entropy(table.sum(axis=0))
    return max(0.0, 2 * (rows + columns - _entropy(table.data)) / (rows + columns)) if rows + columns else 1.0


def shared_values(units: Array, documents: Array, values: Sparse) -> float | None:
    """How far points in one unit come from documents with the same metadata values, from 0 to 1.

    `units` and `documents` have an index for each point, and `values` is (documents, values). The result is the mean
    cosine between the values of a point's document and those of the other documents' points in its unit. A unit that
    holds only one document is left out; if all do, the result is None.
    """
    values = unit_rows(values)
    held = from_entries(units, documents, None, (int(units.max()) + 1, values.shape[0])).tocoo()
    totals = group_sums(values[held.col], held.row, held.shape[0], held.data)
    own = values[held.col].tocoo()
    alike = np.bincount(own.row, own.data * totals[held.row[own.row], own.col], held.nnz) - held.data
    others = np.bincount(units)[held.row] - held.data
    weights = held.data * (others > 0)
    return float(np.average(np.clip(ratio(alike, others), 0, 1), weights=weights)) if weights.any() else None


def _pairs(sizes: Array) -> float:
    sizes = sizes.astype(np.float64)
    return float(sizes @ (sizes - 1) / 2)


def _entropy(weights: Array) -> float:
    shares = weights[weights > 0].astype(np.float64)
    shares /= shares.sum()
    return float(-shares @ np.log(shares))
