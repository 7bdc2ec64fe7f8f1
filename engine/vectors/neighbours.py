"""Finds nearest neighbours in other documents, and smooths vectors over them.

Smoothing keeps what many documents have in common and weakens what only one has, such as names and facts. So passages
on one question end up close together, whatever case they are in.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Array, Sparse, evenly, from_entries, group_sums, in_threads, ratio, scale_rows, unit_rows

EXACT_ROWS = 3000
"""Up to so many rows, each is compared with all others."""
CELL_ROWS = 500
"""More rows are divided into cells of about this size by k-means. A row is compared only with those in its cell."""
CELLS_PER_ROW = 3
"""A row is a candidate in this many of its nearest cells, so that a border between cells seldom parts a close pair."""
MOST_COMPARED = 4000
"""If a cell has more candidates than this, as when thousands of rows are one formula, a sample of them is used."""
BLOCK_ROWS = 1024


class Neighbours(NamedTuple):
    rows: Array
    """(queries, neighbours): the rows of each query's neighbours, in no order."""
    cosines: Array
    """(queries, neighbours): the cosine with each, or 0 where a query has fewer neighbours."""


def nearest_elsewhere(vectors: Array, documents: Array, count: int, cells_by: Array | None = None) -> Neighbours:
    """For each of the unit-length `vectors`, finds the `count` nearest that belong to other documents.

    Above `EXACT_ROWS` the search is approximate. The rows are then divided into cells by `cells_by`, or by `vectors` if
    that is not given.
    """
    found = Neighbours(np.zeros((len(vectors), count), np.int32), np.zeros((len(vectors), count), np.float32))

    def search(task: tuple[Array, Array]) -> None:
        queries, candidates = task
        cosines = vectors[queries] @ vectors[candidates].T
        cosines[documents[queries, None] == documents[candidates]] = 0
        best, values = _largest(cosines, count)
        found.rows[queries, : best.shape[1]], found.cosines[queries, : best.shape[1]] = candidates[best], values

    cells = _cells(vectors if cells_by is None else cells_by)
    in_threads(search, [(block, candidates) for queries, candidates in cells for block in _blocks(queries)])
    return found


def nearest_among(queries: Array, vectors: Array, count: int) -> Neighbours:
    """For each query, the `count` nearest of all `vectors`."""
    step = max(BLOCK_ROWS * MOST_COMPARED // len(vectors), 1)
    blocks = [queries[first : first + step] for first in range(0, len(queries), step)]
    rows, cosines = zip(*in_threads(lambda block: _largest(block @ vectors.T, count), blocks), strict=True)
    return Neighbours(np.concatenate(rows), np.concatenate(cosines))


def by_terms(candidates: Neighbours, queries: Sparse, matrix: Sparse, count: int) -> Neighbours:
    """Reranks the candidates by the cosine of their sparse term vectors, and keeps the best `count`.

    The candidates come from the projection, which blurs the rare terms that tell passages apart. `queries` has the term
    vectors of the queries, and `matrix` those of the candidates.
    """

    def rescore(block: Array) -> tuple[Array, Array]:
        rows, own = candidates.rows[block], queries[block]
        # The block's queries become dense over the terms that they have, with one more column for all other terms.
        terms, columns = np.unique(own.indices, return_inverse=True)
        column_of = np.full(matrix.shape[1], len(terms), np.int32)
        column_of[terms] = np.arange(len(terms))
        table = np.zeros((len(block), len(terms) + 1), np.float32)
        table[np.repeat(np.arange(len(block)), np.diff(own.indptr)), columns] = own.data
        theirs = matrix[rows.ravel()]
        offsets = np.repeat(np.arange(len(block)) * table.shape[1], np.diff(theirs.indptr[:: rows.shape[1]]))
        theirs.data *= table.take(offsets + column_of.take(theirs.indices))
        cosines = theirs.sum(axis=1).reshape(rows.shape) * (candidates.cosines[block] > 0)
        best, values = _largest(cosines, count)
        return np.take_along_axis(rows, best, axis=1), values

    rows, cosines = zip(*in_threads(rescore, _blocks(np.arange(queries.shape[0]), BLOCK_ROWS // 4)), strict=True)
    return Neighbours(np.concatenate(rows), np.concatenate(cosines))


def averaging(neighbours: Neighbours, sharpness: float, among: int | None = None) -> Sparse:
    """Returns a sparse `graph` such that `graph @ vectors` is the weighted mean of each query's neighbours.

    The weights are the cosines to the power `sharpness`. By default the neighbours are the queries themselves, and each
    link counts both ways. If they are rows of another matrix, `among` is its number of rows.
    """
    queries, count = neighbours.rows.shape
    weights = neighbours.cosines.ravel() ** np.float32(sharpness)
    graph = from_entries(
        np.arange(queries).repeat(count), neighbours.rows.ravel(), weights, (queries, among or queries)
    )
    graph = graph if among else graph.maximum(graph.T).tocsr()
    return scale_rows(graph, ratio(1, graph.sum(axis=1, dtype=np.float64).clip(1e-30)))


def smoothed(vectors: Array, graph: Sparse, share: float, rounds: int, unit_length: bool = True) -> Array:
    """Repeats `rounds` times: row = (1 - share) * row + share * mean of its neighbours. `graph` is from `averaging`."""
    blocks = [graph[block[0] : block[-1] + 1] for block in _blocks(np.arange(len(vectors)), 16 * BLOCK_ROWS)]
    for _ in range(rounds):
        means = np.concatenate(in_threads(lambda block: block @ vectors, blocks))  # noqa: B023
        means *= share / (1 - share)
        means += vectors
        vectors = unit_rows(means) if unit_length else means * (1 - share)
    return vectors


def _largest(table: Array, count: int) -> tuple[Array, Array]:
    """The columns and values of each row's largest entries. Negative values become 0."""
    count = min(count, table.shape[1])
    # The cast copies the slice, which would otherwise keep an array of the table's size alive.
    best = np.argpartition(table, -count, axis=1)[:, -count:].astype(np.int32)
    return best, np.maximum(np.take_along_axis(table, best, axis=1), 0)


def _blocks(rows: Array, size: int = BLOCK_ROWS) -> list[Array]:
    return [rows[first : first + size] for first in range(0, len(rows), size)]


def _cells(vectors: Array) -> list[tuple[Array, Array]]:
    """Divides the rows into cells by k-means. Returns the queries and the candidates of each cell."""
    everything = np.arange(len(vectors))
    if len(vectors) <= EXACT_ROWS:
        return [(everything, everything)]
    centres = vectors[evenly(len(vectors), len(vectors) // CELL_ROWS)]
    sample = vectors[evenly(len(vectors), 40 * len(centres))]
    for _ in range(4):
        centres = unit_rows(group_sums(sample, nearest_among(sample, centres, 1).rows[:, 0], len(centres)))
    near = nearest_among(vectors, centres, CELLS_PER_ROW)
    homes = np.take_along_axis(near.rows, near.cosines.argmax(axis=1)[:, None], axis=1)[:, 0]
    shape = (len(centres), len(vectors))
    searching = from_entries(homes, everything, None, shape)
    findable = from_entries(near.rows.ravel(), everything.repeat(near.rows.shape[1]), None, shape)
    queries, candidates = (np.split(table.indices, table.indptr[1:-1]) for table in (searching, findable))
    return [(own, held[evenly(len(held), MOST_COMPARED)]) for own, held in zip(queries, candidates, strict=True)]
