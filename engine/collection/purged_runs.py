"""A run as it is without some documents: the same units, less their segments, terms and share in the weights."""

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
"""A neighbourhood in which a unit takes the mean of its own points, or if it has none, of its neighbours'."""


def units_holding(run: Run, documents: Collection[str]) -> set[UnitPath]:
    """On every layer."""
    indices = (run.document_index[id] for id in documents if id in run.document_index)
    deepest = {run.hierarchy.unit_of(row) for index in indices for row in run.space.document_rows(index)}
    return {path[:depth] for path in deepest for depth in range(1, len(path) + 1)}


def excise_space(
    run: Run, documents: Collection[str], only_in_purged: Callable[[str], bool]
) -> tuple[Space, Array, Array, list[str]]:
    """The space, the rows and columns of the old one that it keeps, and the spellings that it has lost.

    `only_in_purged` tells the spellings that no other document has. Such a term goes, unless others have it in another
    inflection, whose spelling it then takes.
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
    """Every segment stays on its unit. The `shaped` units get weights from the segments that they still hold."""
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
    """Empty units are refitted too, since all that they have comes from their neighbours."""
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
    holders, _ = run.space.column(term)
    mark = term_marker(run, [term])
    for passage in passages(run, holders[rows[holders]][:3]):
        for start, end in mark(passage.text, passage.document.language):
            return " ".join(passage.text[start:end].split())
    return run.space.terms.keys[term]
