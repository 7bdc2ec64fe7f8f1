"""From counts to tf-idf."""

import numpy as np

from engine.arrays import Array, Sparse, column_counts, evenly, group_sums, ratio, with_values

LEAST_TOPICAL = 0.1


def inverse_frequencies(counts: Sparse, documents: Array, weighting: str, vouched: Array | float = 0) -> Array:
    """Each column's idf among the rows that have any term. A column counts as at least as topical as is `vouched`."""
    rows = np.count_nonzero(np.diff(counts.indptr))
    frequency = np.maximum(column_counts(counts), 1)
    if weighting == "plain":
        return np.log(rows / frequency).astype(np.float32)
    return (np.log((1 + rows) / frequency) * np.maximum(_topicality(counts, documents), vouched)).astype(np.float32)


def tf_idf(counts: Sparse, idf: Array, weighting: str) -> Sparse:
    values = counts.data
    if weighting != "plain":
        values = np.minimum(values, 1) + np.log(np.maximum(values, 1))
    weighted = with_values(counts, values * idf[counts.indices])
    if not weighted.data.all():
        weighted = weighted.copy()
        weighted.eliminate_zeros()
    return weighted


def subject_weights(matrix: Sparse, documents: Array, fitness: Array) -> Array:
    """How much each term should shape the map: more if it reads as a subject and many documents share it."""
    shared = column_counts(group_sums(matrix, documents, int(documents.max()) + 1))
    return ((0.1 + np.maximum(fitness, 0)) ** 0.6 * shared / (shared + 2)).astype(np.float32)


def _topicality(counts: Sparse, documents: Array) -> Array:
    """Near 1 for a term that bunches in few documents, as subjects do; near 0 for one that chance could scatter.

    It is the root of the log of the expected over the actual number of documents, capped at 1.
    """
    by_document = group_sums(counts, documents, int(documents.max()) + 1)
    lengths = np.sort(by_document.sum(axis=1, dtype=np.float64))
    shares = lengths[evenly(len(lengths), 64)]
    shares *= len(shares) / len(lengths) / max(shares.sum(), 1)
    totals, column = np.unique(np.ceil(by_document.sum(axis=0)), return_inverse=True)
    expected = -np.expm1(-np.outer(totals, shares)).mean(axis=1)[column] * len(lengths)
    bunching = np.log(np.maximum(ratio(expected, column_counts(by_document)), 1))
    return np.clip(np.sqrt(bunching), LEAST_TOPICAL, 1)
