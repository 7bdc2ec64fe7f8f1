"""The one step from weighted terms to the points that maps are trained on. The setting `map` chooses how."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from engine.arrays import Array, Matrix, Sparse, unit_rows
from engine.corpus.document import PARTS
from engine.settings import Settings
from engine.vectors.asides import own_asides
from engine.vectors.context import NO_CONTEXT, SubjectAxes, place_issues, with_context, with_issues
from engine.vectors.points import Evidence, Placed, asides_at, fit_points, place_points
from engine.vectors.projection import fit_projection, project
from engine.vectors.shards import Segments
from engine.vectors.strong_weights import pulled, stressed_part
from engine.vectors.terms import Terms
from engine.vectors.weighting import subject_weights


@dataclass(frozen=True)
class Features:
    """Counts by segment, enriched by an ontology if there is one."""

    terms: Terms
    """The terms of the text, then one for each concept of the ontology, in its order."""
    concepts: int
    counts: Sparse
    weights: Array
    """A multiplier for each column."""
    emphasis: Array
    """A multiplier for each row, by its part."""
    headings: Sparse | None = None
    """(segments, terms of the text): the terms of the headings that each segment stands under. For the point map."""
    prose: Array = field(default_factory=lambda: np.zeros(0, bool))
    """For the point map: whether each segment is made of sentences."""

    def select(self, rows: Array) -> "Features":
        if np.array_equal(rows, np.arange(len(self.emphasis))):
            return self
        chosen = replace(self, counts=self.counts[rows], emphasis=self.emphasis[rows])
        return (
            chosen if self.headings is None else replace(chosen, headings=self.headings[rows], prose=self.prose[rows])
        )


class Coordinates(NamedTuple):
    matrix: Sparse
    """The tf-idf that it was made from."""
    points: list[Matrix]
    """What the top layer is trained on, then what the layers below are."""
    context: SubjectAxes
    asides: Array
    shares: Array


def fit_basis(matrix: Sparse, segments: Segments, features: Features, settings: Settings) -> Array:
    terms = features.terms
    if not settings.dimensions:
        return np.zeros((len(terms), 0), np.float32)
    if (pull := stressed_part(matrix, features.weights)) is not None:
        matrix = matrix + pull
    if settings.weighting == "plain" or settings.map == "points":
        return fit_projection(matrix, settings.dimensions)
    return fit_projection(matrix, settings.dimensions, subject_weights(matrix, segments.documents, terms.fitness))


def coordinates_of(
    matrix: Sparse,
    basis: Array,
    features: Features,
    segments: Segments,
    settings: Settings,
    fitted: Coordinates | None = None,
    languages: Array | None = None,
) -> Coordinates:
    """Projects the tf-idf `matrix` on `basis`, if that has columns, and gives each segment its context.

    With `fitted`, the segments are new ones, and are placed among those. `languages` numbers each
    segment's language, if the map is to ignore it.
    """

    def projected(rows: Sparse) -> Matrix:
        return project(rows, basis) if basis.shape[1] else rows

    asides, shares = np.zeros(len(segments), np.uint8), np.zeros(0, np.float32)
    if settings.map == "points" and basis.shape[1]:
        points, asides, shares = _by_point(matrix, basis, features, segments, settings, fitted, languages)
        context = NO_CONTEXT
    else:
        points, context = _by_subject(projected(matrix), matrix, segments, settings, fitted, languages)
    if (pull := stressed_part(matrix, features.weights)) is not None:
        points = pulled(points, projected(pull))
        asides = asides_at(points[0], basis.shape[1]) if asides.any() else asides
    return Coordinates(matrix, points, context, asides, shares)


def _by_subject(
    vectors: Matrix,
    matrix: Sparse,
    segments: Segments,
    settings: Settings,
    fitted: Coordinates | None,
    languages: Array | None,
) -> tuple[list[Matrix], SubjectAxes]:
    points, context = with_context(vectors, segments, settings.context, fitted and fitted.context, languages)
    if fitted and context.has_issues:
        return [points[0], place_issues(points[-1], matrix, fitted.points[-1], fitted.matrix)], context
    if not fitted and settings.smoothing_share and isinstance(vectors, np.ndarray):
        return with_issues(points, context, matrix, segments.documents, settings.smoothing_share, languages)
    return points, context


def _by_point(
    matrix: Sparse,
    basis: Array,
    features: Features,
    segments: Segments,
    settings: Settings,
    fitted: Coordinates | None,
    languages: Array | None,
) -> Placed:
    assert features.headings is not None
    headings = features.headings.copy()
    headings.resize(matrix.shape)
    asides, clauses = own_asides(segments, features.prose), segments.parts == PARTS.index("clause")
    evidence = Evidence(unit_rows(matrix), features.counts, headings, segments.documents, asides, clauses, languages)
    vectors = unit_rows(project(matrix, basis))
    if fitted:
        return place_points(vectors, evidence, fitted.matrix, fitted.points, fitted.asides)
    title_fitness = np.minimum(features.terms.title_fitness * (features.weights > 0), 2)
    return fit_points(vectors, evidence, title_fitness, settings.smoothing_share, settings.context)
