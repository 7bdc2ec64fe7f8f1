"""Pairs the segments of a translation with those of the version that leads, so that both get the same point."""

import numpy as np

from engine.arrays import Array, Sparse, unit_rows

LEAST_COSINE = 0.08
"""A segment that is less like its counterpart has none, as when one version has an annex that the other lacks."""
MOST_PAIRS = 20_000_000
"""Two versions whose numbers of segments multiply to more are not aligned."""


def leading_rows(matrix: Sparse, documents: Array, works: Array, languages: Array) -> Array:
    """For each row of the translated tf-idf `matrix`, the row that it follows, which may be itself.

    `works` has the same number for documents that are versions of each other. The one with the lowest number in
    `languages`, which is by row, leads.
    """
    leading, matrix = np.arange(len(documents)), unit_rows(matrix)
    firsts = documents.searchsorted(np.arange(len(works) + 1))
    for work in np.flatnonzero(np.bincount(works) > 1):
        versions = (np.arange(firsts[at], firsts[at + 1]) for at in np.flatnonzero(works == work))
        ordered = sorted(filter(len, versions), key=lambda rows: languages[rows[0]])
        for rows in ordered[1:]:
            if len(rows) * len(ordered[0]) <= MOST_PAIRS:
                cosines = (matrix[rows] @ matrix[ordered[0]].T).toarray()
                best = _in_order(cosines)
                leading[rows] = np.where(cosines[np.arange(len(rows)), best] >= LEAST_COSINE, ordered[0][best], rows)
    return leading


def _in_order(scores: Array) -> Array:
    """A column for each row, never left of the one above, such that the sum of the scores is highest."""
    totals = scores.copy()
    for row in range(1, len(totals)):
        totals[row] += np.maximum.accumulate(totals[row - 1])
    columns, last = np.zeros(len(totals), np.int64), totals.shape[1] - 1
    for row in reversed(range(len(totals))):
        columns[row] = last = int(totals[row, : last + 1].argmax())
    return columns
