"""The best alignment of two lists, in linear memory (Hirschberg's algorithm)."""

from collections.abc import Callable, Iterator

import numpy as np

from engine.similarity.distance import NEVER, advance, with_diagonal

Scores = Callable[[range, range], Iterator[np.ndarray]]
"""Yields, for each of the given rows, the score of pairing it with each of the given columns."""

CELLS = 1 << 20
"""The largest table that is held whole. A larger one is split."""


def align(rows: range, columns: range, scores: Scores) -> list[tuple[int, int]]:
    """Returns the (row, column) pairs, rising in both, whose scores have the greatest sum."""
    if not rows or not columns:
        return []
    if len(rows) == 1 or len(rows) * len(columns) <= CELLS:
        return _trace(rows, columns, scores)
    # Hirschberg: find where the best path crosses the middle row, then solve the two corners.
    upper, lower = rows[: len(rows) // 2], rows[len(rows) // 2 :]
    crossing = _last_row(upper, columns, scores) + _last_row(lower[::-1], columns[::-1], scores)[::-1]
    split = int(crossing.argmax())
    return align(upper, columns[:split], scores) + align(lower, columns[split:], scores)


def _table(rows: range, columns: range, scores: Scores) -> Iterator[np.ndarray]:
    """Yields the rows of the dynamic programme. They share one array, so copy a row to keep it."""
    scratch = np.zeros(len(columns) + 1, np.int64)
    (best,), (diagonal,) = with_diagonal(scratch, 1)
    yield best
    for row in scores(rows, columns):
        scratch[0], scratch[1:] = NEVER, row
        advance(best, diagonal, scratch)
        yield best


def _last_row(rows: range, columns: range, scores: Scores) -> np.ndarray:
    *_, last = _table(rows, columns, scores)
    return last


def _trace(rows: range, columns: range, scores: Scores) -> list[tuple[int, int]]:
    table = [row.copy() for row in _table(rows, columns, scores)]
    pairs = []
    i, j = len(rows), len(columns)
    while i and j:
        if table[i][j] == table[i - 1][j]:
            i -= 1
        elif table[i][j] == table[i][j - 1]:
            j -= 1
        else:
            i, j = i - 1, j - 1
            pairs.append((rows[i], columns[j]))
    return pairs[::-1]
