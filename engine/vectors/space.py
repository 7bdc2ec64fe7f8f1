"""All that a hierarchy is trained on and labelled from, and all that it takes to add text to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from scipy import sparse

from engine.arrays import Array, Matrix, Sparse, scale_rows, unit_rows
from engine.errors import LexmapError
from engine.settings import Settings
from engine.vectors.context import SubjectAxes
from engine.vectors.coordinates import Coordinates, Features, coordinates_of, fit_basis
from engine.vectors.dictionary import Languages
from engine.vectors.joining import join_languages
from engine.vectors.shards import Segments
from engine.vectors.strong_weights import stress
from engine.vectors.terms import Terms
from engine.vectors.weighting import inverse_frequencies, tf_idf


@dataclass(frozen=True)
class Space:
    """A run's segments, terms and vectors.

    The names of its fields are file names in saved workspaces, so a new field needs a default.
    """

    documents: list[str]
    """Ids, as `segments.documents` numbers them."""
    segments: Segments
    terms: Terms
    concepts: int
    """The number of columns, at the end, that are concepts of the ontology."""
    idf: Array
    """Each column's idf, multiplied by its weight in the ontology."""
    basis: Array
    """(terms, dimensions); no columns if there is no projection."""
    context: SubjectAxes
    matrix: Sparse
    """(segments, terms): tf-idf. A row's length is the weight of its part."""
    points: list[Matrix]
    """What the top layer is trained on, then what the layers below are."""
    recut: dict[str, int] = field(default_factory=dict)
    """For each document that had been recut when its segments were made, how often."""
    asides: Array = field(default_factory=lambda: np.zeros(0, np.uint8))
    """For each segment that the point map sets aside, the number of its kind in `ASIDES`, from 1; else 0."""
    shares: Array = field(default_factory=lambda: np.zeros(0, np.float32))
    """For the point map, how much each segment counts in training the top map. Else empty."""
    added: list[str] = field(default_factory=list)
    """The documents that joined after the space was fitted, other than new versions of those that it was fitted to."""
    model: str = ""
    """The language model, with its version, by which `basis` and `points` ignore language. Empty if they do not."""
    languages: list[str] = field(default_factory=list)
    """The languages that it has joined."""

    def __post_init__(self) -> None:
        if not len(self.asides):
            object.__setattr__(self, "asides", np.zeros(len(self.segments), np.uint8))

    @property
    def first_concept(self) -> int:
        return len(self.terms) - self.concepts

    @property
    def points_are_terms(self) -> bool:
        """Whether each dimension of `points` is a column of `matrix`, as it is without a projection."""
        return not self.basis.shape[1]

    def document_rows(self, document: int) -> range:
        first, end = self.segments.documents.searchsorted(np.array([document, document + 1], np.int32))
        return range(first, end)

    def column(self, term: int) -> tuple[Array, Array]:
        """The segments that have a term, and its tf-idf in each."""
        entries = np.flatnonzero(self.matrix.indices == term)
        return self.matrix.indptr.searchsorted(entries, side="right") - 1, self.matrix.data[entries]

    def weigh(self, features: Features, settings: Settings) -> Sparse:
        """The tf-idf of new text under this space's idf, with the same columns as `matrix`."""
        return _weigh(features, self.idf, settings)


def fit_space(
    documents: list[str], segments: Segments, features: Features, settings: Settings, languages: Languages | None = None
) -> Space:
    """With `languages`, the points ignore language. The terms and the tf-idf stay as the documents have them."""
    idf = weighted_idf(features, segments, settings)
    matrix = _weigh(features, idf, settings)
    if not matrix.nnz:
        raise LexmapError(
            "No term has any weight left. Add documents that differ, or give the ontology's concepts and parts "
            "a weight above 0."
        )
    if languages:
        basis, coordinates = join_languages(matrix, idf, features, segments, languages, settings)
    else:
        basis = fit_basis(matrix, segments, features, settings)
        coordinates = coordinates_of(matrix, basis, features, segments, settings)
    _, points, context, asides, shares = coordinates
    terms, concepts = features.terms, features.concepts
    return Space(
        documents, segments, terms, concepts, idf, basis, context, matrix, points, asides=asides, shares=shares
    )


def weighted_idf(features: Features, segments: Segments, settings: Settings) -> Array:
    """Each column's idf, multiplied by its weight in the ontology."""
    idf = inverse_frequencies(features.counts, segments.documents, settings, stress(features.weights))
    return idf * features.weights


def keep_documents(space: Space, kept: Array) -> Space:
    """`kept` is true for each document that stays."""
    rows = np.flatnonzero(kept[space.segments.documents])
    documents = [space.documents[index] for index in np.flatnonzero(kept)]
    return replace(
        space,
        documents=documents,
        recut={id: space.recut[id] for id in documents if id in space.recut},
        added=sorted(set(space.added).intersection(documents)),
        segments=space.segments.select(rows, np.cumsum(kept, dtype=np.int32) - 1),
        matrix=space.matrix[rows],
        points=[layer[rows] for layer in space.points],
        asides=space.asides[rows],
        shares=space.shares[rows] if len(space.shares) else space.shares,
    )


def add_documents(
    space: Space, fitted: Space, documents: list[str], segments: Segments, features: Features, settings: Settings
) -> Space:
    """Appends documents to `space`. They are placed among those of `fitted`, of which `space` may have lost some."""
    known = Coordinates(fitted.matrix, fitted.points, fitted.context, fitted.asides, fitted.shares)
    added = coordinates_of(fitted.weigh(features, settings), fitted.basis, features, segments, settings, known)
    return replace(
        space,
        documents=space.documents + documents,
        segments=Segments.join([space.segments, segments], [0, len(space.documents)]),
        matrix=_stack([space.matrix, added.matrix]),
        points=[_stack(pair) for pair in zip(space.points, added.points, strict=True)],
        asides=np.concatenate([space.asides, added.asides]),
        shares=np.concatenate([space.shares, added.shares]),
    )


def _weigh(features: Features, idf: Array, settings: Settings) -> Sparse:
    matrix = unit_rows(tf_idf(features.counts, idf, settings.weighting))
    if (features.emphasis != 1).any():
        matrix = scale_rows(matrix, features.emphasis).copy()
        matrix.eliminate_zeros()
    return matrix


def _stack(matrices: Sequence[Matrix]) -> Matrix:
    return sparse.vstack(matrices, format="csr") if sparse.issparse(matrices[0]) else np.concatenate(matrices)
