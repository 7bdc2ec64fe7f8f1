"""Applying an edit of the ontology to a finished space, so that only the segments which it touches change.

Fitting the space again would shift every point a little, through the projection and the smoothing, and the edit's
effect would be lost in that. So the projection stays, and each touched point turns as far as the edit turns its text.
"""

from dataclasses import replace

import numpy as np
from scipy import sparse

from engine.arrays import Array, Matrix, Sparse, evenly, ratio, scale_rows, squared_norms, unit_rows
from engine.settings import Settings
from engine.vectors.context import with_context
from engine.vectors.coordinates import Coordinates, Features, coordinates_of
from engine.vectors.points import asides_at
from engine.vectors.projection import SAMPLE_ROWS, project
from engine.vectors.shards import Segments
from engine.vectors.space import Space, weighted_idf
from engine.vectors.space_change import GONE, SpaceChange
from engine.vectors.strong_weights import pulled, stress, stressed_part, unpulled

NO_TURN = 1e-10
"""A squared distance between two vectors of length 1 that is only rounding."""


def reweigh(space: Space, before: Features, after: Features, settings: Settings) -> Space:
    """`before` and `after` are the space's own segments and terms, counted under the old and the new ontology."""
    edited, changed = _with_new_columns(space, before, after, settings)
    kept_matrix = (change := SpaceChange(space, edited)).in_new_columns(space.matrix)
    lost = (change.new_columns == GONE) | changed[change.new_columns]
    touched = (_holding(space.matrix, lost) | _holding(after.counts, changed)) | _parts_differ(before, after)
    rows = np.flatnonzero(touched)
    edited = replace(
        edited,
        matrix=_with_rows(kept_matrix, rows, edited.weigh(after.select(rows), settings)),
        points=[change.as_new_points(layer) for layer in space.points],
    )
    edited = replace(edited, basis=_basis(space, edited, change.new_columns, changed, after.weights))
    if not len(rows):
        return edited
    if space.points_are_terms:
        return _placed_anew(edited, touched, after, settings)
    # The weight of a part is also its weight as context for the rest of its document.
    touched |= _in_documents_of(space.segments, before.emphasis != after.emphasis)
    edited = _turned(space, edited, touched, (before.weights, after.weights), settings)
    returning = touched & (np.diff(space.matrix.indptr) == 0) & (np.diff(edited.matrix.indptr) > 0)
    return _placed_anew(edited, returning, after, settings) if returning.any() else edited


def _with_new_columns(space: Space, before: Features, after: Features, settings: Settings) -> tuple[Space, Array]:
    """Returns the space with its new terms and idf, and a mask of the columns whose counts or weight are new.

    Its matrix only holds the counts of the rows that are on the map, by which a renamed concept is recognised.
    """
    counts = after.counts
    if not after.emphasis.all():
        counts = scale_rows(counts, after.emphasis).copy()
        counts.eliminate_zeros()
    edited = replace(space, terms=after.terms, concepts=after.concepts, idf=after.weights, matrix=counts)
    successors = SpaceChange(space, edited).new_columns
    old = np.flatnonzero(successors != GONE)
    new = successors[old]
    is_same = before.weights[old] == after.weights[new]
    of_concepts = np.flatnonzero((old >= space.first_concept) | (new >= edited.first_concept))
    recounted = before.counts[:, old[of_concepts]] != after.counts[:, new[of_concepts]]
    is_same[of_concepts[recounted.indices]] = False

    changed = after.weights > 0
    changed[new[is_same]] = False
    idf = np.zeros(len(after.terms), np.float32)
    if changed.any():
        idf = weighted_idf(after, space.segments, settings) * changed
    idf[new[is_same]] = space.idf[old[is_same]]
    return replace(edited, idf=idf), changed & (idf != 0)


def _holding(matrix: Sparse, columns: Array) -> Array:
    """A mask of the rows that have an entry in any of the masked columns."""
    return matrix @ columns.astype(np.float32) > 0


def _parts_differ(before: Features, after: Features) -> Array:
    """A mask of the rows that a new weight of a part changes. A row that is a whole document has several parts."""
    terms = len(after.terms) - after.concepts
    old, new = (features.counts @ (np.arange(len(features.terms)) < terms) for features in (before, after))
    return (before.emphasis != after.emphasis) | (old != new)


def _in_documents_of(segments: Segments, chosen: Array) -> Array:
    return np.bincount(segments.documents, chosen)[segments.documents] > 0


def _with_rows(matrix: Matrix, rows: Array, values: Matrix) -> Matrix:
    """A copy of the matrix in which these rows have these values."""
    if isinstance(matrix, np.ndarray):
        copy = matrix.copy()
        copy[rows] = values
        return copy
    order = np.arange(matrix.shape[0])
    order[rows] = matrix.shape[0] + np.arange(len(rows))
    return sparse.vstack([matrix, values], format="csr")[order] if len(rows) else matrix


def _basis(space: Space, edited: Space, successors: Array, changed: Array, weights: Array) -> Array:
    """The old projection for the new columns. A changed concept, or a term that it has not seen, is folded in.

    To fold a term in is to give it the direction that best predicts it from the segments' projections. A fitted
    projection gives a strongly weighted term an axis to itself, so here such a term gets the length of an axis.
    """
    basis = np.zeros((len(edited.terms), space.basis.shape[1]), np.float32)
    basis[successors[successors != GONE]] = space.basis[successors != GONE]
    fitted = np.flatnonzero(space.basis[: space.first_concept].any(axis=1))
    basis[fitted] = space.basis[fitted]
    changed = changed.copy()
    changed[fitted] = False
    if not basis.shape[1] or not len(columns := np.flatnonzero(changed)):
        return basis
    sample = project(space.matrix[evenly(len(space.segments), SAMPLE_ROWS)], space.basis)
    variances = squared_norms(sample.T) * len(space.segments) / len(sample)
    variances[variances < 1e-6 * variances.max()] = 0
    rows = np.flatnonzero(_holding(edited.matrix, changed))
    plain = scale_rows(edited.matrix[rows][:, columns].T.tocsr(), 1 / np.maximum(weights[columns], 1))
    folded = ratio(plain @ project(space.matrix[rows], space.basis), variances)
    lengths = np.clip(np.sqrt(squared_norms(folded)), stress(weights[columns]), 1)
    basis[columns] = scale_rows(unit_rows(folded), lengths)
    return basis


def _turned(space: Space, edited: Space, touched: Array, weights: tuple[Array, Array], settings: Settings) -> Space:
    """Gives the touched rows their new points. `weights` are those of the old and of the new columns."""
    rows, segments = _whole_documents(space.segments, touched)
    own = touched[rows]
    before, after = (_unsmoothed(one, rows, segments, settings) for one in (space, edited))
    rows = rows[own]
    old_pull, new_pull = (_pull(one, rows, by) for one, by in zip((space, edited), weights, strict=True))
    layers = []
    for layer, start, end in zip(space.points, before, after, strict=False):
        start, end = start[own], end[own]
        turning = np.flatnonzero(squared_norms(end - start) + squared_norms(new_pull - old_pull) > NO_TURN)
        points = unpulled(layer[rows[turning]], old_pull[turning])
        points[:, : start.shape[1]] = _turn(points[:, : start.shape[1]], start[turning], end[turning])
        points[squared_norms(end[turning]) == 0] = 0
        layers.append(_with_rows(layer, rows[turning], pulled([points], new_pull[turning])[0]))
    asides = _with_rows(space.asides, rows, asides_at(layers[0][rows], space.basis.shape[1]))
    return replace(edited, points=layers, asides=asides)


def _whole_documents(segments: Segments, chosen: Array) -> tuple[Array, Segments]:
    """All rows of the documents that have a chosen row, and those rows as segments of their own collection."""
    held = np.bincount(segments.documents, chosen) > 0
    rows = np.flatnonzero(held[segments.documents])
    return rows, segments.renumbered(rows)


def _unsmoothed(space: Space, rows: Array, segments: Segments, settings: Settings) -> list[Array]:
    """For each layer, the points that whole documents' rows would have without their neighbours in other documents."""
    vectors = project(space.matrix[rows], space.basis)
    if settings.map == "points":
        return [unit_rows(vectors)] * 2
    layers = with_context(vectors, segments, settings.context, space.context)[0]
    return [layers[0], layers[-1]]


def _pull(space: Space, rows: Array, weights: Array) -> Array:
    stressed = stressed_part(space.matrix[rows], weights)
    return np.zeros((len(rows), space.basis.shape[1]), np.float32) if stressed is None else stressed @ space.basis


def _turn(points: Array, start: Array, end: Array) -> Array:
    """Applies to each point the rotation that takes its `start` to its `end`, which both have length 1.

    A rotation keeps lengths, and the opposite edit undoes it. It leaves a point alone that lies on an aside's axis.
    """

    def dots(left: Array, right: Array) -> Array:
        return np.einsum("ij,ij->i", left, right)

    between = start + end
    along = ratio(dots(between, points), 1 + dots(start, end))
    return points - scale_rows(between, along) + scale_rows(end, 2 * dots(start, points))


def _placed_anew(space: Space, chosen: Array, features: Features, settings: Settings) -> Space:
    """Gives the chosen rows the points that they would get if their documents were added to the space."""
    rows, segments = _whole_documents(space.segments, chosen)
    fitted = Coordinates(space.matrix, space.points, space.context, space.asides, space.shares)
    placed = coordinates_of(space.matrix[rows], space.basis, features.select(rows), segments, settings, fitted)
    own = np.flatnonzero(chosen[rows])
    points = [_with_rows(old, rows[own], new[own]) for old, new in zip(space.points, placed.points, strict=True)]
    return replace(space, points=points, asides=_with_rows(space.asides, rows[own], placed.asides[own]))
