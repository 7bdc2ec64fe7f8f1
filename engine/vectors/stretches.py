"""Cutting documents where their subject changes."""

import numpy as np

from engine.arrays import Array, ratio, squared_norms

SAME_SUBJECT = 0.4
"""Two sides of a cut whose cosine is at least this stay together."""
FULL_EVIDENCE = 8000
"""A side with fewer characters than this must differ all the more, since short texts differ by chance."""
LEAST_EVIDENCE = 1200
ROUNDS = 4
BLOCK_ROWS = 20_000


def find_stretches(vectors: Array, documents: Array, characters: Array) -> Array:
    """Numbers the runs of consecutive rows that keep to one subject, from 0. No stretch spans two documents."""
    opens = np.diff(documents, prepend=-1) != 0
    firsts = np.flatnonzero(opens)
    bounds = [*firsts[np.diff(firsts // BLOCK_ROWS, prepend=-1) > 0].tolist(), len(documents)]
    for block in map(slice, bounds, bounds[1:]):
        sums, lengths = _running(vectors[block]), _running(characters[block])
        rows = np.arange(block.stop - block.start)
        for _ in range(ROUNDS):
            rows = _cut(sums, lengths, opens[block], rows)
    return np.cumsum(opens) - 1


def _running(values: Array) -> Array:
    sums = np.zeros((len(values) + 1, *values.shape[1:]))
    np.cumsum(values, axis=0, dtype=np.float64, out=sums[1:])
    return sums


def _cut(sums: Array, lengths: Array, opens: Array, rows: Array) -> Array:
    """Splits each stretch among `rows` at its sharpest change, if that is one of subject. Gives their rows."""
    firsts = np.append(np.flatnonzero(opens), len(opens))
    stretch = (np.cumsum(opens) - 1)[rows]
    first, end = firsts[stretch], firsts[stretch + 1]
    here = sums[rows]
    before, after = here - sums[first], sums[end] - here
    left, right, product = squared_norms(before), squared_norms(after), np.einsum("ij,ij->i", before, after)
    evidence = np.minimum(lengths[rows] - lengths[first], lengths[end] - lengths[rows])
    gain = (np.sqrt(left) + np.sqrt(right) - np.sqrt(np.abs(left + right + 2 * product))) * (evidence >= LEAST_EVIDENCE)
    best = np.zeros(len(firsts))
    np.maximum.at(best, stretch, gain)
    unlike = ratio(product, np.sqrt(left * right)) < SAME_SUBJECT * np.minimum(evidence / FULL_EVIDENCE, 1) ** 0.5
    cuts = (gain == best[stretch]) & (gain > 1e-6) & unlike
    opens[rows[cuts]] = True
    return rows[np.isin(stretch, stretch[cuts])]
