"""Rebuilds a run's arrays without purged documents. The units stay, and lose those documents' segments and terms."""

from collections.abc import Callable, Collection
from dataclasses import replace

import numpy as np

from engine.arrays import Array, Matrix, column_counts
from engine.browsing.highlights import term_marker
from engine.browsing.passages import passages
from engine.som.maps import Hierarchy, Map
from engine.som.paths import UnitPath
from engine.som.quality import unit_errors
from engine.som.training import nearest_two, weighted_means
from engine.vectors.space import Space, keep_documents
from engine.workspace.workspace import Run

NARROW = 0.15
"""A neighbourhood width so small that a unit gets the mean of its own points, or if it is empty its neighbours'."""


def units_holding(run: Run, documents: Collection[str]) -> set[UnitPath]:
    """The units, on every layer, that hold a segment of any of these documents."""
    indices = (run.document_index[id] for id in documents if id in run.document_index)
    deepest = {run.hierarchy.unit_of(row) for index in indices for row in run.space.document_rows(index)}
    return {path[:depth] for path in deepest for depth in range(1, len(path) + 1)}


def excise_space(
    run: Run, documents: Collection[str], only_in_purged: Callable[[str], bool]
) -> tuple[Space, Array, Array, list[str]]:
    """Returns the space without the documents, masks of the old rows and columns that stay, and the lost spellings.

    `only_in_purged` says whether a spelling occurs in no other document. Such a term is dropped, unless other documents
    have it in another inflection. Then it takes that spelling.
    """
    old = run.space
    stays = np.array([id not in documents for id in old.documents])
    rows = stays[old.segments.documents]
    space = old if stays.all() else keep_documents(old, stays)
    theirs = [term for term in range(old.first_concept) if only_in_purged(old.terms.spellings[term])]
    columns = np.ones(len(old.terms), bool)
    if theirs:
        columns[theirs] = column_counts(space.matrix)[theirs] > 0
        spellings = list(old.terms.spellings)
        for term in filter(columns.__getitem__, theirs):
            spellings[term] = _other_spelling(run, term, rows)
        kept = np.flatnonzero(columns)
        space = replace(
            space,
            terms=replace(old.terms, spellings=spellings).select(kept),
            idf=old.idf[kept],
            basis=old.basis[kept],
            matrix=space.matrix[:, kept],
            points=[layer[:, kept] for layer in space.points] if old.points_are_terms else space.points,
        )
    return space, rows, columns, [old.terms.spellings[term] for term in theirs]


def excise_hierarchy(run: Run, space: Space, rows: Array, columns: Array, shaped: set[UnitPath]) -> Hierarchy:
    """Returns the hierarchy for the new `space`. `rows` and `columns` are the masks from `excise_space`.

    Every remaining segment stays on its unit. `shaped` are the units whose weights the purged documents influenced.
    Their weights are computed again from the segments that they still hold.
    """
    renumbered = np.cumsum(rows, dtype=np.int32) - 1
    maps = {}
    for path, old in run.hierarchy.maps.items():
        if (kept := rows[old.rows]).any():
            weights = old.weights[:, columns] if space.points_are_terms else old.weights
            grid = replace(
                old, weights=weights, rows=renumbered[old.rows[kept]], members=old.members[kept],
                distances=old.distances[kept],
            )  # fmt: skip
            stale = np.array([grid.unit_path(unit) in shaped for unit in range(grid.units)])
            points = space.points[min(len(path), len(space.points) - 1)]
            maps[path] = _refit(grid, stale, points[grid.rows], run.settings.error) if stale.any() else grid
    return replace(run.hierarchy, maps=maps)


def _refit(grid: Map, stale: Array, points: Matrix, error: str) -> Map:
    """Recomputes the weights of the `stale` units, and of empty units, whose weights come from their neighbours."""
    means = weighted_means(points, grid.members, grid.shape, NARROW)
    weights = np.where((stale | (grid.sizes == 0))[:, None], means, grid.weights).astype(np.float32)
    distances = grid.distances.copy()
    for unit in np.flatnonzero(stale & (grid.sizes > 0)):
        own = np.flatnonzero(grid.members == unit)
        distances[own] = nearest_two(points[own], weights[[unit]])[1]
    return replace(
        grid, weights=weights, distances=distances, errors=unit_errors(grid.members, distances, grid.units, error)
    )


def _other_spelling(run: Run, term: int, rows: Array) -> str:
    """How a term is spelt in the remaining `rows`. If no spelling is found there, it is the term's key."""
    holders, _ = run.space.column(term)
    mark = term_marker(run, [term])
    for passage in passages(run, holders[rows[holders]][:3]):
        for start, end in mark(passage.text, passage.document.language):
            return " ".join(passage.text[start:end].split())
    return run.space.terms.keys[term]
