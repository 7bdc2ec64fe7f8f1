"""Finds nearest neighbours in other documents, and smooths vectors over them.

Smoothing keeps what many documents have in common and weakens what only one has, such as names and facts. So passages
on one question end up close together, whatever case they are in.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from engine.arrays import (
    Array,
    Sparse,
    evenly,
    from_entries,
    group_sums,
    in_blocks,
    in_threads,
    ratio,
    scale_rows,
    unit_rows,
)

EXACT_ROWS = 3000
"""Up to so many rows, each is compared with all others."""
CELL_ROWS = 500
"""More rows are divided into cells of about this size by k-means. A row is compared only with those in its cell."""
CELLS_PER_ROW = 3
"""A row is a candidate in this many of its nearest cells, so that a border between cells seldom parts a close pair."""
MOST_COMPARED = 4000
"""If a cell has more candidates than this, as when thousands of rows are one formula, a sample of them is used."""
BLOCK_ROWS = 1024
PAIRED_ROWS = 192
MOST_PASSES = 4
"""Up to so many of a row's largest entries are found one by one, which is faster than partitioning the row."""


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
    step = max(BLOCK_ROWS**2 // len(vectors), 8)
    blocks = [queries[first : first + step] for first in range(0, len(queries), step)]
    rows, cosines = zip(*in_threads(lambda block: _largest(block @ vectors.T, count), blocks), strict=True)
    return Neighbours(np.concatenate(rows), np.concatenate(cosines))


def by_terms(candidates: Neighbours, queries: Sparse, matrix: Sparse, count: int) -> Neighbours:
    """Reranks the candidates by the cosine of their sparse term vectors, and keeps the best `count`.

    The candidates come from the projection, which blurs the rare terms that tell passages apart. `queries` has the term
    vectors of the queries, and `matrix` those of the candidates.
    """
    alike = np.ones((matrix.shape[1], 1), np.float32)

    def rescore(block: slice) -> Array:
        rows = candidates.rows[block]
        products = _products(queries[block], matrix[rows.ravel()], np.arange(len(rows) + 1) * rows.shape[1], alike)
        return products.reshape(rows.shape) * (candidates.cosines[block] > 0)

    cosines = in_blocks(rescore, queries.shape[0], PAIRED_ROWS)
    best, values = _largest(cosines, count)
    return Neighbours(np.take_along_axis(candidates.rows, best, axis=1), values)


def with_neighbours(matrix: Sparse, graph: Sparse, weights: Array) -> Array:
    """(rows, weightings): each row's mean dot product with its neighbours. `weights` is (terms, weightings)."""

    def average(block: slice) -> Array:
        links = graph[block]
        by_link = Sparse((links.data, np.arange(links.nnz), links.indptr), shape=(links.shape[0], links.nnz))
        return by_link @ _products(matrix[block], matrix[links.indices], links.indptr, weights)

    return in_blocks(average, matrix.shape[0], PAIRED_ROWS)


def _products(queries: Sparse, partners: Sparse, firsts: Array, weights: Array) -> Array:
    """(partners, weightings): each partner's dot product with its query. Query i has the partners from `firsts[i]`."""
    # The queries become one dense row after another, over the terms that they have and one column for all others.
    terms, columns = np.unique(queries.indices, return_inverse=True)
    column_of = np.full(queries.shape[1], len(terms), np.int32)
    column_of[terms] = np.arange(len(terms))
    offsets = np.arange(queries.shape[0], dtype=np.int32) * (len(terms) + 1)
    table = np.zeros((len(offsets) * (len(terms) + 1), weights.shape[1]), np.float32)
    table[offsets.repeat(np.diff(queries.indptr)) + columns] = queries.data[:, None] * weights[queries.indices]
    places = column_of.take(partners.indices)
    places += offsets.repeat(np.diff(partners.indptr[firsts]))
    return Sparse((partners.data, places, partners.indptr), shape=(partners.shape[0], len(table))) @ table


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

    def step(before: Array, block: slice) -> Array:
        means = graph[block] @ before
        means *= share / (1 - share)
        means += before[block]
        return unit_rows(means) if unit_length else means * (1 - share)

    for _ in range(rounds):
        vectors = in_blocks(partial(step, vectors), len(vectors))
    return vectors


def _largest(table: Array, count: int) -> tuple[Array, Array]:
    """The columns and values of each row's largest entries. Negative values become 0. It overwrites the table."""
    count = min(count, table.shape[1])
    if count > MOST_PASSES:
        # The cast copies the slice, which would otherwise keep an array of the table's size alive.
        best = np.argpartition(table, -count, axis=1)[:, -count:].astype(np.int32)
        return best, np.maximum(np.take_along_axis(table, best, axis=1), 0)
    rows, best = np.arange(len(table)), np.empty((len(table), count), np.int32)
    values = np.empty(best.shape, table.dtype)
    for place in range(count):
        best[:, place] = columns = table.argmax(axis=1)
        values[:, place], table[rows, columns] = table[rows, columns], -np.inf
    return best, np.maximum(values, 0)


def _blocks(rows: Array) -> list[Array]:
    return [rows[first : first + BLOCK_ROWS] for first in range(0, len(rows), BLOCK_ROWS)]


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
