"""All that a hierarchy is trained on and labelled from, and all that it takes to add text to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from scipy import sparse

from engine.arrays import Array, Matrix, Sparse, scale_rows, unit_rows
from engine.errors import LexmapError
from engine.settings import Settings
from engine.vectors.context import SubjectAxes, with_context
from engine.vectors.projection import fit_projection, project
from engine.vectors.shards import Segments
from engine.vectors.strong_weights import pulled, stress, stressed_part
from engine.vectors.terms import Terms
from engine.vectors.weighting import inverse_frequencies, subject_weights, tf_idf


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


@dataclass(frozen=True)
class Space:
    documents: list[str]
    """Ids, as `segments.documents` numbers them."""
    segments: Segments
    terms: Terms
    concepts: int
    """So many of the last columns are concepts."""
    idf: Array
    """Times the ontology's weights."""
    basis: Array
    """(terms, dimensions); no columns if there is no projection."""
    context: SubjectAxes
    matrix: Sparse
    """(segments, terms): tf-idf, each row as long as its part's weight."""
    points: list[Matrix]
    """What the top layer is trained on, then what the layers below are."""
    recut: dict[str, int] = field(default_factory=dict)
    """For each document that had been recut when its segments were made, how often."""

    @property
    def first_concept(self) -> int:
        return len(self.terms) - self.concepts

    def document_rows(self, document: int) -> range:
        first, end = self.segments.documents.searchsorted(np.array([document, document + 1], np.int32))
        return range(first, end)

    def column(self, term: int) -> tuple[Array, Array]:
        """The segments that have a term, and its tf-idf in each."""
        entries = np.flatnonzero(self.matrix.indices == term)
        return self.matrix.indptr.searchsorted(entries, side="right") - 1, self.matrix.data[entries]

    def embed(self, features: Features, segments: Segments, settings: Settings) -> tuple[Sparse, list[Matrix]]:
        """Rows for `matrix` and `points` of text that the space was not fitted to."""
        matrix = _weigh(features, self.idf, settings)
        pull = stressed_part(matrix, features.weights)
        return matrix, _points(matrix, pull, self.basis, segments, settings, self.context)[0]


def fit_space(documents: list[str], segments: Segments, features: Features, settings: Settings) -> Space:
    idf = inverse_frequencies(features.counts, segments.documents, settings.weighting, stress(features.weights))
    idf *= features.weights
    matrix = _weigh(features, idf, settings)
    if not matrix.nnz:
        raise LexmapError(
            "No term has any weight left. Add documents that differ, or give the ontology's concepts and parts "
            "a weight above 0."
        )
    pull = stressed_part(matrix, features.weights)
    basis = _basis(matrix if pull is None else matrix + pull, segments, features.terms, settings)
    points, context = _points(matrix, pull, basis, segments, settings)
    return Space(documents, segments, features.terms, features.concepts, idf, basis, context, matrix, points)


def keep_documents(space: Space, kept: Array) -> Space:
    """`kept` is true for each document that stays."""
    rows = np.flatnonzero(kept[space.segments.documents])
    documents = [space.documents[index] for index in np.flatnonzero(kept)]
    return replace(
        space,
        documents=documents,
        recut={id: space.recut[id] for id in documents if id in space.recut},
        segments=space.segments.select(rows, np.cumsum(kept, dtype=np.int32) - 1),
        matrix=space.matrix[rows],
        points=[layer[rows] for layer in space.points],
    )


def add_documents(
    space: Space, documents: list[str], segments: Segments, features: Features, settings: Settings
) -> Space:
    matrix, points = space.embed(features, segments, settings)
    return replace(
        space,
        documents=space.documents + documents,
        segments=Segments.join([space.segments, segments], [0, len(space.documents)]),
        matrix=_stack([space.matrix, matrix]),
        points=[_stack(pair) for pair in zip(space.points, points, strict=True)],
    )


def _weigh(features: Features, idf: Array, settings: Settings) -> Sparse:
    matrix = unit_rows(tf_idf(features.counts, idf, settings.weighting))
    if (features.emphasis != 1).any():
        matrix = scale_rows(matrix, features.emphasis).copy()
        matrix.eliminate_zeros()
    return matrix


def _basis(matrix: Sparse, segments: Segments, terms: Terms, settings: Settings) -> Array:
    if not settings.dimensions:
        return np.zeros((len(terms), 0), np.float32)
    if settings.weighting == "plain":
        return fit_projection(matrix, settings.dimensions)
    return fit_projection(matrix, settings.dimensions, subject_weights(matrix, segments.documents, terms.fitness))


def _points(
    matrix: Sparse,
    pull: Sparse | None,
    basis: Array,
    segments: Segments,
    settings: Settings,
    known: SubjectAxes | None = None,
) -> tuple[list[Matrix], SubjectAxes]:
    layers, context = with_context(
        project(matrix, basis) if basis.shape[1] else matrix, segments, settings.context, known
    )
    return layers if pull is None else pulled(layers, project(pull, basis) if basis.shape[1] else pull), context


def _stack(matrices: Sequence[Matrix]) -> Matrix:
    return sparse.vstack(matrices, format="csr") if sparse.issparse(matrices[0]) else np.concatenate(matrices)
