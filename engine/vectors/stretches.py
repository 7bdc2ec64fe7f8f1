"""Cuts documents into *stretches*, runs of consecutive segments on one subject, by repeated binary splitting."""

import numpy as np

from engine.arrays import Array, evenly, ratio, squared_norms

SAME_SUBJECT = 0.4
"""A stretch is not cut if the cosine between the two sides is at least this."""
FULL_EVIDENCE = 8000
"""If a side has fewer characters than this, `SAME_SUBJECT` is lowered, since short texts differ by chance."""
LEAST_EVIDENCE = 1200
ROUNDS = 4
BLOCK_ROWS = 20_000
ROUTINE_COSINE = 0.5
ROUTINE_SHARE = 0.1
"""A stretch is *routine* if this share of the documents have a stretch within `ROUTINE_COSINE` of it, among others."""
FEWEST_HOLDERS = 8
SAMPLE_STRETCHES = 1500


def find_stretches(vectors: Array, documents: Array, characters: Array) -> Array:
    """Returns the number of each row's stretch, from 0. No stretch spans two documents."""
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
    """Splits each stretch among `rows` where its two sides differ most, if they differ enough.

    `sums` and `lengths` are running totals of vectors and characters. `opens` is true for the first row of each
    stretch, and is updated in place. Returns the rows of the stretches that were split.
    """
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


def find_routine(means: Array, owners: Array) -> Array:
    """A sample of the stretches that many documents have in some form, such as a court's passage on costs.

    `means` are the stretches' unit-length vectors, and `owners` their documents.
    """
    sample = evenly(len(means), SAMPLE_STRETCHES)
    has_several = np.bincount(owners)[owners[sample]] > 1
    alike = means[sample] @ means[sample].T >= ROUTINE_COSINE
    holders = np.logical_or.reduceat(alike & has_several, np.flatnonzero(np.diff(owners[sample], prepend=-1)), axis=1)
    is_routine = has_several & (holders.sum(axis=1) >= max(FEWEST_HOLDERS, ROUTINE_SHARE * holders.shape[1]))
    routine = means[sample[is_routine]]
    return routine[evenly(len(routine), SAMPLE_STRETCHES // 10)]


def without_routine(means: Array, owners: Array, lengths: Array, routine: Array) -> Array:
    """For each stretch, the number of the stretch whose subject it gets.

    That is its own number, or for a routine stretch that of the longest one in its document that is not routine, if
    there is one.
    """
    is_routine = (means @ routine.T >= ROUTINE_COSINE).sum(axis=1) > ROUTINE_SHARE * len(routine)
    order = np.lexsort((-lengths, is_routine, owners))
    main = order[np.flatnonzero(np.diff(owners[order], prepend=-1))]
    return np.where(is_routine, main[np.unique(owners, return_inverse=True)[1]], np.arange(len(means)))
