"""From counts to tf-idf."""

import numpy as np

from engine.arrays import Array, Sparse, column_counts, evenly, group_sums, ratio, saturating, unit_rows, with_values
from engine.settings import Settings

LEAST_TOPICAL = 0.1
SHARED_BY = 8
"""On the point map, a term in so many documents keeps about a third of its weight. Fewer in a small collection."""
UNFIT_WEIGHT = 0.1
"""`subject_weights` adds this to each term's fitness, so that terms which are unfit as labels still count a little."""
FITNESS_POWER = 0.6


def inverse_frequencies(counts: Sparse, documents: Array, settings: Settings, least: Array | float = 0) -> Array:
    """Each column's idf among the rows that have any term.

    Unless the weighting is plain, it is multiplied by a factor between `least` and 1. On the subject map that favours
    terms which bunch in few documents. On the point map it damps those that few documents share, such as names.
    """
    rows = np.count_nonzero(np.diff(counts.indptr))
    frequency = np.maximum(column_counts(counts), 1)
    if settings.weighting == "plain":
        return np.log(rows / frequency).astype(np.float32)
    by_document = group_sums(counts, documents, int(documents.max()) + 1)
    factor = _sharedness(by_document) if settings.map == "points" else _topicality(by_document)
    return (np.log((1 + rows) / frequency) * np.maximum(factor, least)).astype(np.float32)


def shared_idf(matrix: Sparse, documents: Array) -> Array:
    """The idf of the point map, for any matrix of segments by terms."""
    return inverse_frequencies(matrix, documents, Settings.of_map("points"))


def by_presence(matrix: Sparse, weights: Array) -> Sparse:
    """Unit-length rows in which each term that occurs has its weight, however often it occurs."""
    return unit_rows(with_values(matrix, weights[matrix.indices]))


def _sharedness(by_document: Sparse) -> Array:
    return saturating(column_counts(by_document), min(SHARED_BY, by_document.shape[0] / 10)) ** 1.5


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
    return ((UNFIT_WEIGHT + np.maximum(fitness, 0)) ** FITNESS_POWER * saturating(shared, 2)).astype(np.float32)


def _topicality(by_document: Sparse) -> Array:
    """Near 1 for a term that bunches in few documents, as subjects do, and low for one that is scattered at random.

    It is sqrt(log(expected / actual number of documents with the term)), clipped to between `LEAST_TOPICAL` and 1. The
    expected number is that for occurrences spread at random over the text.
    """
    lengths = np.sort(by_document.sum(axis=1, dtype=np.float64))
    shares = lengths[evenly(len(lengths), 64)]
    shares *= len(shares) / len(lengths) / max(shares.sum(), 1)
    totals, column = np.unique(np.ceil(by_document.sum(axis=0)), return_inverse=True)
    expected = -np.expm1(-np.outer(totals, shares)).mean(axis=1)[column] * len(lengths)
    bunching = np.log(np.maximum(ratio(expected, column_counts(by_document)), 1))
    return np.clip(np.sqrt(bunching), LEAST_TOPICAL, 1)
